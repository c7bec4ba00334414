"""What timing a challenge yields."""

from dataclasses import dataclass

import msgspec

from warpbook.base.messages import Text
from warpbook.course.enums import Status
from warpbook.course.model import MARKS, Challenge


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

    label: Text
    status: Status = Status.PASSED
    message: Text = ""
    timings: tuple[Timing, ...] = ()

    @property
    def passed(self) -> bool:
        return self.status == Status.PASSED


# Stored verdicts have these names.
class Speed(msgspec.Struct, frozen=True, rename={"gpu": "card", "baseline": "yardstick"}):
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
        earned = [mark for mark in MARKS if ratio is not None and ratio >= challenge.marks[mark]]
        return earned[-1] if earned else ""
