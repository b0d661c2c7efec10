from fractions import Fraction as F

import pytest

from puzzles import BadInput, solve
from puzzles.book.numbers import planets_align
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


@pytest.mark.parametrize(
    ("rules", "in_line", "same_side"),
    [
        ({}, 180, 360),
        ({"years": "3,5,15"}, F(15, 4), F(15, 2)),
        ({"backward": 2}, 36, 72),
        ({"years": "1,12"}, F(6, 11), F(12, 11)),  # The hands of a clock.
        ({"years": "4,4"}, None, None),
        ({"years": "4,4", "backward": 1}, 1, 2),
    ],
)
def test_known_values(rules, in_line, same_side):
    assert_answer("planets-align", rules, {"in_line": in_line, "same_side": same_side})


def test_a_planet_that_is_not_there_is_refused():
    with pytest.raises(BadInput, match="backward must"):
        solve("planets-align", backward=4)


def test_known_follow_ups():
    assert planets_align.overtakings(planets_align.Rules()) == 8


def test_waiting_until_all_are_home_is_caught():
    right, wrong = "same_side=common_multiple(laps)", "same_side=common_multiple([*rules.years])"
    assert_caught("planets-align", right, wrong, by="look_at_the_sky")


def test_the_dashes_follow_the_first_planet(monkeypatch):
    lines, curve = [], planets_align.pic.curve
    monkeypatch.setattr(planets_align.pic, "curve", lambda *a: lines.append(a[0]) or curve(*a))
    # The first two are level with the sun by then, and the innermost is straight above it.
    planets_align.sky(planets_align.Rules((F(60), F(90), F(40))), F(90))
    [[(_, start), (_, end)]] = lines
    assert (start, end) == pytest.approx((0, 0))


def test_two_planets_that_never_part_have_no_near_misses():
    assert planets_align.near_misses(planets_align.Rules((F(2), F(2), F(3)))) == ""
