"""The part of a page that shows the code, and says exactly what the build confirmed."""

import inspect
import re
from collections.abc import Iterator
from textwrap import dedent

from puzzles.model.checks.calls import Calls, Part
from puzzles.model.checks.confirm import Confirmation
from puzzles.model.checks.methods import Method
from puzzles.model.puzzle import Puzzle
from puzzles.model.values.words import count, listing
from puzzles.site.catalog import Catalog, Entry
from puzzles.site.pages import unconfirmed

GIVEN = ("Rules", "Answer")  # The statement and the lab say what these hold.
KINDS = {"numerical": "a numerical method"}
_LISTING = """\
::: {module}.{name}
    options:
      show_root_heading: false
      show_root_toc_entry: false
      show_docstring_description: {described}
      show_source: true"""
_FOLDED_SOURCE = re.compile(
    r'<details (class="mkdocstrings-source")>\s*<summary>.*?</summary>(.*?)</details>', re.DOTALL
)
_NOT_CONFIRMED = f"""\
### Not confirmed

These rest on the argument alone.

{unconfirmed.PLACE}

Their numbers, and all that a table, a chart or a sentence works out from an answer, are only
pinned: they cannot change unless someone accepts the change. The words are only argued."""


def evidence(entry: Entry, catalog: Catalog) -> str:
    puzzle, independence, shown = entry.puzzle, entry.examiner.independence, set[str]()

    def code(calls: Calls) -> Iterator[str]:
        """A function, then all that it uses in its module which is not on the page yet."""
        own = [part for part in calls.callers if part.module == puzzle.module.__name__]
        new = [part for part in own if _listed_as(part) == part.name and part.name not in shown]
        above = [part.name for part in own if part.name in shown]
        shown.update(part.name for part in new)
        for part in (part for part in new if _is_plain_function(part)):
            yield _LISTING.format(module=part.module, name=part.name, described=part is own[0])
        if others := [part for part in new if not _is_plain_function(part)]:
            yield _as_written(puzzle, others)
        if above:
            yield f"It also uses {listing(f'`{name}`' for name in above)}, from above."
        if borrowed := list(_borrowed(calls, own, catalog)):
            yield f"It calls {'; '.join(borrowed)}."

    parts = ["### The argument, as code", *code(independence.of_solve)]
    for each in entry.confirmations:
        verb = "Partly checked" if independence.shared[each.name] else "Confirmed"
        parts += [f"### {verb} by {KINDS.get(each.kind, each.kind)}", _extent(entry, each)]
        parts += code(independence.of_method[each.name])
    for name, follow_up in entry.examiner.follow_ups.items():
        parts += [f"### For a follow-up: `{name}`", *code(Calls(puzzle.module, name))]
        for method in follow_up.methods:
            parts += [_agreement(name, method), *code(Calls(puzzle.module, method.name))]
    return "\n\n".join([*parts, _NOT_CONFIRMED])


def with_source_shown(html: str) -> str:
    """mkdocstrings folds each listing, and these are inside a fold already."""
    return _FOLDED_SOURCE.sub(r"<div \1>\2</div>", html)


def _agreement(name: str, method: Method) -> str:
    return (
        f"**Confirmed by {KINDS.get(method.kind, method.kind)}.** In this build `{method.name}` "
        f"agreed with `{name}` {method.precision or 'exactly'}, on each call within its reach that "
        "the text makes."
    )


def _listed_as(part: Part) -> str | None:
    """A class is listed whole, with its methods. Of `Rules` and `Answer`, only methods are."""
    owner = part.name.partition(".")[0]
    if owner in GIVEN:
        return part.name if "." in part.name else None
    return owner


def _is_plain_function(part: Part) -> bool:
    return part.is_function and "." not in part.name


def _as_written(puzzle: Puzzle, parts: list[Part]) -> str:
    """mkdocstrings shows no source for a constant or a property."""
    lines, _ = inspect.findsource(puzzle.module)
    spans = sorted({part.lines for part in parts})
    pieces = (dedent("".join(lines[first - 1 : last])).rstrip() for first, last in spans)
    return "````python\n" + "\n\n".join(pieces) + "\n````"


def _borrowed(calls: Calls, own: list[Part], catalog: Catalog) -> Iterator[str]:
    """What the module's code takes from each other module, with a link to a solver's page."""
    taken: dict[str, list[str]] = {}
    for part, caller in calls.callers.items():
        if caller in own and part not in own and "." not in part.name:
            taken.setdefault(part.module, []).append(f"`{part.name}`")
    for module, names in taken.items():
        page = f"reference/{module.removeprefix('puzzles.').replace('.', '/')}.md"
        home = f"[`{module}`](../{page})" if (catalog.docs / page).is_file() else f"`{module}`"
        yield f"{listing(names)} from {home}"


def _extent(entry: Entry, confirmation: Confirmation) -> str:
    puzzle, name = entry.puzzle, confirmation.name
    agreed = f"`{name}` agreed with `solve` on {listing(f'`{f}`' for f in confirmation.covers)}"
    if confirmation.precision:
        agreed += f", {confirmation.precision}"
    ran = [_case(puzzle, case) for case in confirmation.cases]
    if confirmation.others:
        ran.append(f"{count(confirmation.others, 'other set')} of rules")
    sentences = [f"In this build {agreed}.", f"It ran on {listing(ran)}."]
    if coarse := [_case(puzzle, case) for case in confirmation.too_coarse]:
        sentences.append(f"For {listing(coarse)}, some part is too coarse to count as confirmed.")
    if beyond := [_case(puzzle, case) for case in confirmation.beyond_reach]:
        sentences.append(f"Beyond its reach: {listing(beyond)}.")
    if shared := entry.examiner.independence.shared[name]:
        helpers = listing(f"`{each.name}`" for each in shared)
        sentences.append(f"It shares {helpers} with `solve`, so it could miss a slip there.")
    return " ".join(sentences)


def _case(puzzle: Puzzle, name: str) -> str:
    changed = puzzle.changes_in_words(puzzle.cases[name])
    return f"`{changed}`" if changed else "the classic rules"
