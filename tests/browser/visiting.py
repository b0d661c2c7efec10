"""Host a built site under a base path, and watch a browser use it."""

import os
import re
import threading
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from puzzles.site.assets.web_files import package_folders

# Games take their seed from the browser.
SEEDED_RANDOM = "{ let n = 1; Math.random = () => (n = n * 48271 % 2147483647) / 2147483647 }"
BORROW_THE_WORKER = """if (opener) {
    window.Worker = function (url, options) {
        return opener.kept ??= new opener.Worker(url, options);
    };
}"""
ALL_KEPT = """async () => {
    const loaded = performance.getEntriesByType("resource").map(({name}) => name.split("#")[0]);
    const urls = [location.pathname, ...loaded.filter(url => url.includes("/assets/"))];
    for (const url of urls) {
        for (let tries = 0; !await caches.match(url); tries++) {
            if (tries > 600) throw new Error(`${url} was never stored`);
            await new Promise(done => setTimeout(done, 100));
        }
    }
}"""
BASE = "/some/base/path/"
PHONE, DESK = {"width": 360, "height": 740}, {"width": 1280, "height": 800}


class Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.removeprefix(BASE) if path.startswith(BASE) else "outside-the-base"
        return super().translate_path(f"/{inside}")

    def handle(self):
        with suppress(ConnectionError):  # The browser moved on.
            super().handle()

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def hosted(site, handler=Handler):
    with _Server(("127.0.0.1", 0), partial(handler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{BASE}"
        finally:
            server.shutdown()


class Visitor:
    def __init__(self, browser):
        self.browser = browser
        self.contexts, self.complaints, self.requests = [], [], []

    def __call__(self, url, viewport=DESK, **options):
        # A service worker would hide requests from the tests that count them or make them fail.
        options.setdefault("service_workers", "block")
        # Where it is about noon, so that when a review falls due is the same at any hour.
        options.setdefault("timezone_id", f"Etc/GMT{datetime.now(UTC).hour - 12:+}")
        context = self.browser.new_context(viewport=viewport, **options)
        context.add_init_script(SEEDED_RANDOM)
        self.contexts.append(context)

        def note(request):
            self.requests.append(request.url)
            parts = urlsplit(request.url)
            if parts.netloc and parts.netloc != urlsplit(url).netloc:
                self.complaints.append(f"a request to {request.url}")

        context.on("request", note)
        context.on("weberror", lambda error: self.complaints.append(str(error.error)))
        context.on("console", lambda m: m.type == "error" and self.complaints.append(m.text))
        page = context.new_page()
        page.goto(url)
        return page

    def asked_for(self, name):
        return any(name in url for url in self.requests)

    def leave(self):
        for context in self.contexts:
            context.close()


@contextmanager
def watched(browser):
    """A visitor whose test fails on any error, or any request elsewhere."""
    visitor = Visitor(browser)
    yield visitor
    visitor.leave()
    assert visitor.complaints == []


def give_up(lacking):
    """Skip a test whose browser is missing. CI must have them all."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(lacking)


def forget_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def until_kept(page):
    """Wait for the service worker to have stored a page, and all that its tags load."""
    page.wait_for_function("navigator.serviceWorker.controller")
    page.evaluate(ALL_KEPT)


def lend_worker(home):
    """Return a way to open pages that share one running Python, which is slow to start."""
    home.context.add_init_script(BORROW_THE_WORKER)

    def open_warm(url):
        with home.expect_popup() as opening:
            home.evaluate("url => void open(url)", url)
        return opening.value

    return open_warm


def unfold(page):
    """Open every fold, bring each diagram into view, and return the source of those that fail."""
    page.evaluate("document.querySelectorAll('article details').forEach(fold => fold.open = true)")
    for diagram in page.locator(".fv-diagram").all():
        diagram.scroll_into_view_if_needed()
        expect(diagram).to_have_attribute("data-state", re.compile("drawn|failed"))
    failed = page.locator(".fv-diagram:not(:has(svg .node))")
    return [diagram.get_attribute("data-mermaid") for diagram in failed.all()]


@cache
def _axe():
    return (package_folders("axe-core")["axe-core"] / "axe.min.js").read_text("utf-8")


def finish_animations(page):
    page.evaluate("document.getAnimations().forEach(animation => animation.finish())")


def serious_findings(page, within="html"):
    if not page.evaluate("!!window.axe"):
        page.evaluate(_axe())
    finish_animations(page)
    found = page.evaluate("at => axe.run(at, {resultTypes: ['violations']})", within)["violations"]
    return [
        (each["id"], node["html"][:150], node["failureSummary"])
        for each in found
        if each["impact"] in ("serious", "critical")
        for node in each["nodes"][:3]
    ]
