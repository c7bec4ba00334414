"""`warpbook profile`: what a program's or an answer's kernels cost."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import message
from warpbook.base.notices import notice, working
from warpbook.build.compiler import Target
from warpbook.check.checker import Checked, Checker
from warpbook.check.grader import Grader
from warpbook.check.simulator import Report, place_of
from warpbook.commands.options import (
    CaseOption,
    ExercisesOption,
    GpuOption,
    SolutionsFlag,
    chosen_tree,
)
from warpbook.commands.run import (
    ArchOption,
    Flags,
    ReportFile,
    build_and_run,
    chosen_architecture,
    conclude,
    refuse_report_over_code,
    write_report,
)
from warpbook.course.architecture import built_for
from warpbook.course.progress import Progress
from warpbook.course.submission import HEADERS, SOURCES
from warpbook.speed.estimates.cases import SampledCase, sample_answer
from warpbook.speed.estimates.estimate import estimates_of
from warpbook.speed.estimates.gpu import USUAL_GPU, GpuData, load_gpu
from warpbook.toolchain import native
from warpbook.toolchain.model import OLDEST_ARCHITECTURE
from warpbook.views.estimate import estimates_page
from warpbook.views.profile import counts_page
from warpbook.views.program import sources_at
from warpbook.views.text import Page, console
from warpbook.views.verdict import verdict_page


def profile(
    context: typer.Context,
    what: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SELECTOR | FILE... [-- ARGS]]", help="help-profile-what"),
    ] = None,
    gpu: GpuOption = None,
    sample: Annotated[bool, typer.Option("--sample", help="help-profile-sample")] = False,
    report: ReportFile = None,
    arch: ArchOption = None,
    flags: Flags = None,
    case: CaseOption = None,
    solutions: SolutionsFlag = False,
    exercises: ExercisesOption = None,
) -> None:
    files = [Path(word) for word in what or []]
    for program in (file for file in files if file.is_file() and not file.suffix):
        _suggest_source(str(program))
    if len(files) > 1 or any(file.suffix in SOURCES + HEADERS or file.is_file() for file in files):
        _refuse(case=case, solutions=solutions, exercises=exercises, is_exercise=False)
        data = load_gpu(gpu or USUAL_GPU) if gpu or sample else None
        architecture = chosen_architecture(arch, data.architecture if data else OLDEST_ARCHITECTURE)
        if data and not built_for(architecture, data.architecture):
            raise WarpbookError(
                "estimate-newer-architecture",
                architecture=architecture,
                gpu=data.title,
                own=data.architecture,
            )
        for word in (file for file in files if not file.suffix and not file.exists()):
            _suggest_source(str(word))
            raise WarpbookError("estimate-stray-word", word=word)
        target = Target(architecture, optimised=True)
        _profile_program(files, context.obj, target, flags or [], report, data, sample)
    _refuse(arch=arch, flag=flags, sample=sample, is_exercise=True)
    data = load_gpu(gpu or USUAL_GPU)
    refuse_report_over_code(report, [])
    course, tree = chosen_tree(solutions, exercises)
    try:
        exercise = Progress(course).chosen(what[0] if what else None)
    except WarpbookError:
        for selector in what or []:
            _suggest_source(selector)
        raise
    data.require_fit_for(exercise)
    native.prepare()
    with working(message("estimate-working", exercise=exercise.id)):
        checked = Checker(course, Grader(eager=True), tree).check(exercise)
        is_right = checked.verdict.is_right
        cases = sample_answer(course, checked, case, data) if is_right else []
    _tell_of_answer(checked, cases, data, is_right)
    if report:
        launches = [launch for each in cases for launch in each.call.launches]
        write_report(report, Report(launches=launches), data)
    raise typer.Exit(0 if is_right else 1)


def _suggest_source(word: str) -> None:
    if (source := Path(f"{word}.cu")).is_file():
        raise WarpbookError("estimate-meant-source", word=word, file=source)


def _refuse(*, is_exercise: bool, **options: object) -> None:
    for name in (name for name, value in options.items() if value):
        raise WarpbookError("estimate-option-unfit", option=f"--{name}", exercise=int(is_exercise))


def _profile_program(
    files: list[Path],
    arguments: list[str],
    target: Target,
    flags: list[str],
    report: Path | None,
    gpu: GpuData | None,
    skips_blocks: bool,
) -> NoReturn:
    settings = {}
    if gpu:
        settings = gpu.request(skips_blocks=skips_blocks, whole_program=True).settings()
        settings["WARPBOOK_SIM_ARCH"] = str(gpu.architecture)
    if skips_blocks:
        notice(message("estimate-only-a-sample"))
    ran = build_and_run(files, arguments, target, flags, report, settings=settings)
    screen, here, launches = console(stderr=True), Path.cwd(), ran.report.launches
    sources = sources_at({place_of(line, here) for launch in launches for line in launch.lines})
    if gpu and (estimates := estimates_of(launches, gpu)):
        page = estimates_page(estimates, sources, here, screen.width)
    elif launches:
        page = counts_page(launches, sources, screen.width)
    else:
        page = Page(screen.width)
        page.line(message("run-no-launch"))
    page.print(screen)
    conclude(ran, report, gpu)


def _tell_of_answer(
    checked: Checked, cases: list[SampledCase], gpu: GpuData, is_right: bool
) -> None:
    screen = console()
    page = Page(screen.width) if is_right else verdict_page(checked, screen.width)
    for case in cases:
        heading = message("estimate-case", status=checked.verdict.status, case=case.label or "none")
        page.line((checked.exercise.id, "bold"), "  ", heading)
        if estimates := estimates_of(case.call.launches, gpu):
            page.add(estimates_page(estimates, checked.submission, case.source_dir, screen.width))
    if not any(case.call.launches for case in cases):
        page.prose(message("run-no-launch" if is_right else "estimate-must-be-right"))
    page.print(screen)
