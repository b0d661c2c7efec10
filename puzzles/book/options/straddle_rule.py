"""A straddle in your head

A contract pays the size of a stock's move, up or down. Can you price it with no calculator?
"""

from collections.abc import Iterator
from fractions import Fraction
from math import erfc, pi, sqrt
from statistics import NormalDist

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import Rng, numerical, simulation
from puzzles.model.figures import Chart, Picture, Series, figure
from puzzles.model.values import count, decimal, dollars, exact_dollars, exact_percent

YEAR = 256  # Trading days, rounded to a square.
MEAN_SIZE = sqrt(2 / pi)  # Of a standard normal.


class Rules(RuleSet):
    stock: Fraction = rule(
        Fraction(100),
        "Price of the stock",
        limit=(Fraction(1, 100), 100_000),
        drill_among=(50, 100, 200),
    )
    vol: Fraction = rule(
        Fraction(32, 100),
        "Volatility: as 32%",
        limit=(0, 5),
        drill_among=("16%", "24%", "32%", "48%", "64%", "80%"),
    )
    days: int = rule(
        16, "Trading days until expiry", limit=(0, 2560), drill_among=(1, 4, 9, 16, 25, 64)
    )


class Answer(Record):
    straddle: float
    call: float


def deviation(rules: Rules) -> float:
    """The standard deviation of the move. Variances add, so it grows as the root of the time."""
    return float(rules.stock * rules.vol) * sqrt(rules.days / YEAR)


def solve(rules: Rules) -> Answer:
    """A normal move's average size is √(2/π) standard deviations, and the call gets half of it."""
    straddle = MEAN_SIZE * deviation(rules)
    return Answer(straddle=straddle, call=straddle / 2)


def slices_of_the_move(rules: Rules) -> list[tuple[float, float]]:
    """Thin slices of the final move, with their chances, after adding the days one by one."""
    day = NormalDist(0, float(rules.stock * rules.vol) / sqrt(YEAR))
    move = sum([day] * rules.days, NormalDist(0, 0))
    if not move.stdev:
        return [(0, 1)]
    width = move.stdev / 250
    middles = ((at + 0.5) * width for at in range(-2000, 2000))
    return [(x, move.pdf(x) * width) for x in middles]


@numerical(digits=5)
def add_up_the_slices(rules: Rules) -> Answer:
    """Cut the bell curve into thin slices, and add up each contract's payoff on them."""
    slices = slices_of_the_move(rules)
    return Answer(
        straddle=sum(abs(move) * chance for move, chance in slices),
        call=sum(move * chance for move, chance in slices if move > 0),
    )


@simulation(trials=40_000, reach=lambda rules: rules.days <= 30)
def live_through_the_days(rules: Rules, rng: Rng, trials: int) -> dict[str, object]:
    """Draw each day's move, add them up, and settle both contracts."""
    day = float(rules.stock * rules.vol) / sqrt(YEAR)
    moves = rng.normal(0, day, (trials, rules.days)).sum(axis=1)
    return {"straddle": abs(moves), "call": moves.clip(min=0)}


def statement(rules: Rules) -> str:
    return f"""
        A stock costs {exact_dollars(rules.stock)}. Its volatility is {exact_percent(rules.vol)}:
        its move over a year of {YEAR} trading days has a standard deviation of
        {exact_percent(rules.vol)} of today's price. Take the daily moves, in dollars, to be
        independent, alike and normal, with mean zero.

        A straddle is a call and a put together. This one has today's price as its strike, so it
        pays the size of the stock's net move, up or down. It expires in
        {count(rules.days, "trading day")}. An option is worth its average payoff."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    yield Question(
        "Estimate what the straddle is worth, in dollars.",
        key="near(straddle, 3)",
        wrong={
            deviation(rules): "That is the standard deviation. Is the average move as large?",
            answer.call: "That is the call alone.",
            answer.straddle * sqrt(rules.days / YEAR): "Does a move grow in step with the time?",
        },
    )
    yield Question("Estimate what the call alone is worth, in dollars.", key="near(call, 3)")


def working(rules: Rules, answer: Answer) -> str:
    return f"""
        A day's standard deviation is the year's divided by {decimal(sqrt(YEAR))}, which is
        {dollars(rules.stock * rules.vol / sqrt(YEAR))}. Multiply by the square root of
        {rules.days:,}, to get {dollars(deviation(rules))} at expiry. The straddle is worth
        {decimal(MEAN_SIZE, 3)} of that, or {dollars(answer.straddle)}, and the call half as
        much."""


CASES = {"longer": Rules(days=64)}


def implied(stock: int, days: int, price: int) -> float:
    """The volatility in percent. The price is proportional to it, so divide by the price at 1%."""
    return price / solve(Rules().but(stock=stock, vol="1%", days=days)).straddle


@numerical(implied, digits=3)
def search_for_the_volatility(stock: int, days: int, price: int) -> float:
    """Bisect on the volatility, pricing the straddle by slices each time."""
    low, high = Fraction(0), Fraction(1)
    for _ in range(16):
        guess = Rules(Fraction(stock), (low + high) / 2, days)
        value = sum(abs(move) * chance for move, chance in slices_of_the_move(guess))
        low, high = (guess.vol, high) if value < price else (low, guess.vol)
    return float(100 * low)


def buyer_gains() -> float:
    """The chance of a normal move larger than the average one."""
    return erfc(MEAN_SIZE / sqrt(2))


@simulation(buyer_gains, trials=200_000)
def buy_many_straddles(rng: Rng, trials: int) -> object:
    """Draw many moves, charge the average payoff for each, and see which come out ahead."""
    payoffs = abs(rng.normal(0, 1, trials))
    return payoffs > payoffs.mean()


def with_news(rules: Rules, news: int) -> float:
    """Add the news to the variance, and apply the same rule."""
    return MEAN_SIZE * sqrt(deviation(rules) ** 2 + news**2)


@simulation(with_news, trials=40_000)
def live_through_the_news(rules: Rules, news: int, rng: Rng, trials: int) -> object:
    """Draw each day's move and the extra one, and settle the straddle on their total."""
    days = rng.normal(0, float(rules.stock * rules.vol) / sqrt(YEAR), (trials, rules.days))
    return abs(days.sum(axis=1) + rng.normal(0, news, trials))


@figure
def setup(rules: Rules) -> Picture:
    """What the straddle pays, against the stock's price at expiry."""
    marks = [
        pic.curve([(-1.1, 0), (1.1, 0)]),
        pic.curve([(-1, 1), (0, 0), (1, 1)], "warm", "thick"),
        pic.at(0, 0, exact_dollars(rules.stock), "below"),
        pic.at(-1, 1, "The put pays", "above"),
        pic.at(1, 1, "The call pays", "above"),
    ]
    words = "A V, with its point at today's price"
    return Picture(pic.plane(marks, (-1.1, 1.1), (0, 1), 180, 80), words)


@figure
def folded_bell(rules: Rules) -> Chart | str:
    """The size of the move. Small sizes are the most common, and large ones make a long tail."""
    spread = deviation(rules)
    if not spread:
        return ""
    sizes = [spread * at / 10 for at in range(31)]
    curve = [(size, 2 * NormalDist(0, spread).pdf(size)) for size in sizes]
    top, average = curve[0][1], solve(rules).straddle
    series = [
        Series("Density", [(0, 0), *curve, (sizes[-1], 0)], look="region"),
        Series("Average", [(average, 0), (average, 1.1 * top)], guide=True),
        Series("Standard deviation", [(spread, 0), (spread, top)], guide=True),
    ]
    return Chart("Size of the move, in dollars", "Density", series)


ABOUT = About(
    technique="the mean absolute value of a normal",
    tags=["option pricing", "normal distribution", "mental arithmetic"],
    difficulty="medium",
    minutes=5,
    roles=["trader", "researcher"],
    other_names=["the at-the-money straddle approximation", "the rule of 16"],
    hints=[
        "First find the standard deviation of the move until expiry. What adds from day to day?",
        "The straddle pays the move's absolute value. For a standard normal, that average is an "
        "integral that you can do by hand.",
    ],
    lesson="An at-the-money option's price is proportional to the volatility, and to the square "
    "root of the time.",
    related=["dice-options", "black-scholes", "gamma-against-theta"],
)
