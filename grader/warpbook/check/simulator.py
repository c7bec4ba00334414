"""Pointing a program at the simulator, and reading what it reports."""

import json
import os
from collections import Counter, deque
from collections.abc import Iterable, MutableSequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from warpbook.course.submission import Place
from warpbook.course.verdict import Finding
from warpbook.toolchain import toolchain

Event = dict[str, Any]

_STOP_STATUSES = {
    "unsupported": "error",
    "internal-error": "error",
    "out-of-memory": "error",
    "deadlock": "timeout",
    "runaway": "timeout",
    "interrupted": "timeout",
}


def simulator_settings(architecture: int) -> dict[str, str]:
    return {
        "WARPBOOK_SIM_ARCH": str(architecture),
        "WARPBOOK_SIM_SYSTEM_DIRS": toolchain.find().include_dir,
    }


@dataclass
class Report:
    """Events by kind. docs/simulator.md gives their keys."""

    findings: list[Event] = field(default_factory=list)
    launches: list[Event] = field(default_factory=list)
    stops: list[Event] = field(default_factory=list)
    api_errors: list[Event] = field(default_factory=list)
    copies_to_host: list[Event] = field(default_factory=list)
    printf_overflows: list[Event] = field(default_factory=list)
    progress: deque[Event] = field(default_factory=lambda: deque(maxlen=1))  # The latest.

    def add(self, json_lines: bytes) -> None:
        lists: dict[str, MutableSequence[Event]] = {
            "finding": self.findings,
            "launch": self.launches,
            "stopped": self.stops,
            "api-error": self.api_errors,
            "copy-to-host": self.copies_to_host,
            "printf-overflow": self.printf_overflows,
            "progress": self.progress,
        }
        for line in json_lines.splitlines():
            # A process that is killed may leave half a line.
            with suppress(ValueError, KeyError, TypeError, AttributeError):
                event = json.loads(line.decode(errors="replace"))
                lists[event.pop("event")].append(event)

    @property
    def has_fault(self) -> bool:
        return bool(self.stops) or any(finding["severity"] == "error" for finding in self.findings)

    def total(self, count: str) -> int:
        return sum(launch["counts"][count] for launch in self.launches)

    def by_line(self, count: str) -> Counter[tuple[str, int]]:
        spent: Counter[tuple[str, int]] = Counter()
        for launch in self.launches:
            for line in launch.get("lines", ()):
                spent[line["file"], line["line"]] += line["counts"][count]
        return +spent


def status_of_stop(stop: Event) -> str:
    return _STOP_STATUSES.get(stop["reason"], "fault")


def place_of(event: Event | None, source_dir: Path) -> Place | None:
    if not event or not event.get("line"):
        return None
    path = Path(os.path.normpath(event["file"]))
    # A header may lie above the exercise's folder, which is two deep at most.
    is_near = path.is_absolute() and path.is_relative_to(source_dir.parent.parent)
    return Place(os.path.relpath(path, source_dir) if is_near else str(path), event["line"])


def to_findings(events: Iterable[Event], source_dir: Path) -> list[Finding]:
    """The first of each kind at each line, errors first."""
    findings: dict[tuple[str, str, Place | None], Finding] = {}
    for event in events:
        place = place_of(event, source_dir)
        finding = Finding(
            kind=event["kind"],
            severity=event["severity"],
            place=place,
            message=event["message"],
            advice=event.get("advice", ""),
            related=place_of(event.get("related"), source_dir),
        )
        findings.setdefault((finding.kind, finding.severity, place), finding)
    return sorted(findings.values(), key=lambda finding: finding.severity != "error")
