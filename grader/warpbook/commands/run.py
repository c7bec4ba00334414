"""`warpbook run`: a learner's own program."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, NoReturn

import msgspec
import typer

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import joined, message, render, say
from warpbook.base.notices import notice, working
from warpbook.base.storage import scratch_folder
from warpbook.build.compiler import Steps, Target
from warpbook.build.own_libraries import Libraries, refuse_if_a_header_is_missing
from warpbook.build.own_program import build_program
from warpbook.build.trouble import build_trouble, with_low_limits
from warpbook.check.own_program import Ran, simulate
from warpbook.check.sanitizer import run_on_gpu
from warpbook.check.simulator import Report, status_of_stop, to_findings
from warpbook.check.simulator_events import Event, Launched
from warpbook.course.architecture import HOPPER, Architecture, built_for
from warpbook.course.enums import Status
from warpbook.course.model import BUILD_FILES
from warpbook.course.submission import HEADERS, SOURCES
from warpbook.speed.estimates.estimate import estimate
from warpbook.speed.estimates.gpu import GpuData
from warpbook.toolchain import native, toolchain
from warpbook.toolchain.backend import Backend, choose_gpu
from warpbook.toolchain.model import OLDEST_ARCHITECTURE
from warpbook.views.estimate import estimate_json
from warpbook.views.findings import finding_json
from warpbook.views.program import ProgressLines, failed_build_page, run_page, sources_at
from warpbook.views.text import console, plain

REPORT_VERSION = 1


class RunBackend(StrEnum):
    SIM = "sim"
    GPU = "gpu"


Files = Annotated[list[Path], typer.Argument(metavar="FILE... [-- ARGS]", help="help-run-files")]
ReportFile = Annotated[
    Path | None, typer.Option("--report", metavar="FILE", help="help-run-report")
]
ArchOption = Annotated[str | None, typer.Option("--arch", metavar="N", help="help-run-arch")]
Flags = Annotated[list[str] | None, typer.Option("--flag", metavar="FLAG", help="help-run-flag")]


def run(
    context: typer.Context,
    files: Files,
    backend: Annotated[RunBackend, typer.Option(help="help-run-backend")] = RunBackend.SIM,
    report: ReportFile = None,
    arch: ArchOption = None,
    flags: Flags = None,
) -> None:
    gpu = choose_gpu(Backend(backend))
    architecture = chosen_architecture(arch)
    if gpu:
        architecture = built_for(architecture, gpu.architecture) or gpu.architecture
    target = Target(architecture, optimised=False)
    ran = build_and_run(files, context.obj, target, flags or [], report, on_gpu=gpu is not None)
    conclude(ran, report)


def chosen_architecture(typed: str | None, usual: int = OLDEST_ARCHITECTURE) -> Architecture:
    """As nvcc would take it, or as a compute capability is written: 80, sm_90a or 8.6."""
    known: list[Architecture] = [*toolchain.find().architectures, HOPPER]
    name = (typed or str(usual)).lower().removeprefix("sm_").replace(".", "")
    for architecture in (each for each in known if str(each) == name):
        return architecture
    raise WarpbookError("run-unknown-arch", known=joined(map(str, known), "list"))


def build_and_run(
    files: list[Path],
    arguments: list[str],
    target: Target,
    flags: list[str],
    report: Path | None,
    *,
    on_gpu: bool = False,
    settings: dict[str, str] | None = None,
) -> Ran:
    refuse_report_over_code(report, files)
    with scratch_folder() as scratch:
        try:
            program = built_program(files, target, flags, scratch, on_gpu=on_gpu)
        except typer.Exit:
            conclude(Ran(1), report)
        if on_gpu:
            return run_on_gpu(program, arguments, scratch)
        progress = ProgressLines()
        return simulate(
            program,
            arguments,
            target.architecture,
            scratch,
            on_event=progress.update,
            settings=settings,
        )


def built_program(
    files: list[Path], target: Target, flags: list[str], scratch: Path, *, on_gpu: bool = False
) -> Path:
    """If the build fails, this explains why and ends the command."""
    if not on_gpu:
        native.prepare()
    program = scratch / "program" / files[0].stem
    program.parent.mkdir()
    with working() as work:
        work.done = say("run-building")
        steps = build_program(files, target, flags, program, scratch, on_gpu=on_gpu)
    if not on_gpu:
        refuse_if_a_header_is_missing(steps.log)
    _tell_of_build(steps)
    if steps.ok:
        return program
    for reminder in Libraries(flags).forgotten(steps.log):
        notice(reminder)
    if "requires separate compilation" in steps.log:
        notice(message("run-not-relocatable"))
    raise typer.Exit(1)


def refuse_report_over_code(report: Path | None, sources: list[Path]) -> None:
    if not report or not report.exists():
        return
    real = report.resolve()
    if (
        real.suffix in SOURCES + HEADERS
        or real.name in BUILD_FILES.values()
        or any(source.exists() and real.samefile(source) for source in sources)
    ):
        raise WarpbookError("run-report-over-code", file=report)


def _tell_of_build(steps: Steps) -> None:
    if steps.ok and not steps.log:
        return
    from warpbook.explain.log import without_escapes

    log, screen = without_escapes(steps.log), console(stderr=True)
    if steps.ok:
        notice(plain(log.rstrip()))
        return
    failed_build_page(steps.commands[-1], log, screen.width).print(screen)
    if steps.last.timed_out:
        notice(message("build-too-long", seconds=steps.seconds))
    elif trouble := build_trouble(steps, is_located="error" in log):
        raise WarpbookError(with_low_limits(trouble))


def conclude(ran: Ran, report_file: Path | None, gpu: GpuData | None = None) -> NoReturn:
    report, screen = ran.report, console(stderr=True)
    run_page(ran, screen.width).print(screen)
    if report_file:
        write_report(report_file, report, gpu)
    if ran.interruption:
        raise typer.Exit(128 + ran.interruption)
    if any(status_of_stop(stop) == Status.ERROR for stop in report.stops):
        raise typer.Exit(2)
    raise typer.Exit(1 if report.has_fault or ran.status < 0 else ran.status)


def write_report(file: Path, report: Report, gpu: GpuData | None) -> None:
    def launch_json(launch: Launched) -> dict[str, Any]:
        estimated = gpu and estimate(launch, gpu)
        return _fields(launch) | {"estimate": estimated and estimate_json(estimated)}

    findings = to_findings(report.findings, Path.cwd())
    stored = {
        "version": REPORT_VERSION,
        "findings": [finding_json(finding, sources_at([])) for finding in findings],
        "launches": list(map(launch_json, report.launches)),
        "stops": [_fields(stop) | {"message": render(stop.message)} for stop in report.stops],
    }
    file.write_text(json.dumps(stored, indent=1) + "\n")


def _fields(event: Event) -> dict[str, Any]:
    fields = msgspec.to_builtins(event)
    return {key: value for key, value in fields.items() if key not in ("event", "activity")}
