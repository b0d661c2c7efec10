from fractions import Fraction as F

import pytest

from puzzles.book.processes import half_the_window
from tests.support.answers import assert_answer, near
from tests.support.slips import assert_caught


def test_known_values():
    assert_answer("half-the-window", {}, {"within": F(1, 2)})
    assert_answer(
        "half-the-window", {"chance": F(19, 20), "share": F(1, 3)}, {"within": near(0.631597)}
    )
    assert_answer("half-the-window", {"chance": F(609, 625), "share": F(1, 4)}, {"within": F(3, 5)})


@pytest.mark.parametrize(("chance", "share", "within"), [(0, 2, 0), (1, F(1, 7), 1), (1, 0, 0)])
def test_corners(chance, share, within):
    assert_answer("half-the-window", {"chance": chance, "share": share}, {"within": within})


def test_known_follow_ups():
    assert half_the_window.cars_an_hour(F(3, 4)) == near(1.386294)
    assert half_the_window.two_or_more(F(3, 4)) == near(0.403426)
    assert half_the_window.early_given_any(half_the_window.Rules()) == F(2, 3)


def test_scaling_the_chance_is_caught():
    assert_caught(
        "half-the-window",
        "1 - power(1 - rules.chance, rules.share))",
        "rules.chance * rules.share)",
        by="scatter_cars",
    )


def test_a_tiny_chance_of_an_empty_watch_keeps_its_digits():
    rules = half_the_window.Rules(F(9, 10), F(33, 2))
    assert "03162 for an empty" in half_the_window.working(rules, half_the_window.solve(rules))
