from fractions import Fraction as F

import pytest

from puzzles import BadInput, solve
from puzzles.book.symmetry import knockout_final
from tests.support.answers import assert_answer


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        *[({"rounds": r}, {"final": F(2**r, 2 * (2**r - 1))}) for r in (2, 3, 4, 10)],
        ({"coin_flips": True}, {"meet": F(1, 8)}),
    ],
)
def test_known_values(rules, expected):
    assert_answer("knockout-final", rules, expected)


def test_impossible_rules_are_refused():
    with pytest.raises(BadInput, match="must"):
        solve("knockout-final", rank=17)


def test_known_follow_ups():
    assert knockout_final.best_four(4) == F(12, 15) * F(8, 14) * F(4, 13)
    assert knockout_final.final_with_upsets(2, F(3, 4)) == F(3, 8)
    assert knockout_final.matches_for_silver(16) == 3


def test_a_half_of_two_has_one_other_slot():
    rules = knockout_final.Rules(rounds=2, rank=3)
    assert "1 other slot of" in knockout_final.working(rules, knockout_final.solve(rules))
