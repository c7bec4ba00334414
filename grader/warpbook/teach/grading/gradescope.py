"""Grading one submission inside Gradescope's container."""

import json
import shutil
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from warpbook.base.errors import WarpbookError, describe
from warpbook.base.language import speaking
from warpbook.base.messages import Message, Text, joined, lines, message, render
from warpbook.base.storage import scratch_folder, write_atomically
from warpbook.build.sandbox import Sandbox
from warpbook.check.grader import Grader
from warpbook.course.enums import Status
from warpbook.teach.grading.assignment import Assignment, load_assignment
from warpbook.teach.grading.batch import Batch, plan, run_here
from warpbook.teach.grading.model import Answer, Student, StudentResult
from warpbook.teach.grading.scoring import score
from warpbook.teach.grading.settings_check import require_known_tests
from warpbook.teach.intake import read_class
from warpbook.teach.intake.layouts.gradescope import METADATA
from warpbook.views.html import legible, number

UNFINISHED, OUR_FAULT = message("gradescope-unfinished"), message("gradescope-our-fault")


class Autograder:
    def __init__(self, root: Path) -> None:
        self._root, self._source = root, root / "source"

    def prepare(self) -> None:
        """Grading the solutions builds all that a run needs, and proves the image."""
        assignment = load_assignment(self._source / "assignment.toml")
        require_known_tests(assignment)
        with scratch_folder() as tree:
            answers = {exercise.id: Answer() for exercise in assignment.exercises}
            batch = self._plan(Student("", "", tree, answers), assignment)
            run_here(list(batch.references.values()), _grader(assignment))
        for name in batch.references:
            if reason := batch.distrust(name):
                raise WarpbookError("gradescope-distrusted", exercise=name, reason=reason)

    def grade(self) -> bool:
        """Returns whether the student has a score."""
        self._write(UNFINISHED)
        try:
            assignment = load_assignment(self._source / "assignment.toml")
            with scratch_folder() as work, speaking(assignment.language):
                return self._grade(assignment, work)
        except (WarpbookError, OSError) as error:
            self._write(lines(OUR_FAULT, describe(error)))
            raise

    def _grade(self, assignment: Assignment, work: Path) -> bool:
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
        self._write(lines(*remarks, *result.notes), score=result.total, tests=tests)
        return True

    def _plan(self, student: Student, assignment: Assignment) -> Batch:
        verdicts = self._source / "verdicts"
        batch = plan([student], assignment.exercises, _grader(assignment), verdicts)
        batch.forget_our_failures()
        return batch

    def _student(self, assignment: Assignment, work: Path) -> tuple[Student, list[Message]]:
        """Also what to tell them about their files, which they can fix by submitting again."""
        export = work / "export"
        shutil.copytree(self._root / "submission", export / "submission_1", symlinks=True)
        (export / METADATA).write_text("submission_1: {':submitters': []}")
        exercises, encoding = assignment.exercises, assignment.encoding
        (student,) = read_class(export, exercises, work / "answers", None, (), encoding).students
        remarks = list(student.refused)
        remarks += [message("gradescope-ignored", name=n, why=why) for n, why in student.ignored]
        for name, answer in student.answers.items():
            if answer.candidates:
                candidates = joined(answer.candidates, "list")
                remarks.append(message("gradescope-choose", exercise=name, candidates=candidates))
        answers = {
            n: replace(a, misread="") for n, a in student.answers.items() if not a.candidates
        }
        remarks += [
            message("gradescope-misread", file=answer.misread)
            for answer in student.answers.values()
            if answer.misread
        ]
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
            raise WarpbookError("intake-unreadable", file=path, cause=repr(error)) from error

    def _write(self, output: Text, **fields: object) -> None:
        formats = ("output_format", "test_output_format", "test_name_format")
        results = {
            "output": legible(render(output)),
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
        by_test = (
            message(
                "gradescope-test", name=t.name, points=number(t.points), most=number(t.max_points)
            )
            for t in outcome.tests
        )
        said = message("gradescope-not-graded") if is_pending else lines(outcome.message, *by_test)
        test: dict[str, object] = {
            "name": f"{exercise.id}: {exercise.title}",
            "output": legible(render(said)),
        }
        if outcome.points is not None and not is_pending:
            test["status"] = "passed" if outcome.status == Status.PASSED else "failed"
        # Gradescope adds up whatever scores it finds, and so would count the others as zeros.
        if result.total is not None and not pending:
            test |= {"score": outcome.points, "max_score": outcome.max_points}
        tests.append(test)
    return tests
