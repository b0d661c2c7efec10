"""Three rolls of a die

You are paid the face of a die, and may roll again if you do not like it. What is that worth?
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import combinations, product
from math import ceil
from random import Random

from puzzles.model import About, Game, Question, Record, RuleSet, game, pic, rule
from puzzles.model.checks import exhaustion, numerical
from puzzles.model.figures import Chart, Picture, Series, Table, figure, mark
from puzzles.model.values import exact, exact_dollars, show
from puzzles.play.deals import roll_dice
from puzzles.play.stopping import Stopping
from puzzles.solvers.outcomes import mean


class Rules(RuleSet):
    sides: int = rule(6, "Sides of the die", limit=(2, 100), drill=(4, 12))
    rolls: int = rule(3, "The most rolls allowed", limit=(1, 50), drill=(2, 3))
    cost: Fraction = rule(
        Fraction(0),
        "The fee for each roll after the first",
        limit=(0, 50),
        drill=(0, 1),
        finest=100,
        drill_whole=True,
    )

    @property
    def faces(self) -> range:
        return range(1, self.sides + 1)


class Answer(Record):
    value: Fraction
    keep: tuple[int, ...]  # The lowest face to keep, at each roll but the last.


def solve(rules: Rules) -> Answer:
    """Giving up a roll buys the game with one roll fewer, so keep any face worth at least that."""
    keep = tuple(max(1, ceil(reroll)) for reroll in rerolls(rules))
    return Answer(value=values(rules)[-1], keep=keep)


def values(rules: Rules) -> list[Fraction]:
    """What the game is worth with one roll, with two, and so on."""
    faces = range(1, rules.sides + 1)  # Not rules.faces, which the second method reads.
    found = [mean(faces)]
    while len(found) < rules.rolls:
        found.append(mean(max(Fraction(face), found[-1] - rules.cost) for face in faces))
    return found


def rerolls(rules: Rules) -> list[Fraction]:
    """What you get by giving up the first roll, the second, and so on."""
    return [value - rules.cost for value in reversed(values(rules)[:-1])]


def worth(rules: Rules, plan: Sequence[Sequence[int]]) -> Fraction:
    """Keep the plan's faces at each roll but the last, and count the sequences that end at each."""
    total, unfinished = 0, rules.sides**rules.rolls
    for used, kept in enumerate([*plan, rules.faces]):
        each = unfinished // rules.sides
        total += each * (sum(kept) - len(kept) * used * rules.cost)
        unfinished -= each * len(kept)
    return Fraction(total, rules.sides**rules.rolls)


@exhaustion(reach=lambda rules: rules.sides ** (rules.rolls - 1) <= 6**5)
def try_every_plan(rules: Rules) -> Answer:
    """Play each plan from the first roll on, and take the best, with no working backward.

    For a small game a plan keeps any sets of faces, and for a larger one any faces from a cutoff
    up. Plans that consult the rolls already given up are not tried.
    """
    choices: list[Sequence[int]] = [rules.faces[lowest:] for lowest in range(rules.sides)]
    if rules.sides * max(rules.rolls - 1, 1) <= 12:
        sizes = range(rules.sides, -1, -1)
        choices = [kept for size in sizes for kept in combinations(rules.faces, size)]
    # Larger sets come first, so a tie goes to keeping.
    best = max(product(choices, repeat=rules.rolls - 1), key=partial(worth, rules))
    return Answer(value=worth(rules, best), keep=tuple(map(min, best)))


def statement(rules: Rules) -> str:
    die = f"You roll a fair die with faces from 1 to {rules.sides}"
    if rules.rolls == 1:
        return f"{die}, just once. You are paid the face in dollars."
    fee = (
        f"Each roll after the first costs {exact_dollars(rules.cost)}."
        if rules.cost
        else "Rolling is free."
    )
    return f"""
        {die}. You can take the face in dollars, which ends the game, or give it up and roll again.
        You have at most {rules.rolls} rolls in all, and if you make the last you must take it.

        {fee} You want the most money on average."""


def best_of(rules: Rules) -> Fraction:
    """The average of the highest roll: the sum, over faces, of the chance of reaching that face."""
    misses = (Fraction(face - 1, rules.sides) ** rules.rolls for face in rules.faces)
    return rules.sides - sum(misses, Fraction(0))


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    average = mean(rules.faces)
    above_average = [face for face in rules.faces if face > average]
    yield Question(
        f"With best play, what is the game worth{', after fees' if rules.cost else ''}?",
        key="value",
        wrong={
            worth(rules, [above_average] * (rules.rolls - 1)): "That keeps any face above the "
            "average roll. Is one plain roll what you get by going on?",
            best_of(rules): "That is the average of the highest roll. You cannot go back to a "
            "face that you gave up.",
            average: "That is one roll, with no choice. You reroll only when it suits you.",
        },
    )
    if answer.keep:
        yield Question(
            "What is the lowest first roll that you keep? If it makes no difference, keep it.",
            key="keep[0]",
        )


def working(rules: Rules, answer: Answer) -> str:
    start = f"A single roll is worth its average, {show(mean(rules.faces))}."
    if rules.rolls == 1:
        return f"{start} There is nothing to decide."
    return f"""
        {start} With rolls to spare, each face is worth the greater of itself and the game with one
        roll fewer{", less the fee" if rules.cost else ""}. Giving up the first roll is worth
        {show(rerolls(rules)[0])}, so keep {answer.keep[0]} or more. Averaging over the first roll
        gives {show(answer.value)}."""


CASES = {"two_rolls": Rules(rolls=2), "fee": Rules(cost=Fraction(1)), "six_rolls": Rules(rolls=6)}


@exhaustion(best_of, reach=lambda rules: rules.sides**rules.rolls <= 10_000)
def take_the_highest(rules: Rules) -> Fraction:
    """List every sequence of rolls, and take the highest face of each."""
    return mean(map(max, product(range(1, rules.sides + 1), repeat=rules.rolls)))


def if_the_payer_decides(sides: int) -> Fraction:
    """Making the top face small is making the bottom face large."""
    return sides + 1 - solve(Rules(sides)).value


@exhaustion(if_the_payer_decides, reach=lambda sides: sides <= 6)
def try_every_payer(sides: int) -> Fraction:
    """Play every pair of sets of faces that the payer could stop on, and take the cheapest."""
    sets = [kept for size in range(sides + 1) for kept in combinations(range(1, sides + 1), size)]
    return min(map(partial(worth, Rules(sides)), product(sets, repeat=2)))


def uniform_value(draws: int) -> Fraction:
    """For numbers from 0 to 1, one more draw turns a game worth v into one worth (1 + v²)/2."""
    return (1 + uniform_value(draws - 1) ** 2) / 2 if draws else Fraction(0)


@numerical(uniform_value, digits=4, reach=lambda draws: draws <= 3)
def roll_a_fine_die(draws: int) -> Fraction:
    """Cut the range into 40 slices, each paying its midpoint, and try every plan of cutoffs."""
    return (try_every_plan(Rules(40, draws)).value - Fraction(1, 2)) / 40


@figure
def setup(rules: Rules) -> Picture:
    """You see each roll before you choose, and cannot go back."""

    def roll(number: int) -> pic.Drawing:
        choice = "must\ntake it" if number == rules.rolls else "take it\n "
        die = pic.named(pic.die(), over=f"Roll {number}")
        return pic.column([die, pic.arrow(to="down"), choice], gap=3)

    fee = f"pay ${rules.cost}" if rules.cost else "or roll"
    onward = pic.column([pic.space(height=12), pic.arrow(fee)], gap=0)
    line = [part for number in range(1, rules.rolls + 1) for part in (onward, roll(number))][1:]
    if rules.rolls > 3:
        line[2:-2] = [pic.column([pic.space(height=24), "…"], gap=0)]
    return Picture(pic.row(line, gap=3, align="top"))


@figure
def decisions(rules: Rules) -> Table | str:
    """What each face is worth, by the rolls left after it. The marked faces are kept."""
    if rules.sides > 12 or rules.rolls > 4:
        return ""
    bars = [Fraction(0), *rerolls(rules)[::-1]]
    rows = [
        [face, *(mark(exact(max(face, bar)), face >= bar) for bar in bars)] for face in rules.faces
    ]
    heads = [f"{left} left" for left in range(rules.rolls)]
    return Table(["Face", *heads], [*rows, ["Average", *map(exact, values(rules))]])


@figure
def growth(rules: Rules) -> Chart | str:
    """What the game is worth as rolls are added, and what the highest of that many averages."""
    if rules.rolls == 1:
        return ""
    best_play = Series("Best play", list(enumerate(values(rules), start=1)))
    highest = [(n, best_of(rules.but(rolls=n))) for n in range(1, rules.rolls + 1)]
    return Chart("Rolls allowed", "Dollars", [best_play, Series("Highest roll, free", highest)])


@game()
def play(rules: Rules, rng: Random) -> Game | str:
    """Keep the face or roll again. The book plays the same rolls, and cannot see ahead either."""
    if not 2 <= rules.rolls <= 7:
        return "The game can be played with two to seven rolls."
    deal = partial(roll_dice, rules.sides, rules.cost, rerolls(rules))
    return Stopping(deal, solve(rules).value, rounds=6, stop="Keep", go="Roll again").play(rng)


ABOUT = About(
    technique="optimal stopping, from the last step back",
    tags=["optimal stopping", "backward induction"],
    difficulty="easy",
    minutes=2,
    opens=True,
    other_names=["the dice game with rerolls", "roll or keep"],
    hints=[
        "What is the game worth with only one roll?",
        "With two rolls, giving up the first buys you the one-roll game. Which faces would you "
        "trade for that?",
        "With three rolls, giving up the first buys you the two-roll game. Compare each face with "
        "that game's value.",
    ],
    lesson="Compare what you hold with the value of going on, counting every choice still to come.",
    related=["hundred-sided-die", "red-and-black", "secretary"],
)
