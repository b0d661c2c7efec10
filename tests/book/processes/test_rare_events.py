import math
from fractions import Fraction as F

import pytest

from puzzles import BadInput, book, solve
from puzzles.book.processes import rare_events
from puzzles.practice.deck import Deck
from tests.support.answers import assert_answer, near
from tests.support.slips import assert_caught


def test_known_values():
    assert_answer("rare-events", {}, {"none": near(0.366032)})
    assert_answer("rare-events", {"tries": 10**9, "one_in": 10**9}, {"none": near(0.367879)})
    assert_answer("rare-events", {"one_in": 1}, {"none": 0})


def test_a_vanishing_chance_is_refused():
    with pytest.raises(BadInput, match="must"):
        solve("rare-events", tries=10**6)


def test_known_follow_ups():
    assert rare_events.at_most(2, 300, F(1, 100)) == near(0.422064)
    assert rare_events.even_odds(F(1, 100)) == 69
    assert rare_events.highest_rate(600) == pytest.approx(3 / 600, rel=0.01)
    assert rare_events.with_bad_days(rare_events.Rules(), F(1, 2)) == near(0.566310)


def test_passing_off_the_limit_as_exact_is_caught():
    assert_caught(
        "rare-events",
        "(1 - lost) ** rules.tries)",
        "exp(-lost * rules.tries))",
        by="include_and_exclude",
    )


def test_every_drill_takes_the_shortcut_and_refuses_the_tempting_answers():
    puzzle = book.load("rare-events")
    for rules in Deck(puzzle).follow_ups:
        (question,) = puzzle.questions(rules, puzzle.solve(rules))
        (right,) = question.right
        assert right.low <= math.exp(-rules.tries / rules.one_in) <= right.high
        assert not any(right.low <= wrong <= right.high for wrong in question.wrong)


def test_a_row_for_another_chance_of_loss_is_not_marked():
    table = rare_events.toward_the_limit(rare_events.Rules(100, F(200)))
    assert [100, "0.3660"] in table.rows
