"""Dumping a position

You must sell a large holding, and so must a rival. Every sale pushes the price down. How fast do
you go?
"""

from collections.abc import Callable, Iterator
from fractions import Fraction

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import certificate, exhaustion
from puzzles.model.figures import Chart, Picture, Series, Table, figure, mark
from puzzles.model.values import count, decimal, exact, show

Number = int | Fraction


class Rules(RuleSet):
    holders: int = rule(2, "Holders who must sell", limit=(1, 100), drill=(2, 4))
    shares: int = rule(100, "Shares that each must sell", limit=(2, 10**6), drill=(10, 30))
    lasting: Fraction = rule(
        Fraction(1, 10),
        "Lasting fall in the price for each share sold",
        limit=(0, 10),
        drill=(Fraction(1, 10), Fraction(1, 2)),
    )
    temporary: Fraction = rule(
        Fraction(1, 10),
        "Extra discount for each share sold, on that day only",
        limit=(Fraction(1, 1000), 10),
        drill=(Fraction(1, 10), Fraction(1, 2)),
    )


def pull(rules: Rules) -> Fraction:
    """What you save on the first share that you move forward, when everyone splits evenly."""
    return rules.lasting * rules.shares * (rules.holders - 1) / 2


def cost(rules: Rules, yours: Number, theirs: Number) -> Fraction:
    """Your cost, given the first day's sales: an even split's, plus crowding, plus the race."""
    half = Fraction(rules.shares, 2)
    lead, rivals_lead = yours - half, (rules.holders - 1) * (theirs - half)
    even = rules.holders * rules.shares * half * (rules.lasting + rules.temporary)
    crowding = 2 * rules.temporary * lead * (lead + rivals_lead)
    return even + crowding - pull(rules) * lead + rules.lasting * half * rivals_lead


class Answer(Record):
    first_day: Fraction
    cost: Fraction
    first_day_together: Fraction
    cost_together: Fraction


def solve(rules: Rules) -> Answer:
    """Run ahead of an even split until crowding the first day costs what going early saves."""
    half = Fraction(rules.shares, 2)
    first = half + min(pull(rules) / (2 * rules.temporary * (rules.holders + 1)), half)
    return Answer(first, cost(rules, first, first), half, cost(rules, half, half))


def run_the_market(rules: Rules, yours: Number, others: Number) -> Fraction:
    """Your cost from the two days' prices. `others` is the rivals' total on the first day."""
    first_total = yours + others
    days = (yours, first_total), (rules.shares - yours, rules.holders * rules.shares - first_total)
    opening = proceeds = Fraction(0)  # Prices are measured from the first opening.
    for sold, total in days:
        proceeds += sold * (opening - (rules.lasting / 2 + rules.temporary) * total)
        opening -= rules.lasting * total
    return -proceeds


def cheapest(cost_of: Callable[[Fraction], Fraction], most: int) -> Fraction:
    """Where a parabola is lowest between 0 and `most`, found from three of its points."""
    left, middle, right = (cost_of(Fraction(most * step, 2)) for step in range(3))
    bend = left - 2 * middle + right
    assert bend > 0
    return most * max(Fraction(0), min(Fraction(1, 2) + (left - right) / (4 * bend), Fraction(1)))


@certificate()
def try_to_do_better(rules: Rules, answer: Answer) -> Iterator[str]:
    """Run the market day by day, and look for a cheaper plan for one holder, and for all at once.

    That there is no other equilibrium rests on the argument.
    """
    rivals = rules.holders - 1

    def alone(sold: Fraction) -> Fraction:
        return run_the_market(rules, sold, rivals * answer.first_day)

    def together(sold: Fraction) -> Fraction:
        return run_the_market(rules, sold, rivals * sold)

    for who, cost_of, claimed in (
        ("one holder", alone, (answer.first_day, answer.cost)),
        ("a pact", together, (answer.first_day_together, answer.cost_together)),
    ):
        best = cheapest(cost_of, rules.shares)
        if (best, cost_of(best)) != claimed:
            yield f"{who} does best to sell {best} first, at a cost of {cost_of(best)}"


def statement(rules: Rules) -> str:
    who = {
        1: "You hold",
        2: "You and a rival each hold",
    }.get(rules.holders, f"You and {rules.holders - 1} rivals each hold")
    rivalry = (
        "All of this is known to every holder, and the first day's amounts are chosen at the same "
        "time. Each holder wants only to make their own cost small."
    )
    return f"""
        {who} {rules.shares:,} shares of one stock, which must all be sold over two days. Shares can
        be split, but nobody may buy, or sell more than they hold.

        Selling moves the price. If a total of X shares is sold on a day, each fetches that day's
        opening price less (g/2 + e)X, and the next day opens lower by gX. So g measures a lasting
        fall, and e a temporary discount. Here g = {exact(rules.lasting)} and
        e = {exact(rules.temporary)}. Nothing else moves the price.

        Your cost is what your shares were worth at the first opening, less what they fetch.
        {rivalry if rules.holders > 1 else "You want only to make that cost small."}"""


def best_reply(rules: Rules, theirs: Number) -> Fraction:
    """The first day's sale at the bottom of your parabola, or as near to it as is allowed."""
    half = Fraction(rules.shares, 2)
    lead = pull(rules) / (4 * rules.temporary) - (rules.holders - 1) * (theirs - half) / 2
    return half + max(-half, min(lead, half))


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    yield Question(
        "In equilibrium, where nobody can do better by changing plan alone, how many shares do you "
        "sell on the first day?",
        key="first_day",
        wrong={
            best_reply(rules, answer.first_day_together): "That is a best reply to one particular "
            "plan. Would a rival stick to that plan?",
            answer.first_day_together: "If everyone else did that, could you gain by changing?",
            rules.shares: "What would one share fetch on the second day, with no other sellers?",
        },
    )
    yield Question(
        "What is your cost?",
        key="cost",
        wrong={answer.cost_together: "That needs a pact. Would everyone keep it?"},
    )


def working(rules: Rules, answer: Answer) -> str:
    even = f"An even split costs {show(answer.cost_together)}."
    if not pull(rules):
        why = "With no rival" if rules.holders == 1 else "With no lasting fall"
        return f"""
            {why}, there is nothing to get ahead of. Only the temporary discount depends on your
            timing, so sell {count(answer.first_day, "share")} on each day. {even}"""
    stop = (
        "The crowding never outweighs the saving, so everything goes on the first day"
        if answer.first_day == rules.shares
        else f"The two balance when each sells {show(answer.first_day)} on the first day"
    )
    return f"""
        {even} From there, each share that you move to the first day saves
        {show(pull(rules))}, by getting ahead of other sellers, but adds to that day's crowding.
        {stop}. The cost to each is then {show(answer.cost)}."""


CASES = {
    "crowd": Rules(holders=10),
    "full_recovery": Rules(lasting=Fraction(0)),
    "fire_sale": Rules(temporary=Fraction(1, 100)),
}


@exhaustion(cost)
def add_up_both_days(rules: Rules, yours: Number, theirs: Number) -> Fraction:
    """Run the market day by day, with every rival selling the same amounts."""
    return run_the_market(rules, yours, (rules.holders - 1) * theirs)


@exhaustion(best_reply)
def shop_for_a_reply(rules: Rules, theirs: Number) -> Fraction:
    """Run the market for three plans, and take the lowest point of the parabola through them."""
    return cheapest(lambda sold: add_up_both_days(rules, sold, theirs), rules.shares)


def raid(rules: Rules) -> tuple[Fraction, Fraction, Fraction]:
    """Against one holder who splits evenly: the best short sale, its profit, and the harm done."""
    half = Fraction(rules.shares, 2)
    short = rules.lasting * half / (4 * rules.temporary)
    profit = short * (rules.lasting * half - 2 * rules.temporary * short)
    return short, profit, rules.lasting * half * short


@exhaustion(raid)
def run_the_raid(rules: Rules) -> tuple[Fraction, Fraction, Fraction]:
    """Run the market with a short sale in it. The raider's loss is the rest of the total cost."""
    alone, half = rules.but(holders=1), Fraction(rules.shares, 2)

    def loss(short: Fraction) -> Fraction:
        return run_the_market(alone, half + short, 0) - run_the_market(alone, half, short)

    best = cheapest(loss, rules.shares)
    return best, -loss(best), run_the_market(alone, half, best) - run_the_market(alone, half, 0)


@figure
def setup(rules: Rules) -> Picture:
    """What a total sale of X shares on one day does to the price."""
    falls = {
        "The day\nopens": (Fraction(0), ""),
        "Each share\nfetches": (rules.lasting / 2 + rules.temporary, "(g/2 + e)X"),
        "The next\nday opens": (rules.lasting, "gX"),
    }
    deepest = max(fall for fall, _ in falls.values())
    marks = [pic.curve([(0, 0), (3, 0)], look="dashed")]
    for at, (name, (fall, size)) in enumerate(falls.items()):
        level, middle = -fall / deepest, at + 0.5
        marks += [
            pic.curve([(at + 0.05, level), (at + 0.95, level)], "ink", "thick"),
            pic.at(middle, level, name, "below"),
        ]
        if fall:
            marks.append(pic.at(middle, 0, f"−{size}", "above"))
            marks.append(pic.curve([(middle, 0), (middle, level)], "warm", arrow=level < -0.15))
    words = "Shares fetch (g/2 + e)X less than the opening price, and the next day opens gX lower"
    return Picture(pic.plane(marks, (0, 3), (-1, 0), 270, 60), words)


@figure
def pact_or_race(rules: Rules) -> Table | str:
    """Your cost, by what is sold on the first day. The cheaper choice in each column is marked."""
    answer = solve(rules)
    if answer.first_day == answer.first_day_together:
        return ""
    plans = answer.first_day_together, answer.first_day
    least = {theirs: min(cost(rules, yours, theirs) for yours in plans) for theirs in plans}

    def cell(yours: Fraction, theirs: Fraction) -> object:
        paid = cost(rules, yours, theirs)
        return mark(decimal(paid, 6), paid == least[theirs])

    rival = "Rival sells" if rules.holders == 2 else "Each rival sells"
    return Table(
        ["You sell", *(f"{rival} {decimal(theirs)}" for theirs in plans)],
        [[decimal(yours), *(cell(yours, theirs) for theirs in plans)] for yours in plans],
    )


@figure
def replies(rules: Rules) -> Chart | str:
    """Your best sale on the first day, against theirs. At the equilibrium the two are equal."""
    if rules.holders == 1:
        return ""
    crossing = solve(rules).first_day
    sales = sorted({Fraction(rules.shares * step, 40) for step in range(41)} | {crossing})
    return Chart(
        "What each rival sells on the first day",
        "What you sell",
        [
            Series("Your best reply", [(theirs, best_reply(rules, theirs)) for theirs in sales]),
            Series("The same as they do", [(0, 0), (rules.shares, rules.shares)], guide=True),
        ],
        note=f"The lines meet at {decimal(crossing)}.",
    )


ABOUT = About(
    technique="best replies in a game with continuous choices",
    tags=["dominance and best replies"],
    difficulty="hard",
    roles=["trader"],
    minutes=20,
    other_names=["the race to liquidate", "the fire sale", "predatory trading"],
    hints=[
        "Solve it for one seller first. If your rival follows that plan, should you?",
        "Write your cost in terms of how far each of you runs ahead of an even split. It is a "
        "parabola in your own choice.",
        "Find your best reply with the rival's choice held fixed. Only then set the two equal.",
    ],
    lesson="Sellers hurry because part of the damage that each one does falls on the others.",
    related=["prisoners-dilemma", "chicken", "sharing-a-secret"],
)
