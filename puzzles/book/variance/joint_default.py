"""Two bonds

You know each bond's chance of default, and nothing about how they are linked. What can you say?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import lcm

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import certificate, exhaustion, numerical
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import closed, exact, exact_percent, show
from puzzles.solvers.covariance import correlation, covariance, variance
from puzzles.solvers.outcomes import mean
from puzzles.solvers.simplex import maximize

USUAL = [Fraction(tenths, 10) for tenths in range(1, 10)]


class Rules(RuleSet):
    first: Fraction = rule(
        Fraction(1, 2), "Chance that A defaults", limit=(0, 1), drill_among=USUAL
    )
    second: Fraction = rule(
        Fraction(3, 10), "Chance that B defaults", limit=(0, 1), drill_among=USUAL
    )


class Answer(Record):
    either: tuple[Fraction, Fraction]
    low: Fraction | float | None
    high: Fraction | float | None


def solve(rules: Rules) -> Answer:
    """Only the chance that both default is free. Push it to each end of its range."""
    a, b = rules.first, rules.second
    least, most = overlap(rules)
    sds = closed.sqrt(a * (1 - a) * b * (1 - b))
    low, high = ((1 / sds) * (both - a * b) if sds else None for both in (least, most))
    return Answer(either=(a + b - most, a + b - least), low=low, high=high)


def overlap(rules: Rules) -> tuple[Fraction, Fraction]:
    """The least and the greatest chance that both default."""
    return max(Fraction(0), rules.first + rules.second - 1), min(rules.first, rules.second)


def futures(rules: Rules) -> int:
    return lcm(rules.first.denominator, rules.second.denominator)


def every_link(rules: Rules) -> Iterator[list[tuple[bool, bool, int]]]:
    """Equally likely futures in a ring, with B's defaults starting from each in turn."""
    size = futures(rules)
    a, b = int(rules.first * size), int(rules.second * size)
    for start in range(size):
        yield [(k < a, (k - start) % size < b, 1) for k in range(size)]


@exhaustion("either", reach=lambda rules: futures(rules) <= 100)
def count_the_futures(rules: Rules) -> dict[str, tuple[Fraction, Fraction]]:
    """Deal the defaults among equally likely futures with every overlap, and count the bad ones."""
    chances = [mean(a or b for a, b, _ in link) for link in every_link(rules)]
    return {"either": (min(chances), max(chances))}


@numerical("low", "high", digits=12, reach=lambda rules: futures(rules) <= 100)
def measure_every_link(rules: Rules) -> dict[str, float | None]:
    """Work out the correlation of each such deal from its definition, and keep the extremes."""
    tables = (
        [(a, b, link.count((a, b, 1))) for a, b, _ in set(link)] for link in every_link(rules)
    )
    found = [each for each in map(correlation, tables) if each is not None]
    return {"low": min(found, default=None), "high": max(found, default=None)}


def statement(rules: Rules) -> str:
    return f"""
        Bond A will default this year with chance {exact_percent(rules.first)}, and bond B with
        chance {exact_percent(rules.second)}. The two defaults may be linked in any way.

        Score each bond 1 if it defaults, and 0 if not. By the correlation of the defaults, we mean
        the correlation of these two scores."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    a, b = rules.first, rules.second
    yield Question(
        "What are the lowest and the highest possible chances that at least one bond defaults, in "
        "that order?",
        key="either",
        wrong={
            (min(a, b), answer.either[1]): "Whenever the riskier bond defaults, at least one has.",
            (a + b - a * b, answer.either[1]): "Independence is not an extreme case.",
            overlap(rules): "That is the range for both to default.",
        },
    )
    if answer.high is not None:
        mirror = "Could each bond's fate always be read from the other's?"
        yield Question("What is the highest possible correlation?", key="high", wrong={1: mirror})
        yield Question("What is the lowest?", key="low", wrong={-1: mirror})


def working(rules: Rules, answer: Answer) -> str:
    (least, most), a, b = overlap(rules), rules.first, rules.second
    link = (
        "One bond's fate is certain, so there is no correlation to measure."
        if answer.high is None
        else f"""The covariance is the chance of both, less {exact(a * b)}. Dividing by the two
        standard deviations gives a correlation from {show(answer.low)} to {show(answer.high)}."""
    )
    return f"""
        The chance that both default can be anything from {exact_percent(least)} to
        {exact_percent(most)}. Take it from {exact_percent(a + b)}, the sum of the two chances, and
        at least one defaults with chance from {exact_percent(answer.either[0])} to
        {exact_percent(answer.either[1])}. {link}"""


CASES = {
    "safe_bond": Rules(second=Fraction(1, 50)),
    "twins": Rules(Fraction(1, 10), Fraction(1, 10)),
}


def both_default(chance: Fraction, link: Fraction) -> Fraction:
    """For two bonds alike: the chance under independence, plus the covariance."""
    return chance**2 + link * chance * (1 - chance)


@certificate(both_default)
def fill_in_the_table(chance: Fraction, link: Fraction, both: Fraction) -> Iterator[str]:
    """Fill in the four outcomes' chances, and measure their correlation from its definition."""
    table = [(1, 1, both), (1, 0, chance - both), (0, 1, chance - both)]
    table.append((0, 0, Fraction(1) - sum(p for *_, p in table)))
    if min(p for *_, p in table) < 0:
        yield "an outcome has a negative chance"
    if covariance(table) != link * variance((a, p) for a, _, p in table):
        yield "the table has another correlation"


def two_of_three(chances: tuple[Fraction, Fraction, Fraction]) -> Fraction:
    """Each such future uses up two defaults, and at least one from the two safer bonds."""
    total = sum(chances, Fraction(0))
    return min(Fraction(1), total / 2, total - max(chances))


@exhaustion(two_of_three)
def share_out_eight_outcomes(chances: tuple[Fraction, Fraction, Fraction]) -> Fraction:
    """Let a linear program give chances to the eight outcomes, within each bond's own."""
    outcomes = list(product((0, 1), repeat=3))
    rows = [*zip(*outcomes, strict=True), [1] * len(outcomes)]
    return maximize([int(sum(each) >= 2) for each in outcomes], rows, [*chances, 1]).value


@figure
def setup(rules: Rules) -> Picture:
    """Each bond's chance of default is known. How they go together is not."""
    a = pic.named(pic.icon("bank", "ink", 40), f"Defaults: {exact_percent(rules.first)}", "Bond A")
    b = pic.named(
        pic.icon("bank", "warm", 40), f"Defaults: {exact_percent(rules.second)}", "Bond B"
    )
    return Picture(pic.row([a, pic.label("?", strong=True), b], 16))


@figure
def slide(rules: Rules) -> Steps | str:
    """The full width is all possible futures. Each bond defaults in its colored part."""
    a, b = rules.first, rules.second
    if not (0 < a < 1 and 0 < b < 1):
        return ""

    def strips(both: Fraction) -> pic.Drawing:
        start, either = a - both, a + b - both
        return pic.column(
            [
                pic.bar([(a, "A", "ink"), (1 - a, "", "plain")]),
                pic.bar([(start, "", "plain"), (b, "B", "warm"), (1 - either, "", "plain")]),
                pic.bar(
                    [
                        (either, f"At least one: {exact_percent(either)}", "mark"),
                        (1 - either, "", "plain"),
                    ]
                ),
            ],
            5,
        )

    least, most = overlap(rules)
    stages = [("The most overlap", most), ("Independence", a * b), ("The least overlap", least)]
    return Steps(
        [(f"{name}: both default with chance {exact_percent(x)}.", strips(x)) for name, x in stages]
    )


ABOUT = About(
    technique="one free number in a two-by-two table",
    tags=["variance and correlation"],
    difficulty="medium",
    minutes=5,
    roles=["trader", "researcher"],
    other_names=["default correlation", "Fréchet bounds", "rain on Saturday or Sunday"],
    hints=[
        "There are four outcomes. How many of their chances are you free to choose?",
        "Call the chance that both default x. How small and how large can it be?",
        "The product of the two scores is 1 only when both default. Write the covariance with x.",
    ],
    lesson="Two events with different chances cannot have a correlation of 1, however tightly "
    "they are linked.",
    related=["odds-arbitrage"],
)
