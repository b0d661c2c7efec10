"""Gambler's ruin

You bet a dollar at a time until you reach your goal or go broke. Which comes first, and how soon?
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import accumulate, pairwise
from math import prod

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion, numerical
from puzzles.model.figures import Chart, Picture, Series, Steps, figure
from puzzles.model.values import count, exact, show
from puzzles.solvers.markov import absorb
from puzzles.solvers.outcomes import weighted_mean
from puzzles.solvers.ruin import reach_chance

FAIR = Fraction(1, 2)


class Rules(RuleSet):
    start: int = rule(3, "Dollars that you start with", limit=(1, 199), drill=(1, 4))
    goal: int = rule(10, "Dollars at which you stop", limit=(2, 200), drill=(4, 6))
    win: Fraction = rule(
        FAIR,
        "Chance of winning each bet",
        limit=(Fraction(1, 10), Fraction(9, 10)),
        drill=(Fraction(1, 3), Fraction(2, 3)),
        finest=10**6,
    )

    def conflict(self) -> str | None:
        if self.start >= self.goal:
            return f"start must be less than goal ({self.goal}), or there is nothing to play for."
        return None


class Answer(Record):
    reach_goal: Fraction
    bets: Fraction


def solve(rules: Rules) -> Answer:
    """Each dollar adds a fixed multiple of the chance that the dollar before it added."""
    chance = reach_chance(rules.start, rules.goal, rules.win)
    if rules.win == FAIR:
        return Answer(chance, bets=Fraction(rules.start * (rules.goal - rules.start)))
    profit, edge = chance * rules.goal - rules.start, 2 * rules.win - 1
    return Answer(chance, bets=profit / edge)


def one_bet(rules: Rules, fortune: int) -> list[tuple[int, Fraction]]:
    """Where the next bet can leave you. At either end there is no next bet."""
    if fortune in (0, rules.goal):
        return []
    return [(fortune + 1, rules.win), (fortune - 1, 1 - rules.win)]


@exhaustion(reach=lambda rules: rules.goal <= 100)
def follow_every_fortune(rules: Rules) -> Answer:
    """List every fortune and where one bet takes it, and solve that chain by exact elimination.

    It uses no formula, and treats a fair coin like any other.
    """
    game = absorb(rules.start, partial(one_bet, rules))
    return Answer(game.chances[rules.goal], game.steps)


def statement(rules: Rules) -> str:
    return f"""
        You have ${rules.start}, and you bet $1 at a time on a coin. With chance {exact(rules.win)}
        you gain a dollar, and otherwise you lose one. The flips are independent.

        You stop as soon as you have ${rules.goal} in all, or nothing, and never before."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    needed = rules.goal - rules.start
    yield Question(
        f"What is the chance that you reach ${rules.goal}?",
        key="reach_goal",
        wrong={
            Fraction(rules.start, rules.goal): "That treats the coin as fair.",
            rules.win: "That is the chance for one bet. How far away is each end?",
            rules.win**needed: "That counts only the path with no losses. You can dip and recover.",
            1 - answer.reach_goal: "Check which end you counted.",
        },
    )
    yield Question(
        "On average, how many bets do you make?",
        key="bets",
        wrong={
            rules.start * needed: "That treats the coin as fair.",
            needed: "That is the shortest way to the goal, and not every game takes it.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    start, goal, ratio = rules.start, rules.goal, (1 - rules.win) / rules.win
    if rules.win == FAIR:
        return f"""
            The coin is fair, so the chance climbs in a straight line from 0 with nothing to 1 with
            ${goal}. At ${start} it is {show(answer.reach_goal)}. The average number of bets is the
            product of the distances to the two ends: {start} × {goal - start} =
            {show(answer.bets)}."""
    return f"""
        A loss is r = {exact(ratio)} times as likely as a win, so the chance is
        (1 − r^{start}) / (1 − r^{goal}), or {show(answer.reach_goal)}. On average you
        {"gain" if rules.win > FAIR else "lose"} {exact(abs(answer.reach_goal * goal - start))} over
        the whole game and {exact(abs(2 * rules.win - 1))} on each bet. Dividing one by the other
        gives {count(answer.bets, "bet")}."""


CASES = {
    "biased": Rules(start=5, win=Fraction(2, 5)),
    "small_edge": Rules(start=50, goal=100, win=Fraction(51, 100)),
}


def ruin_without_goal(start: int, win: Fraction) -> Fraction:
    """As the goal recedes, ruin tends to r to the power of your fortune, or else to certainty."""
    return min(Fraction(1), (1 - win) / win) ** start


@numerical(ruin_without_goal, digits=4, reach=lambda start, _: start <= 4)
def stop_only_when_rich(start: int, win: Fraction) -> float:
    """Put the goal at $50,000. From there down, find each fortune's chance of ever dropping $1."""
    up, drops = float(win), [0.0]
    for _ in range(1, 50_000):
        drops.append((1 - up) / (1 - up * drops[-1]))
    return prod(drops[-start:])


def won_the_first_bet(start: int) -> Fraction:
    """With a fair coin, success is in proportion to the fortune that the first bet leaves you."""
    return Fraction(start + 1, 2 * start)


@exhaustion(won_the_first_bet)
def keep_the_successes(start: int) -> Fraction:
    """Play on from each result of the first bet, and keep the games that reach the goal."""
    rules = Rules(start)
    games = {at: absorb(at, partial(one_bet, rules)) for at, _ in one_bet(rules, start)}
    return weighted_mean((at > start, games[at].chances.get(rules.goal, 0)) for at in games)


def fortunes(rules: Rules) -> list[int]:
    """Enough starting fortunes to draw a curve."""
    return sorted({*range(0, rules.goal, max(1, rules.goal // 40)), rules.start, rules.goal})


@figure
def setup(rules: Rules) -> Picture:
    """Each bet moves you one step, until you reach an end."""
    ticks = range(rules.goal + 1) if rules.goal <= 25 else []
    below: dict[float | Fraction, str] = dict.fromkeys(ticks, "")
    below |= {0: "$0\nbroke", rules.start: f"${rules.start}", rules.goal: f"${rules.goal}\ngoal"}
    line = pic.line(0, rules.goal, below, above={rules.start: pic.person()}, width=240)
    bets = [
        pic.arrow(f"lose $1\nchance {exact(1 - rules.win)}", "left"),
        pic.arrow(f"win $1\nchance {exact(rules.win)}"),
    ]
    return Picture(pic.column([pic.row(bets, gap=20), line], gap=0))


@figure
def ladder(rules: Rules) -> Chart:
    """The chance of reaching the goal from each fortune."""
    coins = [Fraction(3, 5), FAIR, Fraction(2, 5)] if rules.win == FAIR else [rules.win, FAIR]
    curves = [
        Series(
            "Fair coin" if win == FAIR else f"Win chance {exact(win)}",
            [(fortune, reach_chance(fortune, rules.goal, win)) for fortune in fortunes(rules)],
        )
        for win in coins
    ]
    return Chart("Dollars in hand", "Chance of reaching the goal", curves)


@figure
def length_of_game(rules: Rules) -> Chart:
    """The average number of bets still to come, from each fortune."""
    points = [
        (fortune, solve(rules.but(start=fortune)).bets if 0 < fortune < rules.goal else 0)
        for fortune in fortunes(rules)
    ]
    return Chart("Dollars in hand", "Bets to come", [Series("Average", points)])


@figure
def gap_by_gap(rules: Rules) -> Steps | str:
    """The chance of success from each fortune, built up one gap at a time."""
    if not 3 <= rules.goal <= 5 or rules.win.denominator > 3:
        return ""
    ratio = (1 - rules.win) / rules.win
    heights = list(accumulate((ratio**at for at in range(rules.goal)), initial=Fraction(0)))
    names = [f"${fortune}" for fortune in range(rules.goal + 1)]

    def stairs(top: int, over: list[str], lit: int) -> pic.Drawing:
        marks = [pic.curve([(-0.5, 0), (rules.goal + 0.5, 0)])]
        marks += [pic.at(at, 0, name, "below") for at, name in enumerate(names)]
        for at in range(1, top + 1):
            for low, high in pairwise(heights[: at + 1]):
                box = [(at - 0.4, low), (at + 0.4, low), (at + 0.4, high), (at - 0.4, high)]
                new = at == lit and high == heights[at]
                marks += [pic.region(box, "warm" if new else "ink"), pic.curve([*box, box[0]])]
            marks.append(pic.at(at, heights[at], over[at], "above"))
        return pic.plane(marks, (-0.5, rules.goal + 0.5), (0, heights[-1] * 1.15), 260, 150)

    units = [exact(height) for height in heights]
    steps = [("The chance from $0 is 0. Call the first gap one unit.", stairs(1, units, 1))]
    for top in range(2, rules.goal + 1):
        size = count(ratio ** (top - 1), "unit")
        said = f"The gap up to ${top} is {exact(ratio)} times the last: {size}."
        steps.append((said, stairs(top, units, top)))
    chances = [exact(height / heights[-1]) for height in heights]
    said = f"The chance at the goal is 1, so divide everything by {units[-1]}."
    return Steps([*steps, (said, stairs(rules.goal, chances, 0))])


ABOUT = About(
    technique="first-step equations",
    tags=["first-step analysis", "fair games"],
    difficulty="medium",
    roles=["trader", "researcher"],
    minutes=10,
    opens=True,
    other_names=["the drunkard's walk", "a random walk with absorbing barriers"],
    hints=[
        "Only your present fortune matters. Give a name to the chance of success from each one.",
        "One bet links the chance at a fortune to the chances at its two neighbors. Which two "
        "chances do you already know?",
        "With a fair coin, each chance is the average of its neighbors. What shape is the graph? "
        "For the number of bets, write the same equation and count the bet just made.",
    ],
    lesson="In a fair game, moving your exits trades how often you win against how much, and "
    "leaves the average at zero.",
    related=["bold-play", "ant-on-a-cube", "amoeba", "ballot"],
)
