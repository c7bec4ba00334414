"""The pipeline itself: build, check on the simulator, count, then check on the GPU."""

import json
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from warpbook import places, processes
from warpbook.course.model import Exercise
from warpbook.course.submission import Submission
from warpbook.errors import WarpbookError
from warpbook.pipeline.build import Build, build
from warpbook.pipeline.check_program import check_digest, check_program
from warpbook.pipeline.check_run import RunSettings, run_check
from warpbook.pipeline.compiler import Target
from warpbook.pipeline.judge import changed_passage, judge, judge_budget, unfinished_line
from warpbook.pipeline.picture import as_png
from warpbook.pipeline.sandbox import Sandbox
from warpbook.pipeline.slots import slot
from warpbook.pipeline.verdict import Verdict
from warpbook.pipeline.version import pipeline_version
from warpbook.setup import native, toolchain
from warpbook.setup.gpu import Gpu
from warpbook.storage import digest, write_atomically

DEFAULT_SEED = 1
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
        """Changes with anything that the verdict depends on."""
        products = native.prepare()
        return digest(
            (self, exercise, submission.digest, check_digest(exercise)),
            (
                toolchain.find(),
                products.simulator_digest,
                products.driver_digest,
                pipeline_version(),
            ),
        )

    def grade(self, exercise: Exercise, submission: Submission) -> Verdict:
        kept = places.cache() / "verdicts" / f"{self.key(exercise, submission)}.json"
        if kept.is_file():
            return Verdict.from_json(json.loads(kept.read_bytes()))
        verdict = self.grade_afresh(exercise, submission)
        # These two may be the machine's doing, so they are not kept.
        if verdict.status not in ("timeout", "error"):
            write_atomically(kept, json.dumps(asdict(verdict)).encode())
        return verdict

    def grade_afresh(self, exercise: Exercise, submission: Submission) -> Verdict:
        if submission.problem:
            return Verdict("build-failed", submission.problem)
        try:
            with slot("core", list(map(str, range(native.cores())))), ThreadPoolExecutor() as ahead:
                if self.eager:
                    ahead.submit(check_program, exercise)
                    for target in self._later_targets(exercise):
                        ahead.submit(self._build, exercise, submission, target)
                return self._grade(exercise, submission)
        except WarpbookError as error:
            return Verdict("error", str(error))

    def _build(self, exercise: Exercise, submission: Submission, target: Target) -> Build:
        return build(exercise, submission, target, self.sandbox, self.builds_dir)

    def _later_targets(self, exercise: Exercise) -> list[Target]:
        targets = [Target(architecture, False) for architecture in exercise.architectures[1:]]
        if exercise.budget:
            targets.append(Target(exercise.architectures[0], optimised=True))
        if self.gpu:
            targets.append(Target(self.gpu.architecture, optimised=True))
        return targets

    def _grade(self, exercise: Exercise, submission: Submission) -> Verdict:
        verdict = Verdict("passed")
        for architecture in exercise.architectures:
            verdict = self._stage(exercise, submission, Target(architecture, optimised=False))
            if not verdict.passed:
                many = len(exercise.architectures) > 1
                return _qualified(verdict, f"built for sm_{architecture}") if many else verdict

        if message := changed_passage(exercise, submission):
            return replace(verdict, status="wrong-answer", message=message)

        if budget := exercise.budget:
            target = Target(exercise.architectures[0], optimised=True)
            counted = self._stage(exercise, submission, target, only_case=budget.case)
            if not counted.passed:
                return replace(counted, picture=verdict.picture)
            verdict = replace(verdict, counts=counted.counts)

        if self.gpu:
            target = Target(self.gpu.architecture, optimised=True)
            on_gpu = self._stage(exercise, submission, target, on_gpu=True)
            picture = on_gpu.picture or verdict.picture
            if not on_gpu.passed:
                verdict = _qualified(on_gpu, f"on the {self.gpu.name}")
            verdict = replace(verdict, backends=("sim", "gpu"), picture=picture)
        return verdict

    def _stage(
        self,
        exercise: Exercise,
        submission: Submission,
        target: Target,
        *,
        on_gpu: bool = False,
        only_case: str = "",
    ) -> Verdict:
        built = self._build(exercise, submission, target)
        if not built.verdict.passed:
            return replace(built.verdict, backends=("sim",))
        check = check_program(exercise)
        with slot("gpu", self.gpu.devices) if self.gpu and on_gpu else nullcontext() as device:
            settings = RunSettings(
                target.architecture,
                self.seed,
                on_gpu,
                only_case,
                sandbox=self.sandbox,
                device=device,
            )
            run = run_check(check, built.program, settings)
        verdict = judge(exercise, run, built.source_dir)
        if verdict.status == "wrong-answer":
            verdict = replace(
                verdict, place=unfinished_line(exercise, submission, run) or verdict.place
            )
        if verdict.passed and only_case and exercise.budget:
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


def _qualified(verdict: Verdict, where: str) -> Verdict:
    return replace(verdict, case=f"{verdict.case}, {where}".removeprefix(", "))
