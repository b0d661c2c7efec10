"""Two estimates

One model is noisier than another, and both are right on average. How do you combine them?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import sqrt

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import certificate, numerical
from puzzles.model.figures import Chart, Picture, Series, figure
from puzzles.model.values import closed, exact, show
from puzzles.solvers.covariance import linked_signs, variance
from puzzles.solvers.outcomes import proportions

NUDGE = Fraction(1, 10**9)
SIZES, MILD = (0, 1000), ["-1/2", "-1/4", "0", "1/4", "1/2"]


class Rules(RuleSet):
    first_sd: Fraction = rule(
        Fraction(1), "First standard deviation", limit=SIZES, drill=(1, 6), drill_whole=True
    )
    second_sd: Fraction = rule(
        Fraction(2), "Second standard deviation", limit=SIZES, drill=(1, 6), drill_whole=True
    )
    correlation: Fraction = rule(
        Fraction(0), "Correlation of the errors", limit=(-1, 1), drill_among=MILD
    )

    def conflict(self) -> str | None:
        if self.first_sd == self.second_sd and (self.correlation == 1 or not self.first_sd):
            return "The two errors must be able to differ, or every weight gives the same mix."
        return None


class Answer(Record):
    weight: Fraction
    variance: Fraction


def solve(rules: Rules) -> Answer:
    """The variance of the mix is a parabola in the weight, so go to its lowest point."""
    first, second, shared = moments(rules)
    weight = (second - shared) / (first + second - 2 * shared)
    return Answer(weight, mixed(rules, weight))


def moments(rules: Rules) -> tuple[Fraction, Fraction, Fraction]:
    """The two variances, and the covariance."""
    shared = rules.correlation * rules.first_sd * rules.second_sd
    return rules.first_sd**2, rules.second_sd**2, shared


def mixed(rules: Rules, weight: Fraction) -> Fraction:
    first, second, shared = moments(rules)
    return weight**2 * first + (1 - weight) ** 2 * second + 2 * weight * (1 - weight) * shared


@certificate()
def nudge_the_weight(rules: Rules, answer: Answer) -> Iterator[str]:
    """Make each error a coin flip, measure the mix over the four outcomes, and nudge the weight."""

    def measured(weight: Fraction) -> Fraction:
        return variance(
            (weight * x * rules.first_sd + (1 - weight) * y * rules.second_sd, chance)
            for x, y, chance in linked_signs(rules.correlation)
        )

    if measured(answer.weight) != answer.variance:
        yield f"that weight has variance {measured(answer.weight)}"
    if min(measured(answer.weight + step) for step in (NUDGE, -NUDGE)) <= answer.variance:
        yield "a nearby weight does as well"


def statement(rules: Rules) -> str:
    link = (
        f"have correlation {exact(rules.correlation)}" if rules.correlation else "are independent"
    )
    return f"""
        Two models estimate the value of a stock, and each is right on average. The first one's
        error has a standard deviation of ${exact(rules.first_sd)}, and the second one's of
        ${exact(rules.second_sd)}. The errors {link}.

        You will use w times the first estimate, plus 1 − w times the second. The weight w may be
        any number, and you choose it before you see the estimates."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    by_sd = rules.second_sd / (rules.first_sd + rules.second_sd)
    ignored = "Each" if rules.first_sd == rules.second_sd else "Even the worse"
    yield Question(
        "What weight w gives your error the least variance?",
        key="weight",
        wrong={
            by_sd: "That goes by standard deviations. Which quantity adds?",
            int(rules.first_sd < rules.second_sd): f"{ignored} model knows something.",
            1 - answer.weight: "That is the weight on the second estimate.",
            Fraction(1, 2): "That trusts the two models equally.",
        },
    )
    yield Question(
        "What is that least variance?",
        key="variance",
        wrong={closed.sqrt(answer.variance): "That is the standard deviation."},
    )


def working(rules: Rules, answer: Answer) -> str:
    first, second, shared = moments(rules)
    return f"""
        The variances are {exact(first)} and {exact(second)}, and the covariance is {exact(shared)}.
        The mix's variance is least when each weight is in proportion to the other model's variance
        less the covariance: {exact(second - shared)} to {exact(first - shared)}. So w is
        {show(answer.weight)}, and the variance is then {show(answer.variance)}."""


CASES = {"correlated": Rules(correlation=Fraction(3, 4))}


def pooled(sds: tuple[int, ...]) -> tuple[tuple[Fraction, ...], Fraction]:
    """Weigh independent estimates by precision. The mix's precision is their total."""
    precisions = [Fraction(1, sd**2) for sd in sds]
    return proportions(precisions), 1 / sum(precisions, Fraction(0))


@certificate(pooled, reach=lambda sds: len(sds) <= 6)
def shift_between_estimates(
    sds: tuple[int, ...], claim: tuple[tuple[Fraction, ...], Fraction]
) -> Iterator[str]:
    """Measure the mix over every pattern of coin-flip errors, and move a little weight around."""
    weights, least = claim
    patterns = list(product(*((sd, -sd) for sd in sds)))
    errors = [sum(w * e for w, e in zip(weights, each, strict=True)) for each in patterns]
    if sum(weights) != 1 or variance((error, 1) for error in errors) != least:
        yield "the weights do not give that variance"
    for other, step in product(range(1, len(sds)), (NUDGE, -NUDGE)):
        pairs = zip(errors, patterns, strict=True)
        if variance((error + step * (each[other] - each[0]), 1) for error, each in pairs) <= least:
            yield f"a trade of weight with estimate {other + 1} does as well"


def best_sharpe(means: tuple[int, int], sds: tuple[int, int]) -> tuple[Fraction, Fraction | float]:
    """The first strategy's share, holding each by mean over variance, and the Sharpe ratio."""
    pairs = list(zip(means, sds, strict=True))
    shares = proportions(Fraction(mean, sd**2) for mean, sd in pairs)
    return shares[0], closed.sqrt(sum(Fraction(mean, sd) ** 2 for mean, sd in pairs))


@numerical(best_sharpe, digits=4)
def try_many_splits(means: tuple[int, int], sds: tuple[int, int]) -> tuple[float, float]:
    """Give each strategy a good and a bad year, and measure every split on a fine grid."""
    import numpy as np

    years = np.array(means) + np.array(list(product((1, -1), repeat=2))) * np.array(sds)
    shares = np.linspace(0, 1, 50_001)
    returns = years @ np.array([shares, 1 - shares])
    ratios = returns.mean(axis=0) / returns.std(axis=0)
    return float(shares[ratios.argmax()]), float(ratios.max())


def break_even(first_sd: int) -> Fraction | float:
    """A plain average has a quarter of the two variances, so the second may be thrice the first."""
    return closed.sqrt(3 * first_sd**2)


@numerical(break_even, digits=8)
def add_noise_until_it_hurts(first_sd: int) -> float:
    """Search for the second error's size at which an average of coin-flip errors stops helping."""
    helps, hurts = Fraction(0), Fraction(10 * first_sd)
    for _ in range(40):
        sd = (helps + hurts) / 2
        average = variance(((x * first_sd + y * sd) / 2, p) for x, y, p in linked_signs(0))
        helps, hurts = (sd, hurts) if sqrt(average) < first_sd else (helps, sd)
    return float(helps)


@figure
def setup(rules: Rules) -> Picture:
    """Each bar reaches one standard deviation to either side of the true value."""
    widest = max(rules.first_sd, rules.second_sd)
    marks = [pic.curve([(0, 0.4), (0, 2.6)], look="dashed"), pic.at(0, 2.6, "True value", "above")]
    for level, name, sd in ((2, "First", rules.first_sd), (1, "Second", rules.second_sd)):
        bar = pic.bar(
            [(1, "", "ink" if level == 2 else "warm")], max(2, 150 * float(sd / widest)), 10
        )
        marks += [pic.at(0, level, bar), pic.at(-widest, level, name, "left")]
        marks += [pic.at(widest, level, f"${exact(sd)}", "right")]
    return Picture(pic.plane(marks, (-widest, widest), (0.4, 2.6), 150, 60))


@figure
def parabola(rules: Rules) -> Chart:
    """The variance of the mix, for each weight on the first estimate."""
    best = solve(rules)
    low, high = min(Fraction(0), best.weight), max(Fraction(6, 5), best.weight)
    weights = [low + (high - low) * Fraction(k, 30) for k in range(31)]
    series = [
        Series("The mix", [(weight, mixed(rules, weight)) for weight in weights]),
        Series("The first alone", [(w, rules.first_sd**2) for w in (low, high)], guide=True),
        Series("Least", [(best.weight, best.variance)], look="dots"),
    ]
    return Chart("Weight on the first", "Variance", series)


ABOUT = About(
    technique="inverse-variance weighting",
    tags=["variance and correlation", "estimation and testing"],
    difficulty="easy",
    minutes=5,
    other_names=["minimum-variance portfolio", "combining two measurements", "two thermometers"],
    hints=[
        "Multiplying an error by w does what to its variance?",
        "Write the variance of the mix as a function of w. What shape is its graph?",
    ],
    lesson="Weigh independent estimates by one over their variances, and even a poor one helps.",
    related=["hedge-ratio", "two-rods", "root-n"],
)
