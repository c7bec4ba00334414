"""Why a tool cannot work here. That is remembered, so that it costs time only once."""

import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from warpbook.base import places
from warpbook.base.environment import tight_limits, tool_environment
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Message, Text, joined, lines, message
from warpbook.base.notices import notice
from warpbook.base.processes import Finished
from warpbook.base.storage import digest, write_atomically

_MACHINE_TROUBLE = {"disk-full", "compiler-killed"}
_SHOWN_LINES = 8


class Unusable(WarpbookError):
    """This tool will not do, and another may. The message names the tool and the reason."""


@contextmanager
def remembered(*attempt: object) -> Iterator[None]:
    """If this attempt has failed before, raises the same `Unusable` and skips it."""
    record = _records() / digest(attempt, tool_environment(), tight_limits())
    with suppress(OSError, ValueError):
        raise Unusable(msgspec.json.decode(record.read_bytes(), type=Message))
    try:
        yield
    except Unusable as reason:
        notice(message("toolchain-passing-over", reason=str(reason).splitlines()[0]))
        with suppress(OSError, ValueError):
            write_atomically(record, msgspec.json.encode(reason.message))
        raise


def forget() -> None:
    shutil.rmtree(_records(), ignore_errors=True)


def was_interrupted(result: Finished) -> bool:
    """By a signal, a full disk or a lack of memory, none of which tells anything of the tool."""
    from warpbook.explain import diagnose  # Late, since few checks need it.

    return not result.ok and (
        result.timed_out
        or result.status < 0
        or result.status - 128 in (signal.SIGKILL, signal.SIGTERM)
        or any(cause.id in _MACHINE_TROUBLE for cause in diagnose(result.text).causes)
    )


def explained(result: Finished) -> Message:
    """The cause as `warpbook explain` gives it, or else the log's first error or its end."""
    from warpbook.explain import diagnose

    diagnosis = diagnose(result.text)
    log = [line.strip() for line in result.text.splitlines()]
    said: list[Text]
    if diagnosis.unknown_error:
        said = [*log[diagnosis.unknown_error.log_line - 1 :][:_SHOWN_LINES]]
    elif cause := diagnosis.root_cause:
        said = [cause.cause, cause.evidence.text, cause.fix]
    else:
        ending = "toolchain-timed-out" if result.timed_out else "toolchain-ended"
        said = [message(ending, status=result.status), *log[-_SHOWN_LINES:]]
    if limits := tight_limits():
        said.append(message("toolchain-low-limit", options=" ".join(limits)))
    return lines(said[0], *(joined(["  ", part]) for part in said[1:] if part))


def _records() -> Path:
    return places.cache() / "unusable"
