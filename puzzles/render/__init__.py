"""Figures as HTML, with the standard library alone. All text is escaped here."""

from collections.abc import Callable
from html import escape

from puzzles.model.figures import Chart, Diagram, Figure, Picture, Steps, Table
from puzzles.render.chart import chart_html
from puzzles.render.diagram import diagram_html
from puzzles.render.line_breaks import kept_whole
from puzzles.render.picture import fits, picture_html
from puzzles.render.table import table_html

TOO_LARGE = "These rules are too large to draw."


def caption_of(draw: Callable[..., Figure]) -> str:
    if not draw.__doc__:
        raise ValueError(f"the figure {draw.__name__} needs a docstring for its caption")
    return " ".join(draw.__doc__.split())


def figure_html(figure: Figure, caption: str) -> str:
    match figure:
        case str():
            return f'<p class="fv-declined">{escape(figure)}</p>' if figure else ""
        case Table():
            body = table_html(figure)
        case Diagram():
            body = diagram_html(figure)
        case Chart():
            body = chart_html(figure)
        case Picture() | Steps():
            if not fits(figure):
                return figure_html(TOO_LARGE, caption)
            body = picture_html(figure)
        case _:
            raise TypeError(f"a figure cannot be a {type(figure).__name__}")
    words = kept_whole(escape(f"{caption} {figure.note}".strip()))
    return f'<figure class="fv-figure">{body}<figcaption>{words}</figcaption></figure>'
