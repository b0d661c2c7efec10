from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles import solve
from puzzles.book.take_away import coins_in_a_row
from tests.support.answers import assert_answer
from tests.support.lab import by_name, play_out, why_declined

ROWS = st.lists(st.integers(-9, 20), min_size=1, max_size=9).map(tuple)


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, {"first": 22, "second": 11, "opening_left": 15}),
        ({"coins": "1,5,2"}, {"first": 3, "second": 5}),
        ({"coins": "-5,-1,-3"}, {"first": -8, "second": -1}),
    ],
)
def test_known_values(rules, expected):
    assert_answer("coins-in-a-row", rules, expected)


@given(ROWS.filter(lambda coins: len(coins) % 2 == 0))
def test_an_even_row_gives_the_first_player_either_set_of_alternate_coins(coins):
    assert solve("coins-in-a-row", coins=coins).first >= max(coins_in_a_row.alternate_sums(coins))


@given(ROWS, st.integers(0, 999), st.sampled_from(["you", "the book"]))
def test_the_book_never_gives_away_a_coin_more_than_it_must(coins, seed, starter):
    answer = solve("coins-in-a-row", coins=coins)
    par = answer.first if starter == "you" else answer.second
    rules = [f"coins={','.join(map(str, coins))}"]
    scene, _ = play_out("coins-in-a-row", rules, Random(seed).choice, seed, starter=starter)
    yours = sum(int(cell["text"]) for cell in scene["board"][0]["cells"] if cell["look"] == "yours")
    assert yours <= par
    assert scene["board"][1]["label"] == f"You have {yours}, the book {sum(coins) - yours}"
    assert scene["review"][0].endswith(f"your total is {par}.")
    assert scene["message"].endswith("You win.") == (2 * yours > sum(coins))


def test_the_review_blames_the_greedy_coin():
    scene, _ = play_out("coins-in-a-row", [], by_name("Take the 8 on the left"))
    assert scene["turningPoint"] == 0
    assert "if you took the 7 on the right" in scene["review"][1]


def test_a_row_too_long_for_the_board_is_declined():
    assert "room" in why_declined("coins-in-a-row", ["coins=1" + ",1" * 20])


def test_only_the_coins_that_can_be_taken_are_highlighted():
    game = coins_in_a_row.play(coins_in_a_row.Rules(), Random(0), "perfect", "you", "these coins")
    cells = next(game).board[0].cells
    assert ["highlighted" in cell.thing.words for cell in cells] == [True, False, False, True]
