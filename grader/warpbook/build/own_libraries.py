"""Links CUDA's libraries into a program: the real ones, or what takes their place."""

import re
from collections.abc import Sequence
from pathlib import Path

from warpbook.base import processes
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Message, message
from warpbook.build.compiler import Steps
from warpbook.toolchain import native, toolchain
from warpbook.toolchain.cuda_libraries import ALL, SIMULATED, UNSUPPORTED, CudaLibrary

# Static CUDA libraries need it, and none is linked here.
_STATIC_SUPPORT = "-lculibos"
_IN_SIMULATOR = "cuTensorMapEncodeTiled"  # Of the driver API.


def is_link_flag(flag: str) -> bool:
    return flag.startswith(("-l", "-L", "--library=")) and flag != "-lineinfo"


class Libraries:
    """Those that the flags ask for."""

    def __init__(self, flags: Sequence[str]) -> None:
        self._flags = [one for flag in filter(is_link_flag, flags) for one in _one_by_one(flag)]
        self._linked = [library for library in ALL if library in map(_named_by, self._flags)]
        self._simulated = [library for library in SIMULATED if library in self._linked]

    @classmethod
    def named(cls, names: Sequence[str]) -> "Libraries":
        return cls([f"-l{name}" for name in names])

    def include_flags(self, code: str = "") -> list[str]:
        return [
            flag
            for library in SIMULATED
            if library in self._linked or library.header_included_by(code)
            for flag in library.include_flags()
        ]

    def for_gpu(self) -> list[str]:
        shared = {f"-l{library.name}": library for library in SIMULATED}
        return [
            part
            for flag in self._flags
            for part in (shared[flag].link_flags() if flag in shared else [flag])
        ]

    def for_simulator(self, steps: Steps, objects: Sequence[Path]) -> list[str | Path]:
        """No real one is linked: it would look for a GPU, and quietly do nothing."""
        others = [flag for flag in self._flags if not _named_by(flag) and flag != _STATIC_SUPPORT]
        if not self._linked or not steps.ok:
            return [*others]
        stops = steps.scratch / "unsupported_calls.c"
        stops.write_text(_stops(self._linked, _undefined(steps, objects)))
        # The stand-ins come before the weak stops, and need more than the real runtime exports.
        return [*others, *self._stand_ins(), "-xc", stops, "-xnone", _simulator()]

    def read_by_build(self, *, on_gpu: bool) -> list[Path]:
        """What a sandbox must show to the compiler and the linker."""
        if not self._linked:
            return []
        headers = [Path(flag.removeprefix("-I")) for flag in self.include_flags()]
        return headers + (self.real_folders() if on_gpu else [*self._stand_ins(), _simulator()])

    def real_folders(self) -> list[Path]:
        """Whole folders, since cuBLAS loads its companion from beside it."""
        return [library.real_file().parent for library in self._simulated]

    def _stand_ins(self) -> list[Path]:
        return [native.stand_in(library) for library in self._simulated]

    def forgotten(self, log: str) -> list[Message]:
        missing = re.findall(r"undefined reference to .(\w+)", log)
        return [
            message("run-library-not-linked", library=library.title, name=library.name)
            for library in ALL
            if library not in self._linked and any(map(library.defines, missing))
        ]


def refuse_if_a_header_is_missing(log: str) -> None:
    """Rather than have the learner install a library that would only stop the program."""
    for header in re.findall(r"fatal error: (\S+): No such file", log):
        for library in UNSUPPORTED:
            if library.header_included_by(f"#include <{header}>"):
                raise WarpbookError("unsupported-library", library=library.title, header=header)


def _simulator() -> Path:
    return native.prepare().simulator_dir / Path(toolchain.find().cudart).name


def _one_by_one(flag: str) -> list[str]:
    """nvcc takes a list, as in -lcublas,curand."""
    names = re.fullmatch(r"(?:-l|--library=)(.+)", flag)
    return [f"-l{name}" for name in names[1].split(",")] if names else [flag]


def _named_by(flag: str) -> CudaLibrary | None:
    name = flag.removeprefix("-l")
    return next((library for library in ALL if name and library.is_linked_as(name)), None)


def _undefined(steps: Steps, objects: Sequence[Path]) -> list[str]:
    def run(*command: str | Path) -> str:
        return processes.run([*steps.wrapper, *command], environment=steps.environment).text

    nm = run(toolchain.find().host_compiler, "-print-prog-name=nm").strip()
    return sorted(set(re.findall(r" U (\w+)$", run(nm, "-u", *objects), re.MULTILINE)))


def _stops(libraries: Sequence[CudaLibrary], symbols: Sequence[str]) -> str:
    """C source in which each function of these libraries stops the program by name."""
    lines = ["void warpbook_sim_unsupported_call(const char* name, const char* library);"]
    for library in libraries:
        for symbol in filter(library.defines, (each for each in symbols if each != _IN_SIMULATOR)):
            name = re.sub(r"_v\d+", "", symbol)
            body = f'warpbook_sim_unsupported_call("{name}", "{library.title}");'
            lines.append(f"__attribute__((weak)) void {symbol}(void) {{ {body} }}")
    return "\n".join(lines) + "\n"
