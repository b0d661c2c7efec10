"""Every puzzle of the book, loaded and checked for one build."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from puzzles import book
from puzzles.model.checks.confirm import Confirmation, Examiner
from puzzles.model.errors import BrokenPuzzle, explain, source_name, suggestion
from puzzles.model.puzzle import Puzzle
from puzzles.model.questions import Question
from puzzles.site.markdown.outline import line_at
from puzzles.site.problems import Problems
from puzzles.site.progress_bar import progress_bar
from puzzles.site.project import chapter_page, slug_of
from puzzles.site.time_limit import TimeLimit, TooSlow


@dataclass
class Entry:
    puzzle: Puzzle
    examiner: Examiner
    sound: bool = True
    confirmations: list[Confirmation] = field(default_factory=list)  # Empty if a check failed.

    def posed(self) -> tuple[list[str], Question]:
        """The classic statement, as paragraphs, and its main question."""
        puzzle, rules = self.puzzle, self.puzzle.classic
        return list(puzzle.statement(rules)), puzzle.questions(rules, puzzle.solve(rules))[0]

    def examine(self) -> list[Confirmation]:
        return self.examiner.examine()


class Catalog:
    """The puzzles that load, in reading order, and a message for everything that is wrong."""

    def __init__(
        self, docs: Path, slugs: list[str] | None = None, time_limit: TimeLimit | None = None
    ) -> None:
        self.docs, self.problems, self.time_limit = docs, Problems(), time_limit or TimeLimit()
        self.files = book.files()
        loaded = [self._load(slug) for slug in (self.files if slugs is None else slugs)]
        puzzles = sorted(filter(None, loaded), key=book.reading_order)
        self.entries = {puzzle.slug: Entry(puzzle, Examiner(puzzle)) for puzzle in puzzles}
        self._named_by = self._index_related()
        for entry in self.entries.values():
            for fault in self._faults_in_files(entry.puzzle):
                self._fault(entry, fault)
        if slugs is None:
            for page in sorted(docs.glob("puzzles/[!.]*.md")):
                if slug_of(f"puzzles/{page.name}") and page.stem not in self.files:
                    self.problems.add(f"docs/puzzles/{page.name} has no module.")

    def examine(
        self, confirm: Callable[[Entry], list[Confirmation]] = Entry.examine, only: str = ""
    ) -> None:
        """Run every puzzle's second methods, or `only` one's."""
        entries = [(only, self.entries[only])] if only else list(self.entries.items())
        for slug, entry in progress_bar(entries, "Checking puzzles"):
            try:
                with self.time_limit.on(slug):
                    entry.confirmations = confirm(entry)
            except TooSlow as error:
                self.problems.add(str(error))
                del self.entries[slug]  # Or every page that quotes it would wait as long.
            except BrokenPuzzle as error:
                self._fault(entry, str(error))
            except (Exception, SystemExit) as error:
                self._fault(entry, f"{slug}: {explain(error)}")

    def with_reloaded(self, slug: str, time_limit: TimeLimit) -> Self | None:
        """A copy with one puzzle loaded again, unless it fails to or changes the contents."""
        new: Self = copy(self)
        new.problems, new.time_limit = Problems(), time_limit
        puzzle, before = new._load(slug), self.entries[slug].puzzle
        if not puzzle or _place(puzzle) != _place(before):
            return None
        new.entries = self.entries | {slug: Entry(puzzle, Examiner(puzzle))}
        new._named_by = new._index_related()
        for fault in new._faults_in_files(puzzle):
            new._fault(new.entries[slug], fault)
        return new

    @property
    def is_whole(self) -> bool:
        """Whether every puzzle is here, at fault or not."""
        return len(self.entries) == len(self.files)

    def entry_of(self, page: str) -> Entry | None:
        return self.entries.get(slug_of(page) or "")

    def source_of(self, page: str) -> str:
        """A page's text, front matter and all, or nothing if it has no file."""
        file = self.docs / page
        return file.read_text("utf-8-sig", "replace") if file.is_file() else ""

    def text_of(self, page: str) -> str:
        return re.sub(r"\A---\n.*?\n---\n", "", self.source_of(page), flags=re.DOTALL)

    def chapter(self, chapter: str) -> list[Puzzle]:
        return [each.puzzle for each in self.entries.values() if each.puzzle.chapter == chapter]

    def related(self, puzzle: Puzzle) -> list[Puzzle]:
        """Those that it names, then those that name it."""
        slugs = dict.fromkeys([*puzzle.about.related, *self._named_by[puzzle.slug]])
        return [self.entries[slug].puzzle for slug in slugs if slug in self.entries]

    def _index_related(self) -> defaultdict[str, list[str]]:
        named_by = defaultdict(list)
        for slug, entry in self.entries.items():
            for other in entry.puzzle.about.related:
                named_by[other].append(slug)
        return named_by

    def _fault(self, entry: Entry, message: str) -> None:
        entry.sound = False
        self.problems.add(message)

    def _load(self, slug: str) -> Puzzle | None:
        try:
            with self.time_limit.on(slug):
                return book.load(slug, self.files)
        except BrokenPuzzle as error:
            self.problems.add(str(error))
            return None

    def _faults_in_files(self, puzzle: Puzzle) -> Iterator[str]:
        slug = puzzle.slug
        for other in (other for other in puzzle.about.related if other not in self.files):
            hint = suggestion(other, self.files)
            yield f"{slug}: the related puzzle {other} does not exist.{hint}"
        files = {source_name(puzzle.file): puzzle.file}
        for page in (f"puzzles/{slug}.md", chapter_page(puzzle.chapter)):
            if (self.docs / page).is_file():
                files[f"docs/{page}"] = self.docs / page
            else:
                yield f"{slug} has no page docs/{page}."
        for name, file in files.items():
            text = file.read_text(encoding="utf-8-sig")
            if lines := [str(line_at(text, todo.start())) for todo in re.finditer("TODO", text)]:
                yield f"{name} is unfinished: TODO on line {', '.join(dict.fromkeys(lines))}."


def _place(puzzle: Puzzle) -> object:
    """All that the book's contents know of a puzzle."""
    return puzzle.title, book.reading_order(puzzle)
