"""Spare mkdocstrings from parsing the whole package, which grows with the book."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path

import griffe

from puzzles.model.errors import PACKAGE
from puzzles.model.puzzle import Puzzle

_DOCUMENTED = re.compile(r"::: *(\S*)")
_NOT_IN_THE_MANUAL = ("book", "site")


def modules_for(puzzle: Puzzle | None, markdown: str) -> griffe.ModulesCollection | None:
    """Enough for what a page documents, parsed, or `None` if that may be any of the package."""
    own = puzzle.file if puzzle and ":::" not in markdown else None
    if file := own if puzzle else _only_solver(markdown):
        with suppress(SyntaxError, UnicodeError):  # The handler then reports it, on the page.
            return _only(file)
        return None
    parts = [name.partition(".")[2] for name in _DOCUMENTED.findall(markdown)]
    if puzzle or not parts or any(part.startswith(_NOT_IN_THE_MANUAL) for part in parts):
        return None
    return _for_the_manual()


class _ManualFinder(griffe.ModuleFinder):
    def submodules(self, module: griffe.Module) -> list[griffe.NamePartsAndPathType]:
        found = super().submodules(module)
        return [(parts, file) for parts, file in found if parts[0] not in _NOT_IN_THE_MANUAL]


@cache
def _for_the_manual() -> griffe.ModulesCollection:
    loader = griffe.GriffeLoader(docstring_parser="google")
    loader.finder = _ManualFinder([PACKAGE.parent])
    loader.load(PACKAGE.name, try_relative_path=False)
    return loader.modules_collection


def _only_solver(markdown: str) -> Path | None:
    """The file of the one solver that a page documents, if it documents nothing else."""
    match _DOCUMENTED.findall(markdown):
        case [name] if re.fullmatch(r"puzzles\.solvers\.\w+", name):
            file = PACKAGE / "solvers" / f"{name.rpartition('.')[2]}.py"
            return file if file.is_file() else None
    return None


def _only(file: Path) -> griffe.ModulesCollection:
    modules, lines = griffe.ModulesCollection(), griffe.LinesCollection()
    code = file.read_text("utf-8-sig")
    lines[file] = code.splitlines()
    package = griffe.Module(
        PACKAGE.name,
        filepath=PACKAGE / "__init__.py",
        lines_collection=lines,
        modules_collection=modules,
    )
    modules.set_member(package.name, package)
    for folder in reversed(file.parents[: file.parents.index(PACKAGE)]):
        package.set_member(
            folder.name, inner := griffe.Module(folder.name, filepath=folder / "__init__.py")
        )
        package = inner
    module = griffe.visit(
        file.stem, file, code, parent=package, lines_collection=lines, docstring_parser="google"
    )
    package.set_member(file.stem, module)
    return modules
