"""A fund and its parts

A fund holds two stocks, and all three are quoted on your screen. Is there a trade?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, figure
from puzzles.model.values import count, dollars, exact_dollars

SELL, BUY, PASS = "sell the fund", "buy the fund", "do nothing"
Offers = tuple[tuple[Fraction, int], ...]  # Each price and its size, cheapest first.


def amount(default: int, help: str, drill: tuple[int, int]) -> Fraction:
    return rule(Fraction(default), help, limit=(0, 100_000), drill=drill, drill_whole=True)


class Rules(RuleSet):
    a_shares: int = rule(2, "Shares of A in the fund", limit=(1, 100), drill=(2, 2))
    b_shares: int = rule(1, "Shares of B in the fund", limit=(1, 100), drill=(1, 1))
    a_offer: Fraction = amount(20, "Offer for A", (17, 23))
    b_offer: Fraction = amount(30, "Offer for B", (27, 33))
    fund_bid: Fraction = amount(71, "Bid for the fund", (58, 78))
    spread: Fraction = amount(1, "Gap from each bid to its offer", (1, 1))
    fee: Fraction = amount(0, "Fee for each share traded", (0, 0))

    def conflict(self) -> str | None:
        if self.spread > min(self.a_offer, self.b_offer):
            return "spread must be at most each stock's offer, or its bid would be negative."
        return None


class Answer(Record):
    profit: Fraction
    trade: str


def parts(rules: Rules) -> tuple[Fraction, Fraction]:
    """What one fund's worth of the stocks can be sold for, and bought for."""
    offer = rules.a_shares * rules.a_offer + rules.b_shares * rules.b_offer
    return offer - (rules.a_shares + rules.b_shares) * rules.spread, offer


def shares_traded(rules: Rules) -> int:
    return 1 + rules.a_shares + rules.b_shares


def solve(rules: Rules) -> Answer:
    """Make a bid and an offer for the fund out of its parts, and see if the two quotes cross."""
    (bid, offer), fees = parts(rules), rules.fee * shares_traded(rules)
    profits = {
        PASS: Fraction(0),
        SELL: rules.fund_bid - offer - fees,
        BUY: bid - (rules.fund_bid + rules.spread) - fees,
    }
    best = max(profits, key=profits.__getitem__)
    return Answer(profit=profits[best], trade=best)


@exhaustion()
def try_every_trade(rules: Rules) -> Answer:
    """Try every trade in the three, keep those that leave no risk, and pay for each leg in turn."""
    offers = rules.fund_bid + rules.spread, rules.a_offer, rules.b_offer
    a_sizes, b_sizes = (range(-most, most + 1) for most in (rules.a_shares, rules.b_shares))
    best = Answer(Fraction(0), PASS)
    for funds, a, b in product((-1, 0, 1), a_sizes, b_sizes):
        if a + funds * rules.a_shares or b + funds * rules.b_shares:
            continue
        cash = Fraction(0)
        for size, offer in zip((funds, a, b), offers, strict=True):
            cash -= size * (offer if size > 0 else offer - rules.spread) + abs(size) * rules.fee
        if cash > best.profit:
            best = Answer(cash, BUY if funds > 0 else SELL)
    return best


def quotes(rules: Rules) -> dict[str, tuple[str, str]]:
    offers = {"A": rules.a_offer, "B": rules.b_offer, "Fund": rules.fund_bid + rules.spread}
    return {
        name: (exact_dollars(each - rules.spread), exact_dollars(each))
        for name, each in offers.items()
    }


def statement(rules: Rules) -> str:
    a, b, fund = (f"bid {bid} and offered at {offer}" for bid, offer in quotes(rules).values())
    fee = exact_dollars(rules.fee)
    fees = f"Each share that you trade, of any of the three, costs a fee of {fee}."
    return f"""
        One share of a fund can be swapped at any time, for free, for
        {count(rules.a_shares, "share")} of stock A and {count(rules.b_shares, "share")} of stock B,
        or the other way around.

        A is {a}. B is {b}. The fund is {fund}. You can sell at a bid, even what you do not yet own,
        and buy at an offer. {fees if rules.fee else "There are no fees."}"""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    bid, offer = parts(rules)
    at_midpoints = abs(rules.fund_bid + rules.spread / 2 - (bid + offer) / 2)
    yield Question(
        "Trading at most one share of the fund, how many dollars of profit can you make sure of?",
        key="profit",
        wrong={
            at_midpoints: "That compares midpoints. Can you trade at a midpoint?",
            abs(rules.fund_bid + rules.spread - offer): "That compares offers. You sell at a bid.",
            abs(rules.fund_bid - bid): "That compares bids. You buy at an offer.",
        },
    )
    yield Question("What do you do with the fund?", key="trade", choices=[BUY, SELL, PASS])


def working(rules: Rules, answer: Answer) -> str:
    (bid, offer), (fund_bid, fund_offer) = parts(rules), quotes(rules)["Fund"]
    fees = f"Either trade costs {dollars(rules.fee * shares_traded(rules))} in fees."
    result = f"So {answer.trade} against its parts, for a profit of {dollars(answer.profit)}."
    return f"""
        The parts cost {dollars(offer)} to buy, and the fund sells for {fund_bid}. The parts sell
        for {dollars(bid)}, and the fund costs {fund_offer}. {fees if rules.fee else ""}
        {result if answer.profit else "Neither direction makes a profit."}"""


CASES = {"cheap_fund": Rules(fund_bid=Fraction(64)), "fees": Rules(fee=Fraction(1, 10))}
A_OFFERS: Offers = (Fraction(20), 120), (Fraction("20.25"), 200)
B_OFFERS: Offers = (Fraction(30), 80), (Fraction("30.75"), 200)
DOLLARS_A_POUND, EUROS_A_POUND, DOLLARS_A_EURO = map(Fraction, ("1.25", "1.20", "1.10"))


def margins(rules: Rules, a: Offers, b: Offers, most: int) -> list[Fraction]:
    """The profit on each further share of the fund, as the cheap offers run out."""
    each_a, each_b = ([price for price, size in book for _ in range(size)] for book in (a, b))
    return [
        rules.fund_bid
        - sum(each_a[n * rules.a_shares : (n + 1) * rules.a_shares])
        - sum(each_b[n * rules.b_shares : (n + 1) * rules.b_shares])
        for n in range(most)
    ]


def best_size(rules: Rules, a: Offers, b: Offers, most: int) -> tuple[int, Fraction]:
    """Keep going while the next share of the fund makes money. Gives the size and the profit."""
    gains = [margin for margin in margins(rules, a, b, most) if margin > 0]
    return len(gains), sum(gains, Fraction(0))


@exhaustion(best_size)
def try_every_size(rules: Rules, a: Offers, b: Offers, most: int) -> tuple[int, Fraction]:
    """Fill the whole order at every size, and keep the size with the most cash left."""

    def cash(funds: int) -> Fraction:
        money = funds * rules.fund_bid
        for book, wanted in ((a, funds * rules.a_shares), (b, funds * rules.b_shares)):
            for price, size in book:
                money -= price * min(size, wanted)
                wanted -= min(size, wanted)
        return money

    best = max(range(most + 1), key=cash)
    return best, cash(best)


def triangle(stake: int, pound: Fraction, cross: Fraction, euro: Fraction) -> Fraction:
    """A pound has two dollar prices, direct and by way of euros. Buy at one, sell at the other."""
    cheap, dear = sorted((pound, cross * euro))
    return stake * (dear / cheap - 1)


@exhaustion(triangle)
def try_every_route(stake: int, pound: Fraction, cross: Fraction, euro: Fraction) -> Fraction:
    """Change the money along every route of up to three trades, and keep the best in dollars."""
    rates = {("£", "$"): pound, ("£", "€"): cross, ("€", "$"): euro}
    rates |= {(to, source): 1 / rate for (source, to), rate in rates.items()}
    held = {("$", Fraction(stake))}
    for _ in range(3):
        held |= {
            (to, x * rate) for kind, x in held for (of, to), rate in rates.items() if of == kind
        }
    return max(x for kind, x in held if kind == "$") - stake


@figure
def setup(rules: Rules) -> Picture:
    """What one share of the fund holds, and the three quotes."""
    held = [
        *pic.few([pic.coin("A", "tint")] * rules.a_shares, 3),
        *pic.few([pic.coin("B", "mark")] * rules.b_shares, 3),
    ]
    rows = [["", "Bid", "Offer"], *([name, *quote] for name, quote in quotes(rules).items())]
    return Picture(pic.row([pic.framed(pic.row(held, 3), "Fund"), pic.grid(rows, 8)], gap=20))


@figure
def two_quotes(rules: Rules) -> Picture | str:
    """Each bar runs from a bid to an offer. There is a trade only if they do not touch."""
    bars = {"Parts": parts(rules), "Fund": (rules.fund_bid, rules.fund_bid + rules.spread)}
    ends = sorted({end for bar in bars.values() for end in bar})
    if not rules.spread:
        return ""
    names: dict[float | Fraction, str] = {(a + b) / 2: name for name, (a, b) in bars.items()}
    if len(names) == 1:  # One midpoint.
        names = dict.fromkeys(names, "Parts and fund")
    spans: list[tuple[Fraction, Fraction, pic.Tone]] = [
        (*bars["Parts"], "tint"),
        (*bars["Fund"], "mark"),
    ]
    ticks: dict[float | Fraction, str] = {end: exact_dollars(end) for end in ends}
    return Picture(pic.line(ends[0], ends[-1], ticks, names, spans, width=210))


ABOUT = About(
    technique="a synthetic bid and offer",
    tags=["arbitrage", "mental arithmetic"],
    difficulty="easy",
    minutes=2,
    other_names=["ETF arbitrage", "index arbitrage", "triangular arbitrage"],
    hints=[
        "What would it cost you to assemble one share of the fund yourself?",
        "There are two directions to try. In each, everything that you buy is at an offer, and "
        "everything that you sell is at a bid.",
    ],
    lesson="An arbitrage is measured between a bid and an offer, never between midpoints.",
    related=["odds-arbitrage", "put-call-parity"],
)
