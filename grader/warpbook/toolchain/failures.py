"""Why a tool cannot work here. That is remembered, so that it costs time only once."""

import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from warpbook.base import places
from warpbook.base.environment import tight_limits, tool_environment
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import render
from warpbook.base.notices import notice
from warpbook.base.processes import Finished
from warpbook.base.storage import digest, write_atomically
from warpbook.explain import diagnose

_MACHINE_TROUBLE = {"disk-full", "compiler-killed"}
_SHOWN_LINES = 8


class Unusable(WarpbookError):
    """This tool will not do, and another may. The message is `TOOL: REASON`."""


@contextmanager
def remembered(*attempt: object) -> Iterator[None]:
    """If this attempt has failed before, raises the same `Unusable` and skips it."""
    record = _records() / digest(attempt, tool_environment(), tight_limits())
    with suppress(OSError):
        raise Unusable(record.read_text(encoding="utf-8", errors="replace"))
    try:
        yield
    except Unusable as reason:
        notice(f"Passing over {str(reason).splitlines()[0]}")
        with suppress(OSError):
            write_atomically(record, str(reason).encode(errors="replace"))
        raise


def forget() -> None:
    shutil.rmtree(_records(), ignore_errors=True)


def was_interrupted(result: Finished) -> bool:
    """By a signal, a full disk or a lack of memory, none of which tells anything of the tool."""
    return not result.ok and (
        result.timed_out
        or result.status < 0
        or result.status - 128 in (signal.SIGKILL, signal.SIGTERM)
        or any(cause.id in _MACHINE_TROUBLE for cause in diagnose(result.text).causes)
    )


def explained(result: Finished) -> str:
    """The cause as `warpbook explain` gives it, or else the log's first error or its end."""
    diagnosis = diagnose(result.text)
    cause = next((cause for cause in diagnosis.causes if cause.severity == "error"), None)
    if diagnosis.unknown_error:
        start = diagnosis.unknown_error.log_line - 1
        first, *rest = result.text.splitlines()[start : start + _SHOWN_LINES]
    elif cause:
        first, rest = render(cause.cause), [cause.evidence.text, render(cause.fix)]
    else:
        first = "It timed out." if result.timed_out else f"It ended with status {result.status}."
        rest = result.text.splitlines()[-_SHOWN_LINES:]
    if limits := tight_limits():
        rest.append(f"A low limit may be the reason: see ulimit {' '.join(limits)}.")
    return "\n  ".join([first, *filter(None, map(str.strip, rest))])


def _records() -> Path:
    return places.cache() / "unusable"
