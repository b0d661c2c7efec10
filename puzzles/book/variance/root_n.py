"""Adding up risks

You know how much each of many separate bets swings. How much does their total swing?
"""

from collections.abc import Iterator
from fractions import Fraction
from math import pi, sqrt

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import numerical
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import closed, count, exact, exact_dollars, show
from puzzles.solvers.covariance import variance
from puzzles.solvers.outcomes import binomial


class Rules(RuleSet):
    parts: int = rule(25, "Bets", limit=(1, 10**6), drill_among=[4, 9, 16, 25, 36, 64, 100, 400])
    sd: Fraction = rule(
        Fraction(60),
        "Standard deviation of each, in dollars",
        limit=(0, 10**6),
        drill_among=[2, 3, 5, 8, 10, 15, 20, 30, 50, 60],
    )
    correlation: Fraction = rule(Fraction(0), "Correlation of any two", limit=(-1, 1), drill=(0, 0))

    def conflict(self) -> str | None:
        if (self.parts - 1) * self.correlation < -1:
            return (
                f"With {self.parts:,} bets, correlation must be at least -1/{self.parts - 1}, or "
                "their total would have a negative variance."
            )
        return None


class Answer(Record):
    total_sd: Fraction | float
    average_sd: Fraction | float


def solve(rules: Rules) -> Answer:
    """The total's variance is every bet's variance, plus a covariance for each ordered pair."""
    pairs = rules.parts * (rules.parts - 1)
    total_sd = closed.sqrt(rules.parts + pairs * rules.correlation) * rules.sd
    return Answer(total_sd, average_sd=total_sd / rules.parts)


@numerical(digits=12, reach=lambda rules: rules.parts <= 260)
def list_every_total(rules: Rules) -> Answer:
    """Make each bet a coin flip, list the totals with their chances, and measure their spread.

    For a positive correlation, one flip sometimes settles all the bets. For a negative one, they
    are sometimes shares in a raffle, whose total is fixed. No other shape is tried.
    """
    bets, link = rules.parts, rules.correlation
    # Two bets' product averages 1 under a shared flip, and -1/(bets - 1) in a raffle.
    together, nets = (link, (bets, -bets)) if link >= 0 else (-link * (bets - 1), (0, 0))
    separate = enumerate(binomial(bets, Fraction(1, 2)))
    totals = [(2 * wins - bets, (1 - together) * chance) for wins, chance in separate]
    totals += [(net, together / 2) for net in nets]
    return Answer(
        total_sd=sqrt(variance((rules.sd * net, chance) for net, chance in totals)),
        average_sd=sqrt(variance((rules.sd * net / bets, chance) for net, chance in totals)),
    )


def statement(rules: Rules) -> str:
    link = f"Any two have correlation {exact(rules.correlation)}."
    link = link if rules.correlation else "The bets are independent."
    return f"""
        You make {count(rules.parts, "bet")}. The profit on each is random, with a standard
        deviation of {exact_dollars(rules.sd)}. {link if rules.parts > 1 else ""}"""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    yield Question(
        "What is the standard deviation of your total profit, in dollars?",
        key="total_sd",
        wrong={
            rules.parts * rules.sd: "That needs every bet to go the same way at once.",
            answer.total_sd**2: "That is the variance, in squared dollars.",
            answer.average_sd: "That is for the average of the bets, and not their total.",
        },
    )
    yield Question(
        "What is the standard deviation of your average profit per bet, in dollars?",
        key="average_sd",
        wrong={rules.sd: "That is for one bet. In an average, some of the luck cancels."},
    )


def working(rules: Rules, answer: Answer) -> str:
    own = rules.parts * rules.sd**2
    shared = own * (rules.parts - 1) * rules.correlation
    return f"""
        Each bet has variance {exact(rules.sd**2)}, and these add up to {exact(own)}. The
        covariances add {exact(shared) if shared else "nothing"}. The square root of
        {exact(own + shared)} is {show(answer.total_sd)}. The average is the total divided by
        {rules.parts:,}, so its standard deviation is {show(answer.average_sd)}."""


CASES = {"year": Rules(parts=252, sd=Fraction(1)), "linked": Rules(correlation=Fraction(1, 8))}


def difference_sd(first: int, second: int) -> Fraction | float:
    """Changing a bet's sign leaves its variance alone, so the two variances still add."""
    return closed.sqrt(first**2 + second**2)


@numerical(difference_sd, digits=12)
def list_four_differences(first: int, second: int) -> float:
    """Let each bet win or lose its standard deviation, and measure the four differences."""
    return sqrt(variance((x - y, 1) for x in (first, -first) for y in (second, -second)))


def darts_needed(standard_error: Fraction) -> float:
    """A dart scores 4 with chance π/4, and the average of n has 1/n of one dart's variance."""
    return pi * (4 - pi) / standard_error**2


@numerical(darts_needed, digits=4)
def search_for_enough_darts(standard_error: Fraction) -> float:
    """Halve a range of sample sizes, measuring the error over the chances of each count of hits."""
    import numpy as np

    def error(darts: int) -> float:
        hits = np.arange(3 * darts // 4, 5 * darts // 6)  # Other counts are far too rare to matter.
        logs = np.cumsum(np.log((darts - hits + 1) / hits * pi / (4 - pi)))
        return sqrt(np.average((4 * hits / darts - pi) ** 2, weights=np.exp(logs - logs.max())))

    too_few, enough = 10**4, 10**6
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        too_few, enough = (middle, enough) if error(middle) > standard_error else (too_few, middle)
    return enough


@figure
def setup(rules: Rules) -> Picture:
    """Each box is a bet, marked with its standard deviation."""
    bets = pic.few([pic.box(f"${exact(rules.sd)}")] * min(rules.parts, 6), 5)
    group = pic.framed(pic.row(bets, width=270), count(rules.parts, "bet"))
    return Picture(pic.column([group, pic.arrow("add up", "down"), pic.box("?", "mark", 44)]))


@figure
def products(rules: Rules) -> Steps:
    """Three independent bets, A, B and C, each measured from its mean."""
    names = "ABC"

    def grid(own: str = "", cross: str = "") -> pic.Drawing:
        def cell(one: str, other: str) -> pic.Drawing:
            text = (own if one == other else cross) or f"{one} × {other}"
            return pic.box(text, "mark" if own and one == other else "plain", 66, 34)

        return pic.grid([cell(one, other) for other in names] for one in names)

    return Steps(
        [
            ("Square A + B + C. Every bet multiplies every bet.", grid()),
            ("Average each cell. A product of two different bets averages zero.", grid(cross="0")),
            ("A bet times itself averages its variance. Three cells are left.", grid("Var", "0")),
        ]
    )


ABOUT = About(
    technique="variances add",
    tags=["variance and correlation"],
    difficulty="easy",
    minutes=1,
    opens=True,
    other_names=["the square-root rule", "square root of time", "annualizing volatility"],
    hints=[
        "Try two bets that each win or lose a dollar. How often does the total move by two?",
        "Standard deviations do not add. Something closely related to them does.",
    ],
    lesson="Over independent bets, the edge grows with their number and the noise only with its "
    "square root.",
    related=["sixty-heads", "equal-correlations", "chuck-a-luck"],
)
