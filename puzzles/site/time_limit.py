"""Stop code that would never finish, and say where it was."""

import _thread
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from puzzles.model.errors import BrokenPuzzle, place_of

PUBLISHING_SECONDS = 120
PREVIEW_SECONDS = 15
EARLY_SECONDS = 5  # For the page that goes first. The whole rebuild will try it again.
AFTER_ONE_SECONDS = 3  # A loop in a solver is met again by every puzzle that uses it.


class TooSlow(BrokenPuzzle):
    pass


class _Expired(BaseException):
    """Not an `Exception`, so that the code which it stops cannot catch it and carry on."""


class TimeLimit:
    """`with limit.on("nim"):` raises `TooSlow`. One call into C, such as `sum`, is not stopped."""

    def __init__(self, seconds: float = PUBLISHING_SECONDS) -> None:
        self.seconds, self.was_reached = seconds, False

    @contextmanager
    def on(self, what: str) -> Iterator[None]:
        if threading.current_thread() is not threading.main_thread():  # It gets no signals.
            yield
            return
        seconds, expired = self.seconds, threading.Event()

        def expire() -> None:
            expired.set()
            _thread.interrupt_main()  # As Ctrl+C does, which works on every system.

        def stop(number: int, frame: FrameType | None) -> None:
            if expired.is_set():
                raise _Expired
            if callable(before):  # A real Ctrl+C, or a limit outside this one.
                before(number, frame)

        timer, before = threading.Timer(seconds, expire), signal.signal(signal.SIGINT, stop)
        try:
            try:
                timer.start()
                yield
            finally:
                timer.cancel()
                timer.join()
        except _Expired as stopped:
            self.seconds, self.was_reached = min(seconds, AFTER_ONE_SECONDS), True
            message = f"{what} was stopped after {seconds:g} seconds. Does a loop never end?"
            raise TooSlow(message + place_of(stopped)) from None
        finally:
            signal.signal(signal.SIGINT, before)
