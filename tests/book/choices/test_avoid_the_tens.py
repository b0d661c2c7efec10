from fractions import Fraction as F
from random import Random
from unittest.mock import patch

import pytest

from puzzles import BadInput
from puzzles.book.choices import avoid_the_tens
from puzzles.book.choices.avoid_the_tens import Rules, never_stopping, played, solve, stops
from puzzles.play.stopping import Stopping
from tests.support.slips import assert_caught
from tests.support.stopping import Stacked


def test_known_values():
    answer = solve(Rules())
    assert answer.value == pytest.approx(13.217, abs=5e-4)
    assert (answer.first_stop, answer.last_risk) == (24, 29)
    assert stops(Rules())[:8] == [24, 25, 34, 35, 36, 37, 38, 39]
    assert solve(Rules(every=20)).last_risk == 79
    assert never_stopping(6, 10) == (10, 35)


@pytest.mark.parametrize("rules", [Rules(), Rules(6, 8), Rules(2, 2), Rules(9, 4), Rules(3, 20)])
def test_the_plan_played_forward_earns_the_value(rules):
    assert played(rules, set(stops(rules))) == solve(rules).value


def test_traps_a_hundred_apart_are_allowed_for_a_small_die():
    rules = Rules(every=100)
    assert played(rules, set(stops(rules))) == solve(rules).value
    with pytest.raises(BadInput, match="at most 1,000"):
        Rules(20, 100)


def test_no_single_cutoff_does_as_well():
    assert all(played(Rules(), set(range(k, k + 6))) < solve(Rules()).value for k in range(1, 45))


def test_forgetting_the_free_rolls_is_caught():
    right, wrong = "if gain > 0 and", "if one_roll(rules, total) > 0 and"
    assert_caught("avoid-the-tens", right, wrong, by="allow_more_rolls")


def test_the_game_advises_the_plan_however_far_the_total_goes():
    with patch.object(Stopping, "play", lambda self, rng: self):
        game = avoid_the_tens.play(Rules(), Random(0))
    *choices, lost = game.deal(Stacked([5, 4, *[2, 4, 4] * 30, 1]))
    edges = {each.score: each.edge for each in choices}
    assert [total for total, edge in edges.items() if edge > 0] == [5, 9, 15, 19, 29]
    assert edges[309] - edges[39] == -F(310 - 40, 6)
    assert lost.score == 0


def test_the_table_of_bonuses_says_when_play_goes_past_it():
    assert solve(Rules(10, 12)).last_risk == 59
    assert "below 48" in avoid_the_tens.all_bonuses(Rules(10, 12)).note
    assert "below" not in avoid_the_tens.all_bonuses(Rules()).note
