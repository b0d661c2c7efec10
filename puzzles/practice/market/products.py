"""What is traded: the total of some dice or cards, which are turned up one at a time."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random

ITEMS = 6


@dataclass(frozen=True)
class Product:
    story: str
    item: str
    pool: tuple[int, ...]
    replaced: bool
    # The most that any noise trader will pay over fair value, or take under it.
    patience: int

    def deal(self, rng: Random) -> list[int]:
        return rng.choices(self.pool, k=ITEMS) if self.replaced else rng.sample(self.pool, ITEMS)

    def fair(self, shown: Sequence[int]) -> Fraction:
        """The expected total. Every hidden item has the mean of what it could be."""
        gone = self._gone(shown)
        hidden_mean = Fraction(sum(self.pool) - sum(gone), len(self.pool) - len(gone))
        return sum(shown) + (ITEMS - len(shown)) * hidden_mean

    def next_fairs(self, shown: Sequence[int]) -> list[tuple[Fraction, Fraction]]:
        """Each value that fair value can take after one more item, with its chance."""
        unseen = Counter(self.pool) - Counter(self._gone(shown))
        return [
            (self.fair([*shown, item]), Fraction(copies, unseen.total()))
            for item, copies in unseen.items()
        ]

    def _gone(self, shown: Sequence[int]) -> Sequence[int]:
        return () if self.replaced else shown


PRODUCTS = {
    "dice": Product(
        f"The contract pays the total of {ITEMS} fair dice.",
        "die",
        tuple(range(1, 7)),
        replaced=True,
        patience=3,
    ),
    "cards": Product(
        f"The contract pays the total of {ITEMS} cards from one deck, from 1 for an ace to 13 for "
        "a king.",
        "card",
        tuple(range(1, 14)) * 4,
        replaced=False,
        patience=7,
    ),
}
