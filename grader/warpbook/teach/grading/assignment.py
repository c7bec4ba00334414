"""An instructor's assignment file. docs/instructors.md explains each key."""

import math
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from warpbook.base.errors import WarpbookError
from warpbook.check.grader import DEFAULT_SEED
from warpbook.course.catalog import Course, load_course
from warpbook.course.model import MARKS, Exercise
from warpbook.course.table import Table, read_table
from warpbook.teach.grading.model import Student

FORMAT_VERSION = 1
PARTLY_RIGHT = ("over-budget", "wrong-answer", "fault", "timeout")


@dataclass(frozen=True)
class LatePolicy:
    """Shares of the earned points."""

    due: datetime | None
    per_day: float
    most: float
    flagged: float  # For a download that says "late", but not by how much.
    time_zone: tzinfo | None  # Of times that a download gives without one.


@dataclass(frozen=True)
class Override:
    student: str
    exercise: str
    points: float
    reason: str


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
            raise WarpbookError("--only picks none of the assignment's exercises.")
        return replace(self, exercises=exercises)

    def extension_of(self, student: Student) -> datetime | None:
        return next(filter(None, map(self.extensions.get, (student.id, *student.aliases))), None)

    def days_late(self, student: Student) -> int | None:
        """Each day begun counts. None without both a due time and a time of handing in."""
        if not self.late or not self.late.due or not student.submitted_at:
            return None
        zone = student.submitted_at.tzinfo or self.late.time_zone
        if zone is None:
            raise WarpbookError(
                "this download's times have no time zone. Add one to the assignment's [late]:\n"
                '  time_zone = "Europe/Berlin"'
            )
        delay = student.submitted_at.replace(tzinfo=zone) - (
            self.extension_of(student) or self.late.due
        )
        return max(math.ceil(delay / timedelta(days=1)), 0)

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
    table = read_table(path, FORMAT_VERSION)
    for folder in table.several("private", str):
        course = course.joined(load_course((path.parent / folder).resolve()))
    exercises = tuple(course.select(table.several("exercises", str)))

    def exercise_id(place: Table, selector: str) -> str:
        try:
            exercise = course.select_one(selector)
        except WarpbookError as error:
            place.refuse(str(error))
        if exercise not in exercises:
            place.refuse(f"{exercise.id} is not among the assignment's `exercises`")
        return exercise.id

    points, credit, columns = (
        table.table(key, optional=True) for key in ("points", "partial_credit", "columns")
    )
    assignment = Assignment(
        course,
        exercises,
        title=table.take("title", str, path.stem),
        seed=int(table.number("seed", 0, 2**63 - 1, DEFAULT_SEED)),
        points={
            exercise_id(points, key): points.number(key, 0, 10**6) for key in points.flat_keys()
        },
        partial_credit={key: credit.number(key, 0, 1) for key in PARTLY_RIGHT if key in credit},
        marks=_marks(table.table("marks", optional=True), exercises),
        late=_late_policy(table.table("late")) if "late" in table else None,
        extensions=dict(_extension(item) for item in table.tables("extension")),
        overrides=tuple(
            _override(item, exercise_id(item, item.take("exercise", str)))
            for item in table.tables("override")
        ),
        choices=dict(_choice(item) for item in table.tables("choice")),
        columns={
            key: columns.take(key, str)
            for key in ("grade", "identifier", "modified", "feedback")
            if key in columns
        },
    )
    for finished in (credit, columns, table):
        finished.finish()
    return assignment


def _marks(table: Table, exercises: tuple[Exercise, ...]) -> dict[str, float]:
    """A mark that is left out is worth as much as the one below it."""
    marks: dict[str, float] = {}
    for mark in MARKS:
        below = max(marks.values(), default=0)
        marks[mark] = table.number(mark, below, 10**6, below)
    table.finish()
    if any(marks.values()) and not any(exercise.challenge for exercise in exercises):
        table.refuse("none of the assignment's `exercises` is a speed challenge")
    return marks


def _moment(table: Table, key: str) -> datetime:
    moment = table.take(key, datetime)
    if moment.tzinfo is None:
        table.refuse(f"`{key}` needs its offset from UTC, as in {moment.isoformat()}+01:00")
    return moment


def _late_policy(table: Table) -> LatePolicy:
    zone = table.take("time_zone", str, "")
    try:
        time_zone = ZoneInfo(zone) if zone else None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        table.refuse(f"`time_zone` is {zone!r}, but must be a name such as Europe/Berlin")
    due = _moment(table, "due") if "due" in table or "per_day" in table else None
    policy = LatePolicy(
        due,
        table.number("per_day", 0, 1, 0),
        table.number("most", 0, 1, 1),
        table.number("flagged", 0, 1, 0),
        time_zone,
    )
    table.finish()
    return policy


def _extension(table: Table) -> tuple[str, datetime]:
    extension = table.take("student", str), _moment(table, "due")
    table.finish()
    return extension


def _override(table: Table, exercise: str) -> Override:
    override = Override(
        table.take("student", str),
        exercise,
        table.number("points", 0, 10**6),
        table.take("reason", str),
    )
    table.finish()
    return override


def _choice(table: Table) -> tuple[str, tuple[str, ...]]:
    choice = table.take("student", str), table.several("files", str)
    table.finish()
    return choice
