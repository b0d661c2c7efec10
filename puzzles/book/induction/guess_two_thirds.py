"""Guess two thirds of the average

Everyone picks a number, and tries to land below the crowd by just the right amount.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count as upward
from itertools import pairwise
from math import floor
from random import Random
from statistics import median

from puzzles.model import About, Erratum, Game, Question, Record, RuleSet, game, pic, rule
from puzzles.model.checks import certificate, exhaustion
from puzzles.model.figures import Diagram, Edge, Picture, Table, figure, mark
from puzzles.model.values import decimal, exact, listing, percent, rounded
from puzzles.play.games.guess_two_thirds import CROWDS, Contest, shares

LARGEST_PLAYED_CROWD = 1000


class Rules(RuleSet):
    players: int = rule(10, "Players, counting you", limit=(2, 10**6), drill=(2, 12))
    multiplier: Fraction = rule(
        Fraction(2, 3),
        "What the average is multiplied by",
        limit=(Fraction(1, 10), Fraction(3, 2)),
        drill=(Fraction(1, 2), Fraction(9, 10)),
    )
    top: int = rule(100, "The largest guess allowed", limit=(1, 1000), drill=(10, 100))


class Answer(Record):
    equilibria: tuple[int, ...]
    on_target: Fraction | None


def solve(rules: Rules) -> Answer:
    """Of two guesses, the lower wins exactly when the target is below their midpoint."""
    equilibria = tuple(common for common in range(rules.top + 1) if holds(rules, common))
    aim = contest(rules).on_target(Fraction(rules.top, 2))
    return Answer(equilibria, aim if aim <= rules.top else None)


def contest(rules: Rules) -> Contest:
    return Contest(rules.players, rules.multiplier, rules.top)


def lone_target(rules: Rules, yours: int, common: int) -> Fraction:
    """The target when all the others make one common guess."""
    return rules.multiplier * Fraction(yours + (rules.players - 1) * common, rules.players)


def holds(rules: Rules, common: int) -> bool:
    """Whether no lone player can get the target onto their own side of the midpoint.

    Target and midpoint are both linear in the lone guess, so only the nearest and the farthest
    guess on each side need be tried.
    """
    return not any(
        (2 * lone_target(rules, yours, common) - yours - common) * (yours - common) > 0
        for yours in (common - 1, common + 1, 0, rules.top)
        if 0 <= yours <= rules.top
    )


@exhaustion("equilibria", reach=lambda rules: rules.top <= 100)
def try_every_deviation(rules: Rules) -> dict[str, tuple[int, ...]]:
    """For each common guess, let one player try every other guess, and measure who is nearest."""
    times, over = rules.multiplier.as_integer_ratio()
    scale = over * rules.players  # Distances are multiplied by this, to keep them whole.

    def gains(yours: int, common: int) -> bool:
        target = times * (common * rules.players - common + yours)
        return abs(yours * scale - target) < abs(common * scale - target)

    guesses = range(rules.top + 1)
    return {"equilibria": tuple(g for g in guesses if not any(gains(x, g) for x in guesses))}


@certificate("on_target")
def work_out_the_target(rules: Rules, answer: Answer) -> Iterator[str]:
    """Put the guess among the others and compute the target. If there is none, try the largest."""
    guess = Fraction(rules.top) if answer.on_target is None else answer.on_target
    target = rules.multiplier * (Fraction(rules.top, 2) * (rules.players - 1) + guess)
    target /= rules.players
    if not (target > guess if answer.on_target is None else target == guess <= rules.top):
        yield f"a guess of {guess} makes the target {target}"


def statement(rules: Rules) -> str:
    return f"""
        Each of {rules.players:,} players, you among them, secretly writes down a whole number from
        0 to {rules.top:,}. The mean of all the guesses, your own included, is multiplied by
        {exact(rules.multiplier)} to give the target, which is not rounded. The guess nearest to the
        target wins a prize. Players who tie split it equally.

        A set of guesses is an equilibrium if no player could win more by changing their own guess
        while the others keep theirs."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    middle, ceiling = Fraction(rules.top, 2), rounded(rules.top * rules.multiplier)
    yield Question(
        "Suppose that everyone makes the same guess. What is the largest guess for which that is "
        "an equilibrium?",
        key="max(equilibria)",
        wrong={
            rounded(middle * rules.multiplier): "That suits a crowd that guesses at random. Would "
            "it suit a crowd that guesses as you do?",
            ceiling: "If all the others guessed that, what would you?",
            0: "That is the usual answer. Did you test it against these exact rules?",
        },
    )
    yield Question(
        f"Now you may guess any real number in the range, and the others' guesses average "
        f"{decimal(middle)}. Which guess, if any, hits the target exactly?",
        key="on_target",
        wrong={middle * rules.multiplier: "Your own guess is part of the average too."},
    )


def undercut_target(rules: Rules, common: int) -> str:
    """The target if you guess one below the rest, in enough digits to tell it from the midpoint."""
    target, midpoint = lone_target(rules, common - 1, common), common - Fraction(1, 2)
    texts = (decimal(target, digits) for digits in upward(4))
    return next(
        text for text in texts if Fraction(text.replace(",", "")) != midpoint or target == midpoint
    )


def working(rules: Rules, answer: Answer) -> str:
    stable, largest = answer.equilibria, max(answer.equilibria)
    if len(stable) > 3 and stable == tuple(range(stable[0], largest + 1)):
        found = f"any common guess from {stable[0]:,} to {largest:,}"
    elif len(stable) > 6:
        found = f"{len(stable):,} common guesses, of which the largest is {largest:,}"
    else:
        rest = ", though they can against any other" if len(stable) <= rules.top else ""
        found = f"a common guess of {listing(stable, 'or')}{rest}"
    example = ""
    if largest < rules.top:
        example = f"""
            If the others all guess {largest + 1:,}, you win alone with {largest:,}, since the
            target is {undercut_target(rules, largest + 1)}."""
    aim = contest(rules).on_target(Fraction(rules.top, 2))
    others = decimal(Fraction(rules.top, 2) * (rules.players - 1), 10)
    verdict = ", which is out of range" if answer.on_target is None else ""
    return f"""
        A lone player gains only by getting the target onto their own side of the midpoint between
        their guess and the crowd's. Nobody can do that against {found}. {example} To hit the target
        when the others' guesses sum to {others}, solve x = {exact(rules.multiplier)} ×
        ({others} + x) / {rules.players:,}, to get {exact(aim)}{verdict}."""


CASES = {
    "three_players": Rules(players=3),
    "nine_tenths": Rules(multiplier=Fraction(9, 10)),
    "plain_average": Rules(multiplier=Fraction(1)),
    "above_one": Rules(players=3, multiplier=Fraction(4, 3)),
    "at_the_cap": Rules(players=2, multiplier=Fraction(4, 3)),
}


def share(rules: Rules, yours: int, others: Sequence[int]) -> Fraction:
    return contest(rules).settle([yours, *others]).prizes[0]


def lone_share(rules: Rules, yours: int, common: int) -> Fraction:
    return share(rules, yours, [common] * (rules.players - 1))


def fewest_for_ones() -> int:
    """The fewest players among whom all ones is an equilibrium of the classic game."""
    return next(players for players in upward(2) if holds(Rules(players), 1))


def aim_at(rules: Rules, total: int) -> Fraction:
    """Given the sum of the other guesses, solve for the guess that equals its own target."""
    return rules.multiplier * total / (rules.players - rules.multiplier)


@certificate(aim_at)
def settle_the_round(rules: Rules, total: int, guess: Fraction) -> Iterator[str]:
    """Add the guess to the others, take the mean, and see where the target falls."""
    if rules.multiplier * (total + guess) / rules.players != guess:
        yield "that guess misses the target"


def fewest_for_rounding_up() -> int:
    """Against one 66 and the rest at 100, a 67 wins if enough players dilute the low guesses."""
    shortfall, room = 2 * 100 - (66 + 67), 100 - Fraction(66 + 67, 2) / Rules().multiplier
    return floor(shortfall / room) + 1


@exhaustion(fewest_for_rounding_up)
def add_players_one_by_one() -> int:
    """Share out the prize for each of the two guesses, in ever larger games, until 67 wins more."""

    def pays(players: int) -> bool:
        rules, others = Rules(players), [66, *[100] * (players - 2)]
        return share(rules, 67, others) > share(rules, 66, others)

    return next(filter(pays, upward(2)))


def whole_ceilings(rules: Rules) -> list[int]:
    """Multiply and round to the nearest whole guess, for as long as that lowers the ceiling."""
    ceilings = [rules.top]
    while (lower := floor(ceilings[-1] * rules.multiplier + Fraction(1, 2))) < ceilings[-1]:
        ceilings.append(lower)
    return ceilings[1:]


def median_equilibria(rules: Rules) -> list[int]:
    """Among three or more, nobody can move the median. So no guess may be nearer the target."""
    return [g for g in range(rules.top + 1) if 2 * g * (1 - rules.multiplier) <= 1]


@exhaustion(median_equilibria)
def deviate_from_the_median(rules: Rules) -> list[int]:
    """For each common guess, let one player try every other, and see who is nearest the target."""

    def gains(yours: int, common: int) -> bool:
        guesses = [yours, *[common] * (rules.players - 1)]
        return shares(guesses, rules.multiplier * Fraction(median(guesses)))[0] == 1

    guesses = range(rules.top + 1)
    return [common for common in guesses if not any(gains(yours, common) for yours in guesses)]


def level(rules: Rules, steps: int) -> str:
    """The guess of a player who thinks so many steps from the middle of the range."""
    return decimal(contest(rules).level_guess(steps, Fraction(rules.top, 2)), 3)


@figure
def setup(rules: Rules) -> Picture | str:
    """A sample round among a few players. The guess nearest to the target is highlighted."""
    if rules.top < 10:
        return ""
    guesses = [rules.top * part // 100 for part in (45, 90, 15, 70)[: rules.players]]
    mean = Fraction(sum(guesses), len(guesses))
    target = mean * rules.multiplier
    prizes = zip(guesses, shares(guesses, target), strict=True)
    people: dict[float | Fraction, pic.Drawing] = {
        guess: pic.marked(pic.person(guess), prize > 0) for guess, prize in prizes
    }
    below: dict[float | Fraction, str] = {0: "0", rules.top: exact(rules.top)}
    below |= {mean: f"mean\n{decimal(mean, 3)}", target: f"target\n{decimal(target, 3)}"}
    return Picture(pic.line(0, max(Fraction(rules.top), target), below, people, width=250))


@figure
def cascade(rules: Rules) -> Diagram | str:
    """With real guesses, each further level of knowledge lowers the ceiling, and none is last."""
    if rules.multiplier >= 1:
        return "The target can be as high as the highest guess, so no ceiling falls."
    reasons = "nobody is foolish", "all know that", "all know that all know", "one level more"
    boxes = [
        f"At most {decimal(rules.top * rules.multiplier**step)}" for step in range(len(reasons) + 1)
    ]
    edges = [Edge(*pair, why) for pair, why in zip(pairwise(boxes), reasons, strict=True)]
    return Diagram([*edges, Edge(boxes[-1], "0", "every level")], marked=["0"])


@figure
def undercutting(rules: Rules) -> Table:
    """You guess one less than all the others. You win if the target is below the midpoint."""
    rows = []
    for common in sorted({min(each, rules.top) for each in (1, 2, 3, 10, rules.top)}, reverse=True):
        target, midpoint = lone_target(rules, common - 1, common), common - Fraction(1, 2)
        result = "win" if target < midpoint else mark("tie" if target == midpoint else "lose")
        rows.append([common, undercut_target(rules, common), decimal(midpoint), result])
    return Table(["Others", "Target", "Midpoint", "You"], rows)


@figure
def crowd_table(rules: Rules) -> Table:
    """Three made-up crowds: the share at each level, the mean guess, and where you should aim."""
    middle, model = Fraction(rules.top, 2), contest(rules)
    depths = sorted({at for mix in CROWDS.values() for at, weight in enumerate(mix) if weight})

    def part(mix: Sequence[int], depth: int) -> str:
        return percent(Fraction(mix[depth], sum(mix))) if depth < len(mix) and mix[depth] else ""

    rows: list[list[object]] = [
        [depth, *(part(mix, depth) for mix in CROWDS.values())] for depth in depths
    ]
    averages = [model.crowd_average(crowd, middle) for crowd in CROWDS]
    rows.append(["Mean", *(decimal(average, 3) for average in averages)])
    aims = [min(rounded(model.on_target(each)), rules.top) for each in averages]
    rows.append(["Aim", *map(mark, aims)])
    return Table(["Level", *map(str.capitalize, CROWDS)], rows)


@game(crowd=tuple(CROWDS))
def play(rules: Rules, rng: Random, crowd: str) -> Game | str:
    """Play several rounds against a simulated crowd: a made-up model, and not real people."""
    if rules.players > LARGEST_PLAYED_CROWD:
        return f"The game has room for {LARGEST_PLAYED_CROWD:,} players."
    return contest(rules).play(rng, crowd)


ABOUT = About(
    technique="iterated dominance and level-k reasoning",
    tags=["dominance and best replies"],
    difficulty="medium",
    roles=["trader"],
    minutes=5,
    other_names=["the Keynesian beauty contest", "the p-beauty contest"],
    hints=[
        "How large can the target be? If nobody guesses above that, how large can it be then?",
        "Suppose that everyone else guesses the same number. Try guessing one less.",
        "You beat a higher guess when the target is below the midpoint of the two. Check that "
        "for the very smallest guesses, and count your own guess in the average.",
    ],
    lesson="Find the equilibrium, and then ask how far toward it the other players will get.",
    related=["blue-eyes", "five-pirates"],
    errata=[
        Erratum(
            "With whole guesses, all zeros is the only equilibrium.",
            "All ones is another from {{ fewest_for_ones() }} players up. With exactly that many a "
            "lone 0 ties, and with more it loses."
            "{{ assert lone_share(Rules(fewest_for_ones()), 0, 1) == Fraction(1, 4) }}"
            "{{ assert lone_share(Rules(fewest_for_ones() + 1), 0, 1) == 0 }}",
        ),
        Erratum(
            "Guesses above two thirds of the maximum are strictly dominated.",
            "Only weakly: that bound is never a worse guess, but not always a better one. Against "
            "a crowd of zeros, 66 and 100 both win nothing."
            "{{ assert lone_share(classic, 66, 0) == lone_share(classic, 100, 0) == 0 }}",
        ),
        Erratum(
            "With whole guesses, round each ceiling down, and you reach 0 in eleven rounds.",
            "Rounding down is unsound: from {{ fewest_for_rounding_up() }} players up, 67 can do "
            "better than 66. The ceilings that are safe for any number of players are "
            "{{ listing(whole_ceilings(classic)) }}, and there they stop.",
        ),
        Erratum(
            "If the target is the average itself, a lone deviator ties with the crowd.",
            "Only with two players. With \\(n\\), the crowd misses by \\(1/n\\) of the gap between "
            "the two guesses, and the deviator by all the rest."
            "{{ assert lone_share(Rules(2, Fraction(1)), 60, 50) == Fraction(1, 2) }}"
            "{{ assert lone_share(Rules(3, Fraction(1)), 60, 50) == 0 }}",
        ),
        Erratum(
            "With a multiplier above 1 there is no equilibrium.",
            "When guesses are capped, everyone at the cap is one. With {{ above_one.players }} "
            "players and a multiplier of {{ exact(above_one.multiplier) }}, the common guesses "
            "that hold are {{ listing(solve(above_one).equilibria) }}.",
        ),
    ],
)
