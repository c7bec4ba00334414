"""The device code of a program as a user would build it, which a debug build says nothing of.

It lies in a folder beside the program. simulator/runtime/kernels/build_facts.cpp reads it.
"""

import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from warpbook.build.compiler import Nvcc, Steps, Target, clean_environment, cuda_flags
from warpbook.course.architecture import Architecture

RESOURCES, PTX = "resources.json", "only.ptx"
_ENTRY = re.compile(
    r"Function properties for (?P<name>\S+)\n\s*(?P<frame>\d+) bytes stack frame"
    r"(?:, (?P<stores>\d+) bytes spill stores, (?P<loads>\d+) bytes spill loads)?.*"
    r"(?:\n.*Used (?P<registers>\d+) registers)?"
)
_PLACE_OR_CALL = re.compile(
    r"\.loc\s+\d+ (\d+) (\d+)|\bcall(?:\.uni)?\s+(?:\([^)]*\),\s*)?([\w$]+)"
)
_DYNAMIC_ARRAY = re.compile(r"^\.extern \.shared .* (\w+)\[\]", re.MULTILINE)


class Function(msgspec.Struct, omit_defaults=True):
    name: str
    frame_bytes: int
    calls: list[tuple[int, int]]  # The line and column of each call to it.
    registers: int = 0  # Of a kernel.
    spill_bytes: int = 0


class Declaration(msgspec.Struct):
    name: str
    file: str
    line: int


@dataclass
class Resources:
    functions: list[Function] = field(default_factory=list)
    declarations: list[Declaration] = field(default_factory=list)


def folder_beside(program: Path) -> Path:
    return program.with_name(f"{program.name}.optimised")


def compile_optimised(
    steps: Steps,
    sources: Sequence[str],
    architecture: Architecture,
    *,
    flags: Sequence[str],
    program: Path,
    nvcc: Nvcc,
) -> Steps:
    """Without the host's half, this takes a third of a build. Returns its own steps."""
    own = replace(steps, commands=[], log="")
    sources = [source for source in sources if source.endswith(".cu")]
    target = Target(architecture, optimised=True, with_ptx=False)
    options = [*cuda_flags(target), *flags, "-cubin", "-Xptxas=-v"]
    include_paths = {k: v for k, v in steps.environment.items() if k.endswith("INCLUDE_PATH")}
    command, modules = nvcc(steps, options) if sources else [], list[Path]()
    for source in sources:
        folder = Path(tempfile.mkdtemp(prefix="optimised-", dir=steps.scratch))
        folder.chmod(0o777)  # A sandbox's compiler may be another user.
        kept: list[str | Path] = ["--keep", "--keep-dir", folder, "-o", folder / "code.cubin"]
        # nvcc names its temporary files by process id, which is the same in every sandbox.
        own.environment = clean_environment(folder) | include_paths
        own.run(*command, source, *kept, shown=["nvcc", *options, source])
        modules += (path for path in folder.glob("*.ptx") if not path.is_symlink())
    own.environment = steps.environment
    if own.ok:
        texts = [path.read_text(errors="replace") for path in modules]
        _store(texts, own.log, [steps.cwd / source for source in sources], folder_beside(program))
    return own


def _store(modules: list[str], log: str, sources: list[Path], folder: Path) -> None:
    ptx = "".join(modules)
    resources = Resources(functions_in(log, ptx), _declarations(ptx, sources))
    folder.mkdir()
    (folder / RESOURCES).write_bytes(msgspec.json.encode(resources))
    if len(modules) == 1:
        (folder / PTX).write_text(ptx, encoding="utf-8")


def functions_in(ptxas_log: str, ptx: str) -> list[Function]:
    calls: dict[str, list[tuple[int, int]]] = {}
    place = (0, 0)
    for line, column, callee in _PLACE_OR_CALL.findall(ptx):
        if callee:
            calls.setdefault(callee, []).append(place)
        else:
            place = int(line), int(column)
    return [
        Function(
            name,
            int(frame),
            calls.get(name, []),
            int(registers or 0),
            int(stores or 0) + int(loads or 0),
        )
        for name, frame, stores, loads, registers in _ENTRY.findall(ptxas_log)
    ]


def _declarations(ptx: str, sources: list[Path]) -> list[Declaration]:
    """PTX gives a variable no line."""
    names = set(_DYNAMIC_ARRAY.findall(ptx))
    return [
        Declaration(name, str(source), number)
        for source in (sources if len(names) > 1 else [])
        for number, line in enumerate(source.read_text(errors="replace").split("\n"), 1)
        if "extern" in line and "__shared__" in line
        for name in names.intersection(re.findall(r"(\w+)\s*\[", line))
    ]
