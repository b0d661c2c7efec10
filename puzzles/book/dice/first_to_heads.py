"""First to flip heads

Two players take turns with a coin, and the first head wins. How much does it help to start?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import prod

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion, numerical
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import exact, show
from puzzles.solvers.markov import absorb

FAIR = Fraction(1, 2)
Turn = tuple[int, bool]  # Who holds the coin, counting from 0, and whether they have won.


class Rules(RuleSet):
    players: int = rule(2, "Players", limit=(2, 100), drill=(2, 4))
    heads: Fraction = rule(
        FAIR,
        "The chance of heads",
        limit=(Fraction(1, 1000), 1),
        drill=(Fraction(1, 6), Fraction(3, 4)),
        finest=10**4,
    )


class Answer(Record):
    first_wins: Fraction
    last_wins: Fraction


def solve(rules: Rules) -> Answer:
    """After a tail the next player stands where you did, so each seat is worth that much less."""
    shares = [(1 - rules.heads) ** place for place in range(rules.players)]
    return Answer(first_wins=shares[0] / sum(shares), last_wins=shares[-1] / sum(shares))


@exhaustion()
def pass_the_coin(rules: Rules) -> Answer:
    """Take whose turn it is as the state of a chain, and solve for where the chain stops."""

    def flip(turn: Turn) -> list[tuple[Turn, Fraction]]:
        player, won = turn
        passed = ((player + 1) % rules.players, False)
        return [] if won else [((player, True), rules.heads), (passed, 1 - rules.heads)]

    ends = absorb((0, False), flip).chances
    return Answer(ends[0, True], ends.get((rules.players - 1, True), Fraction(0)))


def statement(rules: Rules) -> str:
    others = "a friend" if rules.players == 2 else f"{rules.players - 1} friends"
    coin = f"a coin that lands heads with chance {exact(rules.heads)}"
    return f"""
        You and {others} take turns to flip {"a fair coin" if rules.heads == FAIR else coin}, one
        flip a turn, always in the same order. The first to flip heads wins, and you play until
        someone does. You go first."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    yield Question(
        "What is the chance that you win?",
        key="first_wins",
        wrong={
            Fraction(1, rules.players): "The coin is the same for everyone. Is everyone sure to "
            "get a turn?",
            rules.heads: "That is only your first flip. The coin may come back to you.",
            answer.last_wins: "That is the chance of the player who goes last.",
            1 - (1 - rules.heads) ** 2: "Your second flip comes only if everyone else misses too.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    someone = 1 - (1 - rules.heads) ** rules.players
    return f"""
        A round in which everyone misses changes nothing, so look at the round that ends the game.
        A round has a winner with chance {exact(someone)}, and you are its winner with chance
        {exact(rules.heads)}. Your chance is the second divided by the first, which is
        {show(answer.first_wins)}."""


CASES = {"with_a_die": Rules(heads=Fraction(1, 6)), "three_players": Rules(players=3)}


def price_of_starting(prize: int) -> Fraction:
    """Going first is worth the difference between the two players' chances, times the prize."""
    answer = solve(Rules())
    return prize * (answer.first_wins - answer.last_wins)


@numerical(price_of_starting, digits=12)
def add_up_both_seats(prize: int) -> float:
    """Add up the winnings of the odd flips, and take away those of the even flips."""
    return sum(prize * 0.5**flip * (1 if flip % 2 else -1) for flip in range(1, 60))


def snake() -> Fraction:
    """In the order ABBA, you have the first and last flips of the round that ends the game."""
    return (FAIR + FAIR**4) / (1 - FAIR**4)


@numerical(snake, digits=12)
def follow_the_snake() -> float:
    """Go down the order flip by flip, and add the chance that each of yours is the first head."""
    return sum(0.5**flip for flip, who in enumerate("ABBA" * 15, start=1) if who == "A")


def thue_morse() -> float:
    """An order's opposite takes back your lead, but only in the games that get that far."""
    lead = 0.5 * prod(1 - 0.5 ** (2**doubling) for doubling in range(7))
    return (1 + lead) / 2


@numerical(thue_morse, digits=12)
def follow_thue_morse() -> float:
    """Add up your flips, which are those whose place from 0 has an even number of binary ones."""
    return sum(0.5 ** (place + 1) for place in range(60) if place.bit_count() % 2 == 0)


def fair_turns(flips: int) -> tuple[int, ...]:
    """Of the first so many flips, take each one that does not lift your chance above a half."""
    yours, room = [], FAIR
    for flip in range(1, flips + 1):
        if FAIR**flip <= room:
            yours.append(flip)
            room -= FAIR**flip
    return tuple(yours)


@exhaustion(fair_turns)
def try_every_order(flips: int) -> tuple[int, ...]:
    """Play each order that you start on every run. Just one must give neither player over half."""
    runs = ["".join(run) for run in product("HT", repeat=flips) if "H" in run]
    fair = []
    for rest in product("AB", repeat=flips - 1):
        order = ("A", *rest)
        winners = [order[run.index("H")] for run in runs]
        if 2 * max(map(winners.count, "AB")) <= 2**flips:
            fair.append(order)
    [order] = fair
    return tuple(flip for flip, who in enumerate(order, start=1) if who == "A")


@figure
def setup(rules: Rules) -> Picture | str:
    """One game. The coin passes on after each tail, and stops at the first head."""
    if rules.heads == 1:
        return ""
    seats = [f"No. {seat}" for seat in range(2, rules.players + 1)]
    friends = ["Friend"] if rules.players == 2 else seats
    names = ["You", *friends] * 2
    turns = [pic.named(pic.coin("T", "plain"), over=name) for name in names[:3]]
    return Picture(pic.row([*turns, pic.named(pic.coin("H"), "wins", names[3])], 14, "top"))


@figure
def slices(rules: Rules) -> Steps | str:
    """The bar is all the chance there is. Y marks a win for you, and F a win for a friend."""
    if rules.players > 4 or rules.heads == 1:
        return ""

    def after(rounds: int) -> pic.Drawing:
        flips, tails = rounds * rules.players, 1 - rules.heads
        pieces: list[tuple[Fraction, str, pic.Tone]] = [
            (size, "F", "tint") if flip % rules.players else (size, "Y", "mark")
            for flip, size in enumerate(rules.heads * tails**n for n in range(flips))
        ]
        return pic.bar([*pieces, (tails**flips, "play on", "plain")], height=36)

    return Steps(
        [
            ("The first round gives each player a slice, and leaves the rest undecided.", after(1)),
            ("The second round cuts up what is left in the same proportions.", after(2)),
            ("So does every later round. The totals keep those proportions too.", after(4)),
        ]
    )


ABOUT = About(
    technique="a game that starts over",
    tags=["first-step analysis"],
    difficulty="easy",
    minutes=1,
    other_names=["alternating coin flips", "the first to roll a six"],
    hints=[
        "On which flips can you win? How likely is the game to end on each?",
        "Suppose that your first flip is a tail. Whose position is your friend in now?",
    ],
    lesson="When a game can return to its start, write its value in terms of itself.",
    related=["win-by-two", "russian-roulette", "truel"],
)
