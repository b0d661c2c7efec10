"""The edited page comes first. Order is shown by holding the rebuild, and never by the clock."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.support import books
from tests.support.books import MODULE, PAGE, wait_for

OTHER = "puzzles/book/symmetry/greetings.py"
REBUILDING = "puzzles/site/mkdocs/rebuilding.py"
ASSET = re.compile(r'<(?:link(?! rel="(?:prev|next))|script)[^>]*="(\.[^"]+)"')
# The home page quotes the puzzle, so each edit to it runs this block again.
HOLD = """
Quoted: {{{{ puzzle('handshakes').WORD }}}}.

```python exec="on"
import pathlib, time
folder = pathlib.Path({folder!r})
while (folder / "hold").exists():
    (folder / "held").touch()
    time.sleep(0.02)
assert puzzle('handshakes').WORD != "refused"
```
"""


def fetch(url, **headers):
    request = Request(url, headers=headers)
    with build_opener(ProxyHandler({})).open(request, timeout=books.PATIENCE) as reply:
        return reply.read().decode(errors="replace")


def epoch_of(html):
    return int(re.search(r"livereload\((\d+), ", html)[1])


def without_reloading(html):
    return re.sub(r"livereload\(\d+, \d+\)", "", html)


class Served:
    def __init__(self, book, url, pool):
        self.book, self.home, self.pool = book, url, pool
        self.page = url + "puzzles/handshakes/"

    @contextmanager
    def holding(self, old, new):
        """Save the module, and keep the whole rebuild that follows from finishing."""
        hold, held = self.book.root / "hold", self.book.root / "held"
        held.unlink(missing_ok=True)
        hold.touch()
        self.book.edit(MODULE, old, new)
        deadline = time.monotonic() + books.PATIENCE
        while not held.exists():
            assert time.monotonic() < deadline, "The rebuild never began."
            time.sleep(0.02)
        try:
            yield
        finally:
            hold.unlink()

    def ask(self, url):
        return self.pool.submit(fetch, url)

    def poll(self, html, tab):
        """What an open tab asks. It reloads if the answer is later than its page."""
        return self.pool.submit(fetch, f"{self.home}livereload/{epoch_of(html)}/1", Referer=tab)


@pytest.fixture
def served(small_book):
    limits = "puzzles/site/time_limit.py"
    patient = re.sub(r"(?m)^((?:PREVIEW|EARLY)_SECONDS =).*", r"\1 600", small_book.read(limits))
    small_book.write(limits, patient)
    # So small a book could be finished between two looks for a save.
    small_book.edit(REBUILDING, "within=LOOKING_SECONDS", "within=0")
    small_book.add_finished_starter("symmetry", "greetings")
    small_book.append(MODULE, 'WORD = "first"')
    small_book.append(PAGE, r"Word: {{ WORD }}. \(x^{ {{ len(WORD) }} }\)")
    small_book.append(OTHER, 'WORD = "hello"')
    small_book.append("docs/puzzles/greetings.md", "Word: {{ WORD }}.")
    small_book.append("docs/index.md", HOLD.format(folder=str(small_book.root)))
    small_book.puzzles("links")
    with ThreadPoolExecutor(8) as pool, small_book.served() as url:
        assert "fv-problems" not in fetch(url)
        yield Served(small_book, url, pool)


def test_the_edited_page_comes_first_and_nothing_is_stale(served):
    before = fetch(served.page)
    tab, other_tab = served.poll(before, served.page), served.poll(before, served.home)
    with served.holding('"first"', '"second"'):
        home, search = served.ask(served.home), served.ask(served.home + "assets/search.json")
        deck = served.ask(served.home + "assets/practice/puzzles.json")
        assert int(tab.result()) > epoch_of(before)
        early = fetch(served.page)
        assert "Word: second." in early
        assets = ASSET.findall(early)
        assert len(assets) > 4
        early_assets = {asset: fetch(urljoin(served.page, asset)) for asset in assets}
        assert "second" in fetch(served.home + "assets/python/book/handshakes.json")
        assert "puzzles/lab" in fetch(served.home + "assets/python/shared.json")
        assert not any(each.done() for each in (home, search, deck, other_tab))
    assert "Quoted: second." in home.result()
    assert int(other_tab.result()) > epoch_of(before)
    final = fetch(served.page)
    assert without_reloading(final) == without_reloading(early)
    assert epoch_of(final) == epoch_of(early)  # So the tab does not reload twice.
    assert early_assets == {asset: fetch(urljoin(served.page, asset)) for asset in assets}

    # That page came from the cache, which the early one had filled. This one is made afresh.
    served.book.append("puzzles/site/problems.py", "# Shared code.")
    served.poll(final, served.page).result()
    assert without_reloading(fetch(served.page)) == without_reloading(early)


def test_a_save_during_the_rebuild_abandons_it_and_is_not_lost(served):
    with served.holding('"first"', '"second"'):
        home = served.ask(served.home)
        tab = served.poll(early := fetch(served.page), served.page)
        served.book.edit(MODULE, '"second"', '"third"')
    assert int(tab.result()) > epoch_of(early)
    assert "Word: third." in fetch(served.page)
    assert "Quoted: third." in home.result()  # So the overtaken rebuild was never served.

    with served.holding('"third"', '"fourth"'):
        other = served.ask(served.home + "puzzles/greetings/")
        served.book.edit(OTHER, '"hello"', '"goodbye"')
    assert "Word: goodbye." in other.result()
    assert "Quoted: fourth." in fetch(served.home)
    assert "Word: fourth." in fetch(served.page)
    log = served.book.read("server.log")
    assert log.count("ahead of the rest") == 4
    assert log.count("Documentation built") == 3  # The first, and one for each pair of saves.

    # Nothing that an abandoned rebuild made was filed under the wrong source.
    served.book.edit(MODULE, '"fourth"', '"second"')
    wait_for(served.home, "Quoted: second.")
    assert "Word: second." in fetch(served.page)


def test_the_tab_reloads_again_for_a_problem_found_later(served):
    with served.holding('"first"', '"refused"'):
        early = fetch(served.page)
        assert "Word: refused." in early and "fv-problems" not in early
        tab = served.poll(early, served.page)
    assert int(tab.result()) > epoch_of(early)
    assert "fv-problems" in fetch(served.page)

    with served.holding('"refused"', '"mended"'):
        assert "Word: mended." in fetch(served.page)
    assert "fv-problems" not in fetch(served.home)


def test_a_puzzle_s_own_problems_come_early_too_and_a_new_title_waits(served):
    served.book.append("docs/puzzles/greetings.md", "TODO")
    wait_for(served.home, "greetings.md is unfinished")
    for old, new, shown in [
        ("1) // 2)", "1) // 3)", "but shake_every_hand gives 45"),
        ("1) // 3)", "1) // 2)  # TODO", "handshakes.py is unfinished"),
    ]:
        with served.holding(old, new):
            early = fetch(served.page)
            assert shown in early
            tab = served.poll(early, served.page)
        assert int(tab.result()) > epoch_of(early)
        assert all(each in fetch(served.page) for each in (shown, "greetings.md is unfinished"))
    with served.holding('"""Handshakes', '"""Waves'):
        page = served.ask(served.page)
    assert "<title>Waves" in page.result()
    assert served.book.read("server.log").count("handshakes/index.html ahead of the rest") == 2
