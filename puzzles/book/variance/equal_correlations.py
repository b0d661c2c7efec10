"""All against all

Every pair in a group has the same correlation. How negative can it be?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, product
from math import cos, pi, sin
from typing import Any

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion, numerical
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import closed, count, exact, show
from puzzles.solvers.covariance import covariance, variance
from puzzles.solvers.outcomes import mean


class Rules(RuleSet):
    variables: int = rule(3, "Random variables", limit=(2, 10**6), drill=(3, 30))


class Answer(Record):
    lowest: Fraction


def solve(rules: Rules) -> Answer:
    """The sum cannot have a negative variance, so the pairs can at most cancel the variances."""
    ordered_pairs = rules.variables * (rules.variables - 1)
    return Answer(lowest=Fraction(-rules.variables, ordered_pairs))


def matrix(size: int, correlation: float | Fraction) -> Any:
    import numpy as np

    return np.where(np.eye(size), 1.0, float(correlation))


@numerical(digits=8, reach=lambda rules: rules.variables <= 40)
def lower_until_impossible(rules: Rules) -> dict[str, float]:
    """Lower the correlation until the matrix has a negative eigenvalue, which no real one has."""
    import numpy as np

    fine, broken = 0.0, -2.0
    for _ in range(40):
        middle = (fine + broken) / 2
        possible = np.linalg.eigvalsh(matrix(rules.variables, middle))[0] >= 0
        fine, broken = (middle, broken) if possible else (fine, middle)
    return {"lowest": fine}


@exhaustion(reach=lambda rules: rules.variables <= 200)
def hold_a_raffle(rules: Rules) -> Answer:
    """Give one prize to each player in turn, and measure the correlation of two players' winnings.

    This shows that the value can be reached, and not that it is the lowest.
    """
    draws = [(int(winner == 0), int(winner == 1), 1) for winner in range(rules.variables)]
    return Answer(covariance(draws) / variance((first, 1) for first, _, _ in draws))


def statement(rules: Rules) -> str:
    return f"""
        You have {rules.variables:,} random variables, each with a finite variance that is not zero.
        Every pair of them has the same correlation. You may choose their distributions, and how
        they depend on one another."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    yield Question(
        "What is the lowest that this correlation can be?",
        key="lowest",
        wrong={
            # With three variables this is -1 too, and the later reason is the one given.
            2 * answer.lowest: "In the variance of a sum, each pair counts twice.",
            -1: "If two variables each mirror a third, how do they move with each other?",
            0: "Think of players who share out a fixed prize.",
            Fraction(-1, rules.variables): "Count again how many others each one is paired with.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    size = rules.variables
    return f"""
        Scale each to unit variance. The variance of their sum is {size:,}, plus
        {size * (size - 1):,} times the correlation. That cannot be negative, so the correlation is
        at least {show(answer.lowest)}. The winnings of {size:,} players in a fair raffle with one
        prize have a constant sum, and so reach it."""


CASES = {"many": Rules(variables=11)}


def eigenvalues(size: int, correlation: Fraction) -> tuple[Fraction, Fraction]:
    """That of equal weights, and that of any weights that add up to zero."""
    return 1 + (size - 1) * correlation, 1 - correlation


@numerical(eigenvalues, digits=10, reach=lambda size, correlation: correlation >= 0)
def ask_numpy(size: int, correlation: Fraction) -> tuple[float, float]:
    """Write out the matrix, and take the largest and smallest eigenvalues that numpy finds."""
    import numpy as np

    found = np.linalg.eigvalsh(matrix(size, correlation))
    return float(found[-1]), float(found[0])


def basket(
    volatility: Fraction, correlation: Fraction, stocks: int | None = None
) -> Fraction | float:
    """The volatility of an equal mix of so many stocks, or its limit as they grow in number."""
    own_share = (1 - correlation) / stocks if stocks else 0
    return closed.sqrt(correlation + own_share) * volatility


@numerical(basket, digits=6)
def build_from_shocks(volatility: Fraction, correlation: Fraction, stocks: int | None) -> float:
    """Build the stocks from independent shocks, and add the squares of the basket's exposures.

    For the limit, fit a curve in one over the size to three baskets, and read it at zero.
    """
    import numpy as np

    def risk(size: int) -> float:
        exposures = float(volatility) * np.linalg.cholesky(matrix(size, correlation)).mean(axis=0)
        return float(exposures @ exposures)

    sizes = [20, 40, 80]
    limit = np.polyfit([1 / size for size in sizes], [risk(size) for size in sizes], 2)[-1]
    return float(np.sqrt(risk(stocks) if stocks else limit))


def lowest_for_coins(coins: int) -> Fraction:
    """An odd number of signs cannot cancel, so the variance of their sum is at least 1."""
    return Fraction(coins % 2 - coins, coins * (coins - 1))


@exhaustion(lowest_for_coins, reach=lambda coins: coins <= 11)
def try_every_pattern(coins: int) -> Fraction:
    """Find the pattern of signs whose pairs have the lowest average product.

    Shuffled, and turned over half the time, it gives fair coins with that correlation.
    """
    patterns = {tuple(sorted(signs)) for signs in product((1, -1), repeat=coins)}
    return min(mean(a * b for a, b in combinations(signs, 2)) for signs in patterns)


@figure
def setup(rules: Rules) -> Picture | str:
    """Every line stands for the same correlation."""
    if rules.variables > 8:
        return ""
    turns = [2 * pi * k / rules.variables for k in range(rules.variables)]
    spots = [(sin(turn), cos(turn)) for turn in turns]
    marks = [pic.curve(pair, "warm") for pair in combinations(spots, 2)]
    if rules.variables == 3:
        sides = combinations(spots, 2)
        marks += [pic.at(0.72 * (a + c), 0.72 * (b + d), "?") for (a, b), (c, d) in sides]
    names = zip("ABCDEFGH", spots, strict=False)
    marks += [pic.at(x, y, pic.stone(name, "tint", 30)) for name, (x, y) in names]
    bottom = min(y for _, y in spots)
    drawing = pic.plane(marks, (-1, 1), (bottom, 1), 140, 70 * (1 - bottom))
    return Picture(drawing, f"{count(rules.variables, 'variable')}, with a line between each pair")


@figure
def tip_to_tail(rules: Rules) -> Steps:
    """Each variable is an arrow of length 1, and a correlation is the cosine of an angle."""
    lowest = solve(Rules(3)).lowest

    def walk(turn: float) -> pic.Drawing:
        x, y, marks = 0.0, 0.0, []
        for step, name in zip((-1, 0, 1), "ABC", strict=True):
            dx, dy = cos(step * turn), -sin(step * turn)
            marks.append(pic.curve([(x, y), (x + dx, y + dy)], "ink", "thick", arrow=True))
            marks.append(pic.at(x + dx / 2 - 0.15 * dy, y + dy / 2 + 0.15 * dx, name))
            x, y = x + dx, y + dy
        return pic.plane(marks, (-0.8, 0.8), (0, 1.1), 192, 132)

    def star() -> pic.Drawing:
        tips = [(cos(k * 2 * pi / 3), -sin(k * 2 * pi / 3)) for k in (-1, 0, 1)]
        marks = [pic.curve([(0, 0), tip], "ink", "thick", arrow=True) for tip in tips]
        marks += [pic.at(1.17 * x, 1.17 * y, n) for n, (x, y) in zip("ABC", tips, strict=True)]
        return pic.plane(marks, (-1, 1), (-1, 1), 140, 140)

    return Steps(
        [
            (f"Spread them as far as they go: 120°, whose cosine is {exact(lowest)}.", star()),
            ("Lay them end to end, and they close up. Their sum has no length.", walk(2 * pi / 3)),
        ]
    )


ABOUT = About(
    technique="a variance is never negative",
    tags=["variance and correlation"],
    difficulty="medium",
    minutes=5,
    opens=True,
    other_names=["equicorrelation matrix", "minimum pairwise correlation"],
    hints=[
        "Scale each variable to variance 1. What can never be negative?",
        "Write out the variance of their sum.",
        "To show that your bound can be reached, look for variables whose sum never changes.",
    ],
    lesson="Many things can all move together, but they cannot all move against one another.",
    related=["market-on-cards", "max-min-correlation"],
)
