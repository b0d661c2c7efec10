from fractions import Fraction as F

import pytest

from puzzles.book.markets import odds_arbitrage
from tests.support.answers import assert_answer


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, {"profit": F(13, 47), "stakes": (F(20, 47), F(15, 47), F(12, 47))}),
        ({"odds": "1,1"}, {"profit": 0, "stakes": (0, 0)}),
    ],
)
def test_known_values(rules, expected):
    assert_answer("odds-arbitrage", rules, expected)


@pytest.mark.parametrize(("odds", "uneven"), [((1, 1, 1), False), ((1, 1, 2), True)])
def test_equal_stakes_pay_unevenly_only_at_unequal_odds(odds, uneven):
    rules = odds_arbitrage.Rules(odds)
    (question,) = odds_arbitrage.questions(rules, odds_arbitrage.solve(rules))
    assert (F(-1, 3) in question.wrong) == uneven
