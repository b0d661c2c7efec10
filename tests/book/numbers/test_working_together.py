from fractions import Fraction as F

import pytest

from puzzles import BadInput, solve
from puzzles.book.numbers import working_together
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


@pytest.mark.parametrize(
    ("rules", "together"),
    [({}, F(100, 3)), ({"times": "7"}, 7), ({"times": "1/2,1/3,1/5"}, F(1, 10))],
)
def test_known_values(rules, together):
    assert_answer("working-together", rules, {"together": together})


def test_a_time_of_zero_is_refused():
    with pytest.raises(BadInput, match="times must"):
        solve("working-together", times="0,5")


def test_known_follow_ups():
    assert working_together.round_trip(30, 60) == 40
    assert working_together.fly_distance(100, 20, 30, 75) == 150
    assert working_together.fair_pay(5, 3, 8) == 7
    assert working_together.from_pairs((12, 15, 20)) == (10, 60)


def test_paying_by_the_loaves_brought_is_caught():
    assert list(working_together.settle_the_accounts(5, 3, 8, F(5)))


def test_averaging_the_times_is_caught():
    right = "1 / sum((1 / time for time in rules.times), Fraction(0))"
    wrong = "sum(rules.times) / len(rules.times) ** 2"
    assert_caught("working-together", right, wrong, by="count_the_buckets")


def test_a_pump_is_not_said_to_beat_its_own_time():
    rules = working_together.Rules((F(60), F(60)))
    [question] = working_together.questions(rules, working_together.solve(rules))
    assert "no longer than" in question.wrong[60]
