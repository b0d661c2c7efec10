"""The planets align

Planets circle a sun at different speeds. They are lined up today. When does it happen again?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from math import cos, gcd, lcm, sin, tau

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import count, exact, listing, ordinal, show


class Rules(RuleSet):
    years: tuple[Fraction, ...] = rule(
        (Fraction(40), Fraction(60), Fraction(90)),
        "Years that each orbit takes",
        limit=(Fraction(1, 1000), 10**6),
        length=(2, 8),
        drill_among=[
            each for each in combinations((2, 3, 4, 5, 6, 8, 9, 10), 3) if lcm(*each) <= 60
        ],
    )
    backward: int = rule(
        0, "Which planet goes the other way, or 0 for none", limit=(0, 8), drill=(0, 0)
    )

    def conflict(self) -> str | None:
        if self.backward > len(self.years):
            return f"backward must be at most the number of planets ({len(self.years)})."
        return None


class Answer(Record):
    in_line: Fraction | None  # None if the planets keep in step, and so never leave the line.
    same_side: Fraction | None


def solve(rules: Rules) -> Answer:
    """Ride on one planet. The others are in line when each has gained whole half laps on you."""
    laps = lap_times(rules)
    if not laps:
        return Answer(in_line=None, same_side=None)
    return Answer(
        in_line=common_multiple([lap / 2 for lap in laps]), same_side=common_multiple(laps)
    )


def lap_times(rules: Rules) -> list[Fraction]:
    """How long it takes each planet to gain or lose a lap on the first, if it ever does."""
    first, *others = (
        (-1 if place == rules.backward else 1) / year for place, year in enumerate(rules.years, 1)
    )
    return [1 / abs(rate - first) for rate in others if rate != first]


def common_multiple(times: list[Fraction]) -> Fraction:
    """The least time that is a whole multiple of each."""
    return Fraction(lcm(*(t.numerator for t in times)), gcd(*(t.denominator for t in times)))


def all_home(rules: Rules) -> int:
    """A time at which every planet is back where it began."""
    return lcm(*(year.numerator for year in rules.years))


@exhaustion(reach=lambda rules: all_home(rules) / min(rules.years) <= 3000)
def look_at_the_sky(rules: Rules) -> Answer:
    """Line-ups are evenly spaced, so cut the time until all are home into every number of parts.

    Look where the planets are after one part. No speed is subtracted from another.
    """
    home = all_home(rules)
    orbits = [int(home / year) for year in rules.years]
    if rules.backward:
        orbits[rules.backward - 1] *= -1
    if len(set(orbits)) == 1:
        return Answer(None, None)

    def first(sides: int) -> Fraction:
        cuts = range(4 * max(map(abs, orbits)), 0, -1)
        parts = next(k for k in cuts if len({sides * each % k for each in orbits}) == 1)
        return Fraction(home, parts)

    return Answer(in_line=first(2), same_side=first(1))


def statement(rules: Rules) -> str:
    way = "All go the same way around"
    if rules.backward:
        way = f"The {ordinal(rules.backward)} on that list goes the opposite way to the rest"
    return f"""
        A sun has {len(rules.years)} planets, which circle it at steady speeds in one plane. In
        years, their orbits take {listing(rules.years)}. {way}.

        Today they all lie on one straight line through the sun, on the same side of it. A later
        line may point in any direction."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    home = common_multiple(list(rules.years))
    never = "" if answer.in_line else " Answer none if they never part."
    moved = "All are back where they began by then. Must they be?"
    yield Question(
        "In how many years are they next on one line through the sun? They need not all be on "
        "the same side of it." + never,
        key="in_line",
        wrong={home: moved, answer.same_side: "By then they are on one side. Must they be?"},
    )
    yield Question(
        "In how many years are they next in line on the same side of the sun?" + never,
        key="same_side",
        wrong={home: moved, answer.in_line: "Are they all on the same side then?"},
    )


def working(rules: Rules, answer: Answer) -> str:
    if answer.in_line is None:
        return "All the planets turn at the same rate. So they never leave their line."
    return f"""
        Subtract the first planet's laps per year from those of the rest, and turn the results over.
        In years, a whole lap is gained or lost in {listing(lap_times(rules))}. The least common
        multiple is {show(answer.same_side)}, when all are on one side. A line needs only half
        laps, and so half as long: {show(answer.in_line)}."""


CASES = {
    "elsewhere": Rules((Fraction(3), Fraction(5), Fraction(15))),
    "reversed_middle": Rules(backward=2),
}


def overtakings(rules: Rules) -> int:
    """Moments when one of three planets passes another, up to the next meeting of all three."""
    rates = [1 / year for year in rules.years]
    until = common_multiple(lap_times(rules))
    passes = sum(until * abs(one - other) for one, other in combinations(rates, 2))
    return int(passes) - 2  # All three pairs pass at the last moment.


@exhaustion(overtakings)
def watch_each_year(rules: Rules) -> int:
    """Look once a year, until all are together. It would miss a pass in the middle of a year."""
    year = passes = 0
    while True:
        year += 1
        places = {year / each % 1 for each in rules.years}
        passes += len(places) < len(rules.years)
        if len(places) == 1:
            return passes


def sky(rules: Rules, time: Fraction) -> pic.Drawing:
    """The planets after so many years, with the line through the first on the list."""
    order = sorted(enumerate(rules.years, 1), key=lambda each: each[1])
    turns = [time / year * (-1 if place == rules.backward else 1) % 1 for place, year in order]
    first = turns[order.index((1, rules.years[0]))]
    x, y = cos(tau * first), sin(tau * first)
    edge = len(order) + 0.5
    marks = [pic.disc(0, 0, radius) for radius in range(1, len(order) + 1)]
    marks.append(pic.curve([(-edge * x, -edge * y), (edge * x, edge * y)], "warm", "dashed"))
    marks.append(pic.at(0, 0, pic.stone(tone="mark", size=22)))
    for radius, (turn, (_, year)) in enumerate(zip(turns, order, strict=True), 1):
        planet = pic.stone(year, "ink")
        marks.append(pic.at(radius * cos(tau * turn), radius * sin(tau * turn), planet))
    return pic.plane(marks, (-edge, edge), (-edge, edge), 230, 230)


def fits(rules: Rules) -> bool:
    return len(rules.years) <= 3 and all(len(exact(year)) <= 2 for year in rules.years)


@figure
def setup(rules: Rules) -> Picture | str:
    """Today. Each planet shows the years that its orbit takes."""
    if not fits(rules):
        return ""
    return Picture(sky(rules, Fraction(0)), "Planets in a row, on one side of their sun.")


@figure
def near_misses(rules: Rules) -> Steps | str:
    """Each time that the first two planets are in line. The dashes follow the first."""
    answer, laps = solve(rules), lap_times(rules)
    if not (fits(rules) and answer.same_side and answer.same_side <= 3 * laps[0]):
        return ""
    if not lap_times(rules.but(years=rules.years[:2], backward=rules.backward % 3)):
        return ""  # The first two never part.
    steps = []
    for halves in range(1, int(2 * answer.same_side / laps[0]) + 1):
        time = halves * laps[0] / 2
        seen = "one planet is off the line"
        if 2 * time % answer.same_side == 0:
            seen = "all are on one side" if time == answer.same_side else "all are in line"
        steps.append((f"After {count(time, 'year')}, {seen}.", sky(rules, time)))
    return Steps(steps)


ABOUT = About(
    technique="relative rates and a common multiple",
    tags=["number theory"],
    difficulty="medium",
    other_names=["three planets in line", "conjunction", "runners on a circular track"],
    hints=[
        "Must the planets be back where they began?",
        "Take just two. What share of a lap does the faster gain in a year, and how much must it "
        "gain to be in line again?",
        "Each pair is in line at regular intervals. When do the intervals agree?",
    ],
    lesson="When only the gaps matter, subtract one speed from all the others.",
    related=["working-together", "water-jugs"],
)
