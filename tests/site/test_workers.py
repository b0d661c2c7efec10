"""A build on several cores gives what a build on one does."""

import os
import sys

import pytest

from tests.support.books import MODULE, PAGE, differences

WORKERS = "puzzles/site/workers.py"
pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="Nothing would be forked."
)
IN_A_WORKER = "any(each.name == '_work' for each in __import__('traceback').extract_stack())"


@pytest.fixture
def two_puzzles(small_book):
    small_book.add_finished_starter("symmetry", "greetings")
    small_book.puzzles("links")
    return small_book


def forking(book):
    """So small a book would not fork."""
    book.edit(WORKERS, "FEWEST_JOBS = 8", "FEWEST_JOBS = 1")
    return book


def test_workers_build_the_same_bytes(two_puzzles):
    note = f"open('forked', 'a').write(str({IN_A_WORKER}))\nassert True"
    two_puzzles.append(PAGE, f'```python exec="on"\n{note}\n```')
    # What this page documents must reach the inventory, which a worker's would not.
    two_puzzles.append("docs/puzzles/greetings.md", "::: puzzles.solvers.series.harmonic")
    two_puzzles.puzzles("links")
    serial = two_puzzles.build().rename(two_puzzles.root / "serial")
    assert differences(serial, forking(two_puzzles).build()) == []
    assert two_puzzles.read("forked") == "FalseTrue"


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (MODULE, "1) // 2)", "1) // 3)"),
        (PAGE, "\n## ", "\n{{ 1 / 0 }}\n\n## "),
        (PAGE, "\n## ", "\n[Lost](nowhere.md)\n\n## "),
        (PAGE, "\n## ", "\n[Lost](../index.md#nowhere)\n\n## "),
    ],
    ids=["check", "value", "link", "anchor"],
)
def test_workers_fail_with_the_same_messages(two_puzzles, file, old, new):
    two_puzzles.edit(file, old, new)
    assert two_puzzles.failure() == forking(two_puzzles).failure()


def test_the_build_does_the_job_of_a_worker_that_dies(two_puzzles):
    dying = f"import os\nassert not {IN_A_WORKER} or os._exit(1)"
    two_puzzles.append(PAGE, f'```python exec="on"\n{dying}\n```')
    assert (forking(two_puzzles).build() / "puzzles/handshakes/index.html").is_file()
