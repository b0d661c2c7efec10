"""Burning ropes

Each rope burns for an hour, but not evenly. What else can you time with two of them?
"""

from collections import Counter, deque
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, pairwise, product
from math import inf, sin
from random import Random
from typing import NamedTuple

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import certificate, exhaustion
from puzzles.model.figures import Chart, Picture, Series, Steps, Table, figure, mark
from puzzles.model.values import count, decimal, exact, listing, rounded


class Rules(RuleSet):
    ropes: tuple[int, ...] = rule(
        (60, 60),
        "Minutes that each rope takes to burn",
        limit=(1, 600),
        drill=(8, 40),
        length=(1, 4),
        drill_length=(2, 2),
    )


class Answer(Record):
    times: tuple[Fraction, ...]


def solve(rules: Rules) -> Answer:
    """A second flame halves the time that a rope has left, however unevenly it burns."""
    return Answer(tuple(recipes(rules)))


class Burn(NamedTuple):
    """One rope: its minutes, when it is lit at one end or at both, and when it goes out."""

    minutes: int
    lit: tuple[Fraction, ...]
    out: Fraction


Recipe = tuple[Burn, ...]


def burns(minutes: int, moments: list[Fraction]) -> Iterator[Burn]:
    """Every way to burn one rope, given the moments that you can recognize."""
    yield from (Burn(minutes, (first,), first + minutes) for first in moments)
    for first, second in combinations_with_replacement(moments, 2):
        if second < first + minutes:  # The two flames share the rope's minutes between them.
            yield Burn(minutes, (first, second), (first + second + minutes) / 2)


@cache
def recipes(rules: Rules) -> dict[Fraction, Recipe]:
    """For each time that can be marked, a way to do it with the fewest ropes."""
    found: dict[Fraction, Recipe] = {}
    pending: list[tuple[Recipe, Counter[int]]] = [((), Counter(rules.ropes))]
    for recipe, unused in pending:
        moments = sorted({Fraction(0), *(burn.out for burn in recipe)})
        for minutes in unused:
            rest = unused - Counter([minutes])
            for burn in burns(minutes, moments):
                if burn.out > moments[-1]:  # Take the ropes in the order that they go out.
                    found.setdefault(burn.out, (*recipe, burn))
                    pending += [((*recipe, burn), rest)] if rest else []
    return dict(sorted(found.items()))


class Stretch(NamedTuple):
    """A part of a rope, along which a flame keeps one speed."""

    inches: float
    speed: float  # In inches a minute.


Rope = tuple[Stretch, ...]
Lighting = tuple[float, float]  # When a rope's left and right ends are lit.
NEVER = inf


def uneven_rope(minutes: int, rng: Random) -> Rope:
    """Fast and slow stretches that take one flame so many minutes in all."""
    # Cuts at sixty-fourths, and whole speeds, keep every length and time exact as a float.
    cuts = [0, *sorted(rng.sample(range(1, 64), 4)), 64]
    speeds = rng.sample(range(1, 100), 5)
    return tuple(
        Stretch(speed * minutes * (end - start) / 64, speed)
        for speed, (start, end) in zip(speeds, pairwise(cuts), strict=True)
    )


def goes_out(rope: Rope, left: float = NEVER, right: float = NEVER) -> float:
    """Light the ends at these times, and move the flames along until no rope is between them."""
    ahead = deque(rope)
    while len(ahead) > 1:  # Advance the flame that is first to get through its next stretch.
        left_through = left + ahead[0].inches / ahead[0].speed
        right_through = right + ahead[-1].inches / ahead[-1].speed
        if left_through <= right_through:
            left = left_through
            ahead.popleft()
        else:
            right = right_through
            ahead.pop()
    (inches, speed), (early, late) = ahead[0], sorted((left, right))
    if early + inches / speed <= late:
        return early + inches / speed
    gap = inches - speed * (late - early)
    return late + gap / (speed + speed)  # The flames close in, each at this stretch's speed.


def waits(rules: Rules) -> set[tuple[float, float]]:
    """The start and end of every wait for the next burn-out, for every choice of ends to light."""
    rng = Random(0)
    ropes = [uneven_rope(minutes, rng) for minutes in rules.ropes]
    found: set[tuple[float, float]] = set()

    @cache
    def choices(now: float, rope: int, lit: Lighting) -> list[tuple[float, int, Lighting]]:
        ends = product(*((now, NEVER) if at == NEVER else (at,) for at in lit))
        return [(goes_out(ropes[rope], left, right), rope, (left, right)) for left, right in ends]

    @cache
    def light(now: float, unburned: tuple[tuple[int, Lighting], ...]) -> None:
        for choice in product(*(choices(now, rope, lit) for rope, lit in unburned)):
            if choice and (signal := min(choice)[0]) < NEVER:
                found.add((now, signal))
                light(signal, tuple([(rope, lit) for out, rope, lit in choice if out > signal]))

    light(0, tuple((rope, (NEVER, NEVER)) for rope in range(len(ropes))))
    return found


@exhaustion(reach=lambda rules: len(rules.ropes) <= 3 or len(set(rules.ropes)) == 1)
def watch_the_flames(rules: Rules) -> Answer:
    """Make each rope uneven in its own random way, and follow the flames along its length.

    At the start and at each burn-out, light every choice of ends. It tries one set of ropes, not
    all, and a stretch of rope burns at the same speed from either side.
    """
    return Answer(tuple(sorted({Fraction(end) for _, end in waits(rules)})))


@certificate(reach=lambda rules: len(rules.ropes) <= 3)
def follow_each_recipe(rules: Rules, answer: Answer) -> Iterator[str]:
    """Carry out each way shown on uneven ropes, and check that ends are lit only on a signal.

    This does not show that no other time can be marked.
    """
    rng, ways = Random(1), recipes(rules)
    ropes = {minutes: uneven_rope(minutes, rng) for minutes in rules.ropes}
    for time in answer.times:
        recipe = ways.get(time, ())
        signals = {0, *(burn.out for burn in recipe)}
        if time not in signals or Counter(burn.minutes for burn in recipe) - Counter(rules.ropes):
            yield f"no way with these ropes ends at {time}"
        for minutes, lit, out in recipe:
            ended = goes_out(ropes[minutes], *map(float, lit))
            if not {*lit} <= signals or max(lit) >= out or ended != out:
                yield f"the way to {time} cannot be followed"


def challenge(rules: Rules) -> Fraction:
    """A time worth asking for: with two ropes or more, one that needs a rope lit twice."""
    if len(rules.ropes) == 1:
        return Fraction(rules.ropes[0], 2)
    short, long = Fraction(min(rules.ropes)), Fraction(max(rules.ropes))
    time = short / 4 + long / 2
    return time if time != short else long / 4 + short / 2  # One rope alone would mark `short`.


def clock(time: Fraction) -> str:
    return decimal(time, 9)


def statement(rules: Rules) -> str:
    first = count(rules.ropes[0], "minute")
    if len(rules.ropes) == 1:
        lasting = f"it burns for {first}"
    elif len(set(rules.ropes)) == 1:
        lasting = f"each burns for {first}"
    else:
        lasting = f"they burn for {listing(sorted(rules.ropes))} minutes"
    return f"""
        You have {count(len(rules.ropes), "rope")}, a lighter and no clock. Lit at one end,
        {lasting}. A rope burns unevenly, in its own unknown way, so length tells you nothing about
        time. A flame's speed depends only on the spot that is burning, not on its direction.

        Time runs from the first flame. You may light any ends of rope at that moment, or at a
        moment when a rope burns out. You cannot put a flame out. A time is marked if a rope burns
        out just then. Find a way to mark minute {clock(challenge(rules))}, and then find every
        other time that can be marked."""


MOST_LISTED = 40


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    times = frozenset(answer.times)
    if len(times) > MOST_LISTED:
        yield Question("How many different times can be marked?", key="len(times)")
        return
    wrong: dict[object, str] = {
        times | {Fraction(min(rules.ropes), 4)}: "Each time must be counted from the first flame.",
        times - {sum(rules.ropes)}: "One is missing. How long can you make the fire last?",
    }
    yield Question(
        "Which times can be marked? List them all, in minutes.", key="all_of(times)", wrong=wrong
    )


def working(rules: Rules, answer: Answer) -> str:
    return f"""
        A rope of m minutes, lit at one end at time a, goes out at a + m. If its other end is lit at
        time b, before then, it goes out at (a + b + m)/2. Both a and b must be zero, or times when
        other ropes go out. Trying every choice gives
        {count(len(answer.times), "time")}, from minute {clock(answer.times[0])} to minute
        {clock(answer.times[-1])}."""


CASES = {"three_ropes": Rules((60, 60, 60)), "unequal": Rules((60, 40))}


def shortest_interval(ropes: int, minutes: int) -> Fraction:
    """Start all the ropes together. Each second flame halves the time that its rope has left."""
    return Fraction(minutes, 2**ropes)


@exhaustion(shortest_interval, reach=lambda ropes, minutes: ropes <= 4)
def time_every_wait(ropes: int, minutes: int) -> Fraction:
    """Light uneven ropes in every way, and keep the shortest wait for a burn-out."""
    return min(Fraction(end - start) for start, end in waits(Rules((minutes,) * ropes)))


@figure
def setup(rules: Rules) -> Picture:
    """You know how long a whole rope takes, but not where it is slow and where it is quick."""
    ropes = (
        pic.named(rope(0, 1, flames=0, waves=3 + at), count(minutes, "minute"))
        for at, minutes in enumerate(rules.ropes)
    )
    return Picture(pic.column(ropes, gap=12), f"{count(len(rules.ropes), 'uneven rope')}")


def rope(start: float, end: float, flames: int, waves: int) -> pic.Drawing:
    """What is left between two shares of its length, lit at the left end or at both."""
    spots = [(at / 40, sin(waves * at / 8) * sin(at / 11)) for at in range(41)]
    left = spots[rounded(40 * start) : rounded(40 * end) + 1]
    marks = [pic.curve(spots, look="dashed"), pic.curve(left, "ink", "thick")]
    marks += [pic.at(*spot, pic.icon("fire", "warm", 20)) for spot in (left[0], left[-1])[:flames]]
    return pic.plane(marks, x=(-0.05, 1.05), y=(-2.5, 2.5), width=260, height=40)


@figure
def two_flames(rules: Rules) -> Steps | str:
    """Where the flames meet is luck. When they meet is not."""
    if len(rules.ropes) != 2 or rules.ropes[0] != rules.ropes[1]:
        return ""
    whole = rules.ropes[0]
    half = Fraction(whole, 2)

    def scene(minute: Fraction, a: pic.Drawing, b: pic.Drawing) -> pic.Drawing:
        clock = pic.label(f"Minute {exact(minute)}", strong=True)
        return pic.column([clock, pic.row(["A", a]), pic.row(["B", b])])

    gone = rope(0.3, 0.3, 0, 3)
    return Steps(
        [
            (
                "Light A at both ends, and B at one.",
                scene(0 * half, rope(0, 1, 2, 3), rope(0, 1, 1, 4)),
            ),
            (
                f"A's flames meet, though not in the middle. B has {count(half, 'minute')} left, "
                "however short it looks.",
                scene(half, rope(0.3, 0.3, 1, 3), rope(0.7, 1, 1, 4)),
            ),
            ("Light B's other end at once.", scene(half, gone, rope(0.7, 1, 2, 4))),
            (
                f"Two flames share those minutes, and meet after {exact(half / 2)} more.",
                scene(half + half / 2, gone, rope(0.9, 0.9, 1, 4)),
            ),
        ]
    )


@figure
def minutes_left(rules: Rules) -> Chart:
    """The burning time left in each rope. A second flame makes its line twice as steep."""
    lines, unused = [], dict(zip("ABCD", rules.ropes, strict=False))
    for minutes, lit, out in recipes(rules)[challenge(rules)]:
        name = next(letter for letter, each in unused.items() if each == minutes)
        del unused[name]
        corners = [(at, minutes - (at - lit[0])) for at in sorted({*lit})]
        lines.append(Series(f"Rope {name}", [*corners, (out, 0)]))
    return Chart("Minutes since the first flame", "Minutes of rope left", lines)


@figure
def every_time(rules: Rules) -> Table:
    """A way to mark each time. A cell gives the minutes at which a rope's ends are lit."""
    names, ways = "ABCD"[: len(rules.ropes)], list(recipes(rules).items())
    rows = []
    for time, recipe in ways[:30]:
        cells = [""] * len(names)
        for minutes, lit, _ in recipe:
            rope = next(i for i, each in enumerate(rules.ropes) if each == minutes and not cells[i])
            cells[rope] = ", ".join(map(clock, lit))
        rows.append([mark(clock(time), time == challenge(rules)), *(c or "unlit" for c in cells)])
    note = f"These are the first {len(rows)} of {len(ways):,}." if len(rows) < len(ways) else ""
    return Table(["Time", *(f"Rope {name}" for name in names)], rows, note)


ABOUT = About(
    technique="measure what is left in time, not in length",
    tags=["searching for a plan"],
    difficulty="easy",
    minutes=5,
    other_names=["the two fuses", "the 45-minute puzzle"],
    hints=[
        "A rope has two ends.",
        "Light both ends of a rope. You cannot say where the flames will meet. Can you say when?",
        "A rope that is already burning can be lit at its other end later. What could tell you the "
        "moment to do it?",
    ],
    lesson="When the path is unknown and the total is known, use only the total.",
    related=["water-jugs", "ants-on-a-pole", "bridge-and-torch"],
)
