from fractions import Fraction as F

import pytest

from puzzles import BadInput, solve
from puzzles.book.processes import brownian_signs
from tests.support.answers import assert_answer, near
from tests.support.slips import assert_caught


@pytest.mark.parametrize(
    ("early", "late", "chance"),
    [(1, 2, F(1, 8)), (1, 4, F(1, 6)), (3, 4, F(1, 12)), (5, 5, 0), (1, 3, near(0.152043))],
)
def test_known_values(early, late, chance):
    assert_answer("brownian-signs", {"early": early, "late": late}, {"chance": chance})


def test_times_out_of_order_are_refused():
    with pytest.raises(BadInput, match="must"):
        solve("brownian-signs", early=3)


def test_known_follow_ups():
    assert brownian_signs.covariance(3, 7) == 3
    assert brownian_signs.correlation(1, 2) == near(0.707107)
    assert brownian_signs.leaving(2, 3) == (F(2, 5), 6)
    assert brownian_signs.revisits_the_start(brownian_signs.Rules()) == F(1, 2)
    assert brownian_signs.midway(3) == (F(3, 2), F(1, 2))


def test_giving_the_second_move_all_the_time_is_caught():
    assert_caught(
        "brownian-signs",
        "atan2(sqrt(rules.late - rules.early),",
        "atan2(sqrt(rules.late),",
        by="integrate_over_the_rise",
    )


def test_equal_times_have_no_second_move_to_scale():
    rules = brownian_signs.Rules(late=F(1))
    assert "times are the same" in brownian_signs.working(rules, brownian_signs.solve(rules))
    assert brownian_signs.wedge(rules) == ""
