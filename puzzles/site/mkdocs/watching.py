"""Notice a save while the server is idle. A rebuild looks for itself.

MkDocs' watcher takes many times as long to look, and goes on looking during a rebuild, which the
two then slow for each other by a factor that grows with the book.
"""

import threading
import time
from collections.abc import Callable

from mkdocs.livereload import LiveReloadServer

from puzzles.site.mkdocs import private
from puzzles.site.preview.saves import LOOKING_SECONDS


def watch(server: LiveReloadServer, needs_rebuild: Callable[[], bool]) -> None:
    def keep_looking() -> None:
        while True:
            time.sleep(LOOKING_SECONDS)
            if needs_rebuild():
                private.rebuild(server)

    server.observer.unschedule_all()
    threading.Thread(target=keep_looking, daemon=True).start()
