"""What is set, and what it is worth."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

import msgspec

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.check.grader import DEFAULT_SEED
from warpbook.course.catalog import Course, load_course
from warpbook.course.model import Exercise
from warpbook.course.toml_files import convert, read_toml, several, slips_at
from warpbook.teach.grading.assignment_file import (
    FORMAT_VERSION,
    AssignmentFile,
    LatePolicy,
    Override,
)
from warpbook.teach.grading.model import Student


@dataclass(frozen=True)
class Assignment:
    course: Course  # With any private chapters.
    exercises: tuple[Exercise, ...]
    title: str = "Warpbook"
    seed: int = DEFAULT_SEED
    points: dict[str, float] = field(default_factory=dict)  # Where they differ from the manifest's.
    partial_credit: dict[str, float] = field(default_factory=dict)  # A share for each status.
    marks: dict[str, float] = field(default_factory=dict)  # Extra points, at each speed challenge.
    late: LatePolicy | None = None
    extensions: dict[str, datetime] = field(default_factory=dict)
    overrides: tuple[Override, ...] = ()
    choices: dict[str, tuple[str, ...]] = field(default_factory=dict)  # Uploads that are to count.
    columns: dict[str, str] = field(default_factory=dict)  # Headings in the gradebook.

    def narrowed(self, selectors: list[str]) -> "Assignment":
        chosen = self.course.select(selectors)
        exercises = tuple(exercise for exercise in self.exercises if exercise in chosen)
        if not exercises:
            raise WarpbookError("assignment-none-picked")
        return replace(self, exercises=exercises)

    def extension_of(self, student: Student) -> datetime | None:
        return next(filter(None, map(self.extensions.get, student.ids)), None)

    def worth(self, exercise: Exercise) -> float:
        return self.points.get(exercise.id, exercise.points)

    def worth_of_marks(self, exercise: Exercise) -> float:
        return max(self.marks.values(), default=0) if exercise.challenge else 0

    @property
    def timed(self) -> list[Exercise]:
        return [exercise for exercise in self.exercises if self.worth_of_marks(exercise)]


def load_assignment(path: Path | None) -> Assignment:
    """With no file: the whole course, at its own points."""
    course = load_course()
    if path is None:
        return Assignment(course, tuple(course.exercises))
    place = places.shown(path)
    written = convert(read_toml(path, FORMAT_VERSION), AssignmentFile, place)
    for folder in several(written.private):
        course = course.joined(load_course((path.parent / folder).resolve()))
    exercises = tuple(course.select(several(written.exercises)))

    def full_id(selector: str) -> str:
        if (exercise := course.select_one(selector)) not in exercises:
            raise WarpbookError("assignment-not-set", exercise=exercise.id)
        return exercise.id

    with slips_at(f"{place}, points"):
        points = {full_id(selector): worth for selector, worth in written.flat_points().items()}
    with slips_at(f"{place}, marks"):
        marks = written.marks.filled()
        if any(marks.values()) and not any(exercise.challenge for exercise in exercises):
            raise WarpbookError("assignment-no-challenge")
    overrides = []
    for number, item in enumerate(several(written.override), 1):
        with slips_at(f"{place}, override {number}"):
            overrides.append(msgspec.structs.replace(item, exercise=full_id(item.exercise)))
    return Assignment(
        course,
        exercises,
        title=path.stem if written.title is None else written.title,
        seed=int(written.seed),
        points=points,
        partial_credit=msgspec.to_builtins(written.partial_credit),
        marks=marks,
        late=written.late,
        extensions={item.student: item.due for item in several(written.extension)},
        overrides=tuple(overrides),
        choices={item.student: several(item.files) for item in several(written.choice)},
        columns=msgspec.to_builtins(written.columns),
    )
