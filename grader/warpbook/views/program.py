"""What `warpbook run` says of a learner's own program."""

import os
import signal
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from warpbook.base.messages import Text, message, say
from warpbook.base.notices import notice
from warpbook.check.own_program import Ran
from warpbook.check.simulator import Report, place_of, to_findings
from warpbook.course.submission import Place, Submission
from warpbook.views.build_log import LOG_LINES, add_build_log
from warpbook.views.findings import add_findings, add_source_line
from warpbook.views.text import Page, plain

MOST_FINDINGS = 25
FIRST_PROGRESS_SECONDS, LONGEST_SILENCE_SECONDS = 3, 30


@dataclass
class ProgressLines:
    """Whole lines, ever rarer, since the program writes to the same terminal."""

    started: float = field(default_factory=time.monotonic)
    due: float = FIRST_PROGRESS_SECONDS

    def update(self, report: Report) -> None:
        seconds = time.monotonic() - self.started
        event, report.progress = report.progress, None
        if event and seconds >= self.due:
            self.due = seconds + min(seconds, LONGEST_SILENCE_SECONDS)
            facts = {key: getattr(event, key) for key in ("started", "blocks", "launch", "kernel")}
            notice(plain(say("run-progress", seconds=round(seconds), **facts)))


def sources_at(places: Iterable[Place | None]) -> Submission:
    here = Path.cwd()
    # Path.is_file raises an error for a name that is too long.
    names = {p.file for p in places if p and os.path.isfile(here / p.file)}  # noqa: PTH113
    return Submission(here, {name: (here / name).read_bytes() for name in names})


def failed_build_page(command: str, log: str, width: int) -> Page:
    """Unlike a verdict it gives the fix, since finding that is no exercise here."""
    from warpbook.explain import diagnose

    page = Page(width)
    page.line((f"$ {command}", "dim"))
    add_build_log(page, log, LOG_LINES, indent=0)
    if cause := diagnose(log).root_cause:
        file, line = cause.evidence.file, cause.evidence.line
        place = Place(file, line) if file and line else None
        page.line()
        page.line((message("run-build-failed", cause=cause.id), "bold red"))
        add_source_line(page, place, sources_at([place]), indent=2)
        page.prose(message("run-cause-and-fix", cause=cause.cause, fix=cause.fix), indent=2)
    return page


def run_page(ran: Ran, width: int) -> Page:
    here, report, page = Path.cwd(), ran.report, Page(width)
    findings = to_findings(report.findings, here)
    sources = sources_at(place for f in findings for place in (f.place, f.related))
    add_findings(page, findings, sources, indent=0, most=MOST_FINDINGS)

    def add_remark(heading: Text, style: str, place: Place | None, said: Text) -> None:
        page.line((heading, f"bold {style}"))
        add_source_line(page, place, sources_at([place]), indent=2)
        page.prose(said, indent=2)

    for first in report.printf_overflows[:1]:
        lost = sum(overflow.bytes for overflow in report.printf_overflows)
        dropped = message("run-printf-dropped", bytes=lost)
        add_remark(message("run-printf-full"), "yellow", place_of(first, here), dropped)
    if repeats := sum(launch.repeats for launch in report.launches):
        page.prose(message("run-repeats", count=repeats))
    for stop in report.stops:
        heading = message("run-stopped", reason=stop.reason)
        add_remark(heading, "red", place_of(stop, here), stop.message)
    if ran.interruption:
        page.prose(message("run-cut-short"))
    elif ran.status < 0 and not report.has_fault:
        page.line(message("run-killed", signal=signal.strsignal(-ran.status) or ""))
        if ran.status == -signal.SIGKILL:
            page.prose(message("run-killed-for-memory"))
    return page
