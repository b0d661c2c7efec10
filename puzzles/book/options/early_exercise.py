"""Take the money now?

You may use this option on any day, and not only the last. What is that freedom worth?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise, product

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import (
    count,
    decimal,
    dollars,
    exact,
    exact_dollars,
    exact_percent,
    show,
)

PRICES = (Fraction(1, 100), 100_000)


class Rules(RuleSet):
    stock: Fraction = rule(
        Fraction(4), "Price of the stock", limit=PRICES, drill=(4, 12), drill_whole=True
    )
    strike: Fraction = rule(Fraction(5), "Strike", limit=PRICES, drill=(4, 12), drill_whole=True)
    up: Fraction = rule(Fraction(2), "Factor of a rise", limit=(1, 10), drill=(2, 2), finest=1000)
    down: Fraction = rule(
        Fraction(1, 2),
        "Factor of a fall",
        limit=(Fraction(1, 100), 1),
        drill=(Fraction(1, 2),) * 2,
        finest=1000,
    )
    rate: Fraction = rule(
        Fraction(1, 4),
        "Interest for each step: as 25%",
        limit=(0, 1),
        drill=(Fraction(1, 4),) * 2,
        finest=1000,
    )
    steps: int = rule(2, "Steps until expiry", limit=(1, 50), drill=(2, 2))
    kind: str = rule("put", "Kind of option", choices=("put", "call"))

    def conflict(self) -> str | None:
        if not self.down < 1 + self.rate < self.up:
            return "up must be above 1 + rate, and down below it, or the stock is an arbitrage."
        return None


class Answer(Record):
    american: Fraction
    european: Fraction


def prices(rules: Rules, step: int) -> list[Fraction]:
    """Where the stock can be after so many steps, lowest first."""
    return [rules.stock * rules.up**k * rules.down ** (step - k) for k in range(step + 1)]


def payoff(rules: Rules, price: Fraction) -> Fraction:
    return max(rules.strike - price if rules.kind == "put" else price - rules.strike, Fraction(0))


def fair_weight(rules: Rules) -> Fraction:
    """The chance of a rise at which the stock would only keep up with the bank."""
    return (1 + rules.rate - rules.down) / (rules.up - rules.down)


def waiting(rules: Rules, if_down: Fraction, if_up: Fraction) -> Fraction:
    weight = fair_weight(rules)
    return (weight * if_up + (1 - weight) * if_down) / (1 + rules.rate)


def values(rules: Rules, early: bool) -> list[list[Fraction]]:
    """The option's value at each step and price."""
    levels = [[payoff(rules, price) for price in prices(rules, rules.steps)]]
    for step in reversed(range(rules.steps)):
        kept = [waiting(rules, *after) for after in pairwise(levels[0])]
        used = [payoff(rules, price) for price in prices(rules, step)]
        levels.insert(0, list(map(max, kept, used)) if early else kept)
    return levels


def solve(rules: Rules) -> Answer:
    """Work back from expiry. At each price take the better of using the option and waiting."""
    return Answer(values(rules, early=True)[0][0], values(rules, early=False)[0][0])


def every_plan(rules: Rules, price: Fraction, left: int, paid_out: Fraction) -> list[Fraction]:
    """The cost of copying each plan of when to exercise. The last plan always waits for expiry.

    The stock pays out this share of its price just after the holder's choice, one step from expiry.
    """
    gain = price - rules.strike if rules.kind == "call" else rules.strike - price
    costs = [max(gain, Fraction(0))]
    if left:
        price *= 1 - paid_out if left == 1 else 1
        high, low = price * rules.up, price * rules.down
        after = (every_plan(rules, each, left - 1, paid_out) for each in (high, low))
        for if_up, if_down in product(*after):
            shares = (if_up - if_down) / (high - low)
            costs.append(shares * price + (if_down - shares * low) / (1 + rules.rate))
    return costs


@exhaustion(reach=lambda rules: rules.steps <= 4)
def copy_every_plan(rules: Rules) -> Answer:
    """List every plan of when to exercise, copy each with shares and cash, and take the dearest."""
    costs = every_plan(rules, rules.stock, rules.steps, Fraction(0))
    return Answer(american=max(costs), european=costs[-1])


def statement(rules: Rules) -> str:
    interest = f"at {exact_percent(rules.rate)} a step" if rules.rate else "with no interest"
    return f"""
        A stock costs {exact_dollars(rules.stock)}. At each step its price is multiplied by
        {exact(rules.up)} or by {exact(rules.down)}. You can trade any amount of it between steps,
        and borrow or lend {interest}. There are no fees or dividends.

        A {rules.kind} is the right to {"sell" if rules.kind == "put" else "buy"} one share for
        {exact_dollars(rules.strike)}, and expires after {count(rules.steps, "step")}. An American
        one can be used, or exercised, just once: today, or after any step. A European one can be
        used only at expiry. Each is worth the price that leaves nobody a sure profit."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    today = payoff(rules, rules.stock)
    yield Question(
        f"What is the American {rules.kind} worth, in dollars?",
        key="american",
        wrong={
            answer.european: "That always waits for expiry. Would you, at every price?",
            today: "That uses it today. You could also wait a step, and choose again.",
        },
    )
    yield Question(
        f"What is the European {rules.kind} worth, in dollars?",
        key="european",
        wrong={answer.european * (1 + rules.rate) ** rules.steps: "That is not in today's money."},
    )


def working(rules: Rules, answer: Answer) -> str:
    return f"""
        The stock keeps up with the bank if a rise has weight {exact(fair_weight(rules))}. Work back
        from expiry: waiting is worth the weighted average of the next two values, divided by
        {exact(1 + rules.rate)}. Always waiting gives {show(answer.european)}. Taking the payoff
        wherever it is larger gives {show(answer.american)}."""


CASES = {
    "a_call": Rules(kind="call"),
    "no_interest": Rules(rate=Fraction(0)),
    "deeper": Rules(strike=Fraction(6)),
}


def before_a_dividend(rules: Rules, paid_out: Fraction) -> tuple[Fraction, Fraction]:
    """With two steps: after the first, compare the payoff with a last step from the lower price."""
    middle = prices(rules, 1)
    kept = [solve(rules.but(stock=price * (1 - paid_out), steps=1)).european for price in middle]
    best = [max(value, payoff(rules, price)) for value, price in zip(kept, middle, strict=True)]
    return max(payoff(rules, rules.stock), waiting(rules, *best)), waiting(rules, *kept)


@exhaustion(before_a_dividend)
def copy_plans_with_a_dividend(rules: Rules, paid_out: Fraction) -> tuple[Fraction, Fraction]:
    """Copy every plan of when to exercise, on the tree with the drop in it."""
    costs = every_plan(rules, rules.stock, rules.steps, paid_out)
    return max(costs), costs[-1]


def lattice(boxes: list[list[pic.Drawing]]) -> pic.Drawing:
    """Time runs to the right, and a rise goes upward."""
    last = len(boxes) - 1
    spots = [(step, 2 * k - step) for step in range(last + 1) for k in range(step + 1)]
    marks = [pic.curve([(x, y), (x + 1, y + by)]) for x, y in spots if x < last for by in (1, -1)]
    marks += [pic.at(x, y, boxes[x][(x + y) // 2]) for x, y in spots]
    return pic.plane(marks, (0, last), (-last, last), 200, 56 * last)


def fits(rules: Rules) -> bool:
    return rules.steps <= 2 and prices(rules, rules.steps)[-1] < 1000


@figure
def setup(rules: Rules) -> Picture | str:
    """The stock's possible prices, from today on the left to expiry on the right."""
    if not fits(rules):
        return ""
    steps = range(rules.steps + 1)
    return Picture(
        lattice([[pic.box(dollars(p), width=44) for p in prices(rules, n)] for n in steps])
    )


@figure
def backward(rules: Rules) -> Steps | str:
    """The American option's value, under the stock's price. Early exercises are highlighted."""
    if not fits(rules):
        return ""
    worth = values(rules, early=True)

    def kept(step: int, k: int) -> Fraction:
        return waiting(rules, *worth[step + 1][k : k + 2])

    def box(step: int, k: int, known: int) -> pic.Drawing:
        used = known <= step < rules.steps and worth[step][k] > kept(step, k)
        value = pic.box(
            decimal(worth[step][k], 3) if step >= known else "?", "mark" if used else "tint", 44, 24
        )
        return pic.named(value, pic.space(0, 16), over=dollars(prices(rules, step)[k]))

    steps = []
    for known in reversed(range(rules.steps + 1)):
        words = "At expiry the option is worth its payoff."
        if known < rules.steps:
            words = " ".join(
                f"At {dollars(price)}, waiting is worth {decimal(kept(known, k))} and using it "
                f"{decimal(payoff(rules, price))}."
                for k, price in enumerate(prices(rules, known))
            )
        boxes = [[box(step, k, known) for k in range(step + 1)] for step in range(rules.steps + 1)]
        steps.append((words, lattice(boxes)))
    return Steps(steps)


ABOUT = About(
    technique="backward induction on a binomial tree",
    tags=["option pricing", "optimal stopping", "backward induction"],
    difficulty="hard",
    opens=True,
    minutes=10,
    roles=["trader", "researcher"],
    other_names=["the American put", "early exercise", "American against European options"],
    hints=[
        "Find the chance of a rise at which the stock would grow, on average, like the bank.",
        "Start at expiry and work back. What is it worth to keep the option for one more step?",
        "At each price, compare that with what you get by using it at once.",
    ],
    lesson="Exercise early only when the cash that it brings forward is worth more than the choice "
    "that it gives up.",
    related=["die-rerolls", "red-and-black"],
)
