"""What the browser asks of Python, as JSON. `web/lab/protocol.ts` has the same shapes."""

import json
from typing import Any

from puzzles import book
from puzzles.lab.playing import replay
from puzzles.lab.questions import question_data
from puzzles.model.errors import BadInput, explain
from puzzles.model.puzzle import Puzzle
from puzzles.model.rules import RuleSet, read_assignments
from puzzles.model.values.jsonable import jsonable
from puzzles.render import caption_of, figure_html
from puzzles.render.as_read import tables_as_read


def respond(request: str) -> str:
    try:
        return json.dumps({"result": _result(json.loads(request))}, allow_nan=False)
    except BadInput as error:
        return json.dumps({"refused": str(error)})
    except Exception as error:
        return json.dumps({"broken": explain(error)})


def _result(asked: dict[str, Any]) -> object:
    """Derive everything for some rules, or replay a game under them, or a game at the desk."""
    if "desk" in asked:
        from puzzles.lab.desk import replay_desk  # Or every lab would wait for it to compile.

        return replay_desk(**asked["desk"])
    puzzle = book.load(asked["slug"])
    given = read_assignments(asked["rules"])
    filled = {puzzle.rule_set.filled_by(name, text): name for name, text in given.items()}
    filled.pop("", None)
    for other, name in filled.items():
        if name == asked.get("edited"):  # Pairs that were just pasted replace what the form held.
            given.pop(other, None)
    rules = puzzle.rules(given)
    if "play" in asked:
        return replay(puzzle, rules, **asked["play"])
    return {
        **derive(puzzle, rules),
        "filled": {n: by for n, by in filled.items() if n not in given},
    }


def derive(puzzle: Puzzle, rules: RuleSet) -> dict[str, Any]:
    answer = puzzle.solve(rules)
    drawn = {
        draw: figure_html(puzzle.call(draw, rules), caption_of(draw))
        for draw in puzzle.figures.values()
    }
    setup = drawn.pop(puzzle.setup) if puzzle.setup else ""
    return {
        "rules": rules.as_text(),
        "answer": jsonable(answer),
        "setup": setup,
        "grids": [figure_html(*each) for each in tables_as_read(rules)],
        "statement": puzzle.statement(rules),
        "questions": [question_data(each) for each in puzzle.questions(rules, answer)],
        "working": puzzle.working(rules, answer),
        "figures": [html for html in drawn.values() if html],
    }
