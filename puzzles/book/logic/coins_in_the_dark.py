"""Coins in the dark

You know how many coins show heads, but not which. Make two piles that show equally many.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import permutations, product
from math import comb

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import count, exact, show
from puzzles.solvers.outcomes import weighted_mean


class Rules(RuleSet):
    coins: int = rule(1000, "Coins", limit=(2, 10_000), drill=(10, 60))
    heads: int = rule(20, "Coins that show heads", limit=(1, 9_999), drill=(2, 20))

    def conflict(self) -> str | None:
        if self.heads >= self.coins:
            return "heads must be fewer than coins, or you would know every face."
        return None


class Answer(Record):
    average_heads: Fraction  # In each pile, at the end.
    turned: int


def solve(rules: Rules) -> Answer:
    """Take as many coins as there are heads. Your tails then match the heads that you left."""
    heads_taken = rules.heads * Fraction(rules.heads, rules.coins)
    return Answer(average_heads=rules.heads - heads_taken, turned=rules.heads)


def split(coins: str, heads: int) -> tuple[str, str]:
    """The plan: move that many coins aside, whichever come first, and turn them all over."""
    return coins[:heads].translate(str.maketrans("HT", "TH")), coins[heads:]


@exhaustion(reach=lambda rules: rules.coins <= 1000)
def turn_on_the_light(rules: Rules) -> Answer:
    """Run the plan with every number of heads among the coins moved, and count both piles."""
    moved, rest, outcomes = rules.heads, rules.coins - rules.heads, []
    for caught in range(max(0, moved - rest), moved + 1):
        missed = rules.heads - caught
        before = ("H" * caught).ljust(moved, "T") + ("H" * missed).ljust(rest, "T")
        one, other = split(before, rules.heads)
        assert one.count("H") == other.count("H"), "the piles differ"
        outcomes.append((one.count("H"), comb(moved, caught) * comb(rest, missed)))
    turned = sum(old != new for old, new in zip(before, one + other, strict=True))
    return Answer(weighted_mean(outcomes), turned)


def shares(total: int, limits: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Every way to divide a total among groups that hold at most so many."""
    for some in product(*(range(min(limit, total) + 1) for limit in limits[:-1])):
        if 0 <= total - sum(some) <= limits[-1]:
            yield (*some, total - sum(some))


def sure_plans(coins: int, heads: int, goal: Callable[[str, str], bool]) -> set[int]:
    """How many coins are turned, in each plan that meets the goal wherever the heads lie."""

    def faces(kept: int, turned: int, kept_heads: int, turned_heads: int) -> str:
        return ("H" * (kept_heads + turned - turned_heads)).ljust(kept + turned, "T")

    # In the dark, a plan is only how many coins of each pile are kept, and how many are turned.
    return {
        plan[1] + plan[3]
        for plan in shares(coins, (coins,) * 4)
        if all(
            goal(faces(*plan[:2], *up[:2]), faces(*plan[2:], *up[2:])) for up in shares(heads, plan)
        )
    }


@exhaustion("turned", reach=lambda rules: rules.coins <= 12)
def try_every_plan(rules: Rules) -> dict[str, int]:
    """Try every way to split and turn on every start, and see that all that work turn as many."""
    (turned,) = sure_plans(rules.coins, rules.heads, lambda a, b: a.count("H") == b.count("H"))
    return {"turned": turned}


def statement(rules: Rules) -> str:
    return f"""
        In a dark room, {rules.coins:,} coins lie well mixed on a table. You are told that exactly
        {count(rules.heads, "coin shows", "coins show")} heads. You cannot tell the faces apart by
        touch, but you may count coins, move them, and turn any of them over.

        Put all the coins into two piles that are certain to show the same number of heads."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    most = min(rules.heads, rules.coins - rules.heads)  # The sizes of the two piles.
    yield Question(
        "Find the plan. When the light comes on, how many heads does each pile show, on average?",
        key="average_heads",
        wrong={
            Fraction(rules.heads, 2): "That shares out the heads that you started with. Must "
            "their number stay the same?",
            most: "That is the most that a pile can show. Does it always?",
            Fraction(rules.heads**2, rules.coins): "Is that before the turning, or after it?",
        },
    )
    yield Question("How many coins does the plan turn over?", key="turned")


def working(rules: Rules, answer: Answer) -> str:
    return f"""
        Move {count(rules.heads, "coin")} aside, and turn over all that you moved. If k of those
        showed heads, each pile now shows {rules.heads:,} − k. Each coin moved showed heads with
        chance {exact(Fraction(rules.heads, rules.coins))}, so k averages
        {exact(rules.heads - answer.average_heads)}, and each pile averages
        {show(answer.average_heads)}."""


CASES = {"ten_coins": Rules(10, 4)}


def turned_for_tails(coins: int, heads: int) -> int:
    """The same plan with the faces swapped: turn as many coins as show tails."""
    return coins - heads


@exhaustion(turned_for_tails, reach=lambda coins, heads: coins <= 15)
def try_for_tails(coins: int, heads: int) -> int:
    """Try every way to split and turn on every start, and compare the tails."""
    (turned,) = sure_plans(coins, heads, lambda a, b: a.count("T") == b.count("T"))
    return turned


def turned_for_a_lead(coins: int, heads: int, lead: int) -> tuple[int, ...]:
    """A turned pile leads by its size less the first number of heads. Either pile may lead."""
    return tuple(size for size in (heads - lead, heads + lead) if 0 <= size <= coins)


@exhaustion(turned_for_a_lead, reach=lambda coins, heads, lead: coins <= 15)
def try_for_a_lead(coins: int, heads: int, lead: int) -> tuple[int, ...]:
    """Try every way to split and turn on every start, and keep those that give that lead."""
    return tuple(sorted(sure_plans(coins, heads, lambda a, b: a.count("H") - b.count("H") == lead)))


def dice_to_turn(dice: int, total: int) -> int:
    """Opposite faces make seven, so turn one die for each seven in the total."""
    return total // 7


@exhaustion(dice_to_turn)
def turn_every_pile(dice: int, total: int) -> int:
    """Turn over a whole pile of each size, with every sum that it could show, and compare."""
    faces = [(1, 6), (2, 5), (3, 4), (4, 3), (5, 2), (6, 1)]
    sums, sure = {(0, 0)}, []  # Of a pile's top faces, and of its bottom faces.
    for size in range(1, dice):
        sums = {(top + up, bottom + down) for top, bottom in sums for up, down in faces}
        rest = range(dice - size, 6 * (dice - size) + 1)
        if all(bottom == total - top for top, bottom in sums if total - top in rest):
            sure.append(size)
    (only,) = sure
    return only


FRUITS = {"Apples": {"apple"}, "Oranges": {"orange"}, "Mixed": {"apple", "orange"}}


def label_to_try() -> tuple[str, int]:
    """One fruit, from the box that cannot be mixed: the one whose label names both."""
    return max(FRUITS, key=lambda label: len(FRUITS[label])), 1


@exhaustion(label_to_try)
def try_every_box() -> tuple[str, int]:
    """List the ways to get every label wrong, and find the box whose fruit always settles it."""
    orders = (dict(zip(FRUITS, order, strict=True)) for order in permutations(FRUITS))
    worlds = [each for each in orders if all(label != each[label] for label in each)]

    def settles(label: str) -> bool:
        seen = [fruit for world in worlds for fruit in FRUITS[world[label]]]
        return len(seen) == len(set(seen))

    (only,) = filter(settles, FRUITS)
    return only, int(len(worlds) > 1)


@figure
def setup(rules: Rules) -> Picture:
    """You can feel each coin, but not which face is up."""
    unseen = pic.coin("?", "tint")
    title = f"{rules.coins:,} coins, {count(rules.heads, 'head')}"
    table = pic.framed(pic.row(pic.few([unseen] * rules.coins, 7)), pic.label(title))
    pile = pic.box("Pile", "plain", 70, 40)
    goal = pic.row([pile, "equal heads", pile], gap=10)
    return Picture(pic.column([table, pic.arrow(to="down"), goal]))


@figure
def ten_coins_seen(rules: Rules) -> Steps:
    """Ten coins with four heads, as someone with a flashlight would see them."""
    coins = "THTTHTHTTH"
    heads = coins.count("H")

    def piles(*each: str) -> pic.Drawing:
        rows = ([pic.coin(f, "mark" if f == "H" else "plain") for f in faces] for faces in each)
        return pic.column(
            pic.framed(pic.row(row, gap=3), count(faces.count("H"), "head"))
            for row, faces in zip(rows, each, strict=True)
        )

    return Steps(
        [
            (
                "Take any four. Each head that you missed has left room for a tail in your pile.",
                piles(coins[:heads], coins[heads:]),
            ),
            ("Turn your pile over, and those tails become heads.", piles(*split(coins, heads))),
        ]
    )


ABOUT = About(
    technique="make the unknown cancel",
    tags=["invariants and parity", "searching for a plan"],
    difficulty="medium",
    minutes=5,
    other_names=["the blindfolded coin split", "two piles with equal heads"],
    hints=[
        "The piles may differ in size, and the number of heads on the table may change.",
        "Suppose that just one coin shows heads. What could you do with a pile of one?",
        "Move some coins aside, and say that \\(k\\) of them show heads. How many heads are in the "
        "other pile, and how many tails in this one?",
    ],
    lesson="You need not learn an unknown if you can make it appear on both sides.",
    related=["one-extra-coin", "one-weighing"],
)
