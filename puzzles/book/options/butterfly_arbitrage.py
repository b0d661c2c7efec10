"""Three calls in a row

Three calls on one stock differ only in their strikes. Is there free money in their prices?
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import dollars, exact, exact_dollars, listing
from puzzles.solvers.linear import solve_linear
from puzzles.solvers.simplex import maximize

MOST = 2  # Of each call.


def amount(default: int, help: str, drill: tuple[int, int]) -> Fraction:
    return rule(Fraction(default), help, limit=(0, 100_000), drill=drill, drill_whole=True)


class Rules(RuleSet):
    low: Fraction = amount(90, "Lowest strike", (90, 90))
    middle: Fraction = amount(100, "Middle strike", (100, 100))
    high: Fraction = amount(110, "Highest strike", (110, 110))
    low_price: Fraction = amount(12, "Price at the lowest strike", (11, 16))
    middle_price: Fraction = amount(8, "Price at the middle strike", (7, 11))
    high_price: Fraction = amount(3, "Price at the highest strike", (1, 5))

    def conflict(self) -> str | None:
        if not self.low < self.middle < self.high:
            return "The strikes must rise from low to middle to high."
        first, second = self.low_price - self.middle_price, self.middle_price - self.high_price
        if not (0 <= first <= self.middle - self.low and 0 <= second <= self.high - self.middle):
            return (
                "From one strike to the next the price must not rise, nor fall by more than the "
                "strike rises, or two calls alone are an arbitrage."
            )
        return None


class Answer(Record):
    profit: Fraction
    position: tuple[Fraction, ...]


def low_share(rules: Rules) -> Fraction:
    """The weight on the lowest strike that makes the outer two average to the middle one."""
    return (rules.high - rules.middle) / (rules.high - rules.low)


def ceiling(rules: Rules) -> Fraction:
    """The price of that mix of the outer calls, which always pays at least as much."""
    return low_share(rules) * rules.low_price + (1 - low_share(rules)) * rules.high_price


def solve(rules: Rules) -> Answer:
    """If the middle call costs more than a mix of its neighbors, sell it and buy the mix."""
    excess = rules.middle_price - ceiling(rules)
    sold = Fraction(MOST if excess > 0 else 0)
    position = sold * low_share(rules), -sold, sold * (1 - low_share(rules))
    return Answer(profit=sold * excess, position=position)


def search(rules: Rules, middle_price: Fraction, spread: Fraction = Fraction(0)) -> Answer:
    """A linear program. Its unknowns are the amounts bought, the amounts sold and the profit."""
    strikes = rules.low, rules.middle, rules.high
    prices = rules.low_price, middle_price, rules.high_price
    rows: list[Sequence[int | Fraction]] = []
    for end in (Fraction(0), *strikes):
        gains = [
            max(end - k, Fraction(0)) - price for k, price in zip(strikes, prices, strict=True)
        ]
        rows.append([*(spread / 2 - g for g in gains), *(spread / 2 + g for g in gains), 1])
    rows.append([-1, -1, -1, 1, 1, 1, 0])  # More sold than bought would lose without limit.
    limits = [[int(column == at) for column in range(7)] for at in range(6)]
    best = maximize([0] * 6 + [1], rows + limits, [0] * len(rows) + [MOST] * 6)
    net = (best.point[at] - best.point[at + 3] if best.value else Fraction(0) for at in range(3))
    return Answer(best.value, tuple(net))


@exhaustion()
def search_every_position(rules: Rules) -> Answer:
    """Let a linear program choose among all positions, for the best result in the worst case."""
    return search(rules, rules.middle_price)


def statement(rules: Rules) -> str:
    strikes = listing(map(exact_dollars, (rules.low, rules.middle, rules.high)))
    prices = listing(map(exact_dollars, (rules.low_price, rules.middle_price, rules.high_price)))
    return f"""
        Three calls on one stock expire on the same day. Their strikes are {strikes}, and they cost
        {prices}. At expiry, each pays the amount by which the stock is above its strike, if any.

        You may buy or sell up to {MOST} of each at these prices, including fractions. If you sell
        one, you owe what it pays. You cannot trade the stock, which could end at any price. There
        are no fees and no interest."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    yield Question(
        "What is the largest profit, in dollars, that you can make sure of?",
        key="profit",
        wrong={
            0: "No pair of these calls gives a sure profit. Have you tried all three?",
            answer.profit / MOST: f"You may trade up to {MOST} of each.",
        },
    )
    if answer.profit:
        # Spare calls that cost nothing would leave the sure profit as it is.
        fewest = "" if rules.high_price else " Buy no more than you need."
        yield Question(
            "How many of each call do you hold, from the lowest strike up? A sale is negative."
            + fewest,
            key="position",
        )


def working(rules: Rules, answer: Answer) -> str:
    verdict = (
        f"Sell {MOST} and buy {MOST} of the mix, to make sure of {dollars(answer.profit)}."
        if answer.profit
        else "That is no more than the mix, so there is no sure profit."
    )
    return f"""
        A mix of {exact(low_share(rules))} of the lowest call and {exact(1 - low_share(rules))} of
        the highest always pays at least as much as the middle call. It costs
        {dollars(ceiling(rules))}, and the middle call costs {exact_dollars(rules.middle_price)}.
        {verdict}"""


CASES = {"uneven": Rules().but(high=130, low_price=16, middle_price=13, high_price=1)}
CLOSE_PRICES = Fraction("4.52"), Fraction(4), Fraction("3.52")


def middle_limits(rules: Rules) -> tuple[Fraction, Fraction]:
    """The middle call's least and greatest price: pairs set the floor, and the mix the ceiling."""
    return max(rules.high_price, rules.low_price - (rules.middle - rules.low)), ceiling(rules)


@exhaustion(middle_limits)
def try_every_price(rules: Rules) -> tuple[Fraction, Fraction]:
    """Price the middle call at each half dollar, and search all positions for a sure profit."""
    prices = (Fraction(halves, 2) for halves in range(int(2 * rules.low_price) + 1))
    safe = [price for price in prices if not search(rules, price).profit]
    return min(safe), max(safe)


def safe_spread(rules: Rules) -> Fraction:
    """Each call traded gives up half the spread, and together they must use up the profit."""
    answer = solve(rules)
    return 2 * answer.profit / sum(map(abs, answer.position))


@exhaustion(safe_spread)
def widen_the_quotes(rules: Rules) -> Fraction:
    """Widen every quote a cent at a time, until no position gives a sure profit."""
    spread = Fraction(0)
    while search(rules, rules.middle_price, spread).profit:
        spread += Fraction(1, 100)
    return spread


def implied_chances(prices: tuple[Fraction, ...]) -> tuple[Fraction, Fraction]:
    """With strikes a dollar apart, a butterfly pays $1 at the middle one, and a spread above it."""
    low, middle, high = prices
    return low - 2 * middle + high, middle - high


@exhaustion(implied_chances)
def fit_the_chances(prices: tuple[Fraction, ...]) -> tuple[Fraction, Fraction]:
    """Solve for chances of three endings that give all three prices as average payoffs."""
    ends = 0, 1, 50  # Dollars above the middle strike. Lower endings pay nothing.
    pairs = zip((-1, 0, 1), prices, strict=True)
    chances = solve_linear([[*(max(end - k, 0) for end in ends), price] for k, price in pairs])
    assert chances and min(chances) >= 0 and sum(chances) <= 1
    return chances[0], chances[1] + chances[2]


@figure
def setup(rules: Rules) -> Picture:
    """The three calls, and their prices."""
    calls = zip(
        (rules.low, rules.middle, rules.high),
        (rules.low_price, rules.middle_price, rules.high_price),
        strict=True,
    )
    tags = (pic.framed(pic.label(dollars(p), True), f"Strike {exact(k)}") for k, p in calls)
    return Picture(pic.row(tags))


@figure
def wings(rules: Rules) -> Steps | str:
    """What the position pays, against the stock's price at expiry."""
    strikes, gap = (rules.low, rules.middle, rules.high), rules.middle - rules.low
    if rules.high - rules.middle != gap or any(len(exact(each)) > 5 for each in strikes):
        return ""

    def payoff(*sizes: int) -> pic.Drawing:
        # Prices and payoffs are measured in gaps, from the lowest strike.
        ends = [-0.4, 0, 1, 2, 2.4]
        line = [(x, sum(n * max(x - k, 0) for k, n in enumerate(sizes))) for x in ends]
        marks = [pic.curve([(-0.4, 0), (2.4, 0)]), pic.curve(line, "warm", "thick")]
        marks += [pic.at(x, -0.25, strike, "below") for x, strike in enumerate(strikes)]
        marks.append(pic.at(0.9, 1.1, dollars(gap), "left"))
        return pic.plane(marks, (-0.4, 2.4), (-0.4, 2.4), 240, 125)

    return Steps(
        [
            ("Buy the lowest call. You gain a dollar for each dollar above its strike.", payoff(1)),
            ("Sell two middle calls. The line turns down, and in the end you lose.", payoff(1, -2)),
            ("Buy the highest call. It stops the fall just as you reach zero.", payoff(1, -2, 1)),
        ]
    )


ABOUT = About(
    technique="convexity of call prices in the strike",
    tags=["arbitrage", "option pricing"],
    difficulty="medium",
    minutes=5,
    roles=["trader", "researcher"],
    other_names=["butterfly arbitrage", "the butterfly spread", "convexity in the strike"],
    hints=[
        "The price drops from each strike to the next. Which of the two drops should be larger?",
        "Compare what two middle calls pay with what one of each outer call pays, at a few prices.",
    ],
    lesson="A position that can never pay less than nothing cannot cost less than nothing.",
    related=["odds-arbitrage", "build-a-payoff", "basket-arbitrage"],
)
