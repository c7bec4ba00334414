"""Gives a submission its verdict, from the cache or through the stages."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

from warpbook.base import cache, processes
from warpbook.base.environment import tight_limits
from warpbook.base.errors import WarpbookError, describe
from warpbook.base.messages import message
from warpbook.base.storage import digest
from warpbook.base.version import code_digest
from warpbook.build.answer import Build, build
from warpbook.build.compiler import Target
from warpbook.build.sandbox import Sandbox
from warpbook.build.trouble import with_low_limits
from warpbook.check.by_test import verdict_by_test
from warpbook.check.case_choice import ChosenCase, choose_case, listed_case
from warpbook.check.cases import list_cases, run_cases
from warpbook.check.check_program import check_digest, check_program
from warpbook.check.check_run import RunSettings, inherited_environment
from warpbook.check.slots import slot
from warpbook.check.stages import Stages
from warpbook.course.enums import Status
from warpbook.course.model import Exercise
from warpbook.course.parts import part_of
from warpbook.course.submission import Submission
from warpbook.course.verdict import NotToBeKept, Verdict
from warpbook.toolchain import native, toolchain
from warpbook.toolchain.gpu import Gpu

DEFAULT_SEED = 1
MOST_SPARE_CORES = 3
_HEAD_START_SECONDS = 0.15
# These may be the machine's doing, or for want of a file that is yet to come.
_NEVER_KEPT = (Status.ERROR, Status.TIMEOUT, Status.BUILD_FAILED)
Job = TypeVar("Job")
Done = TypeVar("Done")


@dataclass(frozen=True)
class Grader:
    gpu: Gpu | None = None
    seed: int = DEFAULT_SEED
    # Somebody waits for this one verdict, so later builds and large cases get the other cores.
    eager: bool = field(default=False, repr=False)
    sandbox: Sandbox | None = None
    builds_dir: Path | None = field(default=None, repr=False)  # Default: the cache.
    case: ChosenCase = field(default_factory=ChosenCase)
    large_cases: bool = True

    def key(self, exercise: Exercise, submission: Submission) -> str:
        """Changes with anything that the verdict depends on, but for its `inputs`."""
        products = native.prepare()
        rules = msgspec.structs.replace(exercise, challenge=None, mistakes=(), alternatives=())
        return digest(
            (self, rules, submission.digest, check_digest(exercise), code_digest(__name__)),
            (toolchain.find(), products.simulator_digest, products.driver_digest),
            (inherited_environment(), tight_limits(), *map(check_digest, exercise.parts)),
            # The stand-ins are built on demand, from the sources that this folder is named for.
            products.folder.name if exercise.libraries else "",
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
        if self.gpu and (why := exercise.why_not_on(self.gpu.name, self.gpu.architecture)):
            verdict = replace(self, gpu=None).grade_afresh(exercise, submission)
            return replace(verdict, without_gpu=why)
        build_for = partial(self.build, exercise, submission)
        inputs: dict[str, str] = {}

        def verdict_of(check: Exercise, case: ChosenCase) -> Verdict:
            settings = RunSettings(
                exercise.architectures[0],
                self.seed,
                only_case=case.label,
                large=case.is_large,
                optimised=case.is_large,
                sandbox=self.sandbox,
                spare_cores=min(native.cores() - 1, MOST_SPARE_CORES) if self.eager else 0,
            )
            stages = Stages(
                check, submission, settings, self.gpu, build_for, self.large_cases, inputs
            )
            return stages.verdict()

        try:
            with slot("core", list(map(str, range(native.cores())))), ThreadPoolExecutor() as ahead:
                if self.eager:
                    ahead.submit(check_program, exercise)
                    for target in self._later_targets(exercise):
                        ahead.submit(build_for, target)
                if self.case.label or not exercise.by_test:
                    verdict = verdict_of(exercise, self.case)
                elif (built := build_for(Target(exercise.architectures[0], False))).verdict.passed:
                    verdict = verdict_by_test(exercise, verdict_of)
                else:
                    verdict = replace(built.verdict, backends=("sim",))
        except (WarpbookError, OSError) as error:
            return Verdict(Status.ERROR, describe(error))
        verdict = _unless_limits_are_at_fault(replace(verdict, inputs=inputs))
        return self._unless_a_part_is_wrong(exercise, submission, verdict)

    def _unless_a_part_is_wrong(
        self, exercise: Exercise, submission: Submission, verdict: Verdict
    ) -> Verdict:
        """Its own check explains a wrong part far better. A compiler's error names its file."""
        if verdict.is_right or verdict.status in (Status.ERROR, Status.BUILD_FAILED):
            return verdict
        for part in exercise.parts:
            own = replace(self, case=ChosenCase()).grade(part, part_of(submission, part))
            if not own.is_right and own.status != Status.ERROR:
                said = message("check-part-fails", part=part.id)
                return Verdict(verdict.status, said, backends=own.backends, inputs=verdict.inputs)
        return verdict

    def build(self, exercise: Exercise, submission: Submission, target: Target) -> Build:
        return build(exercise, submission, target, self.sandbox, self.builds_dir)

    def for_case(self, exercise: Exercise, submission: Submission, typed: str) -> "Grader":
        """One that runs only that case. The label of a part of a case takes a run to find."""
        case = listed_case(typed, survey := list_cases(exercise))
        if case is None and not submission.problem and not exercise.lab:
            target = Target(exercise.architectures[0], optimised=False)
            program = self.build(exercise, submission, target).program.absolute()
            survey = run_cases(exercise, program, RunSettings(target.architecture, self.seed))
        return replace(self, case=case or choose_case(exercise, typed, survey))

    def _later_targets(self, exercise: Exercise) -> list[Target]:
        targets = [Target(architecture, False) for architecture in exercise.architectures[1:]]
        if gpu := self.gpu:
            architecture = exercise.architecture_on(gpu.name, gpu.architecture)
            targets.append(Target(architecture, optimised=True, on_gpu=True))
        return targets


def in_parallel(work: Callable[[Job], Done], jobs: Iterable[Job]) -> Iterator[Done]:
    with started(work, jobs) as results:
        yield from results


@contextmanager
def started(work: Callable[[Job], Done], jobs: Iterable[Job]) -> Iterator[Iterator[Done]]:
    """Results in the jobs' order. Leaving by an exception ends whatever still runs."""
    native.prepare()
    with ThreadPoolExecutor(native.cores()) as pool:
        try:
            futures = [pool.submit(work, job) for job in jobs]
            # Until its compiler runs, the first job needs the interpreter most.
            wait(futures[:1], _HEAD_START_SECONDS)
            yield (future.result() for future in futures)
        except BaseException:
            processes.cancel_all()
            pool.shutdown(cancel_futures=True)
            processes.resume()
            raise


def _unless_limits_are_at_fault(verdict: Verdict) -> Verdict:
    """Under a low ulimit, a right answer can crash or be cut short. A finding still stands."""
    is_suspect = verdict.status in (Status.FAULT, Status.TIMEOUT, Status.ERROR)
    if is_suspect and not verdict.errors and tight_limits():
        return replace(verdict, status=Status.ERROR, message=with_low_limits(verdict.message))
    return verdict
