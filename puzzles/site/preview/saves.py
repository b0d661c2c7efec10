"""Which files have been saved, found by looking at them."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

Stamps = dict[str, tuple[int, int]]  # By path: when it was written, and its size.
LOOKING_SECONDS = 0.1  # Between looks for a save.
WORK_PER_LOOK = 10  # At least, or a large book's rebuild would do little but look.


def stamps_of(paths: Iterable[str]) -> Stamps:
    """Every file at or under these paths, but for bytecode and editors' scratch files."""
    stamps: Stamps = {}

    def note(found: Path | os.DirEntry[str]) -> None:
        with suppress(OSError):  # It has just gone.
            if found.is_dir():
                with os.scandir(found) as entries:  # Several times as fast as `rglob`.
                    for entry in entries:
                        if not _is_scratch(entry.name):
                            note(entry)
            else:
                status = found.stat()
                stamps[os.fspath(found)] = status.st_mtime_ns, status.st_size

    for path in paths:
        note(Path(path))
    return stamps


def _is_scratch(name: str) -> bool:
    return name.startswith(".") or name.endswith("~") or name == "__pycache__"


def rewritten(before: Stamps, after: Stamps) -> set[Path] | None:
    """The files that have been saved, or `None` if any has come or gone."""
    if before.keys() != after.keys():
        return None
    return {Path(path) for path, _ in before.items() - after.items()}


class Lookout:
    """Notices a save during a rebuild."""

    def __init__(self, paths: list[str]) -> None:
        self._paths, self.stamps = paths, stamps_of(paths)
        self._looked, self._cost, self._saved = time.monotonic(), 0.0, False

    def saw_a_save(self, within: float = 0) -> bool:
        """Whether a file has changed. An answer from `within` so many seconds will do."""
        rest, began = within and max(within, WORK_PER_LOOK * self._cost), time.thread_time()
        if not self._saved and time.monotonic() - self._looked >= rest:
            if stamps_of(self._paths) != self.stamps:
                self._saved = True
            self._looked, self._cost = time.monotonic(), time.thread_time() - began
        return self._saved
