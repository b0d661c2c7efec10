"""Read numbers and lists from text, exactly, refusing at once what would be slow."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real

LONGEST_NUMBER = 40
LONGEST_LIST = 25_000  # Room for the book's longest, 250 numbers, written back as fractions.
LARGEST_EXPONENT = 40

_DECIMAL = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e(?P<exponent>[+-]?\d+))?", re.ASCII | re.I)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?", re.ASCII)
_DECIMAL_COMMA = re.compile(r"[+-]?\d+,\d+", re.ASCII)
_MIXED = re.compile(r"([+-]?)(\d+) +(\d+)/(\d+)", re.ASCII)
_VULGAR = "¼-¾⅐-⅞"
_NUMERIC = re.compile(
    rf"[-+$€£¥₹( ]*+[.,]?[\d{_VULGAR}][-+\d{_VULGAR}.,;|/%e$€£¥₹()'\u2019 ]*+"
    r"|[-+]?(nan|inf(inity)?)|#.+|[$€£] *+-",
    re.I,
)
# A decimal is written back as a fraction, which may be twice as long and must still be read.
_WRITTEN_BACK = re.compile(r"-?{0}(?:/{0})?".format(f"[0-9]{{1,{LONGEST_NUMBER + 1}}}"))


class Unreadable(ValueError):
    """The value is not of the wanted kind. The message, if there is one, says why."""


class PairsOrDecimals(Unreadable):
    """Every cell of a matrix is like `3,3`, where pairs are expected."""


def looks_numeric(text: str) -> bool:
    """Whether text was meant as a number or a pair, valid or not. It must not pass for a word."""
    return bool(_NUMERIC.fullmatch(text))


def read_number(value: object) -> Fraction:
    """Read `3`, `2/3`, `1 1/2`, `0.4`, `0,4`, `40%`, `$5`, `1e3` or `1,000`.

    A float means the decimal that it prints as.
    """
    if isinstance(value, bool):
        raise Unreadable
    if isinstance(value, Rational):
        number = Fraction(int(value.numerator), int(value.denominator))
    elif isinstance(value, str | Real | Decimal):
        number = _read_text(str(value).strip().replace("\N{MINUS SIGN}", "-"))
    else:
        raise Unreadable
    if max(abs(number.numerator), number.denominator) > 10**LONGEST_NUMBER:
        raise Unreadable("it has too many digits")
    return number


def _read_text(text: str) -> Fraction:
    if len(text) > LONGEST_NUMBER and not _WRITTEN_BACK.fullmatch(text):
        raise Unreadable(f"it is longer than {LONGEST_NUMBER} characters")
    text = re.sub(f"[{_VULGAR}]", _spelled_out, text).strip()
    if text.endswith("%"):
        return _read_fraction(text[:-1].strip()) / 100
    return _read_fraction(re.sub(r"^([+-]?)[$€£] ?| ?[$€£]$", r"\1", text, count=1))


def _spelled_out(vulgar: re.Match[str]) -> str:
    return " " + unicodedata.normalize("NFKC", vulgar[0]).replace("\N{FRACTION SLASH}", "/")


def _read_fraction(text: str) -> Fraction:
    if mixed := _MIXED.fullmatch(text):
        whole, top, bottom = map(int, mixed.groups()[1:])
        if top >= bottom:
            raise Unreadable
        return (whole + Fraction(top, bottom)) * (-1 if mixed[1] == "-" else 1)
    text = re.sub("^([+-]) ", r"\1", text)
    above, slash, below = text.partition("/")
    divisor = _read_decimal(below) if slash else 1
    if divisor == 0:
        raise Unreadable("it divides by zero")
    return _read_decimal(above) / divisor


def _read_decimal(text: str) -> Fraction:
    text = text.strip()
    if _THOUSANDS.fullmatch(text):
        text = text.replace(",", "")
    elif _DECIMAL_COMMA.fullmatch(text):
        text = text.replace(",", ".")
    match = _DECIMAL.fullmatch(text)
    if not match:
        raise Unreadable
    if abs(int(match["exponent"] or 0)) > LARGEST_EXPONENT:
        raise Unreadable("its exponent is too large")
    return Fraction(text)


def read_list(value: object) -> list[object]:
    """Split `3,4,5`, `3 4 5` or `(3, 4, 5)` into its items."""
    if isinstance(value, list | tuple):
        return list(value)
    if not isinstance(value, str):
        return [value]
    if len(value) > LONGEST_LIST:
        raise Unreadable(f"it is longer than {LONGEST_LIST:,} characters")
    text = value.strip()
    if text[:1] + text[-1:] in ("()", "[]"):
        text = text[1:-1].strip()
    items = re.split(r"\s*,\s*|\s+", text)
    if re.fullmatch(r"[^,%]++%(\s*+,[^,%]++%)++", text):  # A space may be inside one: 33 1/3%.
        items = text.split(",")
    if any(re.fullmatch(r"0\d\d", item) for item in items):
        raise Unreadable("a comma separates items, so write thousands without one")
    return list(items)
