"""Mutants of figures, workings, helpers and the code in pages, for the pinned numbers to catch.

Whether a mutant changes a shown number is decided apart from the pins: from the digits of the
page's HTML, and of what the lab sends the browser under rules that the pins have not all seen.
"""

import json
import re
from dataclasses import dataclass
from functools import cache
from itertools import islice, zip_longest
from random import Random

from puzzles import book, lab
from puzzles.model.rules.sampling import corners, spread
from puzzles.practice.deck import Deck
from puzzles.site.commands.check import check_puzzles
from puzzles.site.markdown.outline import by_anchor, fences, line_at
from puzzles.site.project import slug_of
from tests.mutation.answers import confirm_as_a_build_does, puzzle_of, tests_pass
from tests.mutation.forks import plant
from tests.mutation.mutants import Mutant, mutants, own_parts
from tests.pins.files import blocks_of, pinned_pages, written
from tests.support import pages
from tests.support.books import ROOT

FRESH_RULES, FRESH_GAMES, MOVES = 24, 2, 8
INLINE = re.compile(r"\{\{\s(?!(?:assert|equals)\b)(.+?)\s\}\}", re.DOTALL)
PINS = pinned_pages()


def digits(text):
    """As a hash, since every fork would copy the tables of a process that held them all."""
    return hash(tuple(re.findall(r"[-−]?\d+(?:[.,/]\d+)*", text)))


def page_digits(page, markdown):
    slug = slug_of(page)
    names = pages.puzzle_names(book.load(slug)) if slug else pages.guide_names()
    return digits(pages.run(page, markdown, names)[0])


def pins_hold(page, source=None):
    """Stops at the first line that differs."""
    pinned = PINS[page].read_text("utf-8").splitlines() if PINS[page].exists() else []
    return all(old == new for old, new in zip_longest(pinned, written(blocks_of(page, source))))


def module_mutants(file):
    """Of all that a page, the lab or a game can show, but for `solve` and what it calls."""
    puzzle = puzzle_of(file)
    checking = {name for method in puzzle.methods for name in own_parts(puzzle, method.name)}
    quoted = set(re.findall(r"\w+", pages.source_of(f"puzzles/{puzzle.slug}.md")))
    defined = {name for name in vars(puzzle.module) if name not in ("ABOUT", "CASES")}
    roots = (defined - checking) | (defined & quoted)
    showing = {name for root in roots for name in own_parts(puzzle, root)}
    return mutants(file.read_text("utf-8"), showing - own_parts(puzzle, "solve"))


def _lab_digits(puzzle, many_rules):
    page = f"puzzles/{puzzle.slug}.md"
    yield page_digits(page, pages.source_of(page))
    for rules in many_rules:
        sent = lab.derive(puzzle, rules)
        del sent["answer"]
        yield digits(json.dumps(sent, ensure_ascii=False))
    for seed in range(100, 100 + FRESH_GAMES) if puzzle.game else ():
        yield from _game_digits(puzzle, seed)


def _game_digits(puzzle, seed):
    rng, moves = Random(seed), []
    for _ in range(MOVES):
        scene = lab.replay(puzzle, puzzle.classic, {}, seed, moves)
        yield digits(json.dumps(scene, ensure_ascii=False))
        if scene.get("over", True):
            return
        cells = [cell["move"] for row in scene["board"] for cell in row["cells"]]
        cells += [{"amount": scene["amount"]["start"]}] if scene["amount"] else []
        moves.append(rng.choice([each for each in cells if each is not None]))


@cache
def unmutated(file):
    """The rules to look at, as text since a mutant has classes of its own, and what they show."""
    puzzle = puzzle_of(file)
    kind = puzzle.rule_set
    fresh = [*islice(spread(kind, "mutation"), FRESH_RULES), *islice(corners(kind), 1)]
    many_rules = list(dict.fromkeys([*puzzle.cases.values(), *Deck(puzzle).follow_ups, *fresh]))
    return [rules.as_text() for rules in many_rules], list(_lab_digits(puzzle, many_rules))


def judge_module(file, mutant):
    texts, before = unmutated(file)
    plant(file, mutant)
    puzzle = puzzle_of(file)
    if not pins_hold(f"puzzles/{puzzle.slug}.md"):
        return "caught"
    try:
        after = _lab_digits(puzzle, map(puzzle.rules, texts))
        if all(old == new for old, new in zip_longest(before, after)):
            return "no change"
    except Exception:
        pass  # The lab would show an error in place of its numbers.
    try:
        list(check_puzzles([puzzle.slug]))
        confirm_as_a_build_does(puzzle)
    except Exception:
        return "caught"
    own_tests = ROOT.glob(f"tests/book/*/test_{file.stem}.py")
    passed = tests_pass(*own_tests, ROOT / "tests/book/test_whole_range.py", "-k", puzzle.slug)
    return "survived" if passed else "caught"


@dataclass
class PageMutant:
    start: int
    end: int
    line: int
    mutant: Mutant

    def __str__(self):
        return f"{self.line}: {str(self.mutant).partition(': ')[2]}"


def page_mutants(file):
    source = file.read_text("utf-8")
    spans = [match.span(1) for match in INLINE.finditer(source)]
    for fence in (each for each in fences(source) if "exec=" in each.info):
        start = source.index(fence.code, len("".join(source.splitlines(True)[: fence.line])))
        end = start + len(fence.code)
        spans = [span for span in spans if not start <= span[0] < end] + [(start, end)]
    return [
        PageMutant(start, end, line_at(source, start), each)
        for start, end in sorted(spans)
        for each in mutants(_as_run(source, start, end))
    ]


def _as_run(source, start, end):
    code = source[start:end]
    return code.replace("\n", " ") if source[end + 1 : end + 3] == "}}" else code


def judge_page(file, planted):
    page, source = file.relative_to(pages.DOCS).as_posix(), file.read_text("utf-8")
    if not planted:
        return "no change" if pins_hold(page) else "caught"
    mutated = source[: planted.start] + planted.mutant.text() + source[planted.end :]
    changed = [
        (old, new) for (_, old), (_, new) in zip(by_anchor(source), by_anchor(mutated), strict=True)
    ]
    if all(old == new or page_digits(page, old) == page_digits(page, new) for old, new in changed):
        return "no change"
    return "survived" if pins_hold(page, mutated) else "caught"
