"""Buying a company

The company is worth more in your hands than in its owner's, but only the owner has seen the books.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import certificate, exhaustion
from puzzles.model.figures import Chart, Picture, Series, Steps, figure
from puzzles.model.values import decimal, exact, show
from puzzles.solvers.outcomes import mean, weighted_mean


class Rules(RuleSet):
    low: int = rule(0, "The least value to the owner", limit=(0, 10**6), drill=(0, 4))
    high: int = rule(100, "The greatest value to the owner", limit=(1, 10**6), drill=(10, 12))
    multiplier: Fraction = rule(
        Fraction(3, 2),
        "Your value, as a multiple of the owner's",
        limit=(0, 10),
        drill=(1, 3),
    )
    bid: int = rule(50, "The offer that you are considering", limit=(0, 10**6), drill=(5, 9))

    def conflict(self) -> str | None:
        return None if self.low < self.high else "low must be less than high."


class Answer(Record):
    profit: Fraction
    break_even_multiplier: Fraction | None
    best_bid: Fraction  # The least, where several are equally good.
    best_profit: Fraction
    highest_best_bid: Fraction  # Every offer from the least to this one is equally good.


def solve(rules: Rules) -> Answer:
    """An owner who accepts has a value below your offer, so average over those values only."""
    best = best_offer(rules)
    break_even = rules.bid / value_if_sold(rules, rules.bid) if rules.bid > rules.low else None
    # With nothing to gain, every offer that breaks even is as good as the least.
    safe = rules.high if expected_profit(rules, rules.high) == 0 else rules.low
    profit, best_profit = expected_profit(rules, rules.bid), expected_profit(rules, best)
    return Answer(profit, break_even, best, best_profit, best if best_profit else Fraction(safe))


def chance_of_sale(rules: Rules, offer: Fraction | int) -> Fraction:
    return Fraction(min(max(offer, rules.low), rules.high) - rules.low, rules.high - rules.low)


def value_if_sold(rules: Rules, offer: Fraction | int) -> Fraction:
    """The owner's average value, among the owners who accept."""
    return rules.low + chance_of_sale(rules, offer) * (rules.high - rules.low) / 2


def worth_if_sold(rules: Rules, offer: Fraction | int) -> Fraction:
    return rules.multiplier * value_if_sold(rules, offer)


def expected_profit(rules: Rules, offer: Fraction | int) -> Fraction:
    return chance_of_sale(rules, offer) * (worth_if_sold(rules, offer) - offer)


def best_offer(rules: Rules) -> Fraction:
    """Inside the range, the profit's slope at b has the sign of low − (2 − multiplier) × b."""
    peak = Fraction(rules.high)
    if rules.multiplier < 2:
        peak = min(peak, rules.low / (2 - rules.multiplier))
    return peak if expected_profit(rules, peak) > 0 else Fraction(0)


def ask_every_owner(rules: Rules, offer: Fraction | int, bonus: int = 0) -> Fraction:
    """The average profit, over slices of value so thin that the offer falls inside none.

    Within a slice all owners agree and the profit is a straight line, so its middle is exact.
    """
    scale = 2 * offer.denominator  # In these units, each slice's middle is an odd number.
    owners, cash = range(rules.low * scale + 1, rules.high * scale, 2), int(offer * scale)
    sellers = [value for value in owners if cash >= value]
    worth = rules.multiplier * sum(sellers) + bonus * scale * len(sellers)
    return (worth - cash * len(sellers)) / (scale * len(owners))


@exhaustion("profit", reach=lambda rules: rules.high <= 2000)
def make_the_offer(rules: Rules) -> dict[str, Fraction]:
    """Cut the range into thin slices, put the offer to the owner in each, and average the deals."""
    return {"profit": ask_every_owner(rules, rules.bid)}


@certificate(
    "break_even_multiplier",
    "best_bid",
    "best_profit",
    "highest_best_bid",
    reach=lambda rules: rules.high <= 120,
)
def try_other_offers(rules: Rules, answer: Answer) -> Iterator[str]:
    """Put every whole offer to every owner, and those just beside the best. None may beat it.

    Then make the stated offer at the break-even multiplier, where it must earn exactly nothing.
    """
    least, most, nudge = answer.best_bid, answer.highest_best_bid, Fraction(1, 10)
    offers: list[Fraction | int] = [least, most, abs(least - nudge), most + nudge]
    for offer in [*offers, *range(rules.high + 2)]:
        profit = ask_every_owner(rules, offer)
        among_best = least <= offer <= most
        if profit > answer.best_profit or (profit == answer.best_profit) != among_best:
            yield f"an offer of {offer} makes {profit}"
    # Profit is a straight line in the multiplier, so two points find where it crosses zero.
    at_zero, at_one = (ask_every_owner(rules.but(multiplier=m), rules.bid) for m in (0, 1))
    crossing = None if at_zero == at_one else at_zero / (at_zero - at_one)
    if crossing != answer.break_even_multiplier:
        yield f"the offer breaks even at a multiplier of {crossing}"


def statement(rules: Rules) -> str:
    return f"""
        You are thinking of buying a company. Its owner knows exactly what it is worth to them. You
        know only that this value is uniformly distributed from {rules.low:,} to {rules.high:,}:
        any number in that range, whole or not, is as likely as any other. Whatever the value is,
        the company's worth to you is that value multiplied by {exact(rules.multiplier)}.

        You make one offer, of zero or more. The owner accepts if it is at least their value, and
        you then pay it. Otherwise nothing happens, and your profit is zero."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    blind = worth_if_sold(rules, rules.high) - rules.bid
    wrong: dict[object, str] = {}
    if chance_of_sale(rules, rules.bid):
        if_sold = worth_if_sold(rules, rules.bid) - rules.bid
        wrong[if_sold] = "That is the average when there is a deal. Is there always one?"
    yield Question(
        f"You offer {rules.bid:,}. What is your expected profit, before you hear the reply?",
        key="profit",
        wrong={
            **wrong,
            blind * chance_of_sale(rules, rules.bid): "Which owners are the ones who accept?",
            blind: "That would be so if every owner accepted.",
        },
    )
    yield Question(
        "Which offer makes your expected profit greatest?",
        key="between(best_bid, highest_best_bid)",
    )


def working(rules: Rules, answer: Answer) -> str:
    best = (
        f"The best offer is {show(answer.best_bid)}, for a profit of {show(answer.best_profit)}."
        if answer.best_profit
        else "No offer makes a profit on average, so you cannot do better than to offer nothing."
    )
    if rules.bid <= rules.low:
        return f"An offer of {rules.bid:,} has no chance of being accepted, and earns 0. {best}"
    return f"""
        An offer of {rules.bid:,} is accepted with chance {exact(chance_of_sale(rules, rules.bid))}.
        The owners who accept have an average value of {show(value_if_sold(rules, rules.bid))}, so
        what you buy is worth {show(worth_if_sold(rules, rules.bid))} to you. Subtract the price and
        multiply by the chance, for an expected profit of {show(answer.profit)}. {best}"""


CASES = {
    "doubled": Rules(multiplier=Fraction(2)),
    "tripled": Rules(multiplier=Fraction(3)),
    "floor": Rules(low=20),
    "upper_half": Rules(low=50),
}


Deal = tuple[Fraction | int, Fraction]  # An offer, and its expected profit.


def best_of(rules: Rules, profit: Callable[[int], Fraction]) -> Deal:
    return max(((offer, profit(offer)) for offer in range(rules.high + 1)), key=lambda at: at[1])


def best_in_the_dark(rules: Rules) -> Deal:
    """A yes from an owner who knows nothing tells you nothing, so buy at the average value."""
    average = value_if_sold(rules, rules.high)
    return average, (rules.multiplier - 1) * average


@exhaustion(best_in_the_dark)
def ask_ignorant_owners(rules: Rules) -> Deal:
    """Try each whole offer. If it meets the average value, every company is sold at that price."""
    asking = mean(range(rules.low, rules.high + 1))
    worth = ask_every_owner(rules, rules.high) + rules.high
    return best_of(rules, lambda offer: worth - offer if offer >= asking else Fraction(0))


def audit_value(rules: Rules, line: int) -> Fraction:
    """With no floor, only a report that the value is above the line leads to a deal."""
    return (1 - chance_of_sale(rules, line)) * solve(rules.but(low=line)).best_profit


@exhaustion(audit_value)
def act_on_each_report(rules: Rules, line: int) -> Fraction:
    """Try each whole offer after each report, and compare with the best offer without one."""
    reports = rules.but(high=line), rules.but(low=line), rules
    below, above, blind = (best_of(r, partial(ask_every_owner, r))[1] for r in reports)
    return weighted_mean([(below, line - rules.low), (above, rules.high - line)]) - blind


def best_with_bonus(rules: Rules, bonus: int) -> Deal:
    """With no floor, the profit is a parabola with zeros at nothing and at twice what you add."""
    return bonus, Fraction(bonus**2, 2 * rules.high)


@exhaustion(best_with_bonus)
def add_the_saving(rules: Rules, bonus: int) -> Deal:
    """Put each whole offer to every owner, and add the saving to each company that is sold."""
    return best_of(rules, partial(ask_every_owner, rules.but(multiplier=1), bonus=bonus))


@figure
def setup(rules: Rules) -> Picture:
    """One offer, to take or leave. Only the owner knows the value V."""
    you = pic.named(pic.person("You"), f"Worth to you:\n{exact(rules.multiplier)} × V")
    owner = pic.named(pic.person("Owner"), "Worth to owner: V")
    company = pic.row(
        [pic.icon("factory"), pic.label(f"V is from {rules.low:,} to {rules.high:,}", width=220)]
    )
    return Picture(pic.column([company, pic.row([you, pic.arrow("Offer"), owner], align="top")]))


@figure
def ten_owners(rules: Rules) -> Steps:
    """One owner from the middle of each tenth of the range, in the classic puzzle."""
    deal = Rules()
    values = [deal.high * Fraction(2 * tenth + 1, 20) for tenth in range(10)]

    def owners(multiplier: Fraction | int, has_replied: bool) -> pic.Drawing:
        marks = []
        for at, value in enumerate(values):
            top, refuses = float(multiplier * value), has_replied and value > deal.bid
            corners = [(at, 0.0), (at, top), (at + 0.8, top), (at + 0.8, 0.0)]
            marks.append(pic.curve(corners, look="dashed") if refuses else pic.region(corners))
            marks.append(pic.at(at + 0.4, 0, "no" if refuses else value, "below"))
        marks.append(pic.curve([(0, deal.bid), (10, deal.bid)], "warm", "thick"))
        marks.append(pic.at(1.4, deal.bid, f"Offer {deal.bid}", "above"))
        return pic.plane(marks, (0, 10), (0, deal.multiplier * deal.high), 270, 130)

    theirs = "Each bar is a company's value to its owner, which is written under it."
    yours = f"To you each is worth more: {decimal(worth_if_sold(deal, deal.high))} on average."
    sold = (
        "But the owners of the best ones refuse. What you get is worth "
        f"{decimal(worth_if_sold(deal, deal.bid))} on average, and you pay {deal.bid}."
    )
    return Steps(
        [
            (theirs, owners(1, False)),
            (yours, owners(deal.multiplier, False)),
            (sold, owners(deal.multiplier, True)),
        ]
    )


@figure
def what_you_get(rules: Rules) -> Chart:
    """What you pay, and what the company is worth to you on average when that offer is accepted."""
    ends, blind = (rules.low, rules.high), worth_if_sold(rules, rules.high)
    pay = Series("You pay", [(offer, offer) for offer in ends])
    get = Series("You get", [(offer, worth_if_sold(rules, offer)) for offer in ends])
    average = Series("Average of all companies", [(offer, blind) for offer in ends], guide=True)
    return Chart("Your offer", "Amount", [pay, get, average])


@figure
def profit_curve(rules: Rules) -> Chart:
    """Your expected profit at each offer, counting a refusal as zero."""
    offers = [rules.low + (rules.high - rules.low) * Fraction(step, 40) for step in range(41)]
    profits = [(offer, expected_profit(rules, offer)) for offer in offers]
    return Chart("Your offer", "Expected profit", [Series("Expected profit", profits)])


ABOUT = About(
    technique="conditioning on being accepted",
    tags=["adverse selection", "conditioning"],
    difficulty="easy",
    roles=["trader", "researcher"],
    minutes=5,
    other_names=["the winner's curse", "the takeover game", "acquiring a company"],
    hints=[
        "Suppose that the owner says yes. What have you just learned?",
        "Given a yes, the value is uniform from its least up to your offer. What is the company "
        "then worth to you on average, and what have you paid?",
    ],
    lesson="Value a deal by the cases in which the other side would agree to it.",
    related=["oil-field", "informed-trader", "dollar-auction"],
)
