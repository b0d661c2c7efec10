"""Up at one, down at two

A price wanders with no trend. How likely is it to be up at one time and down at a later one?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate
from math import atan2, cos, erfc, exp, pi, sin, sqrt, tau
from random import Random
from typing import Any

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import Correlation, Rng, exhaustion, numerical, simulation
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import closed, decimal, exact, rounded, show
from puzzles.solvers.markov import absorb

TIMES = (Fraction(1, 1000), 10_000)


class Rules(RuleSet):
    # The drills keep to the three ratios of times whose angles can be found by hand.
    early: Fraction = rule(
        Fraction(1), "Time at which it is up", limit=TIMES, drill=(1, 3), drill_whole=True
    )
    late: Fraction = rule(
        Fraction(2), "Time at which it is down", limit=TIMES, drill=(4, 4), drill_whole=True
    )

    def conflict(self) -> str | None:
        return "late must not be before early." if self.late < self.early else None


class Answer(Record):
    chance: Fraction | float


def solve(rules: Rules) -> Answer:
    """Scaled alike, the two moves are a point with no favored direction. Measure the wedge."""
    turns = atan2(sqrt(rules.late - rules.early), sqrt(rules.early)) / tau
    # Only 0°, 30°, 45° and 60° have both a rational squared cosine and a rational share of a turn.
    is_round = (4 * rules.early / rules.late).denominator == 1
    return Answer(chance=Fraction(rounded(24 * turns), 24) if is_round else turns)


@numerical(digits=9)
def integrate_over_the_rise(rules: Rules) -> Answer:
    """For each height at the early time, weigh the chance of then falling by more than that."""
    if rules.late == rules.early:
        return Answer(0)
    first, second, step = float(rules.early), float(rules.late - rules.early), 0.1
    heights = (exp(step * place) for place in range(-400, 80))  # Evenly spaced in the logarithm.
    strips = (h * step * exp(-(h**2) / (2 * first)) * erfc(h / sqrt(2 * second)) for h in heights)
    return Answer(sum(strips) / 2 / sqrt(tau * first))


def coin_walk(time: Fraction | int, rng: Rng, trials: int) -> Any:
    """The moves over this time of walks that take 10⁸ steps of 10⁻⁴ in each unit of time."""
    flips = rounded(time * 10**8)
    return (2 * rng.binomial(flips, 0.5, trials) - flips) / 10**4


@simulation(trials=90_000)
def flip_tiny_steps(rules: Rules, rng: Rng, trials: int) -> dict[str, object]:
    """Build the price from a great many tiny coin flips, and look at it at both times."""
    early = coin_walk(rules.early, rng, trials)
    late = early + coin_walk(rules.late - rules.early, rng, trials)
    return {"chance": (early > 0) & (late < 0)}


def statement(rules: Rules) -> str:
    return """
        The change in a price since time 0 follows a standard Brownian motion. That is, its move
        over any stretch of time is normal, with an average of 0 and a variance equal to the length
        of the stretch. Moves over stretches that do not overlap are independent."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    yield Question(
        f"What is the chance that the price is above its starting level at time "
        f"{exact(rules.early)}, and below its starting level at time {exact(rules.late)}?",
        key="chance",
        wrong={
            Fraction(1, 4): "That would be a rise and then a fall. Is any fall enough?",
            2 * answer.chance: "That takes the early rise as given. It has to happen too.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    if rules.late == rules.early:
        return "The two times are the same. No price is both up and down, so the chance is 0."
    return f"""
        The two moves have variances of {exact(rules.early)} and {exact(rules.late - rules.early)}.
        Divide each by its standard deviation, and they make a point whose direction is uniform. A
        rise and then a larger fall is a wedge, and the squared tangent of its angle is the second
        variance over the first. In degrees that angle is {decimal(360 * answer.chance)}, and its
        share of a full turn is {show(answer.chance)}."""


CASES = {"later": Rules(late=Fraction(4))}


def covariance(early: int, late: int) -> int:
    """The later value is the earlier one plus an independent move."""
    return min(early, late)


@simulation(covariance, trials=15_000)
def multiply_the_two(early: int, late: int, rng: Rng, trials: int) -> object:
    """Build the price from tiny coin flips, and multiply its values, both of which average 0."""
    first = coin_walk(early, rng, trials)
    return first * (first + coin_walk(late - early, rng, trials))


def correlation(early: int, late: int) -> Fraction | float:
    """The covariance, over the two standard deviations."""
    return closed.sqrt(Fraction(early, late))


@simulation(correlation, trials=15_000)
def correlate_the_two(early: int, late: int, rng: Rng, trials: int) -> object:
    """Build the price from tiny coin flips, and measure the correlation of its two values."""
    first = coin_walk(early, rng, trials)
    return Correlation(first, first + coin_walk(late - early, rng, trials))


def leaving(below: int, above: int) -> tuple[Fraction, int]:
    """The chance of leaving at the top, and the average time. B and B² - t are both fair games."""
    return Fraction(below, below + above), below * above


@exhaustion(leaving)
def walk_to_a_barrier(below: int, above: int) -> tuple[Fraction, Fraction]:
    """Solve a coin walk whose steps are a quarter long, and take a sixteenth of a unit of time."""
    half, bottom, top = Fraction(1, 2), -4 * below, 4 * above
    walk = absorb(0, lambda at: [(at - 1, half), (at + 1, half)] if bottom < at < top else [])
    return walk.chances[top], walk.steps / 16


def revisits_the_start(rules: Rules) -> Fraction | float:
    """After touching, a path ends on either side alike. So double the chance of changing sides."""
    return 4 * solve(rules).chance


@numerical(revisits_the_start, digits=3)
def catch_walks_at_zero(rules: Rules) -> float:
    """Follow a coin walk of 1,000 steps in each unit of time, and remove it when it is at 0."""
    import numpy as np

    chances, caught = np.ones(1), 0.0
    for step in range(1, int(1000 * rules.late) + 1):
        chances = np.convolve(chances, (0.5, 0.5))
        if step > 1000 * rules.early and step % 2 == 0:
            caught, chances[step // 2] = caught + chances[step // 2], 0
    return caught


def midway(end: int) -> tuple[Fraction, Fraction]:
    """Given the value at time 2, the average and variance at time 1. X - Y ignores X + Y."""
    return Fraction(end, 2), Fraction(1 + 1, 2**2)


@numerical(midway, digits=9)
def weigh_every_midpoint(end: int) -> tuple[float, float]:
    """Weigh each value at time 1 by the densities of the two moves that it needs."""
    values = [place / 10 for place in range(-150, 151)]
    weights = {value: exp(-(value**2) / 2) * exp(-((end - value) ** 2) / 2) for value in values}
    total = sum(weights.values())
    mean = sum(value * weight for value, weight in weights.items()) / total
    return mean, sum((value - mean) ** 2 * weight for value, weight in weights.items()) / total


@figure
def setup(rules: Rules) -> Picture | str:
    """A path that is up at the first look, and down at the second. The level line is its start."""
    steps, rng = 120, Random(4)
    early = rounded(steps * rules.early / rules.late)
    if not steps / 6 <= early <= 5 * steps / 6:
        return ""
    path = [0.0]
    while len(path) == 1 or not (path[early] > 1 and path[-1] < -1):
        path = list(accumulate((rng.random() - 0.5 for _ in range(steps)), initial=0.0))
    low, high = min(path), max(path)
    marks = [pic.curve([(0, 0), (steps, 0)]), pic.curve(list(enumerate(path)), "warm")]
    for step, time in ((early, rules.early), (steps, rules.late)):
        marks += [
            pic.curve([(step, low), (step, high)], look="dashed"),
            pic.at(step, path[step], pic.stone(size=9)),
            pic.at(step, low, f"t = {exact(time)}", "below"),
        ]
    words = "A jagged path that is above its start at the first time, and below it at the second"
    return Picture(pic.plane(marks, (0, steps), (low, high), 230, 100), words)


@figure
def wedge(rules: Rules) -> Steps | str:
    """X is the first move and Y the second, each in its own standard deviations."""
    if rules.late == rules.early:
        return ""
    edge = -pi / 2 + tau * float(solve(rules).chance)

    def sector(end: float) -> pic.Drawing:
        angles = [-pi / 2 + (end + pi / 2) * part / 24 for part in range(25)]
        outline = [(0.0, 0.0), *((cos(angle), sin(angle)) for angle in angles), (0.0, 0.0)]
        marks = [pic.region(outline, "warm"), pic.curve(outline, "warm"), pic.disc(0, 0, 1)]
        marks += [pic.curve([(-1.15, 0), (1.15, 0)], arrow=True), pic.at(1.15, 0, "X", "right")]
        marks += [pic.curve([(0, -1.15), (0, 1.15)], arrow=True), pic.at(0, 1.15, "Y", "above")]
        return pic.plane(marks, (-1, 1), (-1, 1), 130, 130)

    return Steps(
        [
            ("The first move is up: half of all directions.", sector(pi / 2)),
            ("The second move is down: a quarter.", sector(0)),
            (f"The fall is larger than the rise: {exact(solve(rules).chance)}.", sector(edge)),
        ]
    )


ABOUT = About(
    technique="independent increments",
    tags=["random walks", "normal distribution", "symmetry"],
    difficulty="medium",
    roles=["trader", "researcher"],
    minutes=5,
    other_names=["the signs of Brownian motion", "the Wiener process at two times"],
    hints=[
        "The two prices are not independent. Which two quantities are?",
        "What must the signs of the two moves be, and how must their sizes compare?",
    ],
    lesson="Rewrite a question about levels as one about moves, since it is the moves that are "
    "independent.",
    related=["gamblers-ruin", "ballot"],
)
