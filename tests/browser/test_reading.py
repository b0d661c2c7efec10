import re

from playwright.sync_api import expect

from puzzles import book
from tests.browser.visiting import PHONE, hosted, unfold
from tests.support.books import LINKS, MODULE, PAGE

PIRATES = "puzzles/five-pirates/"


def test_one_click_from_home_to_a_puzzle_that_shows_no_answer(visit, base):
    page = visit(base, PHONE)
    page.get_by_role("link", name="Start with").click()
    expect(page.locator(".fv-statement").first).to_contain_text("5 pirates")
    assert not re.search(r"\b(98|97|91)\b", page.locator("body").inner_text())
    assert not visit.asked_for("mermaid")


def test_hints_open_one_at_a_time(visit, base):
    page = visit(base + PIRATES + "#hints")
    expect(page.get_by_text("Hint 2 of 3")).to_be_hidden()
    page.get_by_text("Hint 1 of 3").click()
    expect(page.get_by_text("Hint 2 of 3")).to_be_visible()
    expect(page.get_by_text("Start from the end.")).to_be_hidden()


def test_the_book_reads_without_javascript(visit, base):
    page = visit(base + "puzzles/truel/", PHONE, java_script_enabled=False)
    page.get_by_text("See the exact terms").click()
    expect(page.locator(".fv-terms p")).to_be_visible()
    page.get_by_text("Show the solution").click()
    for part in (".katex-display", ".fv-table", ".fv-diagram-words li"):
        expect(page.locator(f".solution {part}").first).to_be_visible()
    page.get_by_text("Show how this page is checked").click()
    expect(page.locator("pre", has_text="def solve(")).to_be_visible()
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    expect(page.locator(".fv-plot polyline").first).to_be_visible()


def test_arrows_turn_pages_and_a_question_mark_lists_the_keys(visit, base):
    page = visit(base + "puzzles/lockers/")
    page.keyboard.press("ArrowRight")
    page.wait_for_url(lambda url: "lockers" not in url)
    page.keyboard.press("ArrowLeft")
    page.wait_for_url(base + "puzzles/lockers/")
    page.keyboard.press("?")
    keys = page.get_by_role("dialog", name="Keyboard shortcuts")
    expect(keys).to_be_visible()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Escape")
    expect(keys).to_be_hidden()
    assert page.url == base + "puzzles/lockers/"


def test_a_link_into_a_fold_opens_it_and_nothing_else(visit, base):
    page = visit(base + PIRATES + "#proof", PHONE)
    expect(page.locator("#proof")).to_be_in_viewport()
    expect(page.locator("details.answer[open]")).to_have_count(0)
    page.evaluate("location.hash = '#code'")
    expect(page.get_by_role("heading", name="The argument, as code")).to_be_in_viewport()


def test_a_page_cites_its_own_address(visit, base):
    page = visit(base + PIRATES + "?x=<b>#hints")
    page.get_by_text("Cite this page").click()
    expect(page.locator(".fv-permalink")).to_have_text(base + PIRATES + "#hints")
    expect(page.locator(".fv-cite pre")).to_contain_text("@misc{fair-value-five-pirates:hints,")
    page.evaluate("location.hash = '#work-backward'")  # It is not a lasting anchor.
    expect(page.locator(".fv-cite pre")).to_contain_text(f"url = {{{base}{PIRATES}}}")


def test_printing_draws_the_diagrams_and_opens_the_folds(visit, base):
    page = visit(base + "puzzles/truel/", color_scheme="dark")
    page.evaluate("() => { print = () => document.body.dataset.printed = 'yes' }")
    page.get_by_role("button", name="Print with answers").click()
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")
    assert page.locator(".solution .fv-diagram > svg").count() == 1
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    expect(page.locator(".solution .fv-table").first).to_be_visible()
    expect(page.locator(".fv-header")).to_be_hidden()
    assert unfold(page) == []


def test_moved_pages_and_anchors_keep_working(visit, small_book):
    new = "puzzles/handshakes/"
    small_book.edit(PAGE, "{#larger}", "{#bigger}")
    small_book.edit(LINKS, "#larger", f"#larger -> /{new}#bigger")
    small_book.append(LINKS, f"/old/ -> /{new}\n/old/#hints\n/old/#first -> /{new}#larger")
    small_book.puzzles("links")
    with hosted(small_book.build()) as url:
        for old, arrives in [
            ("old/?people=7#hints", "?people=7#hints"),
            ("old/#first", "#bigger"),
            (f"{new}?people=7#larger", "?people=7#bigger"),
        ]:
            expect(visit(url + old)).to_have_url(url + new + arrives)
        expect(visit(url + "old/", java_script_enabled=False)).to_have_url(url + new)
        visit.leave()


def test_editing_a_module_changes_the_open_page(visit, small_book):
    with small_book.served() as url:
        page = visit(url + "puzzles/handshakes/")
        expect(page.locator(".solution")).to_contain_text("There are 45 handshakes.")
        small_book.edit(MODULE, "rule(10,", "rule(12,")
        expect(page.locator(".solution")).to_contain_text("There are 66 handshakes.")
        visit.leave()


def test_the_table_of_lessons_can_be_covered_for_recall(visit, base):
    page = visit(base + "guides/lessons/", PHONE)
    lockers = page.get_by_role("row", name="The lockers")
    assert "parity" not in lockers.inner_text()
    page.get_by_role("button", name="Uncover the concepts").click()
    assert "Pairing and parity" in lockers.inner_text()
    assert "pair things off" not in lockers.inner_text()
    page.get_by_role("button", name="Cover the concepts").click()
    assert "parity" not in lockers.inner_text()


def test_the_index_narrows_by_chapter_technique_and_difficulty(visit, base):
    page = visit(base + "puzzles/?chapter=nonsense", PHONE)
    shown, puzzles = page.locator(".fv-shelf li:visible strong"), [*map(book.load, book.files())]
    expect(shown).to_have_count(len(puzzles))
    for label, value, fits in [
        ("Technique", "symmetry", lambda puzzle: "symmetry" in puzzle.about.tags),
        ("Chapter", "symmetry", lambda puzzle: puzzle.chapter == "symmetry"),
        ("Difficulty", "medium", lambda puzzle: puzzle.about.difficulty == "medium"),
    ]:
        page.get_by_label(label, exact=True).select_option(value)
        puzzles = list(filter(fits, puzzles))
        expect(shown).to_have_count(len(puzzles))
    page.reload()
    expect(shown).to_have_count(len(puzzles))
    assert {*shown.all_inner_texts()} == {puzzle.title.replace("'", "\u2019") for puzzle in puzzles}
    page.get_by_role("button", name="Show them all").click()
    expect(page).to_have_url(base + "puzzles/")


def test_what_to_know_by_heart_prints_on_two_pages(visit, base):
    page = visit(base + "guides/by-heart/")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2, paper
