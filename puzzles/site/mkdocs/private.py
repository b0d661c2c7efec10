"""Every private part of MkDocs and its plugins that the book touches.

Most are here for the server's speed. Look here first if an upgrade breaks a build.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from jinja2 import Environment
from mkdocs.commands import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

# What `Page.render` sets.
_RENDERED = ("content", "toc", "present_anchor_ids", "_title_from_render")
_DOCUMENTED = re.compile(r'id="(puzzles\.[\w.]+)"')  # What a cross-reference can name.


def replace_render(page: Page, render: Callable[[], None]) -> None:
    """MkDocs has no event that can skip a page's Markdown, or catch what it raises."""
    vars(page)["render"] = lambda config, files: render()


def rendering_of(page: Page) -> dict[str, Any]:
    return {name: getattr(page, name) for name in _RENDERED}


def restore_rendering(page: Page, rendering: dict[str, Any], autorefs: Any) -> None:
    if page.content is not rendering["content"]:  # An earlier build made it.
        vars(page).update(rendering)
        for identifier in _DOCUMENTED.findall(rendering["content"]):
            autorefs.register_anchor(page, identifier)


@contextmanager
def documenting(handler: Any, modules: Any) -> Iterator[None]:
    """Let mkdocstrings see only these modules, if any are given. It has no setting for that."""
    whole = handler._modules_collection
    handler._modules_collection = modules or whole
    try:
        yield
    finally:
        handler._modules_collection = whole


def rebuild(server: LiveReloadServer) -> None:
    with server._rebuild_cond:
        server._want_rebuild = True
        server._rebuild_cond.notify_all()


def populate(page: Page, config: MkDocsConfig, files: Files) -> None:
    """Read a page and convert its Markdown."""
    build._populate_page(page, config, files)


def build_one_page(
    page: Page, config: MkDocsConfig, files: Files, nav: Navigation, env: Environment
) -> None:
    """What a build does for a page, with every plugin's events."""
    populate(page, config, files)
    config.plugins.on_env(env, config=config, files=Files([page.file]))
    build._build_page(page, config, files.documentation_pages(), nav, env)


def watched_paths(server: LiveReloadServer) -> list[str]:
    return list(server._watched_paths)


def content_type(server: LiveReloadServer, path: str) -> str:
    return str(server._guess_type(path))  # type: ignore[no-untyped-call]


class Epochs:
    """The server's numbers for versions of the site. A tab reloads on hearing of a later one.

    Requests wait while the version that is `wanted` is not yet the one that is `visible`.
    """

    def __init__(self, server: LiveReloadServer) -> None:
        self._server, self.changed = server, server._epoch_cond

    @property
    def visible(self) -> int:
        return self._server._visible_epoch

    @property
    def wanted(self) -> int:
        return self._server._wanted_epoch

    def want(self, epoch: int) -> None:
        with self.changed:
            self._server._wanted_epoch = epoch
            self.changed.notify_all()

    def with_reloading(self, html: bytes, epoch: int) -> bytes:
        return bytes(self._server._inject_js_into_html(html, epoch))  # type: ignore[no-untyped-call]

    def log_poll(self, page: str | None, poll: str) -> None:
        self._server._log_poll_request(page, request_id=poll)
