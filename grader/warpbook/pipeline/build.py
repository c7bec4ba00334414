"""Builds a submission into a program that a check can drive. Cached by content, flags and tools."""

import json
import shutil
import tempfile
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from warpbook import places
from warpbook.course.model import Exercise
from warpbook.course.submission import SOURCES, Submission
from warpbook.pipeline import entries
from warpbook.pipeline.build_verdict import judge_build
from warpbook.pipeline.compiler import Steps, Target, clean_environment, compile_sources, link
from warpbook.pipeline.own_build import own_build_tools, run_own_build
from warpbook.pipeline.reserved import replaced_name
from warpbook.pipeline.sandbox import Sandbox, excess
from warpbook.pipeline.verdict import Verdict
from warpbook.pipeline.version import pipeline_version
from warpbook.setup import native, toolchain
from warpbook.storage import digest, made_once


@dataclass(frozen=True)
class Build:
    verdict: Verdict  # Passed, if there is a program to check.
    program: Path
    source_dir: Path  # Where its debug information says that the sources are.


class _NotToBeKept(Exception):
    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


def build(
    exercise: Exercise,
    submission: Submission,
    target: Target,
    sandbox: Sandbox | None = None,
    kept_in: Path | None = None,
) -> Build:
    def build_into(folder: Path) -> None:
        # A plain path, away from the workbook: no stale object or solution is within reach.
        with tempfile.TemporaryDirectory(prefix="warpbook-") as scratch:
            source_dir = Path(scratch).resolve() / "answer"
            verdict = _build(exercise, submission, target, source_dir, sandbox)
            if verdict.status in ("timeout", "error"):
                raise _NotToBeKept(verdict)
            if verdict.passed:
                shutil.move(source_dir.parent / "program", folder / "program")
        stored = {"verdict": asdict(verdict), "source_dir": str(source_dir)}
        (folder / "build.json").write_text(json.dumps(stored))

    key = digest(
        (exercise.files, exercise.entries, exercise.declarations, exercise.build, exercise.program),
        (exercise.own_flags or target, exercise.host_across_files, exercise.device_across_files),
        (submission.digest, toolchain.find(), native.prepare().driver_digest, pipeline_version()),
    )
    try:
        folder = made_once((kept_in or places.cache() / "builds") / key, build_into)
    except _NotToBeKept as passing_trouble:
        return Build(passing_trouble.verdict, Path(), Path())
    stored = json.loads((folder / "build.json").read_text())
    return Build(
        Verdict.from_json(stored["verdict"]), folder / "program", Path(stored["source_dir"])
    )


def _build(
    exercise: Exercise,
    submission: Submission,
    target: Target,
    source_dir: Path,
    sandbox: Sandbox | None,
) -> Verdict:
    scratch, program = source_dir.parent, source_dir.parent / "program"
    submission.write_to(source_dir)
    driver = [str(entries.entries_object(exercise)), str(native.prepare().driver)]
    steps = Steps(source_dir, clean_environment(scratch))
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
