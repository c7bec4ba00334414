"""The line to show with a failure. It is a fact about the run, or there is none."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import msgspec

from warpbook.base.messages import Text, lines, message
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


def watch(
    element: WrongElement,
    run: CheckRun,
    settings: RunSettings,
    run_with: Callable[[RunSettings], CheckRun],
) -> TraceLog:
    """Of a run that gives this element again: its case alone, or else with those before it."""

    def log_of(only_case: str, calls_left_out: int) -> TraceLog | None:
        watched = msgspec.structs.replace(element, call=element.call - calls_left_out)
        tracing = Tracing(watched.call, TraceRequest(), watched)
        again = run_with(replace(settings, only_case=only_case, tracing=tracing, counts_only=True))
        return again.trace if again.cases and again.cases[-1].wrong_element == watched else None

    label = run.last_listed_label
    other_calls = sum(len(case.calls) for case in run.cases if case.listed_label != label)
    alone = log_of(label or UNLABELLED, other_calls) if other_calls else None
    return alone or log_of(settings.only_case, 0) or TraceLog()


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
