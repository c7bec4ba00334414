"""Planning a class's tasks, and running them on this machine."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from warpbook.base.messages import Message, lines, message, render
from warpbook.base.storage import digest
from warpbook.check.grader import Grader, in_parallel
from warpbook.course.enums import Status
from warpbook.course.includes import HEADERS, with_includes
from warpbook.course.model import Exercise
from warpbook.course.starters import course_copies, starter_of
from warpbook.course.submission import Submission, as_compilers_read, read_submission
from warpbook.speed.programs import challenge_digest
from warpbook.teach.grading.hidden_tests import without_hidden_data
from warpbook.teach.grading.model import Student
from warpbook.teach.grading.tasks import Graded, Task, our_error


@dataclass
class Batch:
    tasks: dict[tuple[str, str], Task] = field(default_factory=dict)  # By student and exercise.
    # Our own solutions. If one fails, so might every student, for no fault of theirs.
    references: dict[str, Task] = field(default_factory=dict)

    def unfinished(self) -> list[Task]:
        distinct = {task.file: task for task in (*self.references.values(), *self.tasks.values())}
        return [task for task in distinct.values() if task.stored() is None]

    def distrust(self, exercise_id: str) -> Message | None:
        """Why failures at this exercise cannot be held against anyone, if that is so."""
        stored = self._reference(exercise_id)
        if not (failure := stored and stored.failure):
            return None
        failure = without_hidden_data(failure)
        said = render(lines(failure.message, failure.build_log)).strip()[:2000]
        return message("score-distrusted", status=failure.status, said=said)

    def trusted_verdict(self, student_id: str, exercise_id: str) -> Graded:
        """An error of ours, if the verdict is not there or cannot be held against the student."""
        graded = self.tasks[student_id, exercise_id].stored()
        graded = graded or Graded(our_error(message("score-not-graded")), {})
        if graded.failure and (reason := self.distrust(exercise_id)):
            return Graded(our_error(reason), graded.machine)
        return graded

    def needs_kernels(self, exercise_id: str) -> bool:
        stored = self._reference(exercise_id)
        return bool(stored and stored.verdict.used_kernels)

    def _reference(self, exercise_id: str) -> Graded | None:
        return self.references[exercise_id].stored() if exercise_id in self.references else None

    def forget(self, is_stale: Callable[[str, Task], bool]) -> None:
        for (student, _), task in self.tasks.items():
            if is_stale(student, task):
                task.file.unlink(missing_ok=True)

    def forget_our_failures(self) -> None:
        distrusted = {name for name in self.references if self.distrust(name)}
        for task in (*self.tasks.values(), *self.references.values()):
            stored = task.stored()
            failure = stored and stored.failure
            if failure and (failure.status == Status.ERROR or task.exercise.id in distrusted):
                task.file.unlink()


def _supply_course_files(exercise: Exercise, tree: Path) -> None:
    """A student need hand in only the files that they changed, and none of the course's headers."""
    for part in exercise.parts:
        _supply_course_files(part, tree)
    folder = tree / exercise.folder
    given = {n: text for n, text in starter_of(exercise).files.items() if not (folder / n).exists()}
    Submission(folder, given).write_to(folder)

    def read(path: Path) -> bytes | None:
        if not path.is_relative_to(tree):
            return None
        ours = course_copies(exercise.root).get(f"exercises/{path.relative_to(tree)}")
        if ours and path.suffix in HEADERS and not path.exists():
            ours.write(path)
        return as_compilers_read(path.read_bytes()) if path.is_file() else None

    if not exercise.lab:
        list(with_includes([folder / name for name in exercise.files], read))


def plan(
    students: Iterable[Student],
    exercises: Sequence[Exercise],
    grader: Grader,
    verdicts: Path,
    on_gpu: bool = False,
    timed: Sequence[Exercise] = (),
) -> Batch:
    challenges = {exercise.id: challenge_digest(exercise) for exercise in timed}

    def task(exercise: Exercise, tree: Path) -> Task:
        submission = read_submission(exercise, tree)
        key = digest(grader.key(exercise, submission), on_gpu)
        if exercise in timed:
            key = digest(key, challenges[exercise.id])
        return Task(exercise, tree, submission.digest, verdicts / f"{key}.json", exercise in timed)

    batch = Batch()
    for student in students:
        for exercise in exercises:
            answer = student.answers.get(exercise.id)
            if answer is None or answer.candidates:
                continue
            _supply_course_files(exercise, student.tree)
            batch.tasks[student.id, exercise.id] = task(exercise, student.tree)
    answered = {name for _, name in batch.tasks}
    for exercise in exercises:
        solutions = exercise.root / "solutions"
        if exercise.id in answered and not read_submission(exercise, solutions).problem:
            batch.references[exercise.id] = task(exercise, solutions)
    return batch


def run_here(
    tasks: Sequence[Task], grader: Grader, on_progress: Callable[[int], object] = lambda _: None
) -> None:
    for done, _ in enumerate(in_parallel(lambda task: task.perform(grader), tasks), 1):
        on_progress(done)
