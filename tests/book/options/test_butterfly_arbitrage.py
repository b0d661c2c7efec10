from fractions import Fraction as F

import pytest

from puzzles import BadInput, solve
from puzzles.book.options import butterfly_arbitrage as module
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, {"profit": 1, "position": (1, -2, 1)}),
        ({"middle_price": "15/2"}, {"profit": 0}),
        (
            {"high": 130, "low_price": 16, "middle_price": 13, "high_price": 1},
            {"profit": F(3, 2), "position": (F(3, 2), -2, F(1, 2))},
        ),
    ],
)
def test_known_values(rules, expected):
    assert_answer("butterfly-arbitrage", rules, expected)


def test_follow_ups():
    assert module.implied_chances(module.CLOSE_PRICES) == (F("0.04"), F("0.48"))
    assert module.middle_limits(module.Rules().but(low_price=15)) == (5, 9)
    assert module.safe_spread(module.Rules()) == F(1, 2)


def test_equal_wings_on_uneven_strikes_is_caught():
    assert_caught(
        "butterfly-arbitrage",
        "(rules.high - rules.middle) / (rules.high - rules.low)",
        "Fraction(1, 2)",
        by="search_every_position",
    )


def test_impossible_rules_are_refused():
    with pytest.raises(BadInput, match="two calls alone"):
        solve("butterfly-arbitrage", middle_price=13)


def test_a_free_call_leaves_one_right_position():
    rules = module.Rules(high_price=F(0))
    _, position = module.questions(rules, module.solve(rules))
    assert position.prompt.endswith("Buy no more than you need.")
