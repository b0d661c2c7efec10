"""The numbers that a page or a puzzle shows, as blocks: where they stand, and a line for each."""

import re
from collections import Counter
from contextlib import suppress
from itertools import count, islice
from random import Random

from puzzles import BadInput
from puzzles.lab.questions import question_data
from puzzles.model import show
from puzzles.model.rules.kinds import Whole
from puzzles.model.rules.sampling import corners, spread
from puzzles.practice.deck import Deck
from puzzles.render import caption_of
from puzzles.site.markdown.outline import by_anchor
from puzzles.site.pages.essay import SECTIONS
from puzzles.site.pages.puzzle_page import corrections
from tests.pins.numbers import checksum, figure_lines, numbers, typed, value, without_words
from tests.support import pages
from tests.support.answers import solving_once
from tests.support.games import scenes_of

CASES_IN_FULL = 2
LINES_OF_A_LAB_FIGURE = 4
MOST_CHOICES = 5
MANY_RULES = "the other cases, the drills, small sizes and a spread of rules"
DRILLS, DRAWS, SMALL, SPREAD = 16, 80, 15, 12


def page_blocks(page, source, names):
    for anchor, markdown in by_anchor(source):
        yield from _part(page, f"page #{anchor}".removesuffix(" #"), markdown, names)


def _part(page, where, markdown, names):
    _, shown = pages.run(page, markdown, names)
    values = Counter(
        f"{without_words(each.code)} → {value(each.text)}"
        for each in shown
        if not each.is_block and value(each.text) and not each.figures
    )
    lines = sorted(line if times == 1 else f"{line} (×{times})" for line, times in values.items())
    numerals = typed(markdown)
    yield where, [*lines, *([f"typed: {numerals}"] if numerals else [])]
    for number, block in enumerate((each for each in shown if each.is_block or each.figures), 1):
        one_call = re.fullmatch(r"print\((.*)\)", block.code)
        name = without_words(one_call[1]) if one_call else f"block {number}"
        prose = re.sub(r'<figure.*?</figure>|<p class="fv-declined">.*?</p>', "", block.text)
        sentences = filter(None, map(numbers, re.split(r"\n\n|</p>|</li>", _untagged(prose))))
        yield f"{where}, {name}", [f"text: {each}" for each in sentences]
        for figure, caption in block.figures:
            yield f"{where}, {name}", figure_lines(figure, caption)


def _untagged(html):
    """Paragraphs stay apart, so that a long block gives short lines."""
    return "\n\n".join(map(pages.plain, re.split(r"</p>|</li>|</tr>", html)))


def essay_blocks(puzzle, source):
    about, names, page = puzzle.about, pages.puzzle_names(puzzle), f"puzzles/{puzzle.slug}.md"
    for title in SECTIONS:
        source = re.sub(rf"(?m)^## {title} *$", f"## {title} {{#{title.lower()}}}", source)
    yield from page_blocks(page, source, names)
    from_the_module = {
        "page, title and summary": f"{puzzle.title}. {puzzle.summary}",
        "page #hints": "\n\n".join(about.hints),
        "page #lesson, first line": about.lesson,
        "page, errata": corrections(puzzle),
    }
    for where, markdown in from_the_module.items():
        yield from _part(page, where, markdown, names)


def words_under(puzzle, rules):
    """The statement, the questions with their keys, and the working."""
    answer = puzzle.solve(rules)
    lines = {"statement": numbers(" ".join(puzzle.statement(rules)))}
    for number, question in enumerate(puzzle.questions(rules, answer), start=1):
        name = f"question {number}"
        lines[name] = numbers(f"{question.prompt} {question.terms}")
        choices = [value(show(each)) for each in question.choices]
        lines[f"{name}, choices"] = " | ".join(shortened(choices, MOST_CHOICES))
        lines[f"{name}, key"] = value(question_data(question)["shown"])
        lines[f"{name}, known wrong"] = " | ".join(
            f"{_wrong(wrong)} {numbers(why)}".strip()
            for wrong, why in question.wrong.items()
            if wrong not in question.right
        )
    lines["working"] = numbers(puzzle.working(rules, answer))
    return [f"{name}: {text}" for name, text in lines.items() if text.strip(" |")]


def _wrong(answer):
    return value(show(sorted(answer) if isinstance(answer, frozenset) else answer))


def figure_under(puzzle, rules, draw):
    return figure_lines(puzzle.call(draw, rules), caption_of(draw))


def lab_blocks(puzzle, rules):
    where = f"rules {puzzle.changes_in_words(rules) or 'classic'}"
    yield where, words_under(puzzle, rules)
    for name, draw in puzzle.figures.items():
        yield f"{where}, {name}", shortened(figure_under(puzzle, rules, draw))


def shortened(lines, most=LINES_OF_A_LAB_FIGURE):
    if len(lines) <= most:
        return lines
    rest = lines[most - 1 :]
    return [*lines[: most - 1], f"{len(rest)} more: checksum {checksum(rest)}"]


def scenes(puzzle, rules, seed, options):
    """One game with random moves, as the numbers of each scene."""
    rng = Random(seed)
    running = puzzle.call(puzzle.game, rules, Random(seed), **options)
    if isinstance(running, str):
        return [[f"declined: {numbers(running)}"]]

    def any_move(scene):
        moves = [cell.move for row in scene.board for cell in row.cells]
        moves += [scene.amount.start] if scene.amount else []
        return rng.choice([each for each in moves if each is not None])

    return [list(_scene(each)) for each in scenes_of(running, any_move)]


def _scene(scene):
    cells = (
        f"{cell.text} {cell.name} {cell.thing.words if cell.thing else ''}"
        for row in scene.board
        for cell in row.cells
    )
    labels = (row.label for row in scene.board)
    parts = {"message": scene.message, "hint": scene.hint, "review": " ".join(scene.review)}
    yield from (f"{name}: {numbers(text)}" for name, text in parts.items() if numbers(text))
    if amount := scene.amount:
        yield f"amount: {amount.start}, from {amount.low} to {amount.high}"
    for caption, figure in scene.figures.items():
        yield from figure_lines(figure, caption)
    yield f"board: checksum {checksum([numbers(each) for each in (*labels, *cells)])}"


def game_blocks(puzzle, other_rules):
    first = {name: choices[0] for name, choices in puzzle.game_options.items()}
    played = scenes(puzzle, puzzle.classic, 0, first)
    yield "game, first scene", shortened(played[0])
    yield "game, last scene", shortened(played[-1])
    settings = [
        first | {name: choice}
        for name, choices in puzzle.game_options.items()
        for choice in choices[1:]
    ]
    games = [(puzzle.classic, each) for each in (first, *settings)]
    games += [(rules, first) for rules in other_rules]
    lines = [
        line
        for seed, (rules, options) in zip(count(), games)
        for scene in scenes(puzzle, rules, seed, options)
        for line in scene
    ]
    yield "game, under each option and other rules", [f"checksum {checksum(lines)}"]


def puzzle_blocks(puzzle, source, quick=False):
    """Quick ones first, since the mutation run stops at the first that differs.

    `quick` leaves out the last, which takes most of the time.
    """
    yield from essay_blocks(puzzle, source)
    limits = puzzle.rule_set.declared().items()
    allowed = {name: numbers(f"{each.help} {each.limit.allows}") for name, each in limits}
    yield "page #lab", [f"{name}: {text}" for name, text in allowed.items() if text]
    cases = list(dict.fromkeys(puzzle.cases.values()))
    in_full = cases[: 1 + CASES_IN_FULL]
    for rules in in_full:
        yield from lab_blocks(puzzle, rules)
    deck = Deck(puzzle)
    drills = list(deck.follow_ups)
    if drills[0] not in in_full:
        yield from lab_blocks(puzzle, drills[0])
    if puzzle.game:
        yield from game_blocks(puzzle, [*cases[1:2], drills[0]])
    if puzzle.has_rules and not quick:
        yield from _checksums(puzzle, deck)


def _checksums(puzzle, deck):
    kind, drills = puzzle.rule_set, list(deck.follow_ups)
    some = [*puzzle.cases.values(), *drills[:DRILLS], *_small(puzzle)]
    some = dict.fromkeys([*some, *islice(corners(kind), 1), *islice(spread(kind, "pins"), SPREAD)])
    many = dict.fromkeys([*some, *drills, *deck.drawn[:DRAWS]])
    with solving_once(puzzle):
        lines = [line for rules in many for line in words_under(puzzle, rules)]
        sums = [f"statement, questions, working: checksum {checksum(lines)}"]
        for name, draw in puzzle.figures.items():
            lines = [line for rules in some for line in figure_under(puzzle, rules, draw)]
            sums.append(f"{name}: checksum {checksum(lines)}")
    yield MANY_RULES, sums


def _small(puzzle):
    """Each whole rule through its lowest values, where a figure's thresholds lie."""
    for name, declared in puzzle.rule_set.declared().items():
        if isinstance(declared.limit, Whole):
            for number in range(declared.limit.low, declared.limit.high + 1)[:SMALL]:
                with suppress(BadInput):
                    yield puzzle.classic.but(**{name: number})
