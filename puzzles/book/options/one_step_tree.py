"""Double or half

A stock will either double or halve, and you know the chances. What is a call on it worth?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, pairwise

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import count, dollars, exact, exact_dollars, exact_percent, show
from puzzles.solvers.outcomes import binomial

PRICES = (Fraction(1, 100), 100_000)


class Rules(RuleSet):
    stock: Fraction = rule(
        Fraction(100), "Price of the stock", limit=PRICES, drill=(100, 100), drill_whole=True
    )
    up: Fraction = rule(
        Fraction(2),
        "Factor of a rise",
        limit=(1, 10),
        drill_among=("1.1", "1.2", "1.5", 2),
        finest=1000,
    )
    down: Fraction = rule(
        Fraction(1, 2),
        "Factor of a fall",
        limit=(0, 1),
        drill_among=("0.5", "0.6", "0.8", "0.9"),
        finest=1000,
    )
    strike: Fraction = rule(
        Fraction(100), "Strike", limit=(0, 100_000), drill_among=(90, 95, 100, 105, 110)
    )
    steps: int = rule(1, "Steps until expiry", limit=(1, 100), drill=(1, 1))
    chance: Fraction = rule(
        Fraction(3, 5), "Real chance of a rise", limit=(0, 1), drill=(Fraction(3, 5),) * 2
    )
    rate: Fraction = rule(
        Fraction(0), "Interest for each step: as 5%", limit=(0, 1), drill=(0, 0), finest=1000
    )

    def conflict(self) -> str | None:
        if not self.down < 1 + self.rate < self.up:
            return "up must be above 1 + rate, and down below it, or the stock is an arbitrage."
        if self.chance in (0, 1):
            return "chance must be between 0 and 1: a stock that is sure to move is an arbitrage."
        return None


class Answer(Record):
    call: Fraction
    delta: Fraction


def fair_weight(rules: Rules) -> Fraction:
    """The chance of a rise at which the stock would only keep up with the bank."""
    return (1 + rules.rate - rules.down) / (rules.up - rules.down)


def average_payoff(rules: Rules, stock: Fraction, steps: int, weight: Fraction) -> Fraction:
    """In today's money, if each step from this price were a rise with this chance."""
    total = Fraction(0)
    for rises, chance in enumerate(binomial(steps, weight)):
        end = stock * rules.up**rises * rules.down ** (steps - rises)
        total += chance * max(end - rules.strike, Fraction(0))
    return total / (1 + rules.rate) ** steps


def solve(rules: Rules) -> Answer:
    """Shares and a loan copy the call, at the cost of its average under the stock's own odds."""
    weight, high, low = fair_weight(rules), rules.stock * rules.up, rules.stock * rules.down
    if_up, if_down = (average_payoff(rules, each, rules.steps - 1, weight) for each in (high, low))
    call = (weight * if_up + (1 - weight) * if_down) / (1 + rules.rate)
    return Answer(call=call, delta=(if_up - if_down) / (high - low))


def copy_backward(rules: Rules, direction: int) -> tuple[Fraction, Fraction]:
    """The cost and the first shares of a copy of a call (direction 1) or a put (direction -1)."""
    levels = [[rules.stock]]
    for _ in range(rules.steps):
        levels.append([levels[-1][0] * rules.down, *(price * rules.up for price in levels[-1])])
    needed = [max(direction * (end - rules.strike), Fraction(0)) for end in levels[-1]]
    for before, after in reversed(list(pairwise(levels))):
        costs = []
        for at, price in enumerate(before):
            gap = after[at + 1] - after[at]  # Zero only once the stock is worthless.
            shares = (needed[at + 1] - needed[at]) / gap if gap else Fraction(0)
            loan = (shares * after[at] - needed[at]) / (1 + rules.rate)
            costs.append(shares * price - loan)
        needed = costs
    return needed[0], shares


@exhaustion(reach=lambda rules: rules.steps <= 40)
def build_the_copy(rules: Rules) -> Answer:
    """From expiry backward, buy the shares and take the loan that meet both outcomes.

    It uses no chances, real or risk-neutral.
    """
    return Answer(*copy_backward(rules, 1))


def statement(rules: Rules) -> str:
    when = "Tomorrow" if rules.steps == 1 else f"On each of the next {count(rules.steps, 'day')}"
    expiry = "after that move" if rules.steps == 1 else "after the last move"
    interest = f"at {exact_percent(rules.rate)} a day" if rules.rate else "with no interest"
    return f"""
        A stock costs {exact_dollars(rules.stock)}. {when} its price will be multiplied by
        {exact(rules.up)} or by {exact(rules.down)}. The chance of a rise is {exact(rules.chance)}.
        A call gives the right to buy one share for {exact_dollars(rules.strike)}, {expiry}.

        Before any move you can buy or sell short any amount of the stock, including fractions of a
        share, and borrow or lend {interest}. There are no fees or dividends."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    def average(chance: Fraction) -> Fraction:
        return average_payoff(rules, rules.stock, rules.steps, chance)

    yield Question(
        "What price for the call, in dollars, leaves nobody a sure profit?",
        key="call",
        wrong={
            average(Fraction(1, 2)): "That averages with even chances. Try them on the stock.",
            average(rules.chance): "That is its average payoff. Is the stock priced at its own?",
        },
    )
    yield Question(
        "You have sold one call. How many shares do you hold today, to have no risk?",
        key="delta",
        wrong={
            1: "Then a fall hurts you. You need the same result both ways.",
            fair_weight(rules): "That is a weight on an outcome, not a number of shares.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    return f"""
        The stock's price is fair if a rise has weight {exact(fair_weight(rules))}, whatever the
        real chance. With that weight, the call's average payoff in today's money is
        {show(answer.call)}. Divide the gap between its two values tomorrow by the gap between the
        stock's, and you get the shares to hold: {show(answer.delta)}."""


CASES = {"three_steps": Rules(steps=3), "interest": Rules(rate=Fraction(1, 4))}


def put(rules: Rules) -> tuple[Fraction, Fraction]:
    """The put's price and delta. It is a call, less a share, plus the strike in cash."""
    call, cash = solve(rules), rules.strike / (1 + rules.rate) ** rules.steps
    return call.call - rules.stock + cash, call.delta - 1


@exhaustion(put)
def copy_the_put(rules: Rules) -> tuple[Fraction, Fraction]:
    """Find the shares and the loan that meet the put's own payoffs."""
    return copy_backward(rules, -1)


def three_way(stock: int, strike: int, ends: tuple[int, int, int]) -> tuple[Fraction, Fraction]:
    """The least and greatest average payoff, among weights that price the stock correctly.

    The extremes put all the weight on one ending below today's price and one above.
    """
    averages = []
    for low, high in combinations(sorted(ends), 2):
        if low <= stock <= high:
            weight = Fraction(stock - low, high - low)
            averages.append(weight * max(high - strike, 0) + (1 - weight) * max(low - strike, 0))
    return min(averages), max(averages)


@exhaustion(three_way)
def try_every_hedge(stock: int, strike: int, ends: tuple[int, ...]) -> tuple[Fraction, Fraction]:
    """Try each hedge on a fine grid, for the most a buyer can pay and the least a seller needs."""
    grid = (ends[2] - ends[0]) * (ends[1] - ends[0]) // 10
    left_to_pay = [
        [max(end - strike, 0) - Fraction(parts, grid) * (end - stock) for end in ends]
        for parts in range(grid + 1)
    ]
    return max(map(min, left_to_pay)), min(map(max, left_to_pay))


def fork(today: str, high: str, low: str, tone: pic.Tone = "tint") -> pic.Drawing:
    branches = {"Rise": pic.box(high, width=70), "Fall": pic.box(low, width=70)}
    return pic.tree(pic.box(today, tone, 70), branches, gap=30)


@figure
def setup(rules: Rules) -> Picture:
    """The stock's price today and tomorrow."""
    branches = [  # Not a mapping, since even chances would give both branches one key.
        pic.named(pic.box(dollars(rules.stock * factor), width=70), over=f"Chance {exact(chance)}")
        for chance, factor in ((rules.chance, rules.up), (1 - rules.chance, rules.down))
    ]
    return Picture(pic.tree(pic.box(exact_dollars(rules.stock), width=70), branches, gap=30))


@figure
def the_copy(rules: Rules) -> Steps | str:
    """Building the call out of shares and a loan."""
    answer, prices = solve(rules), [rules.stock * by for by in (Fraction(1), rules.up, rules.down)]
    if rules.steps > 1 or rules.rate or not prices[2] < rules.strike < prices[1]:
        return ""
    held = [answer.delta * price for price in prices]
    shares = (
        f"Hold {exact(answer.delta)} of a share. Its two outcomes are as far apart as the call's."
    )
    loan = f"Borrow {dollars(held[2])}, and take that off each box. This is the call."
    today, high, low = (dollars(each - held[2]) for each in held)
    return Steps(
        [
            ("What the call pays.", fork("?", high, low)),
            (shares, fork(dollars(held[0]), dollars(held[1]), dollars(held[2]))),
            (loan, fork(today, high, low, "mark")),
        ]
    )


ABOUT = About(
    technique="replication on a binomial tree",
    tags=["option pricing", "hedging"],
    difficulty="medium",
    opens=True,
    minutes=5,
    roles=["trader", "researcher"],
    other_names=["the one-step binomial model", "the binomial tree", "risk-neutral probability"],
    hints=[
        "Suppose that you sell the call. Could owning some of the stock cancel your risk?",
        "Choose the number of shares so that you end with the same amount after a rise and a fall.",
        "Shares and a loan can pay exactly what the call pays. What do they cost today?",
    ],
    lesson="An option that can be copied costs what the copy costs, whatever the real odds.",
    related=["series-hedge", "black-scholes", "early-exercise"],
)
