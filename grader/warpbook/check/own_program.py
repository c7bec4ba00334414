"""Builds and runs a learner's own program, outside any exercise."""

import os
import select
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Thread

from warpbook.base.errors import WarpbookError
from warpbook.base.foreground import run_in_foreground
from warpbook.build.compiler import Steps, Target, clean_environment, compile_sources, link
from warpbook.check.check_run import library_path
from warpbook.check.simulator import Report, simulator_settings
from warpbook.course.submission import HEADERS, SOURCES
from warpbook.toolchain import native

# Template libraries such as Thrust take far longer to build than any exercise.
BUILD_SECONDS = 900


@dataclass(frozen=True)
class Ran:
    status: int  # Negative for a signal.
    report: Report
    output: bytes | None = None  # If captured.
    errors: bytes | None = None
    interruption: int = 0  # The signal with which the user ended it.


def build_program(
    files: Sequence[Path], target: Target, flags: Sequence[str], program: Path, scratch: Path
) -> Steps:
    """The sources are compiled where they are, so that their includes work unchanged."""
    for file in files:
        if not file.is_file():
            raise WarpbookError(f"{file} is not a file.")
        if file.suffix not in SOURCES + HEADERS:
            raise WarpbookError(
                f"{file} is not a {', '.join(SOURCES)} file. Put the program's arguments after --."
            )
    sources = [
        f"./{file}" if str(file).startswith("-") else str(file)
        for file in files
        if file.suffix in SOURCES
    ]
    if not sources:
        raise WarpbookError("name at least one source file, not only headers.")

    steps = Steps(Path.cwd(), clean_environment(scratch), BUILD_SECONDS)
    libraries = [flag for flag in flags if flag.startswith(("-l", "-L")) and flag != "-lineinfo"]
    rdc = [flag for flag in flags if flag in ("-dc", "-rdc=true")]
    objects = compile_sources(
        steps,
        sources,
        target,
        scratch,
        relocatable=bool(rdc) or sum(source.endswith(".cu") for source in sources) > 1,
        extra_flags=["--extended-lambda", *(flag for flag in flags if flag not in libraries + rdc)],
    )
    link(steps, objects, program, libraries)
    return steps


def simulate(
    program: Path,
    arguments: Sequence[str],
    architecture: int,
    scratch: Path,
    *,
    capture: bool = False,
    on_event: Callable[[Report], object] = lambda _: None,
) -> Ran:
    report, pipe = Report(), scratch / "report"
    environment = {
        **os.environ,
        **simulator_settings(architecture),
        "LD_LIBRARY_PATH": library_path(str(native.prepare().simulator_dir), scratch),
        "WARPBOOK_SIM_REPORT": str(pipe),
    }

    def hear(lines: bytes) -> None:
        report.add(lines)
        on_event(report)

    with _listening(pipe, hear):
        ended = run_in_foreground([program, *arguments], environment, capture=capture)
    return Ran(ended.status, report, ended.output, ended.errors, ended.interruption)


@contextmanager
def _listening(pipe: Path, hear: Callable[[bytes], object]) -> Iterator[None]:
    """A named pipe needs no room on the disk, which the program may fill."""
    os.mkfifo(pipe)
    # Open for writing too, so that it does not end between two of the program's processes.
    descriptor, is_over = os.open(pipe, os.O_RDWR), Event()

    def listen() -> None:
        pending = b""
        while True:
            # Asked first, so that nothing written before the end is missed.
            was_over = is_over.is_set()
            if select.select([descriptor], [], [], 0 if was_over else 0.1)[0]:
                lines, _, pending = (pending + os.read(descriptor, 1 << 20)).rpartition(b"\n")
                hear(lines)
            elif was_over:
                return

    listener = Thread(target=listen, daemon=True)
    listener.start()
    try:
        yield
    finally:
        is_over.set()
        os.write(descriptor, b"\n")  # Wakes the listener.
        listener.join()
        os.close(descriptor)
        pipe.unlink()
