"""One run of `warpbook grade`, from the download to the files that come out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.language import speaking
from warpbook.base.messages import message, say
from warpbook.base.notices import working
from warpbook.base.storage import locked, scratch_folder
from warpbook.build.sandbox import Sandbox
from warpbook.check.grader import Grader
from warpbook.check.lab_run import expected_outputs
from warpbook.teach.grading.assignment import Assignment
from warpbook.teach.grading.batch import Batch, plan, run_here
from warpbook.teach.grading.gradebooks import write_gradebooks
from warpbook.teach.grading.imports import columns_for, plan_imports, read_exported, record_exported
from warpbook.teach.grading.marking import MarkingSheet, sheet_in
from warpbook.teach.grading.model import Intake
from warpbook.teach.grading.reports import write_reports
from warpbook.teach.grading.results import GradedClass, exercises_in, write_results
from warpbook.teach.grading.roster import Roster
from warpbook.teach.grading.scoring import score
from warpbook.teach.grading.settings_check import require_effective, require_known_tests
from warpbook.teach.grading.slurm import Cluster, run_on_cluster
from warpbook.teach.grading.summary import Outcome
from warpbook.teach.intake import read_class
from warpbook.toolchain.backend import Backend, choose_gpu

WORK_FOLDER, EXPORTED = ".work", "exported.json"
BAR_WIDTH = 30


@dataclass(frozen=True, kw_only=True)
class Options:
    sandbox: Sandbox | None
    backend: Backend
    slurm: dict[str, str] | None  # Options for sbatch.
    redo: list[str]
    similarity: bool
    is_narrowed: bool  # By --only.
    sheet: Path | None
    replace_marks: bool


@dataclass(frozen=True)
class Session:
    download: Path
    assignment: Assignment
    roster: Roster | None

    def preview(self) -> Intake:
        with scratch_folder() as staging:
            return self._read(staging / "answers")

    def grade(self, out: Path, options: Options) -> Outcome:
        work, assignment = out / WORK_FOLDER, self.assignment
        with locked(work / "lock", unless_busy=WarpbookError("grade-busy", out=out)):
            if options.is_narrowed:
                self._require_nothing_dropped(out)
            intake = self._read(work / "answers")
            sheet = partial(
                MarkingSheet, options.sheet or sheet_in(out), intake.students, assignment
            )
            sheet().read()
            exported = read_exported(work / EXPORTED)
            require_known_tests(assignment)
            batch = self._run(intake, work, options)

            # Read again, since staff may have gone on marking meanwhile.
            marking = (latest := sheet()).read()
            latest.complete()
            with speaking(assignment.language):
                results = [
                    score(s, assignment, batch, marking.marks.get(s.id)) for s in intake.students
                ]
                graded = GradedClass(assignment, intake, results)
                imports = plan_imports(graded, exported, replace_marks=options.replace_marks)
                record_exported(work / EXPORTED, exported, imports)
                written = [write_results(graded, out), *write_gradebooks(graded, imports, out)]
                written += write_reports(graded, out, similarity=options.similarity)
            return Outcome(graded, imports, latest.path, marking.unused, written)

    def _read(self, staging: Path) -> Intake:
        assignment = self.assignment
        intake = read_class(
            self.download,
            assignment.exercises,
            staging,
            self.roster,
            assignment.choices,
            assignment.encoding,
        )
        require_effective(assignment, intake)
        columns_for(assignment, intake)
        return intake

    def _require_nothing_dropped(self, out: Path) -> None:
        if dropped := exercises_in(out) - {exercise.id for exercise in self.assignment.exercises}:
            raise WarpbookError("grade-only-drops", out=places.shown(out), exercise=min(dropped))

    def _run(self, intake: Intake, work: Path, options: Options) -> Batch:
        grader, backend = (
            Grader(seed=self.assignment.seed, sandbox=options.sandbox),
            options.backend,
        )
        # The login node says nothing of the cluster's GPUs, so there a GPU must be asked for.
        gpu = choose_gpu(backend) if options.slurm is None else None
        on_gpu = gpu is not None or backend is Backend.GPU
        exercises, timed = self.assignment.exercises, self.assignment.timed
        if timed and not on_gpu:
            raise WarpbookError("grade-needs-gpu", exercise=timed[0].id)
        for exercise in timed:
            if gpu and (why := exercise.why_not_on(gpu.name, gpu.architecture)):
                raise WarpbookError("grade-needs-other-gpu", why=why)
        for exercise in exercises:
            if exercise.lab:
                expected_outputs(exercise, exercise.lab)
        batch = plan(intake.students, exercises, grader, work / "verdicts", on_gpu, timed)
        batch.forget_our_failures()
        self._redo(batch, intake, options.redo)

        tasks = batch.unfinished()
        with _progress_bar(len(tasks), len(intake.students)) as advance:
            if options.slurm is None:
                run_here(tasks, replace(grader, gpu=gpu), advance)
            else:
                backend = Backend.GPU if on_gpu else Backend.SIM
                cluster = Cluster(options.slurm, backend, work / "slurm")
                run_on_cluster(tasks, grader, cluster, advance)
        return batch

    def _redo(self, batch: Batch, intake: Intake, names: list[str]) -> None:
        students = {s.id for s in intake.students if set(s.ids) & set(names)}
        known = {name for student in intake.students for name in student.ids}
        selectors = [name for name in names if name not in known]
        exercises = [e.id for e in self.assignment.course.select(selectors) if selectors]
        batch.forget(lambda student, task: student in students or task.exercise.id in exercises)


@contextmanager
def _progress_bar(tasks: int, students: int) -> Iterator[Callable[[int], None]]:
    with working(message("grade-starting", students=students, answers=tasks)) as work:

        def advance(done: int) -> None:
            filled = BAR_WIDTH * done // max(tasks, 1)
            bar = f"[{'#' * filled:.<{BAR_WIDTH}}]"
            work.done = say("grade-progress", bar=bar, done=done, answers=tasks)

        advance(0)
        yield advance
