import math
from fractions import Fraction as F

import pytest

from puzzles import solve
from puzzles.book.continuous import higher_normal
from puzzles.model import exact
from tests.support.answers import near
from tests.support.slips import assert_caught

SLUG = "higher-normal"


@pytest.mark.parametrize(
    ("correlation", "form"), [(0, "1/√π"), (F(1, 2), "1/√(2π)"), (-1, "√(2/π)"), (1, "0")]
)
def test_known_values(correlation, form):
    assert exact(solve(SLUG, correlation=correlation).mean) == form


def test_known_follow_ups():
    assert exact(higher_normal.best_of_three()) == "3/(2√π)"
    assert exact(higher_normal.spread_of_higher()) == "1 − 1/π"
    assert higher_normal.best_of(1000) == near(3.241436)


def test_the_best_of_many_creeps_up_on_its_limit():
    ratios = [higher_normal.best_of(10**k) / math.sqrt(2 * math.log(10**k)) for k in range(1, 9)]
    assert ratios == sorted(ratios)
    assert 0.93 < ratios[-1] < 1


def test_adding_the_covariance_is_caught():
    right = "average_size(2 - 2 * rules.correlation)"
    assert_caught(SLUG, right, right.replace("-", "+"), by="weigh_every_pair")


@pytest.mark.parametrize("correlation", [F(0), F(1, 2)])
def test_the_average_percentile_is_two_thirds_only_for_independent_draws(correlation):
    rules = higher_normal.Rules(correlation)
    (question,) = higher_normal.questions(rules, higher_normal.solve(rules))
    assert (higher_normal.STANDARD.inv_cdf(2 / 3) in question.wrong) == (correlation == 0)


@pytest.mark.parametrize("correlation", [F(-1), F(1)])
def test_draws_that_must_be_the_same_size_are_not_pictured_otherwise(correlation):
    assert higher_normal.setup(higher_normal.Rules(correlation)) == ""
