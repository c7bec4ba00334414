"""An assignment file as it is written. docs/instructors.md explains each key."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from msgspec import to_builtins
from msgspec.structs import asdict

from warpbook.base.language import language_named, languages
from warpbook.check.grader import DEFAULT_SEED
from warpbook.course.toml_files import Number, Slip, Table, require_range

FORMAT_VERSION = 1
MOST_POINTS = 10**6


def _require_offset(due: datetime | None) -> None:
    if due and due.tzinfo is None:
        raise Slip("assignment-no-offset", due=due.isoformat())


class LatePolicy(Table, frozen=True):
    """Shares of the earned points."""

    due: datetime | None = None
    per_day: Number | None = None
    most: Number = 1
    flagged: Number = 0  # For a download that says "late", but not by how much.
    time_zone: str = ""  # Of times that a download gives without one.

    def __post_init__(self) -> None:
        try:
            _ = self.zone
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise Slip("assignment-unknown-zone", zone=repr(self.time_zone)) from None
        if self.per_day is not None and self.due is None:
            raise Slip("toml-missing-key", key="due")
        _require_offset(self.due)
        require_range(0, 1, per_day=self.per_day or 0, most=self.most, flagged=self.flagged)
        if self.most != 1 and not self.per_day:
            raise Slip("assignment-needs", key="most", needs="per_day")

    @property
    def zone(self) -> ZoneInfo | None:
        return ZoneInfo(self.time_zone) if self.time_zone else None


class Extension(Table, frozen=True):
    student: str
    due: datetime

    def __post_init__(self) -> None:
        _require_offset(self.due)


class Override(Table, frozen=True):
    student: str
    exercise: str
    points: Number
    reason: str

    def __post_init__(self) -> None:
        require_range(0, MOST_POINTS, points=self.points)


class Choice(Table, frozen=True):
    student: str
    files: str | list[str] = []
    exercise: str = ""


class Tests(Table, frozen=True):
    exercise: str
    points: dict[str, Number] = {}
    hidden: str = ""

    def __post_init__(self) -> None:
        require_range(0, MOST_POINTS, **self.points)


class RubricItem(Table, frozen=True):
    name: str
    points: Number

    def __post_init__(self) -> None:
        require_range(0, MOST_POINTS, points=self.points)


class PartialCredit(Table, frozen=True, rename="kebab", omit_defaults=True):
    over_budget: Number = 0
    wrong_answer: Number = 0
    fault: Number = 0
    timeout: Number = 0

    def __post_init__(self) -> None:
        require_range(0, 1, **to_builtins(self))


class Marks(Table, frozen=True):
    bronze: Number | None = None
    silver: Number | None = None
    gold: Number | None = None

    def filled(self) -> dict[str, float]:
        """A mark that is left out is worth as much as the one below it."""
        marks, below = {}, 0
        for mark, points in asdict(self).items():
            marks[mark] = below if points is None else points
            require_range(below, MOST_POINTS, **{mark: marks[mark]})
            below = marks[mark]
        return marks


class Columns(Table, frozen=True, omit_defaults=True):
    grade: str | None = None
    identifier: str | None = None
    modified: str | None = None
    feedback: str | None = None


class AssignmentFile(Table, frozen=True):
    title: str | None = None
    private: str | list[str] = []
    exercises: str | list[str] = []
    seed: Number = DEFAULT_SEED
    encoding: str = ""
    language: str = ""
    zero_if_absent: bool = False
    points: dict[str, Any] = {}
    tests: Tests | list[Tests] = []
    rubric: RubricItem | list[RubricItem] = []
    partial_credit: PartialCredit = PartialCredit()
    marks: Marks = Marks()
    late: LatePolicy | None = None
    extension: Extension | list[Extension] = []
    override: Override | list[Override] = []
    choice: Choice | list[Choice] = []
    columns: Columns = Columns()

    def __post_init__(self) -> None:
        require_range(0, 2**63 - 1, seed=self.seed)
        try:
            "a".encode(self.encoding or "utf-8")
        except (LookupError, ValueError):
            raise Slip("assignment-unknown-encoding", encoding=repr(self.encoding)) from None
        if self.language and not language_named(self.language):
            known = ", ".join(languages())
            raise Slip("language-unknown", name=repr(self.language), known=known)
        if self.extension and not self.late:
            raise Slip("assignment-needs", key="extension", needs="[late]")

    def flat_points(self) -> dict[str, float]:
        """TOML reads an unquoted ch03.bytes as a table within a table. This joins them again."""
        flat = {key: value for key, value in self.points.items() if not isinstance(value, dict)}
        for key, inner in self.points.items():
            if isinstance(inner, dict):
                flat |= {f"{key}.{name}": value for name, value in inner.items()}
        require_range(0, MOST_POINTS, **flat)
        return flat
