import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.practicing import (
    KEY,
    bring,
    exported,
    heading,
    press,
    solve_follow_up,
    solve_page,
    solve_variant,
    stored,
    variant_on,
)
from tests.browser.visiting import PHONE, serious_findings
from tests.support.books import ROOT

FORMAT_1 = (ROOT / "tests/fixtures/progress-format-1.json").read_bytes()
# An evening in New York, where it is already the next day by UTC. The clocks change that week.
MONDAY = datetime(2027, 3, 9, 2, tzinfo=UTC)


def at_time(visit, url, time=MONDAY):
    page = visit(url, PHONE, timezone_id="America/New_York")
    page.clock.install(time=time)
    page.reload()
    return page


def test_a_plan_is_lived_through_and_moves_to_another_browser(visit, base):
    page, plan = at_time(visit, base + "practice/plan/"), base + "practice/plan/"
    expect(page.get_by_label("Interview date")).to_have_value("2027-03-22")
    page.get_by_label("Interview date").fill("2027-03-01")
    press(page, "Make my plan")
    expect(page.get_by_role("alert")).to_contain_text("from tomorrow")
    page.get_by_label("Interview date").fill("2027-03-22")
    press(page, "Make my plan")
    expect(heading(page)).to_have_text("Today: day 1 of 14")
    today = page.locator(".fv-tasks").first
    first, second, skipped = today.get_by_role("link", name="New:").all_text_contents()

    today.get_by_role("link", name=first).click()
    solve_page(page)
    expect(page.locator(".fv-study")).to_contain_text("Solved. Due for review in 2 days.")
    page.get_by_text("Your notes").click()
    page.get_by_label("The concept").fill("<b>the host knows</b>")
    page.goto(plan)
    today.get_by_role("link", name=second).click()
    page.get_by_text("Hint 1 of").click()
    page.get_by_text("Show the solution").click()
    expect(page.locator(".fv-study")).to_contain_text("Tried. Due for review tomorrow.")
    page.goto(plan)
    expect(today.locator("[data-done]")).to_have_count(2)

    page.clock.set_system_time(MONDAY + timedelta(days=1))
    page.reload()
    expect(heading(page)).to_have_text("Today: day 2 of 14")
    expect(today.get_by_role("link", name="New:").first).to_have_text(skipped)
    expect(today.get_by_role("link", name="New:")).to_have_count(4)
    page.goto(base + "puzzles/?state=due")
    expect(page.locator(".fv-shelf li:visible strong")).to_have_text([second.removeprefix("New: ")])
    page.goto(plan)
    today.get_by_role("link", name="Review 1 puzzle").click()
    solve_variant(page, base)
    press(page, "Next")
    for card in range(2):
        press(page, "Turn the card")
        if heading(page).text_content() in first:
            expect(page.locator(".fv-stage")).to_contain_text("<b>the host knows</b>")
        assert serious_findings(page, "article") == []
        page.get_by_role("button", name=("Good", "Forgot")[card]).click()
    expect(heading(page)).to_have_text("Nothing is due")

    page.clock.set_system_time(MONDAY + timedelta(days=7))
    page.goto(plan)
    today.get_by_role("link", name="A mock interview").click()
    press(page, "Start the 30 minutes")
    for step in range(6):
        (solve_follow_up if step in (3, 5) else solve_variant)(page, base)
        if step < 5:
            press(page, "Go on")
    page.goto(plan)
    expect(today.locator("[data-done]")).to_have_text("A mock interview done")
    page.go_back()
    expect(page.locator(".fv-stage")).to_contain_text("You got 6 of 6 right")
    page.get_by_label("I was silent").check()
    page.goto(plan)
    lists = page.locator(".fv-stage").text_content()

    page.goto(base + "practice/progress/")
    expect(heading(page)).to_have_text("Puzzles")
    summary, file = page.locator(".fv-stage").first.text_content(), exported(page)
    other = at_time(visit, base + "practice/progress/", MONDAY + timedelta(days=7, hours=1))
    expect(bring(other, file)).to_have_text(f"Imported {len(stored(page))} new records.")
    expect(other.locator(".fv-stage").first).to_have_text(summary)
    expect(bring(other, file)).to_have_text("That file holds nothing new.")
    assert exported(other) == file
    other.goto(plan)
    expect(other.locator(".fv-stage")).to_have_text(lists)


def test_a_mock_is_the_same_for_a_friend_and_a_reload_does_not_stop_its_clock(visit, base):
    page, friend = (at_time(visit, base + "practice/mock/?seed=shared") for _ in range(2))
    for each in (page, friend):
        press(each, "Start the 30 minutes")
    assert variant_on(friend, base) == solve_variant(page, base)
    press(page, "Go on")
    follow_up = variant_on(page, base)
    press(page, "Hint")
    expect(page.locator(".fv-hints li")).to_have_count(1)

    page.clock.fast_forward("20:30")
    page.goto(base + "practice/mock/")
    assert variant_on(page, base) == follow_up
    expect(page.locator(".fv-hints li")).to_have_count(1)
    assert "8:00" < page.get_by_role("timer").text_content() <= "9:30"
    page.clock.fast_forward("10:00")
    expect(page.locator(".fv-stage")).to_contain_text("You got 1 of 6 right")
    expect(page.get_by_role("row").nth(2)).to_contain_text("Unfinished, with 1 hint")
    assert serious_findings(page, "article") == []


def test_a_mock_that_was_left_is_not_the_next_one(visit, base):
    page = at_time(visit, base + "practice/mock/?seed=left")
    press(page, "Start the 30 minutes")
    variant_on(page, base)
    page.goto(base + "practice/")
    page.clock.fast_forward("31:00")
    page.goto(base + "practice/mock/")
    expect(heading(page)).to_have_text(re.compile(r"Mock \d+"))


def test_reading_on_after_a_right_answer_costs_nothing_and_back_returns_to_it(visit, base):
    page = visit(base + "practice/drill/?puzzle=die-rerolls", PHONE)
    posed = variant_on(page, base)
    page.reload()
    assert solve_variant(page, base) == posed
    page.get_by_role("link", name="Read the full solution").click()
    page.get_by_text("Hint 1 of").click()
    expect(page.locator(".fv-study")).to_contain_text("Solved. Due for review in 2 days.")
    page.go_back()
    page.get_by_role("button", name="On to the follow-up").dblclick()
    expect(page.locator(".fv-change")).to_have_text(
        re.compile(re.escape(posed["followUp"]["change"]))
    )
    assert len(stored(page)) == 1


def test_the_timer_on_a_puzzle_rings_after_its_own_time(visit, base):
    page = at_time(visit, base + "puzzles/lockers/")
    press(page, "Start a 5-minute timer")
    page.clock.fast_forward("03:00")
    expect(page.get_by_role("timer")).to_be_visible()
    page.clock.fast_forward("02:00")
    expect(page.locator(".fv-timer")).to_contain_text("Time is up.")


def test_two_tabs_keep_both_their_attempts_and_see_each_other(visit, base):
    index = visit(base + "puzzles/")
    tabs = [index.context.new_page() for _ in range(2)]
    for tab, slug in zip(tabs, ("lockers", "nim"), strict=True):
        tab.goto(f"{base}puzzles/{slug}/")
    for tab in tabs:
        solve_page(tab)
    expect(index.locator("[data-state=solved]")).to_have_count(2)
    assert {each["puzzle"] for each in stored(index)} == {"lockers", "nim"}


def test_a_file_of_format_1_fills_the_page_and_bad_files_change_nothing(visit, base, tmp_path):
    page = visit(base + "practice/progress/", PHONE, color_scheme="dark")
    windows = b"\xef\xbb\xbf" + FORMAT_1.replace(b"\n", b"\r\n")
    expect(bring(page, windows)).to_contain_text("Imported")
    expect(page.locator(".fv-chart")).to_have_count(4)  # Its one sprint is too few to chart.
    expect(page.locator("article")).to_contain_text("1 puzzle that this release lacks")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert serious_findings(page, "article") == []
    (huge := tmp_path / "huge.json").write_bytes(FORMAT_1 + b" " * 20_000_000)
    for content, cause in [
        (huge, "larger than 20 MB"),
        (FORMAT_1[:900], "cut short"),
        (b'{"cards": []}', "not a Fair Value"),
        (FORMAT_1.replace(b'"format":1', b'"format":2'), "newer release"),
    ]:
        expect(bring(page, content, "<i>x.json")).to_contain_text(cause)
    expect(page.get_by_role("status")).to_contain_text("<i>x.json was not imported")
    assert json.loads(exported(page)) == json.loads(FORMAT_1)
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Erase")
    assert stored(page) == []


FILL = "for (let n = 2 ** 22; n >= 1; n /= 2) try { localStorage[n] = 'x'.repeat(n) } catch {}"
BLOCK = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})"""


@pytest.mark.parametrize(
    ("script", "cause"),
    [(FILL, "full"), (BLOCK, "blocked"), (f"localStorage['{KEY}'] = '{{'", "cannot be read")],
)
def test_practice_goes_on_and_says_so_when_it_cannot_save(visit, base, script, cause):
    page = visit(base + "practice/drill/?puzzle=lockers")
    page.context.add_init_script(script)
    page.reload()
    solve_variant(page, base)
    expect(page.get_by_role("alert")).to_contain_text("not being saved")
    expect(page.get_by_role("alert")).to_contain_text(cause)
    press(page, "On to the follow-up")
    solve_variant(page, base)
    if script != BLOCK:
        page.get_by_role("link", name="what you can export").click()
        assert len(json.loads(exported(page))["records"]) == 2


def test_a_date_and_a_pace_changed_on_two_devices_both_survive_either_import(visit, base):
    plan, data = base + "practice/plan/", base + "practice/progress/"
    phone, laptop = at_time(visit, plan), at_time(visit, data)
    phone.get_by_label("Role", exact=True).select_option("researcher")
    press(phone, "Make my plan")
    phone.goto(data)
    expect(bring(laptop, exported(phone))).to_contain_text("Imported")
    expect(laptop.get_by_label("Role", exact=True)).to_have_value("researcher")
    expect(laptop.get_by_role("region", name="Your role")).to_contain_text("Do next: Try:")

    for page in (phone, laptop):
        page.clock.set_system_time(MONDAY + timedelta(days=3))
        page.goto(plan)
        press(page, "Change the date, role or time")
    phone.get_by_label("Interview date").fill("2027-03-25")
    laptop.get_by_label("Time a day").select_option(label="Half an hour")
    for page in (phone, laptop):
        press(page, "Make my plan")
        page.goto(data)
    for page, file in [(phone, exported(laptop)), (laptop, exported(phone))]:
        expect(bring(page, file)).to_contain_text("Imported")
        page.goto(plan)
        expect(heading(page)).to_have_text("Today: day 4 of 17")
        expect(page.locator(".fv-tasks").first.get_by_role("link", name="New:")).to_have_count(1)


def test_two_tabs_of_one_report_keep_each_others_ticks(visit, base):
    one = at_time(visit, base + "practice/mock/?seed=ticks")
    press(one, "Start the 30 minutes")
    solve_variant(one, base)
    one.on("dialog", lambda dialog: dialog.accept())
    press(one, "End the mock")
    other = one.context.new_page()
    other.goto(one.url)
    one.get_by_label("I was silent").check()
    other.get_by_label("I missed a rule").check()
    for page in (one, other):
        expect(page.locator(".fv-checklist :checked")).to_have_count(2)


def test_progress_asks_for_a_plan_only_until_there_is_one(visit, base):
    page = visit(base + "practice/progress/", PHONE)
    page.get_by_role("link", name="Make a plan to begin.").click()
    press(page, "Make my plan")
    page.goto(base + "practice/progress/")
    expect(page.get_by_role("link", name="Begin with your plan.")).to_be_visible()
