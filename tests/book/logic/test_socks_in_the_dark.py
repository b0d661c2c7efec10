import pytest

from puzzles.book.logic import socks_in_the_dark as socks
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


@pytest.mark.parametrize(
    ("rules", "draws"),
    [({}, 4), ({"colors": 1}, 2), ({"pairs": 5}, 12), ({"colors": 4, "pairs": 10}, 23)],
)
def test_known_values(rules, draws):
    assert_answer("socks-in-the-dark", rules, {"draws": draws})


def test_follow_ups():
    assert socks.draws_for_one_color(6, (10, 8)) == 20
    assert socks.list_the_parties(6) == 5
    assert socks.extend_every_list(10) == 10


def test_starting_afresh_for_each_pair_is_caught():
    right, wrong = "2 * (rules.pairs - 1) + rules.colors", "rules.pairs * rules.colors"
    assert_caught("socks-in-the-dark", right, wrong, by="draw_every_way")


@pytest.mark.parametrize(("pairs", "too_many"), [(1, [6]), (3, []), (5, [])])
def test_two_of_each_color_is_called_too_many_only_when_it_is(pairs, too_many):
    rules = socks.Rules(colors=3, pairs=pairs)
    (question,) = socks.questions(rules, socks.solve(rules))
    assert [n for n, why in question.wrong.items() if "more than you need" in why] == too_many
