from dataclasses import FrozenInstanceError
from fractions import Fraction
from itertools import islice
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles import BadInput, book
from puzzles.model import RuleSet, rule
from puzzles.model.rules import read_assignments
from puzzles.model.rules.kinds import Whole
from puzzles.model.rules.sampling import corners, spread


class Rules(RuleSet):
    size: int = rule(5, "Size", limit=(-10, 10_000), drill=(2, 9))
    chance: Fraction = rule(Fraction(1, 2), "Chance", limit=(0, 1))
    piles: tuple[int, ...] = rule((3, 4), "Piles", limit=(0, 5000), length=(1, 3))
    flag: bool = rule(False, "Flag")
    mode: str = rule("half", "Mode", choices=("half", "strict"))

    def conflict(self):
        return "size=7 needs flag=false." if self.size == 7 and self.flag else None


@pytest.mark.parametrize(
    ("name", "given", "value"),
    [
        *[
            ("size", each, 1000)
            for each in ("1000", " 1,000 ", "1e3", "2000/2", 1e3, np.int64(1000))
        ],
        ("size", "\N{MINUS SIGN}3", -3),
        *[("chance", each, Fraction(2, 5)) for each in ("2/5", "0.4", ".4", "40%", "40 %", 0.4)],
        *[("chance", each, Fraction(2, 5)) for each in ("0,4", "0,400", "$0.40", "0,40 €", "⅖")],
        *[("chance", each, Fraction(1, 3)) for each in ("33 1/3%", "33⅓ %", "100/3%")],
        ("size", "-$5", -5),
        *[("piles", each, (3, 4, 5)) for each in ("3,4,5", "3 4 5", "(3, 4, 5)", [3, "4", 5])],
        ("piles", 7, (7,)),
        ("flag", "TRUE", True),
        ("flag", True, True),
        ("flag", "Yes", True),
        ("flag", "no", False),
        ("mode", " Strict", "strict"),
    ],
)
def test_a_value_is_read_exactly(name, given, value):
    read = getattr(Rules(**{name: given}), name)
    assert read == value
    assert type(read) is type(value)


@pytest.mark.parametrize(
    ("name", "given", "cause"),
    [
        *[("size", each, "whole number from -10 to 10,000") for each in ("", "2.5", "10001", True)],
        *[("size", each, "whole number") for each in ("1,00", "٣", "1_000", None, "5\n6", [5])],
        *[("chance", each, "from 0 to 1") for each in ("nan", "inf", float("nan"), "0,4,1", "3/2")],
        ("chance", "1/0", "divides by zero"),
        ("chance", "0.1e-40", "too many digits"),
        ("size", "1e999999999", "exponent is too large"),
        ("chance", "1e-999999999", "exponent is too large"),
        pytest.param("size", "9" * 100_000, "longer than 40", id="long text"),
        pytest.param("size", 10**5000, "too many digits", id="long number"),
        *[("piles", each, "1 to 3 items") for each in ("", "1,2,3,4", "3,,4", "3,-1", "3;4")],
        ("piles", "1,000", "write thousands without"),
        *[("flag", each, "true or false") for each in ("maybe", 1)],
        ("mode", "most", "half or strict"),
    ],
)
def test_a_bad_value_gets_one_line_that_names_the_rule(name, given, cause):
    with pytest.raises(BadInput, match=cause) as refusal:
        Rules(**{name: given})
    message = str(refusal.value)
    assert message.startswith(f"{name} must be ")
    assert "\n" not in message
    assert len(message) < 220


@pytest.mark.parametrize(
    ("slug", "name", "given", "value"),
    [
        ("kelly-betting", "odds", "1 1/2", Fraction(3, 2)),
        ("disease-test", "false_alarms", "40%", 40),
        ("disease-test", "caught", "100 %", 100),
        ("rock-paper-scissors", "opponent", "33 1/3%, 33 1/3%, 33 1/3%", (Fraction(1, 3),) * 3),
        ("rock-paper-scissors", "opponent", "0 1/2 1/2", (0, Fraction(1, 2), Fraction(1, 2))),
    ],
)
def test_mixed_numbers_and_percentages(slug, name, given, value):
    assert getattr(book.load(slug).rules({name: given}), name) == value


@pytest.mark.parametrize("slug", book.files())
def test_a_whole_rule_that_counts_percent_says_so(slug):
    for declared in book.load(slug).rule_set.declared().values():
        if isinstance(declared.limit, Whole):
            assert declared.limit.percent == ("percent" in declared.help.lower())


def test_values_that_are_impossible_together_are_refused():
    with pytest.raises(BadInput, match="size=7 needs"):
        Rules(size=7).but(flag=True)


def test_rules_are_frozen():
    with pytest.raises(FrozenInstanceError):
        Rules().size = 3


@given(st.sampled_from(list(Rules.declared())), st.text("0123456789.,/%e-+ ()") | st.text())
def test_any_text_is_refused_or_survives_a_round_trip(name, text):
    try:
        rules = Rules(**{name: text})
    except BadInput as refusal:
        assert len(str(refusal).splitlines()) == 1
    else:
        assert Rules(**rules.as_text()) == rules


@pytest.mark.parametrize("chance", ["1e-40", "0." + "3" * 38])
def test_a_decimal_that_is_long_as_a_fraction_survives_a_round_trip(chance):
    rules = Rules(chance=chance)
    assert Rules(**rules.as_text()) == rules.but(size=5) == rules


@pytest.mark.parametrize("words", [["size"], ["size=1", "size=2"]])
def test_malformed_assignments_are_refused(words):
    with pytest.raises(BadInput, match="size"):
        read_assignments(words)


def test_a_spread_is_seeded_distinct_and_wide():
    drawn = list(islice(spread(Rules, "seed"), 100))
    assert drawn == list(islice(spread(Rules, "seed"), 100))
    assert len(set(drawn)) == 100
    assert min(each.size for each in drawn) < 0 < 1000 < max(each.size for each in drawn)


def test_the_corners_are_every_combination_of_extremes():
    assert len(set(corners(Rules))) == 2 * 2 * 4 * 2 * 2


def test_a_corner_that_conflicts_gives_the_nearest_rules_that_do_not():
    class Nested(RuleSet):
        inner: int = rule(3, "Inner", limit=(0, 1000))
        outer: int = rule(5, "Outer", limit=(0, 1000))

        def conflict(self):
            return None if self.inner < self.outer else "inner must be less than outer."

    assert {(0, 1000), (0, 1), (999, 1000)} <= {
        (each.inner, each.outer) for each in corners(Nested)
    }


@pytest.mark.parametrize(
    ("default", "given", "message"),
    [
        (0.5, {"limit": (0, 1)}, r"write 0\.5 as Fraction\(1, 2\)"),
        ((0.5, 0.5), {"limit": (0, 1), "length": (2, 2)}, r"as Fraction\(1, 2\)"),
        (3, {}, "needs limit="),
        (1, {"limit": (0.5, 2)}, r"whole ends.*Fraction\(1\)"),
        ("up", {}, "needs choices="),
        ((1, 2), {"limit": (0, 9)}, "needs length="),
        (None, {}, "not None"),
    ],
)
def test_a_rule_that_cannot_be_declared_says_why(default, given, message):
    with pytest.raises(TypeError, match=message):
        rule(default, "Help", **given)


def test_a_drill_can_keep_to_whole_items_or_to_listed_values():
    class Rules(RuleSet):
        means: tuple[Fraction, ...] = rule(
            (Fraction(2), Fraction(3)), "Means", limit=(1, 9), length=(2, 4), drill_whole=True
        )
        vol: Fraction = rule(
            Fraction(1, 5), "Volatility", limit=(0, 1), drill_among=["10%", "20%", 0.25]
        )

    means, vol = (each.drill for each in Rules.declared().values())
    assert all(mean == int(mean) for seed in range(30) for mean in means.sample(Random(seed)))
    assert {vol.sample(Random(seed)) for seed in range(30)} == {
        Fraction(1, 10),
        Fraction(1, 5),
        Fraction(1, 4),
    }
