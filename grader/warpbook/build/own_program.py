"""Builds a learner's own program, outside any exercise."""

from collections.abc import Sequence
from pathlib import Path

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import joined
from warpbook.build.compiler import Steps, Target, clean_environment, compile_sources, link
from warpbook.course.submission import HEADERS, SOURCES


def build_program(
    files: Sequence[Path], target: Target, flags: Sequence[str], program: Path, scratch: Path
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
    libraries = [flag for flag in flags if flag.startswith(("-l", "-L")) and flag != "-lineinfo"]
    rdc = [flag for flag in flags if flag in ("-dc", "-rdc=true")]
    relocatable = bool(rdc) or sum(source.endswith(".cu") for source in sources) > 1
    extra = ["--extended-lambda", *(flag for flag in flags if flag not in libraries + rdc)]
    objects = compile_sources(
        steps, sources, target, scratch, relocatable=relocatable, extra_flags=extra
    )
    link(steps, objects, program, libraries)
    return steps
