"""What is set, and what it is worth."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import structs

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.language import language_named
from warpbook.base.messages import Message, joined, message
from warpbook.check.grader import DEFAULT_SEED
from warpbook.course.catalog import Course, load_course
from warpbook.course.enums import Status
from warpbook.course.model import Exercise
from warpbook.course.toml_files import convert, read_toml, several, slips_at
from warpbook.teach.grading.assignment_file import (
    FORMAT_VERSION,
    AssignmentFile,
    Choice,
    LatePolicy,
    Override,
    RubricItem,
    Tests,
)
from warpbook.teach.grading.model import Student
from warpbook.teach.grading.tables import squashed

# The marking sheet's own columns.
SHEET_COLUMNS = ("id", "name", "comment")
T = TypeVar("T")
Item = TypeVar("Item", Override, Choice, Tests)


@dataclass(frozen=True)
class Assignment:
    course: Course  # With any private chapters and labs.
    exercises: tuple[Exercise, ...]
    title: str = "Warpbook"
    seed: int = DEFAULT_SEED
    points: dict[str, float] = field(default_factory=dict)  # Where they differ from the manifest's.
    # By exercise and test. A test that is left out has a weight of 1.
    weights: dict[str, dict[str, float]] = field(default_factory=dict)
    partial_credit: dict[str, float] = field(default_factory=dict)  # A share for each status.
    marks: dict[str, float] = field(default_factory=dict)  # Extra points, at each speed challenge.
    rubric: tuple[RubricItem, ...] = ()
    late: LatePolicy | None = None
    extensions: dict[str, datetime] = field(default_factory=dict)
    overrides: tuple[Override, ...] = ()
    choices: tuple[Choice, ...] = ()
    columns: dict[str, str] = field(default_factory=dict)  # Headings in the gradebook.
    encoding: str = ""
    language: str = ""  # Of its handout and its feedback. By default, the instructor's.
    zero_if_absent: bool = False

    def narrowed(self, selectors: list[str]) -> "Assignment":
        chosen = {exercise.id for exercise in self.course.select(selectors)}
        exercises = tuple(exercise for exercise in self.exercises if exercise.id in chosen)
        if not exercises:
            raise WarpbookError("assignment-none-picked")
        for exercise in exercises:
            if lacking := [part for part in exercise.uses if part not in {e.id for e in exercises}]:
                parts = joined(lacking, "list")
                raise WarpbookError("assignment-lacks-parts", exercise=exercise.id, parts=parts)
        choices = tuple(choice for choice in self.choices if choice.exercise in ("", *chosen))
        return replace(self, exercises=exercises, choices=choices)

    def extension_of(self, student: Student) -> datetime | None:
        return next(filter(None, map(self.extensions.get, student.ids)), None)

    def worth(self, exercise: Exercise) -> float:
        return self.points.get(exercise.id, exercise.points)

    def worth_of_marks(self, exercise: Exercise) -> float:
        return max(self.marks.values(), default=0) if exercise.challenge else 0

    @property
    def out_of(self) -> float:
        """The total that counts as full marks. Points for speed come on top of it."""
        return sum(map(self.worth, self.exercises)) + sum(item.points for item in self.rubric)

    @property
    def has_budget(self) -> bool:
        return any(exercise.budget for exercise in self.exercises)

    @property
    def timed(self) -> list[Exercise]:
        return [exercise for exercise in self.exercises if self.worth_of_marks(exercise)]


def load_assignment(path: Path | None) -> Assignment:
    """With no file: the whole course, at its own points."""
    course = load_course()
    if path is None:
        return Assignment(course, tuple(course.exercises), weights=_lab_weights(course.exercises))
    place = places.shown(path)
    written = convert(read_toml(path, FORMAT_VERSION), AssignmentFile, place)
    for folder in several(written.private):
        course = course.joined(load_course((path.parent / folder).resolve()))
    # A new release of the course must not add to an assignment.
    chosen = (course if written.exercises else course.releases[0]).select(
        several(written.exercises)
    )

    def full_id(selector: str) -> str:
        if (exercise := course.select_one(selector)) not in chosen:
            raise WarpbookError("assignment-not-set", exercise=exercise.id)
        return exercise.id

    def with_full_ids(key: str, items: Iterable[Item]) -> Iterator[Item]:
        for number, item in enumerate(items, 1):
            with slips_at(f"{place}, {key} {number}"):
                yield structs.replace(item, exercise=item.exercise and full_id(item.exercise))

    with slips_at(f"{place}, points"):
        points = _agreed((full_id(name), worth) for name, worth in written.flat_points().items())
    with slips_at(f"{place}, marks"):
        marks = written.marks.filled()
        if any(marks.values()) and not any(exercise.challenge for exercise in chosen):
            raise WarpbookError("assignment-no-challenge")
    with slips_at(f"{place}, extension"):
        extensions = _agreed((item.student, item.due) for item in several(written.extension))
    tests = list(with_full_ids("tests", several(written.tests)))
    with slips_at(f"{place}, tests"):
        plans = _agreed((item.exercise, item) for item in tests)
        exercises = tuple(_with_tests(each, plans.get(each.id), path.parent) for each in chosen)
    assignment = Assignment(
        course,
        exercises,
        title=path.stem if written.title is None else written.title,
        seed=int(written.seed),
        points=points,
        weights=_lab_weights(exercises) | {item.exercise: item.points for item in tests},
        partial_credit=msgspec.to_builtins(written.partial_credit),
        marks=marks,
        rubric=several(written.rubric),
        late=written.late,
        extensions=extensions,
        overrides=tuple(with_full_ids("override", several(written.override))),
        choices=tuple(with_full_ids("choice", several(written.choice))),
        columns=msgspec.to_builtins(written.columns),
        encoding=written.encoding,
        language=language_named(written.language) or "",
        zero_if_absent=written.zero_if_absent,
    )
    for key, problem in _slips(assignment):
        raise WarpbookError("toml-slip", place=f"{place}, {key}", problem=problem)
    return assignment


def _agreed(pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    values: dict[str, T] = {}
    for key, value in pairs:
        if values.setdefault(key, value) != value:
            raise WarpbookError("assignment-twice", what=key)
    return values


def _lab_weights(exercises: Iterable[Exercise]) -> dict[str, dict[str, float]]:
    return {e.id: {test.name: test.points for test in e.lab.tests} for e in exercises if e.lab}


def _with_tests(exercise: Exercise, tests: Tests | None, folder: Path) -> Exercise:
    if tests is None:
        return exercise
    if exercise.lab:
        raise WarpbookError("assignment-tests-of-lab", exercise=exercise.id)
    hidden = (folder / tests.hidden).resolve() if tests.hidden else None
    if hidden and not hidden.is_file():
        raise WarpbookError("course-file-missing", file=places.shown(hidden))
    return structs.replace(exercise, by_test=True, hidden_check=hidden)


def _slips(assignment: Assignment) -> Iterator[tuple[str, Message]]:
    exercises = {exercise.id: exercise for exercise in assignment.exercises}
    for number, override in enumerate(assignment.overrides, 1):
        exercise = exercises[override.exercise]
        most = assignment.worth(exercise) + assignment.worth_of_marks(exercise)
        if override.points > most:
            said = message("assignment-above-most", exercise=exercise.id, most=f"{most:g}")
            yield f"override {number}", said
    if assignment.partial_credit.get(Status.OVER_BUDGET) and not assignment.has_budget:
        yield "partial_credit", message("assignment-no-budget")
    names = [*SHEET_COLUMNS, "", *(squashed(item.name) for item in assignment.rubric)]
    for item in assignment.rubric:
        if names.count(squashed(item.name)) > 1:
            yield "rubric", message("assignment-rubric-name", name=repr(item.name))
