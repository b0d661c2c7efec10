from fractions import Fraction as F

import pytest

from puzzles import BadInput, solve
from puzzles.book.processes import only_even_rolls
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


def test_known_values():
    assert_answer("only-even-rolls", {}, {"rolls": F(3, 2)})
    assert_answer("only-even-rolls", {"multiple": 1}, {"rolls": 6})
    assert_answer("only-even-rolls", {"multiple": 6}, {"rolls": 1})


def test_an_impossible_yes_is_refused():
    with pytest.raises(BadInput, match="must"):
        solve("only-even-rolls", sides=7)


def test_known_follow_ups():
    assert only_even_rolls.total_is_even(6) == F(4, 7)
    assert only_even_rolls.rolls_without(1) == 3
    assert only_even_rolls.total_given_even(6) == F(15, 2)
    assert only_even_rolls.rolls_given_rising(6) == F(12, 7)


def test_a_three_sided_die_is_caught():
    assert_caught(
        "only-even-rolls",
        "Fraction(rules.sides, rules.sides - harmless)",
        "Fraction(harmless + 1)",
        by="play_and_discard",
    )


def test_long_games_are_not_called_rare_when_every_roll_fits():
    assert only_even_rolls.survivors(only_even_rolls.Rules(multiple=1)) == ""
