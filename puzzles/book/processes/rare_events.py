"""A hundred tries at one in a hundred

Each order has a small chance of being lost, and you send a lot of them. Do they all get through?
"""

from collections.abc import Iterator
from decimal import Decimal, localcontext
from fractions import Fraction
from math import comb, exp, factorial, floor, log, log1p

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import Rng, exhaustion, numerical, simulation
from puzzles.model.figures import Picture, Table, figure, mark
from puzzles.model.values import count, decimal, exact, fixed

MOST_EXACT = 100  # With more tries than this, the fraction is too long to be of use.
MOST_LOST = 100


class Rules(RuleSet):
    tries: int = rule(100, "Orders sent", limit=(1, 10**9), drill_among=(100, 150, 200, 250, 300))
    one_in: Fraction = rule(
        Fraction(100),
        "An order is lost one time in",
        limit=(1, 10**9),
        drill_among=(100, 200, 250),
        finest=100,
    )

    def conflict(self) -> str | None:
        if self.tries > MOST_LOST * self.one_in:
            return f"tries must be at most {MOST_LOST} times one_in, or the chance is all but zero."
        return None


class Answer(Record):
    none: Fraction | float


def solve(rules: Rules) -> Answer:
    """Every order must get through, and independent chances multiply."""
    lost = 1 / rules.one_in
    if rules.tries <= MOST_EXACT:
        return Answer(none=(1 - lost) ** rules.tries)
    return Answer(none=exp(rules.tries * log1p(-lost)))


@numerical(digits=10)
def include_and_exclude(rules: Rules) -> Answer:
    """From 1, take each order's chance of loss, add back each pair's, take each triple's, and on.

    The terms cancel heavily, so it works to 400 digits, and stops when they are too small to show.
    """
    with localcontext(prec=400):
        lost = Decimal(rules.one_in.denominator) / rules.one_in.numerator
        total = term = Decimal(1)
        for size in range(1, min(rules.tries, 8 * MOST_LOST) + 1):
            term *= -lost * (rules.tries - size + 1) / size
            total += term
        return Answer(float(total))


@simulation(trials=20_000, reach=lambda rules: 50 <= rules.tries <= 120)
def send_the_orders(rules: Rules, rng: Rng, trials: int) -> dict[str, object]:
    """Send every order of many days, and see which days lose none."""
    lost = rng.random((trials, rules.tries)) < float(1 / rules.one_in)
    return {"none": ~lost.any(axis=1)}


def statement(rules: Rules) -> str:
    return f"""
        You send {count(rules.tries, "order")} to an exchange today. Each has one chance in
        {exact(rules.one_in)} of being lost on the way, independently of the others. You have no
        calculator."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    yield Question(
        "What is the chance that no order is lost? An estimate will do, within 2% of its size.",
        key="near(none, 2)",
        wrong={
            1 - rules.tries / rules.one_in: "That adds the chances of loss. What about a day that "
            "loses two orders?",
            Fraction(1, 2): "An average does not say that half of all days fall short of it.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    average = rules.tries / rules.one_in
    return f"""
        Each order gets through with chance {exact(1 - 1 / rules.one_in)}. Raised to the power
        {rules.tries:,}, that is {decimal(answer.none)}. The average number lost is
        {exact(average)}, and e to the minus that is {decimal(exp(-average))}. This shortcut is good
        when each order's chance of loss is small."""


def at_most(losses: int, tries: int, lost: Fraction) -> float:
    """Add the binomial chances of each count up to this one."""
    terms = (comb(tries, k) * lost**k * (1 - lost) ** (tries - k) for k in range(losses + 1))
    return float(sum(terms))


@numerical(at_most, digits=10)
def keep_a_tally(losses: int, tries: int, lost: Fraction) -> float:
    """Follow the chance of each tally, order by order, and drop a day once it has lost too many."""
    tally = [1.0] + [0.0] * losses
    for _ in range(tries):
        pairs = zip(tally, [0.0, *tally], strict=False)
        tally = [same * (1 - lost) + fewer * lost for same, fewer in pairs]
    return sum(tally)


def even_odds(lost: Fraction) -> int:
    """The fewest orders that more likely than not lose one: take logarithms of (1 - p)^n = 1/2."""
    return floor(log(2) / -log1p(-lost)) + 1


@exhaustion(even_odds)
def add_orders(lost: Fraction) -> int:
    """Add one order at a time, with its chance of being the first loss, until past a half."""
    orders, any_lost = 0, Fraction(0)
    while any_lost <= Fraction(1, 2):
        orders, any_lost = orders + 1, any_lost + (1 - any_lost) * lost
    return orders


def highest_rate(clean: int) -> float:
    """The chance of loss at which so long a clean record happens only one time in twenty."""
    return 1 - exp(-log(20) / clean)


@numerical(highest_rate, digits=8)
def search_the_rates(clean: int) -> float:
    """Halve the range of rates until the clean record has a chance of 5%."""
    low, high = 0.0, 1.0
    for _ in range(50):
        rate = (low + high) / 2
        low, high = (rate, high) if (1 - rate) ** clean > 0.05 else (low, rate)
    return low


def with_bad_days(rules: Rules, bad: Fraction) -> Fraction:
    """All the risk falls on this share of the days. Take the two kinds of day apart."""
    return 1 - bad + bad * (1 - 1 / (rules.one_in * bad)) ** rules.tries


@simulation(with_bad_days, trials=10_000)
def draw_the_day_first(rules: Rules, bad: Fraction, rng: Rng, trials: int) -> object:
    """Decide whether each day is bad, and then send its orders."""
    risk = (rng.random((trials, 1)) < float(bad)) / float(rules.one_in * bad)
    return (rng.random((trials, rules.tries)) >= risk).all(axis=1)


@figure
def setup(rules: Rules) -> Picture:
    """Each order takes its own chance."""
    shown = sorted({1, min(2, rules.tries), min(3, rules.tries), rules.tries})
    orders = [pic.named(pic.icon("envelope"), order) for order in shown]
    dots = ["…"] if rules.tries > len(shown) else []
    risk = f"Each is lost 1 time in {exact(rules.one_in)}"
    return Picture(pic.column([pic.row([*orders[:-1], *dots, orders[-1]], 14), risk]))


@figure
def toward_the_limit(rules: Rules) -> Table:
    """The chance that n orders all get through, when each is lost one time in n."""
    sizes = (2, 3, 10, 100, 1000)
    clean = [solve(Rules(n, Fraction(n))).none for n in sizes]
    rows = [
        [n, mark(fixed(c, 4), n == rules.tries == rules.one_in)]
        for n, c in zip(sizes, clean, strict=True)
    ]
    return Table(["n", "All get through"], [*rows, ["Limit", fixed(exp(-1), 4)]])


@figure
def both_laws(rules: Rules) -> Table:
    """The chance of losing exactly so many orders."""
    lost, average = 1 / rules.one_in, rules.tries / rules.one_in
    rows = []
    for k in range(min(rules.tries, 4) + 1):
        true = comb(rules.tries, k) * lost**k * float(1 - lost) ** (rules.tries - k)
        rows.append([k, fixed(true, 4), fixed(exp(-average) * average**k / factorial(k), 4)])
    return Table(["Lost", "Binomial", "Poisson"], rows)


ABOUT = About(
    technique="the Poisson limit",
    tags=["Poisson processes", "mental arithmetic"],
    difficulty="easy",
    minutes=2,
    other_names=["the law of rare events", "the Poisson approximation", "the hundred-year flood"],
    hints=[
        "Write the exact answer as a power. Then try two orders at one in two, and three at one "
        "in three.",
        "Take the logarithm. What is the logarithm of a number just below 1, roughly?",
    ],
    lesson="For many small independent risks, the average count is nearly all that you need.",
    related=["misaddressed-letters", "birthday"],
)
