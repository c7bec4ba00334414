from dataclasses import dataclass, field

from warpbook.base import cache
from warpbook.base.messages import Text
from warpbook.course.architecture import Architecture
from warpbook.course.enums import Count, FindingKind, Severity, Status
from warpbook.course.submission import Place


@dataclass(frozen=True)
class Finding:
    kind: FindingKind
    severity: Severity
    place: Place | None
    message: Text
    advice: Text = ""
    related: Place | None = None


@dataclass(frozen=True)
class Replay:
    """How to make a failure happen again on the simulator."""

    architecture: Architecture
    order: int = 0
    large: bool = False


@dataclass(frozen=True)
class Verdict:
    status: Status
    message: Text = ""  # What went wrong. Its first line follows the case's label.
    case: Text = ""
    place: Place | None = None
    findings: tuple[Finding, ...] = ()
    backends: tuple[str, ...] = ()
    without_gpu: Text = ""  # Why the machine's GPU had no part in it.
    commands: tuple[str, ...] = ()  # How the program was built.
    build_log: str = ""
    cause: str = ""  # The id that `warpbook explain` gives a failed build.
    output: str = ""  # What the failing case printed, or what a passing main did.
    counts: dict[Count, int] = field(default_factory=dict)  # Those that a budget limits.
    picture: str = ""  # A PNG in the cache.
    replay: Replay | None = None  # Of a failure in which a kernel ran.
    # The fingerprint of each file that the build read from outside the submission.
    inputs: dict[str, str] = field(default_factory=dict)
    used_kernels: bool = True  # False if none was launched, or the host did their work.
    tests: tuple["TestVerdict", ...] = ()  # Where each case gets a verdict of its own.

    @property
    def is_right(self) -> bool:
        """Though it may be wasteful."""
        return self.status in (Status.PASSED, Status.OVER_BUDGET)

    @property
    def passed(self) -> bool:
        return self.status == Status.PASSED

    @property
    def is_current(self) -> bool:
        return cache.are_unchanged(self.inputs)

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == Severity.ERROR]


@dataclass(frozen=True)
class TestVerdict:
    label: str
    is_hidden: bool
    verdict: Verdict


class NotToBeKept(Exception):
    """Carries a verdict out of the making of a cache entry, which is then not made."""

    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict
