"""What Python sends the browser has the shapes that the TypeScript declares, and no more."""

import json

import pytest

from puzzles import book, lab
from puzzles.lab.desk import replay_desk
from puzzles.practice.market.products import ITEMS
from puzzles.site.deno import DenoError, deno
from puzzles.site.project import WEB
from tests.support.assets import asset
from tests.support.html import puzzle_data

MODULES = {
    "lab": "lab/protocol.ts",
    "data": "practice/data.ts",
    "desk": "practice/market/market.ts",
}


def type_check(folder, payloads):
    lines = [
        f'import type * as {name} from "{(WEB / path).as_uri()}";' for name, path in MODULES.items()
    ]
    lines += [f"({json.dumps(payload)}) satisfies {kind};" for kind, payload in payloads]
    (folder / "payloads.ts").write_text("\n".join(lines), "utf-8")
    deno("check", "--config", "deno.json", str(folder / "payloads.ts"))


def from_the_lab(puzzle):
    derived = lab.derive(puzzle, puzzle.classic)
    del derived["answer"]  # Only the tests of the worker read it.
    yield "lab.Derivation", derived
    if puzzle.game:
        yield "lab.Scene", lab.replay(puzzle, puzzle.classic, {}, 0, [])


def from_the_build(site, slug):
    yield "lab.PuzzleData", puzzle_data(site, slug)
    yield "data.Variant", json.loads(asset(site, f"practice/decks/{slug}.json").read_bytes())[0]
    excerpts = asset(site, f"practice/excerpts/{slug}.json")
    yield "data.Excerpts", json.loads(excerpts.read_bytes())


def test_real_payloads_satisfy_their_types(site, tmp_path):
    lists = {"puzzles": "Puzzle", "quantities": "Quantity", "offers": "Offer"}
    payloads = [
        (f"data.{kind}[]", json.loads(asset(site, f"practice/{name}.json").read_bytes()))
        for name, kind in lists.items()
    ]
    quote = {"bid": "20", "ask": "22", "size": "1"}
    payloads += [("desk.View", replay_desk("dice", 0, [quote] * n)) for n in (0, ITEMS)]
    for slug in book.files():
        payloads += [*from_the_lab(book.load(slug)), *from_the_build(site, slug)]
    type_check(tmp_path, payloads)


def test_a_renamed_field_is_noticed(tmp_path):
    (kind, derived), *_ = from_the_lab(book.load("nim"))
    derived["workings"] = derived.pop("working")
    with pytest.raises(DenoError, match="workings"):
        type_check(tmp_path, [(kind, derived)])
