from fractions import Fraction as F

import pytest

from puzzles import BadInput, solve
from puzzles.book.inference import german_tanks
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


def test_known_values():
    assert_answer("german-tanks", {}, {"estimate": 74})
    assert_answer("german-tanks", {"seen": 1}, {"estimate": 119})
    assert_answer("german-tanks", {"seen": 60}, {"estimate": 60})


def test_follow_ups():
    classic = german_tanks.Rules()
    assert german_tanks.most_likely(classic) == 60
    assert german_tanks.noise_ratio(4) == 2
    assert german_tanks.scaled_variances(4) == (F(1, 12), F(1, 24))
    assert german_tanks.variances(2, 4) == (F(5, 3), F(5, 4))
    assert german_tanks.largest_plausible(classic, F(1, 20)) == 125
    assert german_tanks.from_both_ends(4, 218, 260) == 69


def test_counting_captured_tanks_in_the_gaps_is_caught():
    assert_caught(
        "german-tanks",
        "Fraction(rules.highest - rules.seen, rules.seen)",
        "Fraction(rules.highest, rules.seen)",
        by="solve_fleet_by_fleet",
    )


def test_impossible_rules_are_refused():
    with pytest.raises(BadInput, match="at least seen"):
        solve("german-tanks", highest=3)


def test_doubling_a_lone_tank_is_very_close():
    rules = german_tanks.Rules(seen=1, highest=60)
    (question,) = german_tanks.questions(rules, german_tanks.solve(rules))
    assert question.wrong[120].startswith("Very close")
