import re
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.model import Picture, Steps, pic
from puzzles.model.pictures.drawing import WIDEST, Placed
from puzzles.render import TOO_LARGE, figure_html

MARKUP = '<b onclick="x">&'
THINGS = st.sampled_from(
    [pic.coin(100), pic.die(5), pic.card(), pic.door(2), pic.person("A"), pic.label("Some words")]
)


def boxes(arranged, things, x=0, y=0):
    for part in arranged.parts:
        if isinstance(part, Placed):
            left, top, inner = x + part.x, y + part.y, part.drawing
            if inner in things:
                yield left, top, left + inner.width, top + inner.height
            else:
                yield from boxes(inner, things, left, top)


@pytest.mark.parametrize(
    "arrange",
    [
        pic.row,
        pic.column,
        pic.pile,
        lambda things: pic.grid([things[:2], things[2:]]),
        lambda things: pic.tree(things[0], things[1:]),
        lambda things: pic.line(0, 50, dict(enumerate(things))),
        lambda things: pic.balance(things[0], pic.row(things[1:]), "left"),
    ],
)
@given(st.lists(THINGS, min_size=3, max_size=12))
def test_an_arrangement_holds_each_part_and_lets_none_overlap(arrange, things):
    whole = arrange(things)
    found = list(boxes(whole, things))
    assert len(found) == len(things)
    for left, top, right, bottom in found:
        assert -1e-6 <= left < right <= whole.width + 1e-6
        assert -1e-6 <= top < bottom <= whole.height + 1e-6
    for one, other in combinations(found, 2):
        assert min(one[2], other[2]) <= max(one[0], other[0]) or min(one[3], other[3]) <= max(
            one[1], other[1]
        )


def test_a_long_row_wraps_to_fit_a_phone():
    assert pic.row([pic.coin("H")] * 30).width <= WIDEST


def test_a_picture_says_in_words_what_it_shows():
    drawing = pic.row([pic.stone(tone="red")] * 3 + [pic.marked(pic.die(2)), Fraction(-1, 2)])
    html = figure_html(Picture(drawing), "")
    assert 'aria-label="red stone (3 of them), die 2 (highlighted), −1/2"' in html
    assert 'aria-label="Mine"' in figure_html(Picture(drawing, "Mine"), "")


def test_text_stays_text():
    steps = Steps([(MARKUP, pic.box(MARKUP)), (MARKUP, pic.label(MARKUP))], MARKUP)
    assert "<b " not in figure_html(steps, MARKUP)


def test_steps_keep_one_scale():
    html = figure_html(Steps([("One", pic.coin()), ("Two", pic.row([pic.door()] * 3))]), "")
    one, other = re.findall(r'viewBox="\S+ \S+ (\S+ \S+)"', html)
    assert one == other


@pytest.mark.parametrize(
    "drawing",
    [
        pic.ring([pic.coin()] * 100),
        pic.column([pic.door()] * 20),
        pic.row([pic.stone(size=4)] * 900),
    ],
)
def test_what_is_too_large_gives_way_to_a_sentence(drawing):
    assert TOO_LARGE in figure_html(Picture(drawing), "")


def test_an_unknown_icon_is_refused_with_the_nearest():
    with pytest.raises(ValueError, match="Did you mean horse"):
        pic.icon("hores")


def test_a_loss_in_a_caption_keeps_its_sign_on_its_line():
    steps = Steps([("You roll.", pic.die()), ("You hold -$1,000.50.", pic.die())])
    html = figure_html(steps, "Down to −$2.")
    assert re.findall(r'"fv-unbroken">(.*?)<', html) == ["−$1,000.50", "−$2"]
