from fractions import Fraction as F

import pytest

from puzzles.book.dice import first_to_heads
from tests.support.answers import assert_answer, near
from tests.support.slips import assert_caught


@pytest.mark.parametrize(
    ("rules", "first", "last"),
    [
        ({}, F(2, 3), F(1, 3)),
        ({"heads": F(1, 6)}, F(6, 11), F(5, 11)),
        ({"players": 3}, F(4, 7), F(1, 7)),
        ({"heads": 1}, 1, 0),
    ],
)
def test_known_values(rules, first, last):
    assert_answer("first-to-heads", rules, {"first_wins": first, "last_wins": last})


def test_going_first_is_worth_a_third_of_the_prize():
    assert first_to_heads.price_of_starting(30) == 10


def test_only_giving_away_every_later_flip_is_fair():
    assert first_to_heads.fair_turns(20) == (1,)
    assert first_to_heads.snake() == F(3, 5)
    assert first_to_heads.thue_morse() == near(1 - 0.412454)  # The Thue-Morse constant.


def test_counting_only_the_first_flip_is_caught():
    assert_caught("first-to-heads", "shares[0] / sum(shares)", "rules.heads", by="pass_the_coin")


def test_no_tails_are_drawn_for_a_coin_that_always_lands_heads():
    assert first_to_heads.setup(first_to_heads.Rules(heads=F(1))) == ""
