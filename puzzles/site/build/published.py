"""A build to publish. It keeps nothing, uses every core, and ends in a release."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

from puzzles.site.assets.practice_data import deck_data, deck_path
from puzzles.site.assets.release import make_release
from puzzles.site.build.steps import Build
from puzzles.site.catalog import Catalog, Entry
from puzzles.site.links.permalinks import Permalinks
from puzzles.site.pages.citation import source_commit
from puzzles.site.preview.cache import Cache
from puzzles.site.preview.inputs import Inputs
from puzzles.site.time_limit import PREVIEW_SECONDS
from puzzles.site.workers import Jobs, done_ahead

T = TypeVar("T")


class PublishedBuild(Build):
    @classmethod
    def start(cls, docs: Path) -> Self:
        links, inputs = Permalinks(docs), Inputs(docs)
        build = cls(Catalog(docs), links, inputs, Cache(), source_commit())
        entries = build.catalog.entries
        jobs = {slug: partial(build._checks_and_deck, entry) for slug, entry in entries.items()}
        for made in build.ahead(jobs, "Checking puzzles").values():
            build.cache.ahead |= made
        build.catalog.examine(build.checks)
        return build

    def ahead(self, jobs: Jobs[T], description: str) -> dict[str, T]:
        def hurried(job: Callable[[], T | None]) -> T | None:
            # In a worker. What it gives up on, the build will try for the full time.
            self.time_limit.seconds = min(self.time_limit.seconds, PREVIEW_SECONDS)
            return job()

        if self.problems:
            return {}
        return done_ahead({name: partial(hurried, job) for name, job in jobs.items()}, description)

    def close(self, site: Path, site_url: str) -> None:
        super().close(site, site_url)
        if not self.problems:
            make_release(site)

    def _checks_and_deck(self, entry: Entry) -> dict[str, object]:
        """By key in the cache. They are one job, since the deck reuses what the checks found."""
        slug = entry.puzzle.slug
        with self.time_limit.on(slug):
            made: dict[str, object] = {f"checks {slug}": entry.examine()}
            if self.has_trainers:
                made[deck_path(slug)] = deck_data(entry)
        return made
