import pytest

from puzzles import BadInput, solve
from puzzles.book.take_away import subtraction_game
from tests.support.duels import (
    assert_the_fallible_book_wins_and_loses,
    assert_the_win_is_kept,
    review_after,
)
from tests.support.lab import why_declined


@pytest.mark.parametrize(
    ("rules", "takes", "period", "remainders"),
    [
        ({}, (2,), 4, (0,)),
        ({"misere": True}, (1,), 4, (1,)),
        ({"takes": (1, 3, 4)}, (1, 3), 7, (0, 2)),
        ({"takes": tuple(range(1, 11)), "pile": 50}, (6,), 11, (0,)),
        ({"pile": 10**9}, (), 4, (0,)),
    ],
)
def test_subtraction_games(rules, takes, period, remainders):
    assert solve("subtraction-game", **rules) == subtraction_game.Answer(
        takes, period, 0, remainders
    )


def test_an_amount_cannot_be_listed_twice():
    with pytest.raises(BadInput, match="twice"):
        solve("subtraction-game", takes=(1, 1))


@pytest.mark.parametrize(
    ("rules", "first_wins"),
    [
        ([], True),
        (["pile=13", "misere=true"], False),
        (["takes=7,2,4", "pile=33"], False),
        (["takes=2,5", "pile=4", "misere=true"], True),
    ],
)
def test_whoever_has_the_win_keeps_it(rules, first_wins):
    assert_the_win_is_kept("subtraction-game", rules, first_wins)


def test_the_fallible_opponent_can_be_beaten_but_not_always():
    assert_the_fallible_book_wins_and_loses("subtraction-game")


def test_the_review_names_the_slip_and_a_better_move():
    review = review_after("subtraction-game", "Take 3")
    assert "when you took 3 and left 7." in review
    assert "took 2 and left 8" in review


@pytest.mark.parametrize(
    ("rules", "reason"), [(["pile=61"], "at most 60"), (["takes=5", "pile=4"], "nothing to play")]
)
def test_rules_that_suit_no_game_are_declined(rules, reason):
    assert reason in why_declined("subtraction-game", rules)


def test_the_rows_say_so_when_they_stop_short_of_the_cycle():
    late = subtraction_game.wrapped(subtraction_game.Rules((2, 7, 18)))
    assert late.note == "The cycle starts only at a pile of 69."
    assert not subtraction_game.wrapped(subtraction_game.Rules((2, 4, 7))).note
