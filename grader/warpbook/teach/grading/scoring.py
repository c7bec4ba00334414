"""A student's total: the exercises' points, then the instructor's overrides, then lateness."""

from collections.abc import Sequence

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import message
from warpbook.teach.grading.assignment import Assignment
from warpbook.teach.grading.batch import Batch
from warpbook.teach.grading.exercise_score import score_exercise
from warpbook.teach.grading.lateness import days_late, late_penalty
from warpbook.teach.grading.model import Student, StudentResult


def require_scorable(students: Sequence[Student], assignment: Assignment) -> None:
    """Finds now what would otherwise stop the scoring after a long batch."""
    known = {name for student in students for name in student.ids}
    overridden = (override.student for override in assignment.overrides)
    for name in (*assignment.extensions, *assignment.choices, *overridden):
        if name not in known:
            raise WarpbookError("assignment-unknown-student", student=repr(name))
    for student in students:
        days_late(student, assignment)


def score(student: Student, assignment: Assignment, batch: Batch) -> StudentResult:
    results = {e.id: score_exercise(student, e, assignment, batch) for e in assignment.exercises}
    notes = list(student.refused)
    for override in assignment.overrides:
        name, why = override.exercise, override.reason
        if override.student in student.ids and name in results:
            results[name].points, results[name].override = override.points, why
            notes.append(message("score-set", of=name, points=f"{override.points:g}", why=why))

    share, late_note = late_penalty(student, assignment)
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
        notes=[*notes, late_note] if late_note else notes,
        exercises=results,
    )
