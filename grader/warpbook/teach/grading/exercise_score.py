"""One student's points at one exercise, with the cause and the evidence."""

from collections.abc import Callable
from dataclasses import replace

from warpbook.base.messages import joined, lines, message, render
from warpbook.check.check_program import check_digest
from warpbook.check.checker import Checked
from warpbook.course.enums import Status
from warpbook.course.model import Exercise
from warpbook.course.starters import is_starter_file
from warpbook.course.submission import Submission, read_submission
from warpbook.course.verdict import Verdict
from warpbook.teach.grading.assignment import Assignment
from warpbook.teach.grading.batch import Batch
from warpbook.teach.grading.hidden_tests import names_of, without_hidden_data
from warpbook.teach.grading.model import (
    Answer,
    ExerciseResult,
    NoVerdict,
    Shortfall,
    Student,
    TestResult,
)
from warpbook.teach.grading.settings_check import weights_of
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

    graded, answer = batch.trusted_verdict(student.id, exercise.id), student.answers[exercise.id]
    verdict = without_hidden_data(graded.verdict)
    # Named as the student knows the files, not by where this batch keeps them.
    submission = replace(read_submission(exercise, student.tree), folder=exercise.folder)
    no_attempt = _why_no_attempt(exercise, submission, graded.verdict, batch)

    def share(judged: Verdict) -> float:
        if no_attempt or judged.passed:
            return 0 if no_attempt else 1
        return assignment.partial_credit.get(judged.status, 0)

    tests = _tests(graded.verdict, exercise, assignment, share)
    points: float | None = sum(t.points for t in tests) if tests else worth * share(verdict)
    cause = _cause(verdict, no_attempt)
    speed, page = None, verdict_page(Checked(exercise, submission, verdict, seed=None))
    if graded.speed and exercise.challenge:
        points = worth + assignment.marks.get(graded.speed.mark(exercise.challenge), 0)
        speed = speed_json(exercise.challenge, graded.speed)
        page.add(speed_page(exercise, submission, graded.speed))
    if verdict.status == Status.ERROR:
        points = None
    elif answer.misread and not verdict.passed:
        points, cause = None, Shortfall.UNKNOWN_ENCODING
    place = verdict.place or (verdict.errors[0].place if verdict.errors else None)
    return ExerciseResult(
        status=verdict.status,
        points=points and round(points, 2),
        max_points=most,
        message=page.text.plain,
        cause=cause,
        explanation=verdict.message if verdict.cause else "",
        file=place.file if place else "",
        line=place.line if place else 0,
        findings=[finding_json(finding, submission) for finding in verdict.findings],
        speed=speed,
        tests=tests,
        evidence=_evidence(exercise, answer, submission, graded),
    )


def _without_a_verdict(student: Student, exercise: Exercise, most: float) -> ExerciseResult | None:
    answer = student.answers.get(exercise.id)
    if answer and answer.candidates:
        candidates = joined(answer.candidates, "list")
        said = message("score-ambiguous", candidates=candidates, count=len(answer.candidates))
        return ExerciseResult(NoVerdict.AMBIGUOUS, None, most, said, Shortfall.SEVERAL_CANDIDATES)
    # What is missing may have been in the upload that was refused, so a person must look.
    is_whole = answer and set(exercise.files) <= answer.origins.keys()
    if student.refused and (
        not is_whole or _is_starter(exercise, read_submission(exercise, student.tree))
    ):
        said = lines(*student.refused)
        return ExerciseResult(NoVerdict.MISSING, None, most, said, Shortfall.UPLOAD_REFUSED)
    if answer is None:
        said = message("score-missing", files=joined(exercise.files, "list"))
        return ExerciseResult(NoVerdict.MISSING, 0, most, said, Shortfall.NOT_HANDED_IN)
    return None


def _is_starter(exercise: Exercise, submission: Submission) -> bool:
    files = submission.files
    return all(is_starter_file(exercise, name, files.get(name, b"")) for name in exercise.files)


def _why_no_attempt(
    exercise: Exercise, submission: Submission, verdict: Verdict, batch: Batch
) -> Shortfall | None:
    if verdict.passed:
        return None
    if _is_starter(exercise, submission):
        return Shortfall.STARTER_UNCHANGED
    if verdict.status in (Status.BUILD_FAILED, Status.ERROR):
        return None
    # A crash or a hang may have cut the program short before its launch.
    has_ended_early = verdict.status != Status.WRONG_ANSWER and not verdict.errors
    was_cut_short = has_ended_early and submission.find(rb"^[^/\n]*<<<")
    if not verdict.used_kernels and batch.needs_kernels(exercise.id) and not was_cut_short:
        return Shortfall.NO_KERNEL
    return None


def _cause(verdict: Verdict, no_attempt: Shortfall | None) -> str:
    if verdict.passed:
        return ""
    found = verdict.errors[0].kind if verdict.errors else None
    return no_attempt or verdict.cause or found or verdict.status


def _tests(
    verdict: Verdict, exercise: Exercise, assignment: Assignment, share: Callable[[Verdict], float]
) -> list[TestResult]:
    if not verdict.tests:
        return []
    weights = weights_of(assignment, exercise, [test.label for test in verdict.tests])
    unit = assignment.worth(exercise) / (sum(weights) or 1)
    return [
        TestResult(name, t.is_hidden, t.verdict.status, unit * w * share(t.verdict), unit * w)
        for name, t, w in zip(names_of(verdict.tests), verdict.tests, weights, strict=True)
    ]


def _evidence(
    exercise: Exercise, answer: Answer, submission: Submission, graded: Graded
) -> dict[str, object]:
    verdict = graded.verdict
    hidden = (test for test in verdict.tests if test.is_hidden and not test.verdict.passed)
    return {
        "uploads": answer.origins,
        "sha256": answer.sha256,
        "check": check_digest(exercise),
        "case": render(without_hidden_data(verdict).case),
        "backends": verdict.backends,
        "commands": verdict.commands,
        "build_log": verdict.build_log[:LOG_KEPT],
        "hidden": {
            test.label: verdict_page(Checked(exercise, submission, test.verdict, None)).text.plain
            for test in hidden
        },
        **graded.machine,
    }
