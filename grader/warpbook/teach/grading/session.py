"""One run of `warpbook grade`, from the download to the files that come out."""

import fcntl
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.notices import working
from warpbook.base.storage import scratch_folder
from warpbook.build.sandbox import Sandbox
from warpbook.check.grader import Grader
from warpbook.teach.grading.assignment import Assignment
from warpbook.teach.grading.batch import Batch, plan, run_here
from warpbook.teach.grading.gradebooks import write_gradebooks
from warpbook.teach.grading.model import Intake, StudentResult
from warpbook.teach.grading.reports import write_reports
from warpbook.teach.grading.results import write_results
from warpbook.teach.grading.roster import Roster
from warpbook.teach.grading.scoring import require_scorable, score
from warpbook.teach.grading.slurm import Cluster, run_on_cluster
from warpbook.teach.intake import read_class
from warpbook.toolchain.backend import Backend, choose_gpu
from warpbook.views.text import Page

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
        with _sole_use(work):
            intake = self._read(work / "answers")
            require_scorable(intake.students, self.assignment)
            grader = Grader(seed=self.assignment.seed, sandbox=sandbox)
            # The login node says nothing of the cluster's GPUs, so there a GPU must be asked for.
            gpu = choose_gpu(backend) if slurm_options is None else None
            on_gpu = gpu is not None or backend is Backend.GPU
            if (timed := self.assignment.timed) and not on_gpu:
                raise WarpbookError(
                    f"the assignment's [marks] need a GPU, to time {timed[0].id}. Grade where"
                    " there is one, with --backend gpu, or take [marks] out."
                )
            batch = plan(
                intake.students,
                self.assignment.exercises,
                grader,
                work / "verdicts",
                on_gpu=on_gpu,
                timed=timed,
            )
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
            return results, [
                write_results(results, intake, self.assignment, out),
                *write_gradebooks(results, intake, self.roster, self.assignment, out),
                *write_reports(results, intake, self.assignment, out, similarity=similarity),
            ]

    def _read(self, staging: Path) -> Intake:
        return read_class(
            self.download, self.assignment.exercises, staging, self.roster, self.assignment.choices
        )

    def _redo(self, batch: Batch, intake: Intake, names: list[str]) -> None:
        students = {s.id for s in intake.students if {s.id, *s.aliases} & set(names)}
        known = {name for student in intake.students for name in (student.id, *student.aliases)}
        selectors = [name for name in names if name not in known]
        exercises = self.assignment.course.select(selectors) if selectors else []
        batch.forget(lambda student, task: student in students or task.exercise in exercises)


def summary_page(results: list[StudentResult], written: list[Path], width: int) -> Page:
    page = Page(width)
    statuses = Counter(item.status for result in results for item in result.exercises.values())
    tally = ", ".join(f"{count} {status}" for status, count in statuses.most_common())
    page.prose(f"{len(results)} students. Answers: {tally}.")
    if held := [result for result in results if result.total is None]:
        page.line(
            (
                f"{len(held)} have no total yet, and are left out of gradebook imports:",
                "bold yellow",
            )
        )
        for result in held:
            reasons = {
                item.cause: None for item in result.exercises.values() if item.points is None
            }
            page.line(f"{result.id}: {', '.join(reasons)}", indent=2)
        page.prose(
            "class.html has the details. Add a [[choice]] or an [[override]] to the"
            " assignment, and run this again."
        )
    for name in dict.fromkeys(
        path.parent if path.parent.name == "feedback" else path for path in written
    ):
        page.line("Wrote ", (places.shown(name), "cyan"))
    return page


@contextmanager
def _sole_use(work: Path) -> Iterator[None]:
    work.mkdir(parents=True, exist_ok=True)
    with (work / "lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise WarpbookError(f"another run is grading into {work.parent}.") from error
        yield


@contextmanager
def _progress_bar(tasks: int, students: int) -> Iterator[Callable[[int], None]]:
    with working(f"{students} students, {tasks} answers to grade ...") as work:

        def advance(done: int) -> None:
            filled = BAR_WIDTH * done // max(tasks, 1)
            work.done = f"[{'#' * filled:.<{BAR_WIDTH}}] {done} of {tasks}"

        advance(0)
        yield advance
