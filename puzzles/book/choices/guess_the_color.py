"""Call the color

Cards are turned over one by one, and you call each color first. How many will you get right?
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import product
from math import comb
from random import Random

from puzzles.model import About, Game, Question, Record, RuleSet, game, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Steps, Table, figure
from puzzles.model.values import count, exact, show
from puzzles.play.decisions import play_rounds
from puzzles.play.games.guess_the_color import call_cards


class Rules(RuleSet):
    red: int = rule(2, "Red cards", limit=(0, 500), drill=(1, 8))
    black: int = rule(2, "Black cards", limit=(0, 500), drill=(1, 3))

    def conflict(self) -> str | None:
        return None if self.red + self.black else "red and black cannot both be 0."


class Answer(Record):
    value: Fraction


def solve(rules: Rules) -> Answer:
    """Call the majority. That is sure to score the larger count, and each tie adds a half."""
    return Answer(value=max(rules.red, rules.black) + ties(rules) / 2)


def ties(rules: Rules) -> Fraction:
    """The average number of calls at which the two colors are level."""
    levels = range(1, min(rules.red, rules.black) + 1)
    return sum((chance_of_tie(rules, each) for each in levels), Fraction(0))


def chance_of_tie(rules: Rules, each: int) -> Fraction:
    """That the deck ends with so many of each color, in any order."""
    cards = rules.red + rules.black
    orders = comb(2 * each, each) * comb(cards - 2 * each, rules.red - each)
    return Fraction(orders, comb(cards, rules.red))


@exhaustion(reach=lambda rules: (rules.red + 1) * (rules.black + 1) <= 40_000)
def try_both_calls(rules: Rules) -> Answer:
    """For every deck that can be left, total the right calls over all its orders, for each call."""
    orders: dict[tuple[int, int], int] = {(0, 0): 1}
    right = {(0, 0): 0}
    for red, black in product(range(rules.red + 1), range(rules.black + 1)):
        if after := [deck for deck in ((red - 1, black), (red, black - 1)) if deck in orders]:
            orders[red, black] = sum(orders[deck] for deck in after)
            right[red, black] = max(orders[call] + sum(right[d] for d in after) for call in after)
    return Answer(value=Fraction(right[rules.red, rules.black], orders[rules.red, rules.black]))


def statement(rules: Rules) -> str:
    return f"""
        A deck of {count(rules.red, "red card")} and {count(rules.black, "black card")} is shuffled.
        You call "red" or "black", and the top card is turned over and set aside. This goes on
        until the deck is gone, and you see each card before your next call.

        Each right call wins $1, and a wrong call costs nothing."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    most = max(rules.red, rules.black)
    wrong: dict[object, str] = {
        most: "You get that by making the same call every time. What do the cards tell you?"
    }
    if ties(rules) > 1:
        wrong[most + Fraction(1, 2)] = "That gains from the cards only once. Can it happen again?"
    yield Question("With best play, what is the game worth, in dollars?", key="value", wrong=wrong)


def working(rules: Rules, answer: Answer) -> str:
    return f"""
        Always call the color with more cards left. That is sure to win
        {max(rules.red, rules.black)}, the larger count. Each call made with the colors level adds a
        half, and the average number of those is {show(ties(rules))}. The total is
        {show(answer.value)}."""


CASES = {"full_deck": Rules(26, 26), "one_black": Rules(5, 1)}


def perfect(rules: Rules) -> Fraction:
    """A plan is right throughout on just one order of the colors."""
    return Fraction(1, comb(rules.red + rules.black, rules.red))


@exhaustion(perfect, reach=lambda rules: rules.red + rules.black <= 100)
def survive_every_call(rules: Rules) -> Fraction:
    """For every deck that can be left, try both calls, and keep the likelier to stay perfect."""
    best = {(0, 0): Fraction(1)}
    for red, black in product(range(rules.red + 1), range(rules.black + 1)):
        if red + black:
            calls = red * best.get((red - 1, black), 0), black * best.get((red, black - 1), 0)
            best[red, black] = Fraction(max(calls), red + black)
    return best[rules.red, rules.black]


def sure_bets(red: int, black: int) -> tuple[Fraction, Fraction]:
    """Split the bankroll among all orders. Gives its growth, and the share first staked on red."""
    cards = red + black
    return Fraction(2**cards, comb(cards, red)), Fraction(red - black, cards)


@exhaustion(sure_bets)
def guard_the_worst_case(red: int, black: int) -> tuple[Fraction, Fraction]:
    """From the last card back, find the stake at which the worse of the two colors is best."""
    growth, stake = dict[tuple[int, int], Fraction](), Fraction(0)
    for r, b in product(range(red + 1), range(black + 1)):
        if r and b:
            # More on red helps one outcome and hurts the other, so stop where they cross.
            if_red, if_black = growth[r - 1, b], growth[r, b - 1]
            stake = (if_black - if_red) / (if_black + if_red)
            growth[r, b] = min((1 + stake) * if_red, (1 - stake) * if_black)
        else:
            growth[r, b], stake = Fraction(2 ** (r + b)), Fraction(1 if r else -1)
    return growth[red, black], stake


def card(color: str) -> pic.Drawing:
    return pic.card(color, "red" if color == "R" else "black")


@figure
def setup(rules: Rules) -> Picture:
    """You know what is in the deck, but not its order."""
    known = pic.row([card("R"), f"× {rules.red}", pic.space(8), card("B"), f"× {rules.black}"])
    deck = pic.row(pic.few([pic.card()] * (rules.red + rules.black), 6))
    return Picture(pic.column([known, pic.arrow("shuffle", "down"), deck]))


@figure
def small_decks(rules: Rules) -> Table:
    """What the rest of the game is worth, by the cards left."""
    reds, blacks = range(min(rules.red, 4) + 1), range(min(rules.black, 3) + 1)
    rows = [
        [f"{r} red", *(exact(solve(Rules(r, b)).value) if r + b else 0 for b in blacks)]
        for r in reds
    ]
    return Table(["Left", *(f"{b} black" for b in blacks)], rows)


@figure
def one_deck(rules: Rules) -> Steps:
    """One deal of three red cards and two black. The highlighted cards were called right."""
    deck, steps, hits = "BRRRB", [], list[bool]()
    for place, color in enumerate(deck):
        red, black = deck[place:].count("R"), deck[place:].count("B")
        call = "red" if red >= black else "black"
        hits.append(color == call[0].upper())
        after = max(map(deck[place + 1 :].count, "RB"))
        turned = [pic.marked(card(each), hit) for each, hit in zip(deck, hits, strict=False)]
        hidden = [pic.marked(pic.card(), False)] * (len(deck) - len(hits))
        tally = f"Now: won {sum(hits)} + larger count {after} = {sum(hits) + after}"
        caption = f"With {red} red and {black} black left, {'guess' if red == black else 'call'} "
        caption += f"{call}. {'Right' if hits[-1] else 'Wrong'}."
        steps.append((caption, pic.column([pic.row([*turned, *hidden]), tally])))
    return Steps(steps)


@game()
def play(rules: Rules, rng: Random) -> Game | str:
    """Call each card before it is turned. The cards that you called right are highlighted."""
    cards = rules.red + rules.black
    if cards > 30:
        return "The game can be played with up to 30 cards."
    deal = partial(call_cards, rules.red, rules.black, lambda r, b: solve(Rules(r, b)).value)
    return play_rounds(deal, max(1, min(4, 20 // cards)), rng)


ABOUT = About(
    technique="dynamic programming, or counting the ties",
    tags=["dynamic programming", "linearity of expectation"],
    difficulty="medium",
    minutes=5,
    other_names=["the card guessing game", "guess red or black"],
    hints=[
        "Does your call change which cards are left?",
        "Price a deck of one red card and one black. Then add a red card.",
    ],
    lesson="When a choice does not change what comes next, make the best choice for now.",
    related=["red-and-black", "series-hedge", "ballot"],
)
