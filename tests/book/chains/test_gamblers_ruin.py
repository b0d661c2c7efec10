from fractions import Fraction as F

import pytest

from puzzles import BadInput, solve
from puzzles.book.chains import gamblers_ruin
from tests.support.answers import assert_answer


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, {"reach_goal": F(3, 10), "bets": 21}),
        ({"start": 5, "win": "2/5"}, {"reach_goal": F(32, 275), "bets": F(211, 11)}),
    ],
)
def test_known_values(rules, expected):
    assert_answer("gamblers-ruin", rules, expected)


@pytest.mark.parametrize(
    ("rules", "reason"),
    [({"start": 10}, "less than goal"), ({"win": "0.1234567"}, "denominator of at most 1,000,000")],
)
def test_impossible_rules_are_refused(rules, reason):
    with pytest.raises(BadInput, match=reason):
        solve("gamblers-ruin", **rules)


def test_games_that_mostly_end_at_once_are_not_said_to_wander():
    rules = gamblers_ruin.Rules(start=9, win=F(9, 10))
    answer = gamblers_ruin.solve(rules)
    _, length = gamblers_ruin.questions(rules, answer)
    assert answer.bets < F(5, 4)
    assert "not every game" in length.wrong[1]
