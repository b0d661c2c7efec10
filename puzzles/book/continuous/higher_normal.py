"""The better of two normals

Two draws each average zero, and you keep the higher. What is the choice worth?
"""

from collections.abc import Iterator
from fractions import Fraction
from math import comb, fsum, log, sqrt
from statistics import NormalDist
from typing import Any

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import Rng, numerical, simulation
from puzzles.model.figures import Chart, Picture, Series, Steps, Table, figure
from puzzles.model.values import closed, exact, fixed, show

STANDARD = NormalDist()


class Rules(RuleSet):
    correlation: Fraction = rule(Fraction(0), "Correlation of the two draws", limit=(-1, 1))


class Answer(Record):
    mean: float | Fraction


def solve(rules: Rules) -> Answer:
    """The higher is the midpoint plus half of the gap, and the difference is itself normal."""
    return Answer(mean=average_size(2 - 2 * rules.correlation) / 2)


def average_size(variance: int | Fraction) -> float | Fraction:
    """The average absolute value of a normal with mean 0."""
    return closed.sqrt(variance) * closed.sqrt(2 / closed.times_pi())


@numerical(digits=3)
def weigh_every_pair(rules: Rules) -> dict[str, float]:
    """Build X and Y from two independent normals on a grid, and weigh the higher at each point."""
    import numpy as np

    x, noise = np.meshgrid(np.linspace(-7, 7, 300), np.linspace(-7, 7, 283))
    y = float(rules.correlation) * x + sqrt(1 - rules.correlation**2) * noise
    weights = np.exp(-(x**2 + noise**2) / 2)
    return {"mean": float(np.average(np.maximum(x, y), weights=weights))}


def statement(rules: Rules) -> str:
    link = (
        f"They are jointly normal, with correlation {exact(rules.correlation)}."
        if rules.correlation
        else "They are independent."
    )
    return f"""
        X and Y are normal, each with mean 0 and variance 1. {link} You see both, and are paid the
        higher of the two, even if it is negative."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    wrong: dict[object, str] = {
        0: "That is for a draw picked before you look.",
        2 * answer.mean: "That is the average gap between the higher and the lower.",
        answer.mean / closed.sqrt(2): "Check the variance of X − Y.",
    }
    if not rules.correlation:
        wrong[STANDARD.inv_cdf(2 / 3)] = "That is the value at the average percentile."
    yield Question(
        "What is your average payment? Give an exact expression or a decimal.",
        key="mean",
        wrong=wrong,
    )


def working(rules: Rules, answer: Answer) -> str:
    variance = 2 - 2 * rules.correlation
    return f"""
        The higher draw is the midpoint of the two, which averages 0, plus half of the gap. X − Y is
        normal with mean 0 and variance {exact(variance)}. Its size averages √(2/π) times its
        standard deviation. That comes to {exact(average_size(variance))}, and half of it is
        {show(answer.mean)}."""


CASES = {"correlated": Rules(correlation=Fraction(1, 2))}


def best_of_three() -> float | Fraction:
    """The gaps between pairs add up to twice the range, and the highest averages half the range."""
    average_range = comb(3, 2) * average_size(2) / 2
    return average_range / 2


@numerical(best_of_three, digits=8)
def integrate_for_three() -> float:
    """Integrate over the winning value: one of three draws is there, and two are below it."""
    grid = [step / 10 for step in range(-90, 91)]
    return fsum(x * 3 * STANDARD.pdf(x) * STANDARD.cdf(x) ** 2 for x in grid) / 10


def best_of(draws: int) -> float:
    """The highest is below x with chance Φ(x)ⁿ. Differentiate that, and integrate against x."""
    grid = [step / 50 for step in range(-450, 451)]
    return fsum(x * draws * STANDARD.pdf(x) * STANDARD.cdf(x) ** (draws - 1) for x in grid) / 50


@simulation(best_of, trials=1000, reach=lambda draws: draws <= 1000)
def draw_them_all(draws: int, rng: Rng, trials: int) -> Any:
    """Draw that many normals, and keep the highest."""
    return rng.standard_normal((trials, draws)).max(axis=1)


def spread_of_higher() -> float | Fraction:
    """The squares of the higher and the lower average the same, and add up to X² + Y²."""
    return 1 - solve(Rules()).mean ** 2


@numerical(spread_of_higher, digits=8)
def integrate_the_deviations() -> float:
    """Find the higher draw's density on a grid, and average the squared distance from its mean."""
    chances = {x / 10: STANDARD.pdf(x / 10) * STANDARD.cdf(x / 10) / 5 for x in range(-90, 91)}
    center = fsum(x * chance for x, chance in chances.items())
    return fsum((x - center) ** 2 * chance for x, chance in chances.items())


@figure
def setup(rules: Rules) -> Picture | str:
    """One way that the two draws could fall."""
    if abs(rules.correlation) == 1:  # Y is then X or −X.
        return ""
    curve = [(step / 10, STANDARD.pdf(step / 10)) for step in range(-32, 33)]
    marks = [pic.curve(curve, "ink"), pic.curve([(-3.2, 0), (3.2, 0)]), pic.at(0, 0, 0, "below")]
    marks += [
        pic.curve([(0, 0), (0, STANDARD.pdf(0))], look="dashed"),
        pic.at(-0.7, 0, pic.stone("X", "tint")),
        pic.at(1.3, 0, pic.stone("Y", "warm")),
        pic.at(1.3, -0.05, "You get this", "below"),
    ]
    drawing = pic.plane(marks, (-3.2, 3.2), (0, 0.4), 260, 80)
    return Picture(drawing, "A bell curve with two draws under it. You get the one on the right.")


@figure
def midpoint_and_gap(rules: Rules) -> Steps:
    """Any two numbers sit at equal distances from their midpoint."""
    x, y = Fraction(-3, 5), Fraction(7, 5)
    middle = (x + y) / 2
    ticks: dict[float | Fraction, str] = {at: fixed(at, 1) for at in (x, middle, y)}
    dots: dict[float | Fraction, pic.Drawing] = {
        x: pic.stone("X", "tint"),
        y: pic.stone("Y", "warm"),
    }
    whole = pic.line(-1, 2, ticks, dots, [(x, y, "tint")])
    half = pic.line(-1, 2, ticks, dots, [(middle, y, "warm")], [(middle, y, "Half the gap")])
    return Steps(
        [
            (f"These draws are {y - x} apart, and their midpoint is {fixed(middle, 1)}.", whole),
            ("Start at the midpoint, and go up half of the gap. That is the higher draw.", half),
        ]
    )


@figure
def densities(rules: Rules) -> Chart:
    """The higher of two independent draws is shifted to the right."""
    grid = [step / 10 for step in range(-35, 36)]
    one = Series("One draw", [(x, STANDARD.pdf(x)) for x in grid], guide=True)
    higher = Series("The higher", [(x, 2 * STANDARD.pdf(x) * STANDARD.cdf(x)) for x in grid])
    return Chart("Value", "Density", [higher, one])


@figure
def growth(rules: Rules) -> Table:
    """The average best of n independent draws, and two estimates of it."""
    rows = [
        [n, *(fixed(x, 2) for x in (best_of(n), STANDARD.inv_cdf(1 - 1 / n), sqrt(2 * log(n))))]
        for n in (10, 100, 1000, 10**6)
    ]
    return Table(["n", "Average", "1-in-n level", "√(2\u00a0ln\u00a0n)"], rows)


ABOUT = About(
    technique="a maximum as midpoint plus half the gap",
    tags=["normal distribution", "order statistics"],
    difficulty="medium",
    roles=["trader", "researcher"],
    other_names=["expected maximum of two Gaussians", "max of two normals"],
    hints=[
        "What do the higher and the lower add up to? What is their difference?",
        "Write the higher in terms of X + Y and |X − Y|. What is the distribution of X − Y?",
    ],
    lesson="The right to pick the better of two is worth half of their average gap, on top of "
    "their average.",
    related=["normal-moments", "gap-between-two", "oil-field"],
)
