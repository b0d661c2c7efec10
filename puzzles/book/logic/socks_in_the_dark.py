"""Socks in the dark

You cannot see the colors, and you need two that match. How many socks do you take?
"""

from collections.abc import Iterator
from itertools import combinations, product

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.pictures.drawing import Shape, Text
from puzzles.model.values import count


class Rules(RuleSet):
    colors: int = rule(3, "Colors", limit=(1, 1000), drill=(2, 12))
    pairs: int = rule(1, "Pairs needed", limit=(1, 1000), drill=(1, 8))


class Answer(Record):
    draws: int


def solve(rules: Rules) -> Answer:
    """The largest handful that fails is one pair short, with an odd sock of every color."""
    largest_failure = 2 * (rules.pairs - 1) + rules.colors
    return Answer(draws=largest_failure + 1)


@exhaustion(reach=lambda rules: rules.colors <= 12 and rules.pairs <= 8)
def draw_every_way(rules: Rules) -> Answer:
    """Add a sock of each color in turn to every handful that still fails, until none is left."""
    failing, draws = {(0,) * rules.colors}, 0
    while failing:
        grown = {
            tuple(sorted((*hand[:at], hand[at] + 1, *hand[at + 1 :])))
            for hand in failing
            for at in map(hand.index, set(hand))  # Colors with equal counts are interchangeable.
        }
        failing = {hand for hand in grown if sum(socks // 2 for socks in hand) < rules.pairs}
        draws += 1
    return Answer(draws)


def statement(rules: Rules) -> str:
    goal = "a pair" if rules.pairs == 1 else f"{rules.pairs:,} pairs"
    several = "" if rules.pairs == 1 else " One pair may differ in color from another."
    return f"""
        A drawer holds loose socks in {count(rules.colors, "color")}, with plenty of each. The room
        is dark, and they all feel the same. You take some out, and will see them only after you
        have left.

        You need {goal}. Any two socks of one color make a pair.{several}"""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    wrong: dict[object, str] = {
        rules.colors * (2 * rules.pairs - 1) + 1: "Must all the pairs be of one color?",
        rules.colors * rules.pairs + 1: "Once you have a pair, the other socks still count.",
        2 * rules.pairs: "That is enough with luck. You must be certain.",
        answer.draws - 1: "So many can still fail. Can you see how?",
    }
    if (two_of_each := 2 * rules.colors) > answer.draws:
        wrong[two_of_each] = "That is more than you need. How many can you hold and still fail?"
    yield Question("How many socks must you take to be certain?", key="draws", wrong=wrong)


def working(rules: Rules, answer: Answer) -> str:
    return f"""
        Pair up whatever you hold. At most one sock of each color is left over. So a handful that
        fails has at most {count(rules.pairs - 1, "pair")} and {count(rules.colors, "odd sock")},
        which is {count(answer.draws - 1, "sock")}. Bad luck can give you just that, so you need
        {answer.draws:,}."""


CASES = {"five_pairs": Rules(pairs=5)}


def draws_for_one_color(wanted: int, others: tuple[int, ...]) -> int:
    """Every other sock may come out before the first two of the color that you want."""
    return sum(others) + 2


@exhaustion(draws_for_one_color)
def list_the_handfuls(wanted: int, others: tuple[int, ...]) -> int:
    """List every handful that the drawer can give, and find the least size that never fails."""
    hands = list(product(*(range(socks + 1) for socks in (wanted, *others))))
    return min({sum(hand) for hand in hands} - {sum(hand) for hand in hands if hand[0] < 2})


def different_counts(guests: int) -> int:
    """Counts run from none to everyone else, but those two cannot occur together."""
    return guests - 1


@exhaustion(different_counts, reach=lambda guests: guests <= 6)
def list_the_parties(guests: int) -> int:
    """Make each two guests friends or not, in every way, and count everyone's friends."""
    parties = {(0,) * guests}
    for pair in combinations(range(guests), 2):
        parties |= {tuple(n + (who in pair) for who, n in enumerate(each)) for each in parties}
    return max(len(set(party)) for party in parties)


def length_for_a_run(divisor: int) -> int:
    """With the empty start, so many numbers give more running totals than there are remainders."""
    return divisor


@exhaustion(length_for_a_run, reach=lambda divisor: divisor <= 12)
def extend_every_list(divisor: int) -> int:
    """Grow every list that has no such run, tracking the sums of the runs that reach its end."""
    failing, length = {frozenset[int]()}, 0
    while failing:
        grown = {
            frozenset((total + number) % divisor for total in (0, *sums))
            for sums in failing
            for number in range(divisor)
        }
        failing = {sums for sums in grown if 0 not in sums}
        length += 1
    return length


def sock(tone: pic.Tone, letter: str) -> pic.Drawing:
    outline = Shape("M12,0H30V28Q30,34 24,37L9,44A7,7 0 0 1 3,32L12,26Z", tone)
    return pic.Drawing(30, 45, [outline, Text(21, 14, letter, tone, True)], f"sock {letter}")


@figure
def setup(rules: Rules) -> Picture:
    """In the dark, one sock is like another."""
    drawer = pic.framed(pic.row([*[sock("tint", "?")] * 6, "…"]), count(rules.colors, "color"))
    return Picture(drawer)


@figure
def worst_luck(rules: Rules) -> Steps:
    """Three colors, and a box for each."""
    tones: tuple[pic.Tone, ...] = ("red", "blue", "green")

    def boxes(*held: int) -> pic.Drawing:
        piles = ([sock(tone, tone[0].upper())] * n for tone, n in zip(tones, held, strict=True))
        return pic.row(pic.box(pic.row(pile), "plain", 80, 58) for pile in piles)

    return Steps(
        [
            ("The second sock can miss the first.", boxes(1, 1, 0)),
            ("The third can miss both. Now no box is empty.", boxes(1, 1, 1)),
            ("Whatever color comes next, it has a partner waiting.", boxes(1, 2, 1)),
        ]
    )


ABOUT = About(
    technique="the pigeonhole principle",
    tags=["counting"],
    difficulty="easy",
    minutes=1,
    opens=True,
    other_names=["the sock drawer", "matching socks"],
    hints=[
        "Certain means that no run of bad luck can beat you. Imagine the worst one.",
        "How many socks can you hold with no two alike?",
    ],
    lesson="To find what is sure to be enough, build the largest case that fails, and add one.",
    related=["birthday", "poisoned-wine"],
)
