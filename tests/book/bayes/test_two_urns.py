from fractions import Fraction as F

import pytest

from puzzles.book.bayes import two_urns
from tests.support.answers import assert_answer


def test_known_values():
    assert_answer("two-urns", {}, {"chance": F(74, 99)})


@pytest.mark.parametrize(
    ("filling", "objection"),
    [
        (((0, 0), (50, 50)), "every urn"),
        (((1, 0), (49, 49)), "given balls"),
        (((2, 0), (48, 50)), "another chance"),
    ],
)
def test_a_bad_filling_of_the_urns_is_refused(filling, objection):
    [said] = two_urns.check_the_filling(two_urns.Rules(), two_urns.Answer(F(74, 99), filling))
    assert objection in said


@pytest.mark.parametrize(("white", "chance"), [(50, F(3, 4)), (1, F(1, 4))])
def test_separating_the_colors_needs_a_white_ball_for_each_sure_urn(white, chance):
    rules = two_urns.Rules(white=white, urns=4)
    [question] = two_urns.questions(rules, two_urns.solve(rules))
    assert "separating the colors" in question.wrong[chance]
