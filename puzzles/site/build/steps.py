"""What every build does, step by step.

Each costly step is a function that knows nothing of the cache. Here it is given its inputs.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

import markdown_exec

from puzzles import book
from puzzles.model.checks.confirm import Confirmation
from puzzles.model.errors import BrokenPuzzle, explain
from puzzles.site.assets import search_data
from puzzles.site.assets.practice_data import (
    practice_files,
    quick_file,
    write_excerpts,
)
from puzzles.site.assets.python_bundles import bundles
from puzzles.site.assets.web_files import UnwritableCache, web_files
from puzzles.site.catalog import Catalog, Entry
from puzzles.site.deno import DenoError
from puzzles.site.links import audit, redirects
from puzzles.site.links.permalinks import FILE, PermalinkError, Permalinks, address_of
from puzzles.site.markdown import blocks, maths
from puzzles.site.markdown.headings import PermalinkHeadings
from puzzles.site.markdown.inline import InlineValues
from puzzles.site.pages import check_counts, errata_and_lessons, listings, lists, names
from puzzles.site.pages.browser_data import data_element
from puzzles.site.pages.citation import bibtex
from puzzles.site.pages.commit import Commit
from puzzles.site.pages.excerpts import Excerpts, take_excerpts
from puzzles.site.pages.navigation import navigation
from puzzles.site.pages.render import Convert, Page, render_page
from puzzles.site.pages.search_documents import Document
from puzzles.site.preview.cache import Cache
from puzzles.site.preview.inputs import Inputs
from puzzles.site.progress_bar import progress_bar
from puzzles.site.project import WEB, slug_of
from puzzles.site.workers import Jobs

T = TypeVar("T")
# MkDocs leaves a link to a missing page as written, and that page may yet be made.
_UNRESOLVED = re.compile(r'href="[^":]*\.md[#?"]')


class _NotToKeep(Exception):
    """Carries a page that has a fault past the cache."""


class Build:
    theme = WEB / "theme"
    is_editable = False

    def __init__(
        self,
        catalog: Catalog,
        links: Permalinks,
        inputs: Inputs,
        cache: Cache,
        commit: Commit | None,
    ) -> None:
        self.catalog, self.links, self.inputs = catalog, links, inputs
        self.cache, self.commit = cache, commit
        self.docs, self.problems = catalog.docs, catalog.problems
        self.time_limit = catalog.time_limit
        self.has_trainers = (self.docs / "practice").is_dir()
        self.pages: dict[str, Page] = {}
        self.excerpts: dict[str, Excerpts] = {}
        self.searchable: dict[str, list[Document]] = {}

    def extend_markdown(self, extensions: list[Any], settings: dict[str, Any]) -> None:
        # What a block prints is final: it gets no second pass for inline values.
        self.set_up_blocks(list(extensions), settings)
        extensions.extend([InlineValues(), PermalinkHeadings()])

    def set_up_blocks(self, extensions: list[Any], settings: dict[str, Any]) -> None:
        """markdown-exec's settings are global, so they are those of the last build to call this."""
        self.block_settings = extensions, settings
        settings.setdefault("pymdownx.superfences", {})["custom_fences"] = blocks.custom_fences()
        markdown_exec.markdown_config.save(extensions, settings)

    def ahead(self, jobs: Jobs[T], description: str) -> dict[str, T]:
        """What other cores have done of these. Nothing, in a server: its threads forbid a fork."""
        return {}

    def take_page(self, path: str, page: Page) -> None:
        """Use a page that a worker has made."""
        self.cache.ahead[f"page {path}"] = page

    def checks(self, entry: Entry) -> list[Confirmation]:
        return self._of_puzzle("checks", entry, Entry.examine)

    @property
    def parts(self) -> dict[str, dict[str, str]]:
        """The titles of the chapters in each part, for the contents."""
        return book.PARTS

    def navigation(self, listed: list[Any]) -> list[Any]:
        return navigation(listed, self.catalog)

    def assets(self) -> dict[str, Path]:
        try:
            return web_files()
        except (DenoError, UnwritableCache) as error:
            self.problems.add(str(error))
            return {}

    def bundles(self, *slugs: str) -> dict[str, str]:
        """The Python that the browser runs for these puzzles, by path in the site."""
        return bundles({slug: self.catalog.files[slug] for slug in slugs})

    def generated(self) -> dict[str, str]:
        """The Python that the browser runs and, if the book has trainers, their data."""
        files = self.bundles(*self.catalog.files)
        if not self.has_trainers:
            return files
        wanted = practice_files(self.catalog)
        for path, (source, make) in progress_bar(wanted.items(), "Deriving drills"):
            try:
                with self.time_limit.on(path):
                    inputs = self.inputs.of(source) if source else None
                    files[path] = self.cache.get(path, inputs, make) if source else make()
            except BrokenPuzzle as error:
                self.problems.add(str(error))
            except (Exception, SystemExit) as error:
                self.problems.add(f"{path}: {explain(error)}")
        return files | quick_file(self.catalog, files)

    def listed_modules(self, path: str, markdown: str) -> Any:
        """What mkdocstrings need see for this page, or `None` for the whole package."""
        entry = self.catalog.entry_of(path)
        return listings.modules_for(entry.puzzle if entry else None, markdown)

    def comes_last(self, path: str) -> bool:
        """Whether a page counts what the others show."""
        source = self.inputs.texts.get(self.docs / path, "")
        return any(f"{name}()" in source for name in check_counts.offered(self.catalog, "", {}))

    def page(self, path: str, markdown: str, convert: Convert) -> Page:
        anchors, offered = self.links.anchors(address_of(path)), self._lists(path)

        def make() -> Page:
            page = render_page(path, markdown, self.catalog, convert, offered, anchors)
            if page.problems or _UNRESOLVED.search(page.converted["content"]):
                raise _NotToKeep(page)
            return page

        inputs = anchors, self.inputs.of_page(path, self.catalog, offered)
        try:
            self.pages[path] = self.cache.get(f"page {path}", inputs, make)
        except _NotToKeep as faulty:
            self.pages[path] = faulty.args[0]
        self.problems.add(*self.pages[path].problems)
        return self.pages[path]

    def offer_to_search(self, path: str, front_matter: Mapping[str, object]) -> None:
        page, *parts = self.pages[path].documents
        if slug_of(path):  # Its module has its line and its names.
            page = search_data.with_keywords(page, front_matter)
        else:
            page = search_data.with_front_matter(page, front_matter, path, self.problems)
        self.searchable[address_of(path)] = [page, *parts]

    def appendix(self, path: str) -> str:
        """What follows a page's text: the data for its scripts, and signs to anchors that moved."""
        data = self.pages[path].data
        html = data_element(data) if data else ""
        try:
            return html + redirects.signposts(self.links, address_of(path))
        except PermalinkError as error:
            self.problems.add(str(error))
            return html

    def typeset(self, pages: dict[str, str]) -> dict[str, str]:
        formulas: dict[str, dict[str, str]] = self.cache.get("maths", (), dict)
        try:
            pages = maths.typeset(pages, formulas, self.problems)
        except DenoError as error:
            self.problems.add(str(error))
        finished = {}
        for path, html in pages.items():
            finished[path], self.excerpts[path] = take_excerpts(html)
        return finished

    def citation(self, path: str, title: str, site_url: str) -> dict[str, object]:
        relative = address_of(path)[1:]
        address = (site_url or "/") + relative
        return {
            "address": address,
            "bibtex": bibtex(title, relative, address, self.commit),
            "commit": self.commit,
            "preview": self.is_editable,
        }

    def close(self, site: Path, site_url: str) -> None:
        """Write the files that draw on every page, and check the site."""

        def read(name: str, html: str) -> audit.Contents:
            return self.cache.get(f"links {name}", html, partial(audit.contents_of, html))

        search_data.write(site, self.searchable)
        for path, page in self.pages.items():
            if (slug := slug_of(path)) and page.data and self.excerpts[path]:
                write_excerpts(site, slug, self.excerpts[path], page.data)
        try:
            live = set(map(address_of, self.pages))
            self.problems.add(*redirects.write_redirects(self.links, site, live))
            if not self.problems:  # A page that failed would only echo here, as dead links.
                built = audit.Audit(site, site_url, read)
                self.problems.add(*built.faults(), *built.lost(self.links))
                if unlisted := self.links.overdue():
                    lacks = ", ".join(unlisted)
                    self.problems.add(f"docs/{FILE} lacks {lacks}; run `puzzles links`.")
        except PermalinkError as error:
            self.problems.add(str(error))

    def _of_puzzle(self, step: str, entry: Entry, make: Callable[[Entry], T]) -> T:
        key, inputs = f"{step} {entry.puzzle.slug}", self.inputs.of_puzzle(entry)
        return self.cache.get(key, inputs, partial(make, entry))

    def _lists(self, path: str) -> names.Lists:
        """The lists of puzzles that a page can ask for. Each is written once."""
        root = "../" * path.count("/")
        counts = {each: page.counts for each, page in self.pages.items()}
        offered = {
            **lists.offered(self.catalog, root),
            **errata_and_lessons.offered(self.catalog, root, self._excerpts),
            **check_counts.offered(self.catalog, root, counts),
        }
        return {name: cache(write) for name, write in offered.items()}

    def _excerpts(self, entry: Entry) -> errata_and_lessons.Excerpts:
        with self.time_limit.on(entry.puzzle.slug):
            return self._of_puzzle("excerpts", entry, errata_and_lessons.excerpts_of)
