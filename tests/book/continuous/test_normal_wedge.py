from fractions import Fraction as F

import pytest

from puzzles.book.continuous import normal_wedge
from tests.support.answers import assert_answer, near
from tests.support.slips import assert_caught

SLUG = "normal-wedge"


@pytest.mark.parametrize(
    ("variance", "chance"),
    [(1, F(3, 4)), (3, F(2, 3)), (F(1, 3), F(5, 6)), (0, 1), (4, near(0.647584))],
)
def test_known_values(variance, chance):
    assert_answer(SLUG, {"y_variance": variance}, {"chance": chance})


@pytest.mark.parametrize(
    ("news", "chance"),
    [("rose", F(5, 6)), ("fell", F(1, 6)), ("monday", F(5, 6)), ("tuesday", F(1, 6))],
)
def test_other_news_with_a_wilder_monday(news, chance):
    assert_answer(SLUG, {"x_variance": 6, "y_variance": 2, "news": news}, {"chance": chance})


def test_known_follow_ups():
    assert [normal_wedge.both_positive(F(k, 2)) for k in (-2, -1, 0, 1)] == [
        0,
        F(1, 6),
        F(1, 4),
        F(1, 3),
    ]
    assert normal_wedge.dwarfs(3) == near(0.204833)
    assert normal_wedge.up_three_days() == F(5, 16)


def test_scaling_by_the_variance_is_caught():
    right = "rules.x_variance / (rules.x_variance + rules.y_variance)"
    assert_caught(SLUG, right, right.replace("variance", "variance**2"), by="integrate_over_x")


@pytest.mark.parametrize(("news", "sign"), [("rose", "positive"), ("tuesday", "negative")])
def test_a_day_with_no_variance_is_not_measured_in_standard_deviations(news, sign):
    rules = normal_wedge.Rules(y_variance=F(0), news=news)
    working = normal_wedge.working(rules, normal_wedge.solve(rules))
    assert sign in working
    assert "any direction" not in working
