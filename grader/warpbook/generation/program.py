"""Builds an answer into the program that runs a model, and starts it on a GPU or the simulator."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from warpbook.base import cache, places
from warpbook.base.environment import tool_environment
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import lines, message
from warpbook.base.storage import digest, scratch_folder
from warpbook.build.answer import build
from warpbook.build.compiler import Steps, Target, clean_environment
from warpbook.check.check_run import LARGE_STEP_LIMIT, gpu_environment, library_path
from warpbook.check.simulator import Report, simulator_settings, to_findings
from warpbook.check.slots import slot
from warpbook.course.model import Exercise
from warpbook.course.submission import Submission
from warpbook.generation.config import Config
from warpbook.generation.decoder import Decoder, Stopped, running
from warpbook.toolchain import native, toolchain
from warpbook.toolchain.gpu import Gpu

EXERCISE = "ch19.language_model"
DECODER_SOURCE = places.HOME / "grader" / "decoder" / "main.cpp"


@contextmanager
def started(
    exercise: Exercise,
    answer: Submission,
    gpu: Gpu | None,
    config: Config,
    weights: Iterable[bytes],
) -> Iterator[Decoder]:
    """The answer must have passed its check."""
    architecture = (
        exercise.architecture_on(gpu.name, gpu.architecture)
        if gpu
        else exercise.needed_architecture
    )
    target = Target(architecture, optimised=True, on_gpu=gpu is not None)
    built = build(exercise, answer, target, timer=[_decoder_object()])
    if not built.verdict.passed:
        log = lines(built.verdict.message, built.verdict.build_log[:2000])
        raise WarpbookError("generate-does-not-build", log=log)

    with scratch_folder() as scratch, slot("gpu", gpu.devices) if gpu else nullcontext() as device:
        runtime = toolchain.find().library_dir if gpu else str(native.prepare().simulator_dir)
        environment = tool_environment() | {"LD_LIBRARY_PATH": library_path(runtime, scratch)}
        if gpu:
            environment |= gpu_environment(device)
        else:
            environment |= simulator_settings(built.program, architecture) | {
                "WARPBOOK_SIM_COUNTS_ONLY": "1",
                "WARPBOOK_SIM_STEP_LIMIT": str(LARGE_STEP_LIMIT),
                "WARPBOOK_SIM_REPORT": str(scratch / "report"),
            }
        try:
            with running(built.program, environment, config, weights) as decoder:
                yield decoder
        except Stopped as stop:
            raise _explained(stop, scratch / "report", built.source_dir) from None


def _explained(stop: Stopped, report_file: Path, source_dir: Path) -> Stopped:
    """With what the simulator saw, if it ran."""
    report = Report()
    report.add(report_file.read_bytes() if report_file.is_file() else b"")
    found = (
        message("generate-at-line", file=each.place.file, line=each.place.line, said=each.message)
        for each in to_findings(report.findings, source_dir)[:1]
        if each.place
    )
    return Stopped(lines(stop.message, *found, *(each.message for each in report.stops)))


def _decoder_object() -> Path:
    chain = toolchain.find()

    def compile_into(folder: Path) -> None:
        steps = Steps(folder, clean_environment(folder))
        flags = ["-std=c++17", "-O1", "-fPIC", "-idirafter", chain.include_dir]
        steps.run(chain.host_compiler, *flags, "-c", DECODER_SOURCE, "-o", "decoder.o")
        steps.require_success("generate-does-not-build")

    key = digest(DECODER_SOURCE.read_bytes(), chain)
    return cache.entry("entries", key, compile_into) / "decoder.o"
