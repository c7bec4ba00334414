"""Builds with the student's own Makefile, CMakeLists.txt or script."""

import json
import re
import shlex
import shutil
import sys
from pathlib import Path

from warpbook.base import processes
from warpbook.base.environment import tool_environment
from warpbook.base.errors import WarpbookError
from warpbook.build import link_hook
from warpbook.build.compiler import READABLE_PTX, Steps, Target
from warpbook.course.model import Exercise
from warpbook.toolchain import toolchain, tools


def run_own_build(
    steps: Steps, exercise: Exercise, target: Target, driver: list[str], program: Path
) -> str:
    """Returns the names that some object of the program takes from another."""
    scratch = steps.scratch
    symbols = scratch / "undefined-symbols.txt"
    steps.environment |= _toolkit_environment(exercise, target)
    steps.environment |= _hook_linker(scratch, exercise, driver, program, symbols)
    if exercise.build == "make":
        steps.run(tools.make())
    elif exercise.build == "cmake":
        steps.run(tools.cmake(), "-S", ".", "-B", "build", "--log-level=WARNING")
        steps.run(tools.cmake(), "--build", "build")
    else:
        name_the_line = (
            "unset BASH_ENV; trap 'echo \"build.sh: line $LINENO: this command failed\"' ERR"
        )
        (scratch / "prelude.sh").write_text(name_the_line)
        steps.environment["BASH_ENV"] = str(scratch / "prelude.sh")
        steps.run("bash", "-e", "build.sh", shown=["bash", "build.sh"])
    return symbols.read_text(errors="replace") if symbols.is_file() else ""


def own_build_tools(exercise: Exercise) -> list[Path]:
    """What a sandbox must show to such a build, besides the compilers."""
    if exercise.build == "nvcc":
        return []
    needed = [Path(link_hook.__file__), tools.make()]
    if exercise.build == "cmake" and not tools.cmake().is_relative_to("/usr"):
        needed += [tools.cmake().resolve().parents[1] / name for name in ("bin", "share")]
    return [path for path in needed if path.exists()]


def merged_name(exercise: Exercise, host_symbols: str, program: Path) -> str | None:
    """A name that the task wants used across files, but that no file takes from another."""
    declared = re.findall(
        rb"^\.extern \.(?:func(?:\s*\([^)]*\))?|.*) ([\w$]+)", program.read_bytes(), re.MULTILINE
    )
    device_symbols = _answer_of("c++filt", "--", *sorted({name.decode() for name in declared}))
    for names, symbols in (
        (exercise.host_across_files, host_symbols),
        (exercise.device_across_files, device_symbols),
    ):
        for name in names:
            if not re.search(rf"(^|\s){re.escape(name)}(\(|$)", symbols, re.MULTILINE):
                return name
    return None


def _toolkit_environment(exercise: Exercise, target: Target) -> dict[str, str]:
    """Lets a build file say plain `nvcc`, `g++` and `-lcudart`, wherever the toolkit is."""
    chain = toolchain.find()
    # The last -arch wins, so the verdict does not depend on the GPU that a build file names.
    flags = ["-g"] if exercise.own_flags else [*target.flags, "-Wno-deprecated-gpu-targets"]
    environment = {
        "PATH": tool_environment(chain.nvcc, tools.make())["PATH"],
        "CUDACXX": chain.nvcc,
        "CUDAARCHS": str(target.architecture),
        "CUDA_HOME": str(Path(chain.nvcc).parents[1]),
        "LIBRARY_PATH": chain.library_dir,
        "NVCC_PREPEND_FLAGS": " ".join(chain.host_flags),
        "NVCC_APPEND_FLAGS": " ".join([*flags, READABLE_PTX]),
    }
    if chain.include_dir != "/usr/include":
        environment["CPATH"] = chain.include_dir
    return environment


def _hook_linker(
    scratch: Path, exercise: Exercise, driver: list[str], program: Path, symbols: Path
) -> dict[str, str]:
    chain = toolchain.find()
    hooks = scratch / "linker"
    hooks.mkdir()
    command = shlex.join([str(Path(sys.executable).resolve()), "-I", "-S", link_hook.__file__])
    # gcc looks for real-ld, and clang for ld, in COMPILER_PATH.
    for name in ("real-ld", "ld"):
        (hooks / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n', encoding="utf-8")
        (hooks / name).chmod(0o755)
    linker = _answer_of(chain.host_compiler, "-print-prog-name=ld")
    settings = {
        "linker": shutil.which(linker),
        "program": exercise.program,
        "output": str(program),
        "symbols": str(symbols),
        "driver": driver,
        "cudart": chain.cudart,
    }
    return {"COMPILER_PATH": str(hooks), "WARPBOOK_LINK": json.dumps(settings)}


def _answer_of(*command: str) -> str:
    result = processes.run(command, environment=tool_environment())
    if not result.ok:
        raise WarpbookError(
            "build-tool-failed", tool=command[0], status=result.status, said=result.text
        )
    return result.text.strip()
