"""Compare a puzzle's answer with values known from outside the book's code."""

from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from functools import cache
from unittest.mock import patch

import pytest

from puzzles import solve


def near(value):
    """Equal to a value that is given to six places."""
    return pytest.approx(value, abs=5e-7)


def assert_answer(slug, rules, expected):
    """Under these rules, each field named in `expected` has that value."""
    answer = solve(slug, **rules)
    found = {name: getattr(answer, name) for name in expected}
    assert found == expected, f"{slug} with {rules} gives {found}, not {expected}"


def objects_to(module, certificate, **mistake):
    """Whether a certificate objects to the classic answer with these fields changed."""
    rules = module.Rules()
    return any(certificate(rules, replace(module.solve(rules), **mistake)))


@contextmanager
def solving_once(puzzle):
    """Each of a puzzle's figures asks for the same answers."""
    solve = cache(puzzle.own_solve)
    with patch.object(puzzle.module, "solve", solve), patch.object(puzzle, "own_solve", solve):
        yield


def shares(values):
    """The share of the values that each one makes up."""
    counts = Counter(values)
    return {value: Fraction(times, counts.total()) for value, times in counts.items()}
