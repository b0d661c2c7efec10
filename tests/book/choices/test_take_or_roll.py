from fractions import Fraction as F
from random import Random

from pytest import approx

from puzzles.book.choices import take_or_roll
from puzzles.book.choices.take_or_roll import Rules, if_spent, solve, turns_to_refuse
from tests.support.decisions import assert_the_worths_are_earned, round_of
from tests.support.games import repeating, scenes_of
from tests.support.slips import assert_caught


def test_known_values():
    assert solve(Rules()).value == approx(1773.34, abs=0.005)
    assert solve(Rules()).settle == 18
    assert if_spent(20) == (6, F(39, 7))
    assert turns_to_refuse(20, 19) == 390


def test_a_short_game_with_a_small_die_banks_the_opening_face():
    assert solve(Rules(2, 2)).value == 2


def test_paying_for_the_turn_of_the_roll_is_caught():
    assert_caught("take-or-roll", "kept * left", "kept * (left + 1)", by="try_both_moves")


def test_the_game_pays_what_its_hints_claim():
    assert_the_worths_are_earned(round_of(take_or_roll, Rules(6, 8)), 600)


def test_the_classic_game_is_cut_to_thirty_moves():
    *turns, _ = scenes_of(take_or_roll.play(Rules(), Random(0)), repeating("Roll"))
    assert len(turns) == 30


def test_the_middle_face_of_an_odd_die_is_not_above_average():
    rules = Rules(sides=7)
    question, _ = take_or_roll.questions(rules, solve(rules))
    assert "above average" in question.wrong[(100 - F(7, 3)) * 6]
