"""Runs one case again, keeping every access and every compared value."""

from dataclasses import dataclass, replace
from pathlib import Path

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import render
from warpbook.base.storage import scratch_folder
from warpbook.build.answer import build
from warpbook.build.compiler import Target
from warpbook.check.check_program import check_program
from warpbook.check.check_run import RunSettings, run_check
from warpbook.check.judge import judge
from warpbook.check.simulator import Report
from warpbook.check.transcript import Case, CheckRun
from warpbook.course.model import Exercise
from warpbook.course.submission import Submission

# The most cells that still read well as a row of elements, and as an image.
READABLE_ROW, READABLE_IMAGE = 1100, 20_000


@dataclass(frozen=True)
class Recording:
    case: Case
    labels: list[str]  # Of all the check's cases.
    accesses: bytes  # The simulator's access log.
    counts: Report  # From an optimised build, as budgets are.
    source_dir: Path  # Of that build.


def record(
    exercise: Exercise, submission: Submission, seed: int, label: str | None
) -> Recording | None:
    """None if the files do not build."""
    target = Target(exercise.architectures[0], optimised=False)
    debug = build(exercise, submission, target)
    if not debug.verdict.passed:
        return None
    check, settings = check_program(exercise), RunSettings(target.architecture, seed)
    survey = run_check(check, debug.program, settings)
    if label is None:
        label = _telling_case(survey, bool(judge(exercise, survey, debug.source_dir).case))
    elif label not in survey.labels:
        raise WarpbookError(
            "show-no-such-case", exercise=exercise.id, cases="; ".join(survey.labels)
        )

    settings = replace(settings, only_case=label)
    with scratch_folder() as scratch:
        log = scratch / "accesses"
        log.touch()
        detailed = run_check(check, debug.program, replace(settings, access_log=log))
        accesses = log.read_bytes()
    optimised = build(exercise, submission, replace(target, optimised=True))
    counted = (
        run_check(check, optimised.program, settings) if optimised.verdict.passed else CheckRun()
    )
    case = next((case for case in detailed.cases if case.buffers), Case(label))
    case.label = render(case.label)
    return Recording(case, survey.labels, accesses, counted.launches(), optimised.source_dir)


def _telling_case(survey: CheckRun, has_failed: bool) -> str:
    """The one that failed, or else the largest that can be drawn cell by cell."""
    cases = [case for case in survey.cases if case.is_listed]
    if has_failed:
        return render(cases[-1].label) if cases else ""

    def size(case: Case) -> float:
        cells = max((buffer.cells for buffer in case.buffers.values()), default=0)
        is_image = any(buffer.height > 1 for buffer in case.buffers.values())
        # A squarish image beats a long thin one of the same size.
        sides = (min(buffer.width, buffer.height) for buffer in case.buffers.values())
        side = max(sides) if is_image else 1
        return cells * side if cells <= (READABLE_IMAGE if is_image else READABLE_ROW) else -cells

    return render(max(cases, key=size).label) if cases else ""
