"""One way to avoid work that an earlier build did: `get(key, inputs, make)`."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from puzzles.site.project import digest

T = TypeVar("T")
# By key: a digest of the inputs, and what was made of them. Values are plain data or named
# tuples, since any other class of ours would keep a whole outdated package alive.
Store = dict[str, tuple[str, Any]]


class Cache:
    """A published build's, which keeps nothing but what its own workers have made."""

    def __init__(self) -> None:
        self.ahead: dict[str, Any] = {}  # By key. Each is handed out once.

    def get(self, key: str, inputs: object, make: Callable[[], T]) -> T:
        """What `make` gives. If it raises, nothing is kept. Inputs are compared as text."""
        return cast(T, self.ahead.pop(key)) if key in self.ahead else make()


class PreviewCache(Cache):
    def __init__(self, store: Store, shared: str, checkpoint: Callable[[], None]) -> None:
        """`shared` is a digest of the code that every result depends on.

        `checkpoint` is called before each step, and may raise to abandon the build.
        """
        super().__init__()
        self._store, self._shared, self._checkpoint = store, shared, checkpoint
        self._made: Store = {}

    def get(self, key: str, inputs: object, make: Callable[[], T]) -> T:
        self._checkpoint()
        made_from = digest(self._shared, *(inputs if isinstance(inputs, tuple) else [inputs]))
        kept = self._made.get(key) or self._store.get(key)
        if not kept or kept[0] != made_from:
            kept = self._made[key] = made_from, make()
        return cast(T, kept[1])

    def successor(self) -> "PreviewCache":
        """For a later build of the same shared code. It sees only what has been saved."""
        return PreviewCache(self._store, self._shared, self._checkpoint)

    def save(self) -> None:
        """Pass what this build made on to the next."""
        self._store.update(self._made)
