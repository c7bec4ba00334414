"""results.json: every score, with the evidence for an appeal."""

import json
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path

from warpbook.base.messages import render
from warpbook.base.storage import write_atomically
from warpbook.teach.grading.assignment import Assignment
from warpbook.teach.grading.model import (
    ExerciseResult,
    Intake,
    Reasons,
    StudentResult,
    cause_in_words,
)

FORMAT_VERSION = 1


@dataclass(frozen=True)
class GradedClass:
    assignment: Assignment
    intake: Intake
    results: list[StudentResult]  # One for each of the intake's students, in their order.


def write_results(graded: GradedClass, out: Path) -> Path:
    assignment, intake = graded.assignment, graded.intake
    students = [
        asdict(result)
        | {
            "notes": list(map(render, result.notes)),
            "exercises": {key: _exercise(item) for key, item in result.exercises.items()},
            "submitted_at": student.submitted_at.isoformat() if student.submitted_at else None,
            "refused": list(map(render, student.refused)),
            "ignored": _reasons(student.ignored),
        }
        for result, student in zip(graded.results, intake.students, strict=True)
    ]
    stored = {
        "version": FORMAT_VERSION,
        "title": assignment.title,
        "graded_at": datetime.now(UTC).isoformat(timespec="seconds"),
        "seed": assignment.seed,
        "layout": intake.layout,
        "unclaimed": _reasons(intake.unclaimed),
        "students": students,
    }
    write_atomically(out / "results.json", json.dumps(stored, indent=1).encode())
    return out / "results.json"


def _exercise(result: ExerciseResult) -> dict[str, object]:
    cause = render(cause_in_words(result.cause))
    return asdict(result) | {"message": render(result.message), "cause": cause}


def _reasons(reasons: Reasons) -> dict[str, str]:
    return {render(name): render(why) for name, why in reasons}
