"""What must hold on any page, with its folds open. The tests take a sample of pages."""

import re

from puzzles.site.links.permalinks import address_of
from tests.browser.visiting import finish_animations, serious_findings, unfold
from tests.support.books import ROOT

PAGES = sorted(
    address_of(file.relative_to(ROOT / "docs").as_posix()) for file in ROOT.glob("docs/**/*.md")
)
RAW = re.compile(r"\\[a-zA-Z]{2,}|\\[(\[]|\{\{|flowchart [A-Z]{2}\b")
VISIBLE_PROSE = """() => {
    const hidden = document.createElement("style");
    const sources = "code, .katex-mathml, .fv-diagram:has(svg) > :not(svg)";
    hidden.textContent = `${sources} {display: none !important}`;
    document.head.append(hidden);
    const text = document.querySelector("article").innerText;
    hidden.remove();
    return text;
}"""
# The checks open folds by script, which a reader cannot.
FOLDS_WITHOUT_A_HANDLE = """() => [...document.querySelectorAll("article details")]
    .filter(fold => fold.checkVisibility() && !fold.querySelector("summary").checkVisibility())
    .map(fold => fold.className)"""
SMALLEST_TEXT = 11  # Pixels on the screen.
FAULTS_OF_LABELS = """smallest => {
    const SLACK = 1, faults = [];
    // A text's box has room above and below its letters, which two lines may share.
    const inked = text => {
        const {left, right, top, bottom} = text.getBoundingClientRect();
        const {a, b, c, d} = text.getScreenCTM();
        const size = parseFloat(getComputedStyle(text).fontSize) * Math.sqrt(Math.abs(a*d - b*c));
        const spare = 0.15 * size;
        return {left, right, top: top + spare, bottom: bottom - spare, size};
    };
    const across = (box, to) => box.left >= to.left - SLACK && box.right <= to.right + SLACK;
    const down = (box, to) => box.top >= to.top - SLACK && box.bottom <= to.bottom + SLACK;
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
    const shown = text => text.textContent.trim() && text.getBoundingClientRect().width
        && text.checkVisibility({visibilityProperty: true, opacityProperty: true});

    for (const figure of document.querySelectorAll(".fv-figure")) {
        const caption = figure.querySelector("figcaption")?.textContent.slice(0, 40);
        const texts = [...figure.querySelectorAll("svg text")].filter(shown);
        const boxes = texts.map(inked);
        texts.forEach((text, at) => {
            const box = boxes[at];
            const say = fault => faults.push(`"${text.textContent}" ${fault}, in "${caption}"`);
            if (box.size < smallest - 0.05) say(`is ${box.size.toFixed(1)} px`);
            const frames = [figure];
            for (let svg = text.ownerSVGElement; svg; svg = svg.ownerSVGElement) {
                if (!svg.ownerSVGElement && getComputedStyle(svg).overflow !== "visible") {
                    frames.push(svg);
                }
            }
            const edges = frames.map(frame => frame.getBoundingClientRect());
            if (!edges.every(edge => across(box, edge) && down(box, edge))
                || !across(box, {left: 0, right: innerWidth})) say("is clipped");
            boxes.slice(0, at).forEach((other, place) => {
                if (overlap(box, other)) say(`overlaps "${texts[place].textContent}"`);
            });
        });
    }
    return faults;
}"""


def faults_of_labels(page):
    """Text in the open figures, at any step, that overlaps, is clipped or is too small."""
    every_step = "on => document.querySelectorAll('.fv-steps:has(+ .fv-stepper)')"
    every_step += ".forEach(list => list.toggleAttribute('data-stepping', !on))"
    page.evaluate(every_step, True)
    faults = page.evaluate(FAULTS_OF_LABELS, SMALLEST_TEXT)
    page.evaluate(every_step, False)
    return faults


def faults_of(page):
    """Open every fold, and look at the page as it then is."""
    page.wait_for_function("!document.querySelector('.fv-trainer:not(:has(.fv-step))')")
    faults = [f"a diagram was not drawn: {source}" for source in unfold(page)]
    faults += [f"raw markup: {text}" for text in RAW.findall(page.evaluate(VISIBLE_PROSE))]
    faults += [f"a fold cannot be opened: {name}" for name in page.evaluate(FOLDS_WITHOUT_A_HANDLE)]
    finish_animations(page)
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        faults.append("it scrolls sideways")
    page.evaluate("scrollTo(0, 0)")
    return faults + faults_of_labels(page) + serious_findings(page)
