"""Runs a lab's tests, and reports them as a check reports its cases."""

import math
import time
from dataclasses import dataclass, replace
from pathlib import Path

from warpbook.base import cache, places
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Message, Text, lines, message
from warpbook.base.storage import digest, scratch_folder
from warpbook.base.version import code_digest
from warpbook.build.answer import build
from warpbook.build.compiler import Target
from warpbook.check.check_program import check_digest, check_program
from warpbook.check.check_run import ProgramSetting, RunSettings, run_check
from warpbook.check.events import Failure
from warpbook.check.judge import judge
from warpbook.check.lab_data import files_below, fill_working_folder, written_file
from warpbook.check.lab_output import difference, repeats_its_input
from warpbook.check.transcript import CheckRun
from warpbook.course.enums import Count, Status
from warpbook.course.labs import EXPECTED, STDIN, STDOUT
from warpbook.course.model import Exercise, Lab, LabTest
from warpbook.course.submission import read_submission
from warpbook.course.verdict import Verdict
from warpbook.toolchain import native, toolchain

# Beside a test's expected outputs, if a right program might give them with no kernel at work.
TRIVIAL = ".trivial"
SERIAL = ".serial"  # The same, if the solution itself leaves the work to one thread.
MOST_ACCESSES_OF_ONE_THREAD = 1000
Outputs = dict[str, bytes | None]


def run_lab(exercise: Exercise, lab: Lab, program: Path, settings: RunSettings) -> CheckRun:
    """Up to the first test that fails."""
    whole = CheckRun(labels=[test.name for test in lab.tests], finished=True)
    expected_dir = expected_outputs(exercise, lab)
    for number, test in enumerate(lab.tests, 1):
        tracing = settings.tracing
        if settings.only_case not in ("", test.name) or (tracing and tracing.call != number):
            continue
        own = replace(settings, only_case="", tracing=tracing and replace(tracing, call=1))
        run = _Trial(exercise, lab, test, program, own).judged(expected_dir / test.name)
        whole.cases += [
            replace(case, label=test.name, listed_label=test.name, calls=[number])
            for case in run.cases
        ]
        whole.passed += run.passed
        whole.finished, whole.stray_text, whole.trace = run.finished, run.stray_text, run.trace
        if not run.passed:
            break
    return whole


@dataclass(frozen=True)
class _Trial:
    exercise: Exercise
    lab: Lab
    test: LabTest
    program: Path
    settings: RunSettings

    def judged(self, expected_dir: Path) -> CheckRun:
        expected = {name: (expected_dir / name).read_bytes() for name in self.lab.compare}
        run, outputs, seconds = self.run()
        if not run.passed:
            return run
        case, settings = run.cases[-1], self.settings
        problem: Text | None = self.difference(expected, outputs)
        is_first_stage = not (settings.on_gpu or settings.optimised or settings.order)
        if problem and is_first_stage and not case.report.launches:
            problem = lines(problem, message("harness-no-launch"))
        elif not problem and is_first_stage and (idleness := self.idleness(run, expected, seconds)):
            case.used_kernels = False
            problem = None if (expected_dir / TRIVIAL).exists() else idleness
        if not problem and is_first_stage and not (expected_dir / SERIAL).exists():
            problem = _lone_thread(run)
        if problem:
            case.failure, run.passed = Failure(Status.WRONG_ANSWER, problem), 0
        return run

    def run(self, idle_seconds: float | None = None) -> tuple[CheckRun, Outputs, float]:
        with scratch_folder() as scratch:
            folder = scratch / "work"
            folder.mkdir()
            fill_working_folder(folder, self.test, self.lab.compare)
            setting = ProgramSetting(
                folder,
                self.test.args,
                stdin=folder / STDIN if (folder / STDIN).is_file() else None,
                seconds=idle_seconds or self.lab.seconds,
                idle_kernels=idle_seconds is not None,
            )
            check, started = check_program(self.exercise), time.monotonic()
            run = run_check(check, self.program, replace(self.settings, program=setting), scratch)
            outputs = {
                name: run.standard_output if name == STDOUT else written_file(folder, name)
                for name in self.lab.compare
            }
        return run, outputs, time.monotonic() - started

    def difference(self, expected: dict[str, bytes], outputs: Outputs) -> Message | None:
        differences = (difference(self.lab, n, expected[n], outputs[n]) for n in expected)
        return next(filter(None, differences), None)

    def idleness(self, run: CheckRun, expected: dict[str, bytes], seconds: float) -> Message | None:
        """Why no kernel can have done the work of a run that is right, if none can."""
        if not run.launches().launches:
            return message("harness-right-without-launch")
        # It has less to do, unless it waits for ever for what a kernel would have written.
        quiet = replace(self, settings=replace(self.settings, tracing=None, access_log=None))
        _, outputs, _ = quiet.run(idle_seconds=math.ceil(seconds) + 1)
        is_still_right = self.difference(expected, outputs) is None
        return message("harness-right-with-idle-kernels") if is_still_right else None


def _is_serial(run: CheckRun) -> bool:
    return all(math.prod((*each.grid, *each.block)) == 1 for each in run.launches().launches)


def _lone_thread(run: CheckRun) -> Message | None:
    report = run.launches()
    accesses = report.total(Count.GLOBAL_LOAD_REQUESTS) + report.total(Count.GLOBAL_STORE_REQUESTS)
    is_busy = accesses > MOST_ACCESSES_OF_ONE_THREAD
    return message("lab-one-thread", accesses=accesses) if _is_serial(run) and is_busy else None


def expected_outputs(exercise: Exercise, lab: Lab) -> Path:
    """A folder for each test. A handout has them in place of the solution."""
    if not lab.solution_dir.is_dir():
        if not (lab.folder / EXPECTED).is_dir():
            raise WarpbookError("lab-no-solution", folder=places.shown(lab.folder))
        return lab.folder / EXPECTED
    tools = toolchain.find(), native.prepare().simulator_digest, code_digest(__name__)
    key = digest(check_digest(exercise), tools)
    return cache.entry(EXPECTED, key, lambda folder: _run_solution(exercise, lab, folder))


def _run_solution(exercise: Exercise, lab: Lab, into: Path) -> None:
    solution = read_submission(exercise, exercise.root / "solutions")
    if solution.problem:
        _require_pass(exercise, Verdict(Status.BUILD_FAILED, solution.problem), "")
    settings = RunSettings(exercise.architectures[0], seed=1)
    with scratch_folder() as builds:
        built = build(exercise, solution, Target(settings.architecture, False), kept_in=builds)
        _require_pass(exercise, built.verdict, "")
        for test in lab.tests:
            trial = _Trial(exercise, lab, test, built.program, settings)
            run, outputs, seconds = trial.run()
            _require_pass(exercise, judge(exercise, run, built.source_dir), test.name)
            expected = {name: data for name, data in outputs.items() if data is not None}
            for name in outputs.keys() - expected.keys():
                said = message("lab-not-written", output=name)
                _require_pass(exercise, Verdict(Status.WRONG_ANSWER, said), test.name)
            for name, data in expected.items():
                (into / test.name / name).parent.mkdir(parents=True, exist_ok=True)
                (into / test.name / name).write_bytes(data)
            inputs = [path.read_bytes() for path in files_below(test.folder).values()]
            if trial.idleness(run, expected, seconds) or all(
                repeats_its_input(lab, data, inputs) for data in expected.values()
            ):
                (into / test.name / TRIVIAL).touch()
            if _is_serial(run):
                (into / test.name / SERIAL).touch()


def _require_pass(exercise: Exercise, verdict: Verdict, test: str) -> None:
    if verdict.passed:
        return
    faults = [
        message("lab-fault-at", file=f.place.file, line=f.place.line, said=f.message)
        if f.place
        else f.message
        for f in verdict.errors[:1]
    ]
    said = lines(verdict.message, *faults, "" if test else verdict.build_log[:2000].rstrip())
    problem = "lab-solution-fails" if test else "lab-solution-not-built"
    raise WarpbookError(problem, exercise=exercise.id, test=test, said=said)
