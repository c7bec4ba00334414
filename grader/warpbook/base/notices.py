"""Saying what Warpbook is doing. It goes to standard error, which results never do."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from warpbook.base.messages import Text, message, render

T = TypeVar("T")


@dataclass
class Work:
    done: Text = ""  # Such as "40%" or "3 of 48".


def notice(text: Text) -> None:
    print(render(text), file=sys.stderr, flush=True)


@contextmanager
def working(announcement: Text = "") -> Iterator[Work]:
    """Announces long work. A terminal also gets a line that shows it moving."""
    if announcement:
        notice(announcement)
    work, started = Work(), time.monotonic()
    if not sys.stderr.isatty():
        yield work
        return

    # Imported late, because the launcher may have yet to fetch Rich.
    from rich.console import Console
    from rich.live import Live
    from rich.spinner import Spinner

    spinner = Spinner("line")

    def line() -> str:
        frame = spinner.render(seconds := time.monotonic() - started)
        return f"  {frame} {seconds:.0f} s  {render(work.done)}"

    with Live(
        console=Console(stderr=True, soft_wrap=True, highlight=False, markup=False, emoji=False),
        get_renderable=line,
        transient=True,
        redirect_stdout=False,
    ):
        yield work


def awaited(results: Iterable[T], total: int) -> Iterator[T]:
    """Shows the moving line while each result is awaited, and clears it before that is printed."""
    remaining = iter(results)
    for number in range(total):
        with working() as work:
            work.done = message("command-done", done=number, total=total)
            result = next(remaining)
        yield result
