"""Any rules that a puzzle allows give a sound answer, sound English and whole figures."""

import json
import math
import re
from contextlib import suppress
from fractions import Fraction
from itertools import islice, product
from random import Random

import pytest

from puzzles import BadInput, book
from puzzles.lab.questions import question_data
from puzzles.model import Chart, Diagram, Table
from puzzles.model.rules.sampling import corners, spread
from puzzles.model.values.jsonable import jsonable
from puzzles.render import caption_of, figure_html
from tests.support.answers import solving_once
from tests.support.slips import with_slip

BAD_ENGLISH = re.compile(
    r"(?<![\d,./−-])(?<!student )(?<!strike of )(?<![−+] )"
    r"\b1 (?:other |more )?(?!is\b|has\b|\w+ss\b)[a-z]+s\b"
    r"|\bnan\b|\bNone\b|[{}]"
)
ASKS_A_CHANCE = re.compile(r"\b(what is (the|your|\w+'s) chance|how likely|what fraction)", re.I)
THOUSANDTH = Fraction(1, 1000)
LONGEST_FIGURE = 30_000
MOST_EDGES = 500  # Past that, mermaid draws an error.


def trials(puzzle, seed, many):
    """The named cases, the corners, a spread, and each rule at each end among ordinary others."""
    kind, rng = puzzle.rule_set, Random(seed)
    drawn = list(islice(spread(kind, seed), many))
    yield from [*puzzle.cases.values(), *corners(kind), *drawn]
    for name, declared in kind.declared().items():
        for extreme in declared.limit.extremes:
            with suppress(BadInput):
                yield rng.choice(drawn).but(**{name: extreme})


def assert_whole(figure):
    match figure:
        case Table():
            assert figure.rows and all(len(row) == len(figure.columns) for row in figure.rows)
        case Diagram():
            assert 0 < len(figure.edges) < MOST_EDGES
        case Chart():
            assert figure.series and all(series.points for series in figure.series)
            points = [point for series in figure.series for point in series.points]
            assert all(math.isfinite(part) for point in points for part in point)
            if re.match(r"Chance\b(?!.*(%|percent))", figure.y):
                assert all(-1e-9 <= y <= 1 + 1e-9 for _, y in points)


def assert_sound(puzzle, rules):
    answer = puzzle.solve(rules)
    json.dumps(jsonable(answer), allow_nan=False)
    assert puzzle.rules(rules.as_text()) == rules
    questions = puzzle.questions(rules, answer)
    assert questions
    for question in questions:
        json.dumps(question_data(question), allow_nan=False)
        if ASKS_A_CHANCE.search(question.prompt):
            numbers = [each for each in question.right if isinstance(each, int | float | Fraction)]
            assert all(0 <= each <= 1 for each in numbers), question.prompt
    prompts = [question.prompt for question in questions]
    for text in [*puzzle.statement(rules), *prompts, puzzle.working(rules, answer)]:
        assert not (bad := BAD_ENGLISH.search(text)), f"{bad[0]!r} is not English, in: {text}"
    for draw in puzzle.figures.values():
        assert_whole(figure := puzzle.call(draw, rules))
        html = figure_html(figure, caption_of(draw))
        assert len(html) < LONGEST_FIGURE, (
            f"The figure {draw.__name__} is too large to read: {len(html):,} characters of HTML. "
            "Show a part and say so in its note, or return a sentence for such rules."
        )
        assert not re.search(r"\b(nan|inf|None)\b", html), f"{draw.__name__} shows nan, inf or None"


def drive(puzzle, seed, many):
    with solving_once(puzzle):
        for rules in dict.fromkeys(trials(puzzle, seed, many)):
            try:
                assert_sound(puzzle, rules)
            except Exception as error:
                error.add_note(f"With {puzzle.slug} {rules}")
                raise


@pytest.mark.slow
@pytest.mark.parametrize("slug", book.files())
def test_any_allowed_rules_give_sound_text_and_figures(slug):
    drive(book.load(slug), "tests", 12)


def posed(puzzle, rules):
    prompts = [each.prompt for each in puzzle.questions(rules, puzzle.solve(rules))]
    return [*puzzle.statement(rules), *prompts]


def rounded_givens(puzzle):
    """The rules that read the same at two values a thousandth apart."""
    for name, step in product(puzzle.rule_set.declared(), (THOUSANDTH, -THOUSANDTH)):
        if isinstance(value := getattr(puzzle.classic, name), Fraction):
            with suppress(BadInput):
                one, other = (puzzle.classic.but(**{name: value + n * step}) for n in (1, 2))
                if posed(puzzle, one) == posed(puzzle, other):
                    yield name


@pytest.mark.slow
@pytest.mark.parametrize("slug", book.files())
def test_a_statement_does_not_round_what_it_gives(slug):
    assert not set(rounded_givens(book.load(slug))), "Use exact_dollars, exact_percent or exact."


def test_a_fee_that_is_rounded_to_nothing_is_noticed():
    puzzle = with_slip("basket-arbitrage", "= exact_dollars(rules.fee)", "= dollars(rules.fee)")
    assert set(rounded_givens(puzzle)) == {"fee"}


def test_a_verb_after_a_strike_of_one_is_not_taken_for_a_plural():
    puzzle = book.load("dice-options")
    assert_sound(puzzle, puzzle.rules({"strike": 1}))
    assert BAD_ENGLISH.search("A pile of 1 coins.")


def test_a_long_table_is_named_with_its_rules_and_a_remedy():
    puzzle = with_slip("kelly-betting", '"Median"], rows,', '"Median"], rows * 200,')
    with pytest.raises(AssertionError, match="mean_and_median is too large to read") as failure:
        drive(puzzle, "tests", 1)
    assert failure.value.__notes__ == ["With kelly-betting win=3/5 odds=1"]
