from fractions import Fraction as F
from itertools import permutations, product
from math import factorial

import pytest

from puzzles import BadInput, solve
from puzzles.book.symmetry import hundred_prisoners
from tests.support.answers import assert_answer


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, {"success": pytest.approx(0.3118278207, abs=5e-11)}),
        ({"prisoners": 10, "opens": 2}, {"success": F(9496, factorial(10))}),
    ],
)
def test_known_values(rules, expected):
    assert_answer("hundred-prisoners", rules, expected)


def test_impossible_rules_are_refused():
    with pytest.raises(BadInput, match="must"):
        solve("hundred-prisoners", opens=100)


@pytest.mark.parametrize("boxes", [3, 4])
def test_no_plan_with_two_looks_beats_following_the_slips(boxes):
    shuffles = list(permutations(range(boxes)))

    def wins(prisoner):
        """For each first box and each reply to its slip, the shuffles won, as bits."""
        return {
            sum(
                (prisoner in (slips[first], slips[then[slips[first]]])) << place
                for place, slips in enumerate(shuffles)
            )
            for first in range(boxes)
            for then in product(set(range(boxes)) - {first}, repeat=boxes)
        }

    claimed = solve("hundred-prisoners", prisoners=boxes, opens=2).success * len(shuffles)
    least, teams = int(claimed), wins(0)
    for own in map(wins, range(1, boxes)):
        teams = {both for team in teams for one in own if (both := team & one).bit_count() >= least}
    assert max(team.bit_count() for team in teams) == claimed


def test_known_follow_ups():
    assert hundred_prisoners.after_one_success(hundred_prisoners.Rules(6, 3)) == F(23, 30)
    assert hundred_prisoners.against_the_warden(hundred_prisoners.Rules(4, 2)) == F(5, 12)


def test_half_the_prisoners_or_one_swap_make_success_certain():
    shuffles, failures = list(permutations(range(6))), hundred_prisoners.failures
    lost = [failures(slips, 3) for slips in shuffles]
    assert all(not each for each in lost if not {0, 1, 2} & set(each))
    for slips, loop in zip(shuffles, lost, strict=True):
        if loop:
            swapped, start, opposite = list(slips), loop[0], loop[0]
            for _ in range(len(loop) // 2):
                opposite = slips[opposite]
            swapped[start], swapped[opposite] = slips[opposite], slips[start]
            assert not failures(swapped, 3)


def test_the_picture_counts_one_look():
    assert "1 look each" in repr(hundred_prisoners.setup(hundred_prisoners.Rules(5, 1)))
