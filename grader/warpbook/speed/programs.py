"""Links the timer and a challenge's workload with an answer, or builds its baseline."""

import json
import shutil
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from warpbook.base import cache, places, processes
from warpbook.base.errors import WarpbookError
from warpbook.base.storage import digest, scratch_folder
from warpbook.base.version import code_digest
from warpbook.build.compiler import Steps, Target, clean_environment, compile_sources, link
from warpbook.build.inputs import outside_inputs, recording_environment
from warpbook.build.reserved import replaced_name
from warpbook.build.sandbox import Sandbox, excess
from warpbook.course.model import Exercise
from warpbook.course.submission import Submission
from warpbook.toolchain import packages, toolchain

_TIMER = places.HOME / "grader" / "timer"
_WRAP_MAIN = "-Wl,--wrap=main"


class Unbuildable(Exception):
    """The answer's own fault."""


def challenge_digest(exercise: Exercise) -> str:
    """Changes with anything of ours that a timing depends on."""
    paths = sorted([*_TIMER.iterdir(), *exercise.challenge_dir.glob("*")])
    return digest(
        [path.read_bytes() for path in paths], toolchain.find(), code_digest("warpbook.speed.bench")
    )


def answer_program(
    exercise: Exercise,
    submission: Submission,
    architecture: int,
    sandbox: Sandbox | None,
    kept_in: Path | None,
) -> Path:
    ours = [*_timer_objects(architecture), _object(exercise.workload, architecture)]

    def build_into(folder: Path) -> None:
        with scratch_folder() as scratch:
            environment, started = clean_environment(scratch), time.time()
            steps = Steps(
                scratch / "answer" / exercise.folder, environment | recording_environment(scratch)
            )
            submission.write_to(steps.cwd)
            if sandbox:
                steps.wrapper = sandbox.for_build(scratch, steps.cwd, ours)
                steps.watchdog = partial(excess, scratch=scratch)
            sources = submission.translation_units
            objects = compile_sources(steps, sources, Target(architecture, optimised=True), scratch)
            if name := replaced_name(steps, objects):
                raise Unbuildable(f"your file defines {name}, which is not yours to replace")
            link(steps, objects, scratch / "program", [_WRAP_MAIN, *ours])
            if not steps.ok or (scratch / "program").is_symlink():
                raise WarpbookError(
                    f"the answer could not be built for timing:\n{steps.log[:2000]}"
                )
            shutil.move(scratch / "program", folder)
            inputs = cache.fingerprints(
                () if sandbox else outside_inputs(scratch, steps.cwd), started
            )
            (folder / "inputs.json").write_text(json.dumps(inputs))

    def is_current(folder: Path) -> bool:
        return cache.are_unchanged(json.loads((folder / "inputs.json").read_bytes()))

    key = digest(submission.digest, ours, code_digest(__name__))
    return cache.entry("timed", key, build_into, is_current=is_current, within=kept_in) / "program"


def baseline_program(exercise: Exercise, architecture: int) -> Path:
    """No student's code is in it, so none can slow it down."""
    source = exercise.baseline_source
    includes, libraries = _cublas() if "cublas" in _read(source).decode() else ([], [])
    objects = [*_timer_objects(architecture), _object(source, architecture, includes)]

    def link_into(folder: Path) -> None:
        steps = Steps(folder, clean_environment(folder))
        link(steps, objects, folder / "program", [_WRAP_MAIN, *libraries])
        if not steps.ok:
            raise WarpbookError(f"{places.shown(source)} does not link:\n{steps.log[:2000]}")

    return cache.entry("timed", digest(objects, libraries), link_into) / "program"


def _timer_objects(architecture: int) -> list[Path]:
    return [_object(source, architecture) for source in sorted(_TIMER.glob("*.cu"))]


def _object(source: Path, architecture: int, includes: Sequence[str] = ()) -> Path:
    chain = toolchain.find()
    flags = ["-std=c++17", "--extended-lambda", "--no-compress", "-O2", f"-arch=sm_{architecture}"]

    def compile_into(folder: Path) -> None:
        result = processes.run(
            [chain.nvcc, *chain.host_flags, *flags, *includes, "-I.", "-c", name, "-o", "object.o"],
            cwd=_staged(folder, source),
            environment=clean_environment(folder),
        )
        if not result.ok:
            raise WarpbookError(f"{places.shown(source)} does not compile:\n{result.text[:4000]}")

    name = f"source/{source.name}"
    inputs = [source, *sorted(source.parent.iterdir()), *sorted(_TIMER.iterdir())]
    key = digest(name, [_read(path) for path in inputs], chain, flags, includes)
    return cache.entry("timer", key, compile_into) / "object.o"


def _staged(folder: Path, source: Path) -> Path:
    """Through links, because nvcc stumbles over some characters in the workbook's own path."""
    (folder / "timer").symlink_to(_TIMER)
    (folder / "source").symlink_to(source.parent)
    return folder


def _read(path: Path) -> bytes:
    if not path.is_file():
        raise WarpbookError(f"{places.shown(path)} is missing")
    return path.read_bytes()


def _cublas() -> tuple[list[str], list[str]]:
    """Flags to compile and to link with. A toolkit that came without it gets NVIDIA's wheel."""
    chain = toolchain.find()
    name = f"libcublas.so.{chain.major}"
    header, library = Path(chain.include_dir, "cublas_v2.h"), Path(chain.library_dir, name)
    if not (header.is_file() and library.is_file()):
        wheel = packages.fetch(packages.requirements(f"cublas-{chain.major}"))
        header, library = next(wheel.rglob(header.name)), next(wheel.rglob(name))
    # The library finds its own companion, cuBLASLt, beside it.
    return [f"-I{header.parent}"], [str(library), f"-Wl,-rpath,{library.parent}"]
