"""The missing column

Two things drive an outcome, and you have data on only one. What does your regression report?
"""

from collections.abc import Iterator
from fractions import Fraction

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import exact, show
from puzzles.solvers.least_squares import Column, fit, independent_columns
from puzzles.solvers.outcomes import mean

Fills = tuple[tuple[int, int], tuple[int, int]]  # Fills and orders: the easy, then the hard.
BROKERS = {"A": ((18, 20), (32, 80)), "B": ((64, 80), (6, 20))}


class Rules(RuleSet):
    direct: Fraction = rule(
        Fraction(1), "Effect of x on y", limit=(-1000, 1000), drill=(1, 4), drill_whole=True
    )
    hidden: Fraction = rule(
        Fraction(1), "Effect of z on y", limit=(-1000, 1000), drill_among=[-3, -2, -1, 1, 2, 3, 4]
    )
    link: Fraction = rule(
        Fraction(1, 2),
        "Slope of z on x",
        limit=(-1000, 1000),
        drill_among=["-1", "-1/2", "-1/4", "1/4", "1/3", "1/2", "2"],
    )


class Answer(Record):
    slope: Fraction


def solve(rules: Rules) -> Answer:
    """The slope on x takes its own effect, and the effect of whatever z does along with it."""
    return Answer(slope=rules.direct + rules.hidden * rules.link)


def population(rules: Rules, error: Fraction) -> tuple[Column, Column, Column, Column, Column]:
    """The columns x, z and y, an unrelated one with variance `error`, and the rows' weights."""
    (xs, own, errors), weights = independent_columns(1, 1, error)
    zs = [rules.link * x + part for x, part in zip(xs, own, strict=True)]
    ys = [rules.direct * x + rules.hidden * z for x, z in zip(xs, zs, strict=True)]
    return xs, zs, ys, errors, weights


@exhaustion()
def drop_the_column(rules: Rules) -> Answer:
    """Build a table of x, z and y that obeys the statement, and fit y on x alone."""
    xs, _, ys, _, weights = population(rules, Fraction(0))
    return Answer(fit(ys, xs, weights=weights).slopes[0])


def equation(rules: Rules) -> str:
    def term(weight: Fraction, letter: str) -> str:
        size = exact(abs(weight)) if weight.denominator == 1 else f"({exact(abs(weight))})"
        return letter if size == "1" else size + letter

    first, second = ("−" if rules.direct < 0 else ""), ("−" if rules.hidden < 0 else "+")
    return f"y = {first}{term(rules.direct, 'x')} {second} {term(rules.hidden, 'z')}"


def statement(rules: Rules) -> str:
    return f"""
        In every row of a table, {equation(rules)}. Regressing z on x gives a slope of
        {exact(rules.link)}, though the fit is not perfect.

        A colleague has only the columns x and y, and regresses y on x. All the regressions are by
        least squares, with an intercept."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    yield Question(
        "What slope does your colleague find?",
        key="slope",
        wrong={
            rules.direct: "That is the effect of x when z is held fixed. Is it held fixed here?",
            rules.direct + rules.hidden: "That would need z to keep pace with x.",
            rules.hidden * rules.link: "And x has an effect of its own.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    return f"""
        One more unit of x changes y by {exact(rules.direct)} directly. It also comes with a change
        of {exact(rules.link)} in z, on average, which changes y by
        {exact(rules.hidden * rules.link)}. The regression sees only the total,
        {show(answer.slope)}."""


CASES = {"wrong_sign": Rules(hidden=Fraction(4), link=Fraction(-1, 2))}


def with_errors(rules: Rules, error: Fraction) -> tuple[Fraction, Fraction]:
    """The slope if x is recorded with error, and if y is. Only the first changes Var(x)."""
    slope = solve(rules).slope
    return slope / (1 + error), slope


@exhaustion(with_errors)
def blur_each_column(rules: Rules, error: Fraction) -> tuple[Fraction, Fraction]:
    """Add an unrelated column to x and fit the table, and then add it to y instead."""
    xs, _, ys, errors, weights = population(rules, error)
    blurred_x, blurred_y = ([*map(sum, zip(each, errors, strict=True))] for each in (xs, ys))
    fits = fit(ys, blurred_x, weights=weights), fit(blurred_y, xs, weights=weights)
    return fits[0].slopes[0], fits[1].slopes[0]


def with_a_proxy(rules: Rules, error: Fraction) -> Fraction:
    """A noisy copy of z removes only the share of the bias that it measures reliably."""
    return rules.direct + rules.hidden * rules.link * error / (1 + error)


@exhaustion(with_a_proxy)
def fit_with_the_proxy(rules: Rules, error: Fraction) -> Fraction:
    """Add an unrelated column to z, and fit y on x and that sum together."""
    xs, zs, ys, errors, weights = population(rules, error)
    proxy = [z + each for z, each in zip(zs, errors, strict=True)]
    return fit(ys, xs, proxy, weights=weights).slopes[0]


def leads(first: Fills, second: Fills) -> tuple[Fraction, Fraction]:
    """The first broker's lead in fill rate: overall, and on like orders if that is one number."""
    pairs = zip(first, second, strict=True)
    (within,) = {Fraction(*ours) - Fraction(*theirs) for ours, theirs in pairs}
    ours, theirs = (
        Fraction(easy[0] + hard[0], easy[1] + hard[1]) for easy, hard in (first, second)
    )
    return ours - theirs, within


@exhaustion(leads)
def regress_the_orders(first: Fills, second: Fills) -> tuple[Fraction, Fraction]:
    """List every order, and regress its fate on its broker, without its kind and then with it."""
    rows = [
        (order < fills, broker, kind)
        for broker, record in enumerate([second, first])
        for kind, (fills, orders) in enumerate(record)
        for order in range(orders)
    ]
    filled, brokers, kinds = zip(*rows, strict=True)
    return fit(filled, brokers).slopes[0], fit(filled, brokers, kinds).slopes[0]


@figure
def setup(rules: Rules) -> Picture:
    """Both x and z feed into y. Your colleague cannot see z."""
    marks = [
        pic.curve([(0.1, 0), (0.9, 0)], arrow=True),
        pic.curve([(0.57, 0.85), (0.92, 0.17)], arrow=True),
        pic.curve([(0.08, 0.17), (0.43, 0.85)], look="dashed"),
        pic.at(0, 0, pic.box("x")),
        pic.at(1, 0, pic.box("y", "warm")),
        pic.at(0.5, 1, pic.faint(pic.box("z"))),
        pic.at(0.5, 0, rules.direct, "below"),
        pic.at(0.76, 0.58, rules.hidden, "right"),
        pic.at(0.24, 0.58, "related" if rules.link else "uncorrelated", "left"),
    ]
    words = "Arrows from x and from z to y, and a dashed line between x and z"
    return Picture(pic.plane(marks, width=180, height=95), words)


@figure
def six_rows(rules: Rules) -> Steps | str:
    """Six rows that obey the statement. The number in each point is its z."""
    if rules != Rules():
        return ""
    rows = [(x, x // 2 + own) for x in (0, 2, 4) for own in (0, 1)]
    points = [pic.at(x, x + z, pic.stone(z, "tint")) for x, z in rows]
    axes = [pic.curve([(-1, 8), (-1, -1), (5, -1)]), pic.at(5, -1, "x", "right")]
    axes += [pic.at(-1, 8, "y", "left"), *(pic.at(x, -1, x, "below") for x in (0, 2, 4))]
    fixed_z = [
        pic.curve([(x - 2, x - 2 + x // 2), (x, x + x // 2)], "ink", "thick") for x in (2, 4)
    ]
    slope, middle = solve(rules).slope, mean(x + z for x, z in rows)
    line = pic.curve([(x, middle + slope * (x - 2)) for x in (-0.6, 4.8)], "warm", "thick")
    dots = [pic.at(x, x + z, pic.stone(size=10)) for x, z in rows]
    steps = {
        f"Join the rows with equal z. Along those lines the slope is {exact(rules.direct)}.": [
            *fixed_z,
            *points,
        ],
        f"Hide z. The rows on the right have more of it, so the best slope is {exact(slope)}.": [
            line,
            *dots,
        ],
    }
    return Steps(
        [
            (words, pic.plane([*axes, *marks], (-1, 5), (-1, 8), 210, 210))
            for words, marks in steps.items()
        ]
    )


ABOUT = About(
    technique="omitted-variable bias",
    tags=["regression"],
    difficulty="easy",
    roles=["trader", "researcher"],
    other_names=["omitted variable bias", "confounding", "Simpson's paradox", "attenuation bias"],
    hints=[
        "Compare two typical rows whose x differs by 1. What else differs?",
        "The slope is the covariance of x and y over the variance of x. Substitute for y.",
    ],
    lesson="A slope gives its predictor the credit for everything unseen that moves with it.",
    related=["two-urns", "noisy-signal"],
)
