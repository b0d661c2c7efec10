"""Count divisors from prime factors: exponents a, b, ... give (a + 1)(b + 1)... divisors."""

from math import isqrt

from puzzles.solvers.primes import prime_counts, primes_up_to


def divisors(number: int) -> list[int]:
    """Return the divisors of a positive whole number, in order.

    Examples:
        >>> divisors(18)
        [1, 2, 3, 6, 9, 18]
    """
    low = [each for each in range(1, isqrt(number) + 1) if number % each == 0]
    return sorted({*low, *(number // each for each in low)})


def count_with_divisors(limit: int, wanted: int) -> int:
    """Count the numbers from 1 to `limit` that have exactly `wanted` divisors.

    Examples:
        >>> count_with_divisors(20, 4)  # 6, 8, 10, 14 and 15
        5
    """
    if limit < 1 or wanted < 1:
        return 0
    primes = primes_up_to(isqrt(limit))
    # An odd count needs every exponent even, so never a lone prime.
    counts = prime_counts(limit) if wanted % 2 == 0 else {}

    def among(bound: int, wanted: int, first: int) -> int:
        """The same count up to `bound`, using only primes from the one at index `first` on."""
        if wanted <= 2:
            return 1 if wanted == 1 else max(counts[bound] - first, 0)
        total = 0
        for index in range(first, len(primes)):
            prime = primes[index]
            if prime * prime > bound:
                break
            rest, choices = bound // prime, 2
            while rest:
                if wanted % choices == 0 and (choices == wanted or rest > prime):
                    total += among(rest, wanted // choices, index + 1)
                rest, choices = rest // prime, choices + 1
        return total

    return among(limit, wanted, 0)


def most_divisors(limit: int) -> tuple[int, int]:
    """Return the first number up to `limit` with the most divisors, and how many it has.

    Examples:
        >>> most_divisors(50)
        (48, 10)
    """
    # The first such number uses the smallest primes, with exponents that never rise.
    best, growing = (1, 1), [(1, 1, limit.bit_length())]
    for prime in primes_up_to(2 * limit.bit_length()):
        growing = [
            (number * prime**exponent, total * (exponent + 1), exponent)
            for number, total, cap in growing
            for exponent in range(1, cap + 1)
            if number * prime**exponent <= limit
        ]
        best = max([best, *(each[:2] for each in growing)], key=lambda pair: (pair[1], -pair[0]))
    return best
