from fractions import Fraction as F

import pytest

from puzzles import book
from puzzles.book.logic import best_trade
from puzzles.practice.deck import Deck
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


@pytest.mark.parametrize(
    ("rules", "profit"),
    [
        ({}, 5),
        ({"trades": 2}, 7),
        ({"trades": 100}, 7),
        ({"prices": "7,6,4,3,1"}, 0),
        ({"prices": "5"}, 0),
        ({"prices": "1.25,1,2.5"}, F(3, 2)),
        ({"prices": "2,7,4,10,8,9", "trades": 2}, 11),
    ],
)
def test_known_values(rules, profit):
    assert_answer("best-trade", rules, {"profit": profit})


def test_follow_ups():
    assert best_trade.best_run((4, -6, 5, -2, 3, -1, 4, -8, 6)) == 9
    assert best_trade.best_run((-3, -1, -2)) == -1
    assert best_trade.worst_drawdown((50, 80, 48, 120, 200, 150, 170, 130)) == F(2, 5)
    assert best_trade.new_lows(3) == F(11, 6)


def test_drills_have_lists_of_whole_prices():
    drills = Deck(book.load("best-trade")).follow_ups
    assert all(len(rules.prices) > 1 for rules in drills)
    assert {price.denominator for rules in drills for price in rules.prices} == {1}


@pytest.mark.parametrize("price", ["123.47", "999999." + "9" * 33])
def test_a_year_of_prices_can_be_read_back_from_its_link(price):
    puzzle = book.load("best-trade")
    rules = puzzle.rules({"prices": ",".join([price] * 250)})
    assert puzzle.rules(rules.as_text()) == rules


def test_selling_before_buying_is_caught():
    right, wrong = "[-rules.prices[0]] * rules.trades", "[-min(rules.prices)] * rules.trades"
    assert_caught("best-trade", right, wrong, by="try_every_schedule")
