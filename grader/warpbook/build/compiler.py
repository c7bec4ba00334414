"""The compiler commands that turn CUDA sources into a program for the simulator or a GPU."""

import re
import shlex
import shutil
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from warpbook.base import processes
from warpbook.base.environment import tool_environment
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Argument, Text
from warpbook.course.architecture import Architecture, architecture_flags
from warpbook.course.submission import without_comments_and_strings
from warpbook.toolchain import toolchain

# Template libraries such as Thrust take far longer to build than any exercise.
BUILD_SECONDS = 900
LOG_LIMIT = 1 << 20
DEVICE_LINK = "device_link.o"


@dataclass(frozen=True)
class Target:
    """Faults are sought in a debug build, since the optimiser deletes some."""

    architecture: Architecture
    optimised: bool
    with_ptx: bool = True
    on_gpu: bool = False  # It then gets CUDA's real libraries, and not their stand-ins.

    @property
    def flags(self) -> list[str]:
        mode = ["-O2", "-lineinfo"] if self.optimised else ["-G"]
        return [*mode, "-g", *architecture_flags(self.architecture, with_ptx=self.with_ptx)]


# With these nvcc and a small case spend a tenth less time, and a large case far less.
HUGE_PAGES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}
# The simulator reads the PTX as plain text.
READABLE_PTX = "--no-compress"
# A CUDA call at the end of a function would otherwise be blamed on that function's caller.
KEEP_CALLERS = "-Xcompiler=-fno-optimize-sibling-calls"
# With DWARF 5, addr2line 2.40 names nvcc's temporary file until the code first enters a header.
OLDER_LINE_TABLE = "-Xcompiler=-gdwarf-4"
# With it nvcc reads <functional> three times, and takes half as long again.
DEVICE_LAMBDAS = "--extended-lambda"
RELOCATABLE_CODE = "-rdc=true"
# What ptxas says of any debug build with wgmma.
_ABOUT_SPEED = re.compile(r"^ptxas info *: \(C75\d\d\).*\n", re.MULTILINE)
_MAY_BE_A_LAMBDA = re.compile(
    rb"(?<!delete\[)(?<!delete \[)\][\s\\]*(?:\w|\((?![^(){};]*\)\s*[{;]))"
)


def lambda_flags(sources: Iterable[bytes]) -> list[str]:
    """__device__, or a macro for it, follows a lambda's brackets or its parameters."""
    code = map(without_comments_and_strings, sources)
    return [DEVICE_LAMBDAS] if any(map(_MAY_BE_A_LAMBDA.search, code)) else []


def cuda_flags(target: Target) -> list[str]:
    return ["-std=c++17", *target.flags]


def clean_environment(scratch: Path) -> dict[str, str]:
    return tool_environment() | HUGE_PAGES | {"TMPDIR": str(scratch)}


@dataclass
class Steps:
    """Runs build commands in turn, and keeps what a student needs to see of them."""

    cwd: Path
    environment: dict[str, str]
    seconds: float = BUILD_SECONDS
    commands: list[str] = field(default_factory=list)
    log: str = ""
    last: processes.Finished = processes.Finished(0, b"")
    wrapper: Sequence[str] = ()  # Goes before each command: a sandbox.
    watchdog: Callable[[int], Text] = lambda _: ""

    @property
    def scratch(self) -> Path:
        return Path(self.environment["TMPDIR"])

    @property
    def ok(self) -> bool:
        return self.last.ok

    def run(self, *command: str | Path, shown: Sequence[str] | None = None) -> None:
        if not self.ok:
            return
        self.commands.append(shlex.join(shown or [Path(command[0]).name, *map(str, command[1:])]))
        self.last = processes.run(
            [*self.wrapper, *command],
            watchdog=self.watchdog,
            cwd=self.cwd,
            environment=self.environment,
            seconds=self.seconds,
            output_limit=LOG_LIMIT,
        )
        self.log += self.last.text

    def branch(self) -> "Steps":
        """For an attempt that counts only if it is adopted."""
        return replace(self, commands=list(self.commands))

    def adopt(self, branch: "Steps") -> None:
        self.commands, self.log, self.last = branch.commands, branch.log, branch.last

    def require_success(self, complaint: str, /, **facts: Argument) -> None:
        """For the course's own code, whose failure to build is no verdict."""
        if not self.ok:
            raise WarpbookError(complaint, log=self.log[:4000], **facts)


# Makes the command that starts nvcc with these options.
Nvcc = Callable[[Steps, Sequence[str]], list[str]]


def plain_nvcc(_: Steps, options: Sequence[str]) -> list[str]:
    chain = toolchain.find()
    return [chain.nvcc, *chain.host_flags, *options]


def compile_sources(
    steps: Steps,
    sources: Sequence[str],
    target: Target,
    objects_dir: Path,
    *,
    relocatable: bool = False,
    extra_flags: Sequence[str] = (),
    host_flags: Sequence[str] = (),
    nvcc: Nvcc = plain_nvcc,
) -> list[Path]:
    chain = toolchain.find()
    unshown = [READABLE_PTX, KEEP_CALLERS, OLDER_LINE_TABLE]
    unshown += [f"-Xcompiler={flag}" for flag in host_flags]
    options = [*cuda_flags(target), *extra_flags, "-dc" if relocatable else "-c"]
    command = nvcc(steps, [*unshown, *options])
    objects = []
    for number, source in enumerate(sources):
        objects.append(objects_dir / f"{number}-{Path(source).stem}.o")
        if source.endswith(".cu"):
            steps.run(*command, source, "-o", objects[-1], shown=["nvcc", *options, source])
        else:
            language = ["-x", "c"] if source.endswith(".c") else ["-std=c++17"]
            optimisation = ["-O2"] if target.optimised else []
            defines = [flag for flag in extra_flags if flag.startswith(("-I", "-D"))]
            flags = [*language, *optimisation, "-g", *defines, "-c", source]
            compiler = [chain.host_compiler, *host_flags, "-idirafter", chain.include_dir]
            steps.run(*compiler, *flags, "-o", objects[-1], shown=["g++", *flags])
    if not target.optimised:
        steps.log = _ABOUT_SPEED.sub("", steps.log)
    if relocatable:
        linked = objects_dir / DEVICE_LINK
        flags = [*architecture_flags(target.architecture), "-dlink"]
        command = plain_nvcc(steps, [*unshown, *flags])
        steps.run(*command, *objects, "-o", linked, shown=["nvcc", *flags, *_shown(objects)])
        objects.append(linked)
    return objects


def link(
    steps: Steps, objects: Sequence[Path], program: Path, extra: Sequence[str | Path] = ()
) -> None:
    """Against the shared runtime, with no path to it, so the library path decides where it runs."""
    chain = toolchain.find()
    libraries = [f"-L{chain.library_dir}", chain.cudart, "-ldl", "-pthread"]
    # nvcc's device link takes in the device runtime if a kernel calls it.
    device_runtime = Path(chain.library_dir, "libcudadevrt.a")
    if any(path.name == DEVICE_LINK for path in objects) and device_runtime.exists():
        libraries.insert(0, str(device_runtime))
    shown = ["g++", *_shown(objects), "-lcudart"]
    command = [chain.host_compiler, *objects, *extra, *libraries, "-o", program]
    # gold takes a third of the time. A failure is left for the usual linker to word.
    if steps.ok and shutil.which("ld.gold", path=steps.environment["PATH"]):
        quick = steps.branch()
        quick.run(*command, "-fuse-ld=gold", shown=shown)
        if quick.ok and not quick.last.output:
            steps.adopt(quick)
            return
    steps.run(*command, shown=shown)


def _shown(objects: Sequence[Path]) -> list[str]:
    """Without the number that keeps two sources of one name apart."""
    return [path.name.split("-", 1)[-1] for path in objects]
