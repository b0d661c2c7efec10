"""How far apart?

Two numbers are picked at random. How big is the gap between them?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations, product
from statistics import NormalDist

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion, numerical
from puzzles.model.figures import Chart, Picture, Series, Steps, figure
from puzzles.model.values import closed, exact, fixed, show
from puzzles.solvers.outcomes import mean


class Rules(RuleSet):
    x_top: Fraction = rule(
        Fraction(1), "Top of X's range", limit=(0, 10_000), drill=(1, 6), drill_whole=True
    )
    y_top: Fraction = rule(
        Fraction(1), "Top of Y's range", limit=(0, 10_000), drill=(1, 6), drill_whole=True
    )


class Answer(Record):
    gap: Fraction


def solve(rules: Rules) -> Answer:
    """On a shared range, a third point falls between the two one time in three."""
    short, long = sorted((rules.x_top, rules.y_top))
    shared = short / long if long else Fraction(1)
    # Past the short range the order is certain, so the gap is a difference of two averages.
    beyond = (short + long) / 2 - short / 2
    return Answer(gap=shared * short / 3 + (1 - shared) * beyond)


@numerical(digits=4)
def measure_on_a_grid(rules: Rules) -> dict[str, float]:
    """Measure the distance for every pair of values on a fine grid, and average."""
    import numpy as np

    x, y = ((np.arange(steps) + 0.5) / steps for steps in (300, 299))
    gaps = np.subtract.outer(float(rules.x_top) * x, float(rules.y_top) * y)
    return {"gap": float(abs(gaps).mean())}


def statement(rules: Rules) -> str:
    return f"""
        X is uniform from 0 to {exact(rules.x_top)}, and Y is uniform from 0 to
        {exact(rules.y_top)}. They are independent, and need not be whole numbers. The gap between
        them is the larger less the smaller, so it is never negative."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    long = max(rules.x_top, rules.y_top)
    yield Question(
        "What is the average gap?",
        key="gap",
        wrong={
            long / 2: "Are large gaps as common as small ones?",
            long / 4: "That fixes one number in the middle of the range. It is seldom there.",
            abs(rules.x_top - rules.y_top) / 2: "That is the gap between the two averages.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    short, long = sorted((rules.x_top, rules.y_top))
    if not long:
        return "Neither range has any length. Both numbers are always 0, so the gap is 0."
    if short == long:
        return f"""
            A third point on the same range is the middle one of the three with chance 1/3. So on
            average the gap covers a third of the range, which is {show(answer.gap)}."""
    return f"""
        With chance {exact(short / long)}, both numbers are in the shorter range, and the gap
        averages a third of it, or {exact(short / 3)}. Otherwise you know which is larger, and the
        gap averages {exact((short + long) / 2)} less {exact(short / 2)}, or {exact(long / 2)}.
        Weighing the two cases gives {show(answer.gap)}."""


CASES = {"unequal": Rules(y_top=Fraction(2))}


def dice_gap(sides: int) -> Fraction:
    """The step from k to k + 1 is in the gap when one die is at most k and the other is not."""
    return Fraction(sum(2 * k * (sides - k) for k in range(sides)), sides**2)


@exhaustion(dice_gap)
def roll_every_pair(sides: int) -> Fraction:
    """List every roll of the two dice, and subtract."""
    return mean(abs(one - other) for one, other in product(range(sides), repeat=2))


def normal_gap() -> float | Fraction:
    """The difference is a normal of variance 2, and a standard normal's size averages √(2/π)."""
    return closed.sqrt(2) * closed.sqrt(2 / closed.times_pi())


@numerical(normal_gap, digits=3)
def pair_the_quantiles() -> float:
    """Stand a thousand equally likely values in for each normal, and measure every pair."""
    import numpy as np

    values = [NormalDist().inv_cdf((step + 0.5) / 1000) for step in range(1000)]
    return float(abs(np.subtract.outer(values, values)).mean())


def overlap() -> Fraction:
    """The intervals miss only if the leftmost end's partner is the nearest of the other three."""
    partners = 3
    return 1 - Fraction(1, partners)


@exhaustion(overlap)
def order_the_ends() -> Fraction:
    """Put the four ends in every order, and compare the intervals that they make."""
    orders = permutations(range(4))
    return mean(min(a, b) < max(c, d) and min(c, d) < max(a, b) for a, b, c, d in orders)


def dot(name: str, tone: pic.Tone = "ink") -> pic.Drawing:
    return pic.stone(name, tone)


@figure
def setup(rules: Rules) -> Picture | str:
    """One way that the two numbers could fall. The gap is shaded."""
    if rules.x_top != rules.y_top or not rules.x_top:
        return ""
    x, y = 0.72, 0.14
    ends: dict[float | Fraction, int | Fraction] = {0: 0, 1: rules.x_top}
    line = pic.line(0, 1, ends, {x: dot("X"), y: dot("Y")}, [(y, x, "tint")], width=240)
    return Picture(line, "A line with Y and X on it, and the stretch between them shaded")


@figure
def third_point(rules: Rules) -> Steps:
    """A length can be read as a chance. The range here is from 0 to 1."""
    x, y = 0.7, 0.3
    points: dict[float | Fraction, pic.Drawing] = {x: dot("X"), y: dot("Y"), 0.45: dot("Z", "warm")}
    line = pic.line(0, 1, {0: 0, y: f"{y}", x: f"{x}", 1: 1}, points, [(y, x, "tint")], width=240)
    orders = [
        pic.marked(pic.row(dot(n, "warm" if n == "Z" else "ink") for n in order), order[1] == "Z")
        for order in permutations("XYZ")
    ]
    return Steps(
        [
            (
                f"This gap is {fixed(x - y, 1)}, and a new point Z lands in it with that chance.",
                line,
            ),
            (
                "Before any is drawn, six orders are equally likely. Z is in the middle in two.",
                pic.grid([orders[0:2], orders[2:4], orders[4:6]], 12),
            ),
        ]
    )


@figure
def density(rules: Rules) -> Chart:
    """On a range from 0 to 1, small gaps are the common ones."""
    average = solve(Rules()).gap
    triangle = Series("Density", [(0, 0), (0, 2), (1, 0)], look="region")
    guide = Series(f"Average: {exact(average)}", [(average, 0), (average, 2)], guide=True)
    return Chart("Gap", "Density", [triangle, guide])


ABOUT = About(
    technique="reading a length as a chance",
    tags=["order statistics", "symmetry"],
    difficulty="easy",
    minutes=2,
    opens=True,
    other_names=["distance between two random points", "mean absolute difference"],
    hints=[
        "In how many ways can the gap be nearly the whole range? And nearly nothing?",
        "Drop a third random point on the line. What is the chance that it lands in the gap?",
    ],
    lesson="An average length is the chance that one more random point lands in it.",
    related=["meeting-window", "highest-uniform", "stick-pieces"],
)
