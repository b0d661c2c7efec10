import math
from fractions import Fraction as F

import pytest

from puzzles import BadInput, solve
from puzzles.book.continuous import point_in_a_disc
from puzzles.model import exact
from tests.support.answers import assert_answer, near, shares
from tests.support.slips import assert_caught

SLUG = "point-in-a-disc"


def test_known_values():
    quartiles = (F(1, 2), near(0.707107), near(0.866025))
    assert_answer(SLUG, {}, {"mean": F(2, 3), "quartiles": quartiles})
    assert_answer(SLUG, {"radius": 2, "hole": 1}, {"mean": F(14, 9)})


def test_a_hole_that_leaves_nothing_is_refused():
    with pytest.raises(BadInput, match="less than radius"):
        solve(SLUG, hole=1)


def test_the_recipe_gives_equal_squares_equal_shares():
    draws = [(F(2 * k + 1, 10_000), k * math.sqrt(2)) for k in range(5000)]
    points = [point_in_a_disc.place(point_in_a_disc.Rules(), u, v) for u, v in draws]
    found = shares((x // (1 / 3), y // (1 / 3)) for x, y in points)
    inside = [float(found[x, y]) for x in range(-2, 2) for y in range(-2, 2)]
    assert inside == pytest.approx([1 / 9 / math.pi] * 16, rel=0.05)


def test_known_follow_ups():
    assert point_in_a_disc.cap(F(1, 2)) == F(1, 4)
    assert point_in_a_disc.ball_mean(3) == F(3, 4)
    assert point_in_a_disc.in_the_skin(100, F(1, 100)) == near(0.633968)
    assert exact(point_in_a_disc.numbers_used()) == "8/π"


def test_a_uniform_distance_is_caught():
    right = "closed.sqrt(rules.hole**2 + u * (rules.radius**2 - rules.hole**2))"
    assert_caught(SLUG, right, "u * rules.radius", by="measure_on_a_grid")


def test_the_pictured_point_is_outside_a_wide_hole(monkeypatch):
    spots, at = [], point_in_a_disc.pic.at
    monkeypatch.setattr(
        point_in_a_disc.pic, "at", lambda x, y, part: spots.append((x, y)) or at(x, y, part)
    )
    point_in_a_disc.setup(point_in_a_disc.Rules(radius=F(10), hole=F(9)))
    assert 0.9 < math.hypot(*spots[0]) < 1
