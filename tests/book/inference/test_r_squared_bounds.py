from fractions import Fraction as F

from puzzles.book.inference import r_squared_bounds
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


def test_known_values():
    assert_answer("r-squared-bounds", {}, {"bounds": (F(1, 5), 1), "uncorrelated": F(3, 10)})
    assert_answer(
        "r-squared-bounds", {"first": 0, "second": 0}, {"bounds": (0, 0), "uncorrelated": 0}
    )
    assert_answer(
        "r-squared-bounds", {"first": F(9, 10)}, {"bounds": (F(9, 10), 1), "uncorrelated": None}
    )


def test_follow_ups():
    assert r_squared_bounds.together(F(1, 2), F(1, 2), F(1, 4)) == F(2, 5)
    assert r_squared_bounds.from_pure_noise(41, 10) == F(1, 4)
    assert r_squared_bounds.ridge_slope(2, 6, 1) == 2


def test_the_sum_as_a_ceiling_is_caught():
    assert_caught(
        "r-squared-bounds", "Fraction(1 if total else 0)", "min(total, 1)", by="swing_one_predictor"
    )


def test_a_useless_predictor_is_not_called_a_noisy_copy():
    rules = r_squared_bounds.Rules(first=F(0))
    assert "stronger plus" not in r_squared_bounds.working(rules, r_squared_bounds.solve(rules))


def test_equal_predictors_have_no_weaker_one():
    rules = r_squared_bounds.Rules(F(1, 5), F(1, 5))
    answer = r_squared_bounds.solve(rules)
    question, _ = r_squared_bounds.questions(rules, answer)
    assert "cancel the noise" in question.wrong[F(1, 5), F(2, 5)]
    assert "one is a copy of the other" in r_squared_bounds.working(rules, answer)


def test_the_line_called_the_sum_is_at_the_sum():
    _, guide = r_squared_bounds.by_correlation(r_squared_bounds.Rules(F(3, 5), F(7, 10))).series
    assert {height for _, height in guide.points} == {F(13, 10)}
