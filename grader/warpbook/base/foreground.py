"""Running a user's own program on their terminal, and outliving it whatever ends it."""

import signal
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import current_thread, main_thread

# A terminal signals the program as well as us, so it gets a moment to end by itself.
_FORWARD_SECONDS, _KILL_SECONDS = 0.5, 10.0


@dataclass(frozen=True)
class Ended:
    status: int  # Negative for a signal.
    output: bytes | None = None  # If captured.
    errors: bytes | None = None
    interruption: int = 0  # The signal that asked us to stop, or 0.


def run_in_foreground(
    command: Sequence[str | Path], environment: Mapping[str, str], *, capture: bool = False
) -> Ended:
    """Ctrl-C ends the program and not us. A second one kills a program that ignores it."""
    stream, is_forwarded = subprocess.PIPE if capture else None, False
    with (
        _held_signals() as signals,
        subprocess.Popen(command, env=environment, stdout=stream, stderr=stream) as process,
    ):
        while True:
            with suppress(subprocess.TimeoutExpired):
                output, errors = process.communicate(timeout=0.1)
                return Ended(process.returncode, output, errors, signals[0][0] if signals else 0)
            if signals:
                (number, first), (_, last) = signals[0], signals[-1]
                waited = time.monotonic() - first
                if waited > _KILL_SECONDS or last - first > _FORWARD_SECONDS:
                    process.kill()
                elif waited > _FORWARD_SECONDS and not is_forwarded:
                    process.send_signal(number)
                    is_forwarded = True


@contextmanager
def _held_signals() -> Iterator[list[tuple[int, float]]]:
    """Each with the time at which it came. Those that our parent has us ignore stay so."""
    signals: list[tuple[int, float]] = []
    wanted = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    handlers = {
        number: signal.signal(number, lambda got, _: signals.append((got, time.monotonic())))
        for number in (wanted if current_thread() is main_thread() else ())
        if signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield signals
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
