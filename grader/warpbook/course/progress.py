"""Where the student stands: passes, the current exercise and the hints read so far."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field

import msgspec

from warpbook.base.errors import WarpbookError
from warpbook.base.storage import locked, write_atomically
from warpbook.course import versioned
from warpbook.course.catalog import Course
from warpbook.course.model import Exercise
from warpbook.course.paths import LearningPath
from warpbook.course.submission import Submission, digest_with_neighbours, read_submission

FORMAT_VERSION = 1


@dataclass
class _Stored:
    passed: dict[str, str] = field(default_factory=dict)  # The digest of the files that passed.
    current: str = ""
    hints: dict[str, int] = field(default_factory=dict)
    path: LearningPath = LearningPath.MAIN


class Progress:
    def __init__(self, course: Course) -> None:
        self._course = course
        self._file = course.state_dir / "progress.json"

    @property
    def is_newcomer(self) -> bool:
        stored = self._read()
        return stored == _Stored(path=stored.path)

    @property
    def path(self) -> LearningPath:
        return self._read().path.widened_to(self._course.exercises)

    def take(self, path: LearningPath) -> None:
        """A current exercise that is not on it gives way to the next that is."""
        if path is LearningPath.SHORT and not path.among(self._course.exercises):
            raise WarpbookError("course-no-short-path")
        with self._changing() as stored:
            stored.path = path
        if not self.path.has(current := self.current()):
            following = self._first_unsolved(self.path.among(self._going_round(current)))
            self.turn_to(following or current)

    def passed(self) -> set[str]:
        """A pass lapses when the files change."""
        digests, tree = self._read().passed, self._course.exercises_dir
        return {
            exercise.id
            for exercise in self._course.exercises
            if exercise.id in digests
            and (
                digests[exercise.id] == read_submission(exercise, tree).digest
                or digests[exercise.id] == digest_with_neighbours(exercise, tree)
            )
        }

    def record(self, exercise: Exercise, submission: Submission, passed: bool) -> None:
        with self._changing() as stored:
            if passed:
                stored.passed[exercise.id] = submission.digest
            elif stored.passed.get(exercise.id) in (
                submission.digest,
                digest_with_neighbours(exercise, self._course.exercises_dir),
            ):
                del stored.passed[exercise.id]

    @contextmanager
    def keeping_passes(self) -> Iterator[None]:
        """For a change to nothing but comments."""
        passed = self.passed()
        yield
        for exercise in (each for each in self._course.exercises if each.id in passed):
            self.record(exercise, read_submission(exercise, self._course.exercises_dir), True)

    def current(self) -> Exercise:
        """The exercise last turned to, solved or not. At first, the first unsolved one."""
        exercises, wanted = self._course.exercises, self._read().current
        chosen = next((exercise for exercise in exercises if exercise.id == wanted), None)
        on_path = self.path.among(exercises)
        return chosen or self._first_unsolved(on_path) or on_path[-1]

    def chosen(self, selector: str | None) -> Exercise:
        return self._course.select_one(selector) if selector else self.current()

    def start_of(self, selector: str) -> Exercise:
        """Of a chapter, its first exercise that is on the path, if it has any."""
        matches = self._course.select([selector])
        return self.path.widened_to(matches).among(matches)[0]

    def resume(self) -> Exercise | None:
        """Where to go on: the current exercise, or the next unsolved one if that has passed."""
        current = self.current()
        return self.next_unsolved(current) if current.id in self.passed() else current

    def next_unsolved(self, after: Exercise) -> Exercise | None:
        """On the path. A detour from it goes on through its chapter, until it meets the path."""
        path, chapter = self.path, self._course.chapter_of(after).exercises
        detour = path.widened_to([after]).among(chapter[chapter.index(after) + 1 :])
        return self._first_unsolved([*detour, *path.among(self._going_round(after))])

    def _going_round(self, after: Exercise) -> list[Exercise]:
        """From the end of the course to its start, and `after` last."""
        exercises = self._course.exercises
        start = exercises.index(after) + 1
        return exercises[start:] + exercises[:start]

    def _first_unsolved(self, exercises: list[Exercise]) -> Exercise | None:
        passed = self.passed()
        return next((exercise for exercise in exercises if exercise.id not in passed), None)

    def turn_to(self, exercise: Exercise) -> None:
        with self._changing() as stored:
            stored.current = exercise.id

    def hints_read(self, exercise: Exercise) -> int:
        return min(self._read().hints.get(exercise.id, 0), len(exercise.hints))

    def read_next_hint(self, exercise: Exercise) -> int:
        with self._changing() as stored:
            stored.hints[exercise.id] = min(
                stored.hints.get(exercise.id, 0) + 1, len(exercise.hints)
            )
            return stored.hints[exercise.id]

    @contextmanager
    def _changing(self) -> Iterator[_Stored]:
        with locked(self._file.with_suffix(".lock")):
            stored = self._read()
            before = asdict(stored)
            yield stored
            if asdict(stored) != before:
                write_atomically(self._file, versioned.encode(FORMAT_VERSION, **asdict(stored)))

    def _read(self) -> _Stored:
        return (
            versioned.read(self._file, FORMAT_VERSION, _parsed, "course-damaged-progress")
            or _Stored()
        )


def _parsed(values: object) -> _Stored:
    return msgspec.convert(values, _Stored)
