"""Nothing but even rolls

A die is rolled until it shows a six, and every roll happens to be even. How long did it take?
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations

from puzzles.model import About, Erratum, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import Rng, exhaustion, numerical, simulation
from puzzles.model.figures import Picture, Steps, Table, figure
from puzzles.model.values import count, exact, show
from puzzles.solvers.markov import absorb
from puzzles.solvers.outcomes import weighted_mean


class Rules(RuleSet):
    sides: int = rule(6, "Sides of the die", limit=(1, 100), drill=(4, 20))
    multiple: int = rule(2, "Every roll is a multiple of", limit=(1, 100), drill=(2, 4))

    def conflict(self) -> str | None:
        if self.sides % self.multiple:
            return "sides must be divisible by multiple, or the last roll itself would not fit."
        return None


class Answer(Record):
    rolls: Fraction


def solve(rules: Rules) -> Answer:
    """Stop at the top face or any forbidden one. Which of them came says nothing about when."""
    harmless = rules.sides // rules.multiple - 1
    return Answer(rolls=Fraction(rules.sides, rules.sides - harmless))


def kept_games(sides: int, allowed: list[int]) -> tuple[float, float]:
    """Among games that use only these faces before the top one: the average length and total."""
    alive, points = 1.0, 0.0  # The chance of still playing, and that times the total so far.
    kept = length = total = 0.0
    for roll in range(1, 40 * sides):
        kept += alive / sides
        length += roll * alive / sides
        total += (points + sides * alive) / sides
        points = (len(allowed) * points + sum(allowed) * alive) / sides
        alive *= len(allowed) / sides
    return length / kept, total / kept


@numerical(digits=10)
def weigh_every_length(rules: Rules) -> dict[str, float]:
    """Add up the chance of a fitting game of each length, and divide by the chance of any."""
    allowed = [face for face in range(1, rules.sides) if face % rules.multiple == 0]
    return {"rolls": kept_games(rules.sides, allowed)[0]}


@simulation(trials=5000, reach=lambda rules: rules.sides <= 12)
def play_and_discard(rules: Rules, rng: Rng, trials: int) -> dict[str, object]:
    """Play many games through to the top face, and keep those in which every roll fits."""
    import numpy as np

    rolls = rng.integers(1, rules.sides + 1, 2 * trials * rules.sides**2, dtype=np.int8)
    ends = np.flatnonzero(rolls == rules.sides)
    misfits = np.diff((rolls % rules.multiple != 0).cumsum()[ends], prepend=0)
    return {"rolls": np.diff(ends, prepend=-1)[misfits == 0][:trials]}


def statement(rules: Rules) -> str:
    fitting = "even" if rules.multiple == 2 else f"a multiple of {rules.multiple}"
    return f"""
        Your friend rolls a fair {rules.sides}-sided die until it first shows {rules.sides}, and
        then stops. No roll is ignored or rolled again.

        Afterward you ask, "Was every roll {fitting}?" The truthful answer is yes."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    yield Question(
        "How many rolls did your friend make on average, counting the last?",
        key="rolls",
        wrong={
            rules.sides // rules.multiple: "That is the wait on a die that has only the fitting "
            "faces. Is a long game as likely as a short one to get a yes?",
            rules.sides: "That was the average before you asked.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    stopping = rules.sides / answer.rolls
    return f"""
        Cut the game off at the first roll that is either {rules.sides} or does not fit. The die has
        {count(stopping, "such face")}, so the average number of rolls until one is
        {show(answer.rolls)}. The answer is yes exactly when that roll is {rules.sides}. Which face
        it is has nothing to do with how long it took, so the average stays the same."""


def rolls_without(banned: int) -> Fraction:
    """On an ordinary die, the six and the banned faces all stop the clock."""
    return Fraction(6, banned + 1)


@numerical(rolls_without, digits=10)
def weigh_games_without(banned: int) -> float:
    """Weigh each length of game by its chance of avoiding the banned faces."""
    return kept_games(6, list(range(1, 6 - banned)))[0]


def total_given_even(sides: int) -> Fraction:
    """The top face, and an average lower even face for each roll before it."""
    return sides + (solve(Rules(sides)).rolls - 1) * Fraction(sides, 2)


@numerical(total_given_even, digits=10)
def weigh_every_total(sides: int) -> float:
    """Carry the running total along with the chance of each length of game."""
    return kept_games(sides, list(range(2, sides, 2)))[1]


def total_is_even(sides: int) -> Fraction:
    """With an even top face: solve e = (1 + (half - 1) e + half (1 - e)) / sides."""
    return Fraction(sides // 2 + 1, sides + 1)


@exhaustion(total_is_even)
def track_the_parity(sides: int) -> Fraction:
    """Follow whether the total is odd or even, face by face, until the top face comes."""

    def roll(state: tuple[int, bool]) -> list[tuple[tuple[int, bool], Fraction]]:
        odd, over = state
        faces = [] if over else range(1, sides + 1)
        return [(((odd + face) % 2, face == sides), Fraction(1, sides)) for face in faces]

    return absorb((0, False), roll).chances[0, True]


def rolls_given_rising(sides: int) -> Fraction:
    """Including a lower face costs a factor of 1/sides, so each is in with odds of 1 to sides."""
    return 1 + Fraction(sides - 1, sides + 1)


@exhaustion(rolls_given_rising)
def list_rising_games(sides: int) -> Fraction:
    """List every rising game, and weigh its length by its chance."""
    lower = range(1, sides)
    games = [(*start, sides) for size in range(sides) for start in combinations(lower, size)]
    return weighted_mean((len(game), Fraction(1, sides ** len(game))) for game in games)


@figure
def setup(rules: Rules) -> Picture | str:
    """Two games that your friend might have played, and what you would have heard."""
    if rules != Rules():
        return ""
    games = {"Yes": (4, 2, 6), "No": (2, 5, 4, 6)}
    rows = [[pic.label(said, True), *map(pic.die, game)] for said, game in games.items()]
    return Picture(pic.grid(rows, 8))


@figure
def survivors(rules: Rules) -> Table | str:
    """Long games seldom get a yes."""
    if rules.multiple == 1:  # Every game gets one.
        return ""
    harmless = rules.sides // rules.multiple - 1
    clean = Fraction(harmless, rules.sides - 1)
    rows = [
        [rolls, exact(clean ** (rolls - 1)), f"{harmless ** (rolls - 1):,}/{rules.sides**rolls:,}"]
        for rolls in range(1, 5)
    ]
    return Table(["Rolls", "Yes, given that length", "That length, and yes"], rows)


@figure
def stop_early(rules: Rules) -> Steps:
    """Four games with an ordinary die."""
    games = [(2, 5, 4, 1, 6), (6,), (3, 2, 2, 6), (4, 6)]
    cuts = [next(at for at, face in enumerate(game) if face not in (2, 4)) for game in games]
    whole = [list(map(pic.die, game)) for game in games]
    cut = [
        [*dice[:at], pic.die(game[at], "mark"), *map(pic.faint, dice[at + 1 :])]
        for game, dice, at in zip(games, whole, cuts, strict=True)
    ]
    heard = [
        [*dice[: at + 1], "Yes" if game[at] == 6 else "No"]
        for game, dice, at in zip(games, cut, cuts, strict=True)
    ]
    return Steps(
        [
            ("Each game runs until a six.", pic.grid(whole)),
            ("Cut each at its first roll that is not a 2 or a 4.", pic.grid(cut)),
            ("That roll settles the answer. A game that gets a yes lost nothing.", pic.grid(heard)),
        ]
    )


ABOUT = About(
    technique="conditioning on how a wait ends",
    tags=["conditioning", "symmetry"],
    difficulty="hard",
    minutes=10,
    other_names=["Mossel's dice paradox", "the even dice paradox"],
    hints=[
        "Which is more likely to get a yes: a game of one roll, or a game of ten?",
        "Suppose that your friend had stopped as soon as the answer to your question was settled. "
        "Which faces would end the game?",
    ],
    lesson="Throwing out the runs that break a rule is not the same as enforcing the rule.",
    related=["two-children", "craps", "roll-again"],
    errata=[
        Erratum(
            "Given that every roll is even, the die is in effect three-sided, so the wait is three "
            "rolls.",
            "The die does act three-sided if the number of rolls is fixed in advance. Here the "
            "condition also favors short games, and "
            "the average is {{ exact(solve(classic).rolls) }}.",
        )
    ],
)
