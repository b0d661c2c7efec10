"""The price of the put

You know the price of a stock, and of a call on it. What must the put cost?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import certificate, exhaustion
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import decimal, dollars, exact_dollars, exact_percent

Quote = tuple[Fraction, Fraction]  # The bid, and then the offer.
PRICES = (Fraction(1, 100), 100_000)


class Rules(RuleSet):
    stock: Fraction = rule(
        Fraction(100), "Price of the stock", limit=PRICES, drill=(90, 110), drill_whole=True
    )
    strike: Fraction = rule(Fraction(95), "Strike", limit=PRICES, drill=(90, 110), drill_whole=True)
    call: Fraction = rule(
        Fraction(8), "Price of the call", limit=(0, 100_000), drill=(3, 15), drill_whole=True
    )
    rate: Fraction = rule(
        Fraction(0), "Interest until expiry: as 5%", limit=(Fraction(-1, 10), 1), drill=(0, 0)
    )
    dividend: Fraction = rule(
        Fraction(0), "Dividend just before expiry", limit=(0, 1000), drill=(0, 0)
    )

    def conflict(self) -> str | None:
        share = self.stock - self.dividend / (1 + self.rate)
        if self.call >= share:
            return "call must cost less than the stock without its dividend, or it is an arbitrage."
        if self.call < (least := share - self.strike / (1 + self.rate)):
            return f"call must be at least {decimal(least)}, or it is already an arbitrage."
        return None


class Answer(Record):
    put: Fraction


def cash_needed(rules: Rules) -> Fraction:
    """What to put in the bank today, to have the strike and the dividend at expiry."""
    return (rules.strike + rules.dividend) / (1 + rules.rate)


def solve(rules: Rules) -> Answer:
    """A call with the strike in cash ends up the same as a put with a share, so costs the same."""
    return Answer(put=rules.call + cash_needed(rules) - rules.stock)


@exhaustion()
def fit_a_market(rules: Rules) -> Answer:
    """Invent a stock that soars or goes to zero, fit it to the two prices, and average the put.

    This shows that the answer allows no sure profit. The search for trades rules out the rest.
    """
    growth = 1 + rules.rate
    average_end, average_call = rules.stock * growth - rules.dividend, rules.call * growth
    soars = (average_end - average_call) / rules.strike
    ends = [(average_end / soars, soars), (Fraction(0), 1 - soars)]
    return Answer(
        sum(chance * max(rules.strike - end, Fraction(0)) for end, chance in ends) / growth
    )


@certificate()
def trade_against_other_prices(rules: Rules, answer: Answer) -> Iterator[str]:
    """Search holdings of calls, shares and cash, for a sure profit at every other price.

    If one that always covers the put costs no more than the answer, sell the put at any higher
    price and buy that. If one that the put always covers costs no less, do the opposite.
    """
    covers, covered = [], []
    for calls, shares in product(range(-2, 3), repeat=2):
        cost = calls * rules.call + shares * rules.stock
        # Payoffs are straight but for the strike, so two prices and the last slope settle it.
        shortfalls = [
            max(rules.strike - end, Fraction(0))
            - calls * max(end - rules.strike, Fraction(0))
            - shares * (end + rules.dividend)
            for end in (Fraction(0), rules.strike)
        ]
        if calls + shares >= 0:
            covers.append(cost + max(shortfalls) / (1 + rules.rate))
        if calls + shares <= 0:
            covered.append(cost + min(shortfalls) / (1 + rules.rate))
    if min(covers) > answer.put:
        yield f"No trade profits from selling the put at less than {decimal(min(covers))}."
    if max(covered) < answer.put:
        yield f"No trade profits from buying the put at more than {decimal(max(covered))}."


def statement(rules: Rules) -> str:
    strike = exact_dollars(rules.strike)
    interest = (
        f"at {exact_percent(rules.rate)} for the whole period" if rules.rate else "with no interest"
    )
    dividend = f"a dividend of {exact_dollars(rules.dividend)} just before expiry"
    return f"""
        A stock costs {exact_dollars(rules.stock)}. A call, the right to buy one share for {strike},
        costs {exact_dollars(rules.call)}. A put is the right to sell one share for {strike}. Both
        expire on the same day, and can be used only then.

        You can buy or sell any of these without fees, even ones that you do not own, and borrow or
        lend {interest}. The stock pays {dividend if rules.dividend else "no dividend"}."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    yield Question(
        "What price for the put, in dollars, leaves nobody a sure profit?",
        key="put",
        wrong={
            rules.call: "Would you rather have the right to buy at this strike, or to sell?",
            2 * rules.call - answer.put: "Check the sign. Which option would pay if used today?",
            max(rules.strike - rules.stock, 0): "That is what it would pay today. Prices can move.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    return f"""
        A call with {dollars(cash_needed(rules))} in the bank is worth the same at expiry as a put
        with a share, wherever the stock ends. The first pair costs
        {dollars(rules.call + cash_needed(rules))}, so the second must too. Take away
        {exact_dollars(rules.stock)} for the share, and the put costs {dollars(answer.put)}."""


CASES = {
    "interest": Rules(strike=Fraction(105), rate=Fraction(1, 20)),
    "with_dividend": Rules(dividend=Fraction(2)),
}
STOCK_QUOTE = Fraction("99.90"), Fraction("100.10")
CALL_QUOTE = Fraction("7.80"), Fraction("8.20")


def best_trade(strike: Fraction, put: Quote, call: Quote, stock: Quote) -> tuple[Fraction, int]:
    """Try buying, selling or leaving one of each. Gives the best sure profit, and its shares."""

    def worst_case(sizes: tuple[int, ...]) -> Fraction:
        puts, calls, shares = sizes
        quotes = zip(sizes, (put, call, stock), strict=True)
        cost = sum(size * (offer if size > 0 else bid) for size, (bid, offer) in quotes)
        return min(
            puts * max(strike - end, Fraction(0))
            + calls * max(end - strike, Fraction(0))
            + shares * end
            - cost
            for end in (Fraction(0), strike, 1000 * strike)
        )

    best = max(product((0, 1, -1), repeat=3), key=worst_case)
    return worst_case(best), best[-1]


def mispriced(rules: Rules, put: Fraction) -> tuple[Fraction, int]:
    """Buy the cheaper pair and sell the dearer. Gives the profit, and the shares to hold."""
    too_cheap_by = solve(rules).put - put
    return abs(too_cheap_by), 1 if too_cheap_by > 0 else -1


@exhaustion(mispriced, reach=lambda rules, put: not rules.rate and not rules.dividend)
def try_every_trade(rules: Rules, put: Fraction) -> tuple[Fraction, int]:
    """Buy, sell or leave one put, one call and one share, and keep the best worst case."""
    return best_trade(rules.strike, (put, put), (rules.call,) * 2, (rules.stock,) * 2)


def put_limits(strike: Fraction, call: Quote, stock: Quote) -> tuple[Fraction, Fraction]:
    """What a home-made put sells for and what it costs, crossing the spread on each part."""
    return call[0] + strike - stock[1], call[1] + strike - stock[0]


@exhaustion(put_limits)
def try_every_price(strike: Fraction, call: Quote, stock: Quote) -> tuple[Fraction, Fraction]:
    """Price the put at each dime up to the call's offer, and search for a sure profit at each."""
    prices = (Fraction(dimes, 10) for dimes in range(int(10 * call[1])))
    safe = [put for put in prices if not best_trade(strike, (put, put), call, stock)[0]]
    return min(safe), max(safe)


def diagram(rules: Rules, title: str, parts: dict[str, list[int]], width: int) -> pic.Drawing:
    """A sum of payoffs, each given in strikes at a price of zero, one strike and two."""
    total = [sum(heights) for heights in zip(*parts.values(), strict=True)]
    top = max(total)
    marks = [
        pic.curve([(0, top), (0, 0), (2, 0)]),
        pic.at(1, 0, exact_dollars(rules.strike), "below"),
    ]
    if len(parts) > 1:
        for name, heights in parts.items():
            marks.append(pic.curve(list(enumerate(heights)), look="dashed"))
            if heights[1] == heights[2]:
                marks.append(pic.at(1.7, heights[2], name, "above"))
            else:
                marks.append(pic.at(1.65 - heights[1], 0.55, name, "right"))
    marks += [pic.curve(list(enumerate(total)), "warm", "thick"), pic.at(1, top, title, "above")]
    return pic.plane(marks, (0, 2), (0, top), width, 0.7 * width)


@figure
def setup(rules: Rules) -> Picture:
    """What each option pays, against the stock's price at expiry."""
    call = diagram(rules, f"Call: {exact_dollars(rules.call)}", {"Call": [0, 0, 1]}, 110)
    put = diagram(rules, "Put: ?", {"Put": [1, 0, 0]}, 110)
    words = "The call pays more as the stock ends further above the strike, and the put below it."
    return Picture(pic.row([call, put], gap=24), words)


@figure
def two_pairs(rules: Rules) -> Steps | str:
    """Value at expiry, against the stock's price. The solid line adds up the dashed ones."""
    if rules.dividend:
        return ""
    strike = exact_dollars(rules.strike)
    first = diagram(rules, "Put + share", {"Put": [1, 0, 0], "Share": [0, 1, 2]}, 180)
    second = diagram(rules, "Call + cash", {"Call": [0, 0, 1], "Cash": [1, 1, 1]}, 180)
    return Steps(
        [
            (f"The put tops the share up to {strike}, if it ends below that.", first),
            (f"The cash lifts the call by {strike} everywhere. The sum is the same.", second),
        ]
    )


ABOUT = About(
    technique="put-call parity",
    tags=["option pricing", "arbitrage"],
    difficulty="easy",
    minutes=2,
    roles=["trader", "researcher"],
    other_names=["put-call parity", "conversions and reversals", "the synthetic forward"],
    hints=[
        "You are told nothing about how the stock moves. Can you build the put yourself?",
        "Hold a put and a share. What do you have at expiry if the stock ends low, and if it ends "
        "high?",
        "Find a way to end up with just the same, using the call and some cash.",
    ],
    lesson="Two holdings that always end up equal must cost the same today.",
    related=["odds-arbitrage", "build-a-payoff", "early-exercise"],
)
