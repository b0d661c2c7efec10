"""Is the coin fair?

A coin may have a slight edge. How many flips does it take to find out?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import erfc, sqrt
from statistics import NormalDist
from typing import Any

from puzzles.model import About, Erratum, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import Quantile, Rng, exhaustion, numerical, simulation
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import decimal, exact_percent, percent, rounded
from puzzles.solvers.outcomes import advance, binomial, mean, weighted_mean

FAIR = Fraction(1, 2)
NORMAL = NormalDist()


class Rules(RuleSet):
    heads: Fraction = rule(
        Fraction(11, 20),
        "The biased coin's chance of heads",
        limit=(Fraction(5001, 10_000), Fraction(9, 10)),
        drill_among=["51%", "52%", "55%", "60%"],
    )
    false_alarm: Fraction = rule(
        Fraction(1, 20),
        "Chance of accusing a fair coin",
        limit=(Fraction(1, 10**6), Fraction(1, 4)),
        drill_among=["1%", "5%", "10%"],
    )
    power: Fraction = rule(
        Fraction(4, 5),
        "Chance of catching a biased coin",
        limit=(FAIR, Fraction(9999, 10_000)),
        drill_among=["80%", "90%", "95%"],
    )


class Answer(Record):
    flips: float  # By the normal approximation, and so not a whole number.


def solve(rules: Rules) -> Answer:
    """The edge must span two margins, one for each error, and both shrink with the root of n."""
    return Answer(flips=(sum(margins(rules)) / float(rules.heads - FAIR)) ** 2)


def margins(rules: Rules) -> tuple[float, float]:
    """How far the cutoff must be from each coin's share of heads, times the root of the flips."""
    above_fair = NORMAL.inv_cdf(float(1 - rules.false_alarm)) * sqrt(FAIR * (1 - FAIR))
    return above_fair, NORMAL.inv_cdf(float(rules.power)) * sqrt(rules.heads * (1 - rules.heads))


@numerical(digits=8)
def search_for_the_flips(rules: Rules) -> Answer:
    """Search for the cutoff at each number of flips, and then for the flips that give the power.

    It takes the normal approximation as given.
    """

    def crossing(too_low: Any, high: float) -> float:
        low = 0.0
        for _ in range(55):
            middle = (low + high) / 2
            low, high = (middle, high) if too_low(middle) else (low, middle)
        return high

    def passes(flips: float, heads: float, cutoff: float) -> float:
        return erfc((cutoff - flips * heads) / sqrt(2 * flips * heads * (1 - heads))) / 2

    def too_few(root: float) -> bool:
        flips, alarm = root**2, float(rules.false_alarm)
        cutoff = crossing(lambda each: passes(flips, 0.5, each) > alarm, flips + 100)
        return passes(flips, float(rules.heads), cutoff) < rules.power

    return Answer(crossing(too_few, 10**5) ** 2)


def needs_hundreds(rules: Rules) -> bool:
    return 0.54 <= rules.heads <= 0.56 and 0.01 <= rules.false_alarm <= 0.15 and rules.power >= 0.7


@numerical(digits=2, reach=needs_hundreds)
def run_the_test(rules: Rules) -> Answer:
    """Add flips until exact binomial chances, with no normal curve, give enough power.

    A count right at the cutoff is accused at random, so that false alarms are just as allowed.
    """
    import numpy as np

    chance, fair, biased = float(rules.heads), np.ones(1), np.ones(1)
    alarms, power = float(rules.false_alarm), 0.0
    while power < rules.power:  # The lists of chances run from all heads down to none.
        fair, biased = np.convolve(fair, [0.5, 0.5]), np.convolve(biased, [chance, 1 - chance])
        power = float(np.interp(alarms, fair.cumsum(), biased.cumsum(), left=0))
    return Answer(len(fair) - 1)


def statement(rules: Rules) -> str:
    return f"""
        A coin is either fair, or lands heads {exact_percent(rules.heads)} of the time. You will fix
        a number of flips in advance, and call the coin biased if the heads reach some cutoff.

        A fair coin may be called biased at most {exact_percent(rules.false_alarm)} of the time. A
        biased coin must be caught at least {exact_percent(rules.power)} of the time."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    sure, caught = (decimal(NORMAL.inv_cdf(float(p))) for p in (1 - rules.false_alarm, rules.power))
    yield Question(
        "How many flips do you need, at the least? Come within 5%.",
        key="near(flips, 5)",
        terms=f"Use the normal approximation. A standard normal exceeds {sure} with chance "
        f"{exact_percent(rules.false_alarm)}, and is below {caught} with chance "
        f"{exact_percent(rules.power)}.",
        wrong={
            rounded((margins(rules)[0] / (rules.heads - FAIR)) ** 2): "That puts the cutoff at the "
            "biased coin's average. How often does it then pass?"
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    above, below = (decimal(each, 3) for each in margins(rules))
    caution = " With so few flips, the normal curve is a rough guide." if answer.flips < 30 else ""
    return f"""
        In n flips, the cutoff for the share of heads must be {above}/√n above a half, and
        {below}/√n below the biased coin's chance. Those two distances add up to the edge,
        {decimal(rules.heads - FAIR)}. So √n is {decimal(sqrt(answer.flips), 3)}, and n is about
        {decimal(answer.flips, 3)}.{caution}"""


CASES = {"small_edge": Rules(heads=Fraction(51, 100))}


def reaches(flips: int, cutoff: int, heads: Fraction) -> float:
    """The binomial chance of at least so many heads."""
    return float(sum(binomial(flips, heads)[cutoff:]))


@numerical(reaches, digits=9)
def flip_one_at_a_time(flips: int, cutoff: int, heads: Fraction) -> float:
    """Carry the chance of each count of heads forward, a flip at a time."""
    import numpy as np

    chances = np.ones(1)
    for _ in range(flips):
        chances = np.convolve(chances, [float(1 - heads), float(heads)])
    return float(chances[cutoff:].sum())


def smallest_exact_plan(rules: Rules) -> tuple[int, int]:
    """The fewest flips at which a whole cutoff meets both demands exactly, and that cutoff."""
    import numpy as np

    chance, fair, biased, cutoff = float(rules.heads), np.ones(1), np.ones(1), 1
    while biased[cutoff:].sum() < float(rules.power):
        fair, biased = np.convolve(fair, [0.5, 0.5]), np.convolve(biased, [1 - chance, chance])
        while fair[cutoff:].sum() > float(rules.false_alarm):
            cutoff += 1
    return len(fair) - 1, cutoff


def p_value(flips: int, heads: int) -> float:
    """A fair coin's chance of at least so many heads, by the normal curve from half a head less."""
    return 1 - NormalDist(flips / 2, sqrt(flips) / 2).cdf(heads - 0.5)


@numerical(p_value, digits=3)
def count_the_records(flips: int, heads: int) -> float:
    """Count the sequences of flips with at least so many heads, from all heads downward."""
    ways, total = 1, 0
    for tails in range(flips - heads + 1):
        total, ways = total + ways, ways * (flips - tails) // (tails + 1)
    return float(Fraction(total, 2**flips))


def truly_biased(rules: Rules, share: Fraction) -> Fraction:
    """Bayes' rule: true alarms over all alarms, if this share of the coins are biased."""
    return share * rules.power / (share * rules.power + (1 - share) * rules.false_alarm)


@exhaustion(truly_biased)
def sort_a_crate(rules: Rules, share: Fraction) -> Fraction:
    """Give each kind of coin a hundred equally likely results, and keep the alarms."""
    kinds = [number < share.numerator for number in range(share.denominator)]
    rates = {True: 100 * rules.power, False: 100 * rules.false_alarm}
    return mean(biased for biased, luck in product(kinds, range(100)) if luck < rates[biased])


def best_of(strategies: int, cutoff: float) -> tuple[float, float]:
    """The chance that the best of these standard normals passes, and the median of that best."""
    return 1 - NORMAL.cdf(cutoff) ** strategies, NORMAL.inv_cdf(0.5 ** (1 / strategies))


@simulation(best_of, trials=20_000)
def run_worthless_strategies(strategies: int, cutoff: float, rng: Rng, trials: int) -> Any:
    """Draw a score for every strategy, and keep the best."""
    best = rng.normal(size=(trials, strategies)).max(axis=1)
    return best > cutoff, Quantile(best, 0.5)


def years_to_show(sharpe: Fraction, t: int) -> Fraction:
    """The mean grows with the years, and the noise with their root."""
    return Fraction(t, sharpe) ** 2


@exhaustion(years_to_show)
def add_up_the_years(sharpe: Fraction, t: int) -> int:
    """Add years of the mean plus or minus 1, until the total's mean is so many deviations."""
    totals, years, average, variance = {Fraction(0): Fraction(1)}, 0, Fraction(0), Fraction(1)
    while average**2 < t**2 * variance:
        totals = advance(totals, lambda total: [(total + sharpe + luck, FAIR) for luck in (-1, 1)])
        years, average = years + 1, weighted_mean(totals.items())
        variance = weighted_mean(((x - average) ** 2, chance) for x, chance in totals.items())
    return years


@figure
def setup(rules: Rules) -> Picture:
    """The two coins look the same, and you hold one of them."""
    coins = [pic.named(pic.coin("?"), f"{percent(p, 6)} heads") for p in (FAIR, rules.heads)]
    return Picture(pic.row([coins[0], "or", coins[1]], gap=20))


@figure
def pulling_apart(rules: Rules) -> Steps | str:
    """The share of heads for each coin. Of the fair curve, 5% is always past the cutoff."""
    if rules != Rules():
        return ""
    low, high, steps = 0.36, 0.69, []
    needed, edge = rounded(solve(rules).flips), margins(rules)[0]
    for flips in (100, rounded((edge / (rules.heads - FAIR)) ** 2), needed):
        fair, biased = (
            NormalDist(float(p), sqrt(p * (1 - p) / flips)) for p in (FAIR, rules.heads)
        )
        cutoff, top = 0.5 + edge / sqrt(flips), 1.15 * biased.pdf(biased.mean)
        shares = [low + (high - low) * step / 110 for step in range(111)]
        caught = [(x, biased.pdf(x)) for x in (cutoff, *shares) if x >= cutoff]
        marks = [
            pic.region([(cutoff, 0), *caught, (high, 0)], "warm"),
            pic.curve([(low, 0), (high, 0)]),
            pic.curve([(x, fair.pdf(x)) for x in shares], "ink", "thick"),
            pic.curve([(x, biased.pdf(x)) for x in shares], "warm", "thick"),
            pic.curve([(cutoff, 0), (cutoff, top)], look="dashed"),
            pic.at(cutoff, top, f"Cutoff {percent(cutoff)}", "above"),
            pic.at(0.42, 0.8 * top, "Fair"),
            pic.at(0.64, 0.8 * top, "Biased"),
            *(pic.at(p, 0, percent(p), "below") for p in (FAIR, rules.heads)),
        ]
        power = rounded(100 * (1 - biased.cdf(cutoff)))
        words = f"With {flips} flips, you catch the shaded {power}% of biased coins."
        steps.append((words, pic.plane(marks, (low, high), (0, top), 280, 110)))
    return Steps(steps)


@figure
def two_margins(rules: Rules) -> Picture:
    """The edge, cut in two by the cutoff. The lengths are in standard errors."""
    spare, catch = (NORMAL.inv_cdf(float(p)) for p in (1 - rules.false_alarm, rules.power))
    ticks: dict[float | Fraction, str] = {0: percent(FAIR), spare: "Cutoff"}
    ticks[spare + catch] = exact_percent(rules.heads)
    hops = [(0, spare, decimal(spare, 3)), (spare + catch, spare, decimal(catch, 2))]
    words = "A line from the fair coin's average to the biased coin's, with the cutoff between"
    return Picture(pic.line(0, spare + catch, ticks, hops=hops, width=230), words)


ABOUT = About(
    technique="significance and power",
    tags=["estimation and testing", "normal distribution"],
    difficulty="hard",
    minutes=10,
    roles=["trader", "researcher"],
    other_names=["sample size", "the power of a test", "detecting a biased coin"],
    hints=[
        "After n flips, what is the standard deviation of the share of heads?",
        "Draw a bell curve for each coin. The cutoff has a job to do for each of them.",
        "Write the cutoff's distance from each center in standard deviations, and add.",
    ],
    lesson="The data needed to see an edge grows with one over its square.",
    related=["sixty-heads", "disease-test", "double-headed-coin", "kelly-betting"],
    errata=[
        Erratum(
            "A p-value below 5% means that the coin is fair with a chance below 5%.",
            "It is the chance of such data if the coin is fair. The chance that it is fair also "
            "depends on how common biased coins are, and can be far higher.",
        )
    ],
)
