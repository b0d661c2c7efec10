from fractions import Fraction as F
from itertools import product
from random import Random

import pytest

from puzzles.book.chains import die_rerolls
from puzzles.play.stopping import GO, STOP
from tests.support.stopping import (
    assert_the_hints_and_the_book_earn_the_value,
    every_deal,
    luck_of_always,
)


def test_known_values():
    assert die_rerolls.solve(die_rerolls.Rules(rolls=2)).value == F(17, 4)
    assert die_rerolls.solve(die_rerolls.Rules()) == die_rerolls.Answer(F(14, 3), (5, 4))


def test_many_limited_rolls_approach_the_unlimited_game():
    limited = die_rerolls.solve(die_rerolls.Rules(sides=100, rolls=50, cost=1))
    assert 0 < F(1223, 14) - limited.value < F(1, 50)
    assert limited.keep[0] == 87


def every_roll():
    return every_deal(die_rerolls, die_rerolls.Rules(4, 3, 1), list(product(range(1, 5), repeat=3)))


def test_the_hints_and_the_book_earn_exactly_the_value():
    assert_the_hints_and_the_book_earn_the_value(every_roll())


@pytest.mark.parametrize("move", [STOP, GO])
def test_over_all_deals_mistakes_explain_the_whole_shortfall(move):
    assert luck_of_always(move, every_roll()) == "Luck added 0."


def test_a_game_of_one_roll_is_declined():
    assert "two to seven" in die_rerolls.play(die_rerolls.Rules(rolls=1), Random(0))


def test_a_fee_may_be_a_fraction():
    assert die_rerolls.solve(die_rerolls.Rules(cost="1/2")).value == 4.25


@pytest.mark.parametrize("rolls", [1, 2, 3, 50])
def test_the_picture_forces_only_the_last_roll(rolls):
    words = die_rerolls.setup(die_rerolls.Rules(rolls=rolls)).drawing.words
    earlier, last = words.split(f"Roll {rolls}")
    assert "must" in last
    assert "must" not in earlier
