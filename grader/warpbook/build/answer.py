"""Builds a submission into a program that a check can drive. Cached by content, flags and tools."""

import json
import shutil
import time
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path

from warpbook.base import cache
from warpbook.base.environment import tool_environment
from warpbook.base.errors import WarpbookError
from warpbook.base.storage import digest, scratch_folder
from warpbook.base.version import code_digest
from warpbook.build import entries
from warpbook.build.compiler import Steps, Target, clean_environment, compile_sources, link
from warpbook.build.inputs import outside_inputs, recording_environment
from warpbook.build.outcome import judge_build
from warpbook.build.own_build import own_build_tools, run_own_build
from warpbook.build.reserved import replaced_name
from warpbook.build.sandbox import Sandbox, excess
from warpbook.course.model import Exercise
from warpbook.course.submission import SOURCES, Submission
from warpbook.course.verdict import NotToBeKept, Verdict
from warpbook.toolchain import native, toolchain


@dataclass(frozen=True)
class Build:
    verdict: Verdict  # Passed, if there is a program to check.
    program: Path
    source_dir: Path  # Where its debug information says that the sources are.


def build(
    exercise: Exercise,
    submission: Submission,
    target: Target,
    sandbox: Sandbox | None = None,
    kept_in: Path | None = None,
) -> Build:
    def build_into(folder: Path) -> None:
        # A plain path, away from the workbook: no stale object or solution is within reach.
        with scratch_folder() as scratch:
            source_dir, started = scratch / "answer" / exercise.folder, time.time()
            driver = [entries.entries_object(exercise), native.prepare().driver]
            verdict = _build(exercise, submission, target, scratch, [*map(str, driver)], sandbox)
            if not all(path.is_file() for path in driver):
                raise WarpbookError("the cache was removed during the build. Check again.")
            # A failure may be for want of a file, and no list names what was not there.
            if not verdict.passed:
                raise NotToBeKept(verdict)
            if sandbox is None:
                inputs = cache.fingerprints(outside_inputs(scratch, source_dir), started)
                verdict = replace(verdict, inputs=inputs)
            shutil.move(scratch / "program", folder / "program")
        stored = {"verdict": asdict(verdict), "source_dir": str(source_dir)}
        (folder / "build.json").write_text(json.dumps(stored))

    key = digest(
        (exercise.files, exercise.entries, exercise.declarations, exercise.build, exercise.program),
        (exercise.own_flags or target, exercise.host_across_files, exercise.device_across_files),
        (exercise.folder, submission.digest, native.prepare().driver_digest, code_digest(__name__)),
        (toolchain.find(), tool_environment(), sandbox),
    )
    try:
        folder = cache.entry(
            "builds",
            key,
            build_into,
            is_current=lambda folder: cache.are_unchanged(_stored(folder).verdict.inputs),
            within=kept_in,
        )
    except NotToBeKept as failure:
        return Build(failure.verdict, Path(), Path())
    return _stored(folder)


def _stored(folder: Path) -> Build:
    stored = json.loads((folder / "build.json").read_bytes())
    return Build(
        Verdict.from_json(stored["verdict"]), folder / "program", Path(stored["source_dir"])
    )


def _build(
    exercise: Exercise,
    submission: Submission,
    target: Target,
    scratch: Path,
    driver: list[str],
    sandbox: Sandbox | None,
) -> Verdict:
    source_dir, program = scratch / "answer" / exercise.folder, scratch / "program"
    submission.write_to(source_dir)
    steps = Steps(source_dir, clean_environment(scratch) | recording_environment(scratch))
    if sandbox:
        steps.wrapper = sandbox.for_build(
            scratch, source_dir, [*driver, *own_build_tools(exercise)]
        )
        steps.watchdog = partial(excess, scratch=scratch)
    wrap_main = ["--wrap=main", "--undefined=__wrap_main"]
    if exercise.build != "nvcc":
        host_symbols = run_own_build(steps, exercise, target, [*wrap_main, *driver], program)
        return judge_build(exercise, submission, steps, program, host_symbols)

    sources = [file for file in exercise.files if file.endswith(SOURCES)]
    objects = compile_sources(steps, sources, target, scratch)
    if sandbox and (name := replaced_name(steps, objects)):
        return Verdict(
            "build-failed",
            f"your file defines {name}, which is not yours to replace",
            place=submission.find(rb"\b%s\b" % name.encode()),
        )
    link(steps, objects, program, [f"-Wl,{','.join(wrap_main)}", *driver])
    return judge_build(exercise, submission, steps, program)
