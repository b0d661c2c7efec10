"""The poisoned wine

One bottle in a thousand is poisoned, and there is time for only one round of tests.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, combinations, combinations_with_replacement, product
from math import comb, isqrt

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import certificate, exhaustion
from puzzles.model.figures import Picture, Steps, Table, figure, mark
from puzzles.model.values import count, listing


class Rules(RuleSet):
    bottles: int = rule(1000, "Bottles, one of them poisoned", limit=(2, 10**9), drill=(20, 2000))
    rounds: int = rule(1, "Rounds of testing", limit=(1, 20), drill=(1, 4))


class Answer(Record):
    testers: int
    most_bottles: int


def solve(rules: Rules) -> Answer:
    """A mouse dies in one of the rounds or lives, so its fate is a digit of the bottle's label."""
    fates, mice = rules.rounds + 1, 0
    while fates**mice < rules.bottles:
        mice += 1
    return Answer(testers=mice, most_bottles=fates**mice)


def sips(rules: Rules, bottle: int, mice: int) -> list[int]:
    """The plan: the round in which each mouse sips from this bottle, with 0 for never."""
    base = rules.rounds + 1
    return [bottle // base**mouse % base for mouse in reversed(range(mice))]


@certificate("testers", reach=lambda rules: rules.bottles <= 1000)
def poison_each_bottle(rules: Rules, answer: Answer) -> Iterator[str]:
    """Run the plan with each bottle poisoned, and check that no two give the same deaths."""
    seen: dict[tuple[tuple[int, int], ...], int] = {}
    for bottle in range(rules.bottles):
        served = enumerate(sips(rules, bottle, int(answer.testers)))
        deaths = tuple((mouse, day) for mouse, day in served if 1 <= day <= rules.rounds)
        if seen.setdefault(deaths, bottle) != bottle:
            yield f"bottles {seen[deaths]} and {bottle} look alike"


@cache
def can_find(suspects: int, mice: int, rounds: int) -> bool:
    """Whether some way to serve the suspect bottles finds the poison, whichever mice then die."""
    if suspects == 1 or rounds == 0:
        return suspects == 1
    servings = product((False, True), repeat=mice)  # Who sips from one bottle.
    # A bottle is still a suspect next morning if those who sipped from it are just those who died.
    return any(
        all(can_find(still, mice - sum(dead), rounds - 1) for dead, still in Counter(plan).items())
        for plan in combinations_with_replacement(servings, suspects)
    )


def few_plans(rules: Rules) -> bool:
    """Up to three mice for one round, two for two or three rounds, and one for more."""
    return rules.bottles <= {1: 8, 2: 9, 3: 16}.get(rules.rounds, rules.rounds + 1)


@exhaustion(reach=few_plans)
def try_every_plan(rules: Rules) -> Answer:
    """Try every way to serve the bottles, and after each morning every way to go on.

    Add mice until some plan is sure to work, and then bottles until none is. It uses no labels and
    counts no patterns, but the plans are so many that only a few bottles are in reach.
    """
    mice = next(n for n in range(rules.bottles) if can_find(rules.bottles, n, rules.rounds))
    most = rules.bottles
    while can_find(most + 1, mice, rules.rounds):
        most += 1
    return Answer(mice, most)


@cache
def histories(mice: int, rounds: int) -> list[tuple[tuple[bool, ...], ...]]:
    """Which of the living die on each morning, for every way to serve the poisoned bottle."""
    if rounds == 0:
        return [()]
    mornings = product((False, True), repeat=mice)
    return [(dead, *rest) for dead in mornings for rest in histories(mice - sum(dead), rounds - 1)]


@exhaustion(reach=lambda rules: rules.bottles <= 2000 and rules.rounds <= 4)
def follow_every_morning(rules: Rules) -> Answer:
    """Serve the poison to the living mice in every way, round by round, and list what you see.

    It knows nothing of digits or powers. Like the argument, it takes for granted that mice can
    handle one bottle for each different run of mornings.
    """
    mice = next(n for n in range(rules.bottles) if len(histories(n, rules.rounds)) >= rules.bottles)
    return Answer(mice, len(histories(mice, rules.rounds)))


def statement(rules: Rules) -> str:
    time = (
        "There is time for only one round."
        if rules.rounds == 1
        else f"There is time for {rules.rounds} rounds, and any survivor can be used again."
    )
    return f"""
        Exactly one of your {rules.bottles:,} bottles of wine is poisoned, and you must find out
        which. You can test the wine on mice. The smallest sip of the poison kills, and the other
        bottles are harmless.

        In a round of testing, each mouse sips from any bottles that you choose, and any number can
        share a bottle. The next morning you see which mice have died, and nothing more. {time}"""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    wrong: dict[object, str] = {
        rules.bottles - 1: "A mouse can sip from more than one bottle.",
        2 * (isqrt(rules.bottles - 1) + 1): "Rows and columns give each bottle two mice. Why two?",
        (rules.bottles - 1).bit_length(): "That is enough for one round, and you have more.",
    }
    yield Question(
        "What is the fewest mice that is sure to find the bottle?", key="testers", wrong=wrong
    )
    yield Question("What is the most bottles that so many mice could handle?", key="most_bottles")


def working(rules: Rules, answer: Answer) -> str:
    fates = rules.rounds + 1
    return f"""
        Each mouse has {fates} possible fates. With {count(answer.testers, "mouse", "mice")} that
        makes {answer.most_bottles:,} patterns, and with one fewer only
        {answer.most_bottles // fates:,}. Number the bottles from zero in base {fates}, and give
        each mouse one digit. The digit says in which round it sips, with zero for never."""


CASES = {"two_rounds": Rules(rounds=2)}


def fewest_deaths(bottles: int, mice: int) -> int:
    """Any set of mice will do as a bottle's label, so hand out the smallest sets first."""
    labels = accumulate(comb(mice, dead) for dead in range(mice + 1))
    return sum(so_far < bottles for so_far in labels)


@exhaustion(fewest_deaths)
def keep_the_mildest_mornings(bottles: int, mice: int) -> int:
    """List every morning, and keep the mildest, one to a bottle. It does not serve the wine."""
    return sorted(sum(dead) for (dead,) in histories(mice, 1))[bottles - 1]


def bound_for_pairs(bottles: int) -> int:
    """Each pair of bottles needs its own morning, just as each single bottle did."""
    return solve(Rules(bottles=comb(bottles, 2))).testers


@exhaustion(bound_for_pairs)
def halve_the_pairs(bottles: int) -> int:
    """Count the pairs one by one, and let each mouse rule out half. This gives no plan."""
    suspects, mice = sum(1 for _ in combinations(range(bottles), 2)), 0
    while suspects > 1:
        suspects, mice = suspects - suspects // 2, mice + 1
    return mice


def bound_with_an_error(bottles: int) -> int:
    """Each bottle uses up its true morning, and one more for each mouse that might mislead you."""
    return next(mice for mice in range(64) if 2**mice >= bottles * (mice + 1))


@certificate(bound_with_an_error)
def hand_out_safe_labels(bottles: int, claim: int) -> Iterator[str]:
    """Take each label that no error can confuse with an earlier one, and see that there are enough.

    That fewer mice cannot do rests on the argument.
    """
    errors, taken = [0, *(1 << mouse for mouse in range(claim))], set[int]()
    for label in range(2**claim):
        if taken.isdisjoint(mornings := [label ^ error for error in errors]):
            taken.update(mornings)
            bottles -= 1
    if bottles > 0:
        yield f"{bottles} bottles have no label"


@figure
def setup(rules: Rules) -> Picture:
    """The bottles look alike. A mouse dies if any one of its sips was poisoned."""
    numbers = range(1, min(rules.bottles, 6) + 1)
    bottles: list[pic.Drawing | str] = [pic.named(pic.icon("bottle"), n) for n in numbers]
    if rules.bottles > 6:
        bottles[4:] = ["…", pic.named(pic.icon("bottle"), f"{rules.bottles:,}")]
    mouse = pic.icon("mouse")
    fates: list[pic.Drawing | str] = [
        pic.named(mouse, "alive"),
        "or",
        pic.named(pic.crossed(mouse), "dead"),
    ]
    night = pic.row([pic.named(mouse, "sips"), pic.arrow("one night"), *fates], gap=10)
    return Picture(pic.column([pic.row(bottles), night], gap=12))


@figure
def menu(rules: Rules) -> Table:
    """Who sips from what. A mouse is named by the value of its digit. No two rows are alike."""
    mice, base = solve(rules).testers, rules.rounds + 1
    shown = min(mice, 4)
    bottles = range(min(rules.bottles, base**shown, 16))
    words = ["·", "sip"] if rules.rounds == 1 else ["·", *(f"round {n}" for n in range(1, base))]
    rows = [[n, *(mark(words[day], day > 0) for day in sips(rules, n, shown))] for n in bottles]
    heads = [f"Mouse {base**mouse:,}" for mouse in reversed(range(shown))]
    part = "bottles, and the last mice," if shown < mice else "bottles"
    note = f"Only the first {part} are shown." if len(bottles) < rules.bottles else ""
    return Table(["Bottle", *heads], rows, note)


@figure
def one_morning(rules: Rules) -> Steps | str:
    """Eight bottles and three mice. A dot is a sip, and every sip is taken on the same night."""
    if rules.rounds > 1:
        return ""
    small, poisoned = Rules(bottles=8), 5
    mice, bottles = solve(small).testers, range(small.bottles)
    served = [sips(small, bottle, mice) for bottle in bottles]
    names, dead = [2**digit for digit in reversed(range(mice))], served[poisoned]

    def suspects(seen: int) -> list[int]:
        return [n for n in bottles if served[n][:seen] == dead[:seen]]

    def scene(seen: int) -> pic.Drawing:
        heads = (
            pic.named(pic.crossed(pic.icon("bottle", size=22), n not in suspects(seen)), n)
            for n in bottles
        )
        rows = [[pic.space(), *heads]]
        for at, name in enumerate(names):
            mouse = pic.crossed(pic.icon("mouse", size=24), at < seen and bool(dead[at]))
            dots = (
                pic.faint(pic.stone(size=12) if served[n][at] else "·", n not in suspects(seen))
                for n in bottles
            )
            rows.append([pic.marked(pic.row([mouse, name], 2), at == seen - 1), *dots])
        return pic.grid(rows)

    steps = [("Each bottle goes to the mice that add up to its number.", scene(0))]
    for seen, (name, died) in enumerate(zip(names, dead, strict=True), start=1):
        news = "is dead, so it sipped the poison" if died else "is alive, so its bottles are safe"
        steps.append(
            (
                f"Mouse {name} {news}. That leaves bottle {listing(suspects(seen), 'or')}.",
                scene(seen),
            )
        )
    return Steps(steps)


ABOUT = About(
    technique="give each case its own pattern of results",
    tags=["information bounds"],
    difficulty="medium",
    minutes=5,
    other_names=["the king's wine", "1,000 bottles", "poor pigs"],
    hints=[
        "How many bottles could you manage with two mice? Must every bottle be tasted?",
        "All that you will see is which mice died. How many different sights are possible?",
        "Give each bottle its own set of mice. Is there a familiar way to turn a number into a "
        "list of yes and no?",
    ],
    lesson="Tests that must run at once can still be designed so that their results spell a name.",
    related=["twelve-coins", "fewest-weights", "two-eggs"],
)
