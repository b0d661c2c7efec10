"""The German tanks

A few captured tanks carry serial numbers. How many tanks were built?
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import combinations, pairwise
from math import comb, sqrt

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import Rng, Variance, exhaustion, simulation
from puzzles.model.figures import Picture, Steps, Table, figure
from puzzles.model.values import count, exact, listing, percent, show
from puzzles.solvers.outcomes import mean

SERIALS = (8, 19, 33, 60)  # One sample that fits the classic rules.


class Rules(RuleSet):
    seen: int = rule(4, "Tanks captured", limit=(1, 10**6), drill=(2, 10))
    highest: int = rule(60, "Highest serial number seen", limit=(1, 10**9), drill=(20, 200))

    def conflict(self) -> str | None:
        if self.highest < self.seen:
            return f"highest must be at least seen ({self.seen:,}): the serial numbers all differ."
        return None


class Answer(Record):
    estimate: Fraction


def solve(rules: Rules) -> Answer:
    """The gap above the highest serial number is, on average, like the gaps below it."""
    average_gap = Fraction(rules.highest - rules.seen, rules.seen)
    return Answer(estimate=rules.highest + average_gap)


def forced_estimate(least: int, fleet: int, samples: Callable[[int, int], int]) -> Fraction:
    """The unbiased estimate for a sample that stretches over exactly `fleet` serial numbers.

    `samples(size, stretch)` counts those with a given stretch, in a fleet of that size.
    """
    estimates: dict[int, Fraction] = {}
    for size in range(least, fleet + 1):
        owed = Fraction(size * comb(size, least))
        owed -= sum(samples(size, stretch) * each for stretch, each in estimates.items())
        estimates[size] = Fraction(owed, samples(size, size))
    return estimates[fleet]


@exhaustion(reach=lambda rules: rules.highest <= 80)
def solve_fleet_by_fleet(rules: Rules) -> Answer:
    """Demand the right average for the smallest fleet, then the next. Each forces one estimate."""

    def samples(size: int, highest: int) -> int:
        return comb(highest - 1, rules.seen - 1)

    return Answer(forced_estimate(rules.seen, rules.highest, samples))


def statement(rules: Rules) -> str:
    return f"""
        An enemy's tanks are numbered 1, 2, 3 and so on, up to some unknown total. You capture
        {rules.seen:,} of them, and any set of that size is equally likely. The highest serial
        number that you see is {rules.highest:,}.

        You want a rule that turns the highest number seen into an estimate of the total. It must be
        unbiased: whatever the true total, its estimates average exactly that."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    wrong: dict[object, str] = {
        rules.highest: "That is never too high and often too low. Can it be right on average?",
        answer.estimate + 1: "Very close. What if you had captured every tank up to that one?",
    }
    if rules.seen > 1:
        wrong[2 * rules.highest] = "The highest of the sample is not a typical tank."
    yield Question(
        "What does the rule estimate here? It need not be a whole number.",
        key="estimate",
        wrong=wrong,
    )


def working(rules: Rules, answer: Answer) -> str:
    unseen = rules.highest - rules.seen
    return f"""
        Below the highest number you missed {count(unseen, "tank")}, in
        {count(rules.seen, "gap")}. That is {exact(Fraction(unseen, rules.seen))} to a gap.
        The gap above the highest has the same average, so add that to {rules.highest:,}, for
        {show(answer.estimate)}."""


CASES = {"one_tank": Rules(seen=1)}


def most_likely(rules: Rules) -> int:
    """Each extra tank only adds other samples, so take the smallest fleet that fits."""
    return rules.highest


@exhaustion(most_likely)
def try_every_fleet(rules: Rules) -> int:
    """Compare the chance of this highest number in every fleet up to ten times as large."""

    def chance(fleet: int) -> Fraction:
        fitting = comb(rules.highest - 1, rules.seen - 1) if fleet >= rules.highest else 0
        return Fraction(fitting, comb(fleet, rules.seen))

    return max(range(rules.seen, 10 * rules.highest), key=chance)


def scaled_variances(seen: int) -> tuple[Fraction, Fraction]:
    """The variance by the mean and by the highest, for uniform numbers from 0 to 1."""
    by_mean = 2**2 * Fraction(1, 12) / seen
    square_of_highest = Fraction(seen, seen + 2)
    return by_mean, Fraction(seen + 1, seen) ** 2 * square_of_highest - 1


@simulation(scaled_variances, trials=100_000)
def draw_uniform_samples(seen: int, rng: Rng, trials: int) -> tuple[Variance, Variance]:
    """Apply both rules to many samples of uniform numbers."""
    samples = rng.random((trials, seen))
    return Variance(2 * samples.mean(axis=1)), Variance(samples.max(axis=1) * (1 + 1 / seen))


def variances(seen: int, fleet: int) -> tuple[Fraction, Fraction]:
    """The same for whole serial numbers, where one factor scales both."""
    by_mean, by_highest = scaled_variances(seen)
    scale = (fleet + 1) * (fleet - seen)
    return scale * by_mean, scale * by_highest


@exhaustion(variances, reach=lambda seen, fleet: fleet <= 12)
def run_both_rules(seen: int, fleet: int) -> tuple[Fraction, Fraction]:
    """Apply both rules to every sample from the fleet, and average their squared errors."""
    samples = list(combinations(range(1, fleet + 1), seen))
    by_mean = [Fraction(2 * sum(each), seen) - 1 for each in samples]
    by_highest = [Fraction((seen + 1) * max(each), seen) - 1 for each in samples]
    return mean((x - fleet) ** 2 for x in by_mean), mean((x - fleet) ** 2 for x in by_highest)


def noise_ratio(seen: int) -> Fraction:
    """How many times as large the variance by the mean is. The fleet's size cancels."""
    return Fraction(*scaled_variances(seen))


@exhaustion(noise_ratio, reach=lambda seen: seen < 11)
def compare_in_a_small_fleet(seen: int) -> Fraction:
    """Compare the two rules' squared errors over every sample from a fleet of eleven."""
    return Fraction(*run_both_rules(seen, 11))


def largest_plausible(rules: Rules, level: Fraction) -> int:
    """The last fleet in which a highest number this low has at least the given chance."""
    fleet, low_samples = rules.highest, comb(rules.highest, rules.seen)
    while low_samples >= level * comb(fleet + 1, rules.seen):
        fleet += 1
    return fleet


@exhaustion(largest_plausible)
def capture_one_at_a_time(rules: Rules, level: Fraction) -> int:
    """For each fleet up to ten times the highest number, follow the captures that all stay low."""
    chances = dict.fromkeys(range(rules.highest, 10 * rules.highest), Fraction(1))
    for taken in range(rules.seen):
        for fleet in chances:
            chances[fleet] *= Fraction(rules.highest - taken, fleet - taken)
    return max(fleet for fleet, chance in chances.items() if chance >= level)


def from_both_ends(seen: int, lowest: int, highest: int) -> Fraction:
    """Only the inner gaps can be measured, and two outer ones must be added."""
    stretch = highest - lowest + 1
    return stretch + 2 * Fraction(stretch - seen, seen - 1)


@exhaustion(from_both_ends)
def solve_by_stretch(seen: int, lowest: int, highest: int) -> Fraction:
    """Demand the right average, fleet by fleet, of a rule that sees only the sample's stretch."""

    def samples(size: int, stretch: int) -> int:
        return (size - stretch + 1) * comb(stretch - 2, seen - 2)

    return forced_estimate(seen, highest - lowest + 1, samples)


@figure
def setup(rules: Rules) -> Picture:
    """The serial numbers run from 1 to an unknown end. The dots are the tanks that you captured."""
    shown, top = min(rules.seen, 12), rules.highest
    serials = SERIALS if rules == Rules() else [top * (n + 1) // shown for n in range(shown)]
    line = pic.line(
        0,
        1.5 * top,
        {1: "1", top: f"{top:,}"},
        {each: pic.stone(size=11) for each in serials},
        width=220,
    )
    words = (
        f"A number line from 1, with captured tanks up to {top:,}, that runs on to an unknown end"
    )
    note = f"Only {shown} of them are drawn." if shown < rules.seen else ""
    return Picture(pic.row([line, pic.label("… ?", strong=True)]), words, note=note)


@figure
def two_of_four(rules: Rules) -> Table:
    """Every way to capture two tanks out of four, and the tanks missed in each gap."""
    samples = list(combinations(range(1, 5), 2))
    gaps = [[b - a - 1 for a, b in pairwise((0, *each, 5))] for each in samples]
    rows: list[list[object]] = [[exact(s), *g] for s, g in zip(samples, gaps, strict=True)]
    rows.append(["Average", *(exact(mean(column)) for column in zip(*gaps, strict=True))])
    return Table(["Seen", "Below", "Between", "Above"], rows)


@figure
def one_more_gap(rules: Rules) -> Steps | str:
    """Suppose that these were the four serial numbers. Each block counts tanks that you missed."""
    if rules != Rules():
        return ""
    gaps, estimate = [b - a - 1 for a, b in pairwise((0, *SERIALS))], solve(rules).estimate
    even = mean(gaps)

    def strip(sizes: list[int] | list[Fraction], last: str) -> pic.Drawing:
        pieces: list[tuple[int | Fraction, str, pic.Tone]] = []
        for size in sizes:
            pieces += [(size, exact(size), "tint"), (1, "", "ink")]
        return pic.bar([*pieces, (even, last, "warm")], height=32)

    return Steps(
        [
            (
                f"Tanks {listing(SERIALS)} close four gaps. The fifth is unseen.",
                strip(gaps, "?"),
            ),
            (f"The four average {even}, wherever the lower tanks fall.", strip([even] * 4, "?")),
            (
                f"Give the fifth gap the same, for {estimate} in all.",
                strip([even] * 4, exact(even)),
            ),
        ]
    )


@figure
def typical_errors(rules: Rules) -> Table:
    """Each rule's standard error, as a share of a large fleet."""
    rows = [[k, *(percent(sqrt(v), 1) for v in scaled_variances(k))] for k in (1, 4, 16, 64)]
    return Table(["Captured", "By the mean", "By the highest"], rows)


ABOUT = About(
    technique="equal gaps, by symmetry",
    tags=["estimation and testing", "order statistics", "symmetry"],
    difficulty="medium",
    other_names=["the German tank problem", "the locomotive problem", "counting taxis"],
    hints=[
        "The total is the highest number seen, plus the tanks above it that you missed.",
        "The captured tanks cut the others into gaps. Which of the gaps can you measure?",
    ],
    lesson="The largest value seen falls short of the limit, by about one typical gap.",
    related=["first-ace", "stick-pieces", "unknown-bias"],
)
