import json
import re
from itertools import islice
from random import Random

import pytest

from puzzles import book
from puzzles.lab import respond
from puzzles.model.rules.sampling import corners, spread
from tests.support.answers import solving_once
from tests.support.assets import asset_path
from tests.support.lab import play_out

ASK = """([script, request]) => new Promise(resolve => {
    window.worker ??= new Worker(script, {type: "module"});
    worker.onmessage = ({data}) => "loaded" in data || "running" in data || resolve(data);
    worker.postMessage(request);
})"""
PLACE = re.compile(r' (?:d|transform|x|y|points|viewBox|width|height|style)="[^"]*"')


class Unplaced(str):
    """Two platforms' sines can round a shape's place in a picture to different tenths."""

    def __eq__(self, other):
        return isinstance(other, str) and PLACE.sub("", self) == PLACE.sub("", other)


def tolerant(value):
    """Irrational values may differ in their last digits, and so may places. Nothing else may."""
    match value:
        case str() if "<svg" in value:
            return Unplaced(value)
        case float():
            return pytest.approx(value, rel=1e-12)
        case list():
            return [tolerant(item) for item in value]
        case dict():
            return {name: tolerant(item) for name, item in value.items()}
    return value


def requests_for(puzzle):
    kind = puzzle.rule_set
    ends = list(corners(kind))
    for rules in [puzzle.classic, *ends[:1], *ends[-1:], *islice(spread(kind, "worker"), 1)]:
        yield {
            "slug": puzzle.slug,
            "rules": [*map("=".join, rules.as_text().items())],
        }
    if puzzle.game:
        play = {
            "options": {},
            "seed": 7,
            "moves": play_out(puzzle.slug, [], Random(7).choice, 7)[1],
        }
        yield {"slug": puzzle.slug, "rules": [], "play": play}


def test_the_worker_gives_what_native_python_does_for_every_puzzle(visit_at_length, site, base):
    page = visit_at_length(base)
    script, runtime, shared = (
        base + asset_path(site, name)
        for name in ("worker.js", "python-runtime.json", "python/shared.json")
    )
    for puzzle in map(book.load, book.files()):
        own = base + asset_path(site, f"python/book/{puzzle.slug}.json")
        for request in requests_for(puzzle):
            with solving_once(puzzle):
                native = json.loads(respond(json.dumps(request)))
            assert "result" in native, request
            sent = {**request, "runtime": runtime, "bundles": [shared, own]}
            assert page.evaluate(ASK, [script, sent]) == tolerant(native), request
