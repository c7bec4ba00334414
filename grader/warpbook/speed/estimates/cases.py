"""Runs an answer for an estimate: on a case of its check, or at a challenge's full size."""

import socket
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from warpbook.base import processes
from warpbook.base.environment import tool_environment
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Text, message
from warpbook.base.storage import scratch_folder
from warpbook.build.answer import Build, build
from warpbook.build.compiler import HUGE_PAGES, Target
from warpbook.check.case_choice import choose_case
from warpbook.check.cases import list_cases, run_cases
from warpbook.check.check_run import REPORT_NAME, RunSettings, library_path
from warpbook.check.checker import Checked
from warpbook.check.grader import DEFAULT_SEED
from warpbook.check.simulator import Call, Report, simulator_settings
from warpbook.course.catalog import Course
from warpbook.course.enums import Severity
from warpbook.course.model import Exercise
from warpbook.course.submission import Submission
from warpbook.speed import packets
from warpbook.speed.estimates.gpu import GpuData
from warpbook.speed.programs import timer_objects
from warpbook.toolchain import native

FULL_SIZE_SECONDS = 120


@dataclass(frozen=True)
class SampledCase:
    label: str
    call: Call
    source_dir: Path
    bytes: float = 0  # What a challenge says that any answer must move, and compute.
    operations: float = 0


def sample_answer(
    course: Course, checked: Checked, typed_case: str | None, gpu: GpuData
) -> list[SampledCase]:
    """At a challenge's full size if it is one, or a step of one. Otherwise on its largest case."""
    exercise = checked.exercise
    timed = course.challenge_of(exercise)
    if not typed_case and timed and timed.challenge and timed.challenge.sampled:
        return sample_full_size(timed, checked.submission, gpu)
    listing, settings = list_cases(exercise), RunSettings(gpu.architecture, DEFAULT_SEED)
    settings = replace(settings, large=bool(listing.large_labels))
    if typed_case:
        chosen = choose_case(exercise, typed_case, listing)
        settings = replace(settings, only_case=chosen.label, large=chosen.is_large)
    return sample_case(exercise, checked.submission, gpu, settings)


def sample_case(
    exercise: Exercise, submission: Submission, gpu: GpuData, settings: RunSettings
) -> list[SampledCase]:
    """The call with the most work, of the case that fails or else of all. Empty with no launch."""
    architecture = exercise.architecture_on(gpu.title, gpu.architecture)
    built = build(exercise, submission, Target(architecture, optimised=False))
    if built.verdict.passed and not built.has_optimised_code:
        built = build(exercise, submission, Target(architecture, optimised=True), for_estimate=True)
    _require_built(built, gpu)
    settings = replace(settings, architecture=architecture, optimised=True, estimate=gpu.request())
    sampled: list[SampledCase] = []
    for case in run_cases(exercise, built.program, settings).cases:
        label = case.listed_label
        calls = [] if case.is_drawing else [call for call in case.report.calls if call.launches]
        sampled += [SampledCase(label, call, built.source_dir) for call in calls]
        if case.failure:
            sampled = [each for each in sampled if each.label == label]
    return [max(sampled, key=_work)] if sampled else []


def _work(case: SampledCase) -> float:
    """By active lanes, so that a long thin case does not win by its idle ones."""
    activities = (launch.activity for launch in case.call.launches if launch.activity)
    return sum(line.issues * line.lanes for each in activities for line in each.instructions)


def sample_full_size(
    challenge: Exercise, submission: Submission, gpu: GpuData
) -> list[SampledCase]:
    """Only a sample of each launch's blocks runs, so nothing is checked."""
    architecture = challenge.architecture_on(gpu.title, gpu.architecture)
    built = build(
        msgspec.structs.replace(challenge, listed_files=tuple(submission.translation_units)),
        submission,
        Target(architecture, optimised=True),
        timer=timer_objects(challenge, architecture),
        for_estimate=True,
    )
    _require_built(built, gpu)
    heard, report, finished = _run_timer(built.program, gpu)
    cases = [packet for packet in heard if isinstance(packet, packets.Case)]
    if not finished.ok or report.has_fault or len(report.calls) != len(cases):
        raise WarpbookError("estimate-full-size-failed", why=_why(heard, report, finished))
    return [
        SampledCase(case.label, call, built.source_dir, case.bytes, case.operations)
        for case, call in zip(cases, report.calls, strict=True)
    ]


def _require_built(built: Build, gpu: GpuData) -> None:
    if not built.verdict.passed:
        log = built.verdict.build_log[:2000] or built.verdict.message
        raise WarpbookError("estimate-not-built", architecture=gpu.architecture, log=log)


def _run_timer(
    program: Path, gpu: GpuData
) -> tuple[list[packets.Packet | None], Report, processes.Finished]:
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    report = Report()
    with ours, scratch_folder() as scratch:
        (scratch / REPORT_NAME).touch()
        environment = {
            **tool_environment(),
            **HUGE_PAGES,
            **simulator_settings(program, gpu.architecture),
            **gpu.request(skips_blocks=True).settings(),
            "LD_LIBRARY_PATH": library_path(str(native.prepare().simulator_dir), scratch),
            "WARPBOOK_SIM_REPORT": str(scratch / REPORT_NAME),
        }
        with theirs:
            finished = processes.run(
                [program, str(theirs.fileno()), "estimate"],
                cwd=scratch,
                environment=environment,
                seconds=FULL_SIZE_SECONDS,
                descriptors=[theirs.fileno()],
            )
        report.add((scratch / REPORT_NAME).read_bytes())
        return list(map(packets.decoded, iter(lambda: ours.recv(4096), b""))), report, finished


def _why(heard: list[packets.Packet | None], report: Report, finished: processes.Finished) -> Text:
    if finished.timed_out:
        return message("timer-call-too-long", seconds=FULL_SIZE_SECONDS)
    said = [found.message for found in report.findings if found.severity == Severity.ERROR]
    said += [stop.message for stop in report.stops]
    said += [message(p.id, **p.args) for p in heard if isinstance(p, packets.Failure)]
    return said[0] if said else message("timer-ended-early", status=finished.status)
