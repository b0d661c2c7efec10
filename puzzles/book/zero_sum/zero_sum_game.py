"""Solve any zero-sum game

You are handed a table of payoffs and asked what the game is worth. A method, and a calculator.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from puzzles.model import About, Question, Record, RuleSet, pic, rule
from puzzles.model.checks import certificate, exhaustion
from puzzles.model.figures import Chart, Series, Steps, Table, figure, mark
from puzzles.model.values import Matrix, blend, exact, show
from puzzles.solvers.dominance import eliminate_dominated
from puzzles.solvers.minimax import search
from puzzles.solvers.outcomes import mean
from puzzles.solvers.zero_sum import other_side, row_payoffs, saddle_points, solve_zero_sum

WIDEST_TABLE = 6
DIGITS_TIMES_SIDE = 600  # Keeps the exact arithmetic near a second.


class Rules(RuleSet):
    matrix: Matrix = rule(
        Matrix([[3, -2], [-2, 1]]),
        "What the column player pays you, the row player. Paste from anywhere, labels and all",
        limit=(-(10**9), 10**9),
        drill=(-5, 5),
        length=(1, 60),
        drill_length=(3, 3),
    )

    def conflict(self) -> str | None:
        most = DIGITS_TIMES_SIDE // max(self.matrix.shape)
        if self.matrix.digits > most:
            return (
                f"matrix must have entries of up to {most} digits at this size, once they share a "
                "denominator. Round them."
            )
        return None


class Answer(Record):
    value: Fraction
    row_mix: tuple[Fraction, ...]
    column_mix: tuple[Fraction, ...]


def solve(rules: Rules) -> Answer:
    """Making your worst column as good as possible is a linear program. Its dual is their mix."""
    if saddles := saddle_points(rules.matrix.rows):  # Then nobody needs to mix.
        (row, column), (height, width) = saddles[0], rules.matrix.shape
        value = Fraction(rules.matrix.rows[row][column])
        return Answer(value, always(row, height), always(column, width))
    game = solve_zero_sum(rules.matrix.rows)
    return Answer(game.value, game.row_mix, game.column_mix)


def always(choice: int, among: int) -> tuple[Fraction, ...]:
    return tuple(Fraction(each == choice) for each in range(among))


@certificate(reach=lambda rules: max(rules.matrix.shape) <= 20)
def nobody_can_do_better(rules: Rules, answer: Answer) -> Iterator[str]:
    """Play each mix against every single choice of the other side. No pivoting is involved."""
    if any(sum(mix) != 1 or min(mix) < 0 for mix in (answer.row_mix, answer.column_mix)):
        yield "one of the mixes is not a set of chances"
    elif (most := max(row_payoffs(rules.matrix.rows, answer.column_mix))) > answer.value:
        yield f"some row earns {most}"
    elif (least := -max(row_payoffs(other_side(rules.matrix.rows), answer.row_mix))) < answer.value:
        yield f"some column pays only {least}"


def statement(rules: Rules) -> str:
    return """
        You pick a row of the table, and at the same moment your opponent picks a column. Your
        opponent then pays you the amount where they meet. If it is negative, you pay.

        Either of you may choose at random, with any chances. Both of you care only about the
        average, and both play as well as possible."""


def questions(rules: Rules, answer: Answer) -> Iterator[Question]:
    rows = rules.matrix.rows
    yield Question(
        "What is the game worth to you, on average?",
        key="value",
        wrong={
            mean(map(mean, rows)): "That is the average if both of you choose evenly. Would you "
            "both?",
            with_a_known_row(rules): "One fixed row guarantees that much. Try mixing them.",
            -answer.value: "Check who pays whom.",
        },
    )
    if rules.matrix.shape == (2, 2) and not saddle_points(rows):
        yield Question(f"How often should you pick {rules.matrix.row_names[0]}?", key="row_mix[0]")


def working(rules: Rules, answer: Answer) -> str:
    matrix, value = rules.matrix, exact(answer.value)
    floor, ceiling = with_a_known_row(rules), -max(map(min, other_side(matrix.rows)))
    if floor == ceiling:
        row, column = answer.row_mix.index(1), answer.column_mix.index(1)
        return f"""
            Your row {matrix.row_names[row]} earns you at least {value}, whatever your opponent
            does. Their column {matrix.column_names[column]} holds you to at most {value}, whatever
            you do. That is a saddle point, so nobody needs to mix."""
    small = max(matrix.shape) <= WIDEST_TABLE
    yours = f", {blend(matrix.row_names, answer.row_mix)}," if small else ""
    theirs = f", {blend(matrix.column_names, answer.column_mix)}," if small else ""
    return f"""
        One fixed row guarantees you {exact(floor)}, and one fixed column holds you to
        {exact(ceiling)}. Those differ, so there is no saddle point. Your mix{yours} earns you at
        least {value} against every column, and their mix{theirs} holds every row to at most that.
        So the value is {show(answer.value)}."""


CASES = {
    "saddle": Rules(Matrix([[4, -1, 0], [3, 2, 5], [-2, 1, 6]])),
    "dominated": Rules(Matrix([[4, 0, 5], [1, 3, 2], [0, 2, 3]])),
    "third_column": Rules(Matrix([[3, -2, 0], [-2, 1, -1]])),
    "sweetened": Rules(Matrix([[4, -1], [-1, 2]])),
}


def with_a_known_row(rules: Rules) -> int | Fraction:
    """An opponent who knows your row picks its least entry, so take the best of those."""
    return max(map(min, rules.matrix.rows))


@exhaustion(with_a_known_row)
def take_turns(rules: Rules) -> int | Fraction:
    """Search the game in which you move to a row, and your opponent then moves to an entry."""
    table: Any = rules.matrix.rows  # A position is the table, a row or an entry.
    return search(table, lambda at: at if isinstance(at, tuple) else (), score=Fraction).value


@figure
def setup(rules: Rules) -> Table | str:
    """What your opponent pays you. You pick the row."""
    matrix = rules.matrix
    if max(matrix.shape) > WIDEST_TABLE:
        return ""
    rows = zip(matrix.row_names, matrix.rows, strict=True)
    return Table(["", *matrix.column_names], [[name, *map(exact, row)] for name, row in rows])


@figure
def worst_cases(rules: Rules) -> Table | str:
    """What you are paid. The margins hold each player's worst case, with the safest marked."""
    matrix = rules.matrix
    if max(matrix.shape) > WIDEST_TABLE:
        return ""
    floors, ceilings = [*map(min, matrix.rows)], [*map(max, zip(*matrix.rows, strict=True))]
    rows: list[list[object]] = [
        [name, *map(exact, row), mark(exact(floor), floor == max(floors))]
        for name, row, floor in zip(matrix.row_names, matrix.rows, floors, strict=True)
    ]
    rows.append(["Most", *(mark(exact(each), each == min(ceilings)) for each in ceilings), ""])
    return Table(["", *matrix.column_names, "Least"], rows)


@figure
def struck_out(rules: Rules) -> Table | str:
    """Choices that another choice beats in every case still left, in the order that they go."""
    matrix, shown = rules.matrix, 10
    steps = eliminate_dominated(matrix.rows, [[-x for x in row] for row in matrix.rows])
    names = {"row": matrix.row_names, "column": matrix.column_names}
    whose = {"row": "Your", "column": "Their"}
    rows = [[f"{whose[s.side]} {names[s.side][s.struck]}", names[s.side][s.by]] for s in steps]
    note = f"These are the first {shown} of {len(rows)}." if len(rows) > shown else ""
    return Table(["Struck out", "Beaten by"], rows[:shown], note) if rows else ""


@figure
def against_each_column(rules: Rules) -> Chart | str:
    """Your opponent picks the lowest line, so you want the highest point of the lower edge."""
    matrix = rules.matrix
    if matrix.shape[0] != 2 or matrix.shape[1] > 4:
        return ""
    lines = [
        Series(f"Against {name}", [(0, bottom), (1, top)])
        for name, top, bottom in zip(matrix.column_names, *matrix.rows, strict=True)
    ]
    value = solve(rules).value
    level = Series(f"Value: {exact(value)}", [(0, value), (1, value)], guide=True)
    return Chart(f"Your chance of {matrix.row_names[0]}", "What you expect", [*lines, level])


@figure
def optimal_play(rules: Rules) -> Table:
    """One optimal mix for each player, and what each choice pays you against the other's mix."""
    matrix, answer = rules.matrix, solve(rules)
    earned = row_payoffs(matrix.rows, answer.column_mix)
    paid = [-each for each in row_payoffs(other_side(matrix.rows), answer.row_mix)]
    yours = zip([f"You: {x}" for x in matrix.row_names], answer.row_mix, earned, strict=True)
    theirs = zip([f"They: {x}" for x in matrix.column_names], answer.column_mix, paid, strict=True)
    small = max(matrix.shape) <= WIDEST_TABLE
    rows = [
        [name, exact(chance), mark(exact(payoff), payoff == answer.value)]
        for name, chance, payoff in (*yours, *theirs)
        if chance or small
    ]
    note = "The rest are unused." if len(rows) < sum(matrix.shape) else ""
    return Table(["Choice", "Chance", "Pays you"], rows, note)


@figure
def separating_line(rules: Rules) -> Steps | str:
    """Across is what your first row earns, and up is what your second row earns."""
    matrix = rules.matrix
    if matrix.shape != (2, 2) or saddle_points(matrix.rows):
        return ""
    answer, ends = solve(rules), sorted((x, y) for x, y in zip(*matrix.rows, strict=True))
    v, (p, q) = answer.value, answer.row_mix
    low, high = min(map(min, ends)), max(map(max, ends))
    edge, tip = low - (high - low) / Fraction(3), (v + p * (high - v), v + q * (high - v))

    def written(value: object) -> str:
        return exact(value).replace("-", "−")

    mixes = [pic.curve([(edge, high), (edge, edge), (high, edge)]), pic.curve(ends, "ink", "thick")]
    mixes += [pic.at(x, y, pic.stone(size=9)) for x, y in ends]
    mixes += [pic.at(high, edge, matrix.row_names[0], "right")]
    mixes += [pic.at(edge, high, matrix.row_names[1], "above")]
    names = [pic.at(x, y, written((x, y)), "above" if y > x else "below") for x, y in ends]
    corner = [
        pic.region([(edge, edge), (v, edge), (v, v), (edge, v)], "warm"),
        pic.at((edge + v) / 2, (edge + v) / 2, f"both\nbelow\n{written(v)}"),
    ]
    (x, y), (across, up) = ends[0], (Fraction(b - a) for a, b in zip(*ends, strict=True))
    line = [(x + share * across, y + share * up) for share in (Fraction(-1, 4), Fraction(5, 4))]
    weights = [
        pic.curve(line, look="dashed"),
        pic.curve([(v, v), tip], "warm", "thick", arrow=True),
        pic.at(*tip, written((p, q)), "right"),
    ]
    stages = [
        ("Each column is a point. Mixing them gives the segment between.", mixes + names),
        (
            f"Your opponent cannot get both numbers below {written(v)}. The segment touches the "
            "shaded corner, but never enters it.",
            corner + mixes + names,
        ),
        (
            "The dashed line separates the two sets. The arrow at right angles to it gives the "
            f"weights, and they earn at least {written(v)} on or above the line.",
            corner + weights + mixes,
        ),
    ]
    box = edge, high
    return Steps([(said, pic.plane(marks, box, box, 180, 180)) for said, marks in stages])


ABOUT = About(
    technique="the minimax theorem",
    tags=["indifference", "dominance and best replies"],
    difficulty="medium",
    roles=["trader", "researcher"],
    minutes=10,
    other_names=["matrix game solver", "zero-sum calculator"],
    hints=[
        "What is the worst that can happen in each row? Would it help to be unpredictable?",
        "Play the first row with chance p. Write down what you expect against each column.",
        "Your opponent will pick whichever of those two is lower. Which p makes the lower one "
        "highest?",
    ],
    lesson="Finding an optimal mix can be hard, but checking one takes two rows of arithmetic.",
    related=["two-player-game", "odd-even", "rock-paper-scissors"],
)
