from fractions import Fraction as F
from itertools import permutations
from random import Random

from pytest import approx

from puzzles.book.choices import guess_the_color
from puzzles.book.choices.guess_the_color import Rules, perfect, solve, sure_bets
from tests.support.decisions import assert_the_worths_are_earned, round_of
from tests.support.slips import assert_caught


def test_known_values():
    assert solve(Rules()).value == F(17, 6)
    assert solve(Rules(26, 26)).value == approx(30.0407, abs=5e-5)
    assert solve(Rules(0, 7)).value == 7
    assert perfect(Rules()) == F(1, 6)
    assert sure_bets(26, 26)[0] == approx(9.0813, abs=5e-5)


def test_the_stakes_end_on_one_amount_for_every_order():
    for deck in set(permutations("RRRBBB")):
        money = F(1)
        for place, card in enumerate(deck):
            _, stake = sure_bets(deck[place:].count("R"), deck[place:].count("B"))
            money *= 1 + stake if card == "R" else 1 - stake
        assert money == sure_bets(3, 3)[0]


def test_counting_each_tie_as_a_win_is_caught():
    assert_caught("guess-the-color", "ties(rules) / 2", "ties(rules)", by="try_both_calls")


def test_the_game_pays_what_its_hints_claim():
    assert_the_worths_are_earned(round_of(guess_the_color, Rules(3, 2)), 500)


def test_a_long_deck_is_declined():
    assert "30 cards" in guess_the_color.play(Rules(26, 26), Random(0))


def test_an_answer_that_is_too_high_is_not_told_to_gain_again():
    for rules, slips in (Rules(), {2, F(5, 2)}), (Rules(5, 1), {5}):
        [question] = guess_the_color.questions(rules, solve(rules))
        assert set(question.wrong) == slips
