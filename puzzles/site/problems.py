"""Collect what is wrong with a build, to fail it or to show it in the browser."""

from html import escape
from pathlib import Path


class Problems:
    def __init__(self) -> None:
        self.messages: list[str] = []

    def __bool__(self) -> bool:
        return bool(self.messages)

    def add(self, *messages: str) -> None:
        self.messages = list(dict.fromkeys([*self.messages, *messages]))

    def __str__(self) -> str:
        return "\n".join(["The book cannot be published:", *(f"- {m}" for m in self.messages)])

    def shown_on(self, html: str) -> str:
        """A page with a banner that lists them, if there are any."""
        banner = f'<pre class="fv-problems" role="alert">{escape(str(self))}</pre>'
        opening = '<article class="md-content__inner md-typeset">'
        return html.replace(opening, opening + banner, 1) if self else html

    def show_on_every_page(self, site: Path) -> None:
        for page in site.rglob("*.html"):
            page.write_text(self.shown_on(page.read_text(encoding="utf-8")), encoding="utf-8")
