"""Findings and source lines, for verdicts and for `warpbook run` alike."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from warpbook.base import places
from warpbook.base.messages import message, render
from warpbook.course.enums import Severity
from warpbook.course.submission import Place, Submission
from warpbook.course.verdict import Finding
from warpbook.views.text import Page

MOST_FINDINGS = 2  # More would push the first off the screen, and are often its echoes.


def path_of(place: Place, sources: Submission) -> str:
    return places.shown(Path(os.path.normpath(sources.folder / place.file)))


def add_source_line(page: Page, place: Place | None, sources: Submission, indent: int) -> None:
    if place is None:
        return
    page.line((f"{path_of(place, sources)}:{place.line}", "cyan"), indent=indent)
    if code := sources.line(place.file, place.line).strip():
        page.line((f"{place.line:>4} | ", "dim"), code[:200], indent=indent)


def add_findings(
    page: Page,
    findings: Sequence[Finding],
    sources: Submission,
    indent: int,
    most: int = MOST_FINDINGS,
) -> None:
    advised = set()
    for finding in findings[:most]:
        colour = "red" if finding.severity == Severity.ERROR else "yellow"
        heading = message("verdict-finding", severity=finding.severity, kind=finding.kind)
        page.line((heading, f"bold {colour}"), indent=indent)
        add_source_line(page, finding.place, sources, indent + 2)
        if finding.related != finding.place:
            add_source_line(page, finding.related, sources, indent + 2)
        page.prose(finding.message, indent=indent + 2)
        if finding.advice not in advised:
            page.prose(finding.advice, indent=indent + 2)
        advised.add(finding.advice)
    if len(findings) > most:
        page.line(message("verdict-more-findings", count=len(findings) - most), indent=indent)


def place_json(place: Place | None, sources: Submission) -> dict[str, Any]:
    return {"file": path_of(place, sources) if place else "", "line": place.line if place else 0}


def finding_json(finding: Finding, sources: Submission) -> dict[str, Any]:
    return {
        "kind": finding.kind,
        "severity": finding.severity,
        **place_json(finding.place, sources),
        "message": render(finding.message),
        "advice": render(finding.advice),
        "related": place_json(finding.related, sources) if finding.related else None,
    }
