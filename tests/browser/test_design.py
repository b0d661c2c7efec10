import pytest
from playwright.sync_api import expect

from puzzles import book
from puzzles.model import Chart, Series
from puzzles.render import figure_html
from tests.benchmarks.pages import first_visit, kilobytes
from tests.browser.inspecting import faults_of_labels
from tests.browser.visiting import DESK, PHONE, hosted

MOST_KB = 150
SHOW = "html => document.querySelector('article').innerHTML = html"
LINES_OF = "text => find(text) && getSelection().getRangeAt(0).getClientRects().length"
COLORS = """names => names.map(name => {
    document.body.style.color = `var(--${name})`;
    return getComputedStyle(document.body).color.match(/[\\d.]+/g).slice(0, 3).map(Number);
})"""


def test_a_phone_s_first_screen_has_a_puzzle_whose_answer_counts(visit, base):
    page = visit(base, PHONE)
    for part in (page.get_by_label("Your answer"), page.locator(".fv-onward")):
        expect(part).to_be_in_viewport(ratio=1)
    for entry, verdict in [("4", "Not quite"), ("6", "Correct")]:
        page.get_by_label("Your answer").fill(entry)
        page.get_by_role("button", name="Check").click()
        expect(page.locator(".fv-first [role=status]")).to_contain_text(verdict)
    for address in ("", "chapters/chains/", "puzzles/"):
        page.goto(base + address)
        expect(page.locator(".fv-tally", has_text="solved")).to_contain_text(["1 of"])
    expect(page.locator("[data-state=solved]")).to_have_count(1)


def test_the_index_shows_no_technique_until_asked(visit, base):
    page = visit(base + "puzzles/", PHONE)

    def chapters_named():
        text = " ".join(page.locator(".fv-shelf").all_inner_texts())
        return [title for title in book.CHAPTERS.values() if title in text]

    assert chapters_named() == []
    page.get_by_label("Show techniques").check()
    assert chapters_named() == [*book.CHAPTERS.values()]


@pytest.mark.parametrize("scripts", [True, False])
def test_the_manual_is_reached_from_the_footer_and_not_the_contents(visit, base, scripts):
    page = visit(base + "guides/further-reading/", PHONE, java_script_enabled=scripts)
    contents = page.get_by_role("navigation", name="Contents")
    page.locator(".fv-contents summary").click()
    expect(contents.get_by_role("link", name="All the puzzles")).to_be_visible()
    manual = "a:is([href*='contributing/'], [href*='reference/'])"
    expect(page.locator(f":is(.fv-contents, .fv-turns) {manual}")).to_have_count(0)
    page.locator("footer").get_by_role("link", name="Contributing").click()
    page.locator(".fv-contents summary").click()
    expect(contents.get_by_role("link", name="Architecture")).to_be_visible()


def test_the_theme_follows_the_system_until_it_is_switched_and_shows_its_focus(visit, base):
    page = visit(base, color_scheme="dark")
    page.get_by_role("button", name="Search").focus()
    page.keyboard.press("Tab")
    toggle = page.get_by_role("button", name="Switch to light mode")
    expect(toggle).to_be_focused()
    expect(toggle).to_have_css("outline-style", "solid")
    page.keyboard.press("Enter")
    page.goto(base + "puzzles/")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")


def luminance(color):
    red, green, blue = (c / 3294 if c < 11 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_text_color_stands_out_from_the_page_and_its_panels(visit, base, scheme):
    page = visit(base, color_scheme=scheme)
    inks = ["md-default-fg-color--light", "md-accent-fg-color", "fv-ink", "fv-good", "fv-bad"]
    inks += [f"fv-series-{index}" for index in range(4)]
    for paper in page.evaluate(COLORS, ["md-default-bg-color", "fv-tint"]):
        for name, ink in zip(inks, page.evaluate(COLORS, inks), strict=True):
            dark, light = sorted(map(luminance, (ink, paper)))
            assert (light + 0.05) / (dark + 0.05) >= 4.5, name


def test_a_listing_can_be_copied(visit, base):
    page = visit(base + "reference/command/", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy").first.click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    code = page.locator("pre > code").first.text_content()
    assert page.evaluate("navigator.clipboard.readText()") == code.rstrip()


def test_a_missing_page_has_ways_on(visit, site):
    with hosted(site) as url:
        # It is served at any depth, so it names its files from the top of the site's address.
        html = (site / "404.html").read_text("utf-8")
        top = html.partition("assets/book.")[0].rpartition('"')[2]
        page = visit(url)
        page.route(
            "**/no/such/",
            lambda route: route.fulfill(
                body=html.replace(f'="{top}', f'="{url}'), content_type="text/html"
            ),
        )
        page.goto(url + "no/such/")
        page.get_by_role("button", name="Search the book").click()
        expect(page.get_by_role("textbox", name="Search")).to_be_focused()
        page.keyboard.press("Escape")
        page.locator("article").get_by_role("link", name="All the puzzles").click()
        expect(page).to_have_url(url + "puzzles/")
        visit.leave()


def test_the_longest_puzzle_pages_are_light(visit, site, base):
    def own_weight(slug):
        return kilobytes(site, [f"{base}puzzles/{slug}/"])

    for slug in sorted(book.files(), key=own_weight)[-3:]:
        _, weight = first_visit(visit, site, f"{base}puzzles/{slug}/")
        assert weight <= MOST_KB, slug


def test_a_sign_stays_on_the_line_of_its_amount(visit, base):
    page = visit(base + "puzzles/gamma-against-theta/", PHONE)
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    page.add_style_tag(content="article p { width: 0 }")
    assert page.evaluate(LINES_OF, "−$0.45") == 1


def test_the_exact_terms_are_plain_prose(visit, base):
    page = visit(base + "puzzles/light-bulb/")
    expect(page.locator(".fv-terms p").first).to_have_css("font-weight", "400")


@pytest.mark.parametrize(
    ("texts", "fault"),
    [
        ('<text y="20">one</text><text x="9" y="24">two</text>', "overlaps"),
        ('<text x="190" y="20">too far</text>', "is clipped"),
        ('<text y="2">too high</text>', "is clipped"),
        ('<text y="40" transform="scale(0.5)">small</text>', "8.0 px"),
        ('<text y="20">one</text><text y="38">two</text>', None),
        ('<text y="20">one</text><text y="20" visibility="hidden">two</text>', None),
        ('<text y="20">one</text><g display="none"><text y="20">two</text></g>', None),
    ],
)
def test_a_label_that_cannot_be_read_is_noticed(visit, base, texts, fault):
    page = visit(base, PHONE)
    svg = f'<svg width="200" height="50" font-size="16">{texts}</svg>'
    page.evaluate(SHOW, f'<figure class="fv-figure">{svg}</figure>')
    assert [fault in each for each in faults_of_labels(page)] == ([True] if fault else [])


@pytest.mark.parametrize("viewport", [PHONE, DESK])
def test_a_chart_of_wide_numbers_and_long_names_can_be_read(visit, base, viewport):
    lines = [
        Series(f"WWW, a long name for line {k}", [(-900_000, k * 1e5), (-400_000, k * 2e5)])
        for k in range(1, 5)
    ]
    page = visit(base, viewport)
    page.evaluate(SHOW, figure_html(Chart("x", "y", lines), "Wide."))
    assert faults_of_labels(page) == []


def test_the_index_filters_by_role_and_time(visit, base):
    page = visit(base + "puzzles/?role=developer", PHONE)
    page.get_by_label("Time").select_option("2")
    abouts = {slug: book.load(slug).about for slug in book.files()}
    wanted = {s for s, a in abouts.items() if "developer" in a.roles and a.time_allowed <= 2}
    shown = page.locator(".fv-shelf li:not([hidden]) [data-puzzle]")
    assert set(shown.evaluate_all("all => all.map(each => each.dataset.puzzle)")) == wanted
    assert 0 < len(wanted) < len(abouts)
    assert page.url.endswith("?role=developer&minutes=2")
