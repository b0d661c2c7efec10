from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.solvers.divisors import count_with_divisors, divisors, most_divisors
from puzzles.solvers.primes import prime_counts, primes_up_to
from puzzles.solvers.series import harmonic

TOP = 30_000
TALLY = [0] * (TOP + 1)
for step in range(1, TOP + 1):
    for multiple in range(step, TOP + 1, step):
        TALLY[multiple] += 1
limits = st.integers(1, 130) | st.integers(1, TOP)


@given(limits)
def test_primes_have_two_divisors(limit):
    assert primes_up_to(limit) == [n for n in range(limit + 1) if TALLY[n] == 2]
    counts = prime_counts(limit)
    for quotient in {limit // k for k in (1, 2, 3, 7, 50, limit)}:
        assert counts[quotient] == TALLY[: quotient + 1].count(2)


@pytest.mark.parametrize(("power", "primes"), [(6, 78_498), (9, 50_847_534)])
def test_the_published_prime_counts(power, primes):
    assert count_with_divisors(10**power, 2) == primes


@given(limits, st.integers(1, 50))
def test_divisor_counts_match_a_sieve(limit, wanted):
    tally = TALLY[: limit + 1]
    assert len(divisors(limit)) == tally[limit]
    assert count_with_divisors(limit, wanted) == tally.count(wanted)
    assert most_divisors(limit) == (tally.index(max(tally)), max(tally))


def test_a_limit_that_is_the_square_of_a_prime_is_counted():
    assert [count_with_divisors(limit, 3) for limit in (3, 4, 8, 9, 25)] == [0, 1, 1, 2, 3]


@pytest.mark.parametrize(("limit", "wanted"), [(20, 0), (20, -1), (0, 1), (-4, 2)])
def test_nothing_is_counted_in_an_empty_range_or_with_no_divisors(limit, wanted):
    assert count_with_divisors(limit, wanted) == 0


def test_one_is_counted_when_it_is_the_whole_range():
    assert count_with_divisors(1, 1) == 1


@given(st.integers(0, 60))
def test_harmonic_is_the_plain_sum(terms):
    assert harmonic(terms) == sum(Fraction(1, n) for n in range(1, terms + 1))
