"""The values that an answer can hold, and how they are read, written and put into English."""

from puzzles.model.values import closed
from puzzles.model.values.matrix import Matrix
from puzzles.model.values.rounding import fixed, rounded
from puzzles.model.values.value import decimal, exact, show
from puzzles.model.values.words import (
    blend,
    count,
    dollars,
    exact_dollars,
    exact_percent,
    listing,
    ordinal,
    percent,
)

__all__ = [
    "Matrix",
    "blend",
    "closed",
    "count",
    "decimal",
    "dollars",
    "exact",
    "exact_dollars",
    "exact_percent",
    "fixed",
    "listing",
    "ordinal",
    "percent",
    "rounded",
    "show",
]
