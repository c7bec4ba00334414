"""The course's proof: each starter, solution, mistake and alternative gets its stated verdict."""

from dataclasses import dataclass, replace

from warpbook.base import language
from warpbook.base.errors import WarpbookError
from warpbook.base.language import ENGLISH
from warpbook.base.messages import Text, joined, message, render
from warpbook.check.checker import Checked
from warpbook.check.grader import Grader
from warpbook.course.catalog import Course
from warpbook.course.enums import Status
from warpbook.course.model import Edit, Exercise, Lab, Outcome
from warpbook.course.rendering import in_language
from warpbook.course.submission import read_lab_files, read_submission
from warpbook.teach.proof.objections import objection_to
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
    objection: Text  # Empty if the claim holds.
    checked: Checked | None = None


def claims_of(exercise: Exercise, *, sanitize: bool = False) -> list[Claim]:
    variants = [("mistake", variant) for variant in exercise.mistakes]
    variants += [("alternative", variant) for variant in exercise.alternatives]
    return [
        Claim(exercise, "starter", exercise.starter),
        Claim(exercise, "solution", Outcome()),
        *(Claim(exercise, role, v, v.why, exercise.edits_of(v)) for role, v in variants),
        *(Claim(exercise, "sanitizer", Outcome(), tool) for tool in TOOLS if sanitize),
    ]


def prove(course: Course, grader: Grader, claim: Claim) -> Proof:
    tree = course.exercises_dir if claim.role == "starter" else course.solutions_dir
    if claim.exercise.lab and claim.role != "sanitizer":
        return _prove_lab(grader, claim, claim.exercise.lab)
    submission = read_submission(claim.exercise, tree)
    if submission.problem:
        return Proof(claim, submission.problem)
    try:
        # An edit may quote a comment, in English.
        submission = in_language(claim.exercise, submission, ENGLISH).edited(claim.edits)
    except WarpbookError as error:
        return Proof(claim, error.message)
    submission = in_language(claim.exercise, submission, language.current())
    is_sanitized = claim.role == "sanitizer"
    if claim.outcome.status != Status.PASSED:  # It may be a large case that fails.
        grader = replace(grader, large_cases=True)
    # The solution's own claim runs it on the GPU, which only one check may use at a time.
    verdict = (replace(grader, gpu=None) if is_sanitized else grader).grade(
        claim.exercise, submission
    )
    if is_sanitized and verdict.passed:
        return Proof(claim, complaints_of(claim.why, grader, claim.exercise, submission))
    checked = Checked(claim.exercise, submission, verdict, grader.seed)
    return Proof(claim, objection_to(verdict, claim.outcome), checked)


def _prove_lab(grader: Grader, claim: Claim, lab: Lab) -> Proof:
    """Its author states no verdict: the solution must pass, and the starter must not."""
    exercise, is_starter = claim.exercise, claim.role == "starter"
    submission = read_lab_files(exercise, lab.starter_dir if is_starter else lab.solution_dir)
    if submission.problem:
        return Proof(claim, submission.problem)
    verdict = grader.grade(exercise, submission)
    objection: Text = ""
    if verdict.status == Status.ERROR:  # Each of these is the solution's or the data's doing.
        return Proof(claim, message("proof-needs-solution") if is_starter else verdict.message)
    if verdict.passed == is_starter:
        objection = message("proof-starter-passes" if is_starter else "proof-solution-fails")
    if not is_starter and verdict.status == Status.WRONG_ANSWER and verdict.used_kernels:
        objection = message("proof-solution-varies")
    tests = (
        message("proof-lab-test", name=t.name, points=f"{t.points:g}", folder=t.folder.parent.name)
        for t in lab.tests
    )
    why = "" if is_starter else render(joined(tests, "list"))
    claim = replace(claim, outcome=Outcome(status=verdict.status), why=why)
    return Proof(claim, objection, Checked(exercise, submission, verdict, seed=None))
