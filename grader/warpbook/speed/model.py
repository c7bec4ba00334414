"""What timing a challenge yields."""

from dataclasses import dataclass
from typing import Any

from warpbook.course.model import Challenge


@dataclass(frozen=True)
class Timing:
    case: str
    seconds: float  # The median run.
    bytes: float
    operations: float

    @property
    def rate(self) -> float:
        """In `unit`."""
        return (self.operations / 1e12 if self.operations else self.bytes / 1e9) / self.seconds

    @property
    def unit(self) -> str:
        return "TFLOP/s" if self.operations else "GB/s"


@dataclass(frozen=True)
class Trial:
    """One program's timings, a case each, or why it has none."""

    label: str
    status: str = "passed"
    message: str = ""
    timings: tuple[Timing, ...] = ()

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    @staticmethod
    def from_json(stored: dict[str, Any]) -> "Trial":
        fields: dict[str, Any] = stored | {"timings": tuple(Timing(**t) for t in stored["timings"])}
        return Trial(**fields)


@dataclass(frozen=True)
class Speed:
    gpu: str
    baseline: Trial
    answer: Trial
    steps: tuple[Trial, ...] = ()  # From naive to tuned, without the answer.
    solution: Trial | None = None

    def ratios(self, trial: Trial) -> list[float]:
        pairs = zip(trial.timings, self.baseline.timings, strict=False)
        return [timing.rate / baseline.rate for timing, baseline in pairs]

    @property
    def ratio(self) -> float | None:
        """The answer's, in its worst case. It is rounded as it is shown."""
        return round(min(self.ratios(self.answer)), 2) if self.answer.passed else None

    def mark(self, challenge: Challenge) -> str:
        ratio = self.ratio
        earned = [m for m, least in challenge.marks.items() if ratio is not None and ratio >= least]
        return earned[-1] if earned else ""

    @staticmethod
    def from_json(stored: dict[str, Any]) -> "Speed":
        """The inverse of dataclasses.asdict, for grading, which times no steps."""
        baseline = Trial.from_json(stored.get("baseline") or stored["yardstick"])
        return Speed(
            stored.get("gpu") or stored["card"], baseline, Trial.from_json(stored["answer"])
        )
