"""Runs a program on the GPU, under compute-sanitizer's memory check where that is installed."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from warpbook.base.foreground import run_in_foreground
from warpbook.base.messages import message
from warpbook.base.notices import notice
from warpbook.check.check_run import library_path
from warpbook.check.own_program import Ran
from warpbook.check.simulator import Report
from warpbook.check.simulator_events import Found
from warpbook.course.enums import FindingKind, Severity
from warpbook.toolchain import toolchain

_BAD_ACCESS = re.compile(
    r"(?P<what>Invalid __\w+__ \w+ of size \d+ bytes)\n"
    r"=+\s+at .*? in (?P<file>.+):(?P<line>\d+)\n"
    r"=+\s+(?P<who>by thread .*)\n"
    r"=+\s+(?P<where>.*)"
)


def find_sanitizer() -> str | None:
    search_path = ":".join([str(Path(toolchain.find().nvcc).parent), *os.get_exec_path()])
    return shutil.which("compute-sanitizer", path=search_path)


def run_on_gpu(program: Path, arguments: Sequence[str], scratch: Path) -> Ran:
    chain, log = toolchain.find(), scratch / "sanitizer.log"
    wrapper = []
    if sanitizer := find_sanitizer():
        wrapper = [sanitizer, "--log-file", str(log), "--error-exitcode", "1"]
    else:
        notice(message("check-no-sanitizer"))
    environment = os.environ | {"LD_LIBRARY_PATH": library_path(chain.library_dir, scratch)}
    ended = run_in_foreground([*wrapper, program, *arguments], environment)

    text = log.read_text(errors="replace") if log.is_file() else ""
    findings = findings_in(text)
    if not findings and text and "ERROR SUMMARY: 0 errors" not in text:
        notice("\n".join(text.splitlines()[:40]))
    return Ran(**vars(ended), report=Report(findings=findings))


def findings_in(log: str) -> list[Found]:
    return [
        Found(
            access["file"],
            int(access["line"]),
            FindingKind.MISALIGNED
            if "misaligned" in access["where"]
            else FindingKind.OUT_OF_BOUNDS,
            Severity.ERROR,
            f"{access['what']} {access['who']}. {access['where']}.",
            message("check-sanitizer-advice"),
        )
        for access in _BAD_ACCESS.finditer(log)
    ]
