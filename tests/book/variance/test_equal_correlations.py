from fractions import Fraction as F

import pytest

from puzzles.book.variance import equal_correlations
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


@pytest.mark.parametrize(("variables", "lowest"), [(2, -1), (3, F(-1, 2)), (11, F(-1, 10))])
def test_known_values(variables, lowest):
    assert_answer("equal-correlations", {"variables": variables}, {"lowest": lowest})


def test_known_follow_ups():
    assert equal_correlations.eigenvalues(5, F(3, 10)) == (F(11, 5), F(7, 10))
    assert equal_correlations.basket(F(2, 5), F(1, 4)) == F(1, 5)
    assert equal_correlations.basket(F(2, 5), F(1, 4), 1) == F(2, 5)
    assert [equal_correlations.lowest_for_coins(n) for n in (3, 4)] == [F(-1, 3), F(-1, 3)]


@pytest.mark.parametrize("method", ["lower_until_impossible", "hold_a_raffle"])
def test_counting_each_pair_once_is_caught(method):
    assert_caught("equal-correlations", ", ordered_pairs)", ", ordered_pairs // 2)", by=method)


def test_a_guess_of_minus_one_for_three_variables_is_asked_about_mirrors():
    rules = equal_correlations.Rules(3)
    (question,) = equal_correlations.questions(rules, equal_correlations.solve(rules))
    assert "mirror a third" in question.wrong[-1]
