"""Avoid the tens

Add up rolls of a die for as long as you dare. Land on a multiple of ten and you lose it all.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from math import ceil
from random import Random

from puzzles.model import About, Game, Question, Record, RuleSet, game, pic, rule
from puzzles.model.checks import exhaustion, numerical
from puzzles.model.figures import Chart, Picture, Series, Steps, Table, figure
from puzzles.model.values import decimal, fixed, listing
from puzzles.play.stopping import Stopping
from puzzles.play.totals import add_rolls
from puzzles.solvers.linear import solve_linear
from puzzles.solvers.outcomes import advance, mean


class Rules(RuleSet):
    sides: int = rule(6, "Sides of the die", limit=(2, 20), drill_among=(4, 6))
    every: int = rule(10, "You lose on each multiple of", limit=(2, 100), drill_among=(6, 8, 10))

    def conflict(self) -> str | None:
        return (
            "sides times every must be at most 1,000." if self.sides * self.every > 1000 else None
        )


class Answer(Record):
    value: Fraction
    first_stop: int  # The lowest total to stop on. A tie goes to stopping.
    last_risk: int | None  # The highest total from which to make a roll that can lose.


def solve(rules: Rules) -> Answer:
    """A roll gains its average, loses the trap in reach, and may earn the free rolls past it."""
    gains = edges(rules)
    risks = [total for total, gain in gains.items() if gain > 0 and traps(rules, total)]
    first_stop = min(total for total, gain in gains.items() if gain <= 0)
    return Answer(value=gains[0], first_stop=first_stop, last_risk=max(risks, default=None))


def traps(rules: Rules, total: int) -> list[int]:
    return [t for t in range(total + 1, total + rules.sides + 1) if t % rules.every == 0]


def one_roll(rules: Rules, total: int) -> Fraction:
    """The average gain from rolling exactly once more."""
    return Fraction(sum(range(1, rules.sides + 1)) - sum(traps(rules, total)), rules.sides)


def edges(rules: Rules, beyond: int = 0) -> dict[int, Fraction]:
    """How much better it is to roll than to stop, at each total before a trap never worth passing.

    Free rolls gain less than the gap between traps, which bounds the size of that trap. The
    last few totals leave out those free rolls, so pass `beyond` to be exact up to a given total.
    """
    too_costly = sum(range(1, rules.sides + 1)) + rules.sides * rules.every
    end = rules.every * ceil(Fraction(too_costly + beyond, rules.every))
    gains: dict[int, Fraction] = {}
    ahead = [Fraction(0)] * rules.sides  # What the right to go on adds, at each total in reach.
    for total in reversed(range(end)):
        if is_safe := total == 0 or total % rules.every:
            gains[total] = one_roll(rules, total) + Fraction(sum(ahead), rules.sides)
        ahead = [max(gains[total], Fraction(0)) if is_safe else Fraction(0), *ahead[:-1]]
    return gains


@numerical(digits=9, reach=lambda rules: rules.sides * rules.every <= 600)
def allow_more_rolls(rules: Rules) -> dict[str, float | None]:
    """Allow no rolls, then one, then two, until nothing changes, for every total up to 1,500."""
    import numpy as np

    totals = np.arange(1500)
    lost, die = (totals % rules.every == 0) & (totals > 0), np.ones(rules.sides) / rules.sides
    worth, before = np.where(lost, 0.0, totals), None
    while before is None or abs(worth - before).max() > 1e-12:
        roll = np.append(np.convolve(worth, die)[rules.sides :], 0)
        worth, before = np.where(lost, 0.0, np.maximum(totals, roll)), worth
    goes = roll > totals + 1e-9
    risky = np.append(np.convolve(lost, die)[rules.sides :], 0) > 0
    risks = totals[goes & risky & ~lost]
    return {
        "value": float(worth[0]),
        "first_stop": int(totals[~goes & ~lost][0]),
        "last_risk": int(risks[-1]) if len(risks) else None,
    }


def played(rules: Rules, plan: set[int]) -> Fraction:
    """The average pay of a plan that ends every game on one of these totals, or on a trap."""

    def roll(total: int) -> list[tuple[int, Fraction]]:
        after = range(total + 1, total + rules.sides + 1)
        return [(t, Fraction(1, rules.sides)) for t in after if t % rules.every]

    chances, pay = {0: Fraction(1)}, Fraction(0)
    while chances := advance(chances, roll):
        pay += sum(total * chances.pop(total) for total in plan & set(chances))
    return pay


def statement(rules: Rules) -> str:
    return f"""
        You roll a fair die with faces from 1 to {rules.sides}, as many times as you like, and add
        up the rolls. After any roll you may stop, and be paid your total in dollars.

        If the total ever lands exactly on {listing([rules.every, 2 * rules.every, "any"], "or")}
        later multiple, the game ends and you get nothing. Jumping over one is safe. You want the
        most money on average, and where it makes no difference you stop."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    plain = [t for t in edges(rules) if traps(rules, t) and one_roll(rules, t) > 0]
    yield Question(
        "With best play, what is the game worth, in dollars? Within 3% will do.",
        key="near(value, 3)",
    )
    yield Question("What is the lowest total at which you stop?", key="first_stop")
    yield Question(
        "What is the highest total from which you would make a roll that can lose?",
        key="last_risk",
        wrong=dict.fromkeys(plain[:1], "That looks one roll ahead. What comes after a jump?"),
    )


def stops(rules: Rules) -> list[int]:
    return sorted(total for total, gain in edges(rules).items() if gain <= 0)


def working(rules: Rules, answer: Answer) -> str:
    return f"""
        One roll gains {decimal(Fraction(rules.sides + 1, 2))} on average, less each multiple of
        {rules.every} in reach divided by {rules.sides}. To that, add the average worth of the right
        to go on from where you land. Working down from a multiple too costly to pass, the lowest
        totals to stop on are {listing(stops(rules)[:4])}, and the start is worth
        {decimal(answer.value, 5)}."""


CASES = {"sixes": Rules(every=6), "eights": Rules(every=8), "twenties": Rules(every=20)}


def never_stopping(sides: int, every: int) -> tuple[int, Fraction]:
    """Each remainder is as common as any other. Gives the average rolls, and the losing total."""
    return every, every * Fraction(sides + 1, 2)


@exhaustion(never_stopping)
def solve_the_remainders(sides: int, every: int) -> tuple[Fraction, Fraction]:
    """Write one equation for each remainder, for the rolls and the pips to come, and solve them."""
    faces = range(1, sides + 1)

    def until_a_trap(counted: Fraction) -> Fraction:
        equations = [
            [
                (to == at) - mean(0 != to == (at + face) % every for face in faces)
                for to in range(every)
            ]
            + [counted]
            for at in range(every)
        ]
        return (solve_linear(equations) or [Fraction(0)])[0]

    return until_a_trap(Fraction(1)), until_a_trap(mean(faces))


def cell(rules: Rules, total: int) -> pic.Drawing:
    return pic.box(total, "tint" if total % rules.every else "bad", 27)


@figure
def setup(rules: Rules) -> Picture | str:
    """Your total moves along the track, and must not land on the end of a row."""
    if rules.every > 10:
        return ""
    starts = range(1, 3 * rules.every, rules.every)
    rows = ([cell(rules, t) for t in range(start, start + rules.every)] for start in starts)
    return Picture(pic.column([pic.grid(rows, gap=2), "and so on"]))


@figure
def crossing(rules: Rules) -> Steps:
    """In the classic game. Under each total in reach is its bonus: what rolling on from it adds."""
    classic, steps = Rules(), []
    gains = edges(classic)
    for total in (29, 28, 27, 26, 25):
        bonuses = {
            t: max(gains.get(t, Fraction(0)), Fraction(0)) for t in range(total + 1, total + 7)
        }
        boxes = [pic.named(cell(classic, t), fixed(b, 2) if b else "0") for t, b in bonuses.items()]
        here = pic.named(pic.box(total, "mark"), "You")
        caption = (
            f"From {total}, the bonuses average {fixed(mean(bonuses.values()), 2)}, against a cost "
            f"of {fixed(-one_roll(classic, total), 2)}. {'Roll' if gains[total] > 0 else 'Stop'}."
        )
        steps.append((caption, pic.row([here, pic.space(4), *boxes], gap=8)))
    return Steps(steps)


@figure
def all_bonuses(rules: Rules) -> Table | str:
    """The bonuses. Add the two headings to get the total. Where the bonus is 0, you stop."""
    if rules.every > 12:
        return ""
    gains, starts = edges(rules, beyond=4 * rules.every), range(0, 4 * rules.every, rules.every)
    shown = {total: fixed(gain, 2) if gain > 0 else "0" for total, gain in gains.items()}
    rows = [[past, *(shown.get(s + past, "trap") for s in starts)] for past in range(rules.every)]
    goes_past = (solve(rules).last_risk or 0) + rules.sides > starts.stop
    note = f"Only totals below {starts.stop} are shown." if goes_past else ""
    return Table(["Plus", *map(str, starts)], rows, note)


@figure
def whole_plan(rules: Rules) -> Chart:
    """How much better it is to roll than to stop. Roll wherever the bar is above zero."""
    gains = edges(rules, beyond=4 * rules.every)
    points = [(t, gains[t]) for t in sorted(gains) if rules.every < t < 4 * rules.every]
    return Chart("Total", "Gain from rolling", [Series("Gain", points, look="bars")])


@game()
def play(rules: Rules, rng: Random) -> Game:
    """Stop or roll again. Rolls that cannot lose are made for you. The book gets the same rolls."""
    gains = edges(rules, beyond=rules.every)

    def rolling(total: int) -> Fraction:
        if total + rules.sides + rules.every > max(gains):
            gains.update(edges(rules, beyond=2 * total))
        return total + gains[total]

    deal = partial(add_rolls, rules.sides, lambda total: total % rules.every == 0, rolling)
    rounds = max(1, 18 // max(6, rules.sides))  # A larger die has more rolls to decide on.
    return Stopping(deal, gains[0], rounds, stop="Stop", go="Roll again").play(rng)


ABOUT = About(
    technique="backward induction on the gain from going on",
    tags=["optimal stopping", "dynamic programming"],
    difficulty="hard",
    roles=["trader", "researcher"],
    other_names=["the multiples of ten dice game"],
    hints=[
        "With a multiple of ten in reach, what does exactly one more roll gain or lose on average?",
        "Some totals have no multiple of ten in reach. What is it worth to land on one?",
        "Find a multiple that is never worth passing, and work down from it.",
    ],
    lesson="A bet that loses by itself can be right, if winning it opens better bets.",
    related=["dont-bust", "roll-again", "red-and-black"],
)
