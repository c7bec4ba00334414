"""One run of `warpbook grade`, from the download to the files that come out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import message, say
from warpbook.base.notices import working
from warpbook.base.storage import locked, scratch_folder
from warpbook.build.sandbox import Sandbox
from warpbook.check.grader import Grader
from warpbook.teach.grading.assignment import Assignment
from warpbook.teach.grading.batch import Batch, plan, run_here
from warpbook.teach.grading.gradebooks import write_gradebooks
from warpbook.teach.grading.model import Intake, StudentResult
from warpbook.teach.grading.reports import write_reports
from warpbook.teach.grading.results import GradedClass, write_results
from warpbook.teach.grading.roster import Roster
from warpbook.teach.grading.scoring import require_scorable, score
from warpbook.teach.grading.slurm import Cluster, run_on_cluster
from warpbook.teach.intake import read_class
from warpbook.toolchain.backend import Backend, choose_gpu

WORK_FOLDER = ".work"
BAR_WIDTH = 30


@dataclass(frozen=True)
class Session:
    download: Path
    assignment: Assignment
    roster: Roster | None

    def preview(self) -> Intake:
        with scratch_folder() as staging:
            return self._read(staging / "answers")

    def grade(
        self,
        out: Path,
        *,
        sandbox: Sandbox | None,
        backend: Backend,
        slurm_options: dict[str, str] | None,
        redo: list[str],
        similarity: bool,
    ) -> tuple[list[StudentResult], list[Path]]:
        work = out / WORK_FOLDER
        with locked(work / "lock", unless_busy=WarpbookError("grade-busy", out=out)):
            intake = self._read(work / "answers")
            require_scorable(intake.students, self.assignment)
            grader = Grader(seed=self.assignment.seed, sandbox=sandbox)
            # The login node says nothing of the cluster's GPUs, so there a GPU must be asked for.
            gpu = choose_gpu(backend) if slurm_options is None else None
            on_gpu = gpu is not None or backend is Backend.GPU
            exercises, timed = self.assignment.exercises, self.assignment.timed
            if timed and not on_gpu:
                raise WarpbookError("grade-needs-gpu", exercise=timed[0].id)
            batch = plan(intake.students, exercises, grader, work / "verdicts", on_gpu, timed)
            batch.forget_our_failures()
            self._redo(batch, intake, redo)

            tasks = batch.unfinished()
            with _progress_bar(len(tasks), len(intake.students)) as advance:
                if slurm_options is None:
                    run_here(tasks, replace(grader, gpu=gpu), advance)
                else:
                    cluster = Cluster(
                        slurm_options, Backend.GPU if on_gpu else Backend.SIM, work / "slurm"
                    )
                    run_on_cluster(tasks, grader, cluster, advance)

            results = [score(student, self.assignment, batch) for student in intake.students]
            graded = GradedClass(self.assignment, intake, results)
            written = [write_results(graded, out), *write_gradebooks(graded, out)]
            return results, written + write_reports(graded, out, similarity=similarity)

    def _read(self, staging: Path) -> Intake:
        return read_class(
            self.download, self.assignment.exercises, staging, self.roster, self.assignment.choices
        )

    def _redo(self, batch: Batch, intake: Intake, names: list[str]) -> None:
        students = {s.id for s in intake.students if set(s.ids) & set(names)}
        known = {name for student in intake.students for name in student.ids}
        selectors = [name for name in names if name not in known]
        exercises = self.assignment.course.select(selectors) if selectors else []
        batch.forget(lambda student, task: student in students or task.exercise in exercises)


@contextmanager
def _progress_bar(tasks: int, students: int) -> Iterator[Callable[[int], None]]:
    with working(message("grade-starting", students=students, answers=tasks)) as work:

        def advance(done: int) -> None:
            filled = BAR_WIDTH * done // max(tasks, 1)
            bar = f"[{'#' * filled:.<{BAR_WIDTH}}]"
            work.done = say("grade-progress", bar=bar, done=done, answers=tasks)

        advance(0)
        yield advance
