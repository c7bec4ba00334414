"""The files that a build really read, by the compiler's own account."""

import os
import re
from pathlib import Path

from warpbook.toolchain import toolchain

_PREREQUISITE = re.compile(r"(?:\\[ #]|[^\s\\]|\\(?!\n))+")


def recording_environment(scratch: Path) -> dict[str, str]:
    """Makes gcc write make rules, whoever calls it: we, nvcc or a student's build file."""
    return {"SUNPRO_DEPENDENCIES": str(scratch / "inputs.d")}


def outside_inputs(scratch: Path, source_dir: Path) -> set[Path]:
    """All but the submission's own files, and the headers that come with the compilers."""
    known = (scratch, toolchain.find().include_dir, "/usr/include", "/usr/lib/gcc")
    real = tuple(f"{os.path.realpath(folder)}/" for folder in known)
    # CMake asks for rules of its own, which then take the place of ours.
    rules = (os.fsdecode(file.read_bytes()) for file in scratch.rglob("*.d") if file.is_file())
    paths = {source_dir / name for text in rules for name in prerequisites(text)}
    outside = (path for path in paths if not os.path.realpath(path).startswith(real))
    # A link is kept as one, since it may come to point elsewhere.
    return {Path(os.path.normpath(path)) for path in outside}


def prerequisites(rules: str) -> list[str]:
    words = (word for word in _PREREQUISITE.findall(rules) if not word.endswith(":"))
    return [re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words]
