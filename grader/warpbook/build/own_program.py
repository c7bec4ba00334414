"""Builds a learner's own program, outside any exercise."""

from collections.abc import Sequence
from pathlib import Path

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import joined
from warpbook.build.compiler import (
    DEVICE_LAMBDAS,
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
from warpbook.build.objects import compile_both
from warpbook.build.own_libraries import Libraries, is_link_flag
from warpbook.course.includes import with_includes
from warpbook.course.submission import HEADERS, SOURCES
from warpbook.toolchain import native, toolchain

RELOCATABLE = ("-dc", RELOCATABLE_CODE, "--device-c", "--relocatable-device-code=true")
# Host code then tells simulator/runtime/api/host_reads.cpp what it reads.
WATCH_HOST_READS = (
    "-fsanitize=thread",
    "--param=tsan-instrument-func-entry-exit=0",
    "-U__SANITIZE_THREAD__",
    "-Wno-tsan",
)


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
    flags = [
        *_lambda_flags(files, flags),
        *(flag for flag in flags if not is_link_flag(flag)),
        *includes,
    ]
    rdc = [flag for flag in flags if flag in RELOCATABLE]
    relocatable = bool(rdc) or sum(source.endswith(".cu") for source in sources) > 1
    extra = [flag for flag in flags if flag not in rdc]
    is_watched = not (on_gpu or target.optimised) and _can_watch_host(flags)

    def compile_objects(own: Steps, nvcc: Nvcc) -> list[Path]:
        return compile_sources(
            own,
            sources,
            target,
            scratch,
            relocatable=relocatable,
            extra_flags=extra,
            host_flags=WATCH_HOST_READS if is_watched else (),
            nvcc=nvcc,
        )

    if on_gpu:
        link(steps, compile_objects(steps, plain_nvcc), program, libraries.for_gpu())
        return steps
    separate = [*extra, RELOCATABLE_CODE] if relocatable else extra
    objects, _ = compile_both(
        steps, compile_objects, sources, target.architecture, separate, program
    )
    hooks = list(native.prepare().simulator_dir.iterdir()) if is_watched else []
    link(steps, objects, program, [*libraries.for_simulator(steps, objects), *hooks])
    return steps


def _lambda_flags(files: Sequence[Path], flags: Sequence[str]) -> list[str]:
    if any(flag.startswith(("-I", "-i", "--include", "--pre-include", "-D")) for flag in flags):
        return [DEVICE_LAMBDAS]  # It may be in a header that only the compiler can find.
    sources = with_includes(files, lambda path: path.read_bytes() if path.is_file() else None)
    return lambda_flags(text for _, text in sources)


def _can_watch_host(flags: Sequence[str]) -> bool:
    is_clang = "clang" in Path(toolchain.find().host_compiler).resolve().name
    return not is_clang and not any("sanitize" in flag or "ccbin" in flag for flag in flags)
