"""Running a failure again, and choosing the thread that is behind it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from math import prod
from pathlib import Path

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Message, Text, message, within
from warpbook.base.storage import scratch_folder
from warpbook.build.answer import Build
from warpbook.check.cases import run_cases
from warpbook.check.check_run import RunSettings, Tracing
from warpbook.check.events import WrongElement
from warpbook.check.own_program import simulate
from warpbook.check.simulator import Report
from warpbook.check.trace_log import (
    Launch,
    Shape,
    Thread,
    TraceLog,
    TraceRequest,
    files_in,
    read_trace,
)
from warpbook.check.transcript import Case, CheckRun
from warpbook.course.architecture import Architecture
from warpbook.course.enums import Severity
from warpbook.course.model import Exercise
from warpbook.learn.trace.steps import Step, steps_of
from warpbook.learn.trace.variables import Variables, read_variables


@dataclass
class Replayer:
    """One call of a check, or a whole program. It does the same each time."""

    run: Callable[[TraceRequest], tuple[TraceLog, Report]]
    variables: Variables
    source_dir: Path
    call: int = 0
    case: Text = ""
    wrong_element: WrongElement | None = None
    _paths: dict[Thread, list[Step]] = field(default_factory=dict)

    def record(self, focus: Thread | None, other_records: int = 0) -> TraceLog:
        return self.run(TraceRequest(tuple(self.variables.probes), focus, other_records))[0]

    def path_of(self, thread: Thread) -> list[Step]:
        if thread not in self._paths:
            self._paths[thread] = steps_of(thread, self.record(thread), self.variables)
        return self._paths[thread]


def telling_call(survey: CheckRun) -> tuple[Case, int]:
    """The call that failed, or else the first that launched anything in the last case that did."""
    for case in reversed(survey.cases):
        if case.failure and case.calls:
            return case, (case.wrong_element and case.wrong_element.call) or case.calls[-1]
    listed = [at for at, case in enumerate(survey.cases) if case.is_listed] or [0]
    launching = (c for c in survey.cases[listed[-1] :] if c.calls and c.report.launches)
    case = next(launching, Case(calls=[0]))
    return case, case.calls[0]


def check_replayer(exercise: Exercise, built: Build, settings: RunSettings) -> Replayer:
    case, call = telling_call(run_cases(exercise, built.program, settings))

    def run(request: TraceRequest) -> tuple[TraceLog, Report]:
        tracing = Tracing(call, request, case.wrong_element)
        traced = run_cases(exercise, built.program, replace(settings, tracing=tracing))
        return traced.trace, case.report

    variables = read_variables(built.program.read_bytes())
    return Replayer(run, variables, built.source_dir, call, case.label, case.wrong_element)


def program_replayer(
    program: Path, arguments: Sequence[str], architecture: Architecture
) -> Replayer:
    def run(request: TraceRequest) -> tuple[TraceLog, Report]:
        with scratch_folder() as scratch:
            settings = request.settings(scratch, whole_program=True)
            ran = simulate(
                program, arguments, architecture, scratch, capture=True, settings=settings
            )
            if ran.interruption:
                raise KeyboardInterrupt
            return read_trace(files_in(scratch)[1].read_bytes()), ran.report

    return Replayer(run, read_variables(program.read_bytes()), Path.cwd())


def suspect(replayer: Replayer, log: TraceLog, report: Report) -> tuple[Thread | None, Text]:
    """The thread behind the first finding or wrong element, if one is, and why it was chosen."""
    if not log.launches:
        raise WarpbookError("trace-no-launch")
    last = len(log.launches) - 1
    errors = [found for found in report.findings if found.severity == Severity.ERROR]
    warnings = [] if replayer.wrong_element else report.findings
    faults = [(found.message, found.launch) for found in errors or warnings]
    for said, launch in [*faults, *((stop.message, last) for stop in report.stops)]:
        if named := next((part for part in within(said) if part.id == "name-thread"), None):
            return _named_thread(named, min(launch, last), log), said
    if not (element := replayer.wrong_element):
        return None, ""
    facts = {"element": element.name, "expected": element.expected}
    written = log.element_writer
    if written and (writer := log.writer(written.store, written.thread)[1]):
        return writer, message("trace-wrote-it", actual=element.actual, **facts)
    return _nearest_thread(element, last, log.launches[last]), message(
        "trace-nobody-wrote-it", **facts
    )


def linear(position: Sequence[int], shape: Shape) -> int:
    x, y, z = (*position, 0, 0)[:3]
    return (z * shape[1] + y) * shape[0] + x


def _named_thread(named: Message, launch: int, log: TraceLog) -> Thread:
    def index(part: str, shape: Shape) -> int:
        return linear([*map(int, re.findall(r"\d+", str(named.args[part])))], shape)

    shapes = log.launches[launch]
    return Thread(launch, index("block", shapes.grid), index("thread", shapes.block))


def _nearest_thread(element: WrongElement, number: int, launch: Launch) -> Thread:
    """The one whose place in the grid is most like the element's in its array."""
    place = element.name.args if isinstance(element.name, Message) else {}
    is_flat = prod(launch.grid[1:]) * prod(launch.block[1:]) == 1
    wanted = [place.get("item", element.index), 0, 0]
    if "x" in place and not is_flat:
        wanted = [place[axis] for axis in "xyz"]
    parts = [
        divmod(min(int(str(at)), blocks * threads - 1), threads)
        for at, blocks, threads in zip(wanted, launch.grid, launch.block, strict=True)
    ]
    blocks, threads = zip(*parts, strict=True)
    return Thread(number, linear(blocks, launch.grid), linear(threads, launch.block))
