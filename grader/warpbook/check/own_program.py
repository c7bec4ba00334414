"""Runs a learner's own program on the simulator, outside any exercise."""

import os
import select
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event, Thread

from warpbook.base.foreground import Ended, run_in_foreground
from warpbook.check.check_run import library_path
from warpbook.check.simulator import Report, simulator_settings
from warpbook.course.architecture import Architecture
from warpbook.toolchain import native


@dataclass(frozen=True)
class Ran(Ended):
    report: Report = field(default_factory=Report)


def simulate(
    program: Path,
    arguments: Sequence[str],
    architecture: Architecture,
    scratch: Path,
    *,
    capture: bool = False,
    on_event: Callable[[Report], object] = lambda _: None,
    settings: dict[str, str] | None = None,
) -> Ran:
    report, pipe = Report(), scratch / "report"
    environment = {
        **os.environ,
        **simulator_settings(program, architecture),
        **(settings or {}),
        "LD_LIBRARY_PATH": library_path(str(native.prepare().simulator_dir), scratch),
        "WARPBOOK_SIM_REPORT": str(pipe),
    }

    def hear(lines: bytes) -> None:
        report.add(lines)
        on_event(report)

    with _listening(pipe, hear):
        ended = run_in_foreground([program, *arguments], environment, capture=capture)
    return Ran(**vars(ended), report=report)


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
