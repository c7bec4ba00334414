"""A second opinion on an answer: its check again, on the GPU, under compute-sanitizer."""

import re

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Text, lines, message
from warpbook.base.notices import notice
from warpbook.base.storage import scratch_folder
from warpbook.build.answer import build
from warpbook.build.compiler import Target
from warpbook.check.cases import run_cases
from warpbook.check.check_run import RunSettings
from warpbook.check.grader import Grader
from warpbook.check.judge import judge
from warpbook.check.sanitizer import find_sanitizer
from warpbook.course.model import Exercise
from warpbook.course.submission import Submission
from warpbook.course.verdict import Verdict

TOOLS = ("memcheck", "racecheck", "initcheck", "synccheck")
_CLEAN = re.compile(r"ERROR SUMMARY: 0 errors|RACECHECK SUMMARY: 0 hazards")


def complaints_of(tool: str, grader: Grader, exercise: Exercise, submission: Submission) -> Text:
    """Empty only if the check passed, and the tool said of every process that it found nothing."""
    assert grader.gpu
    if (sanitizer := find_sanitizer()) is None:
        raise WarpbookError("proof-no-sanitizer")
    if why := exercise.why_not_on(grader.gpu.name, grader.gpu.architecture):
        notice(why)
        return ""
    architecture = exercise.architecture_on(grader.gpu.name, grader.gpu.architecture)
    built = build(exercise, submission, Target(architecture, optimised=True, on_gpu=True))
    with scratch_folder() as folder:
        command = (
            *(sanitizer, "--tool", tool, "--log-file", f"{folder}/%p.log"),
            # Some cases make a CUDA call fail on purpose, and some make no call at all.
            *("--report-api-errors", "no", "--require-cuda-init", "no"),
        )
        settings = RunSettings(architecture, grader.seed, on_gpu=True, sanitizer=command)
        run = run_cases(exercise, built.program, settings)
        logs = [path.read_text(errors="replace") for path in sorted(folder.iterdir())]
    return complaints_in(logs) or _failure(judge(exercise, run, built.source_dir))


def complaints_in(logs: list[str]) -> Text:
    if not logs:
        return message("proof-no-sanitizer-log")
    unclean = [log for log in logs if not _CLEAN.search(log)]
    return lines(message("proof-sanitizer-says"), *unclean[0].splitlines()[:20]) if unclean else ""


def _failure(verdict: Verdict) -> Text:
    failure = message("proof-sanitized-failure", status=verdict.status, said=verdict.message)
    return "" if verdict.passed else failure
