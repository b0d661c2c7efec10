"""No passing

Cars with different speeds share one lane, and bunch up behind the slow ones. How many bunches form?
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import groupby, permutations
from math import inf
from typing import Any

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import Rng, exhaustion, simulation
from puzzles.model.figures import Picture, Steps, Table, figure, mark
from puzzles.model.values import count, show
from puzzles.solvers.outcomes import mean


class Rules(RuleSet):
    cars: int = rule(10, "Cars", limit=(1, 2000), drill=(3, 9))


class Answer(Record):
    clumps: Fraction


def solve(rules: Rules) -> Answer:
    """The kth car leads a clump if it is the slowest of the first k, which has chance 1/k."""
    return Answer(clumps=sum((Fraction(1, k) for k in range(1, rules.cars + 1)), Fraction(0)))


@exhaustion(reach=lambda rules: rules.cars <= 10)
def send_every_order(rules: Rules) -> Answer:
    """Send the cars off in every order. Each either catches the car ahead or falls behind it."""

    @cache
    def to_come(waiting: frozenset[int], ahead: float) -> Fraction:
        if not waiting:
            return Fraction(0)
        after = (
            to_come(waiting - {car}, ahead) if car > ahead else 1 + to_come(waiting - {car}, car)
            for car in waiting
        )
        return sum(after, Fraction(0)) / len(waiting)

    return Answer(to_come(frozenset(range(rules.cars)), inf))


@simulation(trials=4000, reach=lambda rules: 10 < rules.cars <= 1000)
def drive_at_random(rules: Rules, rng: Rng, trials: int) -> dict[str, Any]:
    """Draw each car's speed, hold it to that of the car ahead, and count the gaps that open."""
    import numpy as np

    ahead, clumps = np.full(trials, inf), np.zeros(trials)
    for _ in range(rules.cars):
        speed = np.minimum(rng.uniform(30, 80, trials), ahead)
        clumps, ahead = clumps + (speed < ahead), speed
    return {"clumps": clumps}


def statement(rules: Rules) -> str:
    return f"""
        An endless one-lane road carries {count(rules.cars, "car")}, spaced apart and all going the
        same way. Each driver has a preferred speed, drawn independently from the same continuous
        distribution, so no two tie. Nobody can pass. Drivers go at their preferred speeds until
        they catch the car ahead, and from then on they match its speed.

        In the end the traffic settles into clumps. A car on its own counts as a clump."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    yield Question(
        "How many clumps are there, on average? A sum or a decimal will do.",
        key="clumps",
        wrong={
            Fraction(rules.cars + 1, 2): "The car ahead may itself be held up by another.",
            answer.clumps - 1: "The front car leads a clump too.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    return f"""
        Each clump has one leader, and the kth car from the front leads when it is the slowest of
        the first k. That has chance 1/k. Adding over {count(rules.cars, "car")}, you get
        {show(answer.clumps)}."""


CASES = {"thousand": Rules(cars=1000)}


def clump_sizes(speeds: Sequence[int]) -> list[int]:
    """Let any car that is faster than the next slow down to it, until nothing changes."""
    now = list(speeds)
    while (then := [now[0], *map(min, now, now[1:])]) != now:
        now = then
    return [len(list(cars)) for _, cars in groupby(now)]


@cache
def every_road(cars: int) -> list[list[int]]:
    return [clump_sizes(speeds) for speeds in permutations(range(cars))]


def variance(cars: int) -> Fraction:
    """Whether one car leads says nothing about another, so the indicators' variances add."""
    return sum((Fraction(k - 1, k * k) for k in range(1, cars + 1)), Fraction(0))


@exhaustion(variance, reach=lambda cars: cars <= 7)
def measure_the_spread(cars: int) -> Fraction:
    """Drive every order of speeds, and average the squared distance of the count from its mean."""
    counts = [len(sizes) for sizes in every_road(cars)]
    center = mean(counts)
    return mean((each - center) ** 2 for each in counts)


def lone_cars(cars: int) -> Fraction:
    """A car is alone if it leads, and so does the next, if there is one."""
    return sum(Fraction(1, k * (k + 1)) for k in range(1, cars)) + Fraction(1, cars)


@exhaustion(lone_cars, reach=lambda cars: cars <= 7)
def count_the_loners(cars: int) -> Fraction:
    """Drive every order of speeds, and count the clumps of one."""
    return mean(sizes.count(1) for sizes in every_road(cars))


def end_clumps(cars: int) -> tuple[Fraction, Fraction]:
    """The first clump reaches car k with chance 1/k. The last starts at the slowest car."""
    return solve(Rules(cars)).clumps, Fraction(cars + 1, 2)


@exhaustion(end_clumps, reach=lambda cars: cars <= 7)
def measure_the_ends(cars: int) -> tuple[Fraction, Fraction]:
    """Drive every order of speeds, and measure the first clump and the last."""
    return mean(road[0] for road in every_road(cars)), mean(road[-1] for road in every_road(cars))


def car(speed: int) -> pic.Drawing:
    return pic.named(pic.icon("car", "ink", 26), speed)


@figure
def setup(rules: Rules) -> Picture:
    """An example with three cars, each over its preferred speed. The front is on the left."""
    start = pic.row([car(50), car(70), car(40)], 34)
    end = pic.row([pic.framed(pic.row([car(50), car(70)], 2)), pic.framed(car(40))], 50)
    way = pic.arrow("Traffic", "left")
    rows = [way, pic.named(start, over="At first"), pic.named(end, over="Later")]
    return Picture(pic.column(rows, 10))


@figure
def leaders(rules: Rules) -> Steps:
    """Six cars and their preferred speeds, with the front on the left."""
    speeds = (55, 70, 45, 65, 50, 35)

    def road(seen: int) -> pic.Drawing:
        leads = [speed == min(speeds[: at + 1]) for at, speed in enumerate(speeds)]
        cars = (pic.marked(car(s), leads[at] and at < seen) for at, s in enumerate(speeds))
        return pic.row(pic.faint(each, at >= seen) for at, each in enumerate(cars))

    return Steps(
        [
            ("The front car leads a clump, and the 70 catches it.", road(2)),
            ("The 45 is the slowest so far, so it leads a new clump.", road(4)),
            ("The 50 is slower than the 65, but that is stuck at 45. The 50 joins them.", road(5)),
            ("The 35 is a new low. Three leaders make three clumps.", road(6)),
        ]
    )


@figure
def three_cars(rules: Rules) -> Table:
    """Every order of three speeds, with 1 the slowest. The leaders are marked."""
    rows = [
        [
            count(len(clump_sizes(order)), "clump"),
            *(mark(s, s == min(order[: k + 1])) for k, s in enumerate(order)),
        ]
        for order in permutations((1, 2, 3))
    ]
    return Table(["Result", "Front", "Second", "Third"], rows)


ABOUT = About(
    technique="counting records with indicators",
    tags=["linearity of expectation", "order statistics"],
    difficulty="medium",
    other_names=["cars on a one-lane road", "traffic jam clusters"],
    hints=[
        "Every clump has exactly one car at its head. Count those.",
        "What must be true of the cars ahead, if a car is never to catch any of them?",
    ],
    lesson="To count groups, count their leaders, one indicator for each candidate.",
    related=["third-dart", "noodle-loops", "secretary"],
)
