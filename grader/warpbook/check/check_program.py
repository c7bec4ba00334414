"""Compiles an exercise's GoogleTest check, the first time that it is needed."""

from pathlib import Path

from warpbook.base import cache, places
from warpbook.base.errors import WarpbookError
from warpbook.base.storage import digest, scratch_folder
from warpbook.build.compiler import Steps, clean_environment
from warpbook.check.lab_data import lab_digest
from warpbook.course.includes import with_includes
from warpbook.course.model import Exercise
from warpbook.toolchain import native, toolchain

_PRELUDE = "prelude.hpp"
_LAB_CHECK = Path(__file__).with_name("lab_check.cpp")
# Without contraction, a CPU reference rounds the same way on every processor.
_FLAGS = ("-std=c++20", "-O1", "-ftree-vectorize", "-ffp-contract=off", "-pthread")


def check_digest(exercise: Exercise) -> str:
    """Of all that judges an answer."""
    checks = filter(None, [_source(exercise), exercise.hidden_check])
    return digest([_sources_digest(exercise, check) for check in checks], lab_digest(exercise))


def _source(exercise: Exercise) -> Path:
    return _LAB_CHECK if exercise.lab else exercise.check_source


def _sources_digest(exercise: Exercise, check: Path) -> str:
    return digest(list(check_sources(exercise, check).values()), _harness_key())


def check_sources(exercise: Exercise, check: Path) -> dict[Path, bytes]:
    """With its headers. A check that lies elsewhere may use those of the chapter's checks."""
    if not check.is_file():
        raise WarpbookError("course-file-missing", file=places.shown(check))

    def read(path: Path) -> bytes | None:
        places_to_look = (path, exercise.chapter_dir / "checks" / path.name)
        return next((each.read_bytes() for each in places_to_look if each.is_file()), None)

    return dict(with_includes([check], read))


def check_program(exercise: Exercise) -> Path:
    def compile_into(folder: Path) -> None:
        products = native.prepare()
        libraries = [products.harness, products.folder / products.googletest_library]
        # Named here, since g++ ignores a precompiled header that a chapter's own header includes.
        prelude = ["-include", str(_precompiled_header())]
        prelude += ["-iquote", str(exercise.chapter_dir / "checks")]
        _compile(*prelude, source, *libraries, "-s", "-o", folder / "check")

    source = _source(exercise)
    return cache.entry("checks", _sources_digest(exercise, source), compile_into) / "check"


def _harness_key() -> str:
    products = native.prepare()
    return digest(
        (products.harness_digest, products.googletest_includes, _FLAGS),
        (toolchain.find().host_compiler, toolchain.find().host_version),
    )


def _precompiled_header() -> Path:
    """Reading GoogleTest's headers would take most of each check's compile time."""

    def compile_into(folder: Path) -> None:
        (folder / _PRELUDE).write_text('#include "harness/check.hpp"\n')
        _compile("-x", "c++-header", folder / _PRELUDE, "-o", folder / f"{_PRELUDE}.gch")

    key = digest(_harness_key(), _PRELUDE)
    return cache.entry("headers", key, compile_into) / _PRELUDE


def _compile(*arguments: str | Path) -> None:
    products = native.prepare()
    ours = [places.HOME / "grader", places.HOME / "simulator" / "include", products.folder]
    includes = [f"-I{folder}" for folder in [*ours, *products.googletest_includes]]
    with scratch_folder() as scratch:
        steps = Steps(Path.cwd(), clean_environment(scratch))
        steps.run(toolchain.find().host_compiler, *_FLAGS, *arguments, *includes)
    steps.require_success("check-does-not-compile")
