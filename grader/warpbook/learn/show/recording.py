"""Runs one case again, keeping every access, every compared value and each thread's steps."""

from dataclasses import dataclass, replace
from pathlib import Path

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import render
from warpbook.base.storage import scratch_folder
from warpbook.build.answer import Build, build
from warpbook.build.compiler import Target
from warpbook.check.cases import run_cases
from warpbook.check.check_run import RunSettings, Tracing
from warpbook.check.checker import Checked
from warpbook.check.simulator import Report
from warpbook.check.trace_log import Thread, TraceLog, TraceRequest
from warpbook.check.transcript import Case
from warpbook.learn.trace.answers import readable_case, telling_run
from warpbook.learn.trace.replays import check_replayer, suspect
from warpbook.learn.trace.variables import Variables

RECORDS_OF_A_PAGE = 240_000


@dataclass(frozen=True)
class Threads:
    log: TraceLog
    variables: Variables
    first: Thread  # The one that the page begins with.
    source_dir: Path


@dataclass(frozen=True)
class Recording:
    case: Case
    labels: list[str]  # Of the check's cases that can be drawn.
    accesses: bytes  # The simulator's access log.
    threads: Threads | None  # None if no kernel ran.
    settings: RunSettings
    counts: Report  # From optimised code, as budgets are.
    source_dir: Path  # Of that code.


def record(
    checked: Checked, typed_case: str | None, records: int = RECORDS_OF_A_PAGE
) -> Recording | None:
    """None if the files do not build."""
    if (chosen := telling_run(checked, typed_case)) is None:
        return None
    (built, settings), exercise = chosen, checked.exercise
    survey = run_cases(exercise, built.program, replace(settings, large=False))
    if settings.large:
        if typed_case:
            raise WarpbookError("show-too-large", case=settings.only_case)
        settings = replace(settings, large=False, only_case=readable_case(survey))
    settings = replace(settings, only_case=settings.only_case or survey.last_listed_label)

    replayer = check_replayer(checked.exercise, built, settings)
    log, report = replayer.run(TraceRequest())
    first = (suspect(replayer, log, report)[0] or Thread(0, 0, 0)) if log.launches else None
    request = TraceRequest(tuple(replayer.variables.probes), first, records)
    with scratch_folder() as scratch:
        accesses = scratch / "accesses"
        accesses.touch()
        tracing = Tracing(replayer.call, request)
        detailed = run_cases(
            exercise, built.program, replace(settings, access_log=accesses, tracing=tracing)
        )
        case = next((case for case in detailed.cases if replayer.call in case.calls), Case())
        return Recording(
            replace(case, label=render(case.label)),
            [label for label in survey.labels if label not in survey.large_labels],
            accesses.read_bytes(),
            Threads(detailed.trace, replayer.variables, first, built.source_dir) if first else None,
            settings,
            *_counted(checked, built, settings),
        )


def _counted(checked: Checked, built: Build, settings: RunSettings) -> tuple[Report, Path]:
    if not built.has_optimised_code:
        built = build(checked.exercise, checked.submission, Target(settings.architecture, True))
    if not built.verdict.passed:
        return Report(), built.source_dir
    run = run_cases(checked.exercise, built.program, replace(settings, optimised=True))
    return run.launches(), built.source_dir
