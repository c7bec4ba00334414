"""Builds our side of a timing: the timer, a challenge's workload and its baseline."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from warpbook.base import cache, places
from warpbook.base.errors import WarpbookError
from warpbook.base.storage import digest
from warpbook.base.version import code_digest
from warpbook.build.compiler import Steps, clean_environment, link
from warpbook.course.architecture import Architecture, architecture_flags
from warpbook.course.includes import with_includes
from warpbook.course.model import Exercise
from warpbook.toolchain import native, toolchain
from warpbook.toolchain.cuda_libraries import CUBLAS

_TIMER = places.HOME / "grader" / "timer"
_WRAP_MAIN = "-Wl,--wrap=main"


def challenge_digest(exercise: Exercise) -> str:
    """Changes with anything of ours that a timing depends on."""
    paths = sorted([*_TIMER.iterdir(), *exercise.challenge_dir.glob("*")])
    return digest(_texts(paths), toolchain.find(), code_digest("warpbook.speed.bench"))


def timer_objects(exercise: Exercise, architecture: Architecture) -> list[Path]:
    """What is linked with an answer."""
    return [*_timer_objects(architecture), _object(exercise.workload, architecture)]


def baseline_program(exercise: Exercise, architecture: Architecture) -> Path:
    """No student's code is in it, so none can slow it down."""
    source = exercise.baseline_source
    uses_cublas = any(b"cublas" in text for text in _texts([source]))
    includes, libraries = (CUBLAS.include_flags(), CUBLAS.link_flags()) if uses_cublas else ([], [])
    objects = [*_timer_objects(architecture), _object(source, architecture, includes)]

    def link_into(folder: Path) -> None:
        steps = Steps(folder, clean_environment(folder))
        link(steps, objects, folder / "program", [_WRAP_MAIN, *libraries])
        steps.require_success("speed-does-not-build", file=places.shown(source))

    return cache.entry("timed", digest(objects, libraries), link_into) / "program"


def _timer_objects(architecture: Architecture) -> list[Path]:
    objects = [_object(source, architecture) for source in sorted(_TIMER.glob("*.cu"))]
    return [*objects, native.timer()]


def _object(source: Path, architecture: Architecture, includes: Sequence[str] = ()) -> Path:
    chain = toolchain.find()
    flags = ["-std=c++17", "--extended-lambda", "--no-compress", "-O2"]
    flags += architecture_flags(architecture)

    def compile_into(folder: Path) -> None:
        # Through links, because nvcc stumbles over some characters in the workbook's own path.
        (folder / "timer").symlink_to(_TIMER)
        (folder / "source").symlink_to(source.parent)
        for header in headers:
            shutil.copy(header, folder)
        steps = Steps(folder, clean_environment(folder))
        nvcc = [chain.nvcc, *chain.host_flags]
        steps.run(*nvcc, *flags, *includes, "-I.", "-c", name, "-o", "object.o")
        steps.require_success("speed-does-not-build", file=places.shown(source))

    name = f"source/{source.name}"
    headers = [
        native.prepare().folder / "warpbook_enums.hpp",
        places.HOME / "simulator/include/warpbook_sim.h",
    ]
    inputs = [source, *sorted(source.parent.iterdir()), *sorted(_TIMER.iterdir()), *headers]
    key = digest(name, _texts(inputs), chain, flags, includes)
    return cache.entry("timer", key, compile_into) / "object.o"


def _texts(paths: Sequence[Path]) -> list[bytes]:
    """Of these files and those that they include, such as another chapter's workload."""
    for path in paths:
        if not path.is_file():
            raise WarpbookError("course-file-missing", file=places.shown(path))
    found = with_includes(paths, lambda path: path.read_bytes() if path.is_file() else None)
    return [text for _, text in found]
