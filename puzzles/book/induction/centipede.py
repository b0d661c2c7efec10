"""The centipede

Two piles of money double each time that a player leaves them alone. Who takes, and when?
"""

from collections.abc import Iterator
from fractions import Fraction
from operator import itemgetter

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import certificate, exhaustion
from puzzles.model.figures import Chart, Picture, Series, Steps, figure
from puzzles.model.values import count, exact, show
from puzzles.solvers.bimatrix import extreme_equilibria


class Rules(RuleSet):
    rounds: int = rule(3, "Turns that each player can have", limit=(1, 15), drill=(2, 4))
    large: int = rule(4, "The large pile at the start", limit=(2, 100), drill=(3, 10))
    small: int = rule(1, "The small pile at the start", limit=(1, 99), drill=(1, 4))
    doubt: Fraction = rule(
        Fraction(0), "The chance that Bob always passes", limit=(0, 1), drill=(0, 0)
    )

    def conflict(self) -> str | None:
        if self.small >= self.large:
            return f"small must be less than large ({self.large})."
        if self.large == 2 * self.small:
            return "large must not be exactly twice small: the ties would leave the outcome open."
        return None


class Answer(Record):
    value: Fraction  # What Alice gets, on average.
    tipping_point: Fraction | None  # The most doubt at which she may as well take at once.


def solve(rules: Rules) -> Answer:
    """Take if the other player is about to. Each extra round shrinks the doubt that prevents it."""
    trust = trust_needed(rules)
    if trust < 0:  # The small pile, doubled, beats the large one.
        return Answer(Fraction(rules.large * 4**rules.rounds), tipping_point=None)
    sure, bob_passes = first_risk(rules)
    taking, betrayed, returned = (payoffs(rules, 2 * sure + more)[0] for more in range(3))
    passing = bob_passes * returned + (1 - bob_passes) * betrayed
    return Answer(max(Fraction(taking), passing), tipping_point=trust**rules.rounds)


def payoffs(rules: Rules, passes: int) -> tuple[int, int]:
    """What Alice and Bob get if the game ends after so many passes."""
    large, small = rules.large << passes, rules.small << passes
    return (small, large) if passes % 2 else (large, small)


def trust_needed(rules: Rules) -> Fraction:
    """How likely a pass in return must be, for passing and then taking to match taking now."""
    return Fraction(rules.large - 2 * rules.small, 4 * rules.large - 2 * rules.small)


def first_risk(rules: Rules) -> tuple[int, Fraction]:
    """How many rounds both pass for certain, and Bob's chance of passing in the next."""
    trust, later = trust_needed(rules), rules.rounds - 1
    while later and rules.doubt >= trust**later:  # Doubt is ample for the rounds that follow.
        later -= 1
    # Bob passes just often enough that a pass raises her doubt to what those rounds need.
    return rules.rounds - 1 - later, rules.doubt / trust**later


SLIP = Fraction(1, 10**20)  # Far below any chance that matters within four rounds.


def play_out(rules: Rules, hers: int, his: int) -> tuple[int, int]:
    """What Alice and Bob leave with, if each plans to take in the given round, counted from 0."""
    large, small = rules.large, rules.small
    for now in range(rules.rounds):
        if now == hers:
            return large, small
        large, small = 2 * large, 2 * small
        if now == his:
            return small, large
        large, small = 2 * large, 2 * small
    return large, small


def equilibrium_values(rules: Rules, doubt: Fraction) -> set[Fraction]:
    """What Alice gets in each extreme Nash equilibrium. A plan is the round in which to take."""
    plans, never = range(rules.rounds + 1), rules.rounds
    ends = [[play_out(rules, hers, his) for his in plans] for hers in plans]
    alice = [[doubt * row[never][0] + (1 - doubt) * end[0] for end in row] for row in ends]
    bob = [[row[his][1] + SLIP * ends[never][his][1] for his in plans] for row in ends]
    return {
        sum((hers[i] * his[j] * alice[i][j] for i in plans for j in plans), Fraction(0))
        for hers, his in extreme_equilibria(alice, bob)
    }


@certificate(reach=lambda rules: rules.rounds <= 4)
def solve_as_one_matrix(rules: Rules, answer: Answer) -> Iterator[str]:
    """Let both choose a whole plan in advance, and find every extreme equilibrium of that game.

    Each pair of plans is played out move by move, doubling the piles at every pass. Nothing is
    worked backward and no belief is updated. To rule out empty threats, Bob allows for a tiny
    chance that Alice never takes. The tipping point is tested by solving the game at that doubt,
    and again at a millionth more of it.
    """
    if equilibrium_values(rules, rules.doubt) != {answer.value}:
        yield "some equilibrium pays Alice another amount"
    edge = answer.tipping_point
    if edge is not None and equilibrium_values(rules, edge) != {rules.large}:
        yield "she already does better than taking at once at that doubt"
    if min(equilibrium_values(rules, (edge or 0) * Fraction(1_000_001, 1_000_000))) <= rules.large:
        yield "she does no better than taking at once just past that doubt"


def statement(rules: Rules) -> str:
    doubt = f"""
        There is one exception. With chance {exact(rules.doubt)}, Bob is a generous type who always
        passes. He knows his type. Alice knows only the chance, and he knows that."""
    return f"""
        On a table are two piles, of ${rules.large} and ${rules.small}. Alice and Bob take turns,
        with Alice first. On your turn you may take the large pile, which ends the game and gives
        the other player the small one. Or you may pass, and both piles double.

        Each has at most {count(rules.rounds, "turn")}. If Bob passes on his last, the piles double
        once more and Alice gets the large one. Each wants only the most money on average, and they
        can make no deals. Both know this, know that both know it, and so on.
        {doubt if rules.doubt else ""}"""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    last = 2 * rules.rounds
    yield Question(
        f"How many dollars does Alice get{', on average' if rules.doubt else ''}?",
        key="value",
        wrong={
            payoffs(rules, last)[0]: "That needs Bob to pass on his last turn. Would he?",
            payoffs(rules, last - 1)[0]: "That has Bob take on his last turn. Will that happen?",
            payoffs(rules, last - 2)[0]: "That has her take on her last turn. Will that happen?",
            rules.large: "Is taking at once really better than what a pass can lead to?",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    if answer.tipping_point is None:
        return f"""
            The small pile, once doubled, is more than the large pile was. So a pass gains even if
            the other player takes next. Both always pass, and Alice gets ${show(answer.value)}."""
    if not rules.doubt:
        return f"""
            The large pile is more than twice the small one, so a player who expects the other to
            take next should take now. Bob would take on his last turn, and that carries back to the
            start. Alice takes ${rules.large} at once."""
    start = f"""
        A pass breaks even if it is returned with chance {exact(trust_needed(rules))}. A selfish Bob
        can imitate a generous one, so with {count(rules.rounds, "round")} Alice needs a doubt above
        {exact(answer.tipping_point)}."""
    if rules.doubt <= answer.tipping_point:
        return f"{start} Hers is not, so she may as well take ${rules.large} at once."
    sure, bob_passes = first_risk(rules)
    betrayed, returned = (payoffs(rules, 2 * sure + more)[0] for more in (1, 2))
    return f"""
        {start} Hers is, and nobody takes before Bob's turn {sure + 1}, when he passes with chance
        {exact(bob_passes)}. That is worth ${returned:,} to her, against ${betrayed:,} if he takes.
        She gets {show(answer.value)} dollars on average."""


CASES = {
    "a_little_doubt": Rules(doubt=Fraction(1, 100)),
    "more_doubt": Rules(doubt=Fraction(1, 20)),
    "close_piles": Rules(large=3, small=2),
}


@certificate(trust_needed)
def weigh_one_pass(rules: Rules, trust: Fraction) -> Iterator[str]:
    """Play out Alice's plan to pass once, against a Bob who takes and one who passes back."""
    betrayed, returned = (play_out(rules, hers=1, his=his)[0] for his in (0, 1))
    if trust * returned + (1 - trust) * betrayed != play_out(rules, hers=0, his=0)[0]:
        yield "passing once does not match taking now"


def with_tied_hands(rounds: int) -> int:
    """If Bob cannot take last, the end beats any earlier take for both. This is his share of it."""
    return payoffs(Rules(rounds), 2 * rounds)[1]


@exhaustion(with_tied_hands)
def choose_at_each_turn(rounds: int) -> int:
    """Work back from Alice's last turn. Each mover picks the ending that pays them more."""
    end = play_out(Rules(rounds), hers=rounds, his=rounds)
    for turn in reversed(range(2 * rounds - 1)):
        taken = play_out(Rules(rounds), hers=(turn + 1) // 2, his=turn // 2)
        end = max(end, taken, key=itemgetter(turn % 2))
    return end[1]


PLAYERS = "Alice", "Bob"


@figure
def setup(rules: Rules) -> Picture:
    """The first two turns. Every pass doubles both piles."""

    def turn(passes: int) -> pic.Drawing:
        ending = "Alice ${:,}\nBob ${:,}".format(*payoffs(rules, passes))
        take = pic.arrow("take", "down")
        return pic.column([pic.person(PLAYERS[passes]), take, pic.box(pic.label(ending))], gap=4)

    onward = pic.arrow("pass")
    return Picture(pic.row([turn(0), onward, turn(1), onward], gap=2, align="top"))


@figure
def legs(rules: Rules) -> Steps | str:
    """A pass goes right and a take goes down. Each ending has Alice's dollars above Bob's."""
    turns = 2 * rules.rounds
    if turns > 6:
        return "With so many turns, the tree is too long to draw."

    def scene(now: int, end: int) -> pic.Drawing:
        marks = [pic.curve([(0, 1), (turns, 1), (turns, 0)])]
        for at in range(turns + 1):
            pay = pic.label("{}\n{}".format(*payoffs(rules, at)))
            box = pic.box(pay, "mark" if at == end else "plain")
            marks.append(pic.at(at, 0, pic.crossed(box, at >= now and at != end), "below"))
        marks.append(pic.curve([(now, 1), (end, 1), (end, 0)], "warm", "thick", arrow=True))
        for at in range(turns):
            mover = pic.stone(PLAYERS[at % 2][0], "ink" if at == now else "tint")
            marks += [pic.curve([(at, 1), (at, 0)]), pic.at(at, 1, mover)]
        return pic.plane(marks, (0, turns), (0, 1), 42 * turns, 40)

    steps, end = [], turns
    for now in reversed(range(turns)):
        taking, passing = (payoffs(rules, at)[now % 2] for at in (now, end))
        end = now if taking > passing else end
        name = PLAYERS[now % 2]
        said = (
            f"On turn {now // 2 + 1}, {name} can take ${taking:,}, or pass and end with "
            f"${passing:,}. A selfish {name} {'takes' if end == now else 'passes'}."
        )
        steps.append((said, scene(now, end)))
    note = "This is the game with no doubt about Bob. With doubt, a pass can be worth more."
    return Steps(steps, note if rules.doubt and trust_needed(rules) > 0 else "")


@figure
def worth_of_doubt(rules: Rules) -> Chart:
    """What Alice gets on average, as the chance of a generous Bob grows from nothing."""
    doubts = [Fraction(step, 400) for step in range(41)]
    points = [(100 * doubt, solve(rules.but(doubt=doubt)).value) for doubt in doubts]
    return Chart("Chance that Bob is generous, in percent", "Dollars", [Series("Alice", points)])


ABOUT = About(
    technique="unraveling from the last move",
    tags=["backward induction"],
    difficulty="medium",
    roles=["trader"],
    minutes=5,
    other_names=["take or pass", "Rosenthal's game"],
    hints=[
        "Write down what each player gets for every way that the game can end.",
        "Suppose that the game reaches Bob's last turn. What does he do?",
        "Alice can foresee that. On her last turn, what is she really choosing between?",
    ],
    lesson="A long chain of “they know that I know” can be overturned by a very small doubt.",
    related=["prisoners-dilemma", "five-pirates", "guess-two-thirds"],
)
