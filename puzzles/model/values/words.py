"""Put numbers into English."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from puzzles.model.values.rounding import fixed, rounded
from puzzles.model.values.value import decimal, exact, show

MOST_PLACES = 6


def count(number: int | Fraction, noun: str, plural: str = "") -> str:
    """A number with its noun: `1 coin`, `1,000 coins`, or `2 dice` given that plural."""
    return f"{show(number)} {noun if number == 1 else plural or noun + 's'}"


def ordinal(number: int) -> str:
    """`1st`, `12th`, `203rd`."""
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number:,}{endings.get(number % 10, 'th')}"


def listing(items: Iterable[object], joiner: str = "and") -> str:
    """`a`, `a and b`, or `a, b and c`."""
    words = [exact(item) for item in items]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def blend(names: Sequence[str], chances: Sequence[Fraction]) -> str:
    """A mixed strategy: `Up` if it is certain, or else `Up 1/3 and Down 2/3`."""
    used = [(name, chance) for name, chance in zip(names, chances, strict=True) if chance]
    if len(used) == 1:
        return used[0][0]
    # Beside a name such as "1", a fraction would make a mixed number.
    joint = " at " if any(name.rpartition(" ")[2].isdigit() for name, _ in used) else " "
    return listing(f"{name}{joint}{exact(chance)}" for name, chance in used)


def percent(share: float | Fraction, digits: int = 3) -> str:
    """A share as a percentage, to so many significant digits: `37.5%`, `50%`, `0.0123%`."""
    return f"{decimal(100 * share, digits)}%"


def dollars(amount: float | Fraction) -> str:
    """Money, with cents only if it has any: `$1,000`, `$3.50`, `−$2`."""
    size = fixed(max(amount, -amount), 0 if amount == int(amount) else 2)
    return f"{'−' * (amount < 0)}${size}"


def _in_full(number: int | Fraction) -> str | None:
    """As a decimal, if a short one is exactly the number."""
    fitting = (places for places in range(MOST_PLACES + 1) if rounded(number, places) == number)
    return next((fixed(number, places) for places in fitting), None)


def exact_percent(share: int | Fraction) -> str:
    """A given share, which must not be rounded: `20.25%`, `1/3`."""
    digits = _in_full(100 * share)
    return f"{digits}%" if digits else str(share)


def exact_dollars(amount: int | Fraction) -> str:
    """A given sum of money, which must not be rounded: `$3.50`, `$10.125`, `$1/3`."""
    if rounded(amount, 2) == amount:
        return dollars(amount)
    size = max(amount, -amount)
    return f"{'−' * (amount < 0)}${_in_full(size) or size}"


def signed(score: float | Fraction) -> str:
    """A score to one decimal place, with its sign: `+3`, `−0.5`, `0`."""
    size = fixed(max(score, -score), 1).removesuffix(".0")
    return size if size == "0" else f"{'+' if score > 0 else '−'}{size}"


def signed_gap(score: float | Fraction, expected: float | Fraction) -> str:
    """The difference of two scores as they are shown, so that the three figures add up."""
    return signed(rounded(10 * score) / 10 - rounded(10 * expected) / 10)
