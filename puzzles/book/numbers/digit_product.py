"""The product of the digits

A number's digits multiply to a given total. How small can the number be?
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement, count, permutations, product
from math import prod

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Steps, Table, figure, mark
from puzzles.model.values import listing

LARGEST_FIRST = range(9, 1, -1)
# Most numbers have a prime factor above 7, and so no answer. Only the last two here do.
DRILLED = (
    *(48, 72, 96, 100, 108, 120, 144, 180, 192, 200, 288, 324),
    *(360, 400, 432, 504, 576, 720, 1000, 1296, 2520, 5040, 390, 660),
)


class Rules(RuleSet):
    product: int = rule(10_000, "The product of the digits", limit=(0, 10**30), drill_among=DRILLED)


class Answer(Record):
    smallest: int | None


def solve(rules: Rules) -> Answer:
    """Divide out the largest digit that goes, again and again, and write the digits rising."""
    if rules.product < 2:  # A zero cannot come first, and a one needs no company.
        return Answer(smallest=rules.product or 10)
    digits, left = divide_out(rules.product)
    return Answer(smallest=written(digits) if left == 1 else None)


def divide_out(number: int, allowed: Iterable[int] = LARGEST_FIRST) -> tuple[list[int], int]:
    """The digits that come out, tried in this order, and the factor that is left."""
    digits = []
    for digit in allowed:
        while number % digit == 0:
            digits.append(digit)
            number //= digit
    return digits, number


def written(digits: Iterable[int]) -> int:
    return int("".join(map(str, sorted(digits))))


@exhaustion(reach=lambda rules: rules.product > 0)
def try_every_last_digit(rules: Rules) -> Answer:
    """Try every last digit, put the best number for the rest before it, and compare."""

    @cache
    def best(wanted: int) -> int | None:
        if wanted < 10:
            return wanted
        heads = ((best(wanted // last), last) for last in range(2, 10) if wanted % last == 0)
        return min((10 * head + last for head, last in heads if head), default=None)

    return Answer(best(rules.product))


@exhaustion(reach=lambda rules: rules.product <= 50)
def count_upward(rules: Rules) -> Answer:
    """Try each number below 10,000. A product this small cannot need more digits."""
    fits = (n for n in range(1, 10_000) if prod(map(int, str(n))) == rules.product)
    return Answer(next(fits, None))


def statement(rules: Rules) -> str:
    return f"""
        Multiply together the digits of a positive whole number, written in base ten with no zeros
        in front. A digit may appear more than once. You want the result to be {rules.product:,}."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    wrong: dict[object, str] = {}
    if answer.smallest and rules.product > 1:
        primes, _ = divide_out(rules.product, range(2, 10))
        no_eights, _ = divide_out(rules.product, (9, 7, 6, 5, 4, 3, 2))
        lower = "The product is right. Can the number start with a smaller digit?"
        shorter = "The product is right. Can one digit do the work of two?"
        wrong = {
            written(no_eights): shorter if len(no_eights) > len(str(answer.smallest)) else lower,
            written(primes): shorter,
            int(str(answer.smallest)[::-1]): "Those are the digits. Is that their best order?",
        }
    yield Question(
        "What is the smallest such number? Answer none if there is none.",
        key="smallest",
        wrong=wrong,
    )


def working(rules: Rules, answer: Answer) -> str:
    if rules.product == 0:
        return f"Some digit must be zero, and it cannot come first. That gives {answer.smallest}."
    if rules.product == 1:
        return "Every digit must be a one. A single one will do."
    digits, left = divide_out(rules.product)
    if answer.smallest is None:
        return f"""
            Divide out every digit that goes, and {left:,} is left. Its prime factors are too large
            to be part of any digit, so there is no such number."""
    return f"""
        Divide by the largest digit that goes, until nothing is left. That takes out
        {listing(digits)}. In rising order they make {answer.smallest:,}."""


CASES = {"twos_and_threes": Rules(864), "large_prime": Rules(2 * 3 * 5 * 7 * 11)}


def length_for(zeros: int) -> int:
    """For a power of ten: each five needs a digit, and the twos go three to a digit."""
    return zeros + -(-zeros // 3)


@exhaustion(length_for, reach=lambda zeros: zeros <= 8)
def grow_the_products(zeros: int) -> int:
    """List the divisors of the target that one digit can make, then two, until it appears."""
    made, length = {1}, 0
    while 10**zeros not in made:
        longer = (each * digit for each in made for digit in range(1, 10))
        made, length = {each for each in longer if 10**zeros % each == 0}, length + 1
    return length


def how_many(wanted: int, length: int) -> int:
    """List the sets of digits with this product, and count the orders of each."""
    sets = combinations_with_replacement(range(1, 10), length)
    return sum(len(set(permutations(digits))) for digits in sets if prod(digits) == wanted)


@exhaustion(how_many, reach=lambda wanted, length: length <= 6)
def try_every_string(wanted: int, length: int) -> int:
    """Multiply out every string of digits that each divide the product."""
    usable = [digit for digit in range(1, 10) if wanted % digit == 0]
    return sum(prod(digits) == wanted for digits in product(usable, repeat=length))


def without_nines(wanted: int) -> int:
    """Only a 6 mixes two primes. Try each number of sixes, and be greedy with the rest."""
    options = (sixes for sixes in range(wanted.bit_length()) if wanted % 6**sixes == 0)
    return min(
        written([6] * sixes + divide_out(wanted // 6**sixes, (8, 7, 5, 4, 3, 2))[0])
        for sixes in options
    )


@exhaustion(without_nines, reach=lambda wanted: wanted <= 1000)
def count_past_the_nines(wanted: int) -> int:
    """Count upward, passing over any number with a 9 in it."""
    return next(n for n in count(1) if "9" not in str(n) and prod(map(int, str(n))) == wanted)


@figure
def setup(rules: Rules) -> Picture:
    """An example, and the question. You are not told how many digits there are."""

    def line(faces: Iterable[int | str], total: int) -> pic.Drawing:
        parts = [part for face in faces for part in (pic.box(face), "×")][:-1]
        return pic.row([*parts, f"= {total:,}" if total < 10**9 else "= the product"], 4)

    example = 3, 7, 4
    shown = pic.named(line(example, prod(example)), over=f"For {''.join(map(str, example))}:")
    return Picture(pic.column([shown, line(["?", "…", "?"], rules.product)], 14))


@figure
def exchanges(rules: Rules) -> Table:
    """Each cell is the best way to write the product of two digits. Only 2 with 6 cannot gain."""
    small = 2, 3, 4, 6

    def cell(low: int, high: int) -> object:
        best = written(divide_out(low * high)[0])
        return mark(best, best == written([low, high]))

    rows = [[high, *(cell(low, high) if low <= high else "" for low in small)] for high in small]
    return Table(["With", *small], rows)


def trading_down(digits: list[int]) -> Steps:
    """Trade two digits for their best form, and sort, until no pair gains."""

    def scene(said: str) -> tuple[str, pic.Drawing]:
        return said, pic.row(map(pic.box, sorted(digits)), 4)

    def best(pair: tuple[int, ...]) -> list[int]:
        return sorted(divide_out(prod(pair))[0])

    digits = sorted(digits)
    steps = [scene(f"These digits multiply to {prod(digits):,}.")]
    while pairs := [pair for pair in combinations(digits, 2) if best(pair) != [*pair]]:
        low, high = pair = pairs[0]
        digits.remove(low)
        digits.remove(high)
        digits = sorted(digits + best(pair))
        steps.append(scene(f"Trade {low} and {high} for {listing(best(pair))}, and sort."))
    return Steps(steps)


ABOUT = About(
    technique="a greedy choice, proved by exchange",
    tags=["number theory", "algorithms"],
    difficulty="medium",
    minutes=5,
    other_names=["smallest number whose digits multiply to 10,000", "minimum factorization"],
    hints=[
        "Break the product into primes. Which digits can hold each prime?",
        "What matters more to a number's size: how many digits it has, or what they are?",
        "Among the shortest candidates, make the first digit as small as you can.",
    ],
    lesson="A greedy rule is a guess until you show that any other answer can be improved.",
    related=["biggest-product", "trailing-zeros", "bridge-and-torch"],
)
