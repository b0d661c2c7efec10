"""What a puzzle is. All that a module needs is here, and by topic in the parts of the package."""

from puzzles.model import pictures as pic
from puzzles.model.about import About, Erratum
from puzzles.model.checks.estimates import Correlation, Quantile, Variance
from puzzles.model.checks.methods import Rng, certificate, exhaustion, numerical, simulation
from puzzles.model.figures import Chart, Diagram, Edge, Picture, Series, Steps, Table, figure, mark
from puzzles.model.games import Amount, Cell, Game, Row, Scene, game
from puzzles.model.questions import AnyOf, Question
from puzzles.model.rules import Record, RuleSet, rule
from puzzles.model.values import (
    Matrix,
    blend,
    closed,
    count,
    decimal,
    dollars,
    exact,
    exact_dollars,
    exact_percent,
    fixed,
    listing,
    ordinal,
    percent,
    rounded,
    show,
)
from puzzles.model.values.value import Between

__all__ = [
    "About",
    "Amount",
    "AnyOf",
    "Between",
    "Cell",
    "Chart",
    "Correlation",
    "Diagram",
    "Edge",
    "Erratum",
    "Game",
    "Matrix",
    "Picture",
    "Quantile",
    "Question",
    "Record",
    "Rng",
    "Row",
    "RuleSet",
    "Scene",
    "Series",
    "Steps",
    "Table",
    "Variance",
    "blend",
    "certificate",
    "closed",
    "count",
    "decimal",
    "dollars",
    "exact",
    "exact_dollars",
    "exact_percent",
    "exhaustion",
    "figure",
    "fixed",
    "game",
    "listing",
    "mark",
    "numerical",
    "ordinal",
    "percent",
    "pic",
    "rounded",
    "rule",
    "show",
    "simulation",
]
