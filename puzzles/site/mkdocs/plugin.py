"""The MkDocs plugin. It lives as long as the server does; each build imports the rest anew."""

import gc
import logging
import sys
import traceback
from dataclasses import replace
from functools import partial
from html import escape
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from jinja2 import Environment
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from puzzles.site.mkdocs import private, require_plugin
from puzzles.site.mkdocs.ahead import render_puzzles_ahead
from puzzles.site.mkdocs.early import EarlierBuild, EarlyPage, copied_files
from puzzles.site.mkdocs.rebuilding import Rebuilder
from puzzles.site.preview.reloading import SourceFinder, imported_modules
from puzzles.site.preview.saves import Lookout, Stamps, rewritten, stamps_of
from puzzles.site.preview.templates import CompiledTemplates
from puzzles.site.progress_bar import progress_bar

if TYPE_CHECKING:
    from puzzles.site.build import Build, PreviewBuild

log = logging.getLogger("mkdocs.plugins.fair-value")
SETTLING_SECONDS = 0.02  # For more saves. It can be short, since a later one abandons the rebuild.
SWITCHING_SECONDS = 0.001  # Between threads, so that a rebuild holds up no early request for long.


class NoOptions(Config):  # type: ignore[no-untyped-call]
    pass


class BookPlugin(BasePlugin[NoOptions]):  # type: ignore[no-untyped-call]
    serving = False
    finder: SourceFinder | None = None
    build: "Build | None" = None
    crash = ""
    bar: Any = None
    env: Environment
    outline = ""
    files: Files
    nav: Navigation
    stamps: Stamps
    earlier: EarlierBuild | None = None
    rebuilder: Rebuilder | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"
        self.store: dict[str, Any] = {}
        gc.set_threshold(50_000)  # A build makes little garbage, and much that lasts.
        self.templates = CompiledTemplates()

    @event_priority(50)  # Before mkdocstrings copies the Markdown settings.
    def on_config(self, config: MkDocsConfig) -> None:
        config.use_directory_urls = True  # The addresses are a promise, not a setting.
        extensions = config.markdown_extensions
        extensions[:] = [each for each in extensions if each != require_plugin.__name__]
        self.finder = self.finder or SourceFinder(_source_folder(config), self._checkpoint)
        if self.serving:
            self.stamps = self.rebuilder.stamps if self.rebuilder else stamps_of(_sources(config))
        self.finder.forget_modules()
        self.build, self.outline = None, ""
        try:
            builds, docs = import_module("puzzles.site.build"), Path(config.docs_dir)
            build: Build = (
                builds.PreviewBuild.start(docs, self.store, self._checkpoint)
                if self.serving
                else builds.PublishedBuild.start(docs)
            )
        except Exception as error:
            self.crash = "".join(traceback.format_exception(error, limit=-2))
            self._fail(self.crash)
            return
        self.build = build
        if build.problems and not self.serving:
            self._fail(str(build.problems))
        build.extend_markdown(extensions, config.mdx_configs)
        config.theme.dirs.insert(0, str(build.theme))
        config.nav = build.navigation(config.nav or ["index.md"])
        config.extra["parts"] = build.parts

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in files.documentation_pages():  # Or --dirty would keep an old number.
            Path(file.abs_dest_path).unlink(missing_ok=True)
        if self.build:
            for file in files.documentation_pages():
                if self.build.comes_last(file.src_uri):
                    files.remove(file)
                    files.append(file)
            for uri, path in self.build.assets().items():
                files.append(File.generated(config, uri, abs_src_path=str(path)))
            if self.build.problems and not self.serving:
                self._fail(str(self.build.problems))
            for uri, text in self.build.generated().items():
                files.append(File.generated(config, uri, content=text))

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self.nav, self.files = nav, files
        self._checkpoint()
        if self.build:
            self.bar = progress_bar(disable=True)  # Workers must be silent.
            render_puzzles_ahead(self.build, config, files)
        self.bar = progress_bar(desc="Rendering pages", total=len(files.documentation_pages()))

    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        self.bar.update()
        if not (build := self.build):
            return f"# The book cannot be built\n\n<pre>{escape(self.crash)}</pre>"
        path, plugins = page.file.src_uri, cast(dict[str, Any], config.plugins)
        if build.commit:  # Or the sitemap would have the day of the build.
            page.update_date = build.commit.date
        if entry := build.catalog.entry_of(path):
            page.meta["description"] = escape(entry.puzzle.summary)
            page.meta["puzzle"] = entry.puzzle.slug

        def convert(composed: str) -> dict[str, Any]:
            handler = plugins["mkdocstrings"].get_handler("python")
            handler.env.bytecode_cache = self.templates
            page.markdown = composed
            with private.documenting(handler, build.listed_modules(path, markdown)):
                Page.render(page, config, files)
            return private.rendering_of(page)

        def render() -> None:
            converted = build.page(path, page.markdown or "", convert).converted
            private.restore_rendering(page, converted, plugins["autorefs"])

        private.replace_render(page, render)
        return markdown

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        return html + self.build.appendix(page.file.src_uri) if self.build else html

    @event_priority(-100)  # After autorefs, which would have all of KaTeX's markup to search.
    def on_env(self, env: Environment, /, *, files: Files, **_: Any) -> None:
        self.bar.close()
        self.env, env.bytecode_cache = env, self.templates
        pages = {file.src_uri: file.page for file in files.documentation_pages() if file.page}
        if self.build:
            contents = {source: page.content or "" for source, page in pages.items()}
            for source, html in self.build.typeset(contents).items():
                pages[source].content = html

    def on_page_context(
        self, context: Any, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        if not (build := self.build):
            return
        path, self.outline = page.file.src_uri, self.outline or str(nav)
        if "puzzle" in page.meta:
            _hide_chapter(page, nav)
        context["citation"] = build.citation(path, str(page.title), config.site_url or "")
        inputs = self.outline, page.content, page.meta, context["citation"]
        fill = partial(self.env.get_template("main.html").render, context)
        context["finished"] = build.cache.get(f"html {path}", inputs, fill)
        build.offer_to_search(path, page.meta)

    @event_priority(-100)  # After every other plugin has written its files.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.build:
            self.build.close(Path(config.site_dir), config.site_url or "")
            if self.build.problems:
                self._fail(str(self.build.problems))
                self.build.problems.show_on_every_page(Path(config.site_dir))
            if self.serving and self.build.catalog.is_whole:
                made = config, self.files, self.nav, self.env, copied_files(self.files)
                build = cast("PreviewBuild", self.build)
                self.earlier = EarlierBuild(self.stamps, build, imported_modules(), *made)

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, **_: Any) -> None:
        server.watch(str(_source_folder(config) / "puzzles"))
        if self.serving:
            server.build_delay = SETTLING_SECONDS
            sys.setswitchinterval(SWITCHING_SECONDS)
            self.rebuilder = Rebuilder(server, self._early_page, self.stamps)

    def _early_page(self, lookout: Lookout) -> EarlyPage | None:
        """The new page of the one puzzle that was edited, if the rest can safely come later."""
        if not ((earlier := self.earlier) and self.finder):
            return None
        saved = rewritten(earlier.stamps, lookout.stamps)
        if not (slug := saved and earlier.build.only_puzzle_in(saved)):
            return None
        self.finder.restore_modules(earlier.modules, but=earlier.build.modules_holding(slug))
        self.build = build = earlier.build.revised(slug)
        self.outline = ""
        if not (build and (page := earlier.page_of(slug, build))) or lookout.saw_a_save():
            return None
        build.cache.save()  # So the rebuild behind runs none of this again.
        # The next save may then be another puzzle's, even if that rebuild has not finished.
        self.earlier = replace(
            earlier, stamps=lookout.stamps, build=build, modules=imported_modules()
        )
        return page

    def _checkpoint(self) -> None:
        if self.rebuilder:
            self.rebuilder.checkpoint()

    def _fail(self, message: str) -> None:
        """End a build. A server carries on, since it would hang every request after an error."""
        if not self.serving:
            raise PluginError(message)
        log.error(message)


def _hide_chapter(page: Page, nav: Navigation) -> None:
    """A chapter's name can give a puzzle away, so the footer turns past its page."""
    pages = [each for each in nav.pages if not each.file.src_uri.startswith("chapters/")]
    for before, after in pairwise(pages):
        if after is page:
            page.previous_page = before
        if before is page:
            page.next_page = after


def _sources(config: MkDocsConfig) -> list[str]:
    """What the server will watch, once the first build is done."""
    package = _source_folder(config) / "puzzles"
    return [config.docs_dir, config.config_file_path, str(package), *config.watch]


def _source_folder(config: MkDocsConfig) -> Path:
    """The folder that holds the package. One beside mkdocs.yml wins over an installed one."""
    beside = Path(config.config_file_path).parent
    return beside if (beside / "puzzles" / "book").is_dir() else Path(__file__).parents[3]
