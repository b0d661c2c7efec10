"""Is this shuffle fair?

A three-line program swaps every card with one picked at random. Would you deal from that deck?
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, product
from math import factorial

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Steps, Table, figure, mark
from puzzles.model.values import count, exact, listing
from puzzles.solvers.outcomes import advance

LETTERS = "ABCDEFG"
PARTNERS = {"any": "Any position", "later": "A later position", "onward": "Its own or a later one"}


class Rules(RuleSet):
    cards: int = rule(3, "Cards", limit=(2, len(LETTERS)), drill=(2, 3))
    partner: str = rule("any", "What each position may swap with", choices=PARTNERS)


class Answer(Record):
    unchanged: Fraction
    likeliest: Fraction
    orders: int  # How many can occur.


def solve(rules: Rules) -> Answer:
    """Every run of picks is equally likely, so count the runs that lead to each order."""
    runs = runs_after_each_step(rules)[-1]
    unchanged = Fraction(runs[LETTERS[: rules.cards]], runs.total())
    return Answer(unchanged, Fraction(max(runs.values()), runs.total()), orders=len(runs))


def swapped(deck: str, one: int, other: int) -> str:
    return deck.translate({ord(deck[one]): deck[other], ord(deck[other]): deck[one]})


def runs_after_each_step(rules: Rules) -> list[Counter[str]]:
    """Runs that reach the same order have the same future, so carry only their number."""
    history = [Counter([LETTERS[: rules.cards]])]
    for step in range(rules.cards - (rules.partner == "later")):
        first = {"any": 0, "onward": step, "later": step + 1}[rules.partner]
        after = Counter[str]()
        for (deck, runs), pick in product(history[-1].items(), range(first, rules.cards)):
            after[swapped(deck, step, pick)] += runs
        history.append(after)
    return history


def deal_every_way(allowed: Sequence[Sequence[int]]) -> Counter[tuple[int, ...]]:
    """Run the program once for every list of picks, given those that each step allows."""
    decks = Counter[tuple[int, ...]]()
    for picks in product(*allowed):
        deck = list(range(len(allowed)))
        for position, pick in enumerate(picks):
            deck[position], deck[pick] = deck[pick], deck[position]
        decks[tuple(deck)] += 1
    return decks


@exhaustion(reach=lambda rules: rules.cards <= 6 or rules.partner != "any")
def run_every_list_of_picks(rules: Rules) -> Answer:
    """Run the program from start to finish for every list of picks, and tally the decks."""
    positions = tuple(range(rules.cards))
    allowed = {
        "any": [positions for _ in positions],
        "onward": [positions[at:] for at in positions],
        "later": [positions[at + 1 :] or (at,) for at in positions],
    }
    decks = deal_every_way(allowed[rules.partner])
    chances = {deck: Fraction(times, decks.total()) for deck, times in decks.items()}
    return Answer(chances.get(positions, Fraction(0)), max(chances.values()), len(chances))


def statement(rules: Rules) -> str:
    among = {
        "any": f"from all {rules.cards}, that one included",
        "onward": "from that one and those after it",
        "later": "from those after it, if there are any",
    }
    return f"""
        The cards {listing(LETTERS[: rules.cards])} lie in a row, in that order. A program takes one
        step for each position, from first to last. It picks a position at random
        {among[rules.partner]}, and swaps the cards that are now in those two places. The choices
        are equally likely, and the picks are independent.

        A shuffle is fair if every order of the cards is equally likely. Is this one?"""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    fair: dict[object, str] = {
        Fraction(1, factorial(rules.cards)): "A fair shuffle would give that. Count the runs."
    }
    wrong = dict(fair)
    if rules.partner == "any":  # The other programs have fewer runs, and never undo a swap.
        one_run = Fraction(1, rules.cards**rules.cards)
        wrong[one_run] = "That is one run. Can a swap be undone later?"
    yield Question(
        "What is the chance that the cards end in the order in which they began?",
        key="unchanged",
        wrong=wrong,
    )
    yield Question(
        "What is the greatest chance that any one order has?", key="likeliest", wrong=fair
    )


def working(rules: Rules, answer: Answer) -> str:
    runs = runs_after_each_step(rules)[-1]
    verdict = "fair" if answer.likeliest * factorial(rules.cards) == 1 else "not fair"
    return f"""
        The program has {count(runs.total(), "equally likely run")}. Following them a step at a
        time shows that they reach {answer.orders:,} of the {factorial(rules.cards):,} orders. The
        first order comes back with chance {exact(answer.unchanged)}, and the likeliest has chance
        {exact(answer.likeliest)}. So the shuffle is {verdict}."""


CASES = {"two": Rules(cards=2), "always_move": Rules(4, "later")}


def choices_at(cards: int, step: int) -> int:
    """Every card that has not yet been placed must have its chance."""
    return cards - step + 1


@exhaustion(choices_at, reach=lambda cards, step: cards <= 4)
def try_every_program(cards: int, step: int) -> int:
    """Give each step every set of positions that are not yet final, and keep the fair program."""
    menus = [
        [each for size in range(1, cards + 1) for each in combinations(range(at, cards), size)]
        for at in range(cards)
    ]
    tallies = ((program, deal_every_way(program)) for program in product(*menus))
    (fair,) = (p for p, t in tallies if len(t) == factorial(cards) and len(set(t.values())) == 1)
    return len(fair[step - 1])


def last_to_first(cards: int) -> Fraction:
    """Either the first step or the last must move it there, and every other step must miss it."""
    return 2 * Fraction(1, cards) * Fraction(cards - 1, cards) ** (cards - 1)


@exhaustion(last_to_first)
def follow_one_card(cards: int) -> Fraction:
    """Carry forward, through every pick of every step, the runs that put the card in each place."""
    runs = Counter([cards - 1])
    for step in range(cards):
        after = Counter[int]()
        for (place, ways), pick in product(runs.items(), range(cards)):
            after[pick if place == step else step if place == pick else place] += ways
        runs = after
    return Fraction(runs[0], runs.total())


def chance_to_keep(seen: int, held: int) -> Fraction:
    """The stream might end now, so the newest item needs the same chance as all the others."""
    return Fraction(held, seen)


@exhaustion(chance_to_keep, reach=lambda seen, held: seen <= 10)
def balance_every_hand(seen: int, held: int) -> Fraction:
    """At each item, solve for the chance that levels one old hand with one new, and check all."""
    hands, keep = {frozenset(range(held)): Fraction(1)}, Fraction(1)
    for item in range(held, seen):

        def offer(chance: Fraction, item: int = item) -> dict[frozenset[int], Fraction]:
            return advance(
                hands,  # noqa: B023  It is used before the next item comes.
                lambda h: [(h, 1 - chance), *((h - {x} | {item}, chance / held) for x in h)],
            )

        old, new = max(offer(Fraction(0)).values()), max(offer(Fraction(1)).values())
        keep = old / (old + new)
        hands = offer(keep)
        assert len(set(hands.values())) == 1, "some hands are likelier than others"
    return keep


@figure
def setup(rules: Rules) -> Picture:
    """Before the first step. Its pick might be the last position, as here."""
    cards = (pic.named(pic.card(c), at) for at, c in enumerate(LETTERS[: rules.cards], 1))
    last = rules.cards - 1
    return Picture(pic.row(cards, gap=12, links=[(0, last), (last, 0)]))


@figure
def spreading(rules: Rules) -> Steps:
    """How many runs lead to each order of three cards."""
    _, *history = runs_after_each_step(Rules())
    orders = sorted(history[-1])
    captions = [
        "The first step puts A in any of the three places.",
        "The second splits each run in three. Some orders are now reached in two ways.",
        "The third splits them again. The counts come close, but are not level.",
    ]

    def chart(runs: Counter[str]) -> pic.Drawing:
        stacks = (pic.pile([pic.stone(size=14)] * runs[order], across=1) for order in orders)
        columns = (
            pic.named(stack, order, str(runs[order]))
            for stack, order in zip(stacks, orders, strict=True)
        )
        return pic.row(columns, gap=12, align="bottom")

    return Steps([(text, chart(runs)) for text, runs in zip(captions, history, strict=True)])


@figure
def every_order(rules: Rules) -> Table:
    """How many runs end in each order."""
    runs = runs_after_each_step(rules)[-1]
    least, most, shown = min(runs.values()), max(runs.values()), sorted(runs.most_common(24))
    rows = [[deck, mark(n, least < n == most), Fraction(n, runs.total())] for deck, n in shown]
    kept = f"the {len(rows)} likeliest" if least < most else f"{len(rows)} of them, and all tie"
    note = f"These are {kept}." if len(rows) < len(runs) else ""
    return Table(["Order", "Runs", "Chance"], rows, note)


ABOUT = About(
    technique="count the equally likely runs",
    tags=["algorithms", "counting"],
    difficulty="medium",
    roles=["researcher", "developer"],
    other_names=["the naive shuffle", "shuffling an array"],
    hints=[
        "How many different lists of picks can the program make? Are they equally likely?",
        "How many orders are there? Could those lists be shared equally among them?",
        "For the exact chances, track how many lists lead to each order after each step.",
    ],
    lesson="Equally likely runs can be shared fairly only among a number of results that divides "
    "theirs.",
    related=["fair-coin", "hundred-prisoners", "secretary"],
)
