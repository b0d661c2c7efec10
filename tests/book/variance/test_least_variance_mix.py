from fractions import Fraction as F
from math import sqrt

import pytest

from puzzles import BadInput, solve
from puzzles.book.variance import least_variance_mix
from tests.support.answers import assert_answer, near
from tests.support.slips import assert_caught


@pytest.mark.parametrize(
    ("rules", "weight", "variance"),
    [
        ({}, F(4, 5), F(4, 5)),
        ({"correlation": "3/4"}, F(5, 4), F(7, 8)),
        ({"correlation": 1}, 2, 0),
        ({"second_sd": 0}, 0, 0),
    ],
)
def test_known_values(rules, weight, variance):
    assert_answer("least-variance-mix", rules, {"weight": weight, "variance": variance})


@pytest.mark.parametrize(
    "rules", [{"second_sd": 1, "correlation": 1}, {"first_sd": 0, "second_sd": 0}]
)
def test_errors_that_are_always_equal_are_refused(rules):
    with pytest.raises(BadInput, match="every weight"):
        solve("least-variance-mix", **rules)


def test_known_follow_ups():
    assert least_variance_mix.pooled((1, 2, 3)) == ((F(36, 49), F(9, 49), F(4, 49)), F(36, 49))
    assert least_variance_mix.best_sharpe((3, 8), (10, 20)) == (F(3, 5), F(1, 2))
    assert least_variance_mix.break_even(1) == near(sqrt(3))


def test_weighing_by_standard_deviations_is_caught():
    right = "(second - shared) / (first + second - 2 * shared)"
    wrong = "rules.second_sd / (rules.first_sd + rules.second_sd)"
    assert_caught("least-variance-mix", right, wrong, by="nudge_the_weight")


@pytest.mark.parametrize(("first_sd", "worse"), [(2, False), (3, True)])
def test_a_model_is_called_worse_only_if_it_is_noisier(first_sd, worse):
    rules = least_variance_mix.Rules(F(first_sd), F(2))
    question, _ = least_variance_mix.questions(rules, least_variance_mix.solve(rules))
    assert ("worse" in question.wrong[0]) == worse
