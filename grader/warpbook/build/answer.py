"""Builds a submission into a program for a check or a timer. Cached by content, flags and tools."""

import shutil
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from warpbook.base import cache
from warpbook.base.environment import tool_environment
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import message
from warpbook.base.storage import digest, scratch_folder
from warpbook.base.version import code_digest
from warpbook.build import entries
from warpbook.build.compiler import (
    RELOCATABLE_CODE,
    Nvcc,
    Steps,
    Target,
    clean_environment,
    compile_sources,
    lambda_flags,
    link,
    plain_nvcc,
)
from warpbook.build.inputs import outside_inputs, recording_environment
from warpbook.build.objects import compile_both
from warpbook.build.optimised_code import PTX, folder_beside
from warpbook.build.outcome import judge_build
from warpbook.build.own_build import own_build_tools, run_own_build
from warpbook.build.own_libraries import Libraries
from warpbook.build.reserved import replaced_name
from warpbook.build.sandbox import Sandbox, excess
from warpbook.build.windows_headers import stand_ins_for
from warpbook.course.enums import Status
from warpbook.course.model import Exercise
from warpbook.course.parts import headers_to_read_first
from warpbook.course.submission import HEADERS, SOURCES, Submission, supplied_files
from warpbook.course.verdict import NotToBeKept, Verdict
from warpbook.toolchain import native, toolchain

ANSWER_SECONDS = 180


@dataclass(frozen=True)
class Build:
    verdict: Verdict  # Passed, if there is a program to run.
    program: Path
    source_dir: Path  # Where its debug information says that the sources are.

    @property
    def has_optimised_code(self) -> bool:
        """Which the simulator can run in place of a debug build's."""
        return (folder_beside(self.program) / PTX).is_file()


def build(
    exercise: Exercise,
    submission: Submission,
    target: Target,
    sandbox: Sandbox | None = None,
    kept_in: Path | None = None,
    *,
    timer: Sequence[Path] = (),
    for_estimate: bool = False,
) -> Build:
    """The objects of a `timer` take the place of the check's driver."""
    # A GPU knows each kernel's registers. The simulator must be told.
    tells_resources = exercise.build == "nvcc" and (for_estimate or not target.optimised)
    library_files = Libraries.named(exercise.libraries).read_by_build(on_gpu=target.on_gpu)

    def build_into(folder: Path) -> tuple[Verdict, str]:
        # A plain path, away from the workbook: no stale object or solution is within reach.
        with scratch_folder() as scratch:
            driver = timer or [entries.entries_object(exercise), native.prepare().driver]
            ours = [*driver, *library_files]
            steps, started = _staged(exercise, submission, scratch, ours, sandbox), time.time()
            verdict = _build(
                exercise, submission, target, steps, driver, bool(sandbox or timer), tells_resources
            )
            if not all(path.exists() for path in ours):
                raise WarpbookError("build-cache-removed")
            # A failure may be for want of a file, and no list names what was not there.
            if not verdict.passed:
                raise NotToBeKept(verdict)
            inputs = () if sandbox else outside_inputs(scratch, steps.cwd)
            verdict = replace(verdict, inputs=cache.fingerprints(inputs, started))
            shutil.move(scratch / "program", folder / "program")
            if tells_resources:
                shutil.move(folder_beside(scratch / "program"), folder)
        return verdict, str(steps.cwd)

    key = digest(
        (exercise.files, exercise.entries, exercise.declarations, exercise.build, exercise.program),
        (exercise.own_flags or target, exercise.host_across_files, exercise.device_across_files),
        (exercise.folder, submission.digest, native.prepare().driver_digest, code_digest(__name__)),
        exercise.part_files,
        (toolchain.find(), tool_environment(), sandbox, timer, bool(exercise.lab), tells_resources),
        (exercise.libraries, library_files, exercise.relocatable),
    )
    try:
        folder, (verdict, source_dir) = cache.recorded(
            "builds", key, tuple[Verdict, str], build_into, lambda kept: kept[0].is_current, kept_in
        )
    except NotToBeKept as failure:
        return Build(failure.verdict, Path(), Path())
    return Build(verdict, folder / "program", Path(source_dir))


def _staged(
    exercise: Exercise,
    submission: Submission,
    scratch: Path,
    ours: Sequence[Path],
    sandbox: Sandbox | None,
) -> Steps:
    environment = clean_environment(scratch) | recording_environment(scratch)
    environment |= stand_ins_for(submission, scratch)
    steps = Steps(scratch / "answer" / exercise.folder, environment, ANSWER_SECONDS)
    submission.write_to(steps.cwd)
    if sandbox:
        steps.wrapper = sandbox.for_build(scratch, steps.cwd, [*ours, *own_build_tools(exercise)])
        steps.watchdog = partial(excess, scratch=scratch)
    return steps


def _build(
    exercise: Exercise,
    submission: Submission,
    target: Target,
    steps: Steps,
    driver: Sequence[Path],
    is_distrusted: bool,
    tells_resources: bool,
) -> Verdict:
    program, wrap_main = steps.scratch / "program", ["--wrap=main", "--undefined=__wrap_main"]
    if exercise.build != "nvcc":
        symbols = run_own_build(steps, exercise, target, [*wrap_main, *map(str, driver)], program)
        return judge_build(exercise, submission, steps, program, symbols)

    sources, flags = _sources_and_flags(exercise, submission)
    libraries = Libraries.named(exercise.libraries)
    flags += libraries.include_flags()

    def compile_objects(own: Steps, nvcc: Nvcc) -> list[Path]:
        return compile_sources(
            own,
            sources,
            target,
            own.scratch,
            relocatable=exercise.relocatable,
            extra_flags=flags,
            nvcc=nvcc,
        )

    if not tells_resources:
        objects = compile_objects(steps, plain_nvcc)
    else:
        separate = [*flags, RELOCATABLE_CODE] if exercise.relocatable else flags
        objects, optimised = compile_both(
            steps, compile_objects, sources, target.architecture, separate, program
        )
        steps = optimised if steps.ok and not optimised.ok else steps
    if is_distrusted and (name := replaced_name(steps, objects)):
        place = submission.find(rb"\b%s\b" % name.encode())
        return Verdict(Status.BUILD_FAILED, message("build-reserved-name", name=name), place=place)
    linked = libraries.for_gpu() if target.on_gpu else libraries.for_simulator(steps, objects)
    link(steps, objects, program, [f"-Wl,{','.join(wrap_main)}", *driver, *linked])
    return judge_build(exercise, submission, steps, program)


def _sources_and_flags(exercise: Exercise, submission: Submission) -> tuple[list[str], list[str]]:
    flags = lambda_flags(submission.files.values())
    flags += [f"--pre-include={name}" for name in headers_to_read_first(exercise, submission)]
    if not exercise.lab:
        return [file for file in exercise.files if file.endswith(SOURCES)], flags
    # A course's own header is often included as <name.h>, from any of its folders.
    headers = (name for name in supplied_files(exercise) if name.endswith(HEADERS))
    folders = dict.fromkeys(Path(name).parent for name in headers)
    return submission.translation_units, [*flags, *(f"-I{folder}" for folder in folders)]
