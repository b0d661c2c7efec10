"""Paying rent on an option

Your hedged option loses a little every day. How far must the stock move to pay for that?
"""

from collections.abc import Iterator
from fractions import Fraction
from math import erf, sqrt

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import Rng, exhaustion, numerical, simulation
from puzzles.model.figures import Chart, Picture, Series, figure
from puzzles.model.values import closed, count, decimal, dollars, exact, exact_dollars, show

YEAR = 256  # Trading days, rounded to a square.
SLICES = 8


class Rules(RuleSet):
    # In a drill, twice any theta over any gamma is a square, and so is the number of days.
    gamma: Fraction = rule(
        Fraction(1, 10),
        "Gamma: shares for each dollar",
        limit=(Fraction(1, 1000), 10_000),
        drill_among=("0.004", "0.016", "0.025", "0.1"),
    )
    theta: Fraction = rule(
        Fraction(1, 5),
        "Dollars lost each day",
        limit=(0, 100_000),
        drill_among=("0.05", "0.2", "0.45", "0.8"),
    )
    days: int = rule(1, "Days without trading", limit=(1, 365), drill_among=(1, 4))
    move: Fraction = rule(
        Fraction(-3), "Move in the stock", limit=(-1000, 1000), drill=(-3, -3), drill_whole=True
    )


class Answer(Record):
    break_even: Fraction | float
    profit: Fraction


def solve(rules: Rules) -> Answer:
    """Your delta builds up evenly from zero, so a move m earns half of gamma times m squared."""
    rent = rules.theta * rules.days
    return Answer(
        break_even=closed.sqrt(2 * rent / rules.gamma),
        profit=rules.gamma * rules.move**2 / 2 - rent,
    )


def ride(rules: Rules, moves: list[Fraction], rehedge: bool = True) -> Fraction:
    """Follow each day's move in slices, updating the delta and booking each slice's gain."""
    money = delta = Fraction(0)
    for move in moves:
        for _ in range(SLICES):
            # Half the change before the slice and half after, which is exact for a steady gamma.
            delta += rules.gamma * move / SLICES / 2
            money += delta * move / SLICES
            delta += rules.gamma * move / SLICES / 2
        money -= rules.theta * rules.days
        if rehedge:
            delta = Fraction(0)
    return money


@exhaustion("profit")
def book_each_slice(rules: Rules) -> dict[str, Fraction]:
    """Move the stock a slice at a time, and add up what the position gains on each."""
    return {"profit": ride(rules, [rules.move])}


@numerical("break_even", digits=5, reach=lambda rules: rules.theta > 0)
def search_for_no_loss(rules: Rules) -> dict[str, Fraction]:
    """Bisect for the move that, booked slice by slice, just makes up the loss."""
    low, high = Fraction(0), Fraction(1)
    while ride(rules, [high]) < 0:
        high *= 2
    while high - low > high / 10**6:
        middle = (low + high) / 2
        low, high = (middle, high) if ride(rules, [middle]) < 0 else (low, middle)
    return {"break_even": high}


def statement(rules: Rules) -> str:
    # Eight digits hold any allowed number of thousandths in full.
    gamma = decimal(rules.gamma, 8) if 1000 % rules.gamma.denominator == 0 else exact(rules.gamma)
    wait = "tomorrow" if rules.days == 1 else f"{count(rules.days, 'day')} from now"
    return f"""
        You own a call, and have sold enough stock that your delta is zero. Delta is the number
        of shares that your whole position acts like: what it gains for each dollar of a tiny rise.

        Your gamma is {gamma}. That is how much your delta goes up for each dollar that the stock
        rises, and down for each dollar that it falls. Apart from any move, the option loses
        {exact_dollars(rules.theta)} a day, which is its theta. Take gamma and theta to be constant.
        You will not trade again until {wait}."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    rent, final_delta = rules.theta * rules.days, "Your delta reaches that size only at the end."
    yield Question(
        "By how many dollars must the stock have moved by then, for you to break even?",
        key="break_even",
        wrong={
            closed.sqrt(rent / rules.gamma): final_delta,
            2 * rent / rules.gamma: "That is the square of the move.",
        },
    )
    way = "falls" if rules.move < 0 else "rises"
    yield Question(
        f"What is your profit, in dollars, if it {way} by {exact_dollars(abs(rules.move))}? "
        "A loss is negative.",
        key="profit",
        wrong={
            answer.profit + rent: "That leaves out what time has cost you.",
            2 * answer.profit + rent: final_delta,
            -answer.profit - 2 * rent: f"As the stock {way}, are you long or short?",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    return f"""
        Over a move of m, your delta averages half of gamma times m, so you gain
        {exact(rules.gamma / 2)} times m². Time costs you {show(rules.theta * rules.days)}. The two
        are equal when m is {show(answer.break_even)}, up or down. A move of
        {exact(abs(rules.move))} leaves a profit of {show(answer.profit)}."""


CASES = {"away": Rules(days=9)}
PATH = 3, -1, -2


def along(rules: Rules, moves: tuple[int, ...]) -> tuple[Fraction, Fraction]:
    """Hedged daily, each move is squared separately. Left alone, only their total is squared."""
    rent = rules.theta * len(moves)
    daily, whole = sum(move**2 for move in moves), sum(moves) ** 2
    return rules.gamma * daily / 2 - rent, rules.gamma * whole / 2 - rent


@exhaustion(along)
def ride_the_path(rules: Rules, moves: tuple[int, ...]) -> tuple[Fraction, Fraction]:
    """Book the path slice by slice, once with the delta sold off at each close and once without."""
    path = [Fraction(move) for move in moves]
    return ride(rules, path), ride(rules, path, rehedge=False)


def daily_edge(rules: Rules, stock: int, vol: int) -> Fraction:
    """The average profit at a volatility in percent. A squared move averages its variance."""
    variance = Fraction(stock * vol, 100) ** 2 / YEAR
    return rules.gamma * variance / 2 - rules.theta


@numerical(daily_edge, digits=8)
def average_over_the_bell(rules: Rules, stock: int, vol: int) -> float:
    """Book a spread of normal moves slice by slice, and weight them by Gauss-Hermite quadrature."""
    from numpy.polynomial.hermite_e import hermegauss

    scores, weights = hermegauss(7)
    moves = scores * stock * vol / 100 / sqrt(YEAR)
    profits = [float(ride(rules, [Fraction(move)])) for move in moves]
    return float(weights @ profits / weights.sum())


def losing_days(rules: Rules, deviation: int) -> float:
    """The chance that a normal move is smaller than the one that breaks even."""
    return erf(solve(rules).break_even / deviation / sqrt(2))


@simulation(losing_days, trials=20_000)
def live_many_days(rules: Rules, deviation: int, rng: Rng, trials: int) -> object:
    """Draw each day's move, add up the gains along it in thin slices, and compare with theta."""
    import numpy as np

    moves, part_way = rng.normal(0, deviation, trials), (np.arange(SLICES) + 0.5) / SLICES
    deltas = float(rules.gamma) * np.outer(moves, part_way)
    return deltas.sum(axis=1) * moves / SLICES < float(rules.theta)


@figure
def triangles(rules: Rules) -> Picture:
    """Your delta as the stock moves. Each shaded area is a gain."""
    size = abs(rules.move) or Fraction(1)
    top = decimal(rules.gamma * size)
    marks = [
        pic.region([(0, 0), (1, 0), (1, 1)], "good"),
        pic.region([(0, 0), (-1, 0), (-1, -1)], "good"),
        pic.curve([(-1.05, 0), (1.05, 0)]),
        pic.curve([(-1, -1), (1, 1)], "warm", "thick"),
        pic.at(0.65, 0, f"Up {dollars(size)}", "below"),
        pic.at(-0.65, 0, f"Down {dollars(size)}", "above"),
        pic.at(0.7, 1, f"Long {top}", "above"),
        pic.at(-0.7, -1, f"Short {top}", "below"),
    ]
    words = "A straight line through zero, with a triangle between it and the axis on each side"
    return Picture(pic.plane(marks, (-1.05, 1.05), (-1, 1), 230, 120), words)


@figure
def bowl(rules: Rules) -> Chart:
    """Your profit, against the stock's move."""
    reach, rent = 2 * float(solve(rules).break_even or 1), rules.theta * rules.days
    moves = [reach * at / 20 for at in range(-20, 21)]
    profit = Series("Profit", [(move, rules.gamma * move**2 / 2 - rent) for move in moves])
    level = Series("Break even", [(-reach, 0), (reach, 0)], guide=True)
    return Chart("Move, in dollars", "Profit, in dollars", [profit, level])


ABOUT = About(
    technique="the profit of a delta-hedged option",
    tags=["hedging", "option pricing"],
    difficulty="medium",
    minutes=5,
    roles=["trader", "researcher"],
    other_names=["gamma scalping", "gamma against theta", "the break-even move"],
    hints=[
        "Let the stock climb steadily. What is your delta at the start, halfway and at the end?",
        "Your gain is the move times your average delta on the way. Does the sign of the move "
        "matter?",
    ],
    lesson="A hedged option is a bet on squared moves, and theta is its daily price.",
    related=["one-step-tree", "series-hedge"],
)
