from fractions import Fraction as F

import pytest

from puzzles.book.counting.seated_by_age import (
    Rules,
    four_guests,
    in_a_row,
    side_by_side,
    up_both_sides,
    with_twins,
)
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


@pytest.mark.parametrize(
    ("rules", "chance"),
    [({}, F(1, 360)), ({"either_way": False}, F(1, 720)), ({"people": 2}, 1), ({"people": 3}, 1)],
)
def test_known_values(rules, chance):
    assert_answer("seated-by-age", rules, {"chance": chance})


def test_follow_ups():
    assert (in_a_row(7), with_twins(7), up_both_sides(7)) == (F(1, 2520), F(1, 180), F(2, 45))
    assert (side_by_side(7, True), side_by_side(7, False)) == (F(1, 3), F(2, 7))


@pytest.mark.parametrize("method", ["try_every_seating", "squeeze_in_one_by_one"])
def test_forgetting_the_rotations_is_caught(method):
    right, wrong = "(rules), factorial(rules.people - 1)", "(rules), factorial(rules.people)"
    assert_caught("seated-by-age", right, wrong, by=method)


@pytest.mark.parametrize(("either_way", "said"), [(True, "2 are"), (False, "only the first is")])
def test_the_figure_counts_only_the_directions_that_count(either_way, said):
    caption, _ = four_guests(Rules(either_way=either_way)).steps[-1]
    assert f"{said} in order" in caption
