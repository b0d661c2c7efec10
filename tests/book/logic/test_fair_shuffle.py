from fractions import Fraction as F
from math import factorial

import pytest

from puzzles.book.logic import fair_shuffle as shuffle
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


def test_known_values():
    assert_answer("fair-shuffle", {}, {"unchanged": F(4, 27), "likeliest": F(5, 27), "orders": 6})
    assert_answer("fair-shuffle", {"cards": 2}, {"likeliest": F(1, 2)})
    assert_answer("fair-shuffle", {"cards": 4}, {"unchanged": F(10, 256), "likeliest": F(15, 256)})
    assert_answer("fair-shuffle", {"cards": 4, "partner": "later"}, {"unchanged": 0, "orders": 6})


@pytest.mark.parametrize("cards", range(2, 8))
def test_fisher_and_yates_are_fair(cards):
    rules = {"cards": cards, "partner": "onward"}
    assert_answer("fair-shuffle", rules, {"likeliest": F(1, factorial(cards))})


def test_follow_ups():
    assert shuffle.last_to_first(3) == F(8, 27)
    assert shuffle.balance_every_hand(10, 1) == F(1, 10)
    assert shuffle.balance_every_hand(7, 3) == F(3, 7)


def test_taking_the_shuffle_for_fair_is_caught():
    right = "Fraction(runs[LETTERS[: rules.cards]], runs.total())"
    assert_caught("fair-shuffle", right, "Fraction(1, len(runs))", by="run_every_list_of_picks")


@pytest.mark.parametrize("partner", shuffle.PARTNERS)
def test_a_chance_is_called_one_run_only_if_it_is(partner):
    rules = shuffle.Rules(3, partner)
    question, _ = shuffle.questions(rules, shuffle.solve(rules))
    assert (F(1, 27) in question.wrong) == (partner == "any")
