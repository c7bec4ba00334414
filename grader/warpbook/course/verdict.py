from dataclasses import dataclass, field
from typing import Any

from warpbook.course.submission import Place


@dataclass(frozen=True)
class Finding:
    kind: str
    severity: str
    place: Place | None
    message: str
    advice: str = ""
    related: Place | None = None


@dataclass(frozen=True)
class Verdict:
    status: str
    message: str = ""  # What went wrong. Its first line follows the case's label.
    case: str = ""
    place: Place | None = None
    findings: tuple[Finding, ...] = ()
    backends: tuple[str, ...] = ()
    commands: tuple[str, ...] = ()  # How the program was built.
    build_log: str = ""
    cause: str = ""  # The id that `warpbook explain` gives a failed build.
    output: str = ""  # What the failing case printed, or what a passing main did.
    counts: dict[str, int] = field(default_factory=dict)  # Those that a budget limits.
    picture: str = ""  # A PNG in the cache.
    # The fingerprint of each file that the build read from outside the submission.
    inputs: dict[str, str] = field(default_factory=dict)

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    @staticmethod
    def from_json(stored: dict[str, Any]) -> "Verdict":
        """The inverse of dataclasses.asdict."""

        def place(value: dict[str, Any] | None) -> Place | None:
            return Place(**value) if value else None

        findings = tuple(
            Finding(**item | {"place": place(item["place"]), "related": place(item["related"])})
            for item in stored["findings"]
        )
        fields: dict[str, Any] = stored | {
            key: tuple(stored[key]) for key in ("backends", "commands")
        }
        fields.update(place=place(stored["place"]), findings=findings)
        return Verdict(**fields)


class NotToBeKept(Exception):
    """Carries a verdict out of the making of a cache entry, which is then not made."""

    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict
