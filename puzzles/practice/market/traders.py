"""Who comes to trade on a quote, and what a quote is worth before anyone comes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from random import Random

from puzzles.model import rounded
from puzzles.practice.market.products import Product

VISITS = 4
INFORMED = Fraction(1, 3)
NOISE_LOTS = (1, 2, 3)
LARGEST_SIZE = 5
LIMIT = 10
BUY, SELL = 1, -1  # What the market maker does.


@dataclass(frozen=True)
class Quote:
    bid: Fraction
    ask: Fraction
    size: int

    @property
    def middle(self) -> Fraction:
        return (self.bid + self.ask) / 2

    def holds(self, value: Fraction) -> bool:
        return self.bid <= value <= self.ask

    def price(self, side: int) -> Fraction:
        return self.bid if side == BUY else self.ask

    def gain(self, side: int, value: Fraction) -> Fraction:
        """What the market maker makes on a lot that is worth `value`."""
        return side * (value - self.price(side))

    def fill(self, side: int, wanted: int, position: int) -> int:
        """The change in the market maker's position, within the size and the limit."""
        return side * min(wanted, self.size, LIMIT - side * position)


@dataclass(frozen=True)
class Trader:
    """An informed trader has seen the next item. The other fields are a noise trader's errand."""

    informed: bool
    side: int
    lots: int
    tolerance: float

    @classmethod
    def draw(cls, product: Product, rng: Random) -> "Trader":
        errand = rng.choice((BUY, SELL)), rng.choice(NOISE_LOTS), rng.uniform(0, product.patience)
        return cls(rng.random() < INFORMED, *errand)

    def trade(self, quote: Quote, position: int, fair: Fraction, next_fair: Fraction) -> int:
        if self.informed:
            sides = (side for side in (BUY, SELL) if quote.gain(side, next_fair) < 0)
            return sum(quote.fill(side, quote.size, position) for side in sides)
        willing = quote.gain(self.side, fair) <= self.tolerance
        return quote.fill(self.side, self.lots, position) * willing


def expected_profit(
    product: Product, shown: Sequence[int], quote: Quote, position: int, visits: int = VISITS
) -> float:
    """What a round's trades will make, averaged over the next item and over who comes."""
    fair, fill, profit = product.fair(shown), cache(quote.fill), 0.0
    noise = [
        (side, lots, (1 - INFORMED) * min(1.0, max(0.0, willing)) / 2 / len(NOISE_LOTS))
        for side in (BUY, SELL)
        for willing in [float(1 - quote.gain(side, fair) / product.patience)]
        for lots in NOISE_LOTS
    ]
    for next_fair, chance in product.next_fairs(shown):
        gains = {side: float(quote.gain(side, next_fair)) for side in (BUY, SELL)}
        orders = noise + [(side, quote.size, float(INFORMED)) for side in gains if gains[side] < 0]
        positions = {position: float(chance)}
        for _ in range(visits):
            after = defaultdict(float, positions)
            for held, reached in positions.items():
                for side, lots, comes in orders:
                    change, moved = fill(side, lots, held), reached * comes
                    after[held] -= moved
                    after[held + change] += moved
                    profit += moved * abs(change) * gains[side]
            positions = after
    return profit


def sound_quote(product: Product, shown: Sequence[int]) -> Quote:
    """Centered on fair value, as large as noise traders want, and as wide as pays best."""
    middle = rounded(product.fair(shown), 1)
    halves = (Fraction(quarters, 4) for quarters in range(1, 4 * product.patience))
    quotes = (Quote(middle - half, middle + half, max(NOISE_LOTS)) for half in halves)
    return max(quotes, key=lambda quote: expected_profit(product, shown, quote, 0, visits=1))
