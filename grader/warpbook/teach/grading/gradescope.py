"""Grading one submission inside Gradescope's container."""

import json
import shutil
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from warpbook.base.errors import WarpbookError, describe
from warpbook.base.messages import render
from warpbook.base.storage import scratch_folder, write_atomically
from warpbook.build.sandbox import Sandbox
from warpbook.check.grader import Grader
from warpbook.teach.grading.assignment import Assignment, load_assignment
from warpbook.teach.grading.batch import Batch, plan, run_here
from warpbook.teach.grading.model import Answer, Student, StudentResult
from warpbook.teach.grading.reports.text import legible
from warpbook.teach.grading.scoring import score
from warpbook.teach.intake import read_class
from warpbook.teach.intake.gradescope import METADATA

UNFINISHED = "Grading stopped before the end, so there is no score. Tell your instructor."
OUR_FAULT = (
    "The grader failed, which is not your doing, so there is no score. Tell your instructor."
)


class Autograder:
    def __init__(self, root: Path) -> None:
        self._root, self._source = root, root / "source"

    def prepare(self) -> None:
        """Grading the solutions builds all that a run needs, and proves the image."""
        assignment = load_assignment(self._source / "assignment.toml")
        with scratch_folder() as tree:
            answers = {exercise.id: Answer() for exercise in assignment.exercises}
            batch = self._plan(Student("", "", tree, answers), assignment)
            run_here(list(batch.references.values()), _grader(assignment))
        for name in batch.references:
            if reason := batch.distrust(name):
                raise WarpbookError(f"{name}: {reason}")

    def grade(self) -> bool:
        """Returns whether the student has a score."""
        self._write(UNFINISHED)
        try:
            with scratch_folder() as work:
                return self._grade(work)
        except (WarpbookError, OSError) as error:
            self._write(f"{OUR_FAULT}\n{render(describe(error))}")
            raise

    def _grade(self, work: Path) -> bool:
        assignment = load_assignment(self._source / "assignment.toml")
        student, remarks = self._student(assignment, work)
        batch = self._plan(student, assignment)
        pending = [name for _, name in batch.tasks]
        while pending:
            so_far = score(student, assignment, batch)
            self._write(UNFINISHED, tests=_tests(so_far, assignment, pending))
            batch.tasks[student.id, pending.pop(0)].perform(_grader(assignment))

        result = score(student, assignment, batch)
        tests = _tests(result, assignment, [])
        if result.total is None:
            self._write(OUR_FAULT, tests=tests)
            return False
        self._write("\n".join([*remarks, *result.notes]), score=result.total, tests=tests)
        return True

    def _plan(self, student: Student, assignment: Assignment) -> Batch:
        verdicts = self._source / "verdicts"
        batch = plan([student], assignment.exercises, _grader(assignment), verdicts, on_gpu=False)
        batch.forget_our_failures()
        return batch

    def _student(self, assignment: Assignment, work: Path) -> tuple[Student, list[str]]:
        """Also what to tell them about their files, which they can fix by submitting again."""
        export = work / "export"
        shutil.copytree(self._root / "submission", export / "submission_1", symlinks=True)
        (export / METADATA).write_text("submission_1: {':submitters': []}")
        student = read_class(export, assignment.exercises, work / "answers", None, {}).students[0]
        remarks = [*student.refused, *(f"Ignored {name}: {why}" for name, why in student.ignored)]
        remarks += [
            f"For {name}, submit only one of {', '.join(answer.candidates)}."
            for name, answer in student.answers.items()
            if answer.candidates
        ]
        answers = {name: a for name, a in student.answers.items() if not a.candidates}
        return self._identified(replace(student, answers=answers, refused=())), remarks

    def _identified(self, student: Student) -> Student:
        path = self._root / "submission_metadata.json"
        try:
            metadata = json.loads(path.read_bytes())
            users = metadata.get("users") or []
            created = datetime.fromisoformat(metadata["created_at"])
            # A user's own due date includes any extension given on Gradescope.
            dates = [(each.get("assignment") or {}).get("due_date") for each in (metadata, *users)]
            due = max((datetime.fromisoformat(date) for date in dates if date), default=created)
            names = [str(user[key]) for user in users for key in ("sid", "email") if user.get(key)]
            return replace(
                student, aliases=tuple(names), submitted_at=created, flagged_late=created > due
            )
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise WarpbookError(f"cannot read {path}: {error!r}") from error

    def _write(self, output: str, **fields: object) -> None:
        formats = ("output_format", "test_output_format", "test_name_format")
        results = {
            "output": legible(output),
            **dict.fromkeys(formats, "text"),
            "stdout_visibility": "hidden",
            "tests": [],
            **fields,
        }
        text = json.dumps(results, indent=1, allow_nan=False)
        write_atomically(self._root / "results" / "results.json", text.encode())


def _grader(assignment: Assignment) -> Grader:
    return Grader(seed=assignment.seed, sandbox=Sandbox("other-user"))


def _tests(
    result: StudentResult, assignment: Assignment, pending: list[str]
) -> list[dict[str, object]]:
    tests = []
    for exercise in assignment.exercises:
        outcome, is_pending = result.exercises[exercise.id], exercise.id in pending
        test: dict[str, object] = {
            "name": f"{exercise.id}: {exercise.title}",
            "output": "Not graded." if is_pending else legible(outcome.message),
        }
        if outcome.points is not None and not is_pending:
            test["status"] = "passed" if outcome.status == "passed" else "failed"
        # Gradescope adds up whatever scores it finds, and so would count the others as zeros.
        if result.total is not None and not pending:
            test |= {"score": outcome.points, "max_score": outcome.max_points}
        tests.append(test)
    return tests
