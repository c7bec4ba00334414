"""What the stages of grading hand to one another."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path


@dataclass(frozen=True)
class Answer:
    """What a student handed in for one exercise."""

    # For each file that counts, added headers too, the upload's name for it.
    origins: dict[str, str] = field(default_factory=dict)
    # Uploads that differ, of which either could be meant. The instructor must choose.
    candidates: tuple[str, ...] = ()


@dataclass(frozen=True)
class Student:
    id: str  # As in the download. For a roster row with no submission, as in the roster.
    name: str
    tree: Path  # Shaped like exercises/, with the files that count and no others.
    answers: dict[str, Answer] = field(default_factory=dict)  # By exercise id. Absent: missing.
    submitted: bool = True
    refused: tuple[
        str, ...
    ] = ()  # A sentence for each upload that was unsafe, too big or unreadable.
    ignored: tuple[tuple[str, str], ...] = ()  # Each other upload, and why it does not count.
    flagged_late: bool = False  # By the download, which may not give a time.
    submitted_at: datetime | None = None  # Naive if the download gives no time zone.
    aliases: tuple[str, ...] = ()  # Logins, emails and other ids that also name this student.


@dataclass(frozen=True)
class Intake:
    layout: str  # canvas, moodle, blackboard, gradescope or folders
    students: tuple[Student, ...]
    unclaimed: tuple[tuple[str, str], ...] = ()  # Entries that belong to nobody, and why.


@dataclass
class ExerciseResult:
    status: str  # A verdict's, or "missing" or "ambiguous".
    points: float | None  # None: the instructor must act first, so no score may be exported.
    max_points: float
    message: str = ""  # The verdict as the student would read it.
    cause: str = ""  # A few words that are the same for everyone who failed in this way.
    file: str = ""
    line: int = 0
    findings: list[dict[str, object]] = field(default_factory=list)
    speed: dict[str, object] | None = None  # As in `bench --json`, if marks earn points.
    override: str = ""  # The instructor's reason, if they set the points.
    # For an appeal: the sources' SHA-256, the uploads' names, the check's digest, the case,
    # the backends, the build commands and the build log.
    evidence: dict[str, object] = field(default_factory=dict)


@dataclass
class StudentResult:
    id: str
    name: str
    total: float | None  # After any late penalty. None while an exercise's points are.
    max_total: float
    submitted: bool
    late_penalty: float = 0
    notes: list[str] = field(default_factory=list)  # Lateness, refused uploads, overrides.
    exercises: dict[str, ExerciseResult] = field(default_factory=dict)
