import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.visiting import PHONE, lend_worker, serious_findings
from tests.lab.test_playing import WITH_GAMES

SETTLED = ".fv-game:not([aria-busy], [inert], [hidden])"


def settled(page):
    game = page.locator(SETTLED)
    expect(game).to_be_visible()
    return game


def playing(page):
    page.get_by_role("button", name="Play", exact=True).click()
    return page


def test_nim_by_touch_lost_reviewed_and_then_won_with_hints(visit, base):
    page = visit(base + "puzzles/nim/", PHONE, has_touch=True)
    page.get_by_role("button", name="Play", exact=True).press("Enter")
    expect(page.locator(".fv-play").get_by_role("progressbar")).to_be_visible()
    game = settled(page)
    expect(game.get_by_role("button", name="Take 3 from A")).to_be_focused()
    stones, message = game.locator("button.fv-cell"), game.locator(".fv-message")

    game.get_by_role("button", name="Take 2 from C").tap()
    expect(message).to_have_text("You took 2 from C. The book took 4 from B. Your move.")
    game.get_by_role("button", name="Undo").tap()
    expect(stones).to_have_count(12)
    expect(game.get_by_role("button", name="Undo")).to_be_disabled()

    while settled(page).locator("button.fv-cell").count():
        stones.first.tap()
    expect(message).to_contain_text("The book wins.")
    expect(game).to_contain_text("threw away the win on your 1st move, when you took 3 from A")
    assert serious_findings(page) == []

    game.get_by_role("button", name="Go back to that move").tap()
    while settled(page).locator("button.fv-cell").count():
        game.get_by_role("button", name="Hint").tap()
        expect(game.locator(".fv-advice")).to_contain_text("Leave (")
        game.locator("[data-advised]").first.tap()
    expect(message).to_contain_text("You win.")


def test_misere_nim_by_keyboard(visit, base):
    address = base + "puzzles/nim/?piles=1,1,5&misere=YES#lab"
    page = visit(address, color_scheme="dark")
    page.get_by_role("button", name="Take these rules to the game").click()
    game = settled(page)
    expect(game).to_be_in_viewport()
    expect(page.locator(".fv-play")).to_contain_text("Whoever takes the last stone loses: Yes.")
    expect(page.get_by_role("radio", name="Yes", exact=True)).to_be_checked()
    game.get_by_role("radio", name="you").focus()
    for key in ("Tab", "ArrowDown", "ArrowDown", "End", "Home", "ArrowRight"):
        page.keyboard.press(key)
    expect(game.get_by_role("button", name="Take 4 from C")).to_be_focused()
    assert serious_findings(page) == []
    page.keyboard.press("Enter")
    expect(game.locator("button.fv-cell")).to_have_count(2)
    page.keyboard.press("Space")
    expect(game.locator(".fv-message")).to_contain_text("You win.")
    expect(game.get_by_role("button", name="New game")).to_be_focused()
    assert page.url == address

    game.get_by_role("radio", name="the book").check()
    expect(game.locator(".fv-message")).to_have_text("The book took 4 from C. Your move.")
    page.get_by_role("textbox", name="Stones in each pile").fill("3,400")
    expect(game.locator(".fv-message")).to_have_text(re.compile("room for 20 stones"))


# Press something on the board, or name an amount. Gives false once there is nothing to press.
MOVE = """(game, [choice, share]) => {
    const controls = game.querySelectorAll("button.fv-cell, .fv-amount:not([hidden]) button");
    const box = game.querySelector(".fv-amount:not([hidden]) [type=number]");
    if (box) {
        box.value = Math.round(Number(box.min) + share * (box.max - box.min));
        box.dispatchEvent(new Event("input", {bubbles: true}));
    }
    controls[Math.floor(choice * controls.length)]?.click();
    return controls.length > 0;
}"""
# axe lays out the whole page, whichever part it is asked about.
DROP_FOLDS = "document.querySelectorAll('details:not([open], .fv-game *)').forEach(f => f.remove())"
BATCHES = 3  # Or one process would still be playing long after the others had finished.


@pytest.mark.parametrize("batch", range(BATCHES))
def test_every_game_can_be_played_to_its_end(visit, base, subtests, batch):
    home = visit(base, PHONE)
    open_warm = lend_worker(home)
    for slug in WITH_GAMES[batch::BATCHES]:
        with subtests.test(slug):
            page, rng, moves = playing(open_warm(f"{base}puzzles/{slug}/")), Random(slug), 0
            while page.locator(SETTLED).evaluate(MOVE, [rng.random(), rng.random()]):
                moves += 1
                assert moves <= 200
            assert moves > 0
            expect(page.locator(".fv-message")).not_to_be_empty()
            assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
            page.evaluate(DROP_FOLDS)
            assert serious_findings(page, ".fv-game") == []
            page.close()


def test_an_amount_is_typed_over_and_a_double_press_bids_once(visit, base):
    page = playing(visit(base + "puzzles/guess-two-thirds/", PHONE))
    message, box = settled(page).locator(".fv-message"), page.locator(".fv-amount [type=number]")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    box.fill("30")
    box.press("Enter")
    after_one = settled(page).locator(".fv-message").inner_text()
    box.press("Enter")
    settled(page)
    expect(message).to_have_text(after_one)
    page.keyboard.type("20")
    expect(box).to_have_value("20")
