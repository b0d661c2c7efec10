import re
from fractions import Fraction

import pytest

from puzzles.model import (
    count,
    decimal,
    dollars,
    exact_dollars,
    exact_percent,
    fixed,
    listing,
    ordinal,
    percent,
    rounded,
    show,
)
from puzzles.model.values.jsonable import jsonable
from puzzles.model.values.words import signed, signed_gap
from puzzles.solvers.series import harmonic
from tests.support.books import ROOT


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (1000, "1,000"),
        (Fraction(4), "4"),
        (Fraction(1, 2), "1/2 = 0.5"),
        (Fraction(-100, 9), "-100/9 ≈ -11.11"),
        (harmonic(99), "5.177"),
        ((1000, None, Fraction(1, 3)), "(1000, none, 1/3)"),
        ((Fraction(2000), 1234.56), "(2000, 1234.6)"),
        (((1, 2), (3,)), "((1, 2), (3))"),
    ],
)
def test_show(value, text):
    assert show(value) == text


def test_a_rounded_decimal_keeps_its_zeros_and_an_exact_one_drops_them():
    assert decimal(0.46899) == "0.4690"
    assert decimal(Fraction(469, 1000)) == "0.469"
    assert decimal(Fraction(1, 3000), 2) == "0.00033"


def test_english():
    assert [count(n, "pirate") for n in (0, 1, 2)] == ["0 pirates", "1 pirate", "2 pirates"]
    assert [ordinal(n) for n in (1, 12, 22, 203)] == ["1st", "12th", "22nd", "203rd"]
    assert [listing(range(n), "or") for n in (1, 2, 3)] == ["0", "0 or 1", "0, 1 or 2"]


def test_what_is_not_a_value_is_refused():
    with pytest.raises(TypeError, match="function"):
        show(count)


def test_json_keeps_exact_numbers_as_strings():
    assert jsonable((2**64, Fraction(1, 3), 0.5, None, True)) == [
        str(2**64),
        "1/3",
        0.5,
        None,
        True,
    ]


def test_money_has_cents_only_when_it_needs_them():
    assert list(map(dollars, [1000, Fraction(7, 2), -2.0])) == ["$1,000", "$3.50", "−$2"]


def test_a_given_is_never_rounded():
    amounts = map(Fraction, ["1000", "3.5", "1010.125", "-0.004", "1/3", "1e-7"])
    sums = ["$1,000", "$3.50", "$1,010.125", "−$0.004", "$1/3", "$1/10000000"]
    assert list(map(exact_dollars, amounts)) == sums
    shares = map(Fraction, ["0", "1", "0.2025", "2/3"])
    assert list(map(exact_percent, shares)) == ["0%", "100%", "20.25%", "2/3"]


def test_a_decimal_that_rounds_up_to_one_keeps_its_count_of_digits():
    assert decimal(Fraction(62500, 62501)) == "1.000"


def test_a_half_is_rounded_up():
    assert (show(Fraction(5, 32)), percent(Fraction(5, 16))) == ("5/32 ≈ 0.1563", "31.3%")
    assert (decimal(Fraction(-5, 32)), decimal(0.15625)) == ("-0.1563", "0.1563")
    assert (dollars(Fraction(1, 8)), signed(-0.25)) == ("$0.13", "−0.3")
    assert fixed(1234.5, 0) == "1,235"
    assert [rounded(each) for each in (0.5, Fraction(5, 2), -2.5, 2.4)] == [1, 3, -3, 2]
    assert (rounded(250, -2), rounded(Fraction(1, 8), 2)) == (300, Fraction(13, 100))


def test_a_score_what_was_expected_and_the_gap_add_up_as_shown():
    expected = Fraction(415, 100)
    assert (signed(6), signed(expected), signed_gap(6, expected)) == ("+6", "+4.2", "+1.8")


def test_the_noise_in_a_float_decides_no_tie():
    assert (dollars(1.005), dollars(2.675), fixed(0.3 - 0.05, 1)) == ("$1.01", "$2.68", "0.3")
    assert (decimal(Fraction(99995, 10**5)), fixed(-1e-9, 2)) == ("1.000", "0.00")


def test_nothing_that_writes_for_the_reader_rounds_in_pythons_way():
    to_a_place = r":[,+]*\.\d+[f%]\}"
    layers = ("book", "play", "practice", "lab")
    searches = [
        (ROOT.glob("docs/**/*.md"), to_a_place),  # On a page, `round` is `rounded`.
        *((ROOT.glob(f"puzzles/{each}/**/*.py"), rf"\bround\(|{to_a_place}") for each in layers),
    ]
    found = [
        f"{file.relative_to(ROOT)}: {line.strip()}"
        for files, pattern in searches
        for file in files
        for line in file.read_text("utf-8").splitlines()
        if re.search(pattern, line)
    ]
    assert not found, "Use `rounded` or `fixed`, which round a half up."


def test_a_chance_too_small_for_a_float_is_not_shown_as_zero():
    assert decimal(Fraction(1, 2**10_000)) == "5.012e-3011"
