"""What holds for any puzzle. A new module is picked up with no edit here."""

import re
import sys
from dataclasses import fields, replace
from fractions import Fraction

import pytest

from puzzles import book
from puzzles.model.checks.confirm import IN_FLOATS, Examiner
from puzzles.model.checks.independence import Independence
from puzzles.model.errors import BrokenPuzzle
from puzzles.model.rules.sampling import corners
from puzzles.site.commands.check import check_puzzles
from tests.support.books import ROOT, run
from tests.support.html import article


@pytest.fixture(params=book.files())
def puzzle(request):
    return book.load(request.param)


@pytest.fixture(scope="session")
def will_build(request):
    return any("site" in item.fixturenames for item in request.session.items)


@pytest.mark.slow
def test_it_is_confirmed_by_methods_that_share_no_helper_with_solve(puzzle, request, will_build):
    if will_build:  # A build runs every check that the command does, so once is enough.
        page = article(request.getfixturevalue("site"), f"puzzles/{puzzle.slug}")
        assert ">Confirmed by " in page
    else:
        verdict, *reasons = check_puzzles([puzzle.slug])
        assert verdict.startswith(f"{puzzle.slug}: confirmed by "), reasons
    objections = Independence(puzzle).objections()
    assert not objections, "\n".join(objections)
    assert puzzle.names_its_keys, 'Give each question a key="...".'


@pytest.mark.slow
def test_no_method_that_is_called_exact_is_given_a_float(puzzle):
    examiner = Examiner(puzzle)
    floats = {each.name for each in fields(puzzle.module.Answer) if "float" in str(each.type)}
    for method in (each for each in puzzle.methods if floats.intersection(each.covers)):
        precision = examiner.confirm_by(method).precision
        assert precision != IN_FLOATS, f"Declare {method.name} with @numerical, and its digits."


def test_its_parts_stand_in_the_one_order(puzzle):
    places = list(vars(puzzle.module))
    groups = [
        ["Rules"], ["Answer"], ["solve"], [each.name for each in puzzle.methods],
        ["statement"], ["questions"], ["working"], ["CASES"],
        [each.name for each in puzzle.follow_up_methods], puzzle.figures, ["play"], ["ABOUT"],
    ]  # fmt: skip
    wanted = [name for group in groups for name in group if name in places]
    assert sorted(wanted, key=places.index) == wanted


def test_each_rule_reaches_a_corner_beyond_the_classic_one(puzzle):
    reached = list(corners(puzzle.rule_set))
    for name in puzzle.rule_set.declared():
        assert any(getattr(each, name) != getattr(puzzle.classic, name) for each in reached), name


def corrupt(value):
    match value:
        case bool():
            return not value
        case None:
            return 1
        case tuple():
            return (corrupt(value[0]), *value[1:]) if value else (0,)
        case str():
            return value + "?"
    return value + Fraction(1, 10) * (abs(value) or 1)


@pytest.mark.slow
def test_a_wrong_value_in_any_field_is_noticed(puzzle, monkeypatch):
    solve = puzzle.solve
    for name in puzzle.fields:

        def slip(rules, name=name):
            return replace(solve(rules), **{name: corrupt(getattr(solve(rules), name))})

        monkeypatch.setattr(puzzle, "solve", slip)
        with pytest.raises(BrokenPuzzle, match=f"solve gives.* {name} = "):
            Examiner(puzzle).examine()


def test_drill_ranges_are_inside_the_limits(puzzle):
    for declared in puzzle.rule_set.declared().values():
        for value in declared.drill.extremes:
            assert declared.limit.read(value) == value


@pytest.mark.slow
def test_every_puzzle_runs_on_the_standard_library_alone():
    script = """
from puzzles import book, lab
for puzzle in map(book.load, book.files()):
    lab.derive(puzzle, puzzle.classic)
"""
    done = run(sys.executable, "-S", "-c", script, cwd=ROOT)
    assert done.returncode == 0, done.stdout


def test_solving_one_puzzle_imports_no_other():
    script = "import sys, puzzles; puzzles.solve('nim'); print(*sys.modules)"
    loaded = run(sys.executable, "-c", script, cwd=ROOT).stdout.split()
    assert [name for name in loaded if re.fullmatch(r"puzzles\.book\.\w+\.\w+", name)] == [
        "puzzles.book.take_away.nim"
    ]
