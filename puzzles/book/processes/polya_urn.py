"""A shooter who runs on confidence

The better her record, the likelier she is to score. Where does her record end up?
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import comb, prod

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Chart, Picture, Series, Steps, figure
from puzzles.model.values import count, exact, show
from puzzles.solvers.outcomes import advance, binomial, weighted_mean


class Rules(RuleSet):
    hits: int = rule(1, "Hits that she starts with", limit=(0, 100), drill=(1, 2))
    misses: int = rule(1, "Misses that she starts with", limit=(0, 100), drill=(1, 1))
    shots: int = rule(100, "Shots in all", limit=(1, 1000), drill=(8, 30))
    made: int = rule(50, "Hits in all", limit=(0, 1000), drill=(2, 7))

    def conflict(self) -> str | None:
        if not self.hits + self.misses:
            return "hits and misses must not both be 0, or she has no record to go by."
        if self.shots < self.hits + self.misses:
            return "shots must be at least hits plus misses, since it counts them."
        if self.shots < self.made:
            return f"made, which is {self.made:,}, must be at most shots."
        return None


class Answer(Record):
    chance: Fraction


def solve(rules: Rules) -> Answer:
    """Every order of the same hits and misses has the same chance, so price one and count them."""
    return Answer(chance=ends_with(rules, rules.made))


def ends_with(rules: Rules, made: int) -> Fraction:
    more_hits, more_misses = made - rules.hits, rules.shots - made - rules.misses
    if min(more_hits, more_misses) < 0:
        return Fraction(0)
    tops = prod(range(rules.hits, made)) * prod(range(rules.misses, rules.shots - made))
    bottoms = prod(range(rules.hits + rules.misses, rules.shots))
    return comb(more_hits + more_misses, more_hits) * Fraction(tops, bottoms)


def weights_of_totals(rules: Rules) -> Counter[int]:
    """Each shot copies one of the earlier ones. Count the ways to end with each total of hits."""
    ways = Counter({rules.hits: 1})
    for taken in range(rules.hits + rules.misses, rules.shots):
        before, ways = ways, Counter()
        for hits, weight in before.items():
            ways[hits + 1] += weight * hits
            ways[hits] += weight * (taken - hits)
    return ways


@exhaustion(reach=lambda rules: rules.shots - rules.hits - rules.misses <= 200)
def take_every_shot(rules: Rules) -> Answer:
    """Carry the weight of every possible record forward, one shot at a time."""
    ways = weights_of_totals(rules)
    return Answer(Fraction(ways[rules.made], ways.total()))


def statement(rules: Rules) -> str:
    start = (
        "She hits her first shot and misses her second."
        if (rules.hits, rules.misses) == (1, 1)
        else f"She starts with {count(rules.hits, 'hit')} and "
        f"{count(rules.misses, 'miss', 'misses')}."
    )
    return f"""
        A basketball player takes {count(rules.shots, "free throw")}. {start} From then on, her
        chance of hitting each shot equals the share of all her shots so far that she has hit."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    taken = rules.hits + rules.misses
    steady = dict(enumerate(binomial(rules.shots - taken, Fraction(rules.hits, taken)), rules.hits))
    yield Question(
        f"What is the chance that she ends with exactly {count(rules.made, 'hit')}, counting "
        "every shot from the first?",
        key="chance",
        wrong={
            steady.get(rules.made, 0): "That keeps her chance fixed. It moves with every shot.",
            Fraction(1, rules.shots + 1): "Which totals can she still reach, after that start?",
            Fraction(1, rules.shots): "Try it with three shots in all, and then with four.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    more_hits, left = rules.made - rules.hits, rules.shots - rules.hits - rules.misses
    if not answer.chance:
        return "No run of shots that she can produce leads to that total. Its chance is 0."
    return f"""
        She needs {count(more_hits, "more hit")} from {count(left, "more shot")}. Write down the
        chance of each shot in any such order. The bottoms count the shots so far, and the tops
        count the hits so far or the misses so far, so every order gives the same product.
        Multiplying by the number of orders, C({left}, {more_hits}), gives {show(answer.chance)}."""


CASES = {"head_start": Rules(hits=2, made=75)}


def mean_and_variance(rules: Rules) -> tuple[Fraction, Fraction]:
    """Of her final hits, from the chance of each total."""
    chances = {made: ends_with(rules, made) for made in range(rules.shots + 1)}
    mean = sum((made * chance for made, chance in chances.items()), Fraction(0))
    return mean, sum(made**2 * chance for made, chance in chances.items()) - mean**2


@exhaustion(mean_and_variance)
def measure_the_totals(rules: Rules) -> tuple[Fraction, Fraction]:
    """Carry every record forward shot by shot, and measure the final totals."""
    ways = weights_of_totals(rules)
    mean = weighted_mean(ways.items())
    return mean, weighted_mean(((hits - mean) ** 2, weight) for hits, weight in ways.items())


def hit_given_hits(seen: int) -> Fraction:
    """The order does not matter, so move the hits that you saw to the front."""
    return Fraction(1 + seen, 2 + seen)


@exhaustion(hit_given_hits)
def follow_both_third_shots(seen: int) -> Fraction:
    """After each third shot, carry every record forward, and weigh it by ending on these hits."""
    unseen = Rules().shots - seen
    return weighted_mean(
        (third, weight * prod(range(hits, hits + seen)))
        for third in (0, 1)
        for hits, weight in weights_of_totals(Rules(1 + third, 2 - third, unseen)).items()
    )


def share_on_quitting(rules: Rules) -> Fraction:
    """Her share of hits is a bounded martingale, so no rule for stopping moves its average."""
    return Fraction(rules.hits, rules.hits + rules.misses)


@exhaustion(share_on_quitting)
def quit_when_ahead(rules: Rules) -> Fraction:
    """Follow every record until its hits outnumber its misses, or the shots run out."""

    def shoot(record: tuple[int, int]) -> list[tuple[tuple[int, int], Fraction]]:
        hits, misses = record
        if hits > misses:
            return [(record, Fraction(1))]
        share = Fraction(hits, hits + misses)
        return [((hits + 1, misses), share), ((hits, misses + 1), 1 - share)]

    records = {(rules.hits, rules.misses): Fraction(1)}
    for _ in range(rules.shots - rules.hits - rules.misses):
        records = advance(records, shoot)
    return weighted_mean((Fraction(end[0], sum(end)), chance) for end, chance in records.items())


def shots_shown(record: str) -> pic.Drawing:
    return pic.row([pic.stone(shot, "good" if shot == "H" else "plain") for shot in record], 3)


@figure
def setup(rules: Rules) -> Picture | str:
    """H is a hit and M a miss. Each shot changes her chance of hitting the next."""
    start = "H" * rules.hits + "M" * rules.misses
    if len(start) > 4 or not (rules.hits and rules.misses):
        return ""

    def record(shots: str) -> pic.Drawing:
        share = Fraction(shots.count("H"), len(shots))
        return pic.named(shots_shown(shots), f"Next: {exact(share)}")

    branches = {"Hits": record(start + "H"), "Misses": record(start + "M")}
    return Picture(pic.tree(record(start), branches, 30))


@figure
def any_order(rules: Rules) -> Steps:
    """Shots three to five, with two hits and a miss. Under each is its chance."""
    steps = []
    for order in ("HHM", "HMH", "MHH"):
        records = [("HM" + order[:place], shot) for place, shot in enumerate(order)]
        parts = [(before.count(shot), len(before)) for before, shot in records]
        shots = [
            pic.named(shots_shown(shot), f"{top}/{bottom}")
            for shot, (top, bottom) in zip(order, parts, strict=True)
        ]
        tops, bottoms = (" × ".join(map(str, each)) for each in zip(*parts, strict=True))
        chance = prod(Fraction(*part) for part in parts)
        drawing = pic.row([pic.faint(shots_shown("HM")), *shots], 22, "top")
        steps.append((f"{order}: {tops} over {bottoms}, which is {exact(chance)}.", drawing))
    return Steps(steps)


@figure
def flat_and_peaked(rules: Rules) -> Chart:
    """The chance of each final total, for her and for a player whose chance never changes."""
    taken = rules.hits + rules.misses
    steady = list(enumerate(binomial(rules.shots - taken, Fraction(rules.hits, taken)), rules.hits))
    shown = [*steady[: -1 : len(steady) // 150 + 1], steady[-1]]
    hers = [(made, ends_with(rules, made)) for made, _ in shown]
    return Chart("Hits in all", "Chance", [Series("Hers", hers), Series("Steady player", shown)])


ABOUT = About(
    technique="exchangeability",
    tags=["symmetry", "fair games"],
    difficulty="medium",
    other_names=["Pólya's urn", "the basketball free throw problem"],
    hints=[
        "Work out every total after three shots, and then after four.",
        "Find the chance that she goes on hit, hit, miss. Then miss, hit, hit. Do not simplify the "
        "fractions.",
    ],
    lesson="When success feeds itself, early luck does not average out.",
    related=["double-headed-coin", "third-dart", "red-and-black"],
)
