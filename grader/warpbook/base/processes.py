"""Running tools under limits, and leaving none of them behind."""

import os
import selectors
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from warpbook.base.messages import Text, message

_GRACE_SECONDS, _WATCH_SECONDS = 1.0, 0.2
# A longer gap between two looks at a tool means that we were suspended, and it with us.
_LONGEST_GAP_SECONDS = 1.0
# What a user, a scheduler or a resource limit sends, as opposed to a program's own faults.
_OUTSIDE_SIGNALS = (
    *(signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGKILL, signal.SIGTERM),
    *(signal.SIGUSR1, signal.SIGUSR2, signal.SIGXCPU),
)
_running: set[subprocess.Popen[bytes]] = set()
_cancelled = threading.Event()


class Cancelled(Exception):
    """The work was called off, so its result means nothing."""


@dataclass(frozen=True)
class Finished:
    status: int
    output: bytes  # Standard output and standard error together.
    timed_out: bool = False
    exceeded: Text = ""  # The limit that ended it, other than time.

    @property
    def ok(self) -> bool:
        return self.status == 0 and not self.timed_out and not self.exceeded

    @property
    def was_killed(self) -> bool:
        """From outside. A shell or a sandbox passes a signal on as 128 plus its number."""
        is_our_doing = self.timed_out or bool(self.exceeded)
        return not is_our_doing and any(self.status in (-n, 128 + n) for n in _OUTSIDE_SIGNALS)

    @property
    def text(self) -> str:
        return self.output.decode(errors="replace")


def run(
    command: Sequence[str | Path],
    *,
    cwd: Path | None = None,
    environment: Mapping[str, str] | None = None,
    seconds: float = 3600,
    output_limit: int = 1 << 24,
    on_output: Callable[[bytes], object] = lambda _: None,
    watchdog: Callable[[int], Text] = lambda _: "",
    descriptors: Sequence[int] = (),
    called_off: threading.Event = _cancelled,
) -> Finished:
    """`watchdog` gets the process id a few times a second, and may name a limit it has passed."""
    raise_if_cancelled(called_off)
    exceeded: Text = ""
    output, timed_out = bytearray(), False
    next_look = time.monotonic() + _WATCH_SECONDS
    with subprocess.Popen(
        command,
        cwd=cwd,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        pass_fds=descriptors,
    ) as process:
        _running.add(process)
        try:
            elapsed, before = 0.0, time.monotonic()
            for chunk in _output_of(process):
                output += chunk
                on_output(chunk)
                now = time.monotonic()
                if now > next_look:
                    exceeded, next_look = watchdog(process.pid), now + _WATCH_SECONDS
                elapsed, before = elapsed + min(now - before, _LONGEST_GAP_SECONDS), now
                timed_out = elapsed > seconds
                is_unwanted = _cancelled.is_set() or called_off.is_set()
                if timed_out or exceeded or len(output) > output_limit or is_unwanted:
                    break
        finally:
            _end(process)
            _running.discard(process)
    raise_if_cancelled(called_off)
    if len(output) > output_limit:
        exceeded = message("limit-output", mebibytes=output_limit >> 20)
    return Finished(process.returncode, bytes(output[:output_limit]), timed_out, exceeded)


def cancel_all() -> None:
    """Ends every tool that `run` started, in any thread, and refuses more until `resume`."""
    _cancelled.set()
    for process in list(_running):
        _signal_group(process, signal.SIGTERM)


def resume() -> None:
    _cancelled.clear()


def raise_if_cancelled(called_off: threading.Event = _cancelled) -> None:
    if _cancelled.is_set() or called_off.is_set():
        raise Cancelled


def _output_of(process: subprocess.Popen[bytes]) -> Iterator[bytes]:
    """Until the process exits. While it is silent, the chunks are empty."""
    assert process.stdout is not None
    with selectors.DefaultSelector() as selector:
        selector.register(process.stdout, selectors.EVENT_READ)
        while True:
            # Asked first, so that nothing written before the exit is missed.
            exited = process.poll() is not None
            is_ready = selector.select(0 if exited else 0.1)
            chunk = os.read(process.stdout.fileno(), 1 << 20) if is_ready else b""
            if exited and not chunk:
                return
            if is_ready and not chunk:
                time.sleep(0.001)
            yield chunk


def _end(process: subprocess.Popen[bytes]) -> None:
    # A check takes the polite request as its cue to end the student's processes.
    if process.poll() is None:
        _signal_group(process, signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            process.wait(_GRACE_SECONDS)
    _signal_group(process, signal.SIGKILL)


def _signal_group(process: subprocess.Popen[bytes], number: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, number)
