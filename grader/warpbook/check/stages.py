"""The stages that lead to one verdict, the quickest first. The first to fail gives it."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from threading import Event

from warpbook.base.messages import Message, joined, message
from warpbook.build.answer import Build
from warpbook.build.compiler import Target
from warpbook.check.blame import watch, with_writer
from warpbook.check.cases import run_cases
from warpbook.check.check_run import RunSettings
from warpbook.check.conditions import changed_passage, judge_budget
from warpbook.check.judge import is_hosts_work, judge
from warpbook.check.picture import as_png
from warpbook.check.slots import slot
from warpbook.check.transcript import CheckRun
from warpbook.course.enums import Status
from warpbook.course.model import BUILD_FILES, Exercise
from warpbook.course.submission import Submission
from warpbook.course.verdict import Replay, Verdict
from warpbook.toolchain.gpu import Gpu

ORDERS = (1, 2, 3)
_MEMORY_FOR_A_LARGE_CASE = 3 << 30


@dataclass
class Stages:
    exercise: Exercise
    submission: Submission
    settings: RunSettings  # Of the first stage.
    gpu: Gpu | None
    build: Callable[[Target], Build]
    large_cases: bool
    inputs: dict[str, str] = field(default_factory=dict)  # What the builds have read.

    def verdict(self) -> Verdict:
        verdict, first = self._on_each_architecture()
        if not verdict.passed:
            return verdict
        if changed := changed_passage(self.exercise, self.submission):
            return replace(verdict, status=Status.WRONG_ANSWER, message=changed)
        with closing(self._later_stages(first)) as stages:
            for later in stages:
                if not later.passed:
                    used = verdict.used_kernels and not is_hosts_work(later)
                    picture = later.picture or verdict.picture
                    return replace(later, picture=picture, used_kernels=used)
                verdict = replace(
                    verdict,
                    counts=verdict.counts | later.counts,
                    backends=later.backends,
                    picture=later.picture or verdict.picture,
                )
        return verdict

    def _later_stages(self, first: CheckRun) -> Generator[Verdict, None, None]:
        yield from self._counted()
        with self._large_stage(first) as large:
            yield from chain(self._repeated(first), large)
        yield from self._on_gpu()

    def _on_each_architecture(self) -> tuple[Verdict, CheckRun]:
        for architecture in self.exercise.architectures:
            verdict, run = self._stage(replace(self.settings, architecture=architecture))
            if not verdict.passed and len(self.exercise.architectures) > 1:
                where = message("check-built-for", architecture=architecture)
                return _qualified(verdict, where), run
        return verdict, run

    def _counted(self) -> Iterator[Verdict]:
        budget = self.exercise.budget
        if not budget or self.settings.only_case not in ("", budget.case):
            return
        settings = replace(self.settings, optimised=True, only_case=budget.case)
        counted, run = self._stage(settings)
        if counted.passed:
            spent = judge_budget(budget, run, self._built(settings).source_dir)
            counted = replace(spent, backends=counted.backends, commands=counted.commands)
        yield counted

    def _repeated(self, first: CheckRun) -> Iterator[Verdict]:
        for repeat, where in self._repeats(first):
            repeated, run = self._stage(repeat)
            if run.finished and not run.has_verdict:
                return  # Each case was too large to repeat.
            yield _qualified(repeated, where)

    @contextmanager
    def _large_stage(self, first: CheckRun) -> Iterator[Iterable[Verdict]]:
        """With a core to spare it starts at once, and is called off if an earlier stage fails."""
        is_due = self.large_cases and first.large_labels and not self.settings.only_case
        settings = replace(self.settings, optimised=True, large=True, called_off=Event())
        verdicts = (self._stage(each)[0] for each in ([settings] if is_due else []))
        if not settings.spare_cores:
            yield verdicts
            return
        with ThreadPoolExecutor(1) as pool:
            try:
                yield chain.from_iterable(pool.map(list, [verdicts]))
            finally:
                settings.called_off.set()

    def _on_gpu(self) -> Iterator[Verdict]:
        # With the student's own flags, the program may have only PTX for this GPU.
        if not self.gpu or (self.exercise.own_flags and not self.gpu.compiles_ptx):
            return
        architecture = self.exercise.architecture_on(self.gpu.name, self.gpu.architecture)
        settings = replace(self.settings, architecture=architecture, on_gpu=True, large=False)
        verdict, run = self._stage(settings)
        # The one case that was asked for may be of those that only the simulator can run.
        if not settings.only_case or run.has_verdict or not run.finished:
            where = message("check-on-gpu", gpu=self.gpu.name)
            yield replace(_qualified(verdict, where), backends=("sim", "gpu"))

    def _repeats(self, first: CheckRun) -> Iterator[tuple[RunSettings, Message]]:
        if self.settings.large:
            return
        if any(launch.signals for launch in first.launches().launches):
            for order in ORDERS:
                yield replace(self.settings, order=order), message("check-in-order")
        # Debug code may split a vector's access, which then needs no alignment.
        if self._built(self.settings).has_optimised_code and not self.exercise.own_flags:
            yield replace(self.settings, optimised=True, like_gpu=True), message("check-optimised")

    def _built(self, settings: RunSettings) -> Build:
        target = Target(settings.architecture, optimised=settings.on_gpu, on_gpu=settings.on_gpu)
        built = self.build(target)
        if settings.optimised and built.verdict.passed and not built.has_optimised_code:
            built = self.build(replace(target, optimised=True))
        self.inputs.update(built.verdict.inputs)
        return built

    def _stage(self, settings: RunSettings) -> tuple[Verdict, CheckRun]:
        built = self._built(settings)
        if not built.verdict.passed:
            return replace(built.verdict, backends=("sim",)), CheckRun()
        run = self._run(built, settings)
        verdict = judge(self.exercise, run, built.source_dir)
        if self.settings.only_case:
            printed = (output for case in run.cases for output in case.outputs)
            verdict = replace(verdict, output="".join(printed))
        if not verdict.passed and not settings.on_gpu and run.cases:
            verdict = self._looked_into(verdict, run, built, settings)
        verdict = replace(
            verdict,
            backends=("sim",),
            commands=built.verdict.commands,
            build_log=built.verdict.build_log,
            picture=str(as_png(run.frames)) if run.frames else "",
        )
        return verdict, run

    def _looked_into(
        self, verdict: Verdict, run: CheckRun, built: Build, settings: RunSettings
    ) -> Verdict:
        case = run.cases[-1]
        if case.report.launches and not settings.like_gpu:  # A trace follows debug code.
            replay = Replay(settings.architecture, settings.order, settings.large)
            verdict = replace(verdict, replay=replay)
        if verdict.status != Status.WRONG_ANSWER or verdict.place:
            return verdict
        # Where the flags are the exercise, the check judges what that command made.
        if build_file := self.exercise.own_flags and BUILD_FILES[self.exercise.build]:
            return replace(verdict, place=self.submission.find(rb"^[^#\n]*\bnvcc\b", [build_file]))
        if not (element := case.wrong_element):
            return verdict
        log = watch(element, run, settings, partial(self._run, built))
        return with_writer(verdict, element, log, built.source_dir)

    def _run(self, built: Build, settings: RunSettings) -> CheckRun:
        with self._room_for(settings) as device:
            return run_cases(self.exercise, built.program, replace(settings, device=device))

    def _room_for(self, settings: RunSettings) -> AbstractContextManager[str | None]:
        if settings.on_gpu and self.gpu:
            return slot("gpu", self.gpu.devices)
        if not settings.large:
            return nullcontext()
        memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
        return slot("memory", list(map(str, range(max(memory // _MEMORY_FOR_A_LARGE_CASE, 1)))))


def _qualified(verdict: Verdict, where: Message) -> Verdict:
    return replace(verdict, case=joined([verdict.case, where], "list"))
