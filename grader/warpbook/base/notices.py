"""Saying what Warpbook is doing. It goes to standard error, which results never do."""

import itertools
import shutil
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from warpbook.base.messages import Text, render

T = TypeVar("T")
ERASE_LINE = "\r\x1b[K"
SPINNER = "|/-\\"


@dataclass
class Work:
    done: str = ""  # Such as "40%" or "3 of 48".


def notice(message: Text) -> None:
    print(render(message), file=sys.stderr, flush=True)


@contextmanager
def working(message: Text = "") -> Iterator[Work]:
    """Announces long work. A terminal also gets a line that shows it moving."""
    if message:
        notice(message)
    work, finished, started = Work(), threading.Event(), time.monotonic()

    def spin() -> None:
        for frame in itertools.cycle(SPINNER):
            if finished.wait(0.2):
                break
            line = f"  {frame} {time.monotonic() - started:.0f} s  {work.done}"
            print(
                ERASE_LINE + line[: shutil.get_terminal_size().columns - 1],
                end="",
                file=sys.stderr,
                flush=True,
            )
        print(ERASE_LINE, end="", file=sys.stderr, flush=True)

    spinner = threading.Thread(target=spin, daemon=True)
    if sys.stderr.isatty():
        spinner.start()
    try:
        yield work
    finally:
        finished.set()
        if spinner.is_alive():
            spinner.join()


def awaited(results: Iterable[T], total: int) -> Iterator[T]:
    """Shows the moving line while each result is awaited, and clears it before that is printed."""
    remaining = iter(results)
    for number in range(total):
        with working() as work:
            work.done = f"{number} of {total} done"
            result = next(remaining)
        yield result
