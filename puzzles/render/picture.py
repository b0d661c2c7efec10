"""A `Picture`, or the `Steps` of one, as SVG whose colors come from the style sheet."""

import re
from collections.abc import Iterable
from html import escape

from puzzles.model.figures import Picture, Steps
from puzzles.model.pictures.drawing import WIDEST, Drawing, Icon, Placed, Shape, Text
from puzzles.render.line_breaks import kept_whole

MARGIN = 2  # For the outer half of a line.
MOST_SHRUNK = 1.08  # Any more, and a phone's text would be too small.
TALLEST = 480
LONGEST = 28_000
LONGEST_IN_WORDS = 600
ICONS = "../../assets/icons"  # Every page with a picture is two folders deep.


def fits(figure: Picture | Steps) -> bool:
    width, height = _size(drawings_of(figure))
    fits_a_phone = width <= WIDEST * MOST_SHRUNK and height <= TALLEST
    return fits_a_phone and len(picture_html(figure)) <= LONGEST


def drawings_of(figure: Picture | Steps) -> list[Drawing]:
    return [figure.drawing] if isinstance(figure, Picture) else [d for _, d in figure.steps]


def picture_html(figure: Picture | Steps) -> str:
    if isinstance(figure, Picture):
        return svg(figure.drawing, figure.words)
    size = _size(drawings_of(figure))
    steps = (
        f"<li>{svg(drawing, size=size)}<p>{_caption_html(caption)}</p></li>"
        for caption, drawing in figure.steps
    )
    return f'<ol class="fv-steps">{"".join(steps)}</ol>'


def _caption_html(caption: str) -> str:
    return kept_whole(_typeset(" ".join(caption.split())))


def svg(drawing: Drawing, words: str = "", size: tuple[float, float] | None = None) -> str:
    """At the foot of a larger `size`, so that steps keep one scale."""
    width, height = (round(each + 2 * MARGIN) for each in size or (drawing.width, drawing.height))
    left, top = (drawing.width - width) / 2, drawing.height + MARGIN - height
    said = words or drawing.words
    said = said if len(said) <= LONGEST_IN_WORDS else f"{said[:LONGEST_IN_WORDS]}…"
    return (
        f'<svg class="fv-picture" viewBox="{left:.0f} {top:.0f} {width} {height}" '
        f'style="--fv-width:{width}" role="img" aria-label="{escape(said)}">'
        f"{_parts(drawing, 0, 0)}</svg>"
    )


def _typeset(text: str) -> str:
    return escape(re.sub(r"(?<![\w)])-(?=[\d$])", "−", text))


def _size(drawings: Iterable[Drawing]) -> tuple[float, float]:
    widths, heights = zip(*((each.width, each.height) for each in drawings), strict=True)
    return max(widths), max(heights)


def _parts(drawing: Drawing, x: float, y: float) -> str:
    inside = "".join(_part(each, x, y) for each in drawing.parts)
    return f'<g class="fv-faint">{inside}</g>' if drawing.is_faint else inside


def _part(part: Shape | Text | Icon | Placed, x: float, y: float) -> str:
    match part:
        case Placed():
            return _parts(part.drawing, x + part.x, y + part.y)
        case Shape():
            moved = f' transform="translate({x:.4g} {y:.4g})"' if x or y else ""
            return f'<path class="{part.tone} {part.look}" d="{part.path}"{moved}/>'
        case Text() if part.text:
            look = f"{part.on} strong" if part.strong else part.on
            place = f'x="{x + part.x:.4g}" y="{y + part.y + 4.5:.4g}"'
            return f'<text class="{look}" {place}>{_typeset(part.text)}</text>'
        case Icon():
            box = f'x="{x:.4g}" y="{y:.4g}" width="{part.size:g}" height="{part.size:g}"'
            return f'<use class="{part.tone}" href="{ICONS}/{part.name}.svg#icon" {box}/>'
    return ""
