"""One build of the book. `steps` has what every build does, and the MkDocs plugin calls those."""

from puzzles.site.build.preview import PreviewBuild
from puzzles.site.build.published import PublishedBuild
from puzzles.site.build.steps import Build

__all__ = ["Build", "PreviewBuild", "PublishedBuild"]
