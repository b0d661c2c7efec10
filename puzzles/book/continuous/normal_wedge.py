"""Up on the first day?

Two days of normal price moves end in a gain. How likely is it that the first day was a gain?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from math import acos, atan, atan2, cos, degrees, pi, radians, sin, sqrt, tau
from statistics import NormalDist
from typing import Any

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import Rng, numerical, simulation
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.pictures.plotting import Mark
from puzzles.model.values import decimal, exact, rounded, show

# The news is that aX + bY > 0, for these a and b.
SIGNS = {"rose": (1, 1), "fell": (-1, -1), "monday": (1, -1), "tuesday": (-1, 1)}
NEWS = {"rose": "X + Y > 0", "fell": "X + Y < 0", "monday": "X > Y", "tuesday": "X < Y"}


class Rules(RuleSet):
    x_variance: Fraction = rule(
        Fraction(1),
        "Variance of X",
        limit=(Fraction(1, 10_000), 10_000),
        drill=(1, 3),
        drill_whole=True,
    )
    y_variance: Fraction = rule(
        Fraction(1), "Variance of Y", limit=(0, 10_000), drill=(1, 3), drill_whole=True
    )
    news: str = rule("rose", "What you learn", choices=NEWS)


class Answer(Record):
    chance: Fraction | float


def solve(rules: Rules) -> Answer:
    """Every direction is equally likely, so the chance of a wedge is its share of a full turn."""
    narrow = turn_between(rules.x_variance / (rules.x_variance + rules.y_variance))
    favors_x = SIGNS[rules.news][0] > 0
    both = Fraction(1, 2) - narrow if favors_x else narrow
    return Answer(chance=2 * both)


def turn_between(cosine_squared: Fraction) -> Fraction | float:
    """An angle of up to 90°, as a share of a full turn."""
    share = acos(sqrt(cosine_squared)) / tau
    # By Niven's theorem only 0°, 30°, 45°, 60° and 90° give a rational share.
    is_rational = (4 * cosine_squared).denominator == 1
    return Fraction(rounded(24 * share), 24) if is_rational else share


@numerical(digits=7)
def integrate_over_x(rules: Rules) -> dict[str, float]:
    """For each X, find the chance that Y makes the news true. Integrate each side of 0."""
    from mpmath import fp

    normal, (a, b) = NormalDist(), SIGNS[rules.news]
    x_sd, y_sd = sqrt(rules.x_variance), sqrt(rules.y_variance)

    def weight(z: float) -> float:
        given_x = a * x_sd * z + b * NormalDist(0, y_sd)
        return normal.pdf(z) * (1 - given_x.cdf(0) if y_sd else given_x.mean > 0)

    cuts = sorted({0, min(8 * y_sd / x_sd, 1), 3, 9})
    up, down = fp.quad(weight, cuts), fp.quad(lambda z: weight(-z), cuts)
    return {"chance": up / (up + down)}


def statement(rules: Rules) -> str:
    spread = f"each with variance {exact(rules.x_variance)}"
    if rules.x_variance != rules.y_variance:
        spread = f"and variances of {exact(rules.x_variance)} and {exact(rules.y_variance)}"
    news = f"the price {rules.news} over the two days together"
    if rules.news in ("monday", "tuesday"):
        news = f"{rules.news.title()} was the better day"
    return f"""
        A price moves by X on Monday and by Y on Tuesday. X and Y are independent normals with mean
        0, {spread}. You learn only that {news}: {NEWS[rules.news]}."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    form = " Give an exact expression or a decimal." if isinstance(answer.chance, float) else ""
    counted = Fraction(2 if SIGNS[rules.news][0] > 0 else 1, 3)
    yield Question(
        f"What is the chance that X > 0?{form}",
        key="chance",
        wrong={
            Fraction(1, 2): "That was the chance before the news, and the news involves X.",
            counted: "Are the three pairs of signs that are left still equally likely?",
            answer.chance / 2: "That is the chance of both events, before you are told of one.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    if not rules.y_variance:
        return f"""
            With no variance, Y is always 0. The news then says just that X is
            {"positive" if answer.chance else "negative"}. The chance is {show(answer.chance)}."""
    shared = 180 * answer.chance
    return f"""
        Measure X and Y each in its own standard deviations, so that the point is equally likely to
        lie in any direction. The news is half of the plane, and so is X > 0. Their edges meet at an
        angle whose tangent is Y's standard deviation over X's, which makes it
        {decimal(min(shared, 180 - shared))}°. They share {decimal(shared)}° of the 180° that the
        news allows, so the chance is {show(answer.chance)}."""


CASES = {"wild_tuesday": Rules(y_variance=Fraction(3))}


def both_positive(correlation: Fraction) -> Fraction | float:
    """Two half-planes, at an angle whose cosine is the correlation."""
    apart = turn_between(correlation**2)
    return Fraction(1, 2) - apart if correlation >= 0 else apart


@simulation(both_positive, trials=200_000)
def draw_correlated_pairs(correlation: Fraction, rng: Rng, trials: int) -> Any:
    """Draw pairs with this covariance, and look at their signs."""
    link = float(correlation)
    return (rng.multivariate_normal([0, 0], [[1, link], [link, 1]], trials) > 0).all(axis=1)


def dwarfs(times: int) -> float:
    """The wedge under the line Y = X / times, as a share of the first quadrant."""
    return atan(1 / times) / (pi / 2)


@numerical(dwarfs, digits=7)
def integrate_over_y(times: int) -> float:
    """For each positive Y, find the chance that X is large enough, and integrate."""
    from mpmath import fp

    normal = NormalDist()
    large = fp.quad(lambda y: normal.pdf(y) * (1 - normal.cdf(times * y)), [0, 1, 3, 9])
    return float(large / (1 - normal.cdf(0)) ** 2)


def up_three_days() -> Fraction:
    """If three signs are not all alike, exactly two of their three pairs differ."""
    differ = sum(2 * turn_between(Fraction(a, b)) for a, b in combinations((1, 2, 3), 2))
    # Two of the angles are irrational, but together they make a right angle.
    return Fraction((1 - differ / 2) / 2).limit_denominator(1000)


@simulation(up_three_days, trials=300_000)
def walk_three_days(rng: Rng, trials: int) -> Any:
    """Add up three normal moves, and look at each close."""
    return (rng.standard_normal((3, trials)).cumsum(axis=0) > 0).all(axis=0)


@figure
def setup(rules: Rules) -> Picture | str:
    """Two ways to end above the start."""
    if rules.news != "rose" or not rules.y_variance:
        return ""

    def path(monday: float, tuesday: float) -> pic.Drawing:
        marks = [
            pic.curve([(0, 0), (2, 0)], look="dashed"),
            pic.curve([(0, 0), (1, monday), (2, tuesday)], "ink", "thick"),
            pic.at(0.5, -1, "Mon", "below"),
            pic.at(1.5, -1, "Tue", "below"),
        ]
        return pic.named(
            pic.plane(marks, (0, 2), (-1, 1.4), 110, 80), over="X > 0" if monday > 0 else "X < 0"
        )

    words = "One price rises and then slips. Another falls and then more than recovers."
    return Picture(pic.row([path(1.2, 0.6), path(-0.7, 0.9)], 36), words)


def toward(angle: float, radius: float = 1) -> tuple[float, float]:
    return radius * cos(radians(angle)), radius * sin(radians(angle))


def wedge(start: float, end: float, tone: pic.Tone, text: str) -> list[Mark]:
    rim = [toward(start + (end - start) * step / 24) for step in range(25)]
    edges = pic.curve([rim[0], (0, 0), rim[-1]], "ink", "thick")
    return [pic.region([(0, 0), *rim], tone), edges, pic.at(*toward((start + end) / 2, 0.62), text)]


@figure
def wedges(rules: Rules) -> Steps | str:
    """The point (X, Y), with each coordinate measured in its own standard deviations."""
    if not 1 / 8 <= rules.y_variance / rules.x_variance <= 8:
        return ""
    a, b = SIGNS[rules.news]
    facing = degrees(atan2(b * sqrt(rules.y_variance), a * sqrt(rules.x_variance)))
    start, end, shared = facing - 90, facing + 90, 180 - abs(facing)

    def plane(marks: list[Mark]) -> pic.Drawing:
        axes = [pic.curve([toward(a + 180, 1.1), toward(a, 1.1)], arrow=True) for a in (0, 90)]
        names = [pic.at(1.1, 0, "X", "right"), pic.at(0, 1.1, "Y", "above")]
        return pic.plane([*axes, *names, pic.disc(0, 0, 1), *marks], (-1, 1), (-1, 1), 180, 180)

    rings = [pic.disc(0, 0, radius, "ink") for radius in (1, 0.75, 0.5, 0.25)]
    news = wedge(start, end, "ink", "180°")
    up = wedge(max(start, -90), min(end, 90), "ink", f"{rounded(shared)}°")
    low, high = (90, end) if facing > 0 else (start, -90)
    down = wedge(low, high, "warm", f"{rounded(180 - shared)}°")
    return Steps(
        [
            ("The density is the same all around each circle.", plane(rings)),
            (f"The news keeps the half of the plane where {NEWS[rules.news]}.", plane(news)),
            (f"X is positive in {rounded(shared)}° of those 180°.", plane(up + down)),
        ]
    )


ABOUT = About(
    technique="rotational symmetry of independent normals",
    tags=["normal distribution", "symmetry", "conditioning"],
    difficulty="medium",
    minutes=5,
    roles=["trader", "researcher"],
    other_names=["X positive given X + Y positive", "orthant probability"],
    hints=[
        "Plot the point (X, Y). Shade what the news allows, and then the part where X > 0.",
        "Multiply the two densities. What does the product depend on?",
    ],
    lesson="A question about the signs of centered normals is a question about angles.",
    related=["normal-moments", "higher-normal", "two-children"],
)
