from fractions import Fraction as F

import pytest

from puzzles.book.dice import game_seven
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


@pytest.mark.parametrize(
    ("rules", "full_length", "games"),
    [
        ({}, F(5, 16), F(93, 16)),
        ({"wins": 2}, F(1, 2), F(5, 2)),
        ({"wins": 1}, 1, 1),
        ({"win": 0}, 0, 4),
        ({"win": 1}, 0, 4),
    ],
)
def test_known_values(rules, full_length, games):
    assert_answer("game-seven", rules, {"full_length": full_length, "games": games})


def test_follow_ups():
    assert (
        game_seven.ends_in(game_seven.Rules(), 6)
        == game_seven.ends_in(game_seven.Rules(), 7)
        == F(5, 16)
    )
    assert game_seven.with_home_edge(F(2, 3)) == F(245, 729)
    assert_answer("game-seven", {"win": F(2, 3)}, {"full_length": F(160, 729)})
    assert_answer("game-seven", {"wins": 5}, {"full_length": F(35, 128)})


def test_letting_only_one_team_end_the_series_is_caught():
    assert_caught("game-seven", "max(won, played - won)", "won", by="follow_every_score")


@pytest.mark.parametrize("win", [F(0), F(1)])
def test_no_series_is_drawn_that_a_sure_winner_would_lose(win):
    assert game_seven.setup(game_seven.Rules(win=win)) == ""
