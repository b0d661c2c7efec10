"""The final everyone wants

The draw for a knockout is made at random. Will the two best players meet in the final?
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product
from math import comb, perm, prod

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import Rng, exhaustion, simulation
from puzzles.model.figures import Picture, Table, figure, mark
from puzzles.model.values import count, exact, ordinal, show
from puzzles.solvers.outcomes import advance

Field = tuple[int, ...]  # The ranks of the players who are left, in bracket order.


class Rules(RuleSet):
    rounds: int = rule(4, "Rounds, each halving the field", limit=(2, 10), drill=(3, 6))
    rank: int = rule(2, "The rank of the best player's opponent", limit=(2, 1024), drill=(2, 4))
    coin_flips: bool = rule(False, "Every match is a fair coin flip")

    @property
    def players(self) -> int:
        return 1 << self.rounds

    def conflict(self) -> str | None:
        if self.rank > self.players:
            return f"rank must be at most the number of players ({self.players:,})."
        return None


class Answer(Record):
    final: Fraction
    meet: Fraction


def solve(rules: Rules) -> Answer:
    """Place the best player first. The other is equally likely to be in any slot that is left."""
    chances = [meet_in(rules, stage) for stage in range(1, rules.rounds + 1)]
    return Answer(final=chances[-1], meet=sum(chances, Fraction(0)))


def both_get_there(rules: Rules, section: int) -> Fraction:
    """The chance that the two each win their own section, of so many slots."""
    if rules.coin_flips:
        return Fraction(1, section) ** 2
    # Everyone ranked between them must be drawn outside the weaker one's section.
    between, free = rules.rank - 2, rules.players - 2
    return Fraction(comb(free - (section - 1), between), comb(free, between))


def meet_in(rules: Rules, stage: int) -> Fraction:
    """Wherever the best player is, this round's opponent comes from one section of the bracket."""
    section = 1 << (stage - 1)
    return Fraction(section, rules.players - 1) * both_get_there(rules, section)


def line_ups(rounds: int, ranks: Field, favorite: Fraction | int) -> list[dict[Field, Fraction]]:
    """For each round, the chance of each field, if the better player wins with chance `favorite`.

    The given ranks are placed in every way. Weaker players fill the rest, and are not told apart.
    """

    @cache
    def match(one: int, other: int) -> list[tuple[int, Fraction | int]]:
        if one == other or favorite == 1:
            return [(min(one, other), 1)]
        return [(min(one, other), favorite), (max(one, other), 1 - favorite)]

    def play_round(field: Field) -> Iterator[tuple[Field, Fraction | int]]:
        for results in product(*map(match, field[::2], field[1::2])):
            winners, chances = zip(*results, strict=True)
            yield winners, prod(chances)

    slots, draws = range(2**rounds), []
    for places, order in product(combinations(slots, len(ranks)), set(permutations(ranks))):
        placed = dict(zip(places, order, strict=True))
        draws.append(tuple(placed.get(slot, ranks[-1] + 1) for slot in slots))
    fields = [dict.fromkeys(draws, Fraction(1, len(draws)))]
    while len(fields) < rounds:
        fields.append(advance(fields[-1], play_round))
    return fields


@cache
def meetings(rounds: int, rank: int, favorite: Fraction | int) -> list[Fraction]:
    """For each round, the chance that the best player plays the one with this rank."""

    def meet(field: Field) -> bool:
        return 1 in field and field[field.index(1) ^ 1] == rank  # Slots 2n and 2n + 1 play.

    fields = line_ups(rounds, tuple(range(1, rank + 1)), favorite)
    return [sum((p for field, p in each.items() if meet(field)), Fraction(0)) for each in fields]


def few_draws(rules: Rules) -> bool:
    return rules.rounds <= 4 if rules.coin_flips else perm(rules.players, rules.rank) <= 7000


@exhaustion(reach=few_draws)
def play_every_draw(rules: Rules) -> Answer:
    """Place the players down to the given rank in every way, and play out every possible result.

    If rank counts for nothing, only the two players are told apart from the rest.
    """
    rank, favorite = (2, Fraction(1, 2)) if rules.coin_flips else (rules.rank, 1)
    chances = meetings(rules.rounds, rank, favorite)
    return Answer(chances[-1], sum(chances, Fraction(0)))


@simulation(trials=5000, reach=lambda rules: rules.rounds <= 4)
def hold_many_tournaments(rules: Rules, rng: Rng, trials: int) -> dict[str, object]:
    """Shuffle the whole field, and play round by round."""
    import numpy as np

    field = rng.permuted(np.tile(np.arange(1, 2**rules.rounds + 1), (trials, 1)), axis=1)
    met = []
    for _ in range(rules.rounds):
        left, right = field[:, ::2], field[:, 1::2]
        better, worse = np.minimum(left, right), np.maximum(left, right)
        met.append(((better == 1) & (worse == rules.rank)).any(axis=1))
        field = np.where(rules.coin_flips & (rng.random(left.shape) < 0.5), worse, better)
    return {"final": met[-1], "meet": np.any(met, axis=0)}


def statement(rules: Rules) -> str:
    matches = (
        "Rank counts for nothing on the day: each match is an independent, fair coin flip."
        if rules.coin_flips
        else "The better player always wins a match."
    )
    return f"""
        A knockout tournament has {rules.players:,} players, ranked from best to worst with no ties.
        They are placed in the bracket at random, with every arrangement equally likely. Neighbors
        play, the losers leave, and neighboring winners play on, for {rules.rounds} rounds in all.
        {matches}"""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    pair = f"the best player and the {ordinal(rules.rank)} best"
    yield Question(
        f"What is the chance that {pair} meet in the final?",
        key="final",
        wrong={
            Fraction(1, 2): "Once one of them has a slot, are the two halves still alike?",
            1: "Could one of them be out before the final?",
            1 - Fraction(1, rules.players - 1): "That only keeps them apart in the first round.",
            1 - answer.final: "That is the chance of some other final.",
        },
    )
    if answer.meet < 1:
        yield Question("What is the chance that they play each other in any round?", key="meet")


def working(rules: Rules, answer: Answer) -> str:
    half = rules.players // 2
    through = exact(both_get_there(rules, half))
    if rules.coin_flips:
        then = f"Each must then win their half, and both do with chance {through}."
    elif rules.rank > 2:
        then = f"""Everyone ranked between them must then avoid the
            {count(half - 1, "other slot")} of that half, out of the {rules.players - 2:,} left,
            which has chance {through}."""
    else:
        then = "Nobody else can beat either of them."
    anywhere = f"Adding the earlier rounds in the same way gives {show(answer.meet)} for a meeting."
    return f"""
        Place the best player anywhere. Of the {rules.players - 1:,} slots left for the
        {ordinal(rules.rank)} best, {half} are in the other half. {then} So they meet in the final
        with chance {show(answer.final)}. {anywhere if answer.meet < 1 else ""}"""


CASES = {"third_best": Rules(rank=3), "coin_flips": Rules(coin_flips=True)}


def best_four(rounds: int) -> Fraction:
    """The best four all reach the semifinals just when each is drawn in a different quarter."""
    quarter = 1 << (rounds - 2)
    return Fraction(quarter**4, comb(4 * quarter, 4))


@exhaustion(best_four, reach=lambda rounds: rounds <= 4)
def play_to_the_semifinals(rounds: int) -> Fraction:
    """Place four strong players in every way, and play until four players are left."""
    strong = (1, 1, 1, 1)
    return line_ups(rounds, strong, favorite=1)[-2][strong]


def final_with_upsets(rounds: int, favorite: Fraction) -> Fraction:
    """The best two need opposite halves, and then each is the favorite until the final."""
    return solve(Rules(rounds)).final * favorite ** (2 * (rounds - 1))


@exhaustion(final_with_upsets, reach=lambda rounds, _: rounds <= 5)
def play_every_upset(rounds: int, favorite: Fraction) -> Fraction:
    """Place the best two in every way, and follow both results of each match that they play."""
    return meetings(rounds, 2, favorite)[-1]


def matches_for_silver(players: int) -> int:
    """The second best is one of those whom the champion beat. Hold a knockout among them."""
    return (players - 1).bit_length() - 1


@exhaustion(matches_for_silver, reach=lambda players: players <= 32)
def find_the_candidates(players: int) -> int:
    """Play every draw, to see which of the champion's opponents can be the second best.

    That it takes one match to rule out each but the last rests on the argument.
    """
    return sum(chance > 0 for chance in meetings(players.bit_length() - 1, 2, 1)) - 1


@figure
def setup(rules: Rules) -> Picture:
    """A bracket for eight, with one possible draw. Players go by rank, so 1 is the best."""

    def bracket(players: list[int]) -> pic.Drawing:
        half = len(players) // 2
        best = "?" if rules.coin_flips or half > 1 else min(players)
        if not half:
            return pic.stone(players[0], "tint", 24)
        return pic.tree(
            pic.stone(best, "plain", 24), [bracket(players[:half]), bracket(players[half:])]
        )

    return Picture(bracket([5, 1, 8, 4, 7, 3, 2, 6]), "A bracket of eight players in three rounds")


@figure
def road_to_the_final(rules: Rules) -> Picture | str:
    """The best player has the star. Each other slot shows the round in which it would meet her."""
    if rules.rounds > 5:
        return ""
    half = rules.players // 2
    slots = [pic.box(pic.icon("star", size=20))]
    slots += [
        pic.box(slot.bit_length(), "mark" if slot >= half else "plain")
        for slot in range(1, rules.players)
    ]
    halves = {
        f"Her half: {count(half - 1, 'free slot')}": slots[:half],
        f"The other half: {count(half, 'free slot')}": slots[half:],
    }
    frames = (
        pic.framed(pic.row(each, gap=3, width=260), pic.label(title))
        for title, each in halves.items()
    )
    return Picture(pic.column(frames))


@figure
def by_round(rules: Rules) -> Table:
    """The chance that the two players meet in each round."""
    rows = [
        [stage, 2 ** (stage - 1), mark(exact(meet_in(rules, stage)), stage == rules.rounds)]
        for stage in range(1, rules.rounds + 1)
    ]
    return Table(["Round", "Slots that lead there", "Chance"], rows)


ABOUT = About(
    technique="placing only what matters",
    tags=["symmetry", "counting"],
    difficulty="easy",
    roles=["trader", "researcher"],
    minutes=2,
    other_names=["the tennis tournament", "will second best be runner-up?"],
    hints=[
        "Who can knock out the second-best player?",
        "Draw the bracket. Where must the two start, if they are not to meet before the final?",
        "Put the best player in any slot, and ignore everyone but the second best. How many slots "
        "are left, and how many of them will do?",
    ],
    lesson="A random order can be dealt in any sequence, so deal the few things that matter first.",
    related=["twenty-five-horses", "birthday", "last-color"],
)
