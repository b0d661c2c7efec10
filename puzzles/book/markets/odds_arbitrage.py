"""A day at the races

A bookmaker posts odds on a race. Can you make money without knowing anything about horses?
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import certificate, exhaustion
from puzzles.model.figures import Picture, Steps, Table, figure
from puzzles.model.values import exact, listing, percent, show
from puzzles.solvers.simplex import maximize
from puzzles.solvers.zero_sum import solve_zero_sum


class Rules(RuleSet):
    odds: tuple[int, ...] = rule(
        (2, 3, 4),
        "What a bet of one unit wins, on each horse",
        limit=(1, 1000),
        drill=(3, 9),
        length=(2, 8),
        drill_length=(3, 4),
    )
    unit: int = rule(
        1,
        "The unit: 2 for odds such as 5 to 2",
        label="The unit of a bet",
        limit=(1, 100),
        drill=(1, 2),
    )


class Answer(Record):
    profit: Fraction
    stakes: tuple[Fraction, ...]  # All zero, unless a profit is certain.


def solve(rules: Rules) -> Answer:
    """Buy the same payout on every horse, if a sure dollar then costs less than a dollar."""
    cost = sum(prices(rules), Fraction(0))
    if cost >= 1:
        return Answer(profit=Fraction(0), stakes=(Fraction(0),) * len(rules.odds))
    return Answer(profit=1 / cost - 1, stakes=tuple(price / cost for price in prices(rules)))


def prices(rules: Rules) -> list[Fraction]:
    """For each horse, the stake that hands you one dollar if it wins."""
    return [Fraction(rules.unit, odds + rules.unit) for odds in rules.odds]


def results(rules: Rules, stakes: Sequence[Fraction]) -> list[Fraction]:
    """Your profit if each horse wins: the winnings on that bet, less the other stakes."""
    return [
        stake * odds / rules.unit - (sum(stakes) - stake)
        for stake, odds in zip(stakes, rules.odds, strict=True)
    ]


def all_on_one(rules: Rules) -> list[list[Fraction]]:
    """A row for each horse: your results with all your money on it."""
    horses = range(len(rules.odds))
    return [results(rules, [Fraction(at == pick) for at in horses]) for pick in horses]


@certificate()
def run_every_race(rules: Rules, answer: Answer) -> Iterator[str]:
    """Settle the bets for each winner. Then search all other stakes, by linear programming.

    The search plays a game against a race that picks your worst winner. It knows nothing of prices
    or of equal payouts.
    """
    if min(answer.stakes) < 0 or sum(answer.stakes) > 1:
        yield "you cannot place those bets"
    if any(answer.stakes) and not answer.profit:
        yield "those bets do no better than keeping the money"
    if (worst := min(results(rules, answer.stakes))) != answer.profit:
        yield f"those stakes guarantee {worst}"
    keep_it = [Fraction(0) for _ in rules.odds]
    if (best := solve_zero_sum([*all_on_one(rules), keep_it]).value) != answer.profit:
        yield f"the best stakes guarantee {best}"


def quotes(rules: Rules) -> list[str]:
    ratios = [Fraction(odds, rules.unit) for odds in rules.odds]
    return [f"{ratio.numerator:,} to {ratio.denominator}" for ratio in ratios]


def statement(rules: Rules) -> str:
    earned, staked = Fraction(rules.odds[0], rules.unit).as_integer_ratio()
    return f"""
        Exactly one of {len(rules.odds)} horses will win a race. A bookmaker offers odds of
        {listing(quotes(rules))}. At {quotes(rules)[0]}, a winning bet earns ${earned:,}
        for each ${staked} staked, and the stake is returned. A losing stake is gone.

        You may divide your money among the horses in any amounts, and keep any of it back. You
        cannot borrow, or bet against a horse. You have no idea which will win."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    horses = len(rules.odds)
    wrong: dict[object, str] = {
        0: "Each bet alone can lose. Can all of them lose together?",
        1 - sum(prices(rules)): "That is a fraction of what you collect, not of what you had.",
        1 + answer.profit: "That includes the money that you started with.",
    }
    if len(set(rules.odds)) > 1:
        worst = min(results(rules, [Fraction(1, horses)] * horses))
        wrong[worst] = "Equal stakes leave some winners paying more than others."
    yield Question(
        "What is the largest profit that you can be sure of, as a fraction of your money?",
        key="profit",
        wrong=wrong,
    )
    if answer.profit:
        yield Question("What fraction of your money goes on the first horse?", key="stakes[0]")


def working(rules: Rules, answer: Answer) -> str:
    cost = sum(prices(rules))
    outcome = "That is no bargain, so keep your money: no profit is certain."
    if answer.profit:
        outcome = f"""Stake everything in those proportions, and each dollar comes back as
            {exact(1 + answer.profit)}, a profit of {show(answer.profit)}."""
    return f"""
        To collect a dollar on each horse you must stake {listing(prices(rules))}. So a sure dollar
        costs {show(cost)}. {outcome}"""


CASES = {"late_entry": Rules(odds=(2, 3, 4, 3)), "commission": Rules(odds=(8, 12, 16), unit=5)}


def after_fee(rules: Rules, fee: Fraction) -> Fraction:
    """A fee on winnings just shortens the odds."""
    kept, whole = (1 - fee).as_integer_ratio()
    return solve(Rules(odds=tuple(kept * a for a in rules.odds), unit=whole * rules.unit)).profit


@exhaustion(after_fee)
def charge_each_winner(rules: Rules, fee: Fraction) -> Fraction:
    """Take the fee from every bet that wins, and search all stakes by linear programming."""
    charged = [
        [gain * (1 - fee) if gain > 0 else gain for gain in row] for row in all_on_one(rules)
    ]
    return max(solve_zero_sum(charged).value, Fraction(0))


def last_leg(rules: Rules, odds: int) -> Fraction:
    """If the last horse's odds move, its stake collects a smaller share of the planned payout."""
    return (odds + rules.unit) / Fraction(rules.odds[-1] + rules.unit) / sum(prices(rules)) - 1


@exhaustion(last_leg)
def settle_at_the_new_odds(rules: Rules, odds: int) -> Fraction:
    """Search for the best stakes at the old odds, and settle them when the last horse wins."""
    planned = solve_zero_sum(all_on_one(rules)).row_mix
    return results(rules.but(odds=(*rules.odds[:-1], odds)), planned)[-1]


def with_a_tip(rules: Rules) -> Fraction:
    """Buy your money back on every horse, and put what is left over on the last."""
    return (1 - sum(prices(rules))) / prices(rules)[-1]


@exhaustion(with_a_tip)
def search_the_safe_stakes(rules: Rules) -> Fraction:
    """By linear programming, make the most on the last horse while no winner leaves a loss."""
    by_winner = list(zip(*all_on_one(rules), strict=True))
    losses = [[-gain for gain in gains] for gains in by_winner]
    return maximize(by_winner[-1], [[1] * len(losses), *losses], [1] + [0] * len(losses)).value


@figure
def setup(rules: Rules) -> Picture:
    """The bookmaker's board. Exactly one horse wins."""
    horses = (
        pic.column([pic.icon("horse", size=36), pic.box(quote), "Stake ?"], gap=3)
        for quote in quotes(rules)
    )
    return Picture(pic.row(horses, gap=8))


@figure
def price_of_a_dollar(rules: Rules) -> Steps | str:
    """Buy a dollar on each horse in turn. The bars are to one scale."""
    costs, steps = prices(rules), []
    if len(costs) > 5:
        return ""
    scale = 260 / float(max(sum(costs), 1))
    payout = pic.bar([(1, "$1", "good")], scale)
    for horses, quote in enumerate(quotes(rules), start=1):
        spent = sum(costs[:horses], Fraction(0))
        pieces: list[tuple[Fraction, str, pic.Tone]] = [
            (cost, exact(cost), "mark" if at == horses else "tint")
            for at, cost in enumerate(costs[:horses], start=1)
        ]
        stakes = pic.bar(pieces, scale * float(spent))
        covered = (
            "whichever horse wins" if horses == len(costs) else "if a horse that you back wins"
        )
        said = (
            f"At {quote}, a dollar costs {exact(costs[horses - 1])}. You have spent "
            f"{exact(spent)}, and collect $1 {covered}."
        )
        steps.append((said, pic.column(["You stake", stakes, "You collect", payout], 4, "left")))
    return Steps(steps)


@figure
def two_ways_to_bet(rules: Rules) -> Table:
    """Your profit for each winner, with equal stakes and with the best ones."""
    horses, stakes = len(rules.odds), solve(rules).stakes
    equal = results(rules, [Fraction(1, horses)] * horses)
    columns = zip(quotes(rules), equal, results(rules, stakes), strict=True)
    rows = [[quote, percent(even), percent(best)] for quote, even, best in columns]
    return Table(["Winner", "Equal stakes", "Best stakes"], rows)


ABOUT = About(
    technique="implied probabilities",
    tags=["hedging"],
    difficulty="easy",
    roles=["trader"],
    minutes=5,
    other_names=["odds arbitrage", "the Dutch book", "dutching"],
    hints=[
        "Only your worst result counts. If one winner pays you more than another, what should you "
        "do?",
        "How much must you stake on one horse to be handed exactly $1, stake included, if it wins?",
        "Buy that dollar on every horse. Compare what you get back with what you spent.",
    ],
    lesson="Turn each quote into the price of a dollar, and see whether the prices add up to one.",
    related=["series-hedge", "kelly-betting", "chuck-a-luck"],
)
