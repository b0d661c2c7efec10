"""Make one edited puzzle's page with what an earlier build left, and nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, cast

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation

from puzzles.site.mkdocs import private
from puzzles.site.preview.saves import Stamps

if TYPE_CHECKING:
    from puzzles.site.build import PreviewBuild


@dataclass(frozen=True)
class EarlyPage:
    """Paths are the site's. Nothing is read from its folder, which a rebuild empties."""

    path: str
    html: bytes
    assets: Mapping[str, bytes | Path]


@dataclass(frozen=True)
class EarlierBuild:
    """All that went into a build that loaded every puzzle."""

    stamps: Stamps  # Of the sources, before it began.
    build: "PreviewBuild"
    modules: dict[str, ModuleType]  # The package, as it imported it.
    config: MkDocsConfig
    files: Files
    nav: Navigation
    env: Environment
    copied: dict[str, Path]  # The source of each file that goes into the site unchanged.

    def page_of(self, slug: str, revised: "PreviewBuild") -> EarlyPage | None:
        """The plugin must be working for `revised`, since this runs the usual events."""
        file = self.files.get_file_from_path(f"puzzles/{slug}.md")
        if not (file and file.page and _is_published(file)):
            return None
        private.build_one_page(file.page, self.config, self.files, self.nav, self.env)
        if revised.time_limit.was_reached:  # The whole rebuild is more patient.
            return None
        styles: str = cast(dict[str, Any], self.config.plugins)["mkdocstrings"].css_filename
        made = {path: text.encode() for path, text in revised.bundles(slug).items()}
        made[styles] = Path(self.config.site_dir, styles).read_bytes()
        html = revised.problems.shown_on(Path(file.abs_dest_path).read_text("utf-8")).encode()
        return EarlyPage(file.dest_uri, html, {**self.copied, **made})


def copied_files(files: Files) -> dict[str, Path]:
    return {
        file.dest_uri: Path(file.abs_src_path)
        for file in files
        if file.abs_src_path and _is_published(file) and not file.is_documentation_page()
    }


def _is_published(file: File) -> bool:
    return bool(file.inclusion.is_included())  # type: ignore[no-untyped-call]
