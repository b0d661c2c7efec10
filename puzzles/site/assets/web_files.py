"""The scripts, styles and fonts that pages load, made once and kept in the user's cache."""

import hashlib
import json
import re
import shutil
import tempfile
from collections.abc import Callable, Iterable
from importlib.resources import files as package_files
from pathlib import Path

from platformdirs import user_cache_path

from puzzles.model.pictures import icons
from puzzles.site.deno import deno
from puzzles.site.project import WEB

# Package, then the files to serve from it. Each is served with its license.
VENDORED = {
    "katex": ["LICENSE", "dist/katex.min.css", "dist/fonts/*.woff2"],
    "@fontsource-variable/stix-two-text": ["LICENSE", "files/*-latin-wght-*.woff2"],
    "@mermaid-js/tiny": ["LICENSE", "THIRD_PARTY_NOTICES", "dist/mermaid.tiny.js"],
    "pyodide": ["pyodide.mjs", "pyodide.asm.*", "pyodide-lock.json"],
    # These are bundled into the scripts.
    "ts-fsrs": ["LICENSE"],
    "@open-spaced-repetition/srs-kit": ["LICENSE"],
    "pure-rand": ["LICENSE"],
    "valibot": ["LICENSE.md"],
    "minisearch": ["LICENSE.txt"],
    "porter2": ["LICENSE"],
    "workbox-core": ["LICENSE"],  # It covers all of Workbox.
    "idb": ["LICENSE"],
}
LIBRARY = "python_stdlib.zip"
SCRIPTS = {
    "main.ts": "book.js",
    "practice/main.ts": "practice.js",
    "lab/worker.ts": "worker.js",
    "search/engine.ts": "search.js",
    "offline/service-worker.ts": "service-worker.js",
}
STYLES = ("book.css", "trainers.css")
# Pyodide ships no license file.
NOTICE = """\
{name} {version}, under the license {license}.
It is unmodified, except that some modules of its standard library are compiled to bytecode.
Its source, the license's text and the notices of what it includes are at {homepage}
"""


class UnwritableCache(Exception):
    pass


def package_folders(*names: str) -> dict[str, Path]:
    """Where deno keeps these npm packages."""
    deno("install")
    located = json.loads(deno("run", "--allow-read", "tools/locate.ts", *names))
    return {name: Path(folder) for name, folder in located.items()}


def web_files() -> dict[str, Path]:
    """Every asset, by its path in the site."""
    kinds = (".ts", ".css", ".json", ".lock", ".py")
    folder = _cached(_make, (file for file in WEB.rglob("*") if file.suffix in kinds))
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return {f"assets/{file.relative_to(folder).as_posix()}": file for file in files}


def _cached(make: Callable[[Path], None], sources: Iterable[Path]) -> Path:
    """The folder that `make` fills, made afresh only when these sources change."""
    digest = hashlib.sha256(Path(__file__).read_bytes() + str(icons.ICONS).encode())
    for file in sorted(filter(Path.is_file, sources)):
        digest.update(file.relative_to(WEB).as_posix().encode() + file.read_bytes())
    folder = user_cache_path("fair-value") / digest.hexdigest()[:20]
    if not folder.is_dir():
        with _scratch_in(folder.parent) as scratch:
            made = Path(scratch, "assets")
            made.mkdir()
            make(made)
            try:
                made.rename(folder)
            except OSError:
                if not folder.is_dir():  # Otherwise another build got there first.
                    raise
    return folder


def _scratch_in(cache: Path) -> tempfile.TemporaryDirectory[str]:
    try:
        cache.mkdir(parents=True, exist_ok=True)
        return tempfile.TemporaryDirectory(dir=cache)
    except OSError as error:
        raise UnwritableCache(
            f"Cannot write to the cache folder {cache}: {error.strerror}. "
            "Make it writable, or set XDG_CACHE_HOME to a folder that is."
        ) from error


def _precompile(folder: Path) -> None:
    deno("run", "--allow-read", "--allow-write", "tools/precompile.ts", str(folder / LIBRARY))


def _make(folder: Path) -> None:
    packages = package_folders(*VENDORED)
    for name, package in packages.items():
        home = folder / "vendor" / name.removeprefix("@").replace("/", "-")
        for file in (file for pattern in VENDORED[name] for file in package.glob(pattern)):
            path = file.relative_to(package).as_posix().removeprefix("dist/")
            # One name for all, and MkDocs would take LICENSE.md for a page.
            target = home / ("LICENSE" if file.stem == "LICENSE" else path)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)
    _complete_runtime(folder, packages["pyodide"])
    _drop_unserved_fonts(folder / "vendor/katex/katex.min.css")
    _copy_icons(folder / "icons")
    for source, script in SCRIPTS.items():
        # Older browsers take only a classic script as a service worker.
        form = "iife" if script == "service-worker.js" else "esm"
        flags = "--platform=browser", f"--format={form}", "--minify", f"--output={folder / script}"
        deno("bundle", *flags, source)
    for sheet in STYLES:
        output = f"--output={folder / sheet}"
        deno("bundle", "--minify", "--external=*.woff2", output, f"styles/{sheet}")


def _drop_unserved_fonts(sheet: Path) -> None:
    """KaTeX names each font in three formats, and only the first is served."""
    others = rb',url\([^)]+\) format\("(?:woff|truetype)"\)'
    sheet.write_bytes(re.sub(others, b"", sheet.read_bytes()))


def _copy_icons(folder: Path) -> None:
    """Those that pictures use, from Material's own, each with an id for a picture to point at."""
    source = package_files("material") / "templates/.icons/material"
    folder.mkdir()
    (folder / "LICENSE").write_bytes((source / "LICENSE").read_bytes())
    for name in icons.ICONS.values():
        drawn = (source / f"{name}.svg").read_text("utf-8")
        (folder / f"{name}.svg").write_text(drawn.replace("<svg", '<svg id="icon"'), "utf-8")


def _complete_runtime(folder: Path, package: Path) -> None:
    home = folder / "vendor/pyodide"
    # Kept apart, since it takes some seconds and outlasts any edit to a script or a style.
    compiled = _cached(_precompile, [WEB / "deno.lock", *WEB.glob("tools/precompile.*")])
    shutil.copyfile(compiled / LIBRARY, home / LIBRARY)
    about = json.loads((package / "package.json").read_text(encoding="utf-8"))
    (home / "LICENSE").write_text(NOTICE.format_map(about), encoding="utf-8")
    # The lab's progress bar needs these: a compressed download does not announce its full size.
    parts = [
        {"name": file.name, "path": f"vendor/pyodide/{file.name}", "size": file.stat().st_size}
        for file in sorted(home.glob("py*"))
    ]
    (folder / "python-runtime.json").write_text(json.dumps(parts), encoding="utf-8")
