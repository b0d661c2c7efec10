"""A hundred prisoners and their boxes

Each may open half the boxes, all must find their own number, and nobody can leave a message.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import permutations
from math import comb, factorial

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Chart, Picture, Series, Steps, Table, figure, mark
from puzzles.model.values import count, exact, listing, show
from puzzles.solvers.outcomes import binomial, mean
from puzzles.solvers.series import harmonic


class Rules(RuleSet):
    prisoners: int = rule(100, "Prisoners, and as many boxes", limit=(2, 1000), drill=(6, 11))
    # A drill leaves no room for two long loops, whose recurrence is too slow by hand.
    opens: int = rule(50, "Boxes that each may open", limit=(1, 999), drill=(5, 10))

    def conflict(self) -> str | None:
        if self.opens >= self.prisoners:
            return f"opens must be less than prisoners ({self.prisoners:,}), or nobody can fail."
        return None


class Answer(Record):
    success: Fraction


def solve(rules: Rules) -> Answer:
    """Prisoners who follow the slips all succeed unless the shuffle has a loop that is too long."""
    room_for_two = 2 * (rules.opens + 1) <= rules.prisoners
    return Answer(success=all_loops_short(rules) if room_for_two else by_one_loop(rules))


def by_one_loop(rules: Rules) -> Fraction:
    """One minus the average number of loops that are too long. Length m contributes 1/m."""
    return 1 - (harmonic(rules.prisoners) - harmonic(rules.opens))


def all_loops_short(rules: Rules) -> Fraction:
    """The first loop is equally likely to have any length, and leaves a smaller fair shuffle."""
    whole = factorial(rules.prisoners)  # Every chance is a whole number of these parts.
    chances = [whole]
    for boxes in range(1, rules.prisoners + 1):
        chances.append(sum(chances[-rules.opens :]) // boxes)
    return Fraction(chances[-1], whole)


def finds_his_slip(prisoner: int, slips: Sequence[int], opens: int) -> bool:
    box = prisoner
    for _ in range(opens):
        if slips[box] == prisoner:
            return True
        box = slips[box]
    return False


def failures(slips: Sequence[int], opens: int) -> list[int]:
    """Send everyone in with the plan. In code, prisoners and boxes are numbered from 0."""
    return [each for each in range(len(slips)) if not finds_his_slip(each, slips, opens)]


@exhaustion(reach=lambda rules: rules.prisoners <= 6)
def try_every_shuffle(rules: Rules) -> Answer:
    """Run the plan on every shuffle. This does not check that no other plan does better."""
    shuffles = permutations(range(rules.prisoners))
    return Answer(mean(not failures(slips, rules.opens) for slips in shuffles))


@exhaustion(reach=lambda rules: rules.prisoners <= 100)
def build_from_short_loops(rules: Rules) -> Answer:
    """Count the shuffles made of short loops, by choosing how many loops have each length.

    This reaches larger prisons, but takes on trust that the plan wins on just those shuffles.
    """
    shuffles = [1] * (rules.prisoners + 1)  # Of so many boxes, with loops of length 1 only.
    for length in range(2, rules.opens + 1):
        for boxes in range(rules.prisoners, length - 1, -1):
            for loops, used in enumerate(range(length, boxes + 1, length), start=1):
                ways = factorial(used) // (length**loops * factorial(loops))
                shuffles[boxes] += comb(boxes, used) * ways * shuffles[boxes - used]
    return Answer(Fraction(shuffles[-1], factorial(rules.prisoners)))


def statement(rules: Rules) -> str:
    return f"""
        A prison holds {rules.prisoners:,} prisoners, numbered from 1. A room holds as many closed
        boxes, numbered the same way. The warden writes each prisoner's number on a slip, shuffles
        the slips fairly, and puts one in each box.

        The prisoners enter one at a time. Each may open up to {count(rules.opens, "box", "boxes")},
        one after another, and must leave the room exactly as he found it. If every prisoner finds
        his own number, all go free. If even one fails, nobody does. They can agree on a plan
        beforehand, but cannot communicate once the first has gone in."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    alone = Fraction(rules.opens, rules.prisoners)
    wrong: dict[object, str] = {
        alone**rules.prisoners: "That is for independent guesses. Must they be independent?",
        alone: "That is one prisoner's chance. The others must succeed too.",
        1 - answer.success: "That is the chance that the best plan fails.",
    }
    if 2 * rules.opens < rules.prisoners:
        wrong[by_one_loop(rules)] = "With so few looks, that counts some bad shuffles twice."
    yield Question(
        "With the best plan, what is the chance that they go free?", key="success", wrong=wrong
    )


def working(rules: Rules, answer: Answer) -> str:
    how = (
        """There is room for two such loops, so build up from smaller prisons. With n boxes, the
        first loop has each length with chance 1/n, and leaves a smaller prison. Add the chances of
        those prisons, for each length that is short enough, and divide by n."""
        if 2 * (rules.opens + 1) <= rules.prisoners
        else f"""There is room for only one such loop, and it has length m with chance 1/m. Add
        that up for every m above {rules.opens}, and failure has chance
        {exact(1 - answer.success)}."""
    )
    return f"""
        Each prisoner starts at his own box and follows the slips. They fail just when some loop has
        more than {count(rules.opens, "box", "boxes")}. {how} They go free with chance
        {show(answer.success)}."""


CASES = {"fewer_looks": Rules(opens=40), "bigger_prison": Rules(prisoners=1000, opens=500)}


def after_one_success(rules: Rules) -> Fraction:
    """The team can win only if the first prisoner does, so divide its chance by his."""
    return solve(rules).success / Fraction(rules.opens, rules.prisoners)


@exhaustion(after_one_success, reach=lambda rules: rules.prisoners <= 6)
def keep_his_successes(rules: Rules) -> Fraction:
    """Run the plan on every shuffle, and keep those on which the first prisoner succeeds."""
    lost = (failures(slips, rules.opens) for slips in permutations(range(rules.prisoners)))
    return mean(not each for each in lost if 0 not in each)


def against_the_warden(rules: Rules) -> Fraction:
    """Any arrangement is a fair shuffle once the boxes are renumbered at random."""
    return solve(rules).success


@exhaustion(against_the_warden, reach=lambda rules: rules.prisoners <= 4)
def try_every_warden(rules: Rules) -> Fraction:
    """Play each arrangement against every secret numbering, and let the warden pick the worst.

    This does not check that no other plan guarantees more.
    """
    orders = list(permutations(range(rules.prisoners)))
    return min(
        mean(not failures([slips[box] for box in secret], rules.opens) for secret in orders)
        for slips in orders
    )


@figure
def setup(rules: Rules) -> Picture:
    """Each box hides one prisoner's number."""
    boxes = (pic.named(pic.box("?"), over=n) for n in range(1, rules.prisoners + 1))
    line = pic.row(pic.few(map(pic.person, range(1, rules.prisoners + 1)), 5), align="bottom")
    room = pic.framed(pic.row(pic.few(boxes, 8), gap=4, align="bottom"))
    way_in = pic.arrow(f"one at a time, {count(rules.opens, 'look')} each", "up")
    return Picture(pic.column([room, way_in, line]))


@figure
def one_walk(rules: Rules) -> Steps:
    """Prisoner 1 follows the slips, in a room of six boxes."""
    slips, opened, steps = dict(enumerate([3, 5, 4, 6, 2, 1], start=1)), [1], []

    def room(links: list[tuple[int, int]]) -> pic.Drawing:
        boxes = (
            pic.box(slip, "mark" if slip == 1 else "plain") if box in opened else pic.box("?")
            for box, slip in slips.items()
        )
        named = (pic.named(each, over=f"Box {n}") for n, each in enumerate(boxes, start=1))
        return pic.ring(named, links=[(start - 1, end - 1) for start, end in links])

    while (slip := slips[opened[-1]]) != 1:
        said = f"Box {opened[-1]} holds slip {slip}, so he goes to box {slip}."
        steps.append((said, room([(box, slips[box]) for box in opened])))
        opened.append(slip)
    found = f"Box {opened[-1]} holds his own slip, which closes a loop of {len(opened)} boxes."
    steps.append((found, room([(box, slips[box]) for box in opened])))
    others, opened = [box for box in slips if box not in opened], list(slips)
    rest = f"All on that loop need as many looks. Prisoners {listing(others)} need {len(others)}."
    return Steps([*steps, (rest, room(list(slips.items())))])


@figure
def every_shuffle(rules: Rules) -> Table | str:
    """Every shuffle, written as the slips in box 1, box 2 and so on, with who fails on it."""
    if rules.prisoners > 3:
        return ""
    rows = []
    for slips in permutations(range(rules.prisoners)):
        lost = ", ".join(str(each + 1) for each in failures(slips, rules.opens))
        rows.append([tuple(slip + 1 for slip in slips), lost or mark("nobody")])
    return Table(["Slips", "Who fails"], rows)


@figure
def head_count(rules: Rules) -> Chart | str:
    """How many prisoners find their number. The two plans have the same average."""
    everyone, opens = rules.prisoners, rules.opens
    if 2 * (opens + 1) <= everyone or everyone > 200:
        return "The chart needs at most 200 prisoners, who may open about half the boxes or more."
    following = [(everyone - m, Fraction(1, m)) for m in range(everyone, opens, -1)]
    guessing = binomial(everyone, Fraction(opens, everyone))
    series = [
        Series("Following the slips", [*following, (everyone, by_one_loop(rules))], look="bars"),
        Series("Guessing", [(n, chance) for n, chance in enumerate(guessing) if chance > 1e-4]),
    ]
    return Chart("Prisoners who find their number", "Chance", series)


ABOUT = About(
    technique="cycles of a random permutation",
    tags=["counting"],
    difficulty="hard",
    roles=["researcher", "developer"],
    minutes=20,
    other_names=["the 100 prisoners problem", "names in boxes"],
    hints=[
        "No plan improves one prisoner's own chance. Could a plan make them tend to fail together?",
        "A prisoner need not choose all his boxes in advance. What he finds in one box can tell "
        "him which to open next.",
        "Let each start at the box with his own number, and go on to the box whose number he "
        "finds. He is walking around a loop. Which shuffles have a loop that is too long?",
    ],
    lesson="The chance that everything works depends on how the failures overlap, and not only on "
    "how likely each one is.",
    related=["noodle-loops", "misaddressed-letters", "lost-boarding-pass"],
)
