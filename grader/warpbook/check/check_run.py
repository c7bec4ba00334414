"""Runs a check against a built program."""

import os
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event

from warpbook.base import processes
from warpbook.base.environment import tool_environment
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import message
from warpbook.base.storage import scratch_folder
from warpbook.build.compiler import HUGE_PAGES
from warpbook.build.optimised_code import folder_beside
from warpbook.build.sandbox import Sandbox, excess_of_files
from warpbook.check.activity import EstimateRequest
from warpbook.check.events import Failure, WrongElement
from warpbook.check.simulator import simulator_settings
from warpbook.check.trace_log import TraceRequest, files_in, read_trace
from warpbook.check.transcript import Case, CheckRun, read_run
from warpbook.course.architecture import Architecture
from warpbook.course.enums import Status
from warpbook.toolchain import native, toolchain

# The check itself limits each case. This only guards against a check that never ends.
CHECK_SECONDS = 900
SANITIZED_CASE_SECONDS = 120
# Warp instructions for one block: far above any honest answer, and a few seconds of simulation.
STEP_LIMIT = 1 << 27
LARGE_STEP_LIMIT = 1 << 31
LAB_OUTPUT_MEBIBYTES = 32
# Fresh pages take a third of a large case's time, so the next case gets this one's.
_KEEP_FREED_MEMORY = f"glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold={1 << 30}"
REPORT_NAME = "simulator-report.jsonl"  # As the harness calls it.


@dataclass(frozen=True)
class Tracing:
    call: int
    request: TraceRequest
    element: WrongElement | None = None  # Whose writer is wanted.


@dataclass(frozen=True)
class ProgramSetting:
    """How a lab's program is started."""

    folder: Path
    arguments: tuple[str, ...]
    stdin: Path | None
    seconds: float
    idle_kernels: bool

    def environment(self) -> dict[str, str]:
        return {
            "WARPBOOK_WORKING_FOLDER": str(self.folder),
            "WARPBOOK_STDIN": str(self.stdin or os.devnull),
            "WARPBOOK_CASE_SECONDS": str(self.seconds),
            "WARPBOOK_OUTPUT_MEBIBYTES": str(LAB_OUTPUT_MEBIBYTES),
            "WARPBOOK_SIM_STEP_LIMIT": str(LARGE_STEP_LIMIT),
            "WARPBOOK_LAB_ARGUMENTS": "".join(f"{word}\n" for word in self.arguments),
        } | ({"WARPBOOK_LAB_IDLE_KERNELS": "1"} if self.idle_kernels else {})


@dataclass(frozen=True)
class RunSettings:
    architecture: Architecture
    seed: int
    on_gpu: bool = False
    only_case: str = ""
    order: int = 0  # Unless it is 0, the seed of the order in which threads take turns.
    large: bool = False  # On the simulator, the large cases in place of the small ones.
    # On the simulator, the small cases as a GPU would judge them: by results and faults alone.
    like_gpu: bool = False
    counts_only: bool = False  # With no search for races or unwritten values, as in those two.
    optimised: bool = False  # See simulator_settings.
    tracing: Tracing | None = None
    estimate: EstimateRequest | None = None
    access_log: Path | None = None  # With it, the check also passes on what it compares.
    sandbox: Sandbox | None = None
    library_folders: tuple[Path, ...] = ()  # Of CUDA's real libraries, for the sandbox to show.
    device: str | None = None  # For CUDA_VISIBLE_DEVICES.
    sanitizer: tuple[str, ...] = ()  # A compute-sanitizer command, to run the program under.
    program: ProgramSetting | None = None
    spare_cores: int = 0  # Without them, each check keeps to its slot of one core.
    called_off: Event = field(default_factory=Event, compare=False, repr=False)


def inherited_environment() -> dict[str, str]:
    """All of the user's that reaches a check. CUDA_LAUNCH_BLOCKING would hide a mistake."""
    return tool_environment() | _inherited("WARPBOOK_CASE_SECONDS")


def gpu_environment(device: str | None) -> dict[str, str]:
    """What picks a GPU and reaches it, and nothing that changes how a program runs there."""
    chosen = {} if device is None else {"CUDA_VISIBLE_DEVICES": device}
    return (
        _inherited("CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER", "CUDA_MPS_PIPE_DIRECTORY") | chosen
    )


def _inherited(*names: str) -> dict[str, str]:
    return {name: os.environ[name] for name in names if name in os.environ}


def run_check(
    check: Path, program: Path, settings: RunSettings, scratch: Path | None = None
) -> CheckRun:
    runtime = (
        toolchain.find().library_dir if settings.on_gpu else str(native.prepare().simulator_dir)
    )
    with nullcontext(scratch) if scratch else scratch_folder() as scratch:
        search_path = library_path(runtime, scratch)
        environment = _environment(settings, program, scratch) | {
            "WARPBOOK_PROGRAM": str(program),
            "WARPBOOK_LIBRARY_PATH": search_path,
            "WARPBOOK_WRAPPER": "\n".join(_wrapper(settings, program, search_path, scratch)),
        }
        result = processes.run(
            [check],
            cwd=scratch,
            environment=environment,
            seconds=CHECK_SECONDS,
            output_limit=1 << 28,
            watchdog=lambda _: excess_of_files(scratch) if settings.program else "",
            called_off=settings.called_off,
        )
        # Without its runtime, a program would have run on whichever other the loader found.
        if not Path(runtime).is_dir():
            raise WarpbookError("judge-runtime-removed", folder=runtime)
        run = read_run(result.output)
        if settings.program and result.exceeded:
            failure = Failure(Status.FAULT, message("lab-over-limit", limit=result.exceeded))
            run = CheckRun([Case(is_listed=True, failure=failure)], finished=True)
        elif settings.tracing:
            run.trace = read_trace(files_in(scratch)[1].read_bytes())
    return run


def _environment(settings: RunSettings, program: Path, scratch: Path) -> dict[str, str]:
    """grader/harness/settings.hpp reads these."""
    environment = inherited_environment() | simulator_settings(
        program, settings.architecture, optimised=settings.optimised
    )
    environment |= {
        "WARPBOOK_BACKEND": "gpu" if settings.on_gpu or settings.like_gpu else "sim",
        "WARPBOOK_SEED": str(settings.seed),
        "WARPBOOK_ONLY_CASE": settings.only_case,
        "WARPBOOK_SIM_STEP_LIMIT": str(STEP_LIMIT),
        "WARPBOOK_SIM_CORES": str(1 + settings.spare_cores),
    }
    if settings.order:
        environment["WARPBOOK_SIM_ORDER"] = str(settings.order)
    if settings.order or settings.like_gpu:
        environment["WARPBOOK_REPEAT"] = "1"
    if settings.like_gpu or settings.large or settings.counts_only:
        environment["WARPBOOK_SIM_COUNTS_ONLY"] = "1"
    if not settings.sanitizer:
        environment |= HUGE_PAGES
    if settings.large:
        environment |= {
            "GLIBC_TUNABLES": f"{HUGE_PAGES['GLIBC_TUNABLES']}:{_KEEP_FREED_MEMORY}",
            "WARPBOOK_SIZES": "large",
            "WARPBOOK_SIM_STEP_LIMIT": str(LARGE_STEP_LIMIT),
        }
    if settings.on_gpu:
        environment |= gpu_environment(settings.device)
        environment |= {} if settings.sanitizer else {"WARPBOOK_SIZES": "all"}
    if tracing := settings.tracing:
        environment |= tracing.request.settings(scratch)
        environment["WARPBOOK_TRACED_CALL"] = str(tracing.call)
        if element := tracing.element:
            environment["WARPBOOK_WATCHED_ARGUMENT"] = str(element.argument)
            environment["WARPBOOK_WATCHED_OFFSET"] = str(element.index * element.bytes)
            environment["WARPBOOK_WATCHED_BYTES"] = str(element.bytes)
    if settings.estimate:
        environment |= settings.estimate.settings()
    if settings.sanitizer:
        environment["WARPBOOK_SANITIZED"] = "1"
        environment["WARPBOOK_CASE_SECONDS"] = str(SANITIZED_CASE_SECONDS)
    if settings.access_log:
        environment["WARPBOOK_DETAILED"] = "1"
        environment["WARPBOOK_SIM_ACCESS_LOG"] = str(settings.access_log)
    return environment | (settings.program.environment() if settings.program else {})


def _wrapper(settings: RunSettings, program: Path, search_path: str, scratch: Path) -> list[str]:
    """The command that the student's program runs under."""
    if not settings.sandbox:
        return list(settings.sanitizer)
    report = scratch / REPORT_NAME
    report.touch()
    libraries = readable_libraries(search_path)
    readable = [str(program), *(libraries if settings.on_gpu else libraries[:1])]
    readable += map(str, [*folder_beside(program).glob("*"), *settings.library_folders])
    written = [report, *(files_in(scratch) if settings.tracing else ())]
    cwd = settings.program.folder if settings.program else None
    written += filter(None, [cwd])
    return settings.sandbox.for_run(scratch, written, readable, on_gpu=settings.on_gpu, cwd=cwd)


def library_path(runtime_dir: str, scratch: Path) -> str:
    """Through a link, because a colon in the workbook's own path would split a search path."""
    (scratch / "runtime").symlink_to(runtime_dir)
    return ":".join(filter(None, [str(scratch / "runtime"), os.environ.get("LD_LIBRARY_PATH")]))


def readable_libraries(search_path: str) -> list[str]:
    """The folders that a sandbox must show."""
    return [
        path for path in search_path.split(":") if Path(path).is_absolute() and Path(path).exists()
    ]
