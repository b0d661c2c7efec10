"""The hands of a clock

You are told the time. How far apart are the two hands?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from math import cos, gcd, radians, sin

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion, numerical
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import count, exact, show

TURN, HOURS = 360, 12


class Rules(RuleSet):
    hour: int = rule(3, "The hour", limit=(0, 23), drill=(1, 12))
    minute: Fraction = rule(
        Fraction(15), "Minutes past the hour", limit=(0, 60), drill_among=range(5, 60, 5)
    )


class Answer(Record):
    angle: Fraction


def solve(rules: Rules) -> Answer:
    """Measure both hands from the 12. The hour hand has moved on by its share of the hour."""
    return Answer(angle=between(*hands(rules)))


def hands(rules: Rules) -> tuple[Fraction, Fraction]:
    """The hour hand and the minute hand, in degrees clockwise from the 12."""
    share = rules.minute / 60
    return (rules.hour + share) * TURN / HOURS % TURN, share * TURN % TURN


def between(one: Fraction, other: Fraction) -> Fraction:
    return min((one - other) % TURN, (other - one) % TURN)


@numerical(digits=9)
def run_the_clock(rules: Rules) -> dict[str, float]:
    """Start both hands at midnight, turn them a minute at a time, and measure between the tips."""
    import cmath
    import math

    long = short = 1 + 0j
    whole, part = divmod(60 * rules.hour + rules.minute, 1)
    for step in [*[1.0] * whole, float(part)]:
        long *= cmath.rect(1, math.tau * step / 60)
        short *= cmath.rect(1, math.tau * step / (12 * 60))
    return {"angle": abs(math.degrees(cmath.phase(long / short)))}


def time_of(rules: Rules) -> str:
    if rules.minute.denominator == 1 and rules.minute < 60:
        return f"{rules.hour}:{int(rules.minute):02}"
    return f"{count(rules.minute, 'minute')} after {rules.hour}:00"


def statement(rules: Rules) -> str:
    return f"""
        An ordinary twelve-hour clock has an hour hand and a minute hand. It keeps perfect time,
        and its hands move smoothly. The time is exactly {time_of(rules)}."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    on_the_hour, _ = hands(rules.but(minute=0))
    yield Question(
        "What is the smaller angle between the hands, in degrees?",
        key="angle",
        wrong={
            between(on_the_hour, hands(rules)[1]): "Has the hour hand stood still since the hour?",
            TURN - answer.angle: "That is the angle the long way around.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    short, long = hands(rules)
    return f"""
        Measure clockwise from the 12. The minute hand turns 6° a minute, so it is at
        {exact(long)}°. The hour hand turns 30° an hour and so 1/2° a minute, which puts it at
        {exact(short)}°. The shorter way between them, in degrees, is {show(answer.angle)}."""


CASES = {"long_way": Rules(hour=1, minute=Fraction(50))}


def times_a_day(angle: int) -> int:
    """In each lap that the minute hand gains, the gap takes every value from 0° to 360° once."""
    laps = 24 - 24 // HOURS
    return laps * len({angle % TURN, -angle % TURN})


@exhaustion(times_a_day)
def watch_all_day(angle: int) -> int:
    """Look twice a minute for a day, and count each time a hand passes the wanted place."""
    looks = [(step + 0.01) / 2 for step in range(-1, 24 * 120)]  # Minutes, just off the beat.
    passes = set()
    for side in (angle, -angle):
        ahead = [sin(radians(6 * time - time / 2 - side)) > 0 for time in looks]
        passes |= {at for at, pair in enumerate(pairwise(ahead)) if pair == (False, True)}
    return len(passes)


def catches_up(hour: int) -> Fraction:
    """The hour hand's head start, over the rate at which the minute hand gains."""
    gain = Fraction(TURN, 60) * (1 - Fraction(1, HOURS))
    return Fraction(hour * TURN, HOURS) / gain


@numerical(catches_up, digits=10)
def chase_the_hour_hand(hour: int) -> float:
    """Move the minute hand to where the hour hand was, again and again."""
    minute = 0.0
    for _ in range(20):
        minute = 5 * (hour + minute / 60)
    return minute


def all_three_meet() -> int:
    """In a day. The two faster hands must both have gained whole laps on the hour hand."""
    return 24 // HOURS * gcd(HOURS - 1, 60 * HOURS - 1)


@exhaustion(all_three_meet)
def check_the_second_hand() -> int:
    """In each minute of the day, find where the second hand meets the hour hand, and look."""
    meetings = (m + Fraction(m % 720, 719) for m in range(24 * 60) if m % 720 < 719)
    return sum(time / 60 % 1 == time / 720 % 1 == time % 1 for time in meetings)


def ambiguous() -> int:
    """In twelve hours. A swap works when 144x = x in turns, and misleads unless 12x = x."""
    return (HOURS**2 - 1) - (HOURS - 1)


@exhaustion(ambiguous)
def try_each_pair_of_hours() -> int:
    """For each hour that it is and each that it seems, solve for the hands and test them."""
    found = set()
    for hour in range(12):
        for seems in range(12):
            short, long = Fraction(12 * hour + seems, 143), Fraction(12 * seems + hour, 143)
            if short != long and 12 * short - hour == long and 12 * long - seems == short:
                found.add(short)
    return len(found)


def dial(*hands: tuple[Fraction, float, pic.Tone], wedge: tuple[Fraction, ...] = ()) -> pic.Drawing:
    """A clock face. Each hand is its degrees from the 12, its length and its tone."""

    def spot(degrees: float | Fraction, reach: float) -> tuple[float, float]:
        return reach * sin(radians(degrees)), reach * cos(radians(degrees))

    marks = [pic.disc(0, 0, 1)]
    if wedge:
        start, sweep = wedge[0], (wedge[1] - wedge[0] + 180) % TURN - 180
        arc = [spot(start + sweep * step / 16, 0.74) for step in range(17)]
        marks.append(pic.region([(0, 0), *arc], "warm"))
    for hour in range(1, HOURS + 1):
        tick = pic.curve([spot(30 * hour, 0.95), spot(30 * hour, 1)])
        marks += [tick, pic.at(*spot(30 * hour, 0.84), hour)]
    marks += [pic.curve([(0, 0), spot(at, reach)], tone, "thick") for at, reach, tone in hands]
    return pic.plane(marks, (-1, 1), (-1, 1), 190, 190)


@figure
def setup(rules: Rules) -> Picture:
    """The angle that is wanted, shown at another time."""
    short, long = hands(Rules(4 if rules.hour % HOURS != 4 else 2, Fraction(0)))
    face = dial((short, 0.5, "ink"), (long, 0.72, "ink"), wedge=(short, long))
    return Picture(face, "A clock on the hour, with the smaller angle between its hands shaded.")


@figure
def both_move(rules: Rules) -> Steps | str:
    """From the hour to the time asked."""
    if not rules.minute:
        return ""
    start, top = hands(rules.but(minute=0))
    short, long = hands(rules)
    return Steps(
        [
            (
                f"On the hour, the hour hand is {exact(start)}° from the 12.",
                dial((start, 0.5, "warm"), (top, 0.72, "ink")),
            ),
            (
                f"By {time_of(rules)} the minute hand is at {exact(long)}°, and the hour hand has "
                f"crept on to {float(short):.4g}°.",
                dial((short, 0.5, "warm"), (long, 0.72, "ink"), wedge=(short, long)),
            ),
        ]
    )


ABOUT = About(
    technique="two steady rates",
    tags=["mental arithmetic"],
    difficulty="easy",
    minutes=1,
    opens=True,
    other_names=["clock angle problem", "a quarter past three"],
    hints=[
        "Where is the hour hand at half past?",
        "How many degrees lie between two numbers on the dial, and what share of the hour is gone?",
    ],
    lesson="Before you measure a gap, ask whether both of its ends are moving.",
    related=["planets-align", "working-together", "burning-ropes"],
)
