from fractions import Fraction as F

import pytest

from puzzles import BadInput
from puzzles.book.counting.sock_drawer import (
    Rules,
    every_pair,
    for_a_handful,
    larger_than,
    matching_half,
)
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


@pytest.mark.parametrize(
    ("rules", "red", "black"),
    [({}, 3, 1), ({"even_black": True}, 15, 6), ({"chance": 1}, 2, 0), ({"chance": "1/3"}, 2, 1)],
)
def test_known_values(rules, red, black):
    assert_answer("sock-drawer", rules, {"socks": red + black, "red": red, "black": black})


def test_follow_ups():
    assert (larger_than(50), for_a_handful(3), matching_half(5)) == ((85, 35), 6, 25)


def test_a_chance_that_no_drawer_gives_is_refused():
    with pytest.raises(BadInput, match="some drawer of at most 1,000 socks"):
        Rules(chance=F(1, 4))


def test_a_drawer_that_works_but_is_not_the_smallest_is_caught():
    assert_caught(
        "sock-drawer", "range(2, MOST_SOCKS", "range(5, MOST_SOCKS", by="try_every_drawer"
    )


def test_no_black_socks_are_added_to_a_drawer_that_is_all_red():
    assert every_pair(Rules(chance=F(1))) == ""
