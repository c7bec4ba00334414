"""Telling the machine's trouble from the student's mistakes."""

import re
import shutil

from warpbook.base.environment import tight_limits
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


def build_trouble(steps: Steps, *, is_located: bool) -> str:
    """Why a failed build says nothing of the code. `is_located`: it has an error at a line."""
    if steps.was_killed:
        return "the build was killed"
    if said := _KILLED.search(steps.log):
        return f"the build was stopped: {said[0].strip()}"
    if shutil.disk_usage(steps.scratch).free < _LEAST_FREE_BYTES:
        return f"the disk that holds {steps.scratch.parent} is full. Free some, or set TMPDIR."
    shortage, limits = _SHORTAGE.search(steps.log), limits_remark()
    # A sandbox's limits are ample, so there it is the code that asks too much.
    if shortage and (limits or not steps.wrapper):
        return f"the build ran short: {shortage[0]}\n{limits}".strip()
    return f"the build failed\n{limits}" if limits and not is_located else ""


def limits_remark() -> str:
    """Empty, unless this shell limits resources to less than a right answer may need."""
    limits = " and ".join(f"`ulimit {flag}`" for flag in tight_limits())
    return limits and f"This shell has a low {limits}. Check again from one without."
