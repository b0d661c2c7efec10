"""What each result depends on. A text depends on the modules that it names."""

import inspect
import re
from collections.abc import Iterable, Iterator
from copy import copy
from functools import cache
from pathlib import Path
from typing import Self

from puzzles.model.errors import PACKAGE
from puzzles.moved import MOVED
from puzzles.site.catalog import Catalog, Entry
from puzzles.site.markdown.outline import without_listings
from puzzles.site.pages.names import MARKET_SOURCE, Lists
from puzzles.site.preview.saves import stamps_of
from puzzles.site.project import WEB, digest

# Everything depends on the other layers.
BY_NAME = ("book", "play", "solvers")
_NAMED = re.compile(rf"puzzles\.((?:{'|'.join(BY_NAME)})(?:\.\w+)*)")
_MENTIONED = re.compile(r"`(?:import )?puzzles[\w.]*`")
# These can reach a module without naming it.
_INDIRECT = ("import puzzles", "from puzzles import", "import_module", "__import__", "\nfrom .")

_QUOTED = re.compile(r"""\bpuzzle\b(?:\((["'])([\w-]+)\1\))?""")
_CODE = re.compile(r"\{\{.*?\}\}|^ *```python.*?^ *```", re.DOTALL | re.MULTILINE)


class Inputs:
    """The package and its pages, as they stood when a build began."""

    def __init__(self, docs: Path) -> None:
        self.docs = docs
        self._stamps = stamps_of(self._sources())
        self.texts = _read(map(Path, self._stamps))
        code = [file for file in self.texts if file.suffix == ".py"]
        self.modules = {".".join(f.relative_to(PACKAGE).with_suffix("").parts): f for f in code}
        named = {
            file
            for name, file in self.modules.items()
            if name.startswith(BY_NAME) and file.stem != "__init__"
        }
        self._own = {file: digest(file, text) for file, text in self.texts.items()}
        shared = (file for file in self.texts if file not in named and file.suffix != ".md")
        self.shared = digest(*(self._own[file] for file in shared))
        self._forget_digests()

    def with_edits_to(self, files: Iterable[Path]) -> Self:
        """A copy that has read puzzles' own files again."""
        texts = _read(files)
        new: Self = copy(self)
        new.texts = self.texts | texts
        new._own = self._own | {file: digest(file, text) for file, text in texts.items()}
        new._forget_digests()
        return new

    def importers(self, module: str) -> list[str]:
        """The modules that name this one."""
        named = (name for name, file in self.modules.items() if module in self.texts[file])
        return [f"{PACKAGE.name}.{name}" for name in named]

    def _forget_digests(self) -> None:
        self.of = cache(self._digest)
        self._uses = cache(lambda file: set(self._named_in(self._code_in(file))))

    def _digest(self, *files: Path) -> str:
        """Changes when these do, or anything that they import."""
        reached = list(files)
        for file in reached:
            reached += self._uses(file).difference(reached)
        return digest(*sorted(self._own.get(file, str(file)) for file in reached))

    def of_puzzle(self, entry: Entry) -> object:
        return self.of(entry.puzzle.file), entry.sound

    def of_page(self, path: str, catalog: Catalog, lists: Lists) -> object:
        file = self.docs / path
        if entry := catalog.entry_of(path):
            related = [(other.slug, other.title) for other in catalog.related(entry.puzzle)]
            return self.of(file), self.of_puzzle(entry), related
        code = " ".join(_CODE.findall(self._code_in(file)))
        slugs = {slug for _, slug in _QUOTED.findall(code)}  # An empty one may be any puzzle.
        quoted = [entry for slug, entry in catalog.entries.items() if {slug, ""} & slugs]
        listed = [_text_of(name, lists) for name in lists if name in code]
        return self.of(file, MARKET_SOURCE), [*map(self.of_puzzle, quoted)], listed

    def edited_since(self) -> bool:
        return stamps_of(self._sources()) != self._stamps

    def _sources(self) -> Iterable[str]:
        files = [*PACKAGE.rglob("[!.]*.py"), *self.docs.rglob("[!.]*.md")]
        files += [self.docs.parent / "mkdocs.yml", WEB / "deno.lock", WEB / "tools/typeset.ts"]
        files += WEB.glob("theme/**/*.html")
        return map(str, sorted(files))

    def _code_in(self, file: Path) -> str:
        """A page's listings, and the modules that its prose mentions, are shown and not run."""
        text = self.texts.get(file, "")
        return _MENTIONED.sub("", without_listings(text)) if file.suffix == ".md" else text

    def _named_in(self, text: str) -> Iterator[Path]:
        if any(words in text for words in _INDIRECT):
            yield from (file for name, file in self.modules.items() if name.startswith(BY_NAME))
        for dotted in set(_NAMED.findall(text)):
            dotted = MOVED.get(f"puzzles.{dotted}", dotted).removeprefix("puzzles.")
            parts = dotted.split(".")
            starts = (".".join(parts[:size]) for size in range(len(parts), 0, -1))
            if module := next((each for each in starts if each in self.modules), None):
                yield self.modules[module]
            else:  # A package, from which any module may be imported.
                yield from (file for name, file in self.modules.items() if name.startswith(dotted))


def _read(files: Iterable[Path]) -> dict[Path, str]:
    return {file: file.read_text("utf-8-sig", "replace") for file in files}


def _text_of(name: str, lists: Lists) -> str:
    """What a list says. One that takes arguments shows a part of what the index does."""
    try:
        return lists["puzzle_index" if inspect.signature(lists[name]).parameters else name]()
    except Exception as error:  # Rendering the page will report it.
        return repr(error)
