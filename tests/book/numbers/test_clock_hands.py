from fractions import Fraction as F

import pytest

from puzzles.book.numbers import clock_hands
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


@pytest.mark.parametrize(
    ("rules", "angle"),
    [
        ({}, F(15, 2)),
        ({"hour": 15}, F(15, 2)),
        ({"hour": 1, "minute": 50}, 115),
        ({"hour": 6, "minute": 0}, 180),
        ({"minute": "180/11"}, 0),
        ({"hour": 23, "minute": 60}, 0),
    ],
)
def test_known_values(rules, angle):
    assert_answer("clock-hands", rules, {"angle": angle})


def test_known_follow_ups():
    assert [clock_hands.times_a_day(angle) for angle in (0, 90, 180)] == [22, 44, 22]
    assert clock_hands.catches_up(3) == F(180, 11)
    assert clock_hands.all_three_meet() == 2
    assert clock_hands.ambiguous() == 132


def test_an_hour_hand_that_stands_still_is_caught():
    assert_caught("clock-hands", "(rules.hour + share)", "Fraction(rules.hour)", "run_the_clock")


def test_no_hand_is_said_to_creep_on_the_hour():
    assert clock_hands.both_move(clock_hands.Rules(minute=F(0))) == ""
