"""Chicken nuggets

Nuggets come only in boxes of a few sizes. What is the largest order that cannot be filled?
"""

from collections.abc import Iterator
from math import gcd

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import listing
from puzzles.solvers.shortest_paths import nearest_first


class Rules(RuleSet):
    packs: tuple[int, ...] = rule(
        (6, 9, 20),
        "The sizes of box",
        limit=(1, 20_000),
        length=(1, 8),
        drill=(4, 21),
        drill_length=(2, 3),
        drill_distinct=True,
    )


class Answer(Record):
    largest: int | None  # None if every order can be filled, or if endlessly many cannot.
    impossible: int | None  # How many orders cannot be filled. None if there is no end to them.


def solve(rules: Rules) -> Answer:
    """Sort orders by their remainder on the smallest box. In each class, find the first filled."""
    step, firsts = min(rules.packs), first_filled(rules.packs)
    if len(firsts) < step:
        return Answer(largest=None, impossible=None)
    return Answer(
        largest=max(firsts) - step if step > 1 else None,
        impossible=sum(first // step for first in firsts),
    )


def first_filled(packs: tuple[int, ...]) -> list[int]:
    """The least total with each remainder that can be had: shortest paths, with boxes as steps."""
    step = min(packs)
    reached = nearest_first(0, lambda left: [((left + pack) % step, pack) for pack in packs])
    return [int(total) for _, total in reached]


@exhaustion(reach=lambda rules: min(rules.packs) * max(rules.packs) <= 1_000_000)
def mark_every_total(rules: Rules) -> Answer:
    """Mark every total that boxes can make, and read off the gaps.

    It looks past the smallest size times the largest, and takes a gap out there to recur forever.
    """
    far = min(rules.packs) * max(rules.packs)
    end, made = far + max(rules.packs), 1  # Bit n of `made` says whether n can be made.
    for pack in rules.packs:
        for doublings in range((end // pack).bit_length()):
            made |= made << (pack << doublings)
    gaps = ~made & ((1 << end) - 1)
    if gaps >> far:
        return Answer(None, None)
    return Answer(gaps.bit_length() - 1 if gaps else None, gaps.bit_count())


def statement(rules: Rules) -> str:
    return f"""
        A shop sells nuggets only in boxes of {listing(sorted(set(rules.packs)), "or")}. You may buy
        as many boxes of each size as you like, or none. To fill an order, the boxes must hold
        exactly that many nuggets: you cannot split a box, or throw any away."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    step, firsts = min(rules.packs), first_filled(rules.packs)
    wrong: dict[object, str] = {None: "Suppose that you can fill several orders in a row. Then?"}
    if answer.largest:
        earlier = [first - step for first in firsts[-3:-1] if first > step]
        wrong |= dict.fromkeys(earlier, "That cannot be filled, but nor can a larger order.")
        wrong[answer.largest + 1] = "That one can be filled."
    yield Question(
        "What is the largest order that cannot be filled? Answer none if there is no largest.",
        key="largest",
        wrong=wrong,
    )


def working(rules: Rules, answer: Answer) -> str:
    step, firsts = min(rules.packs), first_filled(rules.packs)
    if step == 1:
        return "Single nuggets are on sale. So every order can be filled."
    if answer.largest is None:
        return f"""
            Every box holds a multiple of {gcd(*rules.packs):,}, and so does every purchase. The
            other orders can never be filled, and there is no largest."""
    shown = f"are {listing(firsts)}" if step <= 12 else f"run up to {max(firsts):,}"
    return f"""
        Sort the orders by their remainder on division by {step:,}. Once one can be filled, boxes of
        {step:,} fill all the later ones of its class. The first totals in the classes {shown}. The
        last failure is one box before the last of those, at {answer.largest:,}."""


CASES = {
    "two_sizes": Rules((7, 11)),
    "small_box": Rules((4, 6, 9, 20)),
    "in_a_row": Rules((10, 11, 12)),
}


@figure
def setup(rules: Rules) -> Picture | str:
    """The boxes on sale."""
    sizes = sorted(set(rules.packs))
    if sizes[-1] > 30 or len(sizes) > 4:
        return ""

    def box(size: int) -> pic.Drawing:
        nuggets = [pic.stone(tone="warm", size=12)] * size
        return pic.named(pic.box(pic.pile(nuggets, 3 if size < 10 else 5), "plain"), size)

    return Picture(pic.row(map(box, sizes), 14, "bottom"), f"Boxes that hold {listing(sizes)}.")


@figure
def columns(rules: Rules) -> Steps | str:
    """Each column is one remainder. Shaded orders can be filled, and a step down adds one box."""
    step, firsts = min(rules.packs), first_filled(rules.packs)
    rows = max(firsts) // step + 1
    if not 2 <= len(firsts) == step <= 8 or rows * step > 60:
        return ""

    def scene(opened: list[int]) -> pic.Drawing:
        def cell(order: int) -> pic.Drawing:
            filled = any(order >= first and (order - first) % step == 0 for first in opened)
            tone: pic.Tone = "mark" if order in opened else "ink" if filled else "plain"
            return pic.box(order, tone, 32, 22)

        return pic.grid((map(cell, range(r * step, (r + 1) * step)) for r in range(rows)), 2)

    early = firsts[: min(2, step - 1)]
    first = f"Start from {listing(early)}, and add boxes of {step}."
    last = f"The last column opens at {firsts[-1]}. Just above that is {firsts[-1] - step}."
    return Steps([(first, scene(early)), (last, scene(firsts))])


ABOUT = About(
    technique="one class of remainders at a time",
    tags=["number theory"],
    difficulty="medium",
    other_names=["McNugget numbers", "Frobenius coin problem", "postage stamp problem"],
    hints=[
        "Which orders can you fill with the two smaller boxes alone?",
        "Those are all multiples of 3. What does each large box do to the remainder?",
        "Take the three remainders in turn. Which needs the most large boxes?",
    ],
    lesson="When a step can be repeated freely, only the first arrival at each remainder counts.",
    related=["water-jugs", "fewest-weights", "last-digit"],
)
