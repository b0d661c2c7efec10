"""Bank it or roll it

Each turn you can collect the face of a die, or spend the turn on rolling it. When do you settle?
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from math import ceil
from random import Random

from puzzles.model import About, Game, Question, Record, RuleSet, game, pic, rule
from puzzles.model.checks import exhaustion, numerical
from puzzles.model.figures import Chart, Picture, Series, Steps, Table, figure, mark
from puzzles.model.values import count, decimal, fixed, show
from puzzles.play.decisions import play_rounds
from puzzles.play.games.take_or_roll import spend_turns

MOST_TURNS_PLAYED = 30


class Rules(RuleSet):
    sides: int = rule(20, "Sides of the die", limit=(2, 100), drill_among=(6, 8, 10, 12, 20))
    turns: int = rule(100, "Turns", limit=(2, 1000), drill_among=(50, 60, 80, 100))


class Answer(Record):
    value: Fraction
    settle: int  # The lowest face to bank, after a first turn spent on rolling.


def solve(rules: Rules) -> Answer:
    """A face worth banking once is worth banking to the end, so only choose when to settle."""
    *_, later, now = rolling(rules.sides, rules.turns)
    settle = max(1, ceil(later / (rules.turns - 1)))
    return Answer(value=max(now, Fraction(rules.turns)), settle=settle)


def rolling(sides: int, turns: int) -> list[Fraction]:
    """What 0, 1, 2, ... turns are worth, if the first of them is spent on a roll."""
    worths = [Fraction(0), Fraction(0)]
    for left in range(1, turns):
        refused = worths[left] // left  # The faces up to this one are no better than a roll.
        kept = sum(range(refused + 1, sides + 1))
        worths.append((refused * worths[left] + kept * left) / sides)
    return worths


def both_moves(sides: int, turns: int, spent: bool = False) -> Iterator[tuple[list[int], int]]:
    """For 1, 2, ... turns left: what banking each face is worth, and what rolling is.

    To stay whole, each is multiplied by `sides` once for every turn left. If a banked face is
    `spent`, the next turn must be a roll.
    """
    best, roll = [0] * sides, 0
    for left in range(1, turns + 1):
        scale, onward = sides**left, [roll] * sides if spent else best
        bank = [face * scale + sides * rest for face, rest in enumerate(onward, 1)]
        roll = sum(best)
        best = [max(each, roll) for each in bank]
        yield bank, roll


@exhaustion(reach=lambda rules: rules.sides * rules.turns <= 25_000)
def try_both_moves(rules: Rules) -> Answer:
    """Try both moves for every face and every turn, so that a plan may bank and later roll."""
    *_, (second, roll_second), (first, roll_first) = both_moves(rules.sides, rules.turns)
    value = Fraction(max(first[0], roll_first), rules.sides**rules.turns)
    return Answer(value, min(face for face, bank in enumerate(second, 1) if bank >= roll_second))


def statement(rules: Rules) -> str:
    return f"""
        A fair die with faces from 1 to {rules.sides} lies on the table, showing 1. You have
        {rules.turns:,} turns. On each you do one of two things: bank the face, or roll the die.

        Banking pays the face in dollars and leaves the die as it is, so you may bank the same face
        again. Rolling pays nothing. You want the most money on average."""


def estimate(rules: Rules, cutoff: int) -> Fraction:
    """Turns left after the average wait for this face or better, times the average such face."""
    wait = Fraction(rules.sides, rules.sides + 1 - cutoff)
    return (rules.turns - wait) * Fraction(cutoff + rules.sides, 2)


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    slack = " Within 1% will do." if rules.turns > 5 else ""
    above_average = (rules.sides + 1) // 2 + 1
    wrong: dict[object, str] = {
        estimate(rules, 1): "That settles for the first roll. What would one more turn buy?",
        estimate(rules, above_average): "That settles for any face above average. A better one "
        "would be paid on every turn left.",
    }
    if rules.turns > rules.sides:
        wrong[estimate(rules, rules.sides)] = "That waits for the top face. Is it worth the wait?"
    yield Question(
        f"With best play, what is the game worth, in dollars?{slack}",
        key="near(value, 1)" if slack else "value",
        wrong=wrong,
    )
    yield Question(
        "You roll on the first turn. What is the lowest face that you bank on the second? If it "
        "makes no difference, bank it.",
        key="settle",
    )


def working(rules: Rules, answer: Answer) -> str:
    left = rules.turns - 1
    return f"""
        Once you bank a face, bank it to the end. With {count(left, "turn")} left, rolling is worth
        {decimal(rolling(rules.sides, rules.turns)[left], 5)}, by working back from the last turn.
        The lowest face that pays at least as much is {answer.settle}. The game is worth
        {show(answer.value)}."""


CASES = {"big_die": Rules(sides=100)}


def if_spent(sides: int) -> tuple[int, Fraction]:
    """The cutoff that earns most for each turn of a cycle of rolls and one bank, and that rate."""

    def rate(cutoff: int) -> Fraction:
        return Fraction(cutoff + sides, 2) / (Fraction(sides, sides + 1 - cutoff) + 1)

    best = max(range(1, sides + 1), key=rate)
    return best, rate(best)


@numerical(if_spent, digits=9)
def add_one_turn(sides: int) -> tuple[int, Fraction]:
    """Try both moves throughout a game of 200 turns, and see what its last added turn earns."""
    *_, (_, before), (bank, roll) = both_moves(sides, 200, spent=True)
    cutoff = min(face for face, each in enumerate(bank, 1) if each >= roll)
    return cutoff, Fraction(roll - sides * before, sides**200)


def top_only(sides: int, turns: int) -> Fraction:
    """A turn pays the top face unless every earlier turn missed it."""
    return sides * (turns - sides * (1 - Fraction(sides - 1, sides) ** turns))


@exhaustion(top_only)
def follow_the_wait(sides: int, turns: int) -> Fraction:
    """Go through the turns on which the top face could first come up, and count what is banked."""
    firsts = {n: Fraction((sides - 1) ** (n - 1), sides**n) for n in range(1, turns + 1)}
    return sum((chance * sides * (turns - n) for n, chance in firsts.items()), Fraction(0))


def turns_to_refuse(sides: int, face: int) -> int:
    """The fewest turns left, up to 1,000, at which rolling beats banking this face to the end."""
    return next(n for n, worth in enumerate(rolling(sides, 1000)) if worth > n * face)


@exhaustion(turns_to_refuse)
def lengthen_the_game(sides: int, face: int) -> int:
    """Add turns one at a time, trying both moves throughout, until rolling is the better."""
    moves = enumerate(both_moves(sides, 1000), 1)
    return next(left for left, (bank, roll) in moves if roll > bank[face - 1])


@figure
def setup(rules: Rules) -> Picture:
    """Either move uses up one turn."""
    face = (2 * rules.sides + 2) // 3
    bank = pic.named(pic.row([pic.die(face), pic.coin(f"${face}")]), "The face stays")
    roll = pic.named(pic.die(), "No pay")
    return Picture(pic.tree(pic.die(face), {"Bank": bank, "Roll": roll}, gap=30))


@figure
def cutoffs(rules: Rules) -> Table | str:
    """Roll until the cutoff or better, then bank to the end. The best estimate is marked."""
    if rules.turns < 2 * rules.sides:
        return ""
    best = max(range(1, rules.sides + 1), key=partial(estimate, rules))
    rows = [
        [
            k,
            decimal(Fraction(rules.sides, rules.sides + 1 - k), 3),
            decimal(Fraction(k + rules.sides, 2)),
            mark(fixed(estimate(rules, k), 1), k == best),
        ]
        for k in range(max(1, best - 2), min(rules.sides, best + 2) + 1)
    ]
    return Table(["Cutoff", "Rolls", "Face", "Total"], rows)


@figure
def roll_sooner(rules: Rules) -> Steps:
    """Six turns, with the same two rolls in each plan. A die is a roll, and a coin is a bank."""
    rolls, banks = [pic.die(4), pic.die(17)], [pic.coin(17)] * 3
    late = [pic.marked(pic.coin(9)), *rolls, *banks]
    early = [*rolls, *banks, pic.marked(pic.coin(17))]
    return Steps(
        [
            ("You bank a 9, and then go looking for better.", pic.row(late)),
            ("Look first. The spare turn now banks the face that you found.", pic.row(early)),
        ]
    )


@figure
def falling_bar(rules: Rules) -> Chart:
    """The lowest face to settle on, by the turns left."""
    worths = rolling(rules.sides, min(rules.turns, 200))
    points = [(left, max(1, ceil(worths[left] / left))) for left in range(1, len(worths))]
    return Chart("Turns left", "Lowest face to bank", [Series("Cutoff", points)])


@game()
def play(rules: Rules, rng: Random) -> Game:
    """Spend each turn on a bank or a roll. A longer game is cut to 30 turns."""
    turns = min(rules.turns, MOST_TURNS_PLAYED)
    deal = partial(spend_turns, rules.sides, rolling(rules.sides, turns))
    return play_rounds(deal, min(5, MOST_TURNS_PLAYED // turns), rng)


ABOUT = About(
    technique="a threshold, priced by the wait for it",
    tags=["optimal stopping", "dynamic programming"],
    difficulty="medium",
    other_names=["take or roll", "the 20-sided die with 100 actions", "the d20 game"],
    hints=[
        "Would you ever bank a face, and then roll it away?",
        "Say that you roll until you see some face or better. How many turns does that take, and "
        "what do the rest pay?",
    ],
    lesson="Search first and collect afterward, and search harder when there is longer to collect.",
    related=["hundred-sided-die", "die-rerolls", "secretary"],
)
