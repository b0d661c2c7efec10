import pytest

from puzzles import solve
from puzzles.book.take_away import subtract_a_square
from tests.support.duels import (
    assert_the_fallible_book_wins_and_loses,
    assert_the_win_is_kept,
    review_after,
)
from tests.support.lab import why_declined


def test_subtract_a_square():
    assert subtract_a_square.sieve(44) == (0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44)
    assert solve("subtract-a-square") == subtract_a_square.Answer((25,), 34, 10)
    assert solve("subtract-a-square", pile=1000).lost_so_far == 115
    assert subtract_a_square.misfits(100)[0] == 25
    assert subtract_a_square.first_ending_in(6) == 11_356


@pytest.mark.parametrize(
    ("rules", "first_wins"), [([], True), (["pile=34"], False), (["pile=34", "misere=true"], True)]
)
def test_whoever_has_the_win_keeps_it(rules, first_wins):
    assert_the_win_is_kept("subtract-a-square", rules, first_wins)


def test_the_fallible_opponent_can_be_beaten_but_not_always():
    assert_the_fallible_book_wins_and_loses("subtract-a-square")


def test_the_review_names_the_slip_and_a_better_move():
    review = review_after("subtract-a-square", "Take 25")
    assert "when you took 25 and left 1." in review
    assert "took 16 and left 10" in review


def test_rules_that_suit_no_game_are_declined():
    assert "at most 60" in why_declined("subtract-a-square", ["pile=1000"])


@pytest.mark.parametrize(("pile", "more"), [(24, False), (25, True)])
def test_the_picture_hints_at_more_takes_only_if_there_are_some(pile, more):
    assert ("…" in repr(subtract_a_square.setup(subtract_a_square.Rules(pile)))) == more
