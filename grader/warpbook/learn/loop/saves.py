"""Noticing that an exercise was saved.

It compares contents, a few small files at a time. File events would miss saves made from Windows
under WSL2, and follow the old file when an editor saves by renaming.
"""

from pathlib import Path

from warpbook.course.model import Exercise
from warpbook.course.submission import read_submission


class SaveWatcher:
    def __init__(self, exercise: Exercise, tree: Path) -> None:
        self._exercise, self._tree = exercise, tree
        self._announced = self._last_seen = self._look()

    def was_saved(self) -> bool:
        """True once for each change, when two looks in a row agree: an editor writes in steps."""
        seen, before = self._look(), self._last_seen
        self._last_seen = seen
        if seen != before or seen == self._announced:
            return False
        self._announced = seen
        return True

    def _look(self) -> str:
        try:
            return read_submission(self._exercise, self._tree).digest
        except OSError as error:
            return str(error)
