"""A Markdown extension that puts a computed value into a sentence or a formula.

`{{ expression }}` becomes its value, and `{{ assert claim }}` checks a claim and leaves nothing.
`{{ equals key for n in ... }}` holds the formula before it to confirmed answers.
"""

import re

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from puzzles.model.values.value import exact, show, tex
from puzzles.render.line_breaks import kept_whole
from puzzles.site.markdown import asks, equalities, scope
from puzzles.site.markdown.asserts import check_claim

_VALUE = r"\{\{\s(?P<code>.+?)\s\}\}"
_PARTS = re.compile(
    r"(?P<ticks>`+).+?(?P=ticks)"
    r"|(?P<maths>\\\((?:(?!\n\n).)+?\\\)|\\\[.+?\\\])"
    rf"|{_VALUE}"
    r"|(?P<stray>\{\{|\}\}|\\[(\[)\]])[^\n]{0,30}",
    re.DOTALL,
)
_IN_FORMULA = re.compile(rf"{_VALUE}|(?P<stray>\{{\{{(?!\{{\s))[^\n]{{0,30}}", re.DOTALL)


def fill(text: str) -> str:
    """Replace every inline value, except in code spans."""
    formula = written = ""  # The last one, as it is shown and as it stands in the source.

    def part(match: re.Match[str]) -> str:
        nonlocal formula, written
        if match["ticks"]:
            return match[0]
        if match["maths"]:
            written = match[0]
            formula = _IN_FORMULA.sub(lambda inner: _value(inner, in_formula=True), written)
            return formula
        if key := re.match(r"equals\s(.+)", match["code"] or "", re.DOTALL):
            try:
                equalities.check_formula(formula[2:-2], " ".join(key[1].split()))
            except (Exception, SystemExit) as error:
                scope.current().report(written or match[0], error)
            return ""
        return _value(match, in_formula=False)

    return _PARTS.sub(part, text)


def _value(match: re.Match[str], in_formula: bool) -> str:
    page = scope.current()
    if match["stray"]:
        wanted = "{{ value }}, with the spaces" if match["stray"] in "{{}}" else "maths in pairs"
        page.report(match[0], f"never ran or is not closed; write {wanted}")
        return match[0]
    code = " ".join(match["code"].split("\n")).strip()
    page.start(code)
    try:
        if re.match(r"assert\b", code):
            check_claim(code, page.fresh_names())
            return ""
        value = eval(code, page.fresh_names())
        if value is None or isinstance(value, bool):
            raise TypeError(f"{value} is no value for a sentence; to check a claim, assert it")
        page.show(exact(value) if in_formula else show(value))
        if in_formula:
            return tex(value)
        return str(value) if page.drawn else kept_whole(show(value))
    except (Exception, SystemExit) as error:
        page.report(match[0], error)
        return "??"


class _Filler(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        filled = fill(asks.pose("\n".join(lines), fill))
        scope.current().filled += f"{filled}\n"
        equalities.check_numbers(filled)
        return filled.split("\n")


class InlineValues(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # After fences are set aside (25), and before raw HTML is (20).
        md.preprocessors.register(_Filler(md), "inline-values", 23)
