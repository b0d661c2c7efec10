from fractions import Fraction as F
from itertools import product

import pytest

from puzzles.book.cooperation import position_dumping as dumping


def test_the_race_to_sell():
    expected = dumping.Answer(F(175, 3), F(18250, 9), 50, 2000)
    assert dumping.solve(dumping.Rules()) == expected


@pytest.mark.parametrize("rules", [dumping.Rules(), *dumping.CASES.values()])
def test_costs_and_best_replies_away_from_equilibrium_match_the_market(rules):
    for yours, theirs in product((0, 35, 50, 100), repeat=2):
        others = (rules.holders - 1) * theirs
        paid = dumping.run_the_market(rules, yours, others)
        assert dumping.cost(rules, yours, theirs) == paid
        assert dumping.run_the_market(rules, dumping.best_reply(rules, theirs), others) <= paid


def test_the_predators_short_sale_profit_and_harm():
    assert dumping.raid(dumping.Rules()) == (F(25, 2), F(125, 4), F(125, 2))


def test_the_saving_is_not_said_to_be_ahead_when_it_ties_on_the_last_share():
    rules = dumping.Rules(holders=3, lasting=F(2, 5))
    assert dumping.cost(rules, 99, 100) == dumping.cost(rules, 101, 100)
    assert "never outweighs" in dumping.working(rules, dumping.solve(rules))
