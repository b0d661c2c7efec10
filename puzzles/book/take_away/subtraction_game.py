"""The subtraction game

Two players take a few stones at a time from one pile. How many should you take first?
"""

from collections.abc import Iterator
from random import Random

from puzzles.model import About, Game, Question, Record, RuleSet, game, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Table, figure, mark
from puzzles.model.values import count, listing
from puzzles.play.duel import DUEL_OPTIONS
from puzzles.play.one_pile import play_one_pile
from puzzles.solvers.impartial import label_positions
from puzzles.solvers.periodic import Periodic
from puzzles.solvers.subtraction import lost_piles


class Rules(RuleSet):
    takes: tuple[int, ...] = rule(
        (1, 2, 3),
        "The amounts that a turn may take",
        limit=(1, 20),
        drill=(1, 5),
        length=(1, 12),
        drill_length=(2, 3),
        drill_distinct=True,
    )
    pile: int = rule(10, "Stones in the pile", limit=(1, 10**9), drill=(8, 30))
    misere: bool = rule(False, "Whoever makes the last move loses")

    def conflict(self) -> str | None:
        repeats = len(set(self.takes)) < len(self.takes)
        return "takes must not list an amount twice." if repeats else None


class Answer(Record):
    winning_takes: tuple[int, ...]
    period: int
    periodic_from: int
    lost_remainders: tuple[int, ...]


def solve(rules: Rules) -> Answer:
    """Label piles upward from zero until the labels must repeat, then hand over a lost pile."""
    lost = pattern(rules)
    one_cycle = range(lost.start, lost.start + lost.period)
    remainders = sorted(pile % lost.period for pile in one_cycle if lost.at(pile))
    return Answer(takes_that_win(rules, rules.pile), lost.period, lost.start, tuple(remainders))


def pattern(rules: Rules) -> Periodic[bool]:
    """Which piles are lost for the player to move."""
    return lost_piles(rules.takes, misere=rules.misere)


def legal_takes(rules: Rules, pile: int) -> list[int]:
    return sorted(take for take in rules.takes if take <= pile)


def takes_that_win(rules: Rules, pile: int) -> tuple[int, ...]:
    lost = pattern(rules)
    return tuple(take for take in legal_takes(rules, pile) if lost.at(pile - take))


def search(rules: Rules, largest: int) -> list[bool]:
    """Whether the mover wins each pile up to the largest, by searching the game."""

    def moves(pile: int | None) -> list[int | None]:
        if pile is None:  # A root above all the piles, since play alone may skip some.
            return [*range(largest + 1)]
        return [pile - take for take in rules.takes if take <= pile]

    wins = label_positions(None, moves, misere=rules.misere)
    return [wins[pile] for pile in range(largest + 1)]


@exhaustion("winning_takes", reach=lambda rules: rules.pile <= 1000)
def search_the_game(rules: Rules) -> dict[str, object]:
    """Search every line of play from the whole pile down, with no appeal to a pattern."""
    wins = search(rules, rules.pile)
    takes = (take for take in sorted(rules.takes) if take <= rules.pile)
    return {"winning_takes": tuple(take for take in takes if not wins[rules.pile - take])}


@exhaustion("period", "periodic_from", "lost_remainders", reach=lambda r: max(r.takes) <= 10)
def watch_the_labels(rules: Rules) -> dict[str, object]:
    """Search the piles up to 400, and find the least shift under which the upper half repeats.

    This sees the cycle. That it goes on for ever rests on the argument.
    """
    wins = search(rules, 400)
    period = next(shift for shift in range(1, 101) if wins[200:-shift] == wins[200 + shift :])
    misfits = [pile for pile in range(200) if wins[pile] != wins[pile + period]]
    return {
        "period": period,
        "periodic_from": max(misfits, default=-1) + 1,
        "lost_remainders": sorted({pile % period for pile in range(200, 400) if not wins[pile]}),
    }


def statement(rules: Rules) -> str:
    *fewer, most = sorted(rules.takes)
    amounts = listing([*fewer, count(most, "stone")], "or")
    if 1 in rules.takes:
        ending = f"Whoever takes the last stone {'loses' if rules.misere else 'wins'}."
    else:
        ending = f"A player who has no legal move {'wins' if rules.misere else 'loses'}."
    return f"""
        A pile has {count(rules.pile, "stone")}. You and an opponent take turns, and a turn removes
        exactly {amounts}. Nobody may pass, or take more than the pile holds.

        {ending} You move first, and your opponent plays perfectly."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    legal = legal_takes(rules, rules.pile)
    wrong: dict[object, str] = {None: "Label the small piles before you resign."}
    if len(legal) > 1:
        wrong[legal[0]] = "Taking little keeps your options open, and your opponent's too."
        wrong[legal[-1]] = "Taking the most is no head start. Look at what it leaves."
    yield Question(
        "How many stones should you take to force a win? Say none if no move does.",
        key="any_of(winning_takes)",
        wrong=wrong,
    )
    yield Question(
        "Call each size of pile won or lost for the player to move. In the end these labels repeat "
        "in a cycle. How long is the shortest such cycle?",
        key="period",
        wrong={max(rules.takes): "Then two lost piles would be a single move apart."},
    )


def lost_up_to(rules: Rules, largest: int) -> list[int]:
    lost = pattern(rules)
    return [pile for pile in range(largest + 1) if lost.at(pile)]


def working(rules: Rules, answer: Answer) -> str:
    if not legal_takes(rules, rules.pile):
        result = "win" if rules.misere else "lose"
        return f"The pile is smaller than any amount allowed. You cannot move, so you {result}."
    remainders = answer.lost_remainders
    which = (
        listing(remainders, "or") if len(remainders) <= 10 else f"one of {len(remainders)} values"
    )
    since = f"From a pile of {answer.periodic_from} on, the" if answer.periodic_from else "The"
    law = f"{since} mover loses when the remainder on division by {answer.period} is {which}."
    if rules.pile < answer.periodic_from + max(rules.takes) and answer.periodic_from:
        early = lost_up_to(rules, min(rules.pile, answer.periodic_from - 1))
        law += f" Before that, the lost piles in play are: {listing(early) or 'none'}."
    if not answer.winning_takes:
        return f"{law} Your pile of {rules.pile:,} is lost: every move hands over a won pile."
    left = [rules.pile - take for take in answer.winning_takes]
    return f"{law} Take {listing(answer.winning_takes, 'or')}, and leave {listing(left, 'or')}."


CASES = {
    "misere": Rules(misere=True),
    "race": Rules(tuple(range(1, 11)), 50),
    "gaps": Rules((1, 3, 4), 17),
    "late_start": Rules((2, 4, 7), 1000),
}


def race_opening(target: int, most: int) -> int | None:
    """Each pair of turns can be made to add one more than the most, so open with the remainder."""
    return target % (most + 1) or None


@exhaustion(race_opening)
def run_every_race(target: int, most: int) -> int | None:
    """Label each running total as won or lost, and find the opening that hands over a lost one."""
    wins = label_positions(0, lambda total: range(total + 1, min(total + most, target) + 1))
    return next((total for total in range(1, most + 1) if not wins[total]), None)


@figure
def setup(rules: Rules) -> Picture:
    """The pile, and what a turn may take from it."""
    stone = pic.stone(size=14)
    heap = pic.pile([stone] * rules.pile, across=7) if rules.pile <= 35 else "…"
    takes = (
        pic.row([f"Take {take}", *pic.few([stone] * take, 5)], gap=3)
        for take in sorted(rules.takes)
    )
    pile = pic.named(pic.urn(heap), count(rules.pile, "stone"))
    return Picture(pic.row([pile, pic.column(pic.few(takes, 6), align="left")], gap=16))


@figure
def ladder(rules: Rules) -> Table:
    """Each pile is labeled from those below it. It is won if some move leaves a lost pile."""
    lost, top = pattern(rules), min(rules.pile, 10)
    rows: list[list[object]] = []
    for pile in range(top + 1):
        leaves = [str(pile - take) for take in legal_takes(rules, pile)]
        label = mark("lost (P)") if lost.at(pile) else "won (N)"
        reply = listing(takes_that_win(rules, pile), "or")
        rows.append([pile, ", ".join(leaves) or "no move", label, reply])
    note = f"It stops at {top}." if top < rules.pile else ""
    return Table(["Pile", "Can leave", "Label", "Take"], rows, note)


@figure
def wrapped(rules: Rules) -> Table | str:
    """The piles in rows one cycle long. In the end the marked, lost piles stay in line."""
    lost = pattern(rules)
    if lost.period > 11:
        return f"A cycle of {lost.period:,} piles is too wide to draw."
    width = lost.period
    firsts = range(0, min(lost.start, 8 * width) + 3 * width, width)
    rows = [
        [f"{first} +", *(mark(pile, lost.at(pile)) for pile in range(first, first + width))]
        for first in firsts
    ]
    note = f"The cycle starts only at a pile of {lost.start}." if lost.start > 8 * width else ""
    return Table(["", *range(width)], rows, note)


@figure
def windows(rules: Rules) -> Table | str:
    """Two runs of piles, as long as the largest take, with the same labels. P marks a lost pile."""
    lost, width = pattern(rules), max(rules.takes)
    if width > 10:
        return f"A run of {width} piles is too wide to draw."

    def run(first: int) -> list[object]:
        labels = (mark("P") if lost.at(first + step) else "N" for step in range(width))
        return [f"{first} +", *labels]

    return Table(["Pile", *range(width)], [run(lost.start), run(lost.start + lost.period)])


@game(**DUEL_OPTIONS)
def play(rules: Rules, rng: Random, **options: str) -> Game | str:
    """Press the number of stones that you want to take."""

    def explain(pile: int) -> str:
        position = rules.but(pile=pile)
        return working(position, solve(position))

    takes = sorted(rules.takes)
    return play_one_pile(rules.pile, takes, pattern(rules).at, explain, rng, **options)


ABOUT = About(
    technique="labeling positions back from the end",
    tags=["winning and losing positions"],
    difficulty="easy",
    minutes=2,
    opens=True,
    other_names=["the 21 game", "Bachet's game", "the race to 50"],
    hints=[
        "Forget the pile in front of you. What is the smallest pile that you would hate to face?",
        "Any pile that can be cut to that one in a single move is a win. Which is the first that "
        "cannot?",
        "You cannot control what your opponent takes. Can you control what the two of you take "
        "together?",
    ],
    lesson="When you cannot control the other side's move, control the total of theirs and yours.",
    related=["subtract-a-square", "nim", "kayles"],
)
