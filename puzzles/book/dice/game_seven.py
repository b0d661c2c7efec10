"""Game seven

Two evenly matched teams play a best-of-seven series. How often does it go all the way?
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import comb, prod

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Picture, Steps, Table, figure
from puzzles.model.values import count, exact, listing, show
from puzzles.solvers.outcomes import binomial, weighted_mean

EVEN = Fraction(1, 2)


class Rules(RuleSet):
    wins: int = rule(4, "Wins that take the series", limit=(1, 100), drill=(2, 5))
    win: Fraction = rule(
        EVEN,
        "Team A's chance in each game",
        limit=(0, 1),
        drill=(Fraction(1, 4), Fraction(3, 4)),
        finest=1000,
    )


class Answer(Record):
    full_length: Fraction
    games: Fraction


def solve(rules: Rules) -> Answer:
    """Let the teams play on after the series is won. Then A's number of wins is binomial."""
    needed = [still_open(rules, played) for played in range(2 * rules.wins - 1)]
    return Answer(full_length=needed[-1], games=sum(needed, Fraction(0)))


def still_open(rules: Rules, played: int) -> Fraction:
    """The chance that neither team has enough wins after so many games."""
    by_wins = enumerate(binomial(played, rules.win))
    return sum((p for won, p in by_wins if max(won, played - won) < rules.wins), Fraction(0))


def lengths(rules: Rules) -> Counter[int]:
    """The weight of each length of series."""
    win, whole = rules.win.as_integer_ratio()
    scores, ended = Counter({(0, 0): whole ** (2 * rules.wins)}), Counter[int]()
    while scores:
        before, scores = scores, Counter()
        for (a, b), weight in before.items():
            if rules.wins in (a, b):
                ended[a + b] += weight
            else:
                scores[a + 1, b] += weight // whole * win
                scores[a, b + 1] += weight // whole * (whole - win)
    return ended


@exhaustion()
def follow_every_score(rules: Rules) -> Answer:
    """Carry the weight of each score from game to game, and stop each series when it is won."""
    ended = lengths(rules)
    return Answer(Fraction(ended[2 * rules.wins - 1], ended.total()), weighted_mean(ended.items()))


def statement(rules: Rules) -> str:
    odds = (
        "Each team is equally likely to win any game"
        if rules.win == EVEN
        else f"A wins each game with chance {exact(rules.win)}"
    )
    return f"""
        Teams A and B play until one of them has won {count(rules.wins, "game")}, so the series has
        at most {count(2 * rules.wins - 1, "game")}. {odds}, whatever happened before. There are no
        ties."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    longest = 2 * rules.wins - 1
    yield Question(
        f"What is the chance that game {longest} is played?",
        key="full_length",
        wrong={
            Fraction(1, rules.wins): "That takes every length of series to be equally likely.",
            answer.full_length * rules.win: "That also asks one named team to win the last game.",
            Fraction(rules.wins, longest): "That counts the possible series. Is a long one as "
            "likely as a short one?",
            (rules.win * (1 - rules.win)) ** (rules.wins - 1): "That is one order of the wins.",
        },
    )
    yield Question(
        "How many games are played, on average?",
        key="games",
        wrong={Fraction(rules.wins + longest, 2): "The lengths are not equally likely."},
    )


def working(rules: Rules, answer: Answer) -> str:
    if rules.wins == 1:
        return "The first game settles the series. It is sure to be played, and no other is."
    each = rules.wins - 1
    return f"""
        The last game is played just when the first {2 * each} are split evenly. There are
        C({2 * each}, {each}) orders for that, each with chance
        ({exact(rules.win)})^{each} × ({exact(1 - rules.win)})^{each}, which makes
        {show(answer.full_length)}. Add up each game's chance of being played, and the average
        length is {show(answer.games)}."""


CASES = {"favorite": Rules(win=Fraction(2, 3)), "longer": Rules(wins=5)}


def ends_in(rules: Rules, games: int) -> Fraction:
    """The winner takes the last game, and all but one of the wins that it needs before that."""
    orders, lost = comb(games - 1, rules.wins - 1), games - rules.wins
    return orders * sum(
        (p**rules.wins * (1 - p) ** lost for p in (rules.win, 1 - rules.win)), Fraction(0)
    )


@exhaustion(ends_in)
def read_off_the_length(rules: Rules, games: int) -> Fraction:
    """Follow every score until the series is won, and keep the series of this length."""
    ended = lengths(rules)
    return Fraction(ended[games], ended.total())


def with_home_edge(home: Fraction) -> Fraction:
    """Each team hosts three of six games. They end level if both hosts win equally often."""
    return sum((chance**2 for chance in binomial(3, home)), Fraction(0))


@exhaustion(with_home_edge)
def play_the_schedule(home: Fraction) -> Fraction:
    """List the winners of games hosted in the order AABBBA, and keep those that leave it open."""
    total = Fraction(0)
    for winners in product("AB", repeat=6):
        if max(map(winners.count, "AB")) < 4:
            games = zip(winners, "AABBBA", strict=True)
            total += prod(home if winner == host else 1 - home for winner, host in games)
    return total


def results(winners: str) -> pic.Drawing:
    return pic.row((pic.box(team, "mark" if team == "A" else "tint") for team in winners), gap=3)


@figure
def setup(rules: Rules) -> Picture | str:
    """Two ways that the series might go. Each box shows the winner of a game."""
    if not 2 <= rules.wins <= 5 or rules.win in (0, 1):
        return ""
    short, full = "A" * rules.wins, "AB" * (rules.wins - 1) + "B"
    series = (
        pic.column([f"{each[-1]} wins in {len(each)} games", results(each)], 3, "left")
        for each in (short, full)
    )
    return Picture(pic.column(series, 12, "left"))


@figure
def best_of_three(rules: Rules) -> Steps:
    """A best of three between even teams. Each row starts with its chance."""
    pairs = ["AA", "AB", "BA", "BB"]
    stopped = ["AA", "ABA", "ABB", "BAA", "BAB", "BB"]
    real = [pic.row([pic.box(EVEN ** len(s), "plain", 40), results(s)], 14) for s in stopped]
    fixed = [
        pic.row(
            [pic.box(EVEN**2, "plain", 40), results(s), "over" if s in stopped else "level"], 14
        )
        for s in pairs
    ]
    return Steps(
        [
            ("The possible series are not equally likely.",
             pic.column(real, 4, "left")),
            ("The results of the first two games are equally likely. The level ones go on.",
             pic.column(fixed, 4, "left")),
        ]
    )  # fmt: skip


@figure
def games_needed(rules: Rules) -> Table | str:
    """The chance that each game is played. The earlier games always are."""
    if not 2 <= rules.wins <= 10:
        return ""
    rows = []
    for played in range(rules.wins, 2 * rules.wins - 1):
        scores = listing(range(played - rules.wins + 1, rules.wins), "or")
        rows.append([played + 1, f"{scores} of {played}", exact(still_open(rules, played))])
    return Table(["Game", "Needs A to have won", "Chance"], rows)


ABOUT = About(
    technique="the binomial distribution",
    tags=["counting"],
    difficulty="easy",
    minutes=2,
    other_names=["the length of a World Series", "best of seven"],
    hints=[
        "What must the score be, if the last possible game is needed?",
        "Can the series have ended early, if the first six games would give that score?",
    ],
    lesson="Let a contest run on after it is decided, and its outcomes become easy to count.",
    related=["series-hedge", "win-by-two", "one-extra-coin"],
)
