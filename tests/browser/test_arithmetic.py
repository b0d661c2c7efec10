"""The sprint's formats, at phone width."""

import json
import re
from fractions import Fraction
from operator import add, mul, sub, truediv

from playwright.sync_api import expect

from tests.browser.practicing import assert_sound, exported, heading, keys, press, stored
from tests.browser.visiting import PHONE

SPRINT = "practice/arithmetic/"
SIGNS = {"+": add, "−": sub, "×": mul, "÷": truediv}
TOUCH = {"has_touch": True, "is_mobile": True}


def asked(page):
    return page.locator(".fv-sum").text_content()


def value_of(text):
    plain = text.replace("as a percentage", "× 100").replace("% of", " ÷ 100 ×")
    value, *rest = plain.split()
    value = Fraction(value)
    for sign, operand in zip(rest[::2], rest[1::2], strict=True):
        value = SIGNS[sign](value, Fraction(operand))
    return value


def worked_out(text):
    value = value_of(text)
    return str(value) if "/" in text and "percentage" not in text else f"{float(value):g}"


def fits(text, entry):
    left, right = (text if "?" in text else f"{text} = ?").replace("?", entry).split(" = ")
    return value_of(left) == Fraction(right)


def start(page):
    page.clock.install()
    expect(heading(page)).to_have_text("Ready?")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    press(page, "Start")


def tap(page, *names):
    for name in names:
        page.locator(".fv-keypad").get_by_role("button", name=name, exact=True).tap()


def test_a_sprint_ends_on_time_and_its_weak_spots_travel_in_a_link(visit, base):
    page = visit(base + SPRINT, PHONE, **TOUCH)
    start(page)
    for turn in range(11):
        entry = "1" if "percentage" in asked(page) else worked_out(asked(page))
        page.clock.fast_forward(2000)
        if turn % 2:
            keys(page, entry)
        else:
            tap(page, *entry, "9", "Delete", "Enter")
    page.clock.fast_forward("01:40")
    page.clock.resume()
    expect(heading(page)).to_have_text("Time is up: 10 right")
    expect(page.locator(".fv-table").last.locator("tbody th").first).to_have_text("Percentages")
    assert_sound(page)

    page.goto(base + SPRINT + "?sums=weak")
    press(page, "Start")
    expect(page).to_have_url(re.compile("skills=percentages"))
    friend = visit(page.url, PHONE)
    press(friend, "Start")
    for _ in range(4):
        assert asked(friend) == asked(page)
        for each in (page, friend):
            keys(each, 1)


def test_eighty_in_eight_takes_marks_off_and_survives_reloads(visit, base):
    page = visit(base + SPRINT + "?format=80in8&answers=choice&missing=any", PHONE)
    start(page)
    page.clock.fast_forward(1000)
    page.get_by_role("button", name="Skip").dblclick()
    page.clock.fast_forward(1000)
    choices = page.get_by_role("group", name="Choices").get_by_role("button")
    choices.nth(
        [fits(asked(page), each) for each in choices.all_text_contents()].index(True)
    ).dblclick()
    for turn in range(2, 80):
        text = asked(page)
        if turn == 40:
            page.clock.fast_forward("02:58")
            page.reload()
            expect(page.locator(".fv-sprint")).to_contain_text(f"Sum 41 of 80 · 29 marks{text}")
            expect(page.get_by_role("timer")).to_have_text("5:00")
        verdicts = [fits(text, each) for each in choices.all_text_contents()]
        page.keyboard.press(str(1 + verdicts.index(turn >= 7)))
    page.clock.resume()
    page.reload()
    expect(heading(page)).to_have_text("Done: 69 marks")
    expect(page.locator(".fv-stage")).to_contain_text("74 right, 5 wrong and 1 skipped, in 3:00")
    assert_sound(page)
    page.goto(base + "practice/progress/")
    expect(page.get_by_role("row", name="80 in 8, multiple choice")).to_contain_text("8.63")
    (record,) = json.loads(exported(page))["records"]
    assert (record["kind"], record["marks"]) == ("sprint", 69)


def test_a_run_moves_on_at_a_right_answer_and_is_kept_apart(visit, base):
    page = visit(base + SPRINT + "?sums=multiply", {"width": 360, "height": 400}, **TOUCH)
    start(page)
    assert " × " in asked(page)
    for part in (page.get_by_role("button", name="Skip"), page.locator(".fv-keypad")):
        expect(part).to_be_in_viewport(ratio=1)
    keys(page, worked_out(asked(page)))
    page.clock.fast_forward("02:00")
    page.clock.run_for(1500)
    page.get_by_label("Format").select_option("run")
    page.get_by_label("Operations").select_option("sums")
    page.get_by_label("Add a number in").fill("9-2")
    press(page, "Another sprint")
    expect(page.get_by_role("alert")).to_contain_text("Add a number in: give whole numbers")
    page.get_by_label("Add a number in").fill("500 to 600")
    press(page, "Another sprint")
    text, box = asked(page), page.get_by_label("Your answer")
    keys(page, 1)
    assert asked(page) == text
    page.reload()
    page.keyboard.type(worked_out(text))
    tap(page, *worked_out(asked(page)))
    expect(box).to_be_focused()
    for part in (box, page.locator(".fv-sum"), page.get_by_role("timer")):
        expect(part).to_be_in_viewport(ratio=1)
    expect(page.locator(".fv-keypad")).to_be_in_viewport(ratio=1)
    last = asked(page)
    page.clock.fast_forward("02:00")
    expect(heading(page)).to_have_text("Time is up: 2 right")
    expect(page.locator(".fv-stage")).to_contain_text(f"this one: {last} is {worked_out(last)}.")
    formats = page.locator("figure", has_text="in each format").locator("tbody tr")
    expect(formats).to_have_text([re.compile(r"run, 500.600 \+ 2.10011$"), "Your own mix0.50.5"])
    assert len(stored(page, "sprint")) == 2


def test_pace_is_charted_from_the_second_sprint_in_a_format(visit, base):
    page = visit(base + SPRINT + "?format=run", PHONE)
    start(page)
    for charts in (0, 1):
        if charts:
            press(page, "Another sprint")
        page.keyboard.type(worked_out(asked(page)))
        page.clock.fast_forward("02:00")
        page.clock.run_for(1500)
        expect(heading(page)).to_have_text("Time is up: 1 right")
        expect(page.locator("figure", has_text="your pace in each sprint")).to_have_count(charts)
