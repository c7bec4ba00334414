"""The line to show with a failure. It is a fact about the run, or there is none."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import msgspec

from warpbook.base.messages import Text, lines, message, render
from warpbook.check.case_choice import UNLABELLED
from warpbook.check.check_run import RunSettings, Tracing
from warpbook.check.events import WrongElement
from warpbook.check.simulator import place_of
from warpbook.check.source_line import Line
from warpbook.check.trace_log import TraceLog, TraceRequest
from warpbook.check.transcript import Case, CheckRun
from warpbook.course.submission import Place
from warpbook.course.verdict import Verdict


def stated_line(case: Case, source_dir: Path) -> tuple[Place | None, Text]:
    """A call that failed, or else the line that the check itself names."""
    for error in case.report.api_errors:
        if place := place_of(error, source_dir):
            return place, message("judge-failed-call", call=error.call, error=error.error)
    blamed = Line(case.blamed.file, case.blamed.line) if case.blamed else None
    return place_of(blamed, source_dir), ""


def watching(run: CheckRun, element: WrongElement, settings: RunSettings) -> Iterator[RunSettings]:
    """Runs that may give the element again: its case alone, and then with those before it."""
    calls: Counter[str] = Counter()
    label = ""
    for case in run.cases:
        label = (render(case.label) or UNLABELLED) if case.is_listed else label
        calls[label] += len(case.calls)
    skipped = calls.total() - calls[label]
    for only_case, left_out in ([(label, skipped)] if skipped else []) + [(settings.only_case, 0)]:
        watched = msgspec.structs.replace(element, call=element.call - left_out)
        tracing = Tracing(watched.call, TraceRequest(), watched)
        yield replace(settings, only_case=only_case, tracing=tracing, counts_only=True)


def with_writer(
    verdict: Verdict, element: WrongElement, log: TraceLog, source_dir: Path
) -> Verdict:
    """Quotes what wrote the wrong element, which was watched in the run that made this log."""
    if not log.element_writer:
        return verdict
    store, thread = log.writer(log.element_writer.store, log.element_writer.thread)
    if store is None or (place := place_of(store, source_dir)) is None:
        return verdict
    who = log.name_of(thread) if thread else ""
    said = message("judge-wrote-element", kind=store.kind, thread=who, element=element.name)
    return replace(verdict, message=lines(verdict.message, said), place=place)
