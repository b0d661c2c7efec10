from fractions import Fraction as F

import pytest

from puzzles import BadInput
from puzzles.book.choices import same_urn_or_other
from puzzles.book.choices.same_urn_or_other import Answer, Rules, solve
from tests.support.decisions import assert_the_worths_are_earned, round_of
from tests.support.slips import assert_caught


def test_known_values():
    assert solve(Rules()) == Answer(F(52, 7), "the same urn", F(52, 7), F(242, 35))
    assert solve(Rules(put_back=True)) == Answer(F(242, 35), "the other urn", F(95, 14), F(242, 35))
    assert solve(Rules(drew_cheap=False)).value == F(443, 65)
    assert solve(Rules(cheap_a=7)).value == F(311, 50)
    assert same_urn_or_other.tipping_point(10, 3) == 6
    assert same_urn_or_other.before_drawing(Rules()) == F(703, 100)


def test_a_first_chip_that_no_urn_holds_is_refused():
    with pytest.raises(BadInput, match="neither urn"):
        Rules(cheap_a=0, cheap_b=0)


def test_ignoring_the_evidence_is_caught():
    right, wrong = "Fraction(a, a + b), Fraction(b, a + b)", "Fraction(1, 2), Fraction(1, 2)"
    assert_caught("same-urn-or-other", right, wrong, by="list_both_draws")


@pytest.mark.parametrize("put_back", [False, True])
def test_the_game_pays_what_its_hints_claim(put_back):
    assert_the_worths_are_earned(round_of(same_urn_or_other, Rules(3, 2, 1, put_back=put_back)))


@pytest.mark.parametrize(("drew_cheap", "worse"), [(True, F(32, 5)), (False, 6)])
def test_with_urns_alike_the_only_slip_is_the_worse_urn(drew_cheap, worse):
    rules = Rules(cheap_b=4, drew_cheap=drew_cheap)
    question, _ = same_urn_or_other.questions(rules, solve(rules))
    assert "Price the other too" in question.wrong[worse]
