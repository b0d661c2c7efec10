from fractions import Fraction as F

import pytest

from puzzles import book
from puzzles.book.options import gamma_against_theta as module
from puzzles.practice.deck import Deck
from tests.support.answers import assert_answer, near
from tests.support.slips import assert_caught


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, {"break_even": 2, "profit": F(1, 4)}),
        ({"days": 9}, {"break_even": 6}),
        ({"theta": 0, "move": 0}, {"break_even": 0, "profit": 0}),
    ],
)
def test_known_values(rules, expected):
    assert_answer("gamma-against-theta", rules, expected)


def test_follow_ups():
    rules = module.Rules()
    assert module.along(rules, module.PATH) == (F("0.1"), F("-0.6"))
    assert [module.daily_edge(rules, 100, vol) for vol in (32, 40)] == [0, F("0.1125")]
    assert module.losing_days(rules, 2) == near(0.682689)


def test_no_drill_ends_in_a_square_root():
    drills = Deck(book.load("gamma-against-theta")).follow_ups
    assert all(isinstance(module.solve(rules).break_even, F) for rules in drills)


def test_dropping_the_half_is_caught():
    assert_caught(
        "gamma-against-theta", "closed.sqrt(2 * rent", "closed.sqrt(rent", by="search_for_no_loss"
    )


def test_the_statement_gives_gamma_in_full():
    assert "gamma is 100.25." in module.statement(module.Rules(gamma=F("100.25")))


def test_the_nudge_follows_the_direction_of_the_move():
    rules = module.Rules(move=F(3))
    _, profit = module.questions(rules, module.solve(rules))
    assert profit.wrong[F(-13, 20)].startswith("As the stock rises")
