"""What a puzzle's page weighs, and how long the lab takes to show a change."""

import gzip
import re
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from puzzles import BadInput, book
from puzzles.lab.form import form_fields
from tests.benchmarks.building import row
from tests.browser.chromium import launch
from tests.browser.visiting import BASE, PHONE, Visitor, hosted, lend_worker
from tests.support.books import ROOT, BookCopy

CHANGES = 20
SETTLED = ".fv-result:not([aria-busy], [hidden])"
# From the input event until the frame that shows the result has been drawn.
TIME_A_CHANGE = """([box, text]) => new Promise(resolve => {
    const result = document.querySelector(".fv-result"), start = performance.now();
    box.value = text;
    box.dispatchEvent(new Event("input", {bubbles: true}));
    new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(result, {attributeFilter: ["aria-busy"]});
})"""


def kilobytes(site, urls):
    paths = {urlsplit(url).path.removeprefix(BASE) for url in urls if url.startswith("http")}
    files = [site / path / "index.html" if path.endswith("/") else site / path for path in paths]
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1000


def first_visit(visit, site, url):
    """Open a puzzle on a phone, and return the page and the kilobytes that it took."""
    visit.requests.clear()
    page = visit(url, PHONE)
    # Once it has loaded, a page fetches these where the visitor cannot see.
    visit.requests += [
        url.partition("puzzles/")[0] + name
        for name in ("service-worker.js", "manifest.webmanifest")
    ]
    page.evaluate("document.fonts.ready")
    return page, kilobytes(site, visit.requests)


def weight(browser, site, url):
    visit = Visitor(browser)
    page, closed = first_visit(visit, site, url)
    page.add_style_tag(content=".fv-diagram { display: none }")
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    page.evaluate("document.body.offsetHeight, document.fonts.ready")
    visit.leave()
    return closed, kilobytes(site, visit.requests)


def nudged(text, step):
    return re.sub(r"\d+$", lambda last: str(int(last[0]) + step), text)


def small_change(puzzle):
    """A rule, its classic text, and the text of a near neighbor that the puzzle allows."""
    for field in (each for each in form_fields(puzzle) if not each["choices"]):
        classic = field["classic"]
        for other in (*(nudged(classic, step) for step in (1, -1)), classic[:-1] + "T"):
            with suppress(BadInput):
                if puzzle.rules({field["name"]: other}) != puzzle.classic:
                    return field["label"], classic, other
    raise AssertionError(f"{puzzle.slug} has no number to change")


def first_result(browser, url):
    visit, start = Visitor(browser), time.perf_counter()
    visit(url + "#lab").wait_for_selector(SETTLED)
    seconds = time.perf_counter() - start
    visit.leave()
    return seconds


def changes(page, puzzle):
    """Milliseconds for each of some changes, back and forth."""
    name, classic, other = small_change(puzzle)
    page.wait_for_selector(SETTLED)
    page.add_style_tag(content=".fv-diagram { display: none }")
    page.get_by_text("Show the worked answer").click()
    box = page.get_by_role("textbox", name=name, exact=True).element_handle()
    texts = (other, classic) * (CHANGES // 2)
    times = [page.evaluate(TIME_A_CHANGE, [box, text]) for text in texts]
    page.close()
    return times


def measure():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = Path(folder), launch(playwright)
        assert BookCopy(ROOT).mkdocs("build", "--site-dir", folder).returncode == 0
        with hosted(site) as base:
            urls = {book.load(slug): f"{base}puzzles/{slug}/" for slug in book.files()}
            for puzzle, url in urls.items():
                closed, opened = weight(browser, site, url)
                yield f"Page weight, {puzzle.slug}", f"{closed:.0f} KB", f"unfolded {opened:.0f} KB"
            yield row("First result", [first_result(browser, base + "puzzles/nim/") for _ in "123"])
            open_warm = lend_worker(Visitor(browser)(base))
            for puzzle in (each for each in urls if each.has_rules):
                times = changes(open_warm(urls[puzzle] + "#lab"), puzzle)
                slowest = f"slowest {max(times):.0f} ms"
                yield f"Lab change, {puzzle.slug}", f"{statistics.median(times):.0f} ms", slowest
        runtime = [f"http://site{BASE}{f.relative_to(site)}" for f in site.glob("**/pyodide/py*")]
        yield "Python runtime", f"{kilobytes(site, runtime):.0f} KB", ""
