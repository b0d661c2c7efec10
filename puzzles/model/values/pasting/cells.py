"""Read cells as numbers: money, negatives in brackets, thousands, decimal commas and pairs."""

import re
from fractions import Fraction

from puzzles.model.errors import quoted
from puzzles.model.values.parsing import PairsOrDecimals, Unreadable, read_number
from puzzles.model.values.pasting.sheet import Line

Rows = list[list[Fraction]]

_PAIR = re.compile(r"\(([^,;|()]++)[,;|]([^,;|()]++)\)|\(([^;()]++);([^;()]++)\)")
_BARE_PAIR = re.compile(r"([^,;|()]++)[,;|]([^,;|()]++)")
_COMMA_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})++(\.\d++)?%?")
_DOT_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(\.\d{3})++(,\d++)?%?")
_GAP_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}([ '\u2019]\d{3})++([.,]\d++)?%?")
_DECIMAL_COMMA = re.compile(r"[-+]?\d*+,\d++(e[-+]?\d++)? ?%?", re.I)


def read_entry(cell: object, row: int, written: object = None) -> Fraction:
    try:
        return read_number(cell)
    except Unreadable as why:
        cause = f"and {why}" if why.args else "which is not a number; write it as 3, -0.5 or 1/3"
        raise Unreadable(f"row {row} has {quoted(written or cell)}, {cause}") from None


def read_cells(body: list[Line], may_pair: bool) -> list[Rows]:
    """One table of numbers, or one for each player."""
    cells = [(cell, line) for line in body for cell in line.cells]
    if may_pair and all(re.fullmatch(r"-?\d+/-?\d+", cell) for cell, _ in cells):
        cell, line = cells[0]
        raise line.fault(
            f"has {quoted(cell)}, which could be a pair or a fraction; write pairs as (3, 0), or "
            "give the column player's payoffs too"
        )
    sure = next((each for each in cells if _halves(each[0]) and not _is_single(each[0])), None)
    unpaired = next((each for each in cells if not _halves(each[0])), None)
    if not unpaired:
        bracketed = all(cell.startswith("(") for cell, _ in cells)
        thousands = all(_COMMA_THOUSANDS.fullmatch(_signed(cell)) for cell, _ in cells)
        priced = any(re.search("[$€£%]", cell) for cell, _ in cells)
        if sure or (bracketed and not thousands and not priced):
            if (
                bracketed
                and len(cells) in (len(body), len(body[0].cells))
                and ";" not in cells[0][0]
            ):
                raise body[0].fault(
                    f"has {quoted(cells[0][0])}, which could be a row or a pair of payoffs; "
                    "write rows as [3, 0], or pairs as (3; 0)"
                )
            return [_numbers([_half(line, side) for line in body]) for side in (0, 1)]
        if may_pair and not priced:
            cell, line = cells[0]
            first, second = _halves(cell)
            raise PairsOrDecimals(
                f"row {line.number} has {quoted(cell)}, which could be a pair or one number; write "
                f"pairs as {quoted(f'({first}, {second})')}, and numbers without commas"
            )
    elif odd := sure or _lone_pair(cells):
        raise unpaired[1].fault(
            f"has {quoted(unpaired[0])}, but row {odd[1].number} has {quoted(odd[0])}, which looks "
            "like a pair; give every cell two payoffs, or every cell one"
        )
    return [_numbers(body)]


def _halves(cell: str) -> list[str]:
    found = _PAIR.fullmatch(cell) or _BARE_PAIR.fullmatch(cell)
    return [half.strip() for half in found.groups() if half] if found else []


def _half(line: Line, side: int) -> Line:
    return Line(line.number, [_halves(cell)[side] for cell in line.cells])


def _is_single(cell: str) -> bool:
    number = _signed(cell)
    marked = _DECIMAL_COMMA, _COMMA_THOUSANDS, _DOT_THOUSANDS, _GAP_THOUSANDS
    two_prices = len(re.findall("[$€£]", cell)) > 1
    return not two_prices and any(each.fullmatch(number) for each in marked)


def _lone_pair(cells: list[tuple[str, Line]]) -> tuple[str, Line] | None:
    """`(3,3)` is a negative decimal only beside decimal commas that are not in brackets."""
    if any("," in cell and not cell.startswith("(") for cell, _ in cells):
        return None
    return next((each for each in cells if re.fullmatch(r"\(\d++,(\d\d?|\d{4,})\)", each[0])), None)


def _signed(cell: str) -> str:
    """Without its currency, and with an accountant's `(2)`, `2-` and `$ -` as -2, -2 and 0."""
    bare = re.sub(r" ?[$€£¥₹] ?", "", " ".join(cell.split()))
    if bare == "-" and bare != cell:
        return "0"
    if negative := re.fullmatch(r"\( ?([\d.][^()]*+)\)(%?)|([\d.][^-]*+)-", bare):
        return "-" + "".join(part.strip() for part in negative.groups() if part)
    if fraction := re.fullmatch(r"-\((\d++/\d++)\)", bare):  # As Mathematica writes it.
        return f"-{fraction[1]}"
    return re.sub(r"^([-+]) ", r"\1", bare)


def _numbers(body: list[Line]) -> Rows:
    """Convert the cells, letting the clear ones say whether a comma is a decimal point."""
    bare = {cell: _signed(cell) for line in body for cell in line.cells}
    commas = any(map(_shows_decimal_comma, bare.values()))
    points = any(map(_shows_decimal_point, bare.values()))
    points = points or (not commas and any(re.search("[$£]", cell) for cell in bare))
    grouped = any("." in each and _shows_decimal_comma(each) for each in bare.values())

    def number(cell: str, line: Line) -> Fraction:
        text = bare[cell]
        if _GAP_THOUSANDS.fullmatch(text):
            text = re.sub("[ '\u2019]", "", text)
        dotted = commas and _DOT_THOUSANDS.fullmatch(text)
        either = _COMMA_THOUSANDS.fullmatch(text) and _DECIMAL_COMMA.fullmatch(text)
        if (either and commas == points) or (dotted and not grouped):
            raise line.fault(
                f"has {quoted(cell)}, which could be thousands or a decimal; "
                "use a decimal point throughout, and no mark for thousands"
            )
        if re.fullmatch(r"0\d\d(\.\d*)?", text):
            raise line.fault(f"has {quoted(cell)}; write thousands without a comma or a space")
        text = text.replace(".", "") if dotted else text
        decimal = commas and _DECIMAL_COMMA.fullmatch(text)
        text = text.replace(",", ".") if decimal else text.replace("//", "/")
        return read_entry(text, line.number, cell)

    return [[number(cell, line) for cell in line.cells] for line in body]


def _shows_decimal_comma(text: str) -> bool:
    if _DOT_THOUSANDS.fullmatch(text) or _GAP_THOUSANDS.fullmatch(text):
        return "," in text or text.count(".") > 1
    return bool(_DECIMAL_COMMA.fullmatch(text)) and not _COMMA_THOUSANDS.fullmatch(text)


def _shows_decimal_point(text: str) -> bool:
    return ("." in text and not _shows_decimal_comma(text)) or text.count(",") > 1
