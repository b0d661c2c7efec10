"""A point in a disc

Scatter points evenly over a disc, using only a generator of numbers from 0 to 1.
"""

from collections.abc import Iterator
from fractions import Fraction
from math import cos, sin, sqrt, tau
from typing import Any

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import Rng, numerical, simulation
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import closed, exact, percent, show


class Rules(RuleSet):
    radius: Fraction = rule(
        Fraction(1), "Radius", limit=(Fraction(1, 1000), 1000), drill=(1, 8), drill_whole=True
    )
    hole: Fraction = rule(
        Fraction(0), "Radius of a central hole", limit=(0, 1000), drill=(0, 4), drill_whole=True
    )

    def conflict(self) -> str | None:
        if self.hole >= self.radius:
            return f"hole must be less than radius ({exact(self.radius)})."
        return None


class Answer(Record):
    mean: Fraction
    quartiles: tuple[float | Fraction, ...]  # The recipe's distances for U = 1/4, 1/2 and 3/4.


def solve(rules: Rules) -> Answer:
    """The area within a distance grows as its square, so the squared distance is uniform."""
    outer, inner = rules.radius, rules.hole
    mean = Fraction(2, 3) * (outer**3 - inner**3) / (outer**2 - inner**2)
    return Answer(mean, tuple(distance(rules, Fraction(k, 4)) for k in (1, 2, 3)))


def distance(rules: Rules, u: Fraction) -> float | Fraction:
    """The distance within which a share u of the area lies."""
    return closed.sqrt(rules.hole**2 + u * (rules.radius**2 - rules.hole**2))


def place(rules: Rules, u: Fraction, v: float) -> tuple[float, float]:
    """The whole recipe: a point from two uniform numbers."""
    far = float(distance(rules, u))
    return far * cos(tau * v), far * sin(tau * v)


@numerical(digits=3, reach=lambda rules: rules.hole <= 0.99 * rules.radius)
def measure_on_a_grid(rules: Rules) -> dict[str, object]:
    """Lay a fine grid over a quarter of the shape, and measure the points that fall on it."""
    import numpy as np

    x, y = ((np.arange(steps) + 0.5) / steps * float(rules.radius) for steps in (500, 487))
    lengths = np.sqrt(np.add.outer(x**2, y**2))
    kept = np.sort(lengths[(float(rules.hole) <= lengths) & (lengths <= float(rules.radius))])
    return {"mean": kept.mean(), "quartiles": [kept[len(kept) * k // 4] for k in (1, 2, 3)]}


def statement(rules: Rules) -> str:
    hole = f", less a central hole of radius {exact(rules.hole)}" if rules.hole else ""
    return f"""
        You need a point that is uniform over a disc of radius {exact(rules.radius)}{hole}. That
        means that regions of equal area are equally likely to hold it.

        You have two independent numbers, U and V, each uniform from 0 to 1. You use V to pick a
        direction from the center, as that share of a full turn. You must turn U into the distance,
        with a larger U going further out."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    width = rules.radius - rules.hole
    yield Question(
        "How far is the point from the center, on average?",
        key="mean",
        wrong={
            rules.hole + width / 2: "Is there as much room at each distance?",
            answer.quartiles[1]: "That is the median distance.",
        },
    )
    yield Question(
        "What distance should you use when U = 1/4?",
        key="quartiles[0]",
        wrong={
            rules.hole + width / 4: "What share of the area is that close to the center?",
            rules.hole + width / 16: "That crowds the center even more.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    inner, outer = rules.hole**2, rules.radius**2
    return f"""
        Area grows as the square of the distance, so that square must be uniform from {exact(inner)}
        to {exact(outer)}. Go a share U of the way between those, and take the root. For U = 1/4
        that gives {show(answer.quartiles[0])}. The density of the distance is in proportion to the
        distance itself, and weighing by it gives an average of {show(answer.mean)}."""


CASES = {"ring": Rules(radius=Fraction(2), hole=Fraction(1))}


def cap(height: Fraction) -> Fraction:
    """Bands of equal height have equal area, so the height is uniform from −1 to 1."""
    return (1 - height) / 2


@simulation(cap, trials=100_000)
def throw_at_the_globe(height: Fraction, rng: Rng, trials: int) -> Any:
    """Take the direction of three independent normals, which favors none, and read its height."""
    point = rng.standard_normal((3, trials))
    return point[2] / (point**2).sum(axis=0) ** 0.5 > float(height)


def ball_mean(dimensions: int) -> Fraction:
    """Volume grows as the radius to the power d, and differentiating that gives the density."""
    return Fraction(dimensions, dimensions + 1)


def distances_in_a_ball(dimensions: int, rng: Rng, trials: int) -> Any:
    """A uniform point on a sphere, less two of its coordinates, is uniform in a ball."""
    squares = rng.standard_normal((dimensions + 2, trials)) ** 2
    return (squares[2:].sum(axis=0) / squares.sum(axis=0)) ** 0.5


@simulation(ball_mean, trials=100_000)
def measure_in_a_ball(dimensions: int, rng: Rng, trials: int) -> Any:
    """Draw points in the ball, as shadows of points on a sphere in two more dimensions."""
    return distances_in_a_ball(dimensions, rng, trials)


def in_the_skin(dimensions: int, depth: Fraction) -> Fraction:
    """All of the volume, less that of the slightly smaller ball inside."""
    return 1 - (1 - depth) ** dimensions


@simulation(in_the_skin, trials=30_000)
def count_near_the_surface(dimensions: int, depth: Fraction, rng: Rng, trials: int) -> Any:
    """Draw points as shadows of points on a larger sphere, and count those near the surface."""
    return distances_in_a_ball(dimensions, rng, trials) > float(1 - depth)


def numbers_used() -> float | Fraction:
    """A try costs two numbers, and works with chance equal to the disc's share of its square."""
    return 2 / (closed.times_pi() / 4)


@simulation(numbers_used, trials=20_000)
def try_until_inside(rng: Rng, trials: int) -> Any:
    """Draw points in the square, and count the numbers used up to the first that is in the disc."""
    x, y = rng.uniform(-1, 1, (2, 20, trials))
    return 2 * (1 + (x**2 + y**2 <= 1).argmax(axis=0))


def ring(inner: float) -> list[tuple[float, float]]:
    """Its edge runs around a circle of radius 1, and back around the hole."""
    rim = [(cos(tau * step / 48), sin(tau * step / 48)) for step in range(49)]
    return [*rim, *((inner * x, inner * y) for x, y in reversed(rim))]


@figure
def setup(rules: Rules) -> Picture:
    """V sets the direction. How should U set the distance?"""
    hole = float(rules.hole / rules.radius)
    turn, far = 0.9, max(0.8, (1 + hole) / 2)  # Clear of the hole.
    tip = (far * cos(turn), far * sin(turn))
    arc = [(0.25 * cos(turn * step / 8), 0.25 * sin(turn * step / 8)) for step in range(9)]
    marks = [pic.region(ring(hole)), pic.disc(0, 0, hole)] if hole else [pic.disc(0, 0, 1, "ink")]
    marks += [pic.disc(0, 0, 1), pic.curve(arc, "warm")]
    marks += [pic.curve([(0, 0), (1, 0)], look="dashed"), pic.curve([(0, 0), tip], "ink", "thick")]
    marks += [pic.at(*tip, pic.stone(tone="warm", size=10)), pic.at(0.1, 0.42, "?")]
    marks += [pic.at(0.42, 0.17, "V")]
    words = "A disc, with a line from its center to a point. The line's length is to be chosen."
    return Picture(pic.plane(marks, (-1, 1), (-1, 1), 150, 150), words)


@figure
def scatter(rules: Rules) -> Steps:
    """The same evenly spread values of U and V. The shaded disc has half of the radius."""
    golden = (sqrt(5) - 1) / 2  # Multiples of it fall evenly around the circle.
    draws = [(Fraction(2 * k + 1, 160), k * golden) for k in range(80)]

    def step(recipe: str, spots: list[tuple[float, float]]) -> tuple[str, pic.Drawing]:
        near = Fraction(sum(x * x + y * y < 1 / 4 for x, y in spots), len(spots))
        marks = [pic.disc(0, 0, 1), pic.disc(0, 0, 0.5, "warm")]
        marks += [pic.at(x, y, pic.stone(size=4)) for x, y in spots]
        caption = f"With distance {recipe}, {percent(near)} of the points are in the shaded disc."
        return caption, pic.plane(marks, (-1, 1), (-1, 1), 190, 190)

    naive = [(u * cos(tau * v), u * sin(tau * v)) for u, v in draws]
    return Steps([step("U", naive), step("√U", [place(Rules(), u, v) for u, v in draws])])


ABOUT = About(
    technique="inverse transform sampling",
    tags=["chance as area", "algorithms"],
    difficulty="easy",
    other_names=["uniform point in a circle", "disk point picking"],
    hints=[
        "What share of the disc is within half of the radius from the center?",
        "Find the chance that the distance is at most r. Which r makes that chance equal U?",
    ],
    lesson="To draw from a distribution, set its chance of being below a level equal to a uniform "
    "number, and solve for the level.",
    related=["random-chord", "fair-coin"],
)
