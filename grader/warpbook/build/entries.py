"""The small object that tells the driver about an exercise's entries."""

import re
from pathlib import Path

from warpbook.base import cache, places, processes
from warpbook.base.environment import tool_environment
from warpbook.base.errors import WarpbookError
from warpbook.base.storage import digest
from warpbook.course.model import EntryPoint, Exercise
from warpbook.toolchain import native, toolchain

OBJECT_NAME = "warpbook_entries.o"


def entries_object(exercise: Exercise) -> Path:
    chain, source = toolchain.find(), _source(exercise)

    def compile_into(folder: Path) -> None:
        (folder / "entries.cpp").write_text(source, encoding="utf-8")
        result = processes.run(
            [chain.host_compiler, "-std=c++20", "-fPIC", "-I", str(places.HOME / "grader")]
            + ["-idirafter", chain.include_dir, "-c", "entries.cpp", "-o", OBJECT_NAME],
            cwd=folder,
            environment=tool_environment() | {"TMPDIR": str(folder)},
        )
        if not result.ok:
            raise WarpbookError("build-bad-entries", exercise=exercise.id, log=result.text)

    key = digest(source, chain, native.prepare().driver_digest)
    return cache.entry("entries", key, compile_into) / OBJECT_NAME


def missing_entry(exercise: Exercise, link_log: str) -> EntryPoint | None:
    """The entry that the linker could not find, unless the student's code has link errors too."""
    owner = ""
    missing = []
    for line in link_log.splitlines():
        if named := re.search(r"([^/\s:]+\.o)\b", line):
            owner = named[1]
        if reference := re.search(r"undefined reference to [`'](\w+)", line):
            if owner != OBJECT_NAME:
                return None
            missing += [entry for entry in exercise.entries if entry.name == reference[1]]
    return missing[0] if missing else None


def _source(exercise: Exercise) -> str:
    lines = [
        "#include <cuda_runtime_api.h>",
        "#include <cstdint>",
        '#include "harness/driver/entry.hpp"',
    ]
    lines.append(exercise.declarations)
    # To the host compiler a kernel is an ordinary function, whose address stands for it.
    lines += [entry.signature.replace("__global__", "") + ";" for entry in exercise.entries]
    lines.append("const warpbook::driver::EntryPoint warpbook::driver::kEntries[] = {")
    for entry in exercise.entries:
        address, names = f"&::{entry.name}", " ".join(entry.parameter_names)
        lines.append(f'  make_entry<{address}>({address}, "{entry.name}", "{names}"),')
    return "\n".join([*lines, "  {}};", ""])
