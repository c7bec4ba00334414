"""The pipeline itself: build, check on the simulator, count, then check on the GPU."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

import msgspec

from warpbook.base import cache, processes
from warpbook.base.environment import tight_limits
from warpbook.base.errors import WarpbookError, describe
from warpbook.base.messages import Message, joined, message
from warpbook.base.storage import digest
from warpbook.base.version import code_digest
from warpbook.build.answer import Build, build
from warpbook.build.compiler import Target
from warpbook.build.sandbox import Sandbox
from warpbook.build.trouble import with_low_limits
from warpbook.check.blame import unfinished_line
from warpbook.check.check_program import check_digest, check_program
from warpbook.check.check_run import RunSettings, inherited_environment, run_check
from warpbook.check.conditions import changed_passage, judge_budget
from warpbook.check.judge import judge
from warpbook.check.picture import as_png
from warpbook.check.slots import slot
from warpbook.course.enums import Status
from warpbook.course.model import Exercise
from warpbook.course.submission import Submission
from warpbook.course.verdict import NotToBeKept, Verdict
from warpbook.toolchain import native, toolchain
from warpbook.toolchain.gpu import Gpu

DEFAULT_SEED = 1
# These may be the machine's doing, or for want of a file that is yet to come.
_NEVER_KEPT = (Status.ERROR, Status.TIMEOUT, Status.BUILD_FAILED)
Job = TypeVar("Job")
Done = TypeVar("Done")


@dataclass(frozen=True)
class Grader:
    gpu: Gpu | None = None
    seed: int = DEFAULT_SEED
    # Start the later builds at once, on the other cores: for when somebody waits for one verdict.
    eager: bool = field(default=False, repr=False)
    sandbox: Sandbox | None = None
    builds_dir: Path | None = field(default=None, repr=False)  # Default: the cache.

    def key(self, exercise: Exercise, submission: Submission) -> str:
        """Changes with anything that the verdict depends on, but for its `inputs`."""
        products = native.prepare()
        rules = msgspec.structs.replace(exercise, challenge=None, mistakes=(), alternatives=())
        return digest(
            (self, rules, submission.digest, check_digest(exercise), code_digest(__name__)),
            (toolchain.find(), products.simulator_digest, products.driver_digest),
            (inherited_environment(), tight_limits()),
        )

    def grade(self, exercise: Exercise, submission: Submission) -> Verdict:
        def grade_once(_: Path) -> tuple[Verdict, str]:
            verdict = self.grade_afresh(exercise, submission)
            if verdict.status in _NEVER_KEPT:
                raise NotToBeKept(verdict)
            return verdict, cache.fingerprint(Path(verdict.picture))

        def is_current(kept: tuple[Verdict, str]) -> bool:
            return kept[0].is_current and cache.fingerprint(Path(kept[0].picture)) == kept[1]

        key = self.key(exercise, submission)
        try:
            return cache.recorded("verdicts", key, tuple[Verdict, str], grade_once, is_current)[1][
                0
            ]
        except NotToBeKept as passing:
            return passing.verdict
        except OSError as error:
            return Verdict(Status.ERROR, describe(error))

    def grade_afresh(self, exercise: Exercise, submission: Submission) -> Verdict:
        if submission.problem:
            return Verdict(Status.BUILD_FAILED, submission.problem)
        try:
            with slot("core", list(map(str, range(native.cores())))), ThreadPoolExecutor() as ahead:
                if self.eager:
                    ahead.submit(check_program, exercise)
                    for target in self._later_targets(exercise):
                        ahead.submit(self._build, exercise, submission, target)
                inputs: dict[str, str] = {}
                verdict = self._grade(exercise, submission, inputs)
        except (WarpbookError, OSError) as error:
            return Verdict(Status.ERROR, describe(error))
        return _unless_limits_are_at_fault(replace(verdict, inputs=inputs))

    def _build(self, exercise: Exercise, submission: Submission, target: Target) -> Build:
        return build(exercise, submission, target, self.sandbox, self.builds_dir)

    def _later_targets(self, exercise: Exercise) -> list[Target]:
        targets = [Target(architecture, False) for architecture in exercise.architectures[1:]]
        if exercise.budget:
            targets.append(Target(exercise.architectures[0], optimised=True))
        if self.gpu:
            targets.append(Target(self.gpu.architecture, optimised=True))
        return targets

    def _grade(self, exercise: Exercise, submission: Submission, inputs: dict[str, str]) -> Verdict:
        """Adds to `inputs` what each stage's build has read."""

        def stage(target: Target, *, on_gpu: bool = False, only_case: str = "") -> Verdict:
            built = self._build(exercise, submission, target)
            inputs.update(built.verdict.inputs)
            if not built.verdict.passed:
                return replace(built.verdict, backends=("sim",))
            settings = RunSettings(target.architecture, self.seed, on_gpu, only_case)
            return self._run(exercise, submission, built, replace(settings, sandbox=self.sandbox))

        verdict = Verdict(Status.PASSED)
        for architecture in exercise.architectures:
            verdict = stage(Target(architecture, optimised=False))
            if not verdict.passed:
                where = message("check-built-for", architecture=architecture)
                return _qualified(verdict, where) if len(exercise.architectures) > 1 else verdict
        if changed := changed_passage(exercise, submission):
            return replace(verdict, status=Status.WRONG_ANSWER, message=changed)

        if budget := exercise.budget:
            target = Target(exercise.architectures[0], optimised=True)
            counted = stage(target, only_case=budget.case)
            if not counted.passed:
                return replace(counted, picture=verdict.picture)
            verdict = replace(verdict, counts=counted.counts)

        # With the student's own flags, the program may have only PTX for this GPU.
        if self.gpu and (self.gpu.compiles_ptx or not exercise.own_flags):
            target = Target(self.gpu.architecture, optimised=True)
            on_gpu = stage(target, on_gpu=True)
            picture = on_gpu.picture or verdict.picture
            if not on_gpu.passed:
                verdict = _qualified(on_gpu, message("check-on-gpu", gpu=self.gpu.name))
            verdict = replace(verdict, backends=("sim", "gpu"), picture=picture)
        return verdict

    def _run(
        self, exercise: Exercise, submission: Submission, built: Build, settings: RunSettings
    ) -> Verdict:
        check, gpu = check_program(exercise), self.gpu if settings.on_gpu else None
        with slot("gpu", gpu.devices) if gpu else nullcontext() as device:
            run = run_check(check, built.program, replace(settings, device=device))
        verdict = judge(exercise, run, built.source_dir)
        if verdict.status == Status.WRONG_ANSWER:
            place = unfinished_line(exercise, submission, run) or verdict.place
            verdict = replace(verdict, place=place)
        if verdict.passed and settings.only_case and exercise.budget:
            verdict = judge_budget(exercise.budget, run, built.source_dir)
        return replace(
            verdict,
            backends=("sim",),
            commands=built.verdict.commands,
            build_log=built.verdict.build_log,
            picture=str(as_png(run.frames)) if run.frames else "",
        )


def in_parallel(work: Callable[[Job], Done], jobs: Iterable[Job]) -> Iterator[Done]:
    """Results in the jobs' order. Leaving early ends whatever still runs."""
    native.prepare()
    with ThreadPoolExecutor(native.cores()) as pool:
        try:
            yield from pool.map(work, jobs)
        except BaseException:
            processes.cancel_all()
            pool.shutdown(cancel_futures=True)
            processes.resume()
            raise


def _qualified(verdict: Verdict, where: Message) -> Verdict:
    return replace(verdict, case=joined([verdict.case, where], "list"))


def _unless_limits_are_at_fault(verdict: Verdict) -> Verdict:
    """Under a low ulimit, a right answer can crash or be cut short. A finding still stands."""
    is_suspect = verdict.status in (Status.FAULT, Status.TIMEOUT, Status.ERROR)
    if is_suspect and not verdict.errors and tight_limits():
        return replace(verdict, status=Status.ERROR, message=with_low_limits(verdict.message))
    return verdict
