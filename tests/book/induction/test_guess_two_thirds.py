from fractions import Fraction as F
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.book.induction import guess_two_thirds as guessing
from puzzles.play.games.guess_two_thirds import CROWDS, ROUNDS, Contest
from tests.support.answers import assert_answer
from tests.support.lab import why_declined


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, {"equilibria": (0, 1), "on_target": F(2 * 450, 3 * 10 - 2)}),
        ({"players": 3}, {"equilibria": (0,)}),
        ({"players": 4}, {"equilibria": (0, 1)}),
        ({"multiplier": 1}, {"equilibria": tuple(range(101))}),
        ({"players": 3, "multiplier": "4/3"}, {"equilibria": (0, 100)}),
        ({"players": 2, "multiplier": "3/2"}, {"on_target": None}),
    ],
)
def test_known_values(rules, expected):
    assert_answer("guess-two-thirds", rules, expected)


def test_too_large_a_crowd_is_declined():
    assert "room" in why_declined("guess-two-thirds", ["players=1001"])


def test_the_values_behind_the_guessing_errata():
    classic = guessing.Rules()
    assert [guessing.level(classic, steps) for steps in range(4)] == ["50", "33.3", "22.2", "14.8"]
    assert guessing.whole_ceilings(classic) == [67, 45, 30, 20, 13, 9, 6, 4, 3, 2, 1]
    assert guessing.fewest_for_ones() == 4
    assert guessing.fewest_for_rounding_up() == 269


@pytest.mark.parametrize("top", [2, 3, 4, 5, 7])
def test_no_guess_above_a_rounded_ceiling_ever_does_better_than_it(top):
    rules = guessing.Rules(players=4, top=top)
    ceiling = guessing.whole_ceilings(rules)[0]
    for others in product(range(top + 1), repeat=3):
        higher = (guessing.share(rules, guess, others) for guess in range(ceiling + 1, top + 1))
        assert max(higher) <= guessing.share(rules, ceiling, others)


def contest_with(guesses, seed, crowd="newcomers", multiplier=F(2, 3)):
    running = Contest(10, multiplier, 100).play(Random(seed), crowd)
    scenes = [next(running), *map(running.send, guesses[:-1])]
    with pytest.raises(StopIteration) as ending:
        running.send(guesses[-1])
    return [*scenes, ending.value.value]


def crowd_guesses(scene):
    return [int(cell.text) for cell in scene.board[1].cells]


@given(
    st.integers(0, 999),
    st.sampled_from(list(CROWDS)),
    st.sampled_from([F(1, 10), F(2, 3), F(3, 2)]),
)
def test_the_crowd_stays_in_range_and_never_sees_your_guess(seed, crowd, multiplier):
    low, high = (contest_with([guess] * ROUNDS, seed, crowd, multiplier) for guess in (0, 100))
    assert crowd_guesses(low[1]) == crowd_guesses(high[1])
    assert all(0 <= each <= 100 for scene in low[1:] + high[1:] for each in crowd_guesses(scene))
    assert not any(scene.can_undo for scene in low)
    assert "simulated" in low[0].message


def test_against_newcomers_a_guess_of_two_steps_beats_the_equilibrium():
    def wins(guess):
        firsts = (contest_with([guess] * ROUNDS, seed)[1] for seed in range(40))
        return sum("The prize went" not in scene.message for scene in firsts)

    assert wins(24) > 10
    assert wins(0) == 0


def test_a_target_that_wins_narrowly_is_not_rounded_to_a_tie():
    rules = guessing.Rules(players=10_000, multiplier=F(3, 4))
    assert "target is 1.4999." in guessing.working(rules, guessing.solve(rules))
    assert [2, "1.4999", "1.5", "win"] in guessing.undercutting(rules).rows
    assert guessing.undercut_target(guessing.Rules(players=4), 1) == "0.5"  # A real tie.
