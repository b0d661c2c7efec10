import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import SETTING, find_chromium, launch
from tests.browser.visiting import give_up, hosted, watched

expect.set_options(timeout=60_000)
SHORT_LIVED = (
    "--liftoff-only",
    "--max-optimized-bytecode-size=0",
    "--no-maglev",
    "--min-semi-space-size=32",
    "--initial-heap-size=256",
)


@pytest.fixture(scope="session")
def playwright():
    if not find_chromium():
        give_up(f"No Chromium found. Put one on PATH, or set {SETTING} to its path.")
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    # Few pages live long enough to repay optimizing their code, or collecting their garbage.
    return launch(playwright, f"--js-flags={' '.join(SHORT_LIVED)}")


@pytest.fixture(scope="session")
def base(playwright, site):
    """The address of the whole book."""
    with hosted(site) as url:
        yield url


@pytest.fixture
def visit(browser):
    """Open an address in a new profile."""
    with watched(browser) as visitor:
        yield visitor


@pytest.fixture
def visit_at_length(playwright):
    """The same, for a test that keeps Python busy."""
    with launch(playwright) as browser, watched(browser) as visitor:
        yield visitor
