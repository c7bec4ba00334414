"""nvcc with /grader/slicer in its host compiler's place, which makes a small source far quicker."""

import os
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from warpbook.base import cache, processes
from warpbook.base.storage import digest, scratch_folder
from warpbook.base.version import code_digest
from warpbook.build.compiler import (
    BUILD_SECONDS,
    DEVICE_LAMBDAS,
    RELOCATABLE_CODE,
    Steps,
    clean_environment,
    plain_nvcc,
)
from warpbook.toolchain import native, toolchain
from warpbook.toolchain.model import ALLOW_ANY_COMPILER

# These name the student's files, which no prelude is made with.
_OWN_FILES = ("-I", "--pre-include=")
_SLICER = "g++"


class _NotRecorded(Exception):
    """A plain compile will say why, if it matters."""


@dataclass(frozen=True)
class _Recording:
    changed: dict[str, int]  # When each header of the prelude last did.
    spellings: set[str]  # A file or folder of such a name could be included in a header's place.

    def is_current(self) -> bool:
        return _change_times(list(self.changed)) == self.changed


def can_slice(flags: Sequence[str]) -> bool:
    """Any other flag of a user's might change the prelude in a way that we cannot see."""
    return all(
        flag in (DEVICE_LAMBDAS, RELOCATABLE_CODE) or flag.startswith(_OWN_FILES) for flag in flags
    )


def slicing_nvcc(steps: Steps, options: Sequence[str]) -> list[str]:
    common = [option for option in options if not option.startswith(_OWN_FILES)]
    key = digest(common, toolchain.find(), native.prepare().slicer_digest, code_digest(__name__))
    searched = [name for flag in options if flag[:2] == "-I" for name in flag[2:].split(",")]
    try:
        folder, recording = cache.recorded(
            "preludes", key, _Recording, lambda into: _record(common, into), _Recording.is_current
        )
        names = (name for each in (".", *searched) for name in os.listdir(steps.cwd / each))  # noqa: PTH208 - names alone
        if not recording.spellings.isdisjoint(names):
            return plain_nvcc(steps, options)
        # A copy is within a sandbox's reach, and has a path that nvcc does not stumble over.
        copy = Path(tempfile.mkdtemp(dir=steps.scratch), "slicer")
        copy.parent.chmod(0o755)
        shutil.copytree(folder, copy)
    except (_NotRecorded, OSError):
        return plain_nvcc(steps, options)
    return _started_with(copy, options)


def _started_with(slicer_folder: Path, options: Sequence[str]) -> list[str]:
    chain = toolchain.find()
    (slicer_folder / "compiler").symlink_to(chain.host_compiler)
    allowance = [flag for flag in chain.host_flags if flag == ALLOW_ANY_COMPILER]
    return [chain.nvcc, "-ccbin", str(slicer_folder / _SLICER), *allowance, *options]


def _record(options: Sequence[str], into: Path) -> _Recording:
    with scratch_folder() as scratch:
        (folder := scratch / "slicer").mkdir()
        shutil.copy(native.prepare().slicer, folder / _SLICER)
        (scratch / "empty.cu").touch()
        if not processes.run(
            [*_started_with(folder, options), "empty.cu"],
            cwd=scratch,
            environment=clean_environment(scratch) | {"WARPBOOK_RECORD_PRELUDE": "1"},
            seconds=BUILD_SECONDS,
        ).ok:
            raise _NotRecorded
        listed = (os.fsdecode(file.read_bytes()) for file in folder.glob("*.headers"))
        headers = [header for text in listed for header in text.splitlines()]
        unwanted = shutil.ignore_patterns("compiler", "*.headers")
        shutil.copytree(folder, into, ignore=unwanted, dirs_exist_ok=True)
    spellings = {part for header in headers for part in Path(header).parts[-2:]} - {"include"}
    return _Recording(_change_times(headers), spellings)


def _change_times(files: Sequence[str]) -> dict[str, int]:
    try:
        return {file: os.stat(file).st_mtime_ns for file in files}  # noqa: PTH116 - quicker
    except OSError:
        return {}
