from fractions import Fraction as F

from puzzles.book.inference import omitted_variable
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


def test_known_values():
    assert_answer("omitted-variable", {}, {"slope": F(3, 2)})
    assert_answer("omitted-variable", {"link": 0}, {"slope": 1})
    assert_answer("omitted-variable", {"hidden": 4, "link": F(-1, 2)}, {"slope": -1})


def test_follow_ups():
    classic = omitted_variable.Rules()
    assert omitted_variable.with_errors(classic, 1) == (F(3, 4), F(3, 2))
    assert omitted_variable.with_a_proxy(classic, 1) == F(5, 4)
    assert omitted_variable.leads(*omitted_variable.BROKERS.values()) == (F(-1, 5), F(1, 10))


def test_ignoring_the_hidden_column_is_caught():
    assert_caught(
        "omitted-variable",
        "slope=rules.direct + rules.hidden * rules.link",
        "slope=rules.direct",
        by="drop_the_column",
    )


def test_the_picture_does_not_call_uncorrelated_columns_related():
    assert "'uncorrelated'" in repr(omitted_variable.setup(omitted_variable.Rules(link=F(0))))
    assert "'related'" in repr(omitted_variable.setup(omitted_variable.Rules()))
