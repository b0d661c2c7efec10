"""Working together

You know how long each pump takes to fill a tank. How long do they take together?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from math import lcm

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import certificate, exhaustion, numerical
from puzzles.model.figures import Picture, figure
from puzzles.model.values import count, exact, listing, show


class Rules(RuleSet):
    times: tuple[Fraction, ...] = rule(
        (Fraction(60), Fraction(75)),
        "Minutes that each pump takes alone",
        limit=(Fraction(1, 1000), 10**6),
        length=(1, 10),
        # Times that divide an hour keep the common denominator small.
        drill_among=[
            *combinations((4, 6, 10, 12, 15, 20, 30, 60), 2),
            *combinations((2, 3, 4, 6, 12), 3),
        ],
    )


class Answer(Record):
    together: Fraction


def solve(rules: Rules) -> Answer:
    """Times do not add, but rates do. Add the tanks per minute, and turn the sum over."""
    return Answer(together=1 / sum((1 / time for time in rules.times), Fraction(0)))


@numerical(digits=3)
def count_the_buckets(rules: Rules) -> dict[str, float]:
    """Cut the tank into 20,000 buckets, list every pump's deliveries, and see when it is full.

    No rate is added to another.
    """
    import numpy as np

    buckets = 20_000
    deliveries = np.outer([float(time) for time in rules.times], np.arange(1, buckets + 1))
    return {"together": float(np.partition(deliveries.ravel(), buckets - 1)[buckets - 1]) / buckets}


@exhaustion()
def run_a_long_shift(rules: Rules) -> Answer:
    """Give each pump its own tanks until all finish at once, and divide the time by the tanks."""
    shift = lcm(*(time.numerator for time in rules.times))
    return Answer(Fraction(shift, sum(shift // time for time in rules.times)))


def statement(rules: Rules) -> str:
    first, *others = (count(time, "minute") for time in rules.times)
    rest = "".join(f" Another takes {each}." for each in others)
    return f"""
        One pump, working alone, fills an empty tank in {first}.{rest}

        The tank is empty, and you switch on every pump at once. Each runs at its own steady pace,
        whatever else is running."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    total, pumps = sum(rules.times, Fraction(0)), len(rules.times)
    yield Question(
        "How many minutes does the tank take to fill?",
        key="together",
        wrong={
            total: "Can help make the job slower?",
            total / pumps: "The fastest pump alone needs no longer than that.",
            total / pumps**2: "Is a fast pump with a slow one the same as two of average time?",
            min(rules.times) / pumps: "That needs every pump to be as fast as the fastest.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    return f"""
        In a minute, the shares of the tank that get filled are
        {listing(1 / time for time in rules.times)}. The total is {exact(1 / answer.together)}.
        Turn that over, and the time in minutes is {show(answer.together)}."""


def from_pairs(times: tuple[int, ...]) -> tuple[Fraction, Fraction]:
    """The pairs' rates count each pump twice. Gives the time for all three, and for the slowest."""
    rates = [Fraction(1, time) for time in times]
    all_three = sum(rates, Fraction(0)) / 2
    return 1 / all_three, 1 / (all_three - max(rates))


@exhaustion(from_pairs)
def try_whole_minutes(times: tuple[int, ...]) -> tuple[Fraction, Fraction]:
    """Try each whole time for the pump that is in the two slower pairs, and test what follows."""
    fast, middle, slow = sorted(times)
    for alone in range(slow + 1, 1000):
        one, other = (Fraction(pair * alone, alone - pair) for pair in (middle, slow))
        if one * other == fast * (one + other):
            return Fraction(fast * alone, fast + alone), Fraction(alone)
    raise ValueError("no whole number of minutes fits")


def round_trip(out: int, back: int) -> Fraction:
    """Over equal distances, average the hours per mile, and turn that over."""
    return 2 / (Fraction(1, out) + Fraction(1, back))


@exhaustion(round_trip)
def drive_it(out: int, back: int) -> Fraction:
    """Drive a road of a convenient length, an hour at a time, and read the odometer and clock."""
    road, miles, hours = out * back, 0, 0
    while miles < 2 * road:
        miles, hours = miles + (out if miles < road else back), hours + 1
    return Fraction(miles, hours)


def fly_distance(gap: int, one: int, other: int, fly: int) -> Fraction:
    """The fly keeps its speed for as long as the trains take to meet."""
    return fly * Fraction(gap, one + other)


@numerical(fly_distance, digits=10)
def add_up_the_legs(gap: int, one: int, other: int, fly: int) -> float:
    """Follow the fly through two hundred legs, each to the train that is coming toward it."""
    left, flown = float(gap), 0.0
    for oncoming in [other, one] * 100:
        hours = left / (fly + oncoming)
        left, flown = left - hours * (one + other), flown + hours * fly
    return flown


def fair_pay(more: int, fewer: int, coins: int) -> Fraction:
    """The first traveler is paid for what he brought less what he ate, out of the guest's share."""
    meal = Fraction(more + fewer, 3)
    return coins * (more - meal) / meal


@certificate(fair_pay)
def settle_the_accounts(more: int, fewer: int, coins: int, pay: Fraction) -> Iterator[str]:
    """Price bread at what the guest paid for it. The same meal must cost all three the same."""
    price = Fraction(3 * coins, more + fewer)
    if not more * price - pay == fewer * price - (coins - pay) == coins:
        yield "the three are not equally out of pocket"


@figure
def setup(rules: Rules) -> Picture | str:
    """Each pump alone, and then all of them on one tank."""
    if len(rules.times) > 3 or max(len(exact(time)) for time in rules.times) > 4:
        return ""
    names = "ABC"[: len(rules.times)]

    def tank(pumps: str, time: str) -> pic.Drawing:
        pipes = pic.row((pic.named(pic.icon("water", "blue", 18), over=p) for p in pumps), 1)
        return pic.named(pic.jug(3, 1), f"{time} min", pipes)

    alone = [tank(name, exact(time)) for name, time in zip(names, rules.times, strict=True)]
    return Picture(pic.row([*alone, tank(names, "?")], 16, "bottom"))


@figure
def whole_tanks(rules: Rules) -> Picture | str:
    """A stretch of time in which every pump fills a whole number of tanks."""
    shift = lcm(*(time.numerator for time in rules.times))
    if len(rules.times) > 4 or sum(shift / time for time in rules.times) > 30:
        return ""

    def tanks(time: Fraction, who: str, tone: pic.Tone) -> pic.Drawing:
        many = int(shift / time)
        return pic.named(
            pic.bar([(1, "", tone)] * many, 270, 18), over=f"{who}: {count(many, 'tank')}"
        )

    rows = [tanks(time, f"Pump {'ABCD'[at]}", "tint") for at, time in enumerate(rules.times)]
    whole = pic.column([*rows, tanks(solve(rules).together, "Together", "mark")])
    return Picture(whole, note=f"Each bar is {count(shift, 'minute')} long.")


ABOUT = About(
    technique="adding rates",
    tags=["mental arithmetic"],
    difficulty="easy",
    minutes=1,
    other_names=["work rate problem", "pipes and cisterns", "two taps fill a bath"],
    hints=[
        "Should the answer be more or less than the faster pump's time?",
        "How much of the tank is full after one minute?",
    ],
    lesson="Find the quantity that adds, and do the arithmetic in that.",
    related=["burning-ropes", "ants-on-a-pole", "highway-costs"],
)
