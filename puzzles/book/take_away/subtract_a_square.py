"""Subtract a square

Each turn takes a square number of stones from one pile. Which piles would you hate to face?
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import isqrt
from random import Random

from puzzles.model import About, Erratum, Game, Question, Record, RuleSet, game, pic, rule
from puzzles.model.checks import certificate, exhaustion
from puzzles.model.figures import Chart, Picture, Series, Steps, Table, figure, mark
from puzzles.model.values import count, listing
from puzzles.play.duel import DUEL_OPTIONS
from puzzles.play.one_pile import play_one_pile
from puzzles.solvers.grundy import grundy_values, winning_moves_in_sum
from puzzles.solvers.impartial import label_positions


class Rules(RuleSet):
    pile: int = rule(25, "Stones in the pile", limit=(1, 100_000), drill=(11, 43))
    misere: bool = rule(False, "Whoever takes the last stone loses")


class Answer(Record):
    winning_takes: tuple[int, ...]
    next_lost: int
    lost_so_far: int


def solve(rules: Rules) -> Answer:
    """Sieve upward from the empty pile: the first pile not a square above a lost one is lost."""
    margin = 1 + rules.pile // 64  # Enough for a large pile, where a second sieve would be slow.
    while (lost := sieve(rules.pile + margin, rules.misere))[-1] <= rules.pile:
        margin *= 8
    so_far = {pile for pile in lost if pile <= rules.pile}
    takes = tuple(take for take in squares(rules.pile) if rules.pile - take in so_far)
    return Answer(takes, next_lost=lost[len(so_far)], lost_so_far=len(so_far))


def squares(most: int) -> list[int]:
    """The amounts that can be taken from a pile."""
    return [root * root for root in range(1, isqrt(most) + 1)]


@lru_cache(maxsize=8)
def sieve(largest: int, misere: bool = False) -> tuple[int, ...]:
    """The lost piles up to the largest. Each one found crosses out those a square above it."""
    won = bytearray(largest + 1)
    won[0] = misere
    lost = []
    for pile in range(largest + 1):
        if not won[pile]:
            lost.append(pile)
            for square in squares(largest - pile):
                won[pile + square] = True
    return tuple(lost)


def moves(pile: int) -> list[int]:
    return [pile - root**2 for root in range(1, isqrt(pile) + 1)]


@exhaustion(reach=lambda rules: rules.pile <= 300 or rules in CASES.values())
def search_the_game(rules: Rules) -> Answer:
    """Search down the tree of moves from a larger pile, where the sieve works upward."""
    larger = rules.pile + 50 + rules.pile // 20  # Lost piles get further apart as they grow.
    wins = label_positions(larger, moves, misere=rules.misere)
    return Answer(
        tuple(rules.pile - left for left in moves(rules.pile) if not wins[left]),
        next_lost=min(pile for pile in wins if pile > rules.pile and not wins[pile]),
        lost_so_far=sum(not wins[pile] for pile in range(rules.pile + 1)),
    )


def statement(rules: Rules) -> str:
    return f"""
        A pile has {count(rules.pile, "stone")}. You and an opponent take turns removing a square
        number of them: 1, 4, 9, 16 and so on, up to what the pile holds.

        Whoever takes the last stone {"loses" if rules.misere else "wins"}. You move first, and
        your opponent never errs."""


def fits_fives(pile: int) -> bool:
    """Whether the tempting pattern calls this pile lost."""
    return pile % 5 in (0, 2)


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    guess = next(n for n in range(rules.pile + 1, rules.pile + 6) if fits_fives(n - rules.misere))
    yield Question(
        "Suppose that the pile were larger. What is the smallest such pile from which you would "
        "lose?",
        key="next_lost",
        wrong={guess: "That continues the early pattern. Try every square on it."},
    )
    yield Question(
        f"From the pile of {rules.pile:,}, which takes force a win? List them all, or say none.",
        key="all_of(winning_takes)",
        wrong={None: "If a pattern told you so, test it against each legal move."},
        listed=True,
    )


def advice(pile: int, takes: tuple[int, ...]) -> str:
    if not takes:
        return f"No square leads from {pile:,} to a lost pile, so no move wins."
    left = listing((pile - take for take in takes), "or")
    return f"Take {listing(takes, 'or')}, and hand over {left}."


def working(rules: Rules, answer: Answer) -> str:
    lost = sieve(rules.pile, rules.misere)
    if len(lost) <= 16:
        found = f"Up to {rules.pile}, the sieve finds the mover lost at {listing(lost)}."
    else:
        found = f"Up to {rules.pile:,}, the sieve finds {len(lost):,} lost piles."
    later = f"The next lost pile is {answer.next_lost:,}."
    return f"{found} {advice(rules.pile, answer.winning_takes)} {later}"


CASES: dict[str, Rules] = {
    "larger": Rules(42),
    "misere": Rules(misere=True),
    "thousand": Rules(1000),
    "last_digit": Rules(10_000),
}


def misfits(largest: int) -> list[int]:
    """The piles that the tempting pattern gets wrong."""
    lost = set(sieve(largest))
    return [pile for pile in range(largest + 1) if fits_fives(pile) != (pile in lost)]


def first_ending_in(digit: int) -> int:
    """Run the sieve further, and take the first lost pile with this last digit."""
    return next(pile for pile in sieve(20_000) if pile % 10 == digit)


@certificate(first_ending_in)
def label_up_to_it(digit: int, claim: int) -> Iterator[str]:
    """Try the moves from each pile up to the claim. No other lost one may end in that digit."""
    lost: set[int] = set()
    for pile in range(claim + 1):
        if lost.isdisjoint(moves(pile)):
            lost.add(pile)
    if (found := [pile for pile in lost if pile % 10 == digit]) != [claim]:
        yield f"the lost piles so far with that digit are {found}"


def as_sum(pile: int) -> str:
    """A won pile, written as a lost pile plus a square."""
    take = solve(Rules(pile)).winning_takes[0]
    return f"{pile} = {pile - take} + {take}"


def grundy(pile: int) -> int:
    return grundy_values(pile, moves)[pile]


def two_pile_wins(first: int, second: int) -> list[tuple[int, ...]]:
    """When a turn takes a square from either of two piles, leave equal Grundy values."""
    return winning_moves_in_sum((first, second), moves, grundy)


@exhaustion(two_pile_wins)
def search_both_piles(first: int, second: int) -> list[tuple[int, int]]:
    """Label every pair of piles as won or lost, with no value for either pile alone."""

    def options(piles: tuple[int, int]) -> list[tuple[int, int]]:
        a, b = piles
        return [(a - take, b) for take in squares(a)] + [(a, b - take) for take in squares(b)]

    wins = label_positions((first, second), options)
    return [left for left in options((first, second)) if not wins[left]]


@figure
def setup(rules: Rules) -> Picture:
    """The pile, and the smallest amounts that a turn may take."""
    stone = pic.stone(size=10)
    heap = pic.pile([stone] * rules.pile, across=7) if rules.pile <= 56 else "…"
    takes = (
        pic.named(pic.pile([stone] * take, across=isqrt(take)), take)
        for take in squares(min(rules.pile, 16))
    )
    pile = pic.named(pic.urn(heap), count(rules.pile, "stone"))
    more = ["…"] if rules.pile >= 25 else []
    return Picture(pic.row([pile, pic.space(4), *takes, *more], gap=9, align="bottom"))


@figure
def in_fives(rules: Rules) -> Table:
    """The piles in rows of five, with the lost ones marked. Two columns hold, and then do not."""
    lost = set(sieve(49, rules.misere))
    rows = [
        [f"{first} +", *(mark(pile, pile in lost) for pile in range(first, first + 5))]
        for first in range(0, 50, 5)
    ]
    return Table(["", *range(5)], rows)


@figure
def sieving(rules: Rules) -> Steps:
    """The sieve on the smallest piles. Lost piles are filled, and won piles are crossed out."""
    piles, steps = range(15), []
    lost, won = set[int](), {0} if rules.misere else set[int]()
    for pile in sieve(piles[-1], rules.misere)[:4]:
        above = [pile + take for take in squares(piles[-1] - pile)]
        lost.add(pile)
        won.update(above)
        boxes = [
            pic.marked(
                pic.crossed(pic.box(n, "ink" if n in lost else "plain"), n in won), n in above
            )
            for n in piles
        ]
        said = (
            f"The first pile with no label is {pile}, so it is lost. Cross out {listing(above)}, "
            "each a square above it."
        )
        steps.append((said, pic.grid((boxes[at : at + 5] for at in piles[::5]), gap=1)))
    return Steps(steps)


@figure
def every_take(rules: Rules) -> Table:
    """Each square that you could take, and a reply that beats it."""
    lost, takes = set(sieve(rules.pile, rules.misere)), squares(rules.pile)
    rows: list[list[object]] = []
    for take in takes[:10]:
        left = rules.pile - take
        reply = next((each for each in squares(left) if left - each in lost), None)
        if left in lost:
            rows.append([mark(take), mark(left), mark("none: you win")])
        else:
            answer = f"{reply:,}, leaving {left - reply:,}" if reply else "none needed"
            rows.append([take, left, answer])
    note = f"These are the first 10 of {len(takes)}." if len(takes) > 10 else ""
    return Table(["Take", "Leave", "Reply"], rows, note)


@figure
def thinning(rules: Rules) -> Chart:
    """Lost piles grow scarcer, and fall ever further behind the early pattern."""
    largest = max(rules.pile, 200)
    lost = sieve(largest, rules.misere)
    stops = [largest * step // 40 for step in range(41)]
    counted = [(stop, sum(pile <= stop for pile in lost)) for stop in stops]
    promised = Series("Two in every five", [(0, 0), (largest, 2 * largest // 5)], guide=True)
    return Chart("Size of pile", "Lost piles so far", [Series("Counted", counted), promised])


@figure
def last_digits(rules: Rules) -> Table | str:
    """The lost piles, counted by their last digit. A digit that has not appeared is marked."""
    if rules.pile < 1000:
        return ""
    tally = Counter(pile % 10 for pile in sieve(rules.pile, rules.misere))
    rows = [[digit, mark(tally[digit], not tally[digit])] for digit in range(10)]
    return Table(["Last digit", f"Lost piles to {rules.pile:,}"], rows)


@game(**DUEL_OPTIONS)
def play(rules: Rules, rng: Random, **options: str) -> Game | str:
    """Press the number of stones to take. The game may add a stone to the puzzle's pile."""
    if rules.pile in squares(rules.pile):  # It could be taken whole, which is no game.
        rules = rules.but(pile=rules.pile + 1)
    lost = set(sieve(rules.pile, rules.misere))

    def explain(pile: int) -> str:
        known = listing(sorted(each for each in lost if each <= pile))
        takes = solve(rules.but(pile=pile)).winning_takes
        return f"Whoever must move loses at {known}. {advice(pile, takes)}"

    takes = squares(rules.pile)
    return play_one_pile(rules.pile, takes, lost.__contains__, explain, rng, **options)


ABOUT = About(
    technique="a sieve, and testing a pattern by trying to prove it",
    tags=["winning and losing positions"],
    difficulty="medium",
    roles=["developer"],
    minutes=10,
    other_names=["take a square", "the square game"],
    hints=[
        "Start from the empty pile and go up. A pile is lost if no move leaves a lost pile.",
        "Save work by looking forward. Each time you find a lost pile, cross out every pile that "
        "is a square above it.",
        "If you see a pattern, try to prove it. Could two of its lost piles be one move apart?",
    ],
    lesson="A pattern that has held so far is a guess, and the step where its proof sticks shows "
    "you where to test it.",
    related=["subtraction-game", "wythoff", "kayles"],
    errata=[
        Erratum(
            "The lost piles are those with remainder 0 or 2 on division by 5, until "
            "{{ solve(classic).next_lost }}.",
            "The pattern already fails at {{ misfits(100)[0] }}, which is a square and can be "
            "taken whole. {{ solve(classic).next_lost }} is only the next lost pile."
            "{{ assert misfits(100)[0] in solve(classic).winning_takes }}",
        )
    ],
)
