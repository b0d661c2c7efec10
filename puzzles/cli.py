"""The `puzzles` command. Exit 0; 1 when a derivation breaks; 2 for bad input."""

import argparse
import io
import json
import os
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from puzzles import book
from puzzles.model.errors import BadInput, BrokenPuzzle, explain, quoted
from puzzles.model.puzzle import Puzzle
from puzzles.model.rules import read_assignments
from puzzles.model.rules.kinds import Grid
from puzzles.model.values.jsonable import jsonable
from puzzles.model.values.value import show
from puzzles.render.as_read import table_text, tables_as_read

# Commands import `puzzles.site` and the like when they run, so that `puzzles solve` starts quickly.

LONGEST_ECHO = 400  # Past this, a matrix is shown only as a grid.


def list_puzzles(args: argparse.Namespace) -> None:
    known = book.files()
    puzzles = sorted((book.load(slug, known) for slug in known), key=book.reading_order)
    if args.json:
        rows = [
            {"slug": p.slug, "title": p.title, "chapter": p.chapter, "rules": p.classic.as_text()}
            for p in puzzles
        ]
        print(json.dumps(rows))
        return
    width = max((len(puzzle.slug) for puzzle in puzzles), default=0)
    for puzzle in puzzles:
        print(f"{puzzle.slug:{width}}  {puzzle.chapter:11}  {puzzle.title}")


def _with_files(puzzle: Puzzle, given: dict[str, str]) -> dict[str, str]:
    """Only here does `@FILE` mean a file. An address or the lab can never name one."""
    rules = puzzle.rule_set.declared()
    matrices = {name for name, rule in rules.items() if isinstance(rule.limit, Grid)}
    return {
        name: _file_text(name, text[1:]) if name in matrices and text.startswith("@") else text
        for name, text in given.items()
    }


def _file_text(name: str, path: str) -> str:
    from puzzles.model.values.pasting import LONGEST_MATRIX

    try:
        with Path(path).expanduser().open(encoding="utf-8-sig") as file:
            return file.read(LONGEST_MATRIX + 1)  # Enough to be refused, if it is too long.
    except UnicodeError:
        cause = "it is not UTF-8 text; save it as CSV UTF-8"
    except (OSError, RuntimeError) as error:
        cause = str(getattr(error, "strerror", error)).lower().rstrip(".")
    raise BadInput(f"{name} cannot be read from {quoted(path)}: {cause}.")


def solve(args: argparse.Namespace) -> None:
    puzzle = book.load(args.slug)
    rules = puzzle.rules(_with_files(puzzle, read_assignments(args.rules)))
    try:
        answer = puzzle.solve(rules)
        if args.json:
            result = {"puzzle": puzzle.slug, "rules": rules.as_text(), "answer": jsonable(answer)}
            text = json.dumps(result, allow_nan=False)
        else:
            question = puzzle.questions(rules, answer)[0]
            prose = [*puzzle.statement(rules), question.prompt, question.terms]
            prose.append(puzzle.working(rules, answer))
            fields = "\n".join(f"{name}: {show(getattr(answer, name))}" for name in puzzle.fields)
            wrapped = [textwrap.fill(paragraph, 80) for paragraph in prose if paragraph]
            grids = [table_text(*each) for each in tables_as_read(rules)]
            echo = "" if grids and len(str(rules)) > LONGEST_ECHO else rules
            heading = f"{puzzle.title}\n{echo}"
            text = "\n\n".join([heading.strip(), *grids, *wrapped, fields])
    except Exception as error:
        raise BrokenPuzzle(f"{puzzle.slug} {rules}: {explain(error)}") from error
    print(text)


def check(args: argparse.Namespace) -> None:
    from puzzles.site.commands.check import check_puzzles

    for line in check_puzzles(args.slugs or None):
        print(line)


def new(args: argparse.Namespace) -> None:
    from puzzles.site.commands.new import new_puzzle

    for file in new_puzzle(args.chapter, args.slug):
        print(f"Wrote {file}")
    print("Replace each TODO. Until then the page is served, but the build fails.")


def links(_args: argparse.Namespace) -> None:
    from puzzles.site.links.permalinks import Permalinks
    from puzzles.site.project import editable_docs

    listed = Permalinks(editable_docs())
    news = [f"Dropped {address}, which was never committed" for address in listed.prune()]
    news += [f"Added {address}" for address in listed.extend()]
    print("\n".join(news) or "Every address is listed.")


def build(args: argparse.Namespace) -> None:
    from puzzles.site.commands.build import build_into

    build_into(Path(args.dir))
    print(f"Built the book in {args.dir}")


def serve(args: argparse.Namespace) -> None:
    from puzzles.site.commands.serve import serve_at

    serve_at(args.host, args.port)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{' '.join(message.split())[:200]}; see `{self.prog} --help`.")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="puzzles", description="Solve, check and publish the Fair Value book.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: object, help: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=help, description=help)
        added.set_defaults(run=run)
        return added

    listed = command("list", list_puzzles, "list the puzzles")
    listed.add_argument("--json", action="store_true", help="print JSON")
    solved = command("solve", solve, "derive a puzzle's answer, under any rules")
    solved.add_argument("slug", metavar="SLUG")
    solved.add_argument(
        "rules", metavar="name=value", nargs="*", default=[], help="a matrix may be @FILE"
    )
    solved.add_argument("--json", action="store_true", help="print JSON")
    checked = command("check", check, "confirm answers by their second methods")
    checked.add_argument("slugs", metavar="SLUG", nargs="*", default=[], help="default: all")
    started = command("new", new, "start a puzzle's module and page")
    started.add_argument("chapter", metavar="CHAPTER", help=", ".join(book.CHAPTERS))
    started.add_argument("slug", metavar="SLUG", help="its lasting name, such as two-envelopes")
    command("links", links, "add new pages and anchors to the list of permanent addresses")
    command("build", build, "check the book and write the site").add_argument("dir", metavar="DIR")
    served = command("serve", serve, "serve the book, and rebuild it after each edit")
    served.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    served.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe would get the system's code page, which has no ≈ or ⊕. Nor has every terminal.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        args, spare = _parser().parse_known_args(argv)
        # argparse gives up on rules that come after --json.
        if args.run is solve and not any(word.startswith("-") for word in spare):
            args.rules = [*args.rules, *spare]
        elif spare:
            raise BadInput(f"Unexpected argument {quoted(spare[0])}; see `puzzles --help`.")
        args.run(args)
        sys.stdout.flush()
    except BadInput as error:
        print(f"puzzles: {error}", file=sys.stderr)
        return 2
    except BrokenPuzzle as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
