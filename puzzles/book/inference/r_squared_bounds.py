"""Two weak predictors

Each of two predictors explains a little. How much can they explain together?
"""

from collections.abc import Iterator
from fractions import Fraction
from math import pi, sin, sqrt
from typing import Any

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import Rng, exhaustion, numerical, simulation
from puzzles.model.figures import Chart, Picture, Series, Steps, figure
from puzzles.model.values import exact, show
from puzzles.solvers.least_squares import fit, independent_columns

DRILL = "5%", "10%", "20%", "25%", "30%", "40%", "50%"


class Rules(RuleSet):
    first: Fraction = rule(
        Fraction(1, 10), "R² of the first alone", limit=(0, 1), drill_among=DRILL
    )
    second: Fraction = rule(
        Fraction(1, 5), "R² of the second alone", limit=(0, 1), drill_among=DRILL
    )


class Answer(Record):
    bounds: tuple[Fraction, Fraction]
    uncorrelated: Fraction | None


def solve(rules: Rules) -> Answer:
    """The pair can copy its better member, and at best the plane that it spans contains y."""
    total = rules.first + rules.second
    # If y is at right angles to both predictors, it is at right angles to their whole plane.
    highest = Fraction(1 if total else 0)
    return Answer((max(rules.first, rules.second), highest), total if total <= 1 else None)


@numerical(digits=6)
def swing_one_predictor(rules: Rules) -> dict[str, Any]:
    """Swing the second predictor around y, which keeps its own R², and refit at each angle."""
    import numpy as np

    y, first = np.array([0, 0, 1]), np.array([sqrt(1 - rules.first), 0, sqrt(rules.first)])

    def second(turns: Any) -> Any:
        around = sqrt(1 - rules.second) * np.array([np.cos(turns), np.sin(turns)])
        return np.vstack([around, np.full_like(turns, sqrt(rules.second))]).T

    def explained(turns: Any) -> Any:
        tables = np.stack(np.broadcast_arrays(first, second(turns)), axis=2)
        return (tables @ np.linalg.pinv(tables, rcond=1e-10)) @ y @ y

    def least(score: Any) -> Any:
        turns = np.linspace(0, pi, 21)
        for _ in range(9):  # Close in on the best angle so far.
            best = turns[score(turns).argmin()]
            turns = best + (turns[1] - turns[0]) * np.linspace(-1, 1, 21)
        return np.array([best])

    lowest, highest = explained(least(explained))[0], explained(np.linspace(0, pi, 21)).max()
    square = least(lambda turns: abs(second(turns) @ first))
    possible = abs(second(square) @ first)[0] < 1e-8
    return {"bounds": (lowest, highest), "uncorrelated": explained(square)[0] if possible else None}


def statement(rules: Rules) -> str:
    return f"""
        A table has three columns that vary: y, and two predictors. Regressing y on the first
        predictor gives an R² of {exact(rules.first)}. Regressing it on the second gives
        {exact(rules.second)}.

        Now you regress y on both at once. Every fit is by least squares with an intercept, and R²
        is measured on the same rows that were fitted."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    lower, higher = sorted([rules.first, rules.second])
    wrong: dict[object, str] = {
        (higher, lower + higher): "Could one predictor cancel the noise in the other?"
    }
    for guess in (lower, lower + higher), (Fraction(0), Fraction(1)):
        if guess[0] < higher:
            wrong[guess] = "Can offering the fit an extra column make it worse?"
    yield Question(
        "What are the lowest and the highest values that the new R² can have?",
        key="bounds",
        wrong=wrong,
    )
    yield Question(
        'What is it if the predictors are uncorrelated? Answer "none" if they cannot be.',
        key="uncorrelated",
    )


def working(rules: Rules, answer: Answer) -> str:
    lowest, highest = answer.bounds
    if not highest:
        return (
            "Neither predictor has any covariance with y, so no blend of them has. R² stays at 0."
        )
    if lowest == 1:
        return "One predictor already fits y perfectly, and the fit can ignore the other."
    ignored, useless = "the weaker", "the weaker one is the stronger plus unrelated noise"
    if rules.first == rules.second:
        ignored, useless = "either", "one is a copy of the other"
    elif not min(rules.first, rules.second):
        useless = "the weaker one is unrelated to both other columns"
    return f"""
        The fit can ignore {ignored} predictor, so R² is at least {show(lowest)}. It is exactly
        that if {useless}. If instead the two are different blends of y and one
        column of noise, the fit can cancel the noise, and R² is {exact(highest)}."""


CASES = {"useless_alone": Rules(first=Fraction(0))}


def together(first: Fraction, second: Fraction, between: Fraction) -> Fraction:
    """From three correlations: the first's R², plus that of the part of the second that is new."""
    return first**2 + (second - between * first) ** 2 / (1 - between**2)


@exhaustion(together)
def fit_such_a_table(first: Fraction, second: Fraction, between: Fraction) -> Fraction | None:
    """Build three columns of variance 1 with these correlations, starting from y, and fit them."""
    shared = (between - first * second) / (1 - first**2)
    spare = 1 - second**2 - shared**2 * (1 - first**2)
    (ys, us, vs), weights = independent_columns(1, 1 - first**2, spare)
    ones = [first * y + u for y, u in zip(ys, us, strict=True)]
    twos = [second * y + shared * u + v for y, u, v in zip(ys, us, vs, strict=True)]
    return fit(ys, ones, twos, weights=weights).r_squared


def from_pure_noise(rows: int, predictors: int) -> Fraction:
    """Noise is spread evenly over the directions left by the mean, and each predictor takes one."""
    return Fraction(predictors, rows - 1)


@simulation(from_pure_noise, trials=20_000)
def fit_pure_noise(rows: int, predictors: int, rng: Rng, trials: int) -> Any:
    """Regress many columns of normal noise on one table of random predictors."""
    import numpy as np

    table = np.column_stack([np.ones(rows), rng.normal(size=(rows, predictors))])
    ys = rng.normal(size=(rows, trials))
    return 1 - (ys - table @ (np.linalg.pinv(table) @ ys)).var(axis=0) / ys.var(axis=0)


def ridge_slope(twins: int, slope: int, penalty: int) -> Fraction:
    """Equal slopes make a given total at the least penalty, which leaves one parabola."""
    return Fraction(slope, twins + penalty)


@numerical(ridge_slope, digits=8)
def walk_downhill(twins: int, slope: int, penalty: int) -> float:
    """Start from unequal slopes on a small table, and follow the penalized error downhill."""
    import numpy as np

    x, noise = np.array([-1.0, -1, 1, 1]), np.array([-1.0, 1, -1, 1])
    table, y, slopes = np.tile(x, (twins, 1)), slope * x + noise, np.arange(float(twins))
    for _ in range(600):
        slopes -= (table @ (slopes @ table - y) / len(y) + penalty * slopes) / 20
    return float(slopes[0])


@figure
def setup(rules: Rules) -> Picture:
    """Each bar is the variance of y, and the dark part is what a regression explains."""

    def share(name: str, part: Fraction) -> pic.Drawing:
        bar = pic.bar([(part, "", "ink"), (1 - part, "", "tint")], 240, 18)
        return pic.named(bar, over=f"{name}: {exact(part)}")

    both = pic.named(pic.bar([(1, "?", "plain")], 240, 18), over="Both together")
    alone = [share("The first alone", rules.first), share("The second alone", rules.second)]
    return Picture(pic.column([*alone, both]))


@figure
def canceling_noise(rules: Rules) -> Steps | str:
    """Columns as arrows. Up is the direction of y, and across is noise that is unrelated to y."""
    if not Fraction(1, 12) <= rules.first <= rules.second * 2 / 3 <= Fraction(1, 5):
        return ""
    far, near = sqrt(1 / rules.first - 1), sqrt(1 / rules.second - 1)
    base = [pic.curve([(0, 0), (0, 1)], "ink", "thick", arrow=True), pic.at(0, 1, "y", "above")]
    base += [pic.curve([(0, 0), (far, 1)], arrow=True), pic.at(far, 1, "First", "above")]
    base += [pic.curve([(0, 0), (near, 1)], arrow=True), pic.at(near, 1, "Second", "above")]
    back = far / (far - near)
    blend = [pic.curve([(far, 1), (0, 1)], "warm", "dashed", arrow=True)]
    return Steps(
        [
            (
                "Each predictor is y plus a lot of the same noise, so it points mostly sideways.",
                pic.plane(base, (0, far), (0, 1), 240, 240 / far),
            ),
            (
                f"Go from the first tip to the second, and on to {back:.3g} times that distance. "
                "The noise is gone, and you are at y.",
                pic.plane([*base, *blend], (0, far), (0, 1), 240, 240 / far),
            ),
        ]
    )


@figure
def by_correlation(rules: Rules) -> Chart | str:
    """R² together, over every possible correlation of predictors that both rise with y."""
    if not (0 < rules.first < 1 and 0 < rules.second < 1) or rules.first == rules.second:
        return ""
    one, two = sqrt(rules.first), sqrt(rules.second)
    reach = sqrt((1 - rules.first) * (1 - rules.second))
    links = [one * two + reach * sin(pi * step / 80) for step in range(-40, 41)]
    curve = [(c, one**2 + (two - c * one) ** 2 / (1 - c**2)) for c in links if abs(c) < 1]
    total = rules.first + rules.second
    guide = Series("The sum", [(links[0], total), (links[-1], total)], guide=True)
    return Chart("Correlation of the predictors", "R²", [Series("Together", curve), guide])


ABOUT = About(
    technique="regression as projection",
    tags=["regression", "variance and correlation"],
    difficulty="hard",
    minutes=10,
    roles=["researcher"],
    other_names=["the range of R squared", "suppressor variables", "combining two predictors"],
    hints=[
        "For the lowest: which fits are still open to the regression when it gains a column?",
        "For the highest: the fit may subtract one predictor from the other.",
        "Let both predictors be y plus noise. Must it be different noise?",
    ],
    lesson="A predictor's worth depends on what it is used with: it may add news, or cancel noise.",
    related=["omitted-variable", "doubled-data"],
)
