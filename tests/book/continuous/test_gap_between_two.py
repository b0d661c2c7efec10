from fractions import Fraction as F

from puzzles.book.continuous import gap_between_two
from puzzles.model import exact
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught

SLUG = "gap-between-two"


def test_known_values():
    assert_answer(SLUG, {}, {"gap": F(1, 3)})
    assert_answer(SLUG, {"y_top": 2}, {"gap": F(2, 3)})


def test_a_range_may_be_a_single_point():
    assert_answer(SLUG, {"x_top": 0, "y_top": 3}, {"gap": F(3, 2)})
    assert_answer(SLUG, {"x_top": 0, "y_top": 0}, {"gap": 0})


def test_known_follow_ups():
    assert gap_between_two.dice_gap(6) == F(35, 18)
    assert exact(gap_between_two.normal_gap()) == "2/√π"
    assert gap_between_two.overlap() == F(2, 3)


def test_taking_gaps_to_be_uniform_is_caught():
    assert_caught(SLUG, "shared * short / 3", "shared * short / 2", by="measure_on_a_grid")


def test_no_third_point_falls_between_two_numbers_that_are_always_zero():
    rules = gap_between_two.Rules(F(0), F(0))
    assert "1/3" not in gap_between_two.working(rules, gap_between_two.solve(rules))
