"""A made-to-order payoff

A client wants a contract whose payout zigzags with the price of a stock. What do you charge?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise, product

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import dollars, exact, exact_dollars, listing, show
from puzzles.solvers.linear import solve_linear

STOCK = 100
CALLS = {80: 22, 100: 8, 120: 2}  # The price at each strike.
CORNERS = (0, *CALLS)
FAR = 140  # A price past the last strike.


class Rules(RuleSet):
    start: Fraction = rule(
        Fraction(80),
        "Payout if the stock ends at zero",
        limit=(-10_000, 10_000),
        drill=(80, 80),
        drill_whole=True,
    )
    slopes: tuple[Fraction, ...] = rule(
        (Fraction(-1), Fraction(2), Fraction(-1), Fraction(0)),
        "Slopes of the four pieces: from left to right",
        limit=(-100, 100),
        drill=(-1, 2),
        length=(4, 4),
        drill_whole=True,
    )


class Answer(Record):
    price: Fraction
    shares: Fraction
    calls: tuple[Fraction, ...]


def cost(cash: Fraction, shares: Fraction, calls: tuple[Fraction, ...]) -> Fraction:
    pairs = zip(calls, CALLS.values(), strict=True)
    return cash + shares * STOCK + sum(held * price for held, price in pairs)


def solve(rules: Rules) -> Answer:
    """Cash sets the starting height, shares the first slope, and calls each change of slope."""
    shares = rules.slopes[0]
    calls = tuple(after - before for before, after in pairwise(rules.slopes))
    return Answer(price=cost(rules.start, shares, calls), shares=shares, calls=calls)


def payout(rules: Rules, end: int) -> Fraction:
    """Follow the contract's line from zero to this price."""
    pieces = zip(rules.slopes, CORNERS, (*CALLS, end), strict=True)
    return rules.start + sum(slope * max(min(end, to) - at, 0) for slope, at, to in pieces)


@exhaustion()
def match_the_payouts(rules: Rules) -> Answer:
    """Solve five equations for holdings that match at five prices, then try every whole price."""

    def pays(end: int) -> list[int]:
        return [1, end, *(max(end - strike, 0) for strike in CALLS)]

    held = solve_linear([[*pays(end), payout(rules, end)] for end in (10, 50, 90, 110, 200)])
    assert held

    def total(values: list[int]) -> Fraction:
        return sum((size * value for size, value in zip(held, values, strict=True)), Fraction(0))

    assert all(total(pays(end)) == payout(rules, end) for end in range(FAR))
    return Answer(total([1, STOCK, *CALLS.values()]), held[1], held[2:])


def statement(rules: Rules) -> str:
    points = listing(f"{exact_dollars(payout(rules, end))} at {end}" for end in CORNERS)
    last = rules.slopes[-1]
    change = (
        f"{'rises' if last > 0 else 'falls'} by {exact_dollars(abs(last))} for each further dollar"
    )
    owing = last < 0 or any(payout(rules, end) < 0 for end in CORNERS)
    return f"""
        A contract's payout depends on a stock's price a year from now. It is {points}, with
        straight lines between. Past {CORNERS[-1]} it {change if last else "stays level"}.
        {"A negative payout is owed by the holder." if owing else ""}

        The stock costs {dollars(STOCK)}. Calls for that date, with strikes of {listing(CALLS)},
        cost {listing(map(dollars, CALLS.values()))}. Each pays the amount by which the stock ends
        above its strike, if any. You can buy or sell any amount of all these, and borrow or lend.
        There are no fees, interest or dividends."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    overlap = "A call that has started to pay keeps on paying past the next strike."
    yield Question(
        "What price for the contract, in dollars, leaves nobody a sure profit?",
        key="price",
        wrong={
            payout(rules, STOCK): "That is its payout if the stock does not move.",
            cost(rules.start, answer.shares, rules.slopes[1:]): overlap,
        },
    )
    yield Question(
        "To copy it with cash, shares and calls, how many of each call do you hold, from the "
        "lowest strike up? A sale is negative.",
        key="calls",
        wrong={rules.slopes[1:]: overlap},
    )


def working(rules: Rules, answer: Answer) -> str:
    return f"""
        The payout starts at {exact_dollars(rules.start)}, so hold that in cash. Its slopes are
        {listing(rules.slopes)}. The first is the number of shares to hold, and the changes,
        {listing(answer.calls)}, are the numbers of calls. At the given prices, all of that costs
        {show(answer.price)}."""


CASES = {"capped_move": Rules().but(start=20, slopes=(0, -1, 1, 0))}
NEAR_CALLS = Fraction("8.50"), Fraction(CALLS[100]), Fraction("7.54")  # At 99, 100 and 101.


def digital_limits(prices: tuple[Fraction, ...]) -> tuple[Fraction, Fraction]:
    """A step lies between the call spread just after it and the one just before it."""
    below, at, above = prices
    return at - above, below - at


@exhaustion(digital_limits)
def try_small_holdings(prices: tuple[Fraction, ...]) -> tuple[Fraction, Fraction]:
    """Try up to two of each call: the dearest that never beats the step, and the cheapest cover."""
    ends = [quarters / 4 for quarters in (*range(-8, 9), 4000)]  # From the middle strike.
    under, over = [], []
    for held in product(range(-2, 3), repeat=3):
        price = sum((n * each for n, each in zip(held, prices, strict=True)), Fraction(0))
        spare = [sum(n * max(x - k, 0) for k, n in enumerate(held, -1)) - (x > 0) for x in ends]
        if max(spare) <= 0:
            under.append(price)
        if min(spare) >= 0:
            over.append(price)
    return max(under), min(over)


def one_touch(stock: int, level: int) -> Fraction:
    """Buy just enough shares to be worth $1 at the level, and sell them when it is reached."""
    return Fraction(1, level) * stock


@exhaustion(one_touch)
def walk_in_half_dollars(stock: int, level: int) -> Fraction:
    """Let the price take fair steps of half a dollar, and solve for the value at every price."""
    top = 2 * level
    rows = [[1, *[0] * top, 0], [*[0] * top, 1, 1]]  # Nothing at zero, and $1 at the level.
    rows += [[*[0] * (at - 1), 1, -2, 1, *[0] * (top - at)] for at in range(1, top)]
    values = solve_linear(rows)
    assert values
    return values[2 * stock]


def square_calls(strike: int) -> int:
    """The change in the slope of the square, from the dollar before a strike to the one after."""
    return ((strike + 1) ** 2 - strike**2) - (strike**2 - (strike - 1) ** 2)


@exhaustion(square_calls)
def fill_each_shortfall(strike: int) -> int:
    """At each whole price in turn, buy enough calls struck just below to make up the square."""
    held: list[int] = []
    for end in range(1, strike + 2):
        held.append(end**2 - sum(size * (end - at) for at, size in enumerate(held)))
    return held[strike]


def graph(rules: Rules, copy: Rules, to_fit: list[Rules]) -> pic.Drawing:
    """The contract, dashed, under the line of a copy, on a scale with room for other copies."""
    target, built = ([(x, payout(each, x)) for x in (*CORNERS, FAR)] for each in (rules, copy))
    heights = [Fraction(0), *(payout(each, x) for each in to_fit for x in (*CORNERS, FAR))]
    low, high = min(heights), max(heights)
    marks = [pic.curve([(0, high), (0, low)]), pic.curve([(0, 0), (FAR, 0)])]
    marks += [pic.curve(target, look="dashed"), pic.curve(built, "warm", "thick")]
    marks += [pic.at(x, low, x, "below") for x in CORNERS]
    labeled: list[Fraction] = []
    for _, y in target[:-1]:
        if all(abs(y - other) > (high - low) / 7 for other in labeled):  # Or they would overlap.
            labeled.append(y)
    marks += [pic.at(0, y, y, "left") for y in labeled]
    return pic.plane(marks, (0, FAR), (low, high), 230, 150)


@figure
def setup(rules: Rules) -> Picture:
    """The contract's payout, against the stock's price in a year."""
    return Picture(graph(rules, rules, [rules]), "A line that bends at each strike")


@figure
def left_to_right(rules: Rules) -> Steps:
    """The solid line is what you hold so far, and the dashed line is the contract."""
    answer = solve(rules)
    moves = [
        f"Start with cash of {exact_dollars(rules.start)}, and {exact(answer.shares)} of the stock."
    ]
    for strike, held in zip(CALLS, answer.calls, strict=True):
        trade = f"{'Buy' if held > 0 else 'Sell'} {exact(abs(held))}" if held else "Trade none"
        moves.append(f"{trade} of the {strike} call.")
    pieces = range(len(CORNERS))
    copies = [rules.but(slopes=[rules.slopes[min(at, done)] for at in pieces]) for done in pieces]
    return Steps(
        [
            (f"{move} The line ends with slope {exact(slope)}.", graph(rules, copy, copies))
            for move, slope, copy in zip(moves, rules.slopes, copies, strict=True)
        ]
    )


ABOUT = About(
    technique="static replication",
    tags=["option pricing", "hedging"],
    difficulty="medium",
    roles=["trader", "researcher"],
    other_names=["static replication", "a piecewise linear payoff", "the digital option"],
    hints=[
        "Draw the payout of cash, of a share and of a call. Which of them can make a corner?",
        "Below the lowest strike, no call pays. Match that piece first.",
        "Move to the right. What does one more call do to the slope, from its strike onward?",
    ],
    lesson="Every corner in a payoff is an option, and its size is the change in slope.",
    related=["series-hedge", "gamblers-ruin"],
)
