from fractions import Fraction as F

import pytest

from puzzles import BadInput, solve
from puzzles.book.options import one_step_tree as module
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, {"call": F(100, 3), "delta": F(2, 3)}),
        ({"chance": "99/100"}, {"call": F(100, 3), "delta": F(2, 3)}),
        ({"steps": 3}, {"call": F(1300, 27), "delta": F(20, 27)}),
        ({"rate": "25%"}, {"call": 40}),
        ({"down": 0, "steps": 2}, {"call": 75, "delta": F(3, 4)}),
        ({"strike": 0}, {"call": 100, "delta": 1}),
        ({"strike": 200}, {"call": 0, "delta": 0}),
    ],
)
def test_known_values(rules, expected):
    assert_answer("one-step-tree", rules, expected)


def test_follow_ups():
    assert module.put(module.Rules()) == (F(100, 3), F(-1, 3))
    assert module.three_way(100, 100, (50, 120, 200)) == (F(100, 7), F(100, 3))


def test_using_the_real_chance_is_caught():
    assert_caught(
        "one-step-tree",
        "high, low = fair_weight(rules),",
        "high, low = rules.chance,",
        by="build_the_copy",
    )


def test_impossible_rules_are_refused():
    with pytest.raises(BadInput, match="arbitrage"):
        solve("one-step-tree", rate=1)


def test_even_chances_still_draw_both_branches():
    words = module.setup(module.Rules(chance=F(1, 2))).drawing.words
    assert "$200" in words and "$50" in words
