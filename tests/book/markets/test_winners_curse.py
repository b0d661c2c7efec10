from fractions import Fraction as F

import pytest

from puzzles import BadInput, book, solve
from puzzles.book.markets import winners_curse
from puzzles.model import Between
from tests.support.answers import assert_answer, objects_to


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, {"profit": F(-25, 4), "best_bid": 0, "break_even_multiplier": 2}),
        ({"multiplier": 2}, {"profit": 0, "best_profit": 0}),
        ({"multiplier": 3}, {"best_bid": 100, "best_profit": 50}),
        ({"low": 20}, {"best_bid": 40, "best_profit": F(5, 4)}),
        ({"bid": 120}, {"profit": -45}),
        ({"bid": 0}, {"profit": 0, "break_even_multiplier": None}),
    ],
)
def test_known_values(rules, expected):
    assert_answer("winners-curse", rules, expected)


def test_an_empty_range_of_values_is_refused():
    with pytest.raises(BadInput, match="low must be less than high"):
        solve("winners-curse", low=100, high=100)


def test_the_second_method_notices_the_tempting_mistake():
    assert objects_to(winners_curse, winners_curse.try_other_offers, best_bid=F(60))


@pytest.mark.parametrize(
    ("rules", "right"),
    [({}, 0), ({"multiplier": 2}, Between(0, 100)), ({"low": 20, "multiplier": 1}, Between(0, 20))],
)
def test_every_equally_good_offer_is_accepted(rules, right):
    rules = winners_curse.Rules(**rules)
    _, best = book.load("winners-curse").questions(rules, winners_curse.solve(rules))
    assert best.answer == right


def test_an_offer_that_nobody_accepts_has_no_average_deal():
    rules = winners_curse.Rules(low=60, bid=50)
    question, _ = winners_curse.questions(rules, winners_curse.solve(rules))
    assert not any("when there is a deal" in why for why in question.wrong.values())
