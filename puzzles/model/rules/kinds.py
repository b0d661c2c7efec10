"""The kinds of value that a rule can hold. Each reads, writes, describes and samples its values."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from puzzles.model.values.matrix import Matrix
from puzzles.model.values.parsing import Unreadable, read_list, read_number
from puzzles.model.values.value import exact
from puzzles.model.values.words import listing

T = TypeVar("T")
DENOMINATORS = (2, 3, 4, 5, 6, 8, 10)


class Kind(Protocol, Generic[T]):
    @property
    def allows(self) -> str:
        """What may be given, as a noun phrase."""

    @property
    def extremes(self) -> Sequence[T]:
        """The values at the edge of what is allowed."""

    def read(self, value: object) -> T:
        """Convert text or a Python value, or raise `Unreadable`."""

    def write(self, value: T) -> str:
        """The text that `read` turns back into this value."""

    def sample(self, rng: Random) -> T:
        """Any allowed value, with small ones well represented."""


@dataclass(frozen=True)
class Whole:
    low: int
    high: int
    percent: bool = False  # Then `40%` is 40.

    @property
    def allows(self) -> str:
        return f"a whole number from {self.low:,} to {self.high:,}"

    @property
    def extremes(self) -> Sequence[int]:
        return self.low, self.high

    def read(self, value: object) -> int:
        if isinstance(value, str):
            if re.search(r",\d\d?(?!\d)", value):  # More likely a slip than a decimal comma.
                raise Unreadable
            value = value.strip().removesuffix("%") if self.percent else value
        number = read_number(value)
        if number.denominator != 1 or not self.low <= number <= self.high:
            raise Unreadable
        return number.numerator

    def write(self, value: int) -> str:
        return str(value)

    def sample(self, rng: Random) -> int:
        # Uniform in the number of digits, or no sample would be small enough to exhaust.
        offset = int(math.exp(rng.uniform(0, math.log(self.high - self.low + 2)))) - 1
        return min(self.low + offset, self.high)


@dataclass(frozen=True)
class Ratio:
    low: Fraction
    high: Fraction
    finest: int | None = None

    @property
    def allows(self) -> str:
        grain = f" with a denominator of at most {self.finest:,}" if self.finest else ""
        return f"a number or fraction from {self.low} to {self.high}{grain}"

    @property
    def extremes(self) -> Sequence[Fraction]:
        return self.low, self.high

    def read(self, value: object) -> Fraction:
        number = read_number(value)
        if not self.low <= number <= self.high:
            raise Unreadable
        if self.finest and number.denominator > self.finest:
            raise Unreadable("use fewer digits")
        return number

    def write(self, value: Fraction) -> str:
        return str(value)

    def sample(self, rng: Random) -> Fraction:
        ends = {each.denominator for each in self.extremes if 1 < each.denominator <= 20}
        denominator = rng.choice(sorted({*DENOMINATORS, *ends}))
        first, last = math.ceil(self.low * denominator), math.floor(self.high * denominator)
        if first > last:
            return rng.choice(self.extremes)
        return Fraction(rng.randint(first, last), denominator)


@dataclass(frozen=True)
class Choice(Generic[T]):
    extremes: Sequence[T]

    @property
    def allows(self) -> str:
        return listing(map(self.write, self.extremes), "or")

    def read(self, value: object) -> T:
        if isinstance(value, str | bool):
            for option in self.extremes:
                # A flag is written `true`, and shown as `yes`.
                if str(value).strip().lower() in (self.write(option), exact(option)):
                    return option
        raise Unreadable

    def write(self, value: T) -> str:
        return str(value).lower()

    def sample(self, rng: Random) -> T:
        return rng.choice(self.extremes)


@dataclass(frozen=True)
class Among(Generic[T]):
    """A few values of another kind, picked for the drills."""

    kind: Kind[T]
    extremes: Sequence[T]

    @property
    def allows(self) -> str:
        return listing(map(self.write, self.extremes), "or")

    def read(self, value: object) -> T:
        if (read := self.kind.read(value)) not in self.extremes:
            raise Unreadable
        return read

    def write(self, value: T) -> str:
        return self.kind.write(value)

    def sample(self, rng: Random) -> T:
        return rng.choice(self.extremes)


@dataclass(frozen=True)
class Letters:
    """A word in capitals over a small alphabet, such as a pattern of coin flips."""

    alphabet: str
    fewest: int
    most: int

    @property
    def allows(self) -> str:
        return f"{self.fewest} to {self.most} letters, each {listing(self.alphabet, 'or')}"

    @property
    def extremes(self) -> Sequence[str]:
        return [letter * size for size in (self.fewest, self.most) for letter in self.alphabet]

    def read(self, value: object) -> str:
        if not isinstance(value, str):
            raise Unreadable
        word = "".join(value.replace(",", " ").split()).upper()
        if set(word) - set(self.alphabet) or not self.fewest <= len(word) <= self.most:
            raise Unreadable
        return word

    def write(self, value: str) -> str:
        return value

    def sample(self, rng: Random) -> str:
        return "".join(rng.choices(self.alphabet, k=rng.randint(self.fewest, self.most)))


@dataclass(frozen=True)
class Several(Generic[T]):
    item: Kind[T]
    fewest: int
    most: int
    samples_distinct: bool = False

    @property
    def allows(self) -> str:
        size = f"{self.fewest} to {self.most}" if self.fewest < self.most else self.most
        return f"{size} items with commas between, each {self.item.allows}"

    @property
    def extremes(self) -> Sequence[tuple[T, ...]]:
        sizes = self.fewest, self.most
        return [(item,) * size for size in sizes for item in self.item.extremes]

    def read(self, value: object) -> tuple[T, ...]:
        items = read_list(value)
        if not self.fewest <= len(items) <= self.most:
            raise Unreadable
        return tuple(map(self.item.read, items))

    def write(self, value: tuple[T, ...]) -> str:
        return ",".join(map(self.item.write, value))

    def sample(self, rng: Random) -> tuple[T, ...]:
        size = rng.randint(self.fewest, self.most)
        if not self.samples_distinct:
            return tuple(self.item.sample(rng) for _ in range(size))
        found: list[Any] = list(dict.fromkeys(self.item.sample(rng) for _ in range(20 * size)))
        return tuple(sorted(found[:size]))


@dataclass(frozen=True)
class Grid:
    """It imports its readers on first use: few puzzles need them, and a phone compiles slowly."""

    entry: Ratio
    side: Whole

    @property
    def allows(self) -> str:
        size = f"{self.side.high}×{self.side.high}"
        return f"up to {size} numbers from {exact(self.entry.low)} to {exact(self.entry.high)}"

    @property
    def extremes(self) -> Sequence[Matrix]:
        small, large = self.side.extremes
        return self._random(Random(0), small, small), self._random(Random(0), large, large)

    def read(self, value: object) -> Matrix:
        from puzzles.model.values.pasting import read_matrix

        matrix = read_matrix(value, self.side.high)
        if min(matrix.shape) < self.side.low:
            raise Unreadable(
                "it is {0}×{1}, and the least is {2}×{2}".format(*matrix.shape, self.side.low)
            )
        for number, row in enumerate(matrix.rows, start=1):
            if outside := [each for each in row if not self.entry.low <= each <= self.entry.high]:
                raise Unreadable(
                    f"row {number} of its numbers has {outside[0]}, and entries must be from "
                    f"{exact(self.entry.low)} to {exact(self.entry.high)}"
                )
        return matrix

    def read_each_player(self, value: object, may_pair: bool) -> list[Matrix]:
        """One matrix, or two if the cells are pairs."""
        from puzzles.model.values.pasting import read_payoffs

        return [*map(self.read, read_payoffs(value, self.side.high, may_pair))]

    def write(self, value: Matrix) -> str:
        return str(value)

    def sample(self, rng: Random) -> Matrix:
        return self._random(rng, self.side.sample(rng), self.side.sample(rng))

    def _random(self, rng: Random, height: int, width: int) -> Matrix:
        low, high = math.ceil(self.entry.low), math.floor(self.entry.high)
        rows = ([rng.randint(low, high) for _ in range(width)] for _ in range(height))
        return Matrix(tuple(map(tuple, rows)))
