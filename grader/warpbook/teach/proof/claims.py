"""The course's proof: each starter, solution, mistake and alternative gets its stated verdict."""

import re
from dataclasses import dataclass, replace

from warpbook.base.errors import WarpbookError
from warpbook.check.checker import Checked
from warpbook.check.grader import Grader
from warpbook.course.catalog import Course
from warpbook.course.model import Edit, Exercise, Outcome
from warpbook.course.submission import read_submission
from warpbook.course.verdict import Verdict
from warpbook.teach.proof.sanitizing import TOOLS, complaints_of


@dataclass(frozen=True)
class Claim:
    exercise: Exercise
    role: str  # starter, solution, mistake, alternative or sanitizer
    outcome: Outcome
    why: str = ""
    edits: tuple[Edit, ...] = ()


@dataclass(frozen=True)
class Proof:
    claim: Claim
    objection: str  # Empty if the claim holds.
    checked: Checked | None = None


def claims_of(exercise: Exercise, *, sanitize: bool = False) -> list[Claim]:
    return [
        Claim(exercise, "starter", exercise.starter),
        Claim(exercise, "solution", Outcome("passed")),
        *(Claim(exercise, "mistake", v.outcome, v.why, v.edits) for v in exercise.mistakes),
        *(Claim(exercise, "alternative", v.outcome, v.why, v.edits) for v in exercise.alternatives),
        *(Claim(exercise, "sanitizer", Outcome("passed"), tool) for tool in TOOLS if sanitize),
    ]


def prove(course: Course, grader: Grader, claim: Claim) -> Proof:
    tree = course.exercises_dir if claim.role == "starter" else course.solutions_dir
    submission = read_submission(claim.exercise, tree)
    if submission.problem:
        return Proof(claim, submission.problem)
    try:
        submission = submission.edited(claim.edits)
    except WarpbookError as error:
        return Proof(claim, str(error))
    is_sanitized = claim.role == "sanitizer"
    # The solution's own claim runs it on the GPU, which only one check may use at a time.
    verdict = (replace(grader, gpu=None) if is_sanitized else grader).grade(
        claim.exercise, submission
    )
    if is_sanitized and verdict.passed:
        return Proof(claim, complaints_of(claim.why, grader, claim.exercise, submission))
    return Proof(
        claim, _objection(claim, verdict), Checked(claim.exercise, submission, verdict, grader.seed)
    )


def _objection(claim: Claim, verdict: Verdict) -> str:
    outcome = claim.outcome
    if verdict.status != outcome.status:
        return f"its status is {verdict.status}, not {outcome.status}"
    if verdict.passed and verdict.findings:
        return f"it passes, but draws a warning: {verdict.findings[0].kind}"
    if outcome.finding and all(finding.kind != outcome.finding for finding in verdict.findings):
        return f"it has no {outcome.finding} finding"
    said = [
        f"{verdict.case}: {verdict.message}",
        verdict.build_log,
        *(f.message for f in verdict.findings),
    ]
    if outcome.says and not re.search(outcome.says, "\n".join(said)):
        return f"its verdict does not say {outcome.says!r}"
    return ""
