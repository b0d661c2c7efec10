from fractions import Fraction as F

import pytest

from puzzles import BadInput, solve
from puzzles.book.induction import centipede
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, {"value": 4, "tipping_point": F(1, 343)}),
        ({"doubt": "1/100"}, {"value": F(443, 50)}),
        ({"doubt": 1}, {"value": 256}),
    ],
)
def test_known_values(rules, expected):
    assert_answer("centipede", rules, expected)


@pytest.mark.parametrize("rules", [{"small": 2}, {"small": 4}])
def test_rules_with_no_clean_answer_are_refused(rules):
    with pytest.raises(BadInput):
        solve("centipede", **rules)


@pytest.mark.parametrize(
    "doubt", ["1/400", "1/343", "1/200", "1/100", "1/49", "1/20", "1/7", "1/2"]
)
def test_each_level_of_doubt_matches_the_matrix_game(doubt):
    rules = centipede.Rules(doubt=F(doubt))
    assert centipede.equilibrium_values(rules, rules.doubt) == {centipede.solve(rules).value}


def test_a_small_pile_that_doubles_too_slowly_is_caught():
    assert_caught(
        "centipede", "rules.small << passes", "rules.small << passes // 2", by="solve_as_one_matrix"
    )


def test_the_tree_shows_what_play_gives_both_players():
    # Bob's amounts are drawn, but solve never reads them, so no second method would object.
    rules = centipede.Rules()
    for passes in range(2 * rules.rounds + 1):
        played = centipede.play_out(rules, hers=(passes + 1) // 2, his=passes // 2)
        assert centipede.payoffs(rules, passes) == played


def test_the_tree_says_that_it_leaves_out_the_doubt():
    # It has Alice take $4 at once, though with this doubt she passes and averages $27.60.
    assert "no doubt" in centipede.legs(centipede.Rules(doubt=F(1, 20))).note
    assert not centipede.legs(centipede.Rules()).note
