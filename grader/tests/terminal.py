"""Drives a command in a real pseudo-terminal."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios
import time

ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\r")
PATIENCE_SECONDS = 300


def become_the_foreground():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    # A script's background job ignores Ctrl-C, and so would whatever it starts.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Terminal:
    def __init__(self, command, cwd):
        self.master, self.slave = pty.openpty()
        self.resize(50)
        self.original_settings = termios.tcgetattr(self.slave)
        self.unread = b""
        self.process = subprocess.Popen(
            command,
            cwd=cwd,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env={name: value for name, value in os.environ.items() if name != "LINES"}
            | {"TERM": "xterm-256color", "PAGER": "cat"},
            start_new_session=True,
            preexec_fn=become_the_foreground,
        )

    def resize(self, rows):
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("HHHH", rows, 80, 0, 0))

    def press(self, keys):
        os.write(self.master, keys.encode())

    def expect(self, words):
        """Returns what was shown since the last call, up to these words."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while words not in (text := ESCAPES.sub("", self.unread.decode(errors="replace"))):
            has_ended = self.process.poll() is not None
            if select.select([self.master], [], [], 0.01)[0]:
                self.unread += os.read(self.master, 1 << 16)
            elif has_ended or time.monotonic() > deadline:
                raise AssertionError(f"never saw {words!r} in:\n{text[-3000:]}")
        before, _, after = text.partition(words)
        self.unread = after.encode()
        return before + words

    def is_as_it_was(self):
        return termios.tcgetattr(self.slave) == self.original_settings

    def close(self):
        self.process.terminate()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)
