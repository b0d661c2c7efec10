"""Take one page from its source to HTML. A page is named by its path under `docs/`."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from puzzles.model.errors import explain
from puzzles.site.catalog import Catalog, Entry
from puzzles.site.markdown import blocks, scope
from puzzles.site.pages import glossary, names, search_documents, unconfirmed
from puzzles.site.pages.browser_data import follow_up_data, page_data
from puzzles.site.pages.check_counts import count_page
from puzzles.site.pages.essay import Essay
from puzzles.site.pages.evidence import with_source_shown
from puzzles.site.pages.keys_in_print import disagreements
from puzzles.site.pages.layout import layout
from puzzles.site.pages.puzzle_page import PuzzlePage
from puzzles.site.pages.search_documents import Document
from puzzles.site.project import slug_of
from puzzles.site.time_limit import TooSlow

UNBUILT = "This page cannot be built."
# From Markdown to the HTML, as "content", with whatever else the converter wants back.
Convert = Callable[[str], dict[str, Any]]


class Page(NamedTuple):
    converted: dict[str, Any]
    documents: list[Document]  # For search. The first is the page itself.
    data: dict[str, object] | None  # For the answer box and the lab.
    counts: Counter[str]
    problems: list[str]


class _Composed(NamedTuple):
    essay: Essay
    parts: PuzzlePage
    markdown: str
    data: dict[str, object]


def render_page(
    path: str,
    markdown: str,
    catalog: Catalog,
    convert: Convert,
    lists: names.Lists,
    anchors: list[str],
) -> Page:
    """`anchors` are those that offer a permalink. Mistakes are returned, and not raised."""
    entry = catalog.entry_of(path)
    source, composed, essay = catalog.source_of(path) or markdown, None, None
    with scope.entered(scope.Scope(f"docs/{path}", source, anchors)) as page:
        page.names = names.puzzle_names(entry) if entry else names.guide_names(catalog, lists)
        page.puzzle = entry.puzzle if entry and entry.sound else None
        if slug := slug_of(path):
            composed = _compose(entry, path, markdown, catalog) if entry else None
            if composed:
                markdown, essay = composed.markdown, composed.essay
            else:
                markdown = f"# {slug}\n\n{UNBUILT}"
                page.source = ""  # Its blocks cannot run, and the cause is already reported.
        try:
            with catalog.time_limit.on(""):
                converted = convert(markdown)
            blocks.report_blocks_not_run(page)
            if page.puzzle and essay and not page.problems:
                page.problems.add(*disagreements(page, page.puzzle, essay))
                page.problems.add(*unconfirmed.idle_methods(page.overseen[page.puzzle.slug]))
        except TooSlow as error:
            page.report(page.running, str(error).strip())
            converted = convert(UNBUILT)
        except Exception as error:  # mkdocstrings raises if a module that it documents is broken.
            page.problems.add(f"{page.path}: {error}")
            converted = convert(UNBUILT)
    if page.puzzle:
        page.overseen[page.puzzle.slug].asked.update(dict.fromkeys(page.puzzle.cases.values()))
    if path == glossary.PAGE:
        converted["content"] = glossary.with_anchors(converted["content"])
    if composed:
        converted["content"] = with_source_shown(converted["content"])
        documents = [search_documents.of_puzzle(composed.parts)]
        data = composed.data | {"followUps": follow_up_data(composed.parts, page.asked)}
    else:
        documents, data = search_documents.of_other_page(path, converted["content"]), None
    converted["content"] = _with_what_is_unconfirmed(converted["content"], page, entry)
    return Page(converted, documents, data, count_page(page, essay), page.problems.messages)


def _with_what_is_unconfirmed(html: str, page: scope.Scope, entry: Entry | None) -> str:
    if not entry:
        return html + unconfirmed.of_guide(page.overseen.values())
    if not entry.sound:
        return html
    return html.replace(unconfirmed.PLACE, unconfirmed.of_puzzle(page.overseen[entry.puzzle.slug]))


def _compose(entry: Entry, path: str, markdown: str, catalog: Catalog) -> _Composed | None:
    page = scope.current()
    try:
        essay = Essay.read(page.path, markdown)
        with catalog.time_limit.on("posing it"):
            parts = PuzzlePage.of(path, entry, essay, catalog)
            return _Composed(essay, parts, layout(parts), page_data(parts))
    except (Exception, SystemExit) as error:
        page.problems.add(f"{entry.puzzle.slug}: {explain(error)}")
        return None
