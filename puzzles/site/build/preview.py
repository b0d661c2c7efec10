"""A build for the server. It reuses what earlier ones made, and can redo one puzzle by itself."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

from puzzles.site.build.steps import Build
from puzzles.site.catalog import Catalog
from puzzles.site.links.permalinks import Permalinks
from puzzles.site.pages.citation import source_commit
from puzzles.site.preview.cache import PreviewCache, Store
from puzzles.site.preview.inputs import Inputs
from puzzles.site.project import INSTALLED
from puzzles.site.time_limit import EARLY_SECONDS, PREVIEW_SECONDS, TimeLimit


class PreviewBuild(Build):
    cache: PreviewCache
    is_editable = not INSTALLED

    @classmethod
    def start(cls, docs: Path, store: Store, checkpoint: Callable[[], None]) -> Self:
        """`store` holds what earlier builds by the same server made."""
        links, inputs = Permalinks(docs), Inputs(docs)
        catalog = Catalog(docs, time_limit=TimeLimit(PREVIEW_SECONDS))
        # Every edit would change every page's citation.
        commit = None if cls.is_editable else source_commit()
        build = cls(catalog, links, inputs, PreviewCache(store, inputs.shared, checkpoint), commit)
        catalog.examine(build.checks)
        return build

    def only_puzzle_in(self, files: set[Path]) -> str | None:
        """The puzzle whose module or essay each of these files is, if there is one."""
        slugs = {file.stem.replace("_", "-") for file in files}
        if len(slugs) != 1 or (slug := slugs.pop()) not in self.catalog.entries:
            return None
        return slug if files <= self._files_of(slug) else None

    def modules_holding(self, slug: str) -> list[str]:
        """Those that must be imported again for an edit to this puzzle to be seen."""
        name = self.catalog.entries[slug].puzzle.module.__name__
        return [name, *self.inputs.importers(name)]

    def revised(self, slug: str) -> Self | None:
        """A build that can make one edited puzzle's page, or `None` if that takes a whole one."""
        inputs = self.inputs.with_edits_to(self._files_of(slug))
        catalog = self.catalog.with_reloaded(slug, TimeLimit(min(EARLY_SECONDS, PREVIEW_SECONDS)))
        if not catalog:
            return None
        new = type(self)(catalog, self.links, inputs, self.cache.successor(), self.commit)
        catalog.examine(new.checks, only=slug)
        new.set_up_blocks(*self.block_settings)
        return new if catalog.is_whole else None

    def close(self, site: Path, site_url: str) -> None:
        super().close(site, site_url)
        if not self.inputs.edited_since():  # Or a result might be filed under the wrong source.
            self.cache.save()

    def _files_of(self, slug: str) -> set[Path]:
        return {self.catalog.files[slug], self.docs / f"puzzles/{slug}.md"}
