import pytest

from puzzles.book.search import trailing_zeros
from tests.support.answers import assert_answer


@pytest.mark.parametrize(
    ("rules", "expected"), [({}, {"zeros": 24}), ({"number": 10**6}, {"zeros": 249_998})]
)
def test_known_values(rules, expected):
    assert_answer("trailing-zeros", rules, expected)


def test_the_first_factorial_with_so_many_zeros():
    zeros = [trailing_zeros.multiply_it_out(trailing_zeros.Rules(n)).zeros for n in range(1, 131)]
    for wanted in range(1, 32):
        assert trailing_zeros.first_with(wanted) == 1 + sum(each < wanted for each in zeros)


def test_the_last_digit_that_is_not_zero():
    assert trailing_zeros.last_digit(100) == 4
    for number in range(2, 131):
        assert trailing_zeros.last_digit(number) == trailing_zeros.read_the_digits(number)


@pytest.mark.parametrize(("number", "uneven"), [(24, False), (25, True)])
def test_the_stacks_are_uneven_only_from_the_square_of_the_prime(number, uneven):
    said, _ = trailing_zeros.stacked_factors(trailing_zeros.Rules(number)).steps[0]
    assert ("uneven" in said) == uneven
