"""The sock drawer

Two socks pulled out at random are both red exactly half the time. What is in the drawer?
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import combinations
from itertools import count as counting
from math import comb, isqrt

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Steps, Table, figure, mark
from puzzles.model.values import count, exact
from puzzles.solvers.outcomes import mean

Drawer = tuple[int, int]  # Red socks, then black.
HALF = Fraction(1, 2)
MOST_SOCKS = 1000


class Rules(RuleSet):
    chance: Fraction = rule(
        HALF,
        "Chance that both are red",
        limit=(Fraction(1, 1000), 1),
        drill_among=["1/6", "1/5", "3/10", "1/3", "2/5", "1/2"],
    )
    even_black: bool = rule(False, "The number of black socks is even")

    def conflict(self) -> str | None:
        if not any(drawers(self.chance, self.even_black)):
            kind = " with an even number of black ones" if self.even_black else ""
            return (
                f"chance must come from some drawer of at most {MOST_SOCKS:,} socks{kind}, "
                f"and none gives exactly {exact(self.chance)}."
            )
        return None


class Answer(Record):
    socks: int
    red: int
    black: int


def solve(rules: Rules) -> Answer:
    """Each size of drawer leaves one candidate for the red socks, so try the sizes in turn."""
    red, black = next(drawers(rules.chance, rules.even_black))
    return Answer(red + black, red, black)


def drawers(chance: Fraction, even_black: bool) -> Iterator[Drawer]:
    """Those that give this chance, smallest first."""
    top, bottom = chance.as_integer_ratio()
    for socks in range(2, MOST_SOCKS + 1):
        needed, left_over = divmod(top * socks * (socks - 1), bottom)
        red = isqrt(needed) + 1  # Since red × (red − 1) lies between two neighboring squares.
        if not left_over and red * (red - 1) == needed and not (even_black and (socks - red) % 2):
            yield red, socks - red


def first_drawer(fits: Callable[[int, int], bool], least: int = 2) -> Drawer:
    """Try every mix of every size, with the most red first."""
    mixes = ((socks - black, black) for socks in counting(least) for black in range(socks + 1))
    return next(mix for mix in mixes if fits(*mix))


@exhaustion()
def try_every_drawer(rules: Rules) -> Answer:
    """Try every mix of red and black, smallest first, and compare its red pairs with all pairs."""
    top, bottom = rules.chance.as_integer_ratio()

    def fits(red: int, black: int) -> bool:
        allowed = black % 2 == 0 or not rules.even_black
        return allowed and bottom * comb(red, 2) == top * comb(red + black, 2)

    red, black = first_drawer(fits)
    return Answer(red + black, red, black)


def statement(rules: Rules) -> str:
    even = "The number of black socks is even." if rules.even_black else ""
    return f"""
        Every sock in a drawer is red or black. {even} You take out two at random, without putting
        the first back. The chance that both are red is exactly {exact(rules.chance)}."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    yield Question(
        "How many socks are in the smallest such drawer?",
        key="socks",
        wrong={
            2: "With two socks you take them both, and nothing is left to chance.",
            answer.red: "Count the socks of both colors.",
        },
    )
    yield Question("How many of them are red?", key="red")


def working(rules: Rules, answer: Answer) -> str:
    socks, red = answer.socks, answer.red
    even = " and leaves an even number of black" if rules.even_black else ""
    return f"""
        With r red socks among n, you need r(r − 1) = {exact(rules.chance)} × n(n − 1).
        Try each n in turn. The first that gives a product of two neighbors{even} is {socks:,},
        where {exact(rules.chance)} × {socks} × {socks - 1} = {red} × {red - 1}. So the drawer has
        {count(red, "red sock")} and {answer.black} black."""


CASES = {"even_black": Rules(even_black=True)}


def larger_than(socks: int) -> Drawer:
    """Step through the solutions of x² − 2y² = −1, where x = 2 × socks − 1 and y = 2 × red − 1."""
    x = y = 1
    while (x + 1) // 2 <= socks:
        x, y = 3 * x + 4 * y, 2 * x + 3 * y
    return (y + 1) // 2, (x - y) // 2


@exhaustion(larger_than)
def try_the_larger_drawers(socks: int) -> Drawer:
    """Try every mix above that size, until half of its pairs are red."""
    return first_drawer(lambda red, black: 2 * comb(red, 2) == comb(red + black, 2), socks + 1)


def for_a_handful(taken: int) -> int:
    """One black sock is best, and it must be as likely to stay behind as to be taken."""
    return 2 * taken


@exhaustion(for_a_handful)
def take_every_handful(taken: int) -> int:
    """List every handful from every drawer, smallest first, until half of them are all red."""

    def fits(red: int, black: int) -> bool:
        handfuls = combinations("R" * red + "B" * black, taken)
        return mean("B" not in handful for handful in handfuls) == HALF

    return sum(first_drawer(fits, taken))


def matching_half(lead: int) -> int:
    """The size of a drawer that matches half the time is the square of red's lead over black."""
    return lead**2


@exhaustion(matching_half)
def look_at_every_pair(lead: int) -> int:
    """Try each drawer with so many more red than black, and see how many of its pairs match."""

    def fits(red: int, black: int) -> bool:
        pairs = combinations("R" * red + "B" * black, 2)
        return red - black == lead and mean(one == other for one, other in pairs) == HALF

    return sum(first_drawer(fits))


@figure
def setup(rules: Rules) -> Picture:
    """You know how often this happens, but not what the drawer holds."""
    drawer = pic.named(pic.box("? red, ? black", width=120, height=44), "The drawer")
    pair = pic.box(pic.row([pic.stone(tone="red", size=24)] * 2), "plain", height=44)
    drawn = pic.named(pair, f"Chance {exact(rules.chance)}")
    return Picture(pic.row([drawer, pic.arrow("Take two"), drawn]))


@figure
def size_by_size(rules: Rules) -> Table:
    """What r(r − 1) would have to be, for each size of drawer."""
    answer = solve(rules)
    rows = []
    for socks in range(max(2, answer.socks - 7), answer.socks + 1):
        needed = rules.chance * socks * (socks - 1)
        red = next((r for r in range(socks + 1) if r * (r - 1) == needed), "none")
        rows.append([socks, exact(needed), mark(red, socks == answer.socks)])
    note = "Only the last sizes tried are shown." if answer.socks > 9 else ""
    return Table(["Socks, n", "r(r − 1)", "Red, r"], rows, note)


@figure
def every_pair(rules: Rules) -> Steps | str:
    """Every pair that the smallest drawer can give."""
    answer = solve(rules)
    if answer.socks > 6 or not answer.black:
        return ""
    socks = [pic.stone(f"R{n + 1}", "red", 26) for n in range(answer.red)]
    socks += [pic.stone(f"B{n + 1}", "black", 26) for n in range(answer.black)]
    pairs = [
        pic.marked(pic.row([socks[one], socks[other]], gap=2), other < answer.red)
        for other in range(answer.socks)
        for one in range(other)
    ]
    red = comb(answer.red, 2)
    return Steps(
        [
            (f"The red socks alone make {count(red, 'pair')}.", pic.row(pairs[:red], width=230)),
            (f"With black too, there are {len(pairs)} in all.", pic.row(pairs, width=230)),
        ]
    )


ABOUT = About(
    technique="counting pairs, and trying small cases",
    tags=["counting", "number theory"],
    difficulty="medium",
    minutes=5,
    other_names=["red and black socks", "two red socks"],
    hints=[
        "Write the chance for r red socks among n. What has changed by the second draw?",
        "One equation in two unknowns is enough here, since both are whole numbers. Start small.",
    ],
    lesson="Drawing without replacement matters most when there is little to draw from.",
    related=["two-urns", "an-ace-each", "last-color"],
)
