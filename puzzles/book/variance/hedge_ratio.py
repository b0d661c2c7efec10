"""How much to hedge

You own one stock, and can short another that tends to move with it. How much should you short?
"""

from collections.abc import Iterator
from fractions import Fraction
from math import sqrt

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import numerical
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import closed, dollars, exact, exact_percent, percent, show
from puzzles.solvers.covariance import linked_signs, variance

USUAL = ["10%", "15%", "20%", "25%", "30%", "40%", "50%"]


class Rules(RuleSet):
    own: Fraction = rule(
        Fraction(1, 5), "Volatility of your stock", limit=(0, 10), drill_among=USUAL
    )
    other: Fraction = rule(
        Fraction(3, 10), "Volatility of the other", limit=(Fraction(1, 1000), 10), drill_among=USUAL
    )
    correlation: Fraction = rule(
        Fraction(3, 5),
        "Correlation",
        limit=(-1, 1),
        drill_among=[-0.5, 0.2, 0.4, 0.5, 0.6, 0.75, 0.8, 0.9],
    )


class Answer(Record):
    ratio: Fraction
    left: Fraction | float


def solve(rules: Rules) -> Answer:
    """Short until what you hold has no covariance with the hedge. The rest is out of its reach."""
    covariance = rules.correlation * rules.own * rules.other
    ratio = covariance / rules.other**2
    return Answer(ratio, left=closed.sqrt(rules.own**2 - ratio * covariance))


def volatility(rules: Rules, short: Fraction) -> float:
    """That of your position, over the four ways that two coin-flip returns can fall."""
    years = linked_signs(rules.correlation)
    return sqrt(variance((a * rules.own - short * b * rules.other, p) for a, b, p in years))


@numerical(digits=9)
def fit_the_years(rules: Rules) -> Answer:
    """Make each return a coin flip, and let numpy's least squares pick the short for four years."""
    import numpy as np

    a, b, chances = np.array(linked_signs(rules.correlation), dtype=float).T
    yours, theirs = np.sqrt(chances) * [a * float(rules.own), b * float(rules.other)]
    (short,), *_ = np.linalg.lstsq(theirs[:, None], yours)
    return Answer(Fraction(short), float(np.linalg.norm(yours - short * theirs)))


def statement(rules: Rules) -> str:
    return f"""
        You own $1 of stock A, and must keep it for a year. Its volatility, the standard deviation
        of its return over that year, is {exact_percent(rules.own)}. Stock B has a volatility of
        {exact_percent(rules.other)}, and the two returns have correlation
        {exact(rules.correlation)}.

        You may short any amount of B now, at no cost. If you short h dollars, your profit is A's
        return less h times B's. A negative h means that you buy B."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    yield Question(
        "How many dollars of B should you short, to give your profit the least variance?",
        key="ratio",
        wrong={
            rules.own / rules.other: "That matches the sizes of the swings. Do they always agree?",
            rules.correlation: "That would do if the two were equally volatile.",
            1: "A dollar of B need not move as a dollar of A does.",
            -answer.ratio: "Check the sign: a short counts as positive here.",
        },
    )
    yield Question(
        "What volatility is left, as a share of your $1?",
        key="left",
        wrong={
            rules.own * (1 - abs(rules.correlation)): "Volatilities do not subtract like that.",
            rules.own * (1 - rules.correlation**2): "That factor applies to the variance.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    covariance = rules.correlation * rules.own * rules.other
    return f"""
        The covariance is {show(covariance)}, and B's variance is {show(rules.other**2)}. The best
        short is the first over the second, {show(answer.ratio)}. It removes a share of A's variance
        equal to the correlation squared, {exact(rules.correlation**2)}, which leaves a volatility
        of {percent(answer.left)}."""


CASES = {"reverse": Rules(own=Fraction(3, 10), other=Fraction(1, 5))}


def needed(share: Fraction) -> Fraction | float:
    """The correlation at which the best hedge leaves this share of the volatility."""
    return closed.sqrt(1 - share**2)


@numerical(needed, digits=6)
def raise_the_correlation(share: Fraction) -> float:
    """Search for the correlation at which a least-squares hedge leaves just that much."""
    weak, strong = Fraction(0), Fraction(1)
    for _ in range(30):
        rules = Rules(correlation=(weak + strong) / 2)
        enough = fit_the_years(rules).left <= share * rules.own
        weak, strong = (weak, rules.correlation) if enough else (rules.correlation, strong)
    return float(strong)


def useless_below(rules: Rules, short: Fraction) -> Fraction:
    """The correlation at which twice the covariance just pays for the short's own variance."""
    return short * rules.other / (2 * rules.own)


@numerical(useless_below, digits=6)
def lower_the_correlation(rules: Rules, short: Fraction) -> float:
    """Search for the correlation at which the hedged position swings as much as the bare one."""
    hurts, helps = Fraction(-1), Fraction(1)
    for _ in range(30):
        middle = (hurts + helps) / 2
        better = volatility(rules.but(correlation=middle), short) < rules.own
        hurts, helps = (hurts, middle) if better else (middle, helps)
    return float(helps)


def two_hedges(rules: Rules, between: Fraction) -> tuple[Fraction, Fraction | float]:
    """With two stocks like B, the short in each and the volatility left. Hedge with their sum."""
    covariance = 2 * rules.correlation * rules.own * rules.other
    each = covariance / (2 * (1 + between) * rules.other**2)
    return each, closed.sqrt(rules.own**2 - each * covariance)


@numerical(two_hedges, digits=9)
def fit_both(rules: Rules, between: Fraction) -> tuple[float, float]:
    """Build three returns from independent shocks, and fit the two shorts separately."""
    import numpy as np

    r = rules.correlation
    shocks = np.linalg.cholesky(np.array([[1, r, r], [r, 1, between], [r, between, 1]], float))
    yours, theirs = float(rules.own) * shocks[0], float(rules.other) * shocks[1:].T
    shorts, *_ = np.linalg.lstsq(theirs, yours)
    return float(shorts[0]), float(np.linalg.norm(yours - theirs @ shorts))


@figure
def setup(rules: Rules) -> Picture:
    """You hold A, and choose the size of the short in B."""
    own = pic.named(pic.box("A", "ink", 56, 40), f"Volatility {exact_percent(rules.own)}", "Own $1")
    other = pic.named(
        pic.box("B", "warm", 56, 40), f"Volatility {exact_percent(rules.other)}", "Short $h"
    )
    return Picture(pic.framed(pic.row([own, other], 36), f"Correlation {exact(rules.correlation)}"))


@figure
def shortest_arrow(rules: Rules) -> Steps | str:
    """Lengths are volatilities, and the cosine of the angle at the left is the correlation."""
    if rules != Rules():
        return ""
    best = solve(rules)
    tip = (rules.own * rules.correlation, best.left)

    def hedged(short: Fraction) -> pic.Drawing:
        foot = (short * rules.other, 0)
        marks = [
            pic.curve([(0, 0), (rules.other, 0)], look="dashed"),
            pic.curve([(0, 0), tip], "ink", "thick", arrow=True),
            pic.curve([(0, 0), foot], "warm", "thick", arrow=True),
            pic.curve([foot, tip], "good", "thick", arrow=True),
            pic.at(tip[0] / 2, tip[1] * 0.6, f"A: {exact_percent(rules.own)}", "left"),
            pic.at(foot[0] / 2, 0, f"{dollars(short)} of B", "below"),
            pic.at(
                (foot[0] + tip[0]) / 2, tip[1] * 0.6, percent(volatility(rules, short)), "right"
            ),
        ]
        return pic.plane(marks, (0, rules.other), (0, tip[1]), 240, 128)

    return Steps(
        [
            ("Dollar for dollar. The gap from B's tip to A's is your risk.", hedged(Fraction(1))),
            ("Matching the volatilities still overshoots.", hedged(rules.own / rules.other)),
            (
                "The gap is shortest at a right angle, which is zero correlation.",
                hedged(best.ratio),
            ),
        ]
    )


ABOUT = About(
    technique="covariance over variance",
    tags=["variance and correlation", "hedging", "regression"],
    difficulty="medium",
    minutes=5,
    roles=["trader", "researcher"],
    other_names=["minimum-variance hedge ratio", "beta hedging", "optimal hedge"],
    hints=[
        "What would you short if the correlation were 1? And if it were 0?",
        "Write the variance of your profit in terms of h. It has three terms.",
    ],
    lesson="The best hedge is a regression slope, and it removes less risk than the correlation "
    "suggests.",
    related=["series-hedge"],
)
