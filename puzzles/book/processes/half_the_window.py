"""A car in half an hour

You know the chance of seeing a car in an hour. What is it in half that time?
"""

from collections.abc import Iterator
from fractions import Fraction
from math import expm1, log1p

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import Rng, numerical, simulation
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import closed, count, exact, rounded, show

Spot = tuple[float | Fraction, float | Fraction]
# A drill's chance of an empty hour is the square of one of these, so that its root comes out.
EMPTY_HALVES = tuple(map(Fraction, ("1/2", "1/3", "2/3", "1/4", "3/4", "1/5", "2/5", "3/5")))


class Rules(RuleSet):
    chance: Fraction = rule(
        Fraction(3, 4),
        "Chance of a car within an hour",
        limit=(0, 1),
        drill_among=tuple(1 - half**2 for half in EMPTY_HALVES),
        finest=10**6,
    )
    share: Fraction = rule(
        Fraction(1, 2),
        "Hours that you watch",
        limit=(0, 100),
        drill_among=(Fraction(1, 2), Fraction(3, 2), 2),
        finest=3600,
    )


class Answer(Record):
    within: Fraction | float


def solve(rules: Rules) -> Answer:
    """The chances of seeing no car multiply, so a share of the hour takes that power."""
    return Answer(within=1 - power(1 - rules.chance, rules.share))


def power(base: Fraction, exponent: Fraction) -> Fraction | float:
    """Exact where the root is a fraction, or a single square root."""
    times, degree = exponent.as_integer_ratio()
    root = Fraction(*(rounded(part ** (1 / degree)) for part in base.as_integer_ratio()))
    if root**degree == base:
        return root**times
    return closed.sqrt(base) if exponent == Fraction(1, 2) else float(base) ** float(exponent)


def first_car_within(ticks: int, each: float) -> float:
    """Add up, tick by tick, the chance that the first car comes just then."""
    seen = 0.0
    for _ in range(ticks):
        seen += (1 - seen) * each
    return seen


@numerical(digits=8, reach=lambda rules: sum(rules.share.as_integer_ratio()) <= 2000)
def tune_the_ticks(rules: Rules) -> Answer:
    """Cut time into ticks, search for the chance per tick that fits the hour, and then watch."""
    watched, hour = rules.share.as_integer_ratio()
    low, high = 0.0, 1.0
    for _ in range(70):
        each = (low + high) / 2
        # Rounding can reach certainty early, and only a certain tick really gives it.
        too_few = rules.chance == 1 or first_car_within(hour, each) < rules.chance
        low, high = (each, high) if too_few else (low, each)
    return Answer(first_car_within(watched, high))


@simulation(trials=20_000, reach=lambda rules: 0 < rules.chance < 1)
def scatter_cars(rules: Rules, rng: Rng, trials: int) -> dict[str, object]:
    """Scatter cars over a long time, and wait for one from many random moments.

    The hour is whatever length of time makes the given chance come true.
    """
    import numpy as np

    cars = np.sort(rng.random(15 * trials))
    starts = np.sort(rng.uniform(0, cars[-1], 15 * trials))
    waits = cars[np.searchsorted(cars, starts)] - starts
    hour = np.quantile(waits, float(rules.chance))
    return {"within": rng.choice(waits, trials) < float(rules.share) * hour}


def statement(rules: Rules) -> str:
    return f"""
        You stand by a country road. The chance that at least one car passes in an hour is
        {exact(rules.chance)}. The traffic is the same at all times, and what happens in one stretch
        of time is independent of what happens outside it.

        You watch for {count(60 * rules.share, "minute")}."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    yield Question(
        "What is the chance that you see at least one car?",
        key="within",
        wrong={
            rules.chance * rules.share: "That scales the chance with the time. What would the same "
            "method give for a whole day?",
            power(rules.chance, rules.share): "That would suit a car in every part of the time. "
            "You need only one.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    empty = power(1 - rules.chance, rules.share)  # One less the answer would lose a tiny chance.
    return f"""
        An hour has no car with chance {exact(1 - rules.chance)}. Separate stretches are
        independent, so their chances of being empty multiply. Raise that chance to the power
        {exact(rules.share)}, and you have {exact(empty)} for an empty watch. You see a
        car with chance {show(answer.within)}."""


CASES = {"twenty_minutes": Rules(share=Fraction(1, 3))}


def cars_an_hour(chance: Fraction) -> Fraction | float:
    """An hour that averages r cars is empty with chance e^(-r)."""
    return closed.ln(1 / (1 - chance))


def chance_per_tick(chance: Fraction, ticks: int) -> float:
    return -expm1(log1p(-chance) / ticks)


@numerical(cars_an_hour, digits=6)
def add_up_the_ticks(chance: Fraction) -> float:
    """Cut the hour into a billion ticks, too short for two cars, and add their chances."""
    return 10**9 * chance_per_tick(chance, 10**9)


def two_or_more(chance: Fraction) -> Fraction | float:
    """From the hours with a car, take away those with exactly one."""
    return chance - cars_an_hour(chance) * (1 - chance)


@numerical(two_or_more, digits=4)
def count_through_the_hour(chance: Fraction) -> float:
    """Follow the chances of no car, one car and more through 50,000 ticks."""
    ticks = 50_000
    each = chance_per_tick(chance, ticks)
    none, one, more = 1.0, 0.0, 0.0
    for _ in range(ticks):
        none, one, more = none * (1 - each), one * (1 - each) + none * each, more + one * each
    return more


def early_given_any(rules: Rules) -> Fraction | float:
    """A car early in the hour is also a car in the hour, so divide one chance by the other."""
    return solve(rules).within / rules.chance


@simulation(early_given_any, trials=20_000)
def keep_hours_with_a_car(rules: Rules, rng: Rng, trials: int) -> object:
    """Play hours of a million ticks each, and throw away those that have no car."""
    ticks = 10**6
    first = rng.geometric(chance_per_tick(rules.chance, ticks), int(2 * trials / rules.chance))
    return first[first <= ticks][:trials] <= float(rules.share) * ticks


@figure
def setup(rules: Rules) -> Picture:
    """Cars can come at any moment, and an hour can have any number of them."""
    end = max(Fraction(1), rules.share)
    cars = {end * Fraction(place, 20): pic.icon("car", size=22) for place in (3, 13, 16)}
    watched = 60 * rules.share
    road = pic.line(
        0,
        end,
        {0: 0, 1: "60 min", rules.share: f"{exact(watched)} min"},
        dict(cars.items()),
        spans=[(0, rules.share, "warm")],
        width=240,
    )
    return Picture(road, f"A time line with three cars. You watch for {count(watched, 'minute')}.")


@figure
def two_halves(rules: Rules) -> Steps | str:
    """The four things that two half hours can do. Each area is a chance."""
    empty = power(1 - rules.chance, Fraction(1, 2))
    if not (isinstance(empty, Fraction) and Fraction(3, 10) <= empty <= Fraction(7, 10)):
        return ""

    def square(corner: str, side: str, shaded: list[Spot]) -> pic.Drawing:
        marks = [
            pic.region(shaded, "warm"),
            pic.curve([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]),
            pic.curve([(empty, 0), (empty, 1)]),
            pic.curve([(0, empty), (1, empty)]),
            pic.at(empty / 2, empty / 2, corner),
            pic.at(0.5, -0.14, "First half", "below"),
            pic.at(0, 1.12, "Second half"),
        ]
        for middle, text in ((empty / 2, side), ((1 + empty) / 2, "Car")):
            marks += [pic.at(middle, 0, text, "below"), pic.at(0, middle, text, "left")]
        return pic.plane(marks, width=150, height=150)

    corner: list[Spot] = [(0, 0), (empty, 0), (empty, empty), (0, empty)]
    return Steps(
        [
            (
                f"The hour is empty only in the shaded corner, so its area is "
                f"{exact(1 - rules.chance)}.",
                square(exact(1 - rules.chance), "Empty", corner),
            ),
            (
                f"The corner is a square, so its side is {exact(empty)}. The first half has a car "
                "in the rest of the width.",
                square("", exact(empty), [(empty, 0), (1, 0), (1, 1), (empty, 1)]),
            ),
        ]
    )


ABOUT = About(
    technique="multiply the chances of nothing",
    tags=["Poisson processes"],
    difficulty="easy",
    minutes=2,
    opens=True,
    other_names=["cars on a highway", "the shooting star problem"],
    hints=[
        "If the chance grew in proportion to the time, what would it be for two hours?",
        "There are many ways to see at least one car. How many ways are there to see none?",
    ],
    lesson="To change the length of a window, work with the chance that nothing happens in it.",
    related=["rare-events", "exponential-race", "birthday"],
)
