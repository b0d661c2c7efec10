"""Trailing zeros

A factorial is far too large to write out. How many zeros does it end in?
"""

from bisect import bisect_left
from collections.abc import Iterator
from math import factorial, prod

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import count, listing
from puzzles.solvers.primes import primes_up_to


class Rules(RuleSet):
    number: int = rule(
        100, "The number whose factorial is taken", limit=(1, 10**12), drill=(25, 700)
    )
    base: int = rule(10, "The base in which it is written", limit=(2, 1000), drill=(10, 15))


class Answer(Record):
    zeros: int


def solve(rules: Rules) -> Answer:
    """Each zero uses up the prime factors of the base, so the first to run out sets the count."""
    needs = recipe(rules.base).items()
    return Answer(zeros=min(supply(rules.number, prime) // each for prime, each in needs))


def recipe(base: int) -> dict[int, int]:
    """How many of each prime one zero uses up."""
    return {
        prime: max(power for power in range(base.bit_length()) if base % prime**power == 0)
        for prime in primes_up_to(base)
        if base % prime == 0
    }


def layers(number: int, prime: int) -> list[int]:
    """How many of 1 to `number` are multiples of the prime, of its square, of its cube, ..."""
    multiples = []
    while number := number // prime:
        multiples.append(number)
    return multiples


def supply(number: int, prime: int) -> int:
    """How many times the prime divides the factorial."""
    return sum(layers(number, prime))


@exhaustion(reach=lambda rules: rules.number <= 2000)
def multiply_it_out(rules: Rules) -> Answer:
    """Compute the whole factorial, and strike zeros off its end one at a time. No primes appear."""
    product, zeros = factorial(rules.number), 0
    while product % rules.base == 0:
        product, zeros = product // rules.base, zeros + 1
    return Answer(zeros)


def statement(rules: Rules) -> str:
    how = "in the usual way" if rules.base == 10 else f"in base {rules.base:,}"
    return f"""
        Multiply together all the whole numbers from 1 to {rules.number:,}. The result is called
        {rules.number:,} factorial, or {rules.number:,}! for short. Imagine it written out {how}.

        Its trailing zeros are the unbroken run of zeros at its right-hand end. For example, 30,500
        has two. You have no calculator."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    number, base, largest = rules.number, rules.base, max(recipe(rules.base))
    yield Question(
        f"How many trailing zeros does {number:,}! have?",
        key="zeros",
        wrong={
            supply(number, largest): f"Is one factor of {largest} all that a zero needs, and is "
            "that the prime which runs out first?",
            number // largest: f"That counts the multiples of {largest}. Does each of them give "
            "exactly one zero?",
            **dict.fromkeys(
                [number // base, sum(layers(number, base))] if base != largest else [],
                "Numbers that do not end in a zero can make one together.",
            ),
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    needs = recipe(rules.base)
    uses = listing(f"{count(each, 'factor')} of {prime}" for prime, each in needs.items())
    stock = listing(f"{count(supply(rules.number, p), 'factor')} of {p}" for p in needs)
    return f"""
        Each zero uses {uses}. To count a prime, divide {rules.number:,} by it again and again,
        rounding down, and add the results. That gives {stock}, which is enough for
        {count(answer.zeros, "zero")}."""


CASES = {"thousand": Rules(number=1000), "binary": Rules(base=2), "dozens": Rules(30, base=12)}


def first_with(zeros: int) -> int:
    """The least number whose factorial ends in at least so many decimal zeros."""
    return bisect_left(range(5 * zeros + 1), zeros, key=lambda number: supply(number, 5))


def ending_in(zeros: int) -> tuple[int, ...]:
    """The count of fives never falls, so the numbers that give so many zeros form one run."""
    return tuple(range(first_with(zeros), first_with(zeros + 1)))


@exhaustion(ending_in, reach=lambda zeros: 1 <= zeros <= 100)
def try_each_factorial(zeros: int) -> tuple[int, ...]:
    """Multiply out each factorial up to 500, and keep those that end in just so many zeros."""
    products = ((number, factorial(number)) for number in range(1, 501))
    return tuple(n for n, each in products if each % 10**zeros == 0 != each % 10 ** (zeros + 1))


def last_digit(number: int) -> int:
    """From 2! on it is even, so work modulo 5, where each run of four multiplies to −1."""
    rest = prod((-1) ** (n // 5 % 2) * factorial(n % 5) for n in [number, *layers(number, 5)])
    remainder: int = rest * pow(2, -supply(number, 5), 5) % 5  # Each zero also takes a two.
    return remainder + 5 if remainder % 2 else remainder


@exhaustion(last_digit, reach=lambda number: number <= 1000)
def read_the_digits(number: int) -> int:
    """Write out the whole factorial, and look."""
    return int(str(factorial(number)).rstrip("0")[-1])


@figure
def setup(rules: Rules) -> Picture | str:
    """A smaller factorial. Only the zeros at the very end count."""
    small = 7
    if rules.base != 10 or rules.number <= small:
        return ""
    digits = str(factorial(small))
    head = digits.rstrip("0")
    zeros = pic.row((pic.box(digit, "mark") for digit in digits[len(head) :]), 2)
    written = pic.row([*(pic.box(digit, "plain") for digit in head), zeros], 2)
    tally = pic.row([written, "←", count(len(digits) - len(head), "trailing zero")])
    return Picture(pic.column([f"{small}! = {' × '.join(map(str, range(1, small + 1)))}", tally]))


@figure
def stacked_factors(rules: Rules) -> Steps | str:
    """A block for each factor of the prime that runs out first, over the number that brings it."""
    needs = recipe(rules.base)
    prime = min(needs, key=lambda p: (supply(rules.number, p) // needs[p], -p))
    rows = layers(rules.number, prime)
    if not rows:
        return ""
    if rows[0] > 30 or rules.number > 999:
        return f"The {count(sum(rows), 'factor')} of {prime} are too many to draw one by one."

    def stack(number: int, lit: int) -> pic.Drawing:
        levels = [row for row in range(len(rows), 0, -1) if number % prime**row == 0]
        blocks = (
            pic.faint(pic.box(prime, "mark" if row == lit else "tint", 26, 18), lit not in (0, row))
            for row in levels
        )
        return pic.named(pic.column(blocks, 1), number)

    def scene(lit: int) -> pic.Drawing:
        stacks = [stack(number, lit) for number in range(prime, rules.number + 1, prime)]
        lines = (pic.row(stacks[at : at + 8], 6, "bottom") for at in range(0, len(stacks), 8))
        return pic.column(lines, 8, "left")

    heights = "The stacks are uneven." if len(rows) > 1 else "Each brings just one."
    steps = [(f"Only the multiples of {prime} bring any. {heights}", scene(0))]
    for row, size in enumerate(rows, start=1):
        said = f"Layer {row} has a block for each multiple of {prime**row:,}, so it holds {size}."
        total = f" That makes {sum(rows[:row])}." if row > 1 else ""
        steps.append((said + total, scene(row)))
    return Steps(steps)


ABOUT = About(
    technique="counting prime factors",
    tags=["number theory", "counting"],
    difficulty="easy",
    minutes=2,
    other_names=["the zeros of 100 factorial"],
    hints=[
        "What must divide a number for it to end in one zero? In two?",
        "Neither 4 nor 5 ends in a zero, but their product does. Think in primes. Which prime runs "
        "out first?",
        "Count the factors of 5 in the whole product. Does any number bring more than one?",
    ],
    lesson="When a product needs several ingredients, count only the one that runs out first.",
    related=["lockers", "josephus", "fewest-weights"],
)
