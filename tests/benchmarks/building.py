"""How long the command, a build and the server's rebuild take."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from puzzles import book
from tests.support.books import ROOT, BookCopy, environment, wait_for

RUNS = 5
EDITED = ("coupon-collector", "five-pirates", "monty-hall", "nim", "two-eggs")
SOLVER, SOLVERS_PAGE = "puzzles/solvers/ruin.py", "puzzles/gamblers-ruin/"
STOCK = "site_name: Stock\ntheme: material\n"
PROSE = "\n\n".join(f"## Part {n}\n\n{'Some plain words to read. ' * 30}" for n in range(7))


@contextmanager
def whole_book():
    with tempfile.TemporaryDirectory() as folder:
        for name in ("puzzles", "docs"):
            ignored = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / name, Path(folder, name), ignore=ignored)
        shutil.copy(ROOT / "mkdocs.yml", folder)
        yield BookCopy(Path(folder))


def cost(folder, *words):
    """Seconds on the clock, and peak megabytes, of `python -m` with these words."""
    start = time.perf_counter()
    command, quiet = [sys.executable, "-m", *words], subprocess.DEVNULL
    process = subprocess.Popen(command, cwd=folder, env=environment(), stdout=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, words
    return time.perf_counter() - start, usage.ru_maxrss / 1000


def row(name, seconds):
    spread = f"{min(seconds):.2f} to {max(seconds):.2f} in {len(seconds)} runs"
    return name, f"{statistics.median(seconds):.2f} s", spread


def plain_pages(stock):
    for page, _ in enumerate(ROOT.glob("docs/**/*.md")):
        stock.write(f"docs/page-{page}.md", f"# Page {page}\n\n{PROSE}\n")


def our_pages(stock):
    """With no plugin, a block is only a listing and an inline value only text."""
    shutil.copytree(ROOT / "docs", stock.root / "docs")


def stock_material(write_pages):
    with tempfile.TemporaryDirectory() as folder:
        stock = BookCopy(Path(folder))
        stock.write("mkdocs.yml", STOCK)
        write_pages(stock)
        builds = (("mkdocs", "build", "-q", "-d", f"site-{run}") for run in range(RUNS))
        return [cost(folder, *words)[0] for words in builds]


def save_to_page(copy, file, old, url):
    """Change a few words of a file, and wait until the page has them."""
    stamp = f"Edit{time.monotonic_ns()}"
    time.sleep(0.37)  # Out of step with the server's polling.
    start = time.perf_counter()
    copy.edit(file, old, f"{stamp} {old}")
    wait_for(url, stamp)
    return time.perf_counter() - start


def saving_modules(copy, url, slugs):
    def save(slug):
        puzzle = book.load(slug)
        file, page = puzzle.file.relative_to(ROOT), f"{url}puzzles/{slug}/"
        return save_to_page(copy, file, puzzle.about.lesson[:25], page)

    def wait_for_the_rest():
        start = time.perf_counter()
        wait_for(url, "<html")
        return time.perf_counter() - start

    first, rest = zip(*((save(slug), wait_for_the_rest()) for slug in slugs), strict=True)
    yield row("Save a module, see its page", first)
    yield row("Then see any other page", rest)
    save(EDITED[-1])
    yield row("Save during that rebuild, see its page", [save(slug) for slug in slugs])
    wait_for_the_rest()


def measure():
    slugs, pages = book.files(), len(list(ROOT.glob("docs/**/*.md")))
    with whole_book() as copy:
        copy.puzzles("list")  # Compiles the package, as installing it does.
        yield row("puzzles solve", [cost(copy.root, "puzzles", "solve", slug)[0] for slug in slugs])
        seconds, megabytes = cost(copy.root, "mkdocs", "build", "-q")
        yield "Cold build, each puzzle", f"{seconds / len(slugs):.2f} s", f"{megabytes:.0f} MB"
        yield row(f"Stock Material, {pages} pages", stock_material(plain_pages))
        yield row("Stock Material, our pages with no code run", stock_material(our_pages))
        copy.append(SOLVER, 'STAMP = "words"')
        copy.append(f"docs/{SOLVERS_PAGE[:-1]}.md", "{{ STAMP }}")
        module = slugs["gamblers-ruin"].relative_to(ROOT)
        copy.append(module, f"from {re.sub('/', '.', SOLVER[:-3])} import STAMP")
        with copy.served() as url:
            yield from saving_modules(copy, url, EDITED * 2)
            times = [save_to_page(copy, SOLVER, 'words"', url + SOLVERS_PAGE) for _ in range(RUNS)]
            yield row("Save a solver, see a page", times)
