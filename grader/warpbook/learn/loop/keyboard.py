"""Single keys from the terminal, which is put back as it was however the loop ends."""

import os
import select
import signal
import sys
import termios
import tty
from collections.abc import Iterator
from contextlib import contextmanager, suppress

END_OF_INPUT = "\x04"


@contextmanager
def single_keys() -> Iterator[None]:
    terminal = sys.stdin.fileno()
    original = termios.tcgetattr(terminal)
    # The shell restores its own settings at Ctrl-Z, so ours are needed again after `fg`.
    previous = signal.signal(signal.SIGCONT, lambda *_: tty.setcbreak(terminal))
    try:
        tty.setcbreak(terminal, termios.TCSANOW)
        yield
    finally:
        signal.signal(signal.SIGCONT, previous)
        with suppress(termios.error):  # The window may be gone.
            termios.tcsetattr(terminal, termios.TCSANOW, original)


def read_key(seconds: float | None) -> str:
    """Empty if none came in time."""
    if not select.select([sys.stdin], [], [], seconds)[0]:
        return ""
    key = os.read(sys.stdin.fileno(), 1)
    if key == b"\x1b":
        # The letters in an arrow key's sequence are not commands.
        termios.tcflush(sys.stdin, termios.TCIFLUSH)
    return key.decode(errors="replace").lower() or END_OF_INPUT
