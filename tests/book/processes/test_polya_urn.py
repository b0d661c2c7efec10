from fractions import Fraction as F

import pytest

from puzzles import BadInput, solve
from puzzles.book.processes import polya_urn
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


def test_known_values():
    assert_answer("polya-urn", {}, {"chance": F(1, 99)})
    assert_answer("polya-urn", {"hits": 2, "made": 75}, {"chance": F(74, 4851)})


@pytest.mark.parametrize(
    ("rules", "chance"),
    [
        ({"made": 100}, 0),
        ({"made": 0}, 0),
        ({"hits": 0, "made": 0}, 1),
        ({"hits": 0}, 0),
        ({"shots": 2, "made": 1}, 1),
    ],
)
def test_corners(rules, chance):
    assert_answer("polya-urn", rules, {"chance": chance})


def test_an_empty_record_is_refused():
    with pytest.raises(BadInput, match="must"):
        solve("polya-urn", hits=0, misses=0)


def test_known_follow_ups():
    assert polya_urn.hit_given_hits(1) == F(2, 3)
    assert polya_urn.mean_and_variance(polya_urn.Rules()) == (50, F(2450, 3))
    assert polya_urn.share_on_quitting(polya_urn.Rules()) == F(1, 2)


def test_a_steady_coin_is_caught():
    assert_caught(
        "polya-urn",
        "Fraction(tops, bottoms)",
        "Fraction(1, 2 ** (more_hits + more_misses))",
        by="take_every_shot",
    )


def test_a_thinned_chart_keeps_the_highest_total():
    chart = polya_urn.flat_and_peaked(polya_urn.Rules(misses=0, shots=200))
    assert [series.points[-1] for series in chart.series] == [(200, 1), (200, 1)]
