"""Where the student stands: passes, the current exercise and the hints read so far."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field

import msgspec

from warpbook.base.storage import locked, write_atomically
from warpbook.course import versioned
from warpbook.course.catalog import Course
from warpbook.course.model import Exercise
from warpbook.course.submission import Submission, digest_with_neighbours, read_submission

FORMAT_VERSION = 1


@dataclass
class _Stored:
    passed: dict[str, str] = field(default_factory=dict)  # The digest of the files that passed.
    current: str = ""
    hints: dict[str, int] = field(default_factory=dict)


class Progress:
    def __init__(self, course: Course) -> None:
        self._course = course
        self._file = course.state_dir / "progress.json"

    @property
    def is_newcomer(self) -> bool:
        return self._read() == _Stored()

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

    def current(self) -> Exercise:
        """The exercise last turned to, solved or not. At first, the first unsolved one."""
        exercises, wanted = self._course.exercises, self._read().current
        chosen = next((exercise for exercise in exercises if exercise.id == wanted), None)
        return chosen or self.next_unsolved(exercises[-1]) or exercises[-1]

    def chosen(self, selector: str | None) -> Exercise:
        return self._course.select_one(selector) if selector else self.current()

    def resume(self) -> Exercise | None:
        """Where to go on: the current exercise, or the next unsolved one if that has passed."""
        current = self.current()
        return self.next_unsolved(current) if current.id in self.passed() else current

    def next_unsolved(self, after: Exercise) -> Exercise | None:
        """From the end of the course it goes round to the skipped ones, `after` last."""
        exercises, passed = self._course.exercises, self.passed()
        start = exercises.index(after) + 1
        return next((e for e in exercises[start:] + exercises[:start] if e.id not in passed), None)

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
