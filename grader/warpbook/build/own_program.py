"""Builds a learner's own program, outside any exercise."""

from collections.abc import Sequence
from pathlib import Path

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import joined
from warpbook.build.compiler import Steps, Target, clean_environment, compile_sources, link
from warpbook.build.own_libraries import Libraries, is_link_flag
from warpbook.course.submission import HEADERS, SOURCES

RELOCATABLE = ("-dc", "-rdc=true", "--device-c", "--relocatable-device-code=true")


def build_program(
    files: Sequence[Path],
    target: Target,
    flags: Sequence[str],
    program: Path,
    scratch: Path,
    *,
    on_gpu: bool = False,
) -> Steps:
    """The sources are compiled where they are, so that their includes work unchanged."""
    for file in files:
        if not file.is_file():
            raise WarpbookError("build-not-a-file", file=file)
        if file.suffix not in SOURCES + HEADERS:
            raise WarpbookError("build-not-a-source", file=file, suffixes=joined(SOURCES, "list"))
    names = [str(file) for file in files if file.suffix in SOURCES]
    sources = [f"./{name}" if name.startswith("-") else name for name in names]
    if not sources:
        raise WarpbookError("build-only-headers")

    steps = Steps(Path.cwd(), clean_environment(scratch))
    libraries = Libraries(flags)
    includes = libraries.include_flags("".join(file.read_text(errors="replace") for file in files))
    flags = [*(flag for flag in flags if not is_link_flag(flag)), *includes]
    rdc = [flag for flag in flags if flag in RELOCATABLE]
    relocatable = bool(rdc) or sum(source.endswith(".cu") for source in sources) > 1
    extra = ["--extended-lambda", *(flag for flag in flags if flag not in rdc)]
    objects = compile_sources(
        steps, sources, target, scratch, relocatable=relocatable, extra_flags=extra
    )
    linked = libraries.for_gpu() if on_gpu else libraries.for_simulator(steps, objects)
    link(steps, objects, program, linked)
    return steps
