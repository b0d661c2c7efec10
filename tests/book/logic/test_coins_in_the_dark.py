from fractions import Fraction as F

import pytest

from puzzles import BadInput, solve
from puzzles.book.logic import coins_in_the_dark as coins
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught, with_slip


def test_known_values():
    assert_answer("coins-in-the-dark", {}, {"turned": 20, "average_heads": F(98, 5)})
    assert_answer("coins-in-the-dark", {"coins": 2, "heads": 1}, {"average_heads": F(1, 2)})


def test_a_table_of_heads_is_refused():
    with pytest.raises(BadInput, match="fewer than coins"):
        solve("coins-in-the-dark", coins=20)


def test_follow_ups():
    assert coins.turned_for_tails(15, 4) == 11
    assert coins.turned_for_a_lead(15, 6, 2) == (4, 8)
    assert coins.dice_to_turn(30, 84) == 12
    assert coins.label_to_try() == ("Mixed", 1)


def test_a_plan_that_turns_too_few_is_caught():
    right = 'coins[:heads].translate(str.maketrans("HT", "TH")), coins[heads:]'
    slip = with_slip("coins-in-the-dark", right, right.replace("heads", "heads // 2"))
    with pytest.raises(AssertionError, match="the piles differ"):
        slip.module.turn_on_the_light(slip.classic)


def test_turning_half_the_table_is_caught():
    right, wrong = "turned=rules.heads", "turned=rules.coins // 2"
    assert_caught("coins-in-the-dark", right, wrong, by="try_every_plan")


@pytest.mark.parametrize(("heads", "most"), [(4, 4), (8, 2)])
def test_a_pile_shows_no_more_heads_than_the_smaller_pile_has_coins(heads, most):
    rules = coins.Rules(10, heads)
    question, _ = coins.questions(rules, coins.solve(rules))
    assert [n for n, why in question.wrong.items() if "the most" in why] == [most]
