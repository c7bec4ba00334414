"""Pointing a program at the simulator, and reading what it reports."""

import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from warpbook.build.optimised_code import PTX, RESOURCES, folder_beside
from warpbook.check import simulator_events as events
from warpbook.check.activity import Step
from warpbook.check.source_line import Line
from warpbook.course.architecture import Architecture, capability
from warpbook.course.enums import Count, FindingKind, Severity, Status, StopReason
from warpbook.course.submission import Place
from warpbook.course.verdict import Finding
from warpbook.toolchain import toolchain

_STOP_STATUSES = {
    StopReason.UNSUPPORTED: Status.ERROR,
    StopReason.INTERNAL_ERROR: Status.ERROR,
    StopReason.OUT_OF_MEMORY: Status.ERROR,
    StopReason.DEADLOCK: Status.TIMEOUT,
    StopReason.RUNAWAY: Status.TIMEOUT,
    StopReason.INTERRUPTED: Status.TIMEOUT,
}


def simulator_settings(
    program: Path, architecture: Architecture, *, optimised: bool = False
) -> dict[str, str]:
    """With `optimised`, a debug build runs the device code that was compiled beside it."""
    beside = folder_beside(program)
    files = {"WARPBOOK_SIM_RESOURCES": beside / RESOURCES}
    if optimised:
        files["WARPBOOK_SIM_PTX"] = beside / PTX
    return {
        "WARPBOOK_SIM_ARCH": str(capability(architecture)),
        "WARPBOOK_SIM_SYSTEM_DIRS": toolchain.find().include_dir,
    } | {name: str(path) for name, path in files.items() if path.is_file()}


@dataclass(frozen=True)
class Call:
    steps: list[Step]
    launches: list[events.Launched]


@dataclass
class Report:
    findings: list[events.Found] = field(default_factory=list)
    launches: list[events.Launched] = field(default_factory=list)
    stops: list[events.Stopped] = field(default_factory=list)
    api_errors: list[events.CallFailed] = field(default_factory=list)
    printf_overflows: list[events.PrintfOverflowed] = field(default_factory=list)
    progress: events.Progressed | None = None  # The latest.
    calls: list[Call] = field(default_factory=list)

    def add(self, json_lines: bytes) -> None:
        for event in events.read_events(json_lines):
            match event:
                case events.Found():
                    self.findings.append(event)
                case events.Launched():
                    self.launches.append(event)
                case events.CallEnded():
                    sampled = [launch for launch in self.launches if launch.activity]
                    earlier = sum(len(call.launches) for call in self.calls)
                    self.calls.append(Call(event.steps, sampled[earlier:]))
                case events.Stopped():
                    self.stops.append(event)
                case events.CallFailed():
                    self.api_errors.append(event)
                case events.PrintfOverflowed():
                    self.printf_overflows.append(event)
                case events.Progressed():
                    self.progress = event

    @property
    def has_fault(self) -> bool:
        return bool(self.stops) or any(found.severity == Severity.ERROR for found in self.findings)

    def total(self, count: Count) -> int:
        return sum(launch.counts[count] for launch in self.launches)

    def by_line(self, count: Count) -> Counter[Line]:
        spent: Counter[Line] = Counter()
        for launch in self.launches:
            for line in launch.lines:
                spent[Line(line.file, line.line)] += line.counts[count]
        return +spent


def status_of_stop(stop: events.Stopped) -> Status:
    return _STOP_STATUSES.get(stop.reason, Status.FAULT)


def place_of(source: Line | None, source_dir: Path) -> Place | None:
    if not source or not source.line:
        return None
    path = Path(os.path.normpath(source.file))
    # A header may lie above the exercise's folder, which is two deep at most.
    is_near = path.is_absolute() and path.is_relative_to(source_dir.parent.parent)
    return Place(os.path.relpath(path, source_dir) if is_near else str(path), source.line)


def to_findings(found: Iterable[events.Found], source_dir: Path) -> list[Finding]:
    """The first of each kind at each line, errors first."""
    findings: dict[tuple[FindingKind, Severity, Place | None], Finding] = {}
    for event in found:
        place = place_of(event, source_dir)
        related = place_of(event.related, source_dir)
        finding = Finding(event.kind, event.severity, place, event.message, event.advice, related)
        findings.setdefault((finding.kind, finding.severity, place), finding)
    return sorted(findings.values(), key=lambda finding: finding.severity != Severity.ERROR)
