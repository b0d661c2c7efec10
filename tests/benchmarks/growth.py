"""How a cold build grows, from the book to one with ten copies of each puzzle."""

import re

from puzzles import book
from tests.benchmarks.building import cost, whole_book
from tests.support.books import ROOT

COPIES = "bcdefghij"


def add_copy(copy, slug, file, mark):
    """Copies are related only to each other, as a larger book's puzzles would be."""
    module = file.relative_to(ROOT)
    source = re.sub(
        r"related=\[[^]]*\]",
        lambda related: re.sub(r'(?<=\w)"', f'-{mark}"', related[0]),
        copy.read(module),
    )
    copy.write(module.with_stem(f"{module.stem}_{mark}"), source)
    copy.write(f"docs/puzzles/{slug}-{mark}.md", copy.read(f"docs/puzzles/{slug}.md"))


def make_tenfold(copy):
    for slug, file in book.files().items():
        for mark in COPIES:
            add_copy(copy, slug, file, mark)
    assert copy.puzzles("links").returncode == 0


def measure():
    with whole_book() as copy:
        small = cost(copy.root, "mkdocs", "build", "-q", "-d", "small")
        make_tenfold(copy)
        large = cost(copy.root, "mkdocs", "build", "-q", "-d", "large")
    yield "Ten times the puzzles, time", f"{large[0]:.0f} s", f"{large[0] / small[0]:.1f} times"
    yield "Ten times the puzzles, memory", f"{large[1]:.0f} MB", f"{large[1] / small[1]:.1f} times"
