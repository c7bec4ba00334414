"""From what a build did to a verdict."""

import re
from dataclasses import replace
from pathlib import Path

from warpbook.build import entries
from warpbook.build.compiler import BUILD_SECONDS, Steps
from warpbook.build.diagnostics import first_error_place
from warpbook.build.own_build import merged_name
from warpbook.build.trouble import build_trouble
from warpbook.course.model import BUILD_FILES, Exercise
from warpbook.course.submission import Submission
from warpbook.course.verdict import Verdict

_WHICH_HEADERS = (
    "A check sees the headers below exercises/ that your files include by a relative path in"
    " quotes, and no others of yours."
)


def judge_build(
    exercise: Exercise, submission: Submission, steps: Steps, program: Path, host_symbols: str = ""
) -> Verdict:
    """`host_symbols` is what `run_own_build` returned, for a student's own build."""
    log = _tidied(steps)
    verdict = (
        _interruption(steps, log)
        or _failure(exercise, submission, steps, log)
        or _flaw_of_own_build(exercise, submission, program, host_symbols, log)
        or Verdict("passed", build_log=log)
    )
    return replace(verdict, commands=tuple(steps.commands))


def _interruption(steps: Steps, log: str) -> Verdict | None:
    if steps.timed_out:
        message = f"the build ran past the limit of {BUILD_SECONDS} seconds"
        return Verdict("timeout", message, build_log=log)
    if steps.exceeded:
        message = f"the build passed the limit of {steps.exceeded}"
        return Verdict("build-failed", message, build_log=log)
    return None


def _failure(exercise: Exercise, submission: Submission, steps: Steps, log: str) -> Verdict | None:
    if steps.ok:
        return None
    entry, place = entries.missing_entry(exercise, steps.log), first_error_place(log, submission)
    if trouble := build_trouble(steps, is_located=bool(entry or place)):
        return Verdict("error", trouble, build_log=log)
    if entry:
        message, place = entries.explain_missing(entry, submission)
        return Verdict("build-failed", message, place=place)
    return _explained(Verdict("build-failed", place=place, build_log=log))


def _flaw_of_own_build(
    exercise: Exercise, submission: Submission, program: Path, host_symbols: str, log: str
) -> Verdict | None:
    """A build can succeed and still not do what the exercise asks."""
    if program.is_symlink() or not program.is_file():
        message = f"the build ran, but it linked no program called {exercise.program}"
        place = submission.find(
            rb"^[^#\n]*\b(nvcc|add_executable)\b",
            [BUILD_FILES[exercise.build] or exercise.files[0]],
        )
        return Verdict("build-failed", message, place=place, build_log=log)
    # Read from the text, because what nvcc makes of this flag depends on the machine.
    if exercise.own_flags and (native_flag := submission.find(rb"^[^#\n]*-arch[= ]native")):
        message = "-arch=native builds only for the GPU in this machine"
        return Verdict("wrong-answer", message, place=native_flag, build_log=log)
    if exercise.build != "nvcc" and (name := merged_name(exercise, host_symbols, program)):
        message = (
            f"it builds, but {name} is no longer defined in one file and used from another\n"
            "This exercise is about building files separately. Leave each definition in its own"
            " file, and fix the build."
        )
        return Verdict("wrong-answer", message, build_log=log)
    return None


def _explained(verdict: Verdict) -> Verdict:
    """With the cause, but not the fix: finding that is the exercise."""
    from warpbook.explain import explain_log

    for cause in explain_log(verdict.build_log)[:1]:
        if cause.severity == "error":
            remark = f"\n{_WHICH_HEADERS}" if cause.id == "header-not-found" else ""
            return replace(verdict, message=cause.cause + remark, cause=cause.id)
    return verdict


def _tidied(steps: Steps) -> str:
    """Without the scratch folder's name, which means nothing to the student."""
    log = steps.log.replace(f"{steps.cwd}/", "")
    return re.sub(rf"{re.escape(str(steps.scratch))}/(answer/|\d+-)?", "", log)
