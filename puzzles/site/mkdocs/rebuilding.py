"""The order of the server's work after a save: the edited page, and then the whole book."""

import logging
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from mkdocs.livereload import LiveReloadServer

from puzzles.site.mkdocs import private
from puzzles.site.mkdocs.early import EarlyPage
from puzzles.site.mkdocs.gate import Gate
from puzzles.site.mkdocs.watching import watch
from puzzles.site.preview.saves import LOOKING_SECONDS, Lookout, Stamps, stamps_of

log = logging.getLogger("mkdocs.plugins.fair-value")
TRUSTED_SECONDS = 0.5  # If one long step has kept it from looking, a request looks for itself.


class _Overtaken(BaseException):
    """Not an `Exception`, which a build would catch and report as a puzzle's mistake."""


class Rebuilder:
    """Takes the place of the server's builder."""

    def __init__(
        self,
        server: LiveReloadServer,
        early_page: Callable[[Lookout], EarlyPage | None],
        stamps: Stamps,
    ) -> None:
        """`stamps` are those of the sources when the first build began."""
        self._server, self._early_page, self.stamps = server, early_page, stamps
        self._gate, self._epochs = Gate(server), private.Epochs(server)
        self._whole_book, server.builder = server.builder, self._rebuild
        self._lookout: Lookout | None = None  # Only while the whole book is being built.
        self._busy = False  # Read by the thread that looks for saves between rebuilds.
        self._finished = True  # Unless the last rebuild ended in an exception.
        watch(server, self._has_missed_a_save)

    def checkpoint(self) -> None:
        """Abandon a rebuild whose sources have changed, since none of it could be served."""
        if self._lookout and self._lookout.saw_a_save(within=LOOKING_SECONDS):
            raise _Overtaken

    def _has_missed_a_save(self) -> bool:
        return not self._busy and stamps_of(private.watched_paths(self._server)) != self.stamps

    def _rebuild(self) -> None:
        self._busy = True
        try:
            self._until_current()
        finally:
            self._busy = False

    def _until_current(self) -> None:
        lookout = Lookout(private.watched_paths(self._server))
        if self._finished and lookout.stamps == self.stamps:
            # Late word of a save that the last rebuild took in.
            self._epochs.want(self._epochs.visible)
            return
        self._finished = False
        while not self._attempt(lookout):
            log.info("Starting again, for a later save")
            time.sleep(self._server.build_delay)
            self._epochs.want(self._epochs.wanted + 1)
            lookout = Lookout(private.watched_paths(self._server))
        self._finished = True

    def _attempt(self, lookout: Lookout) -> bool:
        """Whether the site now shows the sources as they stand."""
        self.stamps = lookout.stamps
        if page := self._try_early(lookout):
            self._gate.open(page, partial(lookout.saw_a_save, within=TRUSTED_SECONDS))
            log.info(f"Serving {page.path} ahead of the rest")
        self._lookout = lookout
        try:
            self.checkpoint()
            self._whole_book()
        except _Overtaken:
            return False
        finally:
            self._lookout = None
            self._gate.close()
        if page and not self._is_final(page):
            self._epochs.want(self._epochs.wanted + 1)  # So its tab reloads once more.
        return not lookout.saw_a_save()

    def _try_early(self, lookout: Lookout) -> EarlyPage | None:
        try:
            return self._early_page(lookout)
        except Exception:  # The whole rebuild will meet it too, and knows how to report it.
            log.debug("No page can go ahead of the rest", exc_info=True)
            return None

    def _is_final(self, page: EarlyPage) -> bool:
        final = Path(self._server.root, page.path)
        return final.is_file() and final.read_bytes() == page.html
