"""Runs a check against a built program, and reads the events that it writes."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from warpbook.base import processes
from warpbook.base.environment import tool_environment
from warpbook.base.errors import WarpbookError
from warpbook.base.storage import scratch_folder
from warpbook.build.sandbox import Sandbox
from warpbook.check.simulator import Event, Report, simulator_settings
from warpbook.toolchain import native, toolchain

# The check itself limits each case. This only guards against a check that never ends.
CHECK_SECONDS = 900
SANITIZED_CASE_SECONDS = 120
# Warp instructions for one block: far above any honest answer, and a few seconds of simulation.
STEP_LIMIT = 1 << 27
REPORT_NAME = "simulator-report.jsonl"  # As the harness calls it.


@dataclass(frozen=True)
class RunSettings:
    architecture: int
    seed: int
    on_gpu: bool = False
    only_case: str = ""
    access_log: Path | None = None  # With it, the check also passes on what it compares.
    sandbox: Sandbox | None = None
    device: str | None = None  # For CUDA_VISIBLE_DEVICES.
    sanitizer: tuple[str, ...] = ()  # A compute-sanitizer command, to run the program under.


@dataclass(frozen=True)
class BufferShape:
    element_bytes: int
    channels: int
    width: int
    height: int

    @property
    def cells(self) -> int:
        return self.width * self.height

    @property
    def cell_bytes(self) -> int:
        return self.element_bytes * self.channels


@dataclass(frozen=True)
class Comparison:
    name: str
    states: bytes  # The harness's Cell for each element.
    actual: list[float]
    expected: list[float]


@dataclass
class Case:
    label: str = ""
    is_listed: bool = False  # As opposed to a picture, or a later part of a case.
    is_drawing: bool = False
    report: Report = field(default_factory=Report)
    output: str = ""
    failure: tuple[str, str] | None = None  # The status and the text.
    blamed: Event | None = None  # The file and line that the failure is about.
    buffers: dict[str, BufferShape] = field(default_factory=dict)
    comparisons: list[Comparison] = field(default_factory=list)


@dataclass
class Frame:
    width: int
    height: int
    pixels: bytes


@dataclass
class CheckRun:
    cases: list[Case] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)  # Also of cases that were skipped.
    passed: int = 0
    finished: bool = False
    program_output: str = ""
    frames: list[Frame] = field(default_factory=list)  # One is a picture, several an animation.
    stray_text: str = ""

    def launches(self) -> Report:
        return Report(launches=[launch for case in self.cases for launch in case.report.launches])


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


def run_check(check: Path, program: Path, settings: RunSettings) -> CheckRun:
    environment = inherited_environment()
    runtime = (
        toolchain.find().library_dir if settings.on_gpu else str(native.prepare().simulator_dir)
    )
    environment |= simulator_settings(settings.architecture) | {
        "WARPBOOK_PROGRAM": str(program),
        "WARPBOOK_BACKEND": "gpu" if settings.on_gpu else "sim",
        "WARPBOOK_SEED": str(settings.seed),
        "WARPBOOK_ONLY_CASE": settings.only_case,
        "WARPBOOK_SIM_STEP_LIMIT": str(STEP_LIMIT),
    }
    if settings.on_gpu:
        environment |= gpu_environment(settings.device)
    if settings.sanitizer:
        environment |= {
            "WARPBOOK_SANITIZED": "1",
            "WARPBOOK_WRAPPER": "\n".join(settings.sanitizer),
            "WARPBOOK_CASE_SECONDS": str(SANITIZED_CASE_SECONDS),
        }
    if settings.access_log:
        environment |= {
            "WARPBOOK_DETAILED": "1",
            "WARPBOOK_SIM_ACCESS_LOG": str(settings.access_log),
        }
    with scratch_folder() as scratch:
        environment["WARPBOOK_LIBRARY_PATH"] = library_path(runtime, scratch)
        if settings.sandbox:
            report = scratch / REPORT_NAME
            report.touch()
            libraries = readable_libraries(environment["WARPBOOK_LIBRARY_PATH"])
            readable = [str(program), *(libraries if settings.on_gpu else libraries[:1])]
            wrapper = settings.sandbox.for_run(scratch, report, readable, on_gpu=settings.on_gpu)
            environment["WARPBOOK_WRAPPER"] = "\n".join(wrapper)
        result = processes.run(
            [check],
            cwd=scratch,
            environment=environment,
            seconds=CHECK_SECONDS,
            output_limit=1 << 28,
        )
        # Without its runtime, a program would have run on whichever other the loader found.
        if not Path(runtime).is_dir():
            raise WarpbookError(f"{runtime} was removed during the check. Check again.")
    return read_events(result.output)


def library_path(runtime_dir: str, scratch: Path) -> str:
    """Through a link, because a colon in the workbook's own path would split a search path."""
    (scratch / "runtime").symlink_to(runtime_dir)
    return ":".join(filter(None, [str(scratch / "runtime"), os.environ.get("LD_LIBRARY_PATH")]))


def readable_libraries(search_path: str) -> list[str]:
    """The folders that a sandbox must show."""
    return [
        path for path in search_path.split(":") if Path(path).is_absolute() and Path(path).exists()
    ]


def read_events(stream: bytes) -> CheckRun:
    run = CheckRun()
    case = Case()
    for kind, fields in _events(stream):
        texts = [field.decode(errors="replace") for field in fields[:2]]
        match kind:
            case "case" | "label" | "drawing" if texts:
                case = Case(texts[0], is_listed=kind == "case", is_drawing=kind == "drawing")
                run.cases.append(case)
            case "simulator" if fields:
                case.report.add(fields[0])
            case "output" | "program-output":
                case.output = "".join(texts)
                if kind == "program-output":
                    run.program_output = run.program_output or case.output
            case "failure" if len(texts) == 2:
                case.failure = case.failure or (texts[0], texts[1])
                if not run.cases:
                    run.cases.append(case)
            case "frame" if len(fields) == 3:
                run.frames.append(Frame(int(fields[0]), int(fields[1]), fields[2]))
            case "blame" if len(texts) == 2:
                case.blamed = case.blamed or {"file": texts[0], "line": int(texts[1])}
            case "listed" if texts:
                run.labels += {texts[0]} - set(run.labels)
            case "buffer" if len(fields) == 5:
                case.buffers[texts[0]] = BufferShape(*map(int, fields[1:]))
            case "comparison" if len(fields) == 4:
                actual, expected = ([float(word) for word in field.split()] for field in fields[2:])
                if texts[0] in case.buffers and fields[1]:
                    case.comparisons.append(Comparison(texts[0], fields[1], actual, expected))
            case "passed":
                run.passed += 1
            case "finished":
                run.finished = True
            case _:
                run.stray_text += kind + "\n"
    return run


def _events(stream: bytes) -> Iterator[tuple[str, list[bytes]]]:
    """An event is a line "KIND SIZE ..." and then its fields. Any other line is all `kind`."""
    position = 0
    while (end := stream.find(b"\n", position)) >= 0:
        line, position = stream[position:end], end + 1
        kind, *sizes = line.split(b" ")
        if not all(size.isdigit() and len(size) < 12 for size in sizes):
            kind, sizes = line, []
        fields = []
        for size in map(int, sizes):
            fields.append(stream[position : position + size])
            position += size
        if position <= len(stream):
            yield kind.decode(errors="replace"), fields
