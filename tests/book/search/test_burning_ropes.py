from fractions import Fraction as F
from itertools import combinations_with_replacement

import pytest

from puzzles.book.search import burning_ropes as ropes
from tests.support.slips import assert_caught


def test_rope_times():
    assert ropes.solve(ropes.Rules()).times == (30, 45, 60, 90, 120)
    three = ropes.solve(ropes.Rules((60, 60, 60))).times
    assert len(three) == 11
    assert F(105, 2) in three


def test_four_different_ropes():
    rules = ropes.Rules((3, 8, 14, 31))
    assert ropes.solve(rules) == ropes.watch_the_flames(rules)


def test_flames_cross_a_rope_whose_first_inch_holds_most_of_the_hour():
    rope = (ropes.Stretch(inches=1, speed=1 / 48), ropes.Stretch(inches=24, speed=2))
    assert ropes.goes_out(rope) == ropes.NEVER
    assert ropes.goes_out(rope, left=0) == ropes.goes_out(rope, right=0) == pytest.approx(60)
    assert ropes.goes_out(rope, 0, 0) == pytest.approx(30)
    assert ropes.goes_out(rope, 0, 30) == ropes.goes_out(rope, 30, 0) == pytest.approx(45)


@pytest.mark.parametrize("method", ["watch_the_flames", "follow_each_recipe"])
def test_halving_the_whole_rope_and_not_what_is_left_is_caught(method):
    right, wrong = "(first + second + minutes) / 2", "second + Fraction(minutes, 2)"
    assert_caught("burning-ropes", right, wrong, by=method)


def test_the_time_asked_for_is_never_one_ropes_own():
    for pair in combinations_with_replacement(range(1, 61), 2):
        assert ropes.challenge(ropes.Rules(pair)) not in pair


def test_the_chart_letters_the_ropes_as_the_rules_list_them():
    chart = ropes.minutes_left(ropes.Rules((29, 20)))
    assert {each.name: each.points[0][1] for each in chart.series} == {"Rope A": 29, "Rope B": 20}


def test_the_pictures_count_one_minute():
    assert "1 minutes" not in repr(ropes.setup(ropes.Rules((1, 5))))
    assert "B has 1 minute left" in ropes.two_flames(ropes.Rules((2, 2))).steps[1][0]
