"""Declare the rules of a puzzle once, for the command line, the page and the tests."""

import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, fields, replace
from fractions import Fraction
from typing import Any, Self, TypeVar, dataclass_transform

from puzzles.model.errors import BadInput, quoted
from puzzles.model.rules.kinds import Among, Choice, Grid, Kind, Letters, Ratio, Several, Whole
from puzzles.model.values.matrix import Matrix
from puzzles.model.values.parsing import PairsOrDecimals, Unreadable

T = TypeVar("T")
Span = tuple[int | Fraction, int | Fraction]
# What follows these in a rule's help is advice, and no part of its name.
_ADVICE = re.compile(r": |\. |, or 0 | \(")


@dataclass(frozen=True)
class Rule:
    """What is known about one field of a puzzle's `Rules`."""

    help: str
    label: str
    word_labels: Mapping[str, str]  # For each choice, as it is written in an address.
    limit: Kind[Any]
    drill: Kind[Any]
    pairs_fill: str = ""


def rule(
    default: T,
    help: str,
    *,
    label: str = "",
    limit: Span | None = None,
    drill: Span | None = None,
    length: tuple[int, int] | None = None,
    drill_length: tuple[int, int] | None = None,
    drill_distinct: bool = False,
    drill_whole: bool = False,
    drill_among: Sequence[object] = (),
    choices: tuple[str, ...] | Mapping[str, str] = (),
    letters: str = "",
    finest: int | None = None,
    percent: bool = False,
    pairs_fill: str = "",
) -> T:
    """Declare one rule. Its kind follows from the default.

    Args:
        default: The classic value: an `int`, a `Fraction`, a `bool`, a `str`, a `Matrix`, or a
            tuple of numbers or of words.
        help: One line that says what the rule means.
        label: Its name in the lab and the drills. If omitted, `help` up to a colon or a period.
        limit: The least and greatest number allowed. Every value in it must answer promptly.
        drill: The part of `limit` that can be worked at a whiteboard. All of it, if omitted.
        length: For a tuple or `letters`, the fewest and most. For a `Matrix`, rows or columns.
        drill_length: The part of `length` that suits a whiteboard. All of it, if omitted.
        drill_distinct: For a tuple, whether a drill's items all differ, and come smallest first.
        drill_whole: For a `Fraction` or a tuple of them, whether a drill keeps to whole numbers.
        drill_among: In place of `drill`, the very values that a drill may use, such as `["10%"]`.
        choices: For a `str`, the lower-case words allowed, alone or each with a label to show.
        letters: For a `str` such as `HTH`, the capitals that it is spelled with.
        finest: For a `Fraction` that is raised to a high power, the largest denominator allowed.
        percent: For an `int` that counts percent, so that `40%` is 40.
        pairs_fill: For a `Matrix`, the rule that gets the second payoffs if its cells are pairs.
    """

    def kind(example: object, span: Span | None, size: tuple[int, int] | None) -> Kind[Any]:
        match example, span, size:
            case bool(), _, _:
                return Choice((True, False))
            case str(), _, _ if choices:
                return Choice(tuple(choices))
            case str(), _, (fewest, most) if letters:
                return Letters(letters, fewest, most)
            case int(), (int(low), int(high)), _:
                return Whole(low, high, percent)
            case Fraction(), (least, greatest), _:
                return Ratio(Fraction(least), Fraction(greatest), finest)
            case Matrix(), (least, greatest), (fewest, most):
                return Grid(Ratio(Fraction(least), Fraction(greatest)), Whole(fewest, most))
            case (first, *_), _, (fewest, most):
                return Several(kind(first, span, None), fewest, most)
        raise TypeError(_what_is_missing(example, span))

    whole = (0,) if isinstance(default, tuple) else 0
    drilled = kind(whole if drill_whole else default, drill or limit, drill_length or length)
    if drill_among:
        allowed = kind(default, limit, length)
        drilled = Among(allowed, tuple(map(allowed.read, drill_among)))
    if drill_distinct and isinstance(drilled, Several):
        drilled = replace(drilled, samples_distinct=True)
    label = label or _ADVICE.split(help)[0]
    declared = Rule(
        help,
        label,
        _word_labels(default, choices),
        kind(default, limit, length),
        drilled,
        pairs_fill,
    )
    return field(default=default, metadata={"rule": declared})


def _word_labels(default: object, choices: tuple[str, ...] | Mapping[str, str]) -> dict[str, str]:
    if isinstance(default, bool):
        return {"true": "Yes", "false": "No"}
    return dict(choices) if isinstance(choices, Mapping) else {w: w.capitalize() for w in choices}


def _what_is_missing(default: object, span: Span | None) -> str:
    match default:
        case float():
            exact = Fraction(str(default))
            return f"a rule is exact, so write {default} as Fraction{exact.as_integer_ratio()}"
        case int() | Fraction() | Matrix() if span is None:
            return f"the rule whose default is {default} needs limit=(least, greatest)"
        case int():
            return f"a whole number needs whole ends to its range; or write Fraction({default})"
        case str():
            return f"the rule whose default is {default!r} needs choices=, or letters= and length="
        case Matrix() | (_, *_):
            return f"the rule whose default is {default} needs length=(fewest, most)"
    return (
        "a rule's default is an int, a Fraction, a bool, a str, a Matrix or a tuple with items, "
        f"not {default!r}"
    )


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Record:
    """Base of a puzzle's `Answer`. A subclass is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class RuleSet(Record):
    """Base of a puzzle's `Rules`: a frozen dataclass that cannot hold a value it does not allow."""

    def __post_init__(self) -> None:
        for name, declared in self.declared().items():
            if declared.pairs_fill and isinstance(declared.limit, Grid):
                self._share_pairs(name, declared.pairs_fill, declared.limit)
        for name, declared in self.declared().items():
            given = getattr(self, name)
            with _blaming(name, declared.limit, given):
                object.__setattr__(self, name, declared.limit.read(given))
        if conflict := self.conflict():
            raise BadInput(conflict)

    def _share_pairs(self, name: str, other: str, kind: Grid) -> None:
        ours, theirs = getattr(self, name), getattr(self, other)
        alone = theirs is getattr(type(self), other)  # Still the default itself, so not given.
        with _blaming(name, kind, ours):
            tables = kind.read_each_player(ours, may_pair=alone)
        if not alone:
            if len(tables) > 1:
                raise BadInput(f"{other} must be left out, since {name} holds pairs of payoffs.")
            with _blaming(other, kind, theirs):
                tables += kind.read_each_player(theirs, may_pair=False)
            if len(tables) > 2:
                raise BadInput(f"{other} holds pairs of payoffs. Give them as {name}, alone.")
        for each, table in zip((name, other), tables, strict=False):
            object.__setattr__(self, each, table)

    @classmethod
    def filled_by(cls, name: str, text: str) -> str:
        """The other rule that this text would fill, by holding pairs of payoffs, if any."""
        declared = cls.declared().get(name)
        if not (declared and declared.pairs_fill and isinstance(declared.limit, Grid)):
            return ""
        try:
            paired = len(declared.limit.read_each_player(text, may_pair=True)) > 1
        except Unreadable as why:
            paired = isinstance(why, PairsOrDecimals)
        return declared.pairs_fill if paired else ""

    def conflict(self) -> str | None:
        """Override this to say, in one line, why these values are impossible together."""
        return None

    def but(self, **changes: Any) -> Self:
        """Return these rules with some of them changed."""
        return replace(self, **changes)

    @classmethod
    def declared(cls) -> dict[str, Rule]:
        return {each.name: each.metadata["rule"] for each in fields(cls)}

    def as_text(self) -> dict[str, str]:
        return {
            name: declared.limit.write(getattr(self, name))
            for name, declared in self.declared().items()
        }

    def __str__(self) -> str:
        """As a shell would take them."""
        return shlex.join(f"{name}={text}" for name, text in self.as_text().items())


@contextmanager
def _blaming(name: str, kind: Kind[Any], given: object) -> Iterator[None]:
    """A refusal starts with its rule's name, by which the lab puts it beside the right box."""
    try:
        yield
    except Unreadable as why:
        if isinstance(kind, Grid):
            raise BadInput(f"{name} cannot be used: {why}.") from None
        problem = f"{name} must be {kind.allows}, not {quoted(given)}"
        raise BadInput(f"{problem}: {why}." if why.args else f"{problem}.") from None


def read_assignments(words: list[str]) -> dict[str, str]:
    """Split words of the form `name=value`."""
    given: dict[str, str] = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not equals:
            raise BadInput(f"Write each rule as name=value, not {quoted(word)}.")
        if name in given:
            raise BadInput(f"The rule {quoted(name)} is given twice.")
        given[name] = value
    return given
