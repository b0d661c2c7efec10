"""The same urn, or the other?

Your first chip from one of two urns is a poor one. Where do you draw the second?
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from random import Random

from puzzles.model import About, Game, Question, Record, RuleSet, game, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Steps, figure
from puzzles.model.values import count, exact, show
from puzzles.play.decisions import play_rounds
from puzzles.play.games.same_urn_or_other import draw_twice
from puzzles.solvers.outcomes import mean

CHOICES = ("the same urn", "the other urn", "either")


class Rules(RuleSet):
    chips: int = rule(10, "Chips in each urn", limit=(2, 1000), drill=(6, 10))
    cheap_a: int = rule(4, "Chips worth $1 in urn A", limit=(0, 1000), drill=(2, 5))
    cheap_b: int = rule(3, "Chips worth $1 in urn B", limit=(0, 1000), drill=(1, 4))
    prize: Fraction = rule(
        Fraction(10), "Dollars for each of the rest", limit=(2, 1000), drill=(10, 10)
    )
    drew_cheap: bool = rule(True, "Your first chip is worth $1")
    put_back: bool = rule(False, "The first chip is put back")

    def conflict(self) -> str | None:
        if max(self.cheap_a, self.cheap_b) > self.chips:
            return "chips must be at least cheap_a, and at least cheap_b."
        if self.cheap_a == self.cheap_b == (0 if self.drew_cheap else self.chips):
            return "drew_cheap names a chip that neither urn holds."
        return None


class Answer(Record):
    value: Fraction
    choice: str
    same: Fraction
    other: Fraction


def solve(rules: Rules) -> Answer:
    """The first chip is evidence about its urn, and it also leaves that urn changed."""
    drawn, rest = (1, rules.prize) if rules.drew_cheap else (rules.prize, 1)
    same, other = (chance * drawn + (1 - chance) * rest for chance in repeats(rules))
    choice = "either" if same == other else "the same urn" if same > other else "the other urn"
    return Answer(value=max(same, other), choice=choice, same=same, other=other)


def alike(rules: Rules) -> tuple[int, int]:
    """How many chips like your first each urn began with. These are the odds on the urns."""
    a, b = rules.cheap_a, rules.cheap_b
    return (a, b) if rules.drew_cheap else (rules.chips - a, rules.chips - b)


def repeats(rules: Rules) -> tuple[Fraction, Fraction]:
    """The chance of a second chip like the first: from the same urn, and from the other."""
    (a, b), gone = alike(rules), 0 if rules.put_back else 1
    in_a, in_b = Fraction(a, a + b), Fraction(b, a + b)
    same = (in_a * (a - gone) + in_b * (b - gone)) / (rules.chips - gone)
    return same, (in_a * b + in_b * a) / rules.chips


def filled(rules: Rules) -> list[list[int | Fraction]]:
    return [[1] * n + [rules.prize] * (rules.chips - n) for n in (rules.cheap_a, rules.cheap_b)]


@exhaustion(reach=lambda rules: rules.chips <= 40)
def list_both_draws(rules: Rules) -> Answer:
    """List every first chip that fits the story, and every second chip that could follow it."""
    urns, same, other = filled(rules), [], []
    for urn, opposite in (urns, urns[::-1]):
        for place, chip in enumerate(urn):
            if (chip == 1) == rules.drew_cheap:
                same += urn if rules.put_back else urn[:place] + urn[place + 1 :]
                other += opposite
    averages = mean(same), mean(other)
    best = [name for name, each in zip(CHOICES, averages, strict=False) if each == max(averages)]
    return Answer(max(averages), best[0] if len(best) == 1 else "either", *averages)


def statement(rules: Rules) -> str:
    prize = f"${exact(rules.prize)}"
    first = "$1" if rules.drew_cheap else prize
    return f"""
        Two urns look alike, and each holds {rules.chips:,} chips. Urn A has
        {count(rules.cheap_a, "chip")} worth $1, and urn B has {rules.cheap_b:,}. The rest are
        worth {prize} each. You cannot tell which urn is which.

        You pick an urn at random and draw a chip at random. It is worth {first}, and you
        {"put it back" if rules.put_back else "keep it"}. Now you draw one more chip at random, from
        the same urn or from the other, as you choose. You want the most money on average."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    wrong: dict[object, str] = {
        min(answer.same, answer.other): "That is what one of the urns gives. Price the other too."
    }
    if rules.cheap_a != rules.cheap_b:  # Or the first chip says nothing about its urn.
        blind = mean(chip for urn in filled(rules) for chip in urn)
        wrong[blind] = "That is a draw with no news. Your first chip told you something."
        if not rules.put_back:
            evenly = blind * rules.chips - (1 if rules.drew_cheap else rules.prize)
            wrong[evenly / (rules.chips - 1)] = "Are the two urns still equally likely to be yours?"
    yield Question(
        "With the better choice, what is the second chip worth on average, in dollars?",
        key="value",
        wrong=wrong,
    )
    yield Question("Which urn should you draw from?", key="choice", choices=CHOICES)


def working(rules: Rules, answer: Answer) -> str:
    (a, b), (same, other) = alike(rules), repeats(rules)
    return f"""
        Any chip like your first was as likely to be drawn as any other, so you are at urn A with
        chance {exact(Fraction(a, a + b))}. Weighing the two cases, a second such chip comes from
        the same urn with chance {exact(same)}, and from the other with chance {exact(other)}. So
        the same urn averages {show(answer.same)}, and the other {show(answer.other)}."""


CASES = {
    "put_back": Rules(put_back=True),
    "good_start": Rules(drew_cheap=False),
    "far_apart": Rules(cheap_a=7),
}


def before_drawing(rules: Rules) -> Fraction:
    """The second chip's average under best play, weighing each kind of first chip by its chance."""
    cheap = Fraction(rules.cheap_a + rules.cheap_b, 2 * rules.chips)
    after_cheap, after_dear = (solve(rules.but(drew_cheap=kind)).value for kind in (True, False))
    return cheap * after_cheap + (1 - cheap) * after_dear


@exhaustion(before_drawing, reach=lambda rules: rules.chips <= 40)
def try_all_four_plans(rules: Rules) -> Fraction:
    """Play every first chip under each choice of the kinds to stay on, and take the best plan."""
    urns, plans = filled(rules), [(), (1,), (rules.prize,), (1, rules.prize)]
    draws = [
        (chip, mean(urn if rules.put_back else urn[:place] + urn[place + 1 :]), mean(opposite))
        for urn, opposite in (urns, urns[::-1])
        for place, chip in enumerate(urn)
    ]
    return max(
        mean(same if chip in stay else other for chip, same, other in draws) for stay in plans
    )


def tipping_point(chips: int, b: int) -> int:
    """The first count for urn A, from urn B's up, at which a kept $1 chip says to switch."""
    return next(
        a for a in range(b, chips + 1) if chips * (a - b) ** 2 > chips * (a + b) - 2 * a * b
    )


@exhaustion(tipping_point)
def add_cheap_chips(chips: int, b: int) -> int:
    """Raise urn A's count one chip at a time, listing both draws, until the other urn wins."""
    choices = {a: list_both_draws(Rules(chips, a, b)).choice for a in range(b, chips + 1)}
    return min(a for a, choice in choices.items() if choice == "the other urn")


def jar(rules: Rules, cheap: int, gone: int = 0) -> pic.Drawing:
    dear = [pic.stone(exact(rules.prize), "mark", 24)] * (rules.chips - cheap)
    poor = [pic.crossed(pic.stone(1, "plain", 24), n >= cheap - gone) for n in range(cheap)]
    return pic.urn(pic.pile([*dear, *poor], across=4))


@figure
def setup(rules: Rules) -> Picture | str:
    """What the urns hold at the start, in dollars. From outside they look the same."""
    if rules.chips > 20 or len(exact(rules.prize)) > 2:
        return ""
    urns = {"Urn A": rules.cheap_a, "Urn B": rules.cheap_b}
    return Picture(pic.row((pic.named(jar(rules, n), name) for name, n in urns.items()), gap=12))


@figure
def two_cases(rules: Rules) -> Steps:
    """The classic urns after your draw, with the chance of another $1 chip under each."""
    small, steps = Rules(), []
    a, b = alike(small)
    for name, yours, theirs in (("A", a, b), ("B", b, a)):
        same = pic.named(jar(small, yours, 1), f"{yours - 1} in {small.chips - 1}", "Same urn")
        other = pic.named(jar(small, theirs), f"{theirs} in {small.chips}", "Other urn")
        caption = f"With chance {Fraction(yours, a + b)}, you drew from urn {name}."
        steps.append((caption, pic.row([same, other], gap=12)))
    return Steps(steps)


@game()
def play(rules: Rules, rng: Random) -> Game:
    """The urns are refilled and shuffled each round, so your first chip may be of either kind.

    You score the second chip.
    """

    def worths(first: int | Fraction) -> tuple[Fraction, Fraction]:
        answer = solve(rules.but(drew_cheap=first == 1))
        return answer.same, answer.other

    return play_rounds(partial(draw_twice, filled(rules), rules.put_back, worths), 10, rng)


ABOUT = About(
    technique="Bayes' rule, then an average over the cases",
    tags=["conditioning"],
    difficulty="medium",
    minutes=5,
    other_names=["two urns of chips", "stay or switch urns"],
    hints=[
        "After that chip, how likely is it that you are at urn A?",
        "Suppose that you are at urn A. What is in each urn now? Then suppose that you are at B.",
    ],
    lesson="A draw is news about the pool, and a change to the pool. Count both.",
    related=["double-headed-coin", "russian-roulette", "monty-hall"],
)
