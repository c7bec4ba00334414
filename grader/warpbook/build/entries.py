"""The small object that tells the driver about an exercise's entries."""

import re
from pathlib import Path

from warpbook.base import cache, places
from warpbook.base.storage import digest
from warpbook.build.compiler import Steps, clean_environment
from warpbook.course.model import EntryPoint, Exercise
from warpbook.toolchain import native, toolchain

OBJECT_NAME = "warpbook_entries.o"


def entries_object(exercise: Exercise) -> Path:
    chain, source = toolchain.find(), _source(exercise)

    def compile_into(folder: Path) -> None:
        (folder / "entries.cpp").write_text(source, encoding="utf-8")
        steps = Steps(folder, clean_environment(folder))
        flags = ["-std=c++20", "-fPIC", f"-I{places.HOME}/grader", "-idirafter", chain.include_dir]
        steps.run(chain.host_compiler, *flags, "-c", "entries.cpp", "-o", OBJECT_NAME)
        steps.require_success("build-bad-entries", exercise=exercise.id)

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
        exercise.declarations,
    ]
    # To the host compiler a kernel is an ordinary function, whose address stands for it.
    lines += [entry.signature.replace("__global__", "") + ";" for entry in exercise.entries]
    lines.append("const warpbook::driver::EntryPoint warpbook::driver::kEntries[] = {")
    for entry in exercise.entries:
        address, names = f"&::{entry.name}", " ".join(entry.parameter_names)
        lines.append(f'  make_entry<{address}>({address}, "{entry.name}", "{names}"),')
    return "\n".join([*lines, "  {}};", ""])
