"""The price of a peek

You may buy the total of some hidden dice. What would you pay to look at one of them first?
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from functools import partial
from itertools import product
from random import Random

from puzzles.model import About, Game, Question, Record, RuleSet, game, pic, rule
from puzzles.model.checks import exhaustion
from puzzles.model.figures import Chart, Picture, Series, Table, figure, mark
from puzzles.model.values import count, decimal, exact_dollars, show
from puzzles.play.decisions import play_rounds
from puzzles.play.games.price_of_a_peek import offer_a_peek

Roll = tuple[int, ...]
NOTHING = Fraction(0)  # What a pass earns.


class Rules(RuleSet):
    dice: int = rule(2, "Dice", limit=(1, 20), drill=(2, 3))
    sides: int = rule(6, "Sides of each die", limit=(2, 100), drill=(4, 8))
    price: Fraction = rule(
        Fraction(7), "The price of the total", limit=(0, 2000), drill=(6, 11), drill_whole=True
    )
    seen: int = rule(1, "Dice that the peek shows", limit=(0, 20), drill=(1, 2))

    def conflict(self) -> str | None:
        return "seen must be at most dice." if self.seen > self.dice else None


class Answer(Record):
    worth: Fraction


def solve(rules: Rules) -> Answer:
    """Take your best average profit with the peek, less your best without it."""
    return Answer(worth=profit(rules, rules.seen) - profit(rules, 0))


def profit(rules: Rules, seen: int) -> Fraction:
    """See so many dice, count the rest at their average, and buy if that beats the price."""
    needed = rules.price - (rules.dice - seen) * Fraction(rules.sides + 1, 2)
    ways = [1]  # To roll each total, from 0.
    for _ in range(seen):
        ways = [sum(ways[max(0, t - rules.sides) : t]) for t in range(len(ways) + rules.sides)]
    gains = (many * (total - needed) for total, many in enumerate(ways) if total > needed)
    return Fraction(sum(gains), rules.sides**seen)


def gain_from(rules: Rules, news: Callable[[Roll], Hashable]) -> Fraction:
    """Sort every roll by the news that it gives, and buy the piles that make money."""
    rolls = list(product(range(1, rules.sides + 1), repeat=rules.dice))
    totals, sizes = Counter[Hashable](), Counter(map(news, rolls))
    for roll in rolls:
        totals[news(roll)] += sum(roll)
    piles = [totals[each] - size * rules.price for each, size in sizes.items()]
    return Fraction(
        sum(max(NOTHING, pile) for pile in piles) - max(NOTHING, sum(piles)), len(rolls)
    )


@exhaustion(reach=lambda rules: rules.sides**rules.dice <= 10_000)
def list_every_roll(rules: Rules) -> Answer:
    """List every roll of all the dice, and try buying and passing for each thing you could see."""
    return Answer(worth=gain_from(rules, lambda roll: roll[: rules.seen]))


def statement(rules: Rules) -> str:
    which = "all the dice" if rules.seen == rules.dice > 1 else count(rules.seen, "die", "dice")
    return f"""
        I roll {count(rules.dice, "fair die", "fair dice")} with faces from 1 to {rules.sides}, out
        of your sight. You may pay {exact_dollars(rules.price)} to be paid the total in dollars, or
        you may pass.

        For a fee, you can look at {which} before you decide. What you will be shown is settled
        before the roll, and the price stays the same. You want the most money on average."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    yield Question(
        "At what fee, in dollars, does the peek just break even?",
        key="worth",
        wrong={
            0: "The peek leaves the average total as it was. But must you always buy?",
            2 * answer.worth: "That is twice too much. How often does the peek earn anything?",
            profit(rules, rules.seen): "That is your profit with the peek. What had you without?",
            solve(rules.but(seen=rules.dice)).worth: "That is for seeing all the dice.",
        },
    )


def working(rules: Rules, answer: Answer) -> str:
    return f"""
        Without the peek, the better of buying and passing averages {show(profit(rules, 0))}. With
        it, count each hidden die as {decimal(Fraction(rules.sides + 1, 2))}, and buy only when the
        total then beats the price. That averages {show(profit(rules, rules.seen))}. The peek is
        worth the difference, {show(answer.worth)}."""


CASES = {"both_dice": Rules(seen=2), "bargain": Rules(price=Fraction(6))}


def higher_die(rules: Rules) -> Fraction:
    """For two dice at a fair price: the rolls whose higher die is m total m(3m − 1)."""
    piles = (m * (3 * m - 1) - (2 * m - 1) * rules.price for m in range(1, rules.sides + 1))
    return Fraction(sum(max(NOTHING, pile) for pile in piles), rules.sides**2)


@exhaustion(higher_die)
def sort_by_the_higher(rules: Rules) -> Fraction:
    """Sort every roll by its higher die, and try buying and passing for each pile."""
    return gain_from(rules, max)


def one_question(rules: Rules) -> Fraction:
    """Ask whether the total beats the price. That is all that you would do with the dice."""
    return solve(rules.but(seen=rules.dice)).worth


@exhaustion(one_question, reach=lambda rules: rules.dice * (rules.sides - 1) <= 10)
def try_every_question(rules: Rules) -> Fraction:
    """Try every yes-or-no question about the total, and buy on whichever answers pay."""
    rolls = Counter(map(sum, product(range(1, rules.sides + 1), repeat=rules.dice)))
    piles = [many * (total - rules.price) for total, many in rolls.items()]
    yeses = {sum(chosen) for chosen in product(*((NOTHING, pile) for pile in piles))}
    best = max(max(NOTHING, yes) + max(NOTHING, sum(piles) - yes) for yes in yeses)
    return Fraction(best - max(NOTHING, sum(piles)), rolls.total())


@figure
def setup(rules: Rules) -> Picture:
    """The peek shows what is highlighted. Then you choose."""
    dice = [pic.marked(pic.die(), place < rules.seen) for place in range(rules.dice)]
    buy = pic.label(f"Pay {exact_dollars(rules.price)}, and get the total", width=120)
    return Picture(pic.tree(pic.row(pic.few(dice, 6)), {"Buy": buy, "Pass": "Nothing"}, gap=24))


@figure
def after_the_peek(rules: Rules) -> Table | str:
    """Your average profit from buying, after each sight of one die. You buy the marked rows."""
    if rules.sides > 12:
        return ""
    rest = (rules.dice - 1) * Fraction(rules.sides + 1, 2)
    gains = {face: face + rest - rules.price for face in range(1, rules.sides + 1)}
    rows = [[f, decimal(f + rest), mark(decimal(gain), gain > 0)] for f, gain in gains.items()]
    return Table(["You see", "Average total", "Profit"], rows)


@figure
def by_price(rules: Rules) -> Chart:
    """What a peek at one die is worth, as the price of the total changes."""
    middle, step = rules.dice * Fraction(rules.sides + 1, 2), Fraction(rules.sides, 12)
    prices = [middle + n * step for n in range(-8, 9) if middle + n * step >= 0]
    points = [
        (price, profit(rules.but(price=price), 1) - max(NOTHING, middle - price))
        for price in prices
    ]
    return Chart("Price of the total", "Worth of the peek", [Series("One die", points)])


@game()
def play(rules: Rules, rng: Random) -> Game:
    """The fee changes each round. Take the peek or not, then buy or pass. You score your profit."""
    terms = rules.dice, rules.sides, rules.price, rules.seen, solve(rules).worth
    return play_rounds(partial(offer_a_peek, *terms), 8, rng)


ABOUT = About(
    technique="the value of information",
    tags=["conditioning", "option pricing"],
    difficulty="easy",
    other_names=["paying to see a die", "what is the information worth?"],
    hints=[
        "What do you make on average with no peek?",
        "Go through the faces that you might see. After each, do you buy, and what do you expect "
        "to make?",
    ],
    lesson="Information is worth something only if it can change what you do.",
    related=["market-on-cards", "informed-trader", "die-rerolls"],
)
