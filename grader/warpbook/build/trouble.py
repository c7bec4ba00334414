"""Telling the machine's trouble from the student's mistakes."""

import re
import shutil

from warpbook.base.environment import tight_limits
from warpbook.base.messages import Message, Text, joined, lines, message
from warpbook.build.compiler import Steps

_LEAST_FREE_BYTES = 32 << 20
_SIGNALS = r"Killed|Terminated|Hangup|Interrupt|Quit|User\ defined\ signal\ .|CPU\ time\ [a-z ]+"
# All are anchored, because a compiler quotes source lines, indented, and those may say anything.
_KILLED = re.compile(
    rf"""^(?:bwrap|setpriv):\ .*
      | ^\S+:\ (?:fatal|internal\ compiler)\ error:\ (?:{_SIGNALS})\ signal.*
      | ^(?:\S.*\ )?(?:{_SIGNALS})(?:\ \(core\ dumped\))?(?:\ \ .*)?$
      | ^\S.*\b(?:died\ due\ to|terminated\ with)\ signal\ (?:[1-39]|1[025]|24)\b.*
      | ^\nCompilation\ terminated\.
      | ^\S.*\bError\ (?:129|13[017]|143)$
      | ^\S.*:\ Disk\ quota\ exceeded.*""",
    re.MULTILINE | re.VERBOSE,
)
_SHORTAGE = re.compile(
    r"^(?=\S)(?!.*[\d)]: (?:error|warning)\b)"
    r".*(?:No space left on device|File size limit exceeded|File too large|out of memory"
    r"|virtual memory exhausted|Cannot allocate memory|std::bad_alloc|Too many open files"
    r"|Resource temporarily unavailable|Input/output error).*",
    re.MULTILINE,
)


def build_trouble(steps: Steps, *, is_located: bool) -> Message | None:
    """Why a failed build says nothing of the code. `is_located`: it has an error at a line."""
    if steps.last.was_killed:
        return message("build-killed")
    if said := _KILLED.search(steps.log):
        return message("build-stopped", said=said[0].strip())
    if shutil.disk_usage(steps.scratch).free < _LEAST_FREE_BYTES:
        return message("build-disk-full", folder=steps.scratch.parent)
    # A sandbox's limits are ample, so there it is the code that asks too much.
    if (said := _SHORTAGE.search(steps.log)) and (tight_limits() or not steps.wrapper):
        return message("build-ran-short", said=said[0])
    return message("build-failed-oddly") if tight_limits() and not is_located else None


def with_low_limits(trouble: Text) -> Message:
    """Names the shell's limits that are lower than a right answer may need, if it has any."""
    limits = [f"`ulimit {flag}`" for flag in tight_limits()]
    return lines(
        trouble, message("limit-low-ulimit", limits=joined(limits, "and")) if limits else ""
    )
