"""Real builds, served in turn at one address with the headers of GitHub Pages."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.boxes import enter, section
from tests.browser.practicing import press, saved_status, solve_page, stored
from tests.browser.visiting import BASE, PHONE, Handler, forget_http_cache, hosted, until_kept
from tests.support.assets import asset_path
from tests.support.books import MODULE, PAGE, built_once

PUZZLE, PROGRESS = "puzzles/handshakes/", "saving/"
NEW_VERSION = "There is a new version of the book"
SAVED_FILES = """async name => {
    const cache = await caches.open(name), list = await cache.match("%srelease.json");
    return [list && (await list.json()).files, (await cache.keys()).length];
}"""
KEPT_URLS = """async () => {
    const opened = await Promise.all((await caches.keys()).map(name => caches.open(name)));
    return (await Promise.all(opened.map(cache => cache.keys()))).flat().map(({url}) => url);
}"""


@pytest.fixture(scope="session")
def releases(pristine_small_book, tmp_path_factory, worker_id):
    """A book; the same with its puzzle corrected; and that with another script."""

    def build(folder):
        book = pristine_small_book.copy(folder / "book")
        book.write(".gitignore", "__pycache__\nsite\n")
        book.write(
            "docs/saving.md",
            '---\ntrainer: true\n---\n# Progress\n\n{{ trainer("offline") }}\n',
        )
        book.puzzles("links")
        for name, edits in {
            "first": {PAGE: "First printing."},
            "corrected": {PAGE: "Second printing.", MODULE: "PRINTING = 2"},
            "rescripted": {"puzzles/web/main.ts": 'document.body.dataset.release = "third";'},
        }.items():
            for file, text in edits.items():
                book.append(file, text)
            book.commit()
            book.build().rename(folder / name)

    return built_once(tmp_path_factory, worker_id, "releases", build)


class Host:
    def __init__(self, releases):
        self.releases, self.asked, self.fails = releases, [], lambda path: False
        self.deploy("first")

    def deploy(self, name):
        self.site = self.releases / name
        self.asked.clear()

    def files(self):
        return json.loads((self.site / "release.json").read_bytes())["files"]

    @contextmanager
    def serving(self):
        host = self

        class LikePages(Handler):
            def do_GET(self):
                self.directory, path = str(host.site), self.path.removeprefix(BASE)
                host.asked.append(path)
                return self.send_error(503) if host.fails(path) else super().do_GET()

            def end_headers(self):
                self.send_header("Cache-Control", "max-age=600")
                self.send_header("ETag", f'"{host.site.name}"')
                super().end_headers()

        with hosted(self.site, LikePages) as base:
            yield base


def lab_answer(page, people):
    lab = page.get_by_role("region", name="Change the rules")
    lab.get_by_role("textbox").first.fill(str(people))
    return lab.locator(".fv-answers strong").first


def saved_files(page):
    return page.evaluate(SAVED_FILES % BASE, f"fair-value:{BASE}:saved")


def kept_paths(page, base):
    """Whether saved or only visited."""
    return {url.removeprefix(base).partition("?")[0] for url in page.evaluate(KEPT_URLS)}


def without_icons(paths):
    """Any page may ask for those again."""
    return {path for path in paths if not path.endswith((".svg", ".png", ".webmanifest"))}


def until(page, holds):
    for _ in range(600):
        if holds():
            return
        page.wait_for_timeout(100)
    raise AssertionError("It never came about.")


def forgive(visit, *causes):
    visit.complaints[:] = [each for each in visit.complaints if not any(c in each for c in causes)]


@pytest.mark.parametrize("workers", ["allow", "block"])
def test_an_open_tab_says_that_there_is_a_new_version_and_loses_nothing(visit, releases, workers):
    host = Host(releases)
    with host.serving() as base:
        page = visit(base + PUZZLE, PHONE, service_workers=workers)
        solve_page(page)
        before = stored(page)
        entry = page.get_by_role("textbox", name="Your answer").first
        entry.fill("10 * 9 /")
        host.deploy("corrected")
        page.get_by_text("Show the lab").click()
        lab_answer(page, 4)
        expect(page.get_by_role("alert").filter(has_text=NEW_VERSION)).to_be_in_viewport()
        assert asset_path(host.site, "python/book/handshakes.json") not in host.asked
        press(page, "Reload")
        expect(page.locator("article")).to_contain_text("Second printing.")
        expect(entry).to_have_value("10 * 9 /")
        expect(lab_answer(page, 5)).to_have_text("10")
        assert before and stored(page) == before
        visit.leave()
    forgive(visit, "404")


def test_reloading_for_a_new_version_returns_to_a_follow_up_s_later_question(visit, base):
    page = visit(base + "puzzles/monty-hall/#variants")
    box = section(page, "four-doors")
    assert enter(box, {"kind": "number"}, "3/8").startswith("Correct")
    press(box, "Next question")
    box.get_by_role("textbox").fill("(n - 1)/")
    page.route("**/search.*.json", lambda route: route.fulfill(status=404))
    page.route("**/release.json", lambda route: route.fulfill(json={"files": {}}))
    press(page, "Search")
    with page.expect_event("load"):
        press(page, "Reload")
    expect(box).to_contain_text("2 of 2")
    expect(box.get_by_role("textbox")).to_have_value("(n - 1)/")
    forgive(visit, "404")


def test_a_page_kept_by_the_browser_whose_script_is_gone_fetches_itself_again(visit, releases):
    host = Host(releases)
    with host.serving() as base:
        page = visit(base + "reference/command/")
        forget_http_cache(page)
        page.evaluate("url => fetch(url).then(reply => reply.text())", base + PUZZLE)
        host.deploy("rescripted")
        page.goto(base + PUZZLE, wait_until="commit")
        expect(page.locator("body")).to_have_attribute("data-release", "third")
        assert asset_path(releases / "first", "book.js") in host.asked
        solve_page(page)
        visit.leave()
    forgive(visit, "404")


def test_a_saved_copy_resumes_stays_whole_and_takes_only_what_changed(visit, releases):
    host = Host(releases)
    with host.serving() as base:
        page = visit(base + PUZZLE, PHONE, service_workers="allow")
        solve_page(page)
        until_kept(page)
        before, first = stored(page), host.files()
        runtime = asset_path(host.site, "vendor/pyodide/pyodide.asm.wasm")
        page.evaluate("url => fetch(url).then(reply => reply.blob())", base + runtime)
        until(page, lambda: runtime in kept_paths(page, base))

        host.fails = lambda path: "mermaid.tiny" in path
        page.goto(base + PROGRESS)
        press(page, "Save the book offline")
        expect(page.get_by_role("status")).to_contain_text("stopped partway")
        listed, held = saved_files(page)
        assert listed is None and held > 0
        page.reload()
        expect(page.get_by_role("status")).to_contain_text("stopped partway")
        assert host.asked.count(runtime) == 1
        lacking = without_icons(set(first) - kept_paths(page, base))
        host.fails, host.asked = (lambda path: False), []
        press(page, "Save the book offline")
        expect(saved_status(page)).to_be_visible()
        assert without_icons(set(host.asked) & set(first)) == lacking

        host.deploy("corrected")
        module = asset_path(host.site, "python/book/handshakes.json")
        host.fails = lambda path: path == module
        page.goto(base + PUZZLE)
        expect(page.locator("article")).to_contain_text("Second printing.")
        until(page, lambda: module in host.asked)
        host.fails = lambda path: True
        forget_http_cache(page)
        page.goto(base + PUZZLE + "?people=4#lab")
        expect(page.locator("article")).not_to_contain_text("Second printing.")
        expect(lab_answer(page, 5)).to_have_text("10")
        assert saved_files(page)[0] == first

        host.fails, host.asked = (lambda path: False), []
        page.goto(base + "reference/command/")
        until(page, lambda: saved_files(page) == [host.files(), len(host.files()) + 1])
        # Each page cites the new commit, which alone is no reason to fetch it.
        fetched = without_icons(set(host.asked) & set(host.files()))
        assert {module} <= fetched <= {module, PUZZLE, "reference/command/"}
    forget_http_cache(page)
    page.goto(base + PUZZLE + "?people=4#lab")
    expect(page.locator("article")).to_contain_text("Second printing.")
    expect(lab_answer(page, 5)).to_have_text("10")
    assert stored(page) == before
    forgive(visit, "503", "integrity", "Fetch API")


def test_the_preview_has_no_service_worker(visit, small_book):
    with small_book.served() as url:
        page = visit(url + PUZZLE, service_workers="allow")
        solve_page(page)
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        assert not visit.asked_for("service-worker")
        visit.leave()
