"""One student's points at one exercise, with the cause and the evidence."""

import re
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from warpbook.base.messages import joined, lines, message, render
from warpbook.check.check_program import check_digest
from warpbook.check.checker import Checked
from warpbook.course.enums import Status
from warpbook.course.model import BUILD_FILES, Exercise
from warpbook.course.submission import Submission, bare_code, read_submission
from warpbook.teach.grading.assignment import Assignment
from warpbook.teach.grading.batch import Batch, starter_of
from warpbook.teach.grading.model import Answer, ExerciseResult, NoVerdict, Shortfall, Student
from warpbook.teach.grading.tasks import Graded
from warpbook.views.findings import finding_json
from warpbook.views.speed import speed_json, speed_page
from warpbook.views.verdict import verdict_page

LOG_KEPT = 4000


def score_exercise(
    student: Student, exercise: Exercise, assignment: Assignment, batch: Batch
) -> ExerciseResult:
    worth = assignment.worth(exercise)
    most = worth + assignment.worth_of_marks(exercise)
    if unanswered := _without_a_verdict(student, exercise, most):
        return unanswered

    graded = batch.trusted_verdict(student.id, exercise.id)
    verdict = graded.verdict
    # Named as the student knows the files, not by where this batch keeps them.
    submission = replace(read_submission(exercise, student.tree), folder=exercise.folder)
    share: float
    if verdict.passed:
        share, cause = 1, ""
    elif _code_of(submission) == _code_of(starter_of(exercise)):
        share, cause = 0, Shortfall.STARTER_UNCHANGED
    else:
        share = assignment.partial_credit.get(verdict.status, 0)
        cause = verdict.cause or (verdict.errors[0].kind if verdict.errors else verdict.status)

    points, speed = round(worth * share, 2), None
    page = verdict_page(Checked(exercise, submission, verdict, seed=None))
    if graded.speed and exercise.challenge:
        points += assignment.marks.get(graded.speed.mark(exercise.challenge), 0)
        speed = speed_json(exercise.challenge, graded.speed)
        page.add(speed_page(exercise, submission, graded.speed))
    place = verdict.place or (verdict.errors[0].place if verdict.errors else None)
    return ExerciseResult(
        status=verdict.status,
        points=None if verdict.status == Status.ERROR else points,
        max_points=most,
        message=page.text.plain,
        cause=cause,
        file=place.file if place else "",
        line=place.line if place else 0,
        findings=[finding_json(finding, submission) for finding in verdict.findings],
        speed=speed,
        evidence=_evidence(exercise, student.answers[exercise.id], student.tree, graded),
    )


def _without_a_verdict(student: Student, exercise: Exercise, most: float) -> ExerciseResult | None:
    answer = student.answers.get(exercise.id)
    if answer and answer.candidates:
        said = message("score-ambiguous", candidates=joined(answer.candidates, "list"))
        return ExerciseResult(NoVerdict.AMBIGUOUS, None, most, said, Shortfall.SEVERAL_CANDIDATES)
    # What is missing may have been in the upload that was refused, so a person must look.
    if student.refused and not (answer and set(exercise.files) <= answer.origins.keys()):
        said = lines(*student.refused)
        return ExerciseResult(NoVerdict.MISSING, None, most, said, Shortfall.UPLOAD_REFUSED)
    if answer is None:
        said = message("score-missing", files=joined(exercise.files, "list"))
        return ExerciseResult(NoVerdict.MISSING, 0, most, said, Shortfall.NOT_HANDED_IN)
    return None


def _code_of(submission: Submission) -> dict[str, bytes]:
    """A name in a comment at the top is no attempt at the exercise."""
    return {
        name: bare_code(re.sub(rb"(^|\s)#.*", b"", text) if name in BUILD_FILES.values() else text)
        for name, text in submission.files.items()
    }


def _evidence(exercise: Exercise, answer: Answer, tree: Path, graded: Graded) -> dict[str, object]:
    folder, verdict = tree / exercise.folder, graded.verdict
    return {
        "uploads": answer.origins,
        "sha256": {n: sha256((folder / n).read_bytes()).hexdigest() for n in answer.origins},
        "check": check_digest(exercise),
        "case": render(verdict.case),
        "backends": verdict.backends,
        "commands": verdict.commands,
        "build_log": verdict.build_log[:LOG_KEPT],
        **graded.machine,
    }
