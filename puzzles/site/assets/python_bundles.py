"""The Python that the browser runs."""

import json
from collections.abc import Iterable
from pathlib import Path

from puzzles.model.errors import PACKAGE, source_name

BROWSER_LAYERS = ("model", "solvers", "play", "render", "practice/market", "lab")
SHARED = "assets/python/shared.json"


def bundles(modules: dict[str, Path]) -> dict[str, str]:
    """The package's source as JSON, by path in the site: a shared part, and one for each puzzle."""
    shared = [PACKAGE / "__init__.py", PACKAGE / "moved.py", PACKAGE / "practice/__init__.py"]
    shared += PACKAGE.glob("book/**/__init__.py")
    shared += [f for layer in BROWSER_LAYERS for f in (PACKAGE / layer).rglob("[!.]*.py")]
    own = {f"assets/python/book/{slug}.json": _bundle([file]) for slug, file in modules.items()}
    return {**own, SHARED: _bundle(shared)}


def _bundle(files: Iterable[Path]) -> str:
    return json.dumps({source_name(f): f.read_text("utf-8-sig", "replace") for f in sorted(files)})
