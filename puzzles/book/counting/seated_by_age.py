"""Seated by age

Guests take their chairs at a round table at random. How often do they land in order of age?
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise, permutations
from math import factorial

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import count, show
from puzzles.solvers.outcomes import advance, mean

Seating = tuple[int, ...]  # The age in each chair, clockwise.


class Rules(RuleSet):
    people: int = rule(7, "People", limit=(1, 30), drill=(4, 8))
    either_way: bool = rule(True, "Counterclockwise counts too")


class Answer(Record):
    chance: Fraction


def solve(rules: Rules) -> Answer:
    """Wherever the youngest sits, one order of the others works for each direction."""
    return Answer(Fraction(directions(rules), factorial(rules.people - 1)))


def directions(rules: Rules) -> int:
    """With fewer than three people, the two directions are the same seating."""
    return 2 if rules.either_way and rules.people > 2 else 1


def is_in_order(ages: Seating, either_way: bool = True) -> bool:
    """Whether the ages drop at most once in a full lap, which is from oldest to youngest."""
    laps = [ages, ages[::-1]] if either_way else [ages]
    return any(sum(a > b for a, b in pairwise((*lap, lap[0]))) <= 1 for lap in laps)


@exhaustion(reach=lambda rules: rules.people <= 7)
def try_every_seating(rules: Rules) -> Answer:
    """Put the people in numbered chairs in every way, and walk around the table each time."""
    seatings = permutations(range(rules.people))
    return Answer(mean(is_in_order(ages, rules.either_way) for ages in seatings))


@exhaustion()
def squeeze_in_one_by_one(rules: Rules) -> Answer:
    """Let each guest pull a chair into a random gap, and drop the tables that are out of order."""

    def join(ages: Seating) -> list[tuple[Seating, Fraction]]:
        seated = len(ages)
        tables = [(*ages[:gap], seated, *ages[gap:]) for gap in range(seated)]
        return [(new, Fraction(1, seated)) for new in tables if is_in_order(new, rules.either_way)]

    chances: dict[Seating, Fraction] = {(0,): Fraction(1)}
    for _ in range(rules.people - 1):
        chances = advance(chances, join)
    return Answer(sum(chances.values(), Fraction(0)))


def statement(rules: Rules) -> str:
    way = "either clockwise or counterclockwise" if rules.either_way else "clockwise"
    return f"""
        A round table has {count(rules.people, "chair")}, for {count(rules.people, "guest")}. No two
        guests are the same age. They sit down at random, with every seating equally likely.

        They are in order of age if you can start at the youngest, go once around the table {way},
        and find each guest older than the one before."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    seatings = factorial(rules.people)
    any_chair = "Must the youngest be in one particular chair?"
    yield Question(
        "What is the chance that they are in order of age?",
        key="chance",
        wrong={
            Fraction(1, seatings): any_chair,
            Fraction(2, seatings): any_chair,
            solve(
                rules.but(either_way=not rules.either_way)
            ).chance: "Check which directions count.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    good = "Two are in order of age, one for each direction"
    return f"""
        Let the youngest sit anywhere. The other chairs can be filled in
        {count(factorial(rules.people - 1), "way")}, all equally likely.
        {good if directions(rules) == 2 else "One is in order of age"}, so the chance is
        {show(answer.chance)}."""


def share_of_seatings(ages: Sequence[int], is_good: Callable[[Seating], bool]) -> Fraction:
    return mean(map(is_good, permutations(ages)))


def in_a_row(people: int) -> Fraction:
    """A row has ends, so the youngest must be at one of them."""
    return Fraction(2, factorial(people))


@exhaustion(in_a_row)
def try_every_row(people: int) -> Fraction:
    """List every row, and keep those that are sorted from the left or from the right."""
    return share_of_seatings(range(people), lambda row: sorted(row) in ([*row], [*row[::-1]]))


def side_by_side(people: int, round_table: bool) -> Fraction:
    """The friends get a random two of the chairs, so count the neighboring twos."""
    neighboring = people if round_table else people - 1
    return Fraction(2 * neighboring, people * (people - 1))


@exhaustion(side_by_side)
def look_for_the_friends(people: int, round_table: bool) -> Fraction:
    """List every seating, and measure how far apart the first two guests are."""
    beside = {1, people - 1} if round_table else {1}
    return share_of_seatings(range(people), lambda row: abs(row.index(0) - row.index(1)) in beside)


def with_twins(people: int) -> Fraction:
    """Each direction now has two good orders, since the twins may change places."""
    return Fraction(2 * 2, factorial(people - 1))


@exhaustion(with_twins)
def seat_the_twins(people: int) -> Fraction:
    """Give two guests the same age, and walk around every seating."""
    return share_of_seatings([*range(people - 1), people // 2], is_in_order)


def up_both_sides(people: int) -> Fraction:
    """Each guest but the youngest and the oldest picks a side, and that fixes the seating."""
    return Fraction(2 ** (people - 2), factorial(people - 1))


@exhaustion(up_both_sides)
def count_the_peaks(people: int) -> Fraction:
    """List every seating, and keep those where just one guest is older than both neighbors."""

    def has_one_peak(ages: Seating) -> bool:
        return sum(ages[at - 2] < ages[at - 1] > ages[at] for at in range(people)) == 1

    return share_of_seatings(range(people), has_one_peak)


def table(ages: Sequence[int | str], youngest: int = 0) -> pic.Drawing:
    guests = (pic.stone(age, "mark" if age == youngest else "plain", 28) for age in ages)
    return pic.ring(guests, rim=True)


@figure
def setup(rules: Rules) -> Picture:
    """Two tables of five guests, shown by their ages."""
    tables = {"In order": (47, 62, 19, 25, 33), "Not in order": (47, 25, 19, 62, 33)}
    return Picture(pic.row((pic.named(table(ages), name) for name, ages in tables.items()), gap=24))


@figure
def four_guests(rules: Rules) -> Steps:
    """Four guests, numbered from the youngest to the oldest."""
    seatings = [(1, *others) for others in permutations((2, 3, 4))]
    turned = [seatings[0][-turn:] + seatings[0][:-turn] for turn in range(4)]
    turns = pic.row((table(ages, youngest=1) for ages in turned), width=220)
    good = [ages for ages in seatings if is_in_order(ages, rules.either_way)]
    views = pic.row((pic.faint(table(ages, 1), ages not in good) for ages in seatings), gap=4)
    verdict = (
        f"{len(good)} are in order: the first clockwise, and the last counterclockwise"
        if rules.either_way
        else "only the first is in order clockwise"
    )
    return Steps(
        [
            ("These four seatings differ only by a turn, so they succeed or fail together.", turns),
            (f"Keep the youngest on top. Of the {len(seatings)} seatings left, {verdict}.", views),
        ]
    )


ABOUT = About(
    technique="fixing one person at a round table",
    tags=["counting", "symmetry"],
    difficulty="easy",
    opens=True,
    minutes=2,
    other_names=["round table in age order", "circular permutations"],
    hints=[
        "Does it matter which chair the youngest takes?",
        "Once the youngest is seated, how many ways can the others sit? How many of those work?",
    ],
    lesson="Count the good cases and all the cases alike: both with rotations, or both without.",
    related=["split-into-teams", "semicircle", "knockout-final"],
)
