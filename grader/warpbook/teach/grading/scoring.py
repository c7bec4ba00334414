"""From verdicts to points."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import render
from warpbook.check.check_program import check_digest
from warpbook.check.checker import Checked
from warpbook.course.enums import Status
from warpbook.course.model import BUILD_FILES, Exercise
from warpbook.course.submission import Submission, bare_code, read_submission
from warpbook.course.verdict import Verdict
from warpbook.teach.grading.assignment import Assignment
from warpbook.teach.grading.batch import Batch, starter_of
from warpbook.teach.grading.model import ExerciseResult, Student, StudentResult
from warpbook.teach.grading.tasks import Graded
from warpbook.views.findings import finding_json
from warpbook.views.speed import speed_json, speed_page
from warpbook.views.verdict import verdict_page

LOG_KEPT = 4000


def require_scorable(students: Sequence[Student], assignment: Assignment) -> None:
    """Finds now what would otherwise stop the scoring after a long batch."""
    known = {name for student in students for name in (student.id, *student.aliases)}
    named = [
        *assignment.extensions,
        *assignment.choices,
        *(o.student for o in assignment.overrides),
    ]
    if unknown := [name for name in named if name not in known]:
        raise WarpbookError(
            f"the assignment names the student {unknown[0]!r}, who is not in this class."
            " --dry-run shows the ids."
        )
    for student in students:
        _lateness(student, assignment)


def score(student: Student, assignment: Assignment, batch: Batch) -> StudentResult:
    results = {e.id: _score_exercise(student, e, assignment, batch) for e in assignment.exercises}
    notes = list(student.refused)
    for override in assignment.overrides:
        if override.student in (student.id, *student.aliases) and override.exercise in results:
            result = results[override.exercise]
            result.points, result.override = override.points, override.reason
            notes.append(f"{override.exercise} was set to {override.points:g}: {override.reason}")

    share, remark = _lateness(student, assignment)
    points = [result.points for result in results.values()]
    earned = sum(point or 0 for point in points)
    penalty = round(earned * share, 2)
    return StudentResult(
        id=student.id,
        name=student.name,
        total=None if None in points else round(earned - penalty, 2),
        max_total=sum(result.max_points for result in results.values()),
        submitted=student.submitted,
        late_penalty=penalty,
        notes=[*notes, remark] if remark else notes,
        exercises=results,
    )


def _score_exercise(
    student: Student, exercise: Exercise, assignment: Assignment, batch: Batch
) -> ExerciseResult:
    worth = assignment.worth(exercise) + assignment.worth_of_marks(exercise)
    answer = student.answers.get(exercise.id)
    is_whole = answer is not None and set(exercise.files) <= answer.origins.keys()
    if student.refused and not is_whole and not (answer and answer.candidates):
        return ExerciseResult("missing", None, worth, "\n".join(student.refused), "upload refused")
    if answer is None:
        return ExerciseResult(
            "missing",
            0,
            worth,
            f"No file was found for it: {', '.join(exercise.files)}",
            "not handed in",
        )
    if answer.candidates:
        message = f"Several files could be the answer: {', '.join(answer.candidates)}"
        return ExerciseResult("ambiguous", None, worth, message, "several candidates")

    graded = batch.tasks[student.id, exercise.id].stored()
    graded = graded or Graded(Verdict(Status.ERROR, "it has not been graded"))
    if graded.failure and (reason := batch.distrust(exercise.id)):
        graded = Graded(Verdict(Status.ERROR, reason), graded.machine)
    verdict = graded.verdict
    # Named as the student knows the files, not by where this batch keeps them.
    submission = replace(read_submission(exercise, student.tree), folder=exercise.folder)
    is_untouched = _code_of(submission) == _code_of(starter_of(exercise))
    share = (
        1
        if verdict.passed
        else 0
        if is_untouched
        else assignment.partial_credit.get(verdict.status, 0)
    )
    errors = [finding for finding in verdict.findings if finding.severity == "error"]
    place = verdict.place or (errors[0].place if errors else None)
    cause = verdict.cause or (errors[0].kind if errors else verdict.status)
    points = round(assignment.worth(exercise) * share, 2)
    result = ExerciseResult(
        status=verdict.status,
        points=None if verdict.status == "error" else points,
        max_points=worth,
        message=verdict_page(Checked(exercise, submission, verdict, seed=None)).text.plain,
        cause=""
        if verdict.passed
        else "starter unchanged"
        if is_untouched
        else cause.replace("-", " "),
        file=place.file if place else "",
        line=place.line if place else 0,
        findings=[finding_json(finding, submission) for finding in verdict.findings],
        evidence={
            "uploads": answer.origins,
            "sha256": {
                name: hashlib.sha256(
                    (student.tree / exercise.folder / name).read_bytes()
                ).hexdigest()
                for name in answer.origins
            },
            "check": check_digest(exercise),
            "case": render(verdict.case),
            "backends": verdict.backends,
            "commands": verdict.commands,
            "build_log": verdict.build_log[:LOG_KEPT],
            **graded.machine,
        },
    )
    if graded.speed and exercise.challenge:
        result.points = points + assignment.marks.get(graded.speed.mark(exercise.challenge), 0)
        result.speed = speed_json(exercise.challenge, graded.speed)
        result.message += speed_page(exercise, submission, graded.speed).text.plain
    return result


def _code_of(submission: Submission) -> dict[str, bytes]:
    """A name in a comment at the top is no attempt at the exercise."""
    return {
        name: bare_code(re.sub(rb"(^|\s)#.*", b"", text) if name in BUILD_FILES.values() else text)
        for name, text in submission.files.items()
    }


def _lateness(student: Student, assignment: Assignment) -> tuple[float, str]:
    """The share of the points to take off, and a remark."""
    policy, days = assignment.late, assignment.days_late(student)
    if policy and days:
        share = min(days * policy.per_day, policy.most)
        return share, f"Late by {days} day{'s' if days > 1 else ''}: {share:.0%} off."
    if days is not None or not student.flagged_late:
        return 0, ""
    if assignment.extension_of(student):
        return 0, "Marked late, but has an extension."
    if policy and policy.flagged:
        return policy.flagged, f"Marked late: {policy.flagged:.0%} off."
    return 0, "Marked late. Nothing was taken off."
