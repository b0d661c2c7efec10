"""Twelve coins

One coin is fake, and you do not know whether it is heavy or light. Find it with a balance.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby, product
from operator import add, sub
from typing import Literal

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import certificate, exhaustion
from puzzles.model.figures import Chart, Picture, Series, Steps, Table, figure, mark
from puzzles.model.values import count


class Rules(RuleSet):
    coins: int = rule(12, "Coins, of which one is fake", limit=(3, 5000), drill=(5, 45))
    direction: str = rule(
        "needed",
        "Heavy or light: needed in your answer, optional, or known to be heavy",
        label="Whether the fake is heavy or light",
        choices={
            "needed": "You must say which",
            "optional": "You need not say",
            "known": "Known to be heavy",
        },
    )
    spare: bool = rule(False, "You have one more coin, known to be genuine")


class Answer(Record):
    weighings: int


def solve(rules: Rules) -> Answer:
    """Each weighing can cut the cases to a third, though the first may not split them evenly."""
    return Answer(next(w for w in range(1, rules.coins) if most_coins(rules, w) >= rules.coins))


def most_coins(rules: Rules, weighings: int) -> int:
    """So many weighings handle one case for each sequence of results that a plan can use."""
    results: int = 3**weighings
    if rules.direction == "known":
        return results
    # A spare lets an odd number of suspects onto the scale. If the direction is optional, one coin
    # need never be weighed.
    return (results - 3) // 2 + rules.spare + (rules.direction == "optional")


HEAVY, LIGHT = 1, -1
RESULTS = {1: "left", 0: "level", -1: "right"}  # Which pan goes down.
Case = tuple[int, int]  # A coin, and which way it is off. Coin 0 is the spare.
Pans = tuple[list[int], list[int]]


def all_cases(rules: Rules) -> list[Case]:
    directions = [HEAVY] if rules.direction == "known" else [HEAVY, LIGHT]
    return list(product(range(1, rules.coins + 1), directions))


def next_weighing(rules: Rules, cases: list[Case], to_go: int) -> Pans:
    """The plan. No result may leave more cases than the later weighings can tell apart."""
    room = 3 ** (to_go - 1)
    suspects = sorted({coin for coin, _ in cases})
    genuine = sorted({*range(1 - rules.spare, rules.coins + 1)} - {*suspects})
    if len(suspects) < len(cases):  # No tilt yet, so weigh as many coins as a tilt has room for.
        size = min(room, len(suspects))
        coins = suspects[:size] + genuine[: size % 2]
        half = len(coins) // 2
        return coins[:half], coins[half : 2 * half]
    # Two like suspects on opposite pans add one case to each tilt.
    alike = [[coin for coin, off in cases if off == way] for way in (HEAVY, LIGHT)]
    pairs = [pair for coins in alike for pair in zip(coins[::2], coins[1::2], strict=False)]
    pairs = pairs[:room] or [(suspects[0], genuine[0])]
    return [left for left, _ in pairs], [right for _, right in pairs]


def weigh(pans: Pans, case: Case) -> int:
    coin, off = case
    return off * ((coin in pans[0]) - (coin in pans[1]))


def unfold(rules: Rules, weighings: int) -> Iterator[tuple[list[int], list[Case], Pans | None]]:
    """Every point in the plan: the results so far, the cases left, and any weighing to do."""
    pending: list[tuple[list[int], list[Case]]] = [([], all_cases(rules))]
    while pending:
        results, cases = pending.pop()
        if len(results) >= weighings or len(verdicts(rules, cases)) == 1:
            yield results, cases, None
            continue
        yield results, cases, (pans := next_weighing(rules, cases, weighings - len(results)))
        for result in reversed(RESULTS):
            if left := [case for case in cases if weigh(pans, case) == result]:
                pending.append(([*results, result], left))


def verdicts(rules: Rules, cases: list[Case]) -> set[object]:
    return {case if rules.direction == "needed" else case[0] for case in cases}


@certificate(reach=lambda rules: rules.coins <= 130)
def try_every_fake(rules: Rules, answer: Answer) -> Iterator[str]:
    """Run the plan with each coin as the fake, in each direction. A shorter plan is not sought."""
    for results, cases, pans in unfold(rules, int(answer.weighings)):
        if pans is None and len(verdicts(rules, cases)) > 1:
            yield f"the results {results} leave {cases}"
        if pans and not len({*pans[0], *pans[1]}) == 2 * len(pans[0]) == 2 * len(pans[1]):
            yield f"{pans} is not a fair weighing"


def shares(coins: int) -> list[tuple[int, int]]:
    """Every way to put some of these coins on the left pan and some on the right."""
    return [(left, right) for left in range(coins + 1) for right in range(coins - left + 1)]


def can_finish(rules: Rules, allowed: int) -> bool:
    """Whether any plan at all is sure to end within so many weighings."""
    total = rules.coins + rules.spare

    def answers(either: int, heavy: int, light: int) -> int:
        return either * (2 if rules.direction == "needed" else 1) + heavy + light

    @cache
    def enough(weighings: int, either: int, heavy: int, light: int) -> bool:
        if not 1 < (still := answers(either, heavy, light)) <= 3**weighings:
            return still <= 1
        genuine, room = total - either - heavy - light, 3 ** (weighings - 1)
        for (e1, e2), (h1, h2), (l1, l2) in product(*map(shares, (either, heavy, light))):
            if abs(e1 + h1 + l1 - e2 - h2 - l2) > genuine:
                continue
            level = either - e1 - e2, heavy - h1 - h2, light - l1 - l2
            results = level, (0, e1 + h1, e2 + l2), (0, e2 + h2, e1 + l1)
            fits = all(answers(*after) <= room for after in results)
            if fits and all(enough(weighings - 1, *after) for after in results):
                return True
        return False

    start = (0, rules.coins, 0) if rules.direction == "known" else (rules.coins, 0, 0)
    return enough(allowed, *start)


@exhaustion(reach=lambda rules: rules.coins <= 40)
def try_every_weighing(rules: Rules) -> Answer:
    """Search all plans, treating coins with the same history as alike.

    A branch is dropped once it has more answers left than sequences of results.
    """
    return Answer(next(w for w in range(rules.coins) if can_finish(rules, w)))


def statement(rules: Rules) -> str:
    off = (
        "heavier" if rules.direction == "known" else "heavier or lighter, but you do not know which"
    )
    task = {
        "needed": "name the fake, and say whether it is heavy or light",
        "optional": "name the fake, but need not say whether it is heavy or light",
        "known": "name the fake",
    }[rules.direction]
    spare = "You also have one extra coin that you know is genuine." if rules.spare else ""
    return f"""
        You have {rules.coins:,} coins that look alike. Exactly one is fake. The others all weigh
        the same, and the fake is slightly {off}. {spare}

        You have a balance with two pans and no weights. A weighing shows which pan is heavier, or
        that they are level, and you may choose each weighing after seeing the last. You must
        {task}."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    cases = rules.coins * (2 if rules.direction == "needed" else 1)
    wrong: dict[object, str] = {
        answer.weighings + 1: "That is enough, but a plan that wastes less does better.",
        (cases - 1).bit_length(): "That treats a weighing as a yes-or-no question. Is it one?",
        answer.weighings - 1: "Try a first weighing, and count what each result leaves open.",
    }
    yield Question(
        "What is the fewest weighings that is always enough?", key="weighings", wrong=wrong
    )


def working(rules: Rules, answer: Answer) -> str:
    enough = answer.weighings
    fewer = f"One weighing fewer allows {most_coins(rules, enough - 1):,}." if enough > 2 else ""
    why = "Each coin is one case, and needs one sequence."
    if rules.direction != "known":
        why = "Each coin needs two, one for heavy and one for light, and neither can be all level."
        if not rules.spare:
            why += " With no spare, the first weighing must hold an even number of suspects,"
            why += " which costs a coin."
        if rules.direction == "optional":
            why += " One more coin can stay off throughout, to be named if nothing tilts."
    return f"""
        With {count(enough, "weighing")} there are {3**enough:,} sequences of results. {why} That
        allows up to {most_coins(rules, enough):,} coins.
        {fewer or "Fewer would leave two cases with the same results."}"""


CASES = {
    "thirteen": Rules(13),
    "with_spare": Rules(13, spare=True),
    "coin_only": Rules(13, "optional"),
    "most": Rules(39),
    "heavy": Rules(direction="known"),
}


@certificate(most_coins, reach=lambda rules, weighings: weighings <= 6)
def add_one_more_coin(rules: Rules, weighings: int, claim: int) -> Iterator[str]:
    """Run the plan on that many coins against every fake, and search all plans for one more."""
    yield from try_every_fake(rules.but(coins=claim), Answer(weighings))
    if can_finish(rules.but(coins=claim + 1), weighings):
        yield "one more coin can be handled"


def fixed_in_advance(coins: int) -> int:
    """Give each coin its own word of left, right and off, and feedback turns out to be no help."""
    return solve(Rules(coins)).weighings


@exhaustion(fixed_in_advance, reach=lambda coins: coins <= 12)
def try_every_fixed_plan(coins: int, weighings: int = 1) -> int:
    """Give out schedules in every way, no two alike or mirrored, and look for equal pans."""
    never = (0,) * weighings
    plans = {(0, never)}  # The coins placed, and the left pan's surplus in each weighing.
    for sides in product((-1, 0, 1), repeat=weighings):
        if sides > never:  # One of each mirror pair, to be used either way around or not at all.
            plans |= {(n + 1, tuple(map(way, at, sides))) for n, at in plans for way in (add, sub)}
    return weighings if (coins, never) in plans else try_every_fixed_plan(coins, weighings + 1)


def spans(coins: Iterable[int]) -> str:
    """Coins by number, with a long run shortened to its ends."""
    words: list[str] = []
    for _, group in groupby(enumerate(sorted(coins)), lambda pair: pair[1] - pair[0]):
        run = [str(coin or "spare") for _, coin in group]
        words += [f"{run[0]}\N{EN DASH}{run[-1]}"] if len(run) > 3 else run
    return ",".join(words)


def describe(cases: list[Case]) -> str:
    heavy, light = ({coin for coin, off in cases if off == way} for way in (HEAVY, LIGHT))
    if heavy == light:
        return f"{spans(heavy)} either"
    named = [(heavy, "heavy"), (light, "light")]
    return " or ".join(f"{spans(coins)}\N{NO-BREAK SPACE}{word}" for coins, word in named if coins)


@figure
def setup(rules: Rules) -> Picture:
    """The coins look alike. The balance shows only which side is heavier."""
    coins = pic.few((pic.coin(n) for n in range(1, rules.coins + 1)), 18)
    coins += [pic.named(pic.coin("✓"), "genuine")] if rules.spare else []
    pans = pic.balance(pic.space(60), pic.space(60))
    return Picture(pic.column([pic.row(coins, align="top", width=210), pans], gap=14))


@figure
def three_results(rules: Rules) -> Picture | str:
    """The plan's first weighing, and the cases that each result leaves."""
    if rules.coins > 40:
        return ""
    cases = all_cases(rules)
    pans = next_weighing(rules, cases, solve(rules).weighings)
    branches = {}
    for result, way in RESULTS.items():
        left = [case for case in cases if weigh(pans, case) == result]
        which = pic.label(describe(left).replace(",", ", ") if left else "", width=84)
        tally = pic.label(count(len(left), "case"), strong=True)
        branches[f"{way} down" if result else way] = pic.column([tally, which], 3)
    loads = (pic.box(spans(pan), "mark") for pan in pans)
    return Picture(pic.tree(pic.balance(next(loads), next(loads)), branches))


@figure
def one_branch(rules: Rules) -> Steps | str:
    """One way through the plan. H marks a coin that may be heavy, and L one that may be light."""
    if rules != Rules():
        return ""
    cases = all_cases(rules)

    def scene(left: list[int], right: list[int], down: Literal["left", "right", ""]) -> pic.Drawing:
        one, other = (pic.pile(map(pic.coin, side), across=2) for side in (left, right))
        letters = [
            "".join("HL"[sign < 0] for each, sign in cases if each == coin)
            for coin in range(1, rules.coins + 1)
        ]
        coins = (
            pic.faint(pic.named(pic.coin(n), may or "·"), not may)
            for n, may in enumerate(letters, 1)
        )
        return pic.column([pic.balance(one, other, down), pic.row(coins, width=210)], gap=14)

    steps = [(f"Any coin may be heavy or light. That is {len(cases)} cases.", scene([], [], ""))]
    for left, right, tilt, said in [
        (
            [1, 2, 3, 4],
            [5, 6, 7, 8],
            1,
            "The left pan sinks: a coin on it is heavy, or one opposite is light.",
        ),
        ([1, 3, 5], [2, 4, 6], -1, "Now the right pan sinks: 2 or 4 is heavy, or 5 is light."),
        ([2], [4], 0, "These two balance, so 5 is the fake, and it is light."),
    ]:
        cases = [case for case in cases if weigh((left, right), case) == tilt]
        drawing = scene(left, right, "left" if tilt > 0 else "right" if tilt else "")
        steps.append((f"{said} That leaves {count(len(cases), 'case')}.", drawing))
    return Steps(steps)


@figure
def plan(rules: Rules) -> Table | str:
    """The whole plan. A row is named by the results so far: which pan went down, or level."""
    if rules.coins > 14:
        return "The plan is written out for up to 14 coins."
    rows = [
        [
            ", ".join(RESULTS[result] for result in results) or "start",
            describe(cases),
            mark(f"{spans(pans[0])} v {spans(pans[1])}", len(results) < 2),
        ]
        for results, cases, pans in unfold(rules, solve(rules).weighings)
        if pans
    ]
    return Table(["So far", "Suspects", "Weigh"], rows)


@figure
def first_weighing(rules: Rules) -> Chart | str:
    """The cases left by the first weighing's worst result. They must fit under the line."""
    if rules.direction != "needed" or rules.spare or not 6 <= rules.coins <= 60:
        return ""
    sizes, room = range(1, rules.coins // 2 + 1), 3 ** (solve(rules).weighings - 1)
    worst = [(size, max(2 * size, 2 * (rules.coins - 2 * size))) for size in sizes]
    limit = Series(
        f"The other weighings can sort {room}", [(0.5, room), (sizes[-1] + 0.5, room)], True
    )
    return Chart(
        "Coins on each pan", "Cases left", [Series("Worst result", worst, look="bars"), limit]
    )


ABOUT = About(
    technique="count the cases, and split them in three",
    tags=["information bounds", "searching for a plan"],
    difficulty="hard",
    minutes=20,
    other_names=["the counterfeit coin", "twelve balls", "the odd ball problem"],
    hints=[
        "How many different answers might you have to give? How many results can a weighing have?",
        "A good weighing leaves about as many answers open whichever way it goes. Level pans are "
        "one of the ways, so leave some coins off.",
        "After a tilt, each coin on the scale can be fake in only one direction. Next, put coins "
        "from the heavy side on both pans, and do the same with the light side.",
    ],
    lesson="Choose the test whose worst result leaves the fewest explanations standing.",
    related=["fewest-weights", "poisoned-wine", "twenty-five-horses"],
)
