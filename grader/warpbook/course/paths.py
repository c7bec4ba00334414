"""The ways through the course. A path decides only what the loop turns to next, and counts."""

from collections.abc import Iterable
from enum import StrEnum

from warpbook.course.model import Exercise


class LearningPath(StrEnum):
    """Each holds all of the one before it."""

    SHORT = "short"
    MAIN = "main"
    ALL = "all"

    def has(self, exercise: Exercise) -> bool:
        if self is LearningPath.SHORT:
            return exercise.short_path
        return self is LearningPath.ALL or not exercise.optional

    def among(self, exercises: Iterable[Exercise]) -> list[Exercise]:
        return [exercise for exercise in exercises if self.has(exercise)]

    def widened_to(self, exercises: Iterable[Exercise]) -> "LearningPath":
        """This path, or else the narrowest one that has any of these."""
        paths, wanted = list(LearningPath), list(exercises)
        return next(path for path in paths[paths.index(self) :] if path.among(wanted))
