"""The Black-Scholes price

A stock wanders all year, and you can trade it at every moment. What is a call on it worth?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from math import erfc, exp, inf, log, pi, sqrt

from puzzles.model import About, Erratum, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import numerical
from puzzles.model.figures import Steps, Table, figure, mark
from puzzles.model.values import (
    count,
    decimal,
    dollars,
    exact,
    exact_dollars,
    exact_percent,
    fixed,
)

PRICES = (Fraction(1, 100), 100_000)


class Rules(RuleSet):
    stock: Fraction = rule(
        Fraction(100), "Price of the stock", limit=PRICES, drill=(100, 100), drill_whole=True
    )
    strike: Fraction = rule(
        Fraction(100), "Strike", limit=PRICES, drill=(100, 100), drill_whole=True
    )
    vol: Fraction = rule(
        Fraction(1, 5),
        "Volatility: as 20%",
        limit=(0, 5),
        drill_among=("10%", "20%", "30%", "40%", "50%", "60%", "80%"),
    )
    years: Fraction = rule(Fraction(1), "Years", limit=(0, 100), drill_among=("1/4", 1, 4))
    rate: Fraction = rule(
        Fraction(0),
        "Interest rate: as 5%, compounded continuously",
        limit=(Fraction(-1, 10), 1),
        drill=(0, 0),
    )


class Answer(Record):
    call: float
    delta: float
    exercised: float  # The risk-neutral chance of ending above the strike.


def normal_below(z: float) -> float:
    """Written with erfc, which keeps its digits far out in the left tail."""
    return erfc(-z / sqrt(2)) / 2


def strike_today(rules: Rules) -> float:
    return rules.strike * exp(-rules.rate * rules.years)


def distances(rules: Rules) -> tuple[float, float]:
    """The formula's d₁ and d₂."""
    lead, spread = log(rules.stock / strike_today(rules)), rules.vol * sqrt(rules.years)
    return lead / spread + spread / 2, lead / spread - spread / 2


def solve(rules: Rules) -> Answer:
    """The call is the share that you may receive, less the strike that you may pay."""
    if not rules.vol * rules.years:  # Nothing is left to chance. At the corner, delta is its limit.
        gain = rules.stock - strike_today(rules)
        return Answer(max(gain, 0.0), float(gain > 0) if gain else 0.5, float(gain > 0))
    delta, exercised = map(normal_below, distances(rules))
    call = rules.stock * delta - strike_today(rules) * exercised
    return Answer(call=max(call, 0.0), delta=delta, exercised=exercised)


def scales(rules: Rules) -> tuple[float, float]:
    """For the second methods: the strike's present value, and the spread of the log price."""
    return rules.strike / exp(rules.rate * rules.years), sqrt(rules.vol**2 * rules.years)


def strike_within(rules: Rules, deviations: float) -> bool:
    strike, spread = scales(rules)
    return log(strike / rules.stock) < deviations * spread


def integrate(stock: float, strike: float, spread: float) -> tuple[float, float]:
    """The average payoff and the chance of one, by thin slices of the normal curve."""
    import numpy as np

    if not spread:
        return max(stock - strike, 0), float(stock > strike)
    first = max(-10, log(strike / stock) / spread + spread / 2)
    edges, width = np.linspace(first, max(first, spread) + 10, 40_001, retstep=True)
    z = edges[1:] - width / 2
    # The price and the density share one exponent, since alone the price could overflow.
    shares, chances = np.exp(spread * z - spread**2 / 2 - z**2 / 2), np.exp(-(z**2) / 2)
    scale = width / sqrt(2 * pi)
    return float((stock * shares - strike * chances).sum() * scale), float(chances.sum() * scale)


@numerical(digits=4, reach=lambda rules: not scales(rules)[1] or strike_within(rules, 8))
def average_the_payoff(rules: Rules) -> Answer:
    """Integrate the payoff numerically, and nudge the stock's price each way for the delta.

    It takes the risk-neutral distribution as given. The tree does not.
    """
    stock, nudge = float(rules.stock), float(rules.stock) / 10**6
    call, exercised = integrate(stock, *scales(rules))
    above, below = (integrate(stock + by, *scales(rules))[0] for by in (nudge, -nudge))
    return Answer(call, (above - below) / (2 * nudge), exercised)


def on_a_tree(rules: Rules, steps: int) -> tuple[float, float]:
    """The cost and the first shares of an exact copy, with every price in today's money."""
    strike, spread = scales(rules)
    up = exp(spread / sqrt(steps))
    ends = (rules.stock * up ** (2 * rises - steps) for rises in range(steps + 1))
    needed = [max(end - strike, 0.0) for end in ends]
    for _ in range(steps):
        # The dollars to hold in stock, so that the gap between the two outcomes is met.
        held = [(high - low) / (up - 1 / up) for low, high in pairwise(needed)]
        needed = [low + each * (1 - 1 / up) for low, each in zip(needed, held, strict=False)]
    return needed[0], held[0] / rules.stock


@numerical("call", "delta", digits=2, reach=lambda r: 0 < scales(r)[1] <= 2 and strike_within(r, 1))
def copy_on_a_fine_tree(rules: Rules) -> dict[str, float]:
    """Copy the call with shares and a loan on a tree of 200 steps, using no chances at all."""
    call, delta = on_a_tree(rules, 200)
    return {"call": call, "delta": delta}


def statement(rules: Rules) -> str:
    rate = f"at {exact_percent(rules.rate)} a year, compounded continuously"
    wait = f"{exact(rules.years)} of a year" if 0 < rules.years < 1 else count(rules.years, "year")
    return f"""
        A stock costs {exact_dollars(rules.stock)}, and moves without jumps. Its volatility is
        {exact_percent(rules.vol)}: over any t years, the change in the natural logarithm of its
        price is normal, with standard deviation {decimal(rules.vol)}√t, whatever came before. You
        are not told its average return.

        A call gives the right to buy one share for {exact_dollars(rules.strike)}, exactly
        {wait} from now. You can trade any amount of the stock at any moment,
        and borrow or lend {rate if rules.rate else "with no interest"}. There are no fees or
        dividends."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    yield Question(
        "What is the call worth, in dollars? You may write Phi(x) for the area under the standard "
        "normal curve to the left of x.",
        key="call",
        wrong={max(rules.stock - rules.strike, 0): "That is its payoff if the stock stays put."},
    )
    yield Question(
        "You have sold one call. How many shares do you hold now, to have no risk?",
        key="delta",
        wrong={
            Fraction(1, 2): "That is a rough guess for a strike near the stock. Work it out.",
            answer.exercised: "That is the risk-neutral chance that the call is used.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    strike = f"The strike is worth {dollars(strike_today(rules))} in today's money."
    if not rules.vol * rules.years:
        return f"""{strike} Nothing is left to chance, so the call is worth what the stock exceeds
            that by, if anything: {dollars(answer.call)}."""
    first, second = map(decimal, distances(rules))
    return f"""
        {strike} The formula has d₁ = {first} and d₂ = {second}. To five places, the normal curve
        has {fixed(answer.delta, 5)} of its area below the first, which is the delta, and
        {fixed(answer.exercised, 5)} below the second. The stock times the one, less that strike
        times the other, is {dollars(answer.call)} to the nearest cent."""


CASES = {
    "wild": Rules(vol=Fraction(3, 5)),
    "higher_strike": Rules(strike=Fraction(120)),
    "no_volatility": Rules(vol=Fraction(0), rate=Fraction(1, 20)),
}


def one_step(rules: Rules) -> tuple[float, float, float]:
    """The coarsest tree's two prices, and the chance of a rise that makes the stock fair."""
    high, low = (rules.stock * exp(way * scales(rules)[1]) for way in (1, -1))
    return high, low, (rules.stock - low) / (high - low)


def without_bound(rules: Rules) -> Fraction:
    """d₁ grows without limit and d₂ falls without limit, so only the share is left."""
    return rules.stock * Fraction(normal_below(inf)) - rules.strike * Fraction(normal_below(-inf))


@numerical(without_bound, digits=6)
def try_a_huge_volatility(rules: Rules) -> float:
    """Integrate the payoff numerically, with a spread of 30 in the log price."""
    return integrate(float(rules.stock), float(rules.strike), 30)[0]


@figure
def finer_trees(rules: Rules) -> Table | str:
    """The cost of copying the call on finer and finer trees, and the shares held at the start."""
    if not 0.001 < scales(rules)[1] <= 2:
        return ""
    rows = [
        [steps, *(fixed(x, 3) for x in on_a_tree(rules, steps))] for steps in (1, 2, 5, 20, 200)
    ]
    answer = solve(rules)
    limit = ["Formula", mark(fixed(answer.call, 3)), mark(fixed(answer.delta, 3))]
    return Table(["Steps", "Call", "Delta"], [*rows, limit])


@figure
def two_bells(rules: Rules) -> Steps | str:
    """The final price rises to the right. Each leg counts the area beyond the strike."""
    spread = scales(rules)[1]
    if not 0 < spread <= 2 or abs(cut := -distances(rules)[1]) > 2:
        return ""
    grid, answer = [at / 10 for at in range(-30, 41)], solve(rules)

    def bell(center: float, tone: pic.Tone) -> pic.Drawing:
        def heights(zs: list[float], middle: float) -> list[tuple[float, float]]:
            return [(z, exp(-((z - middle) ** 2) / 2)) for z in zs]

        beyond = heights([cut, *(z for z in grid if z > cut)], center)
        marks = [
            pic.region([(cut, 0), *beyond, (grid[-1], 0)], tone),
            pic.curve(heights(grid, 0), look="dashed"),
            pic.curve(heights(grid, center), tone, "thick"),
            pic.curve([(grid[0], 0), (grid[-1], 0)]),
            pic.curve([(cut, 0), (cut, 1.1)]),
            pic.at(cut, 1.1, "Strike", "above"),
            pic.at(center, 0, f"z = {decimal(center, 2)}", "below"),
        ]
        return pic.plane(marks, (grid[0], grid[-1]), (0, 1.1), 260, 110)

    pay = f"The chance of each z. The area is {fixed(answer.exercised, 2)}, so you pay that much"
    get = f"Weighted by the price, the bell moves right. The area is {fixed(answer.delta, 2)}"
    return Steps(
        [
            (f"{pay} of the strike.", bell(0, "ink")),
            (f"{get}, so you receive that much of a share's value.", bell(spread, "warm")),
        ]
    )


ABOUT = About(
    technique="the Black-Scholes formula",
    tags=["option pricing", "normal distribution", "hedging"],
    difficulty="hard",
    roles=["trader", "researcher"],
    other_names=["the Black-Scholes formula", "Black-Scholes-Merton", "the delta of an ATM call"],
    hints=[
        "Over a short step the call can be copied with shares and cash. So price it with chances "
        "under which the stock's average final price is today's.",
        "Write the final price as today's times the exponential of a normal. What mean must that "
        "normal have? It is not zero.",
        "Split the payoff into the share that you receive and the strike that you pay. For the "
        "share, complete the square.",
    ],
    lesson="The formula is a binomial tree with very many steps: it needs the volatility, and not "
    "the direction.",
    related=["gamma-against-theta", "kelly-betting"],
    errata=[
        Erratum(
            claim="A call's delta is the chance that it ends in the money.",
            truth="Even with risk-neutral chances, that is \\(\\Phi(d_2)\\). The delta is "
            "\\(\\Phi(d_1)\\), which is larger. At the money, the gap between them is the call's "
            "whole price as a fraction of the stock's, if there is no interest.",
        )
    ],
)
