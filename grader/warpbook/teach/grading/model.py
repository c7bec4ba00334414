"""What the stages of grading hand to one another."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from pathlib import Path

from warpbook.base.messages import Message, Text, message
from warpbook.course.enums import Status
from warpbook.teach.grading.roster import Roster, Row

Reasons = tuple[tuple[Text, Message], ...]  # Entries of the download, and why each does not count.


class NoVerdict(StrEnum):
    """The statuses that a gradebook has besides a verdict's."""

    MISSING = "missing"
    AMBIGUOUS = "ambiguous"


class Shortfall(StrEnum):
    """The causes of lost points that no verdict gives."""

    NOT_HANDED_IN = "not-handed-in"
    UPLOAD_REFUSED = "upload-refused"
    SEVERAL_CANDIDATES = "several-candidates"
    STARTER_UNCHANGED = "starter-unchanged"


def cause_in_words(cause: str) -> Message:
    return message("score-cause", cause=cause, spelled=cause.replace("-", " "))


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
    refused: tuple[Message, ...] = ()  # For each upload that was unsafe, too big or unreadable.
    ignored: Reasons = ()
    flagged_late: bool = False  # By the download, which may not give a time.
    submitted_at: datetime | None = None  # Naive if the download gives no time zone.
    aliases: tuple[str, ...] = ()  # Logins, emails and other ids that also name this student.

    @property
    def ids(self) -> tuple[str, ...]:
        return self.id, *self.aliases


@dataclass(frozen=True)
class Intake:
    layout: str  # Its name in intake/layouts.
    students: tuple[Student, ...]
    unclaimed: Reasons = ()  # What belongs to nobody.
    roster: Roster | None = None
    rows: dict[str, Row] = field(default_factory=dict)  # The roster's, by student id.


@dataclass
class ExerciseResult:
    status: Status | NoVerdict
    points: float | None  # None: the instructor must act first, so no score may be exported.
    max_points: float
    message: Text = ""  # The verdict as the student would read it.
    cause: str = ""  # A Shortfall, an id of `warpbook explain`, a FindingKind or a Status.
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
    notes: list[Message] = field(default_factory=list)  # Lateness, refused uploads, overrides.
    exercises: dict[str, ExerciseResult] = field(default_factory=dict)
