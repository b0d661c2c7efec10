"""Answer the trainers as a reader would, knowing what the build stored."""

import json
import re
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import expect

from tests.browser.boxes import data_of, enter, main_box, own_answer
from tests.browser.visiting import PHONE, serious_findings

KEY = "fair-value.progress"


def fetch(url):
    with build_opener(ProxyHandler({})).open(url) as reply:
        return reply.read().decode()


def data(base, name):
    names = json.loads(
        re.search(r'id="fv-assets">(.*?)</script>', fetch(f"{base}practice/drill/"))[1]
    )
    return json.loads(fetch(f"{base}assets/{names[f'practice/{name}.json']}"))


def stored(page, kind=None):
    records = json.loads(page.evaluate("key => localStorage[key] ?? '{}'", KEY)).get("records", [])
    return [record for record in records if kind in (None, record["kind"])]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def keys(page, *entries):
    """Type each entry into a box of its own, and press Enter."""
    for at, entry in enumerate(entries):
        if at:
            page.keyboard.press("Tab")
        page.keyboard.type(str(entry))
    page.keyboard.press("Enter")


def tab_to(page, role, name):
    wanted = page.get_by_role(role, name=name, exact=True).first
    expect(wanted).to_be_visible()
    for _ in range(60):
        if wanted.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {name}")


def assert_sound(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert serious_findings(page, "article") == []


def heading(page):
    return page.locator(".fv-stage:not([inert]) h2").first


def slug_on(page, base):
    title = re.sub(r"^\d of \d: ", "", heading(page).text_content())
    (slug,) = (each["slug"] for each in data(base, "puzzles") if each["title"] == title)
    return slug


def variant_on(page, base):
    expect(page.locator(".fv-stage:not([inert]) .fv-entry button")).to_be_visible()
    shown = page.locator(".fv-statement > p, .fv-prompt").all_text_contents()
    deck = data(base, f"decks/{slug_on(page, base)}")
    return next(each for each in deck if [*each["statement"], each["question"]["prompt"]] == shown)


def answer_rightly(page, question):
    assert enter(main_box(page), question, own_answer(question)).startswith("Correct")


def solve_variant(page, base):
    variant = variant_on(page, base)
    answer_rightly(page, variant["question"])
    return variant


def solve_follow_up(page, base):
    """One of the book's own, in a trainer."""
    section = page.locator(".fv-stage:not([inert]) section")
    anchor, slug = section.get_attribute("aria-labelledby"), slug_on(page, base)
    written = json.loads(
        re.search(r'id="fv-puzzle">(.*?)</script>', fetch(f"{base}puzzles/{slug}/"))[1]
    )
    (questions,) = (each["questions"] for each in written["followUps"] if each["id"] == anchor)
    for at, question in enumerate(questions):
        if at:
            press(section, "Next question")
        assert enter(section, question, own_answer(question)).startswith("Correct")
    if not questions:
        press(page, "Compare with the answer")
        section.get_by_role("radio", name="I had it").check()


def solve_page(page):
    expect(page.locator(".fv-entry").first).to_be_visible()
    answer_rightly(page, data_of(page)["questions"][0])


def saved_status(page):
    return page.get_by_role("status").filter(has_text=re.compile("^Saved"))


def exported(page, button="Export"):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_bytes()


def bring(page, content, name="progress.json"):
    """`content` is bytes, or the path of a file too large to pass through Playwright quickly."""
    with page.expect_file_chooser() as chooser:
        press(page, "Import")
    described = {"name": name, "mimeType": "application/json", "buffer": content}
    chooser.value.set_files(described if isinstance(content, bytes) else content)
    return page.get_by_role("status")
