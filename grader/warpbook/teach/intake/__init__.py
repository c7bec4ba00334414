"""From a platform's download to a tree of files for each student. See docs/downloads.md."""

from warpbook.teach.intake.reading import read_class

__all__ = ["read_class"]
