"""Two urns

You share out white and black balls between two urns, then draw blind. How far can you tilt it?
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import product

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import certificate, exhaustion
from puzzles.model.figures import Chart, Picture, Series, Steps, Table, figure
from puzzles.model.values import count, exact, show
from puzzles.solvers.outcomes import mean

Urn = tuple[int, int]  # White balls, then black.


class Rules(RuleSet):
    white: int = rule(50, "White balls", limit=(1, 1000), drill=(4, 50))
    black: int = rule(50, "Black balls", limit=(1, 1000), drill=(4, 50))
    urns: int = rule(2, "Urns", limit=(2, 20), drill=(2, 4))

    def conflict(self) -> str | None:
        if self.urns > self.white + self.black:
            return "urns must be at most white and black together: no urn may be empty."
        return None


class Answer(Record):
    chance: Fraction
    filling: tuple[Urn, ...]


def solve(rules: Rules) -> Answer:
    """A black ball is least likely to be drawn from the fullest urn, so build the fullest one."""
    filling = fill(rules)
    return Answer(chance=winning_chance(filling), filling=filling)


def fill(rules: Rules) -> tuple[Urn, ...]:
    """Give each urn but the last one ball, white while they last. The rest go in the last urn."""
    white = min(rules.white, rules.urns - 1)
    black = rules.urns - 1 - white
    return (*[(1, 0)] * white, *[(0, 1)] * black, (rules.white - white, rules.black - black))


def winning_chance(filling: tuple[Urn, ...]) -> Fraction:
    return mean(Fraction(white, white + black) for white, black in filling)


def searchable(rules: Rules) -> bool:
    splits = (rules.white + 1) * (rules.black + 1)
    return splits <= (2700 if rules.urns == 2 else 50)


@exhaustion("chance", reach=searchable)
def try_every_filling(rules: Rules) -> dict[str, Fraction]:
    """Try every content for the first urn, then for the next, and keep the best."""

    @cache
    def best(white: int, black: int, urns: int) -> Fraction:
        if urns == 1:
            return Fraction(white, white + black)
        return max(
            Fraction(w, w + b) + best(white - w, black - b, urns - 1)
            for w, b in product(range(white + 1), range(black + 1))
            if 0 < w + b <= white + black - (urns - 1)
        )

    return {"chance": best(rules.white, rules.black, rules.urns) / rules.urns}


@certificate()
def check_the_filling(rules: Rules, answer: Answer) -> Iterator[str]:
    """Check that the filling is legal, and add up the chance of a black ball from each urn.

    This shows that the chance can be reached, and not that it is the highest.
    """
    whites, blacks = zip(*answer.filling, strict=True)
    sizes = [sum(urn) for urn in answer.filling]
    if len(sizes) != rules.urns or not all(sizes):
        yield "it does not use every urn"
    elif (sum(whites), sum(blacks)) != (rules.white, rules.black) or min(whites + blacks) < 0:
        yield "it does not use exactly the given balls"
    elif 1 - answer.chance != sum(
        Fraction(black, size * rules.urns) for black, size in zip(blacks, sizes, strict=True)
    ):
        yield "the filling wins with another chance"


def statement(rules: Rules) -> str:
    return f"""
        You have {count(rules.white, "white ball")}, {count(rules.black, "black ball")} and
        {rules.urns} urns. You put every ball into an urn, in any way that leaves no urn empty.

        Then an urn is picked at random, with equal chances, and a ball is drawn from it at random.
        You win if the ball is white."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    separated = Fraction(min(rules.white, rules.urns - 1), rules.urns)
    yield Question(
        "What is the highest chance of winning that you can arrange?",
        key="chance",
        wrong={
            separated: "That is what separating the colors would give. Does a sure urn need all of "
            "its balls?",
            Fraction(rules.white, rules.white + rules.black): "That is the share of white balls. "
            "Must every ball be equally likely to be drawn?",
            1 - Fraction(1, 2 * rules.urns): "Count again what is left for the last urn.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    white, black = answer.filling[-1]
    if rules.white < rules.urns - 1:
        return f"""
            There are too few white balls to go around, so give each an urn to itself. That wins
            with chance {show(answer.chance)}. No ball can be drawn more often than its urn is
            picked, so nothing does better."""
    return f"""
        Put one white ball alone in each urn but the last, which gets {white:,} white and {black:,}
        black. You lose only by picking that urn and then a black ball, so you win with chance
        {show(answer.chance)}. No urn can hold more than {count(white + black, "ball")}, so no black
        ball can be made less likely."""


CASES = {
    "more_urns": Rules(urns=4),
    "few_white": Rules(white=10, black=90),
    "urn_each": Rules(white=5, black=5, urns=10),
}


def against_an_opponent(rules: Rules) -> Fraction:
    """They use your plan with the colors swapped."""
    return 1 - solve(Rules(rules.black, rules.white)).chance


@exhaustion(against_an_opponent)
def find_the_worst_filling(rules: Rules) -> Fraction:
    """Try every content for the first of two urns, and keep the one that is worst for you."""
    balls = rules.white + rules.black
    return min(
        Fraction(w, 2 * (w + b)) + Fraction(rules.white - w, 2 * (balls - w - b))
        for w, b in product(range(rules.white + 1), range(rules.black + 1))
        if 0 < w + b < balls
    )


def from_the_lone_ball(rules: Rules) -> Fraction:
    """Bayes' rule: the chance of picking the sure urn, over the chance of a white ball."""
    return Fraction(1, 2) / solve(rules).chance


@exhaustion(from_the_lone_ball)
def list_the_white_draws(rules: Rules) -> Fraction:
    """Draw a ball from each urn before the pick, every way, and keep the picks that are white.

    It takes the filling with one lone white ball as given.
    """
    others = [True] * (rules.white - 1) + [False] * rules.black
    picks = [urn for ball in others for urn, white in enumerate([True, ball]) if white]
    return Fraction(picks.count(0), len(picks))


@figure
def setup(rules: Rules) -> Picture:
    """You share out the balls. Then chance picks an urn, and a ball from it."""
    white = pic.row([pic.stone(tone="white"), f"{rules.white:,} white"])
    black = pic.row([pic.stone(tone="black"), f"{rules.black:,} black"])
    urn = pic.named(pic.urn("?"), f"Chance {exact(Fraction(1, rules.urns))}")
    urns = pic.row(pic.few([urn] * rules.urns, 3), gap=14)
    return Picture(pic.column([pic.row([white, black], gap=16), pic.arrow(to="down"), urns]))


@figure
def best_filling(rules: Rules) -> Table:
    """The best way to fill the urns. Your chance is the average of the last column."""
    rows = [
        [number, white, black, exact(Fraction(white, white + black))]
        for number, (white, black) in enumerate(fill(rules), start=1)
    ]
    return Table(["Urn", "White", "Black", "Wins"], rows)


@figure
def spare_whites(rules: Rules) -> Steps:
    """Three balls of each color. Under each urn is its chance of giving a white one."""
    small, steps = Rules(3, 3), []

    def urn(white: int, black: int) -> pic.Drawing:
        balls = [pic.stone(tone="black", size=20)] * black
        balls += [pic.stone(tone="white", size=20)] * white
        return pic.named(pic.urn(pic.pile(balls, across=3)), Fraction(white, white + black))

    moves = [
        "Separate the colors.",
        "Move a white ball across. The first urn is as sure as ever, and the second improves.",
        "Move another. The last must stay, since no urn may be empty.",
    ]
    for moved, move in enumerate(moves):
        filling = (small.white - moved, 0), (moved, small.black)
        urns = pic.row((urn(*each) for each in filling), gap=30, align="bottom")
        steps.append((f"{move} You win with chance {exact(winning_chance(filling))}.", urns))
    return Steps(steps)


@figure
def moving_balls(rules: Rules) -> Chart | str:
    """Your chance, by what the first urn holds. The second urn has all the other balls."""
    if rules.urns > 2 or rules.white < 3:
        return ""
    step = 1 + rules.white // 30
    whites = sorted({*range(1, min(rules.white, 10)), *range(rules.white, 0, -step)})

    def line(black: int) -> Series:
        fillings = [((w, black), (rules.white - w, rules.black - black)) for w in whites]
        points = [(filling[0][0], winning_chance(filling)) for filling in fillings]
        return Series(f"With {black or 'no'} black", points)

    series = [line(black) for black in (0, 1, 5) if black < rules.black]
    return Chart("White balls in the first urn", "Chance of winning", series)


ABOUT = About(
    technique="the law of total probability",
    tags=["conditioning"],
    difficulty="medium",
    minutes=5,
    other_names=["the prisoner's marbles", "two jars of marbles"],
    hints=[
        "Nothing says that the urns must hold the same number of balls.",
        "An urn is picked just as often whether it is full or nearly empty.",
        "How few balls does it take to make one urn a sure win?",
    ],
    lesson="An average of ratios gives a tiny group the same say as a huge one.",
    related=["flippant-juror", "colonel-blotto", "stop-at-a-girl"],
)
