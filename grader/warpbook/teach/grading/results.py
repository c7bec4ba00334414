"""results.json: every score, with the evidence for an appeal."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path

from warpbook.base.storage import write_atomically
from warpbook.teach.grading.assignment import Assignment
from warpbook.teach.grading.model import Intake, StudentResult

FORMAT_VERSION = 1


def write_results(
    results: Sequence[StudentResult], intake: Intake, assignment: Assignment, out: Path
) -> Path:
    students = [
        asdict(result)
        | {
            "submitted_at": student.submitted_at.isoformat() if student.submitted_at else None,
            "refused": student.refused,
            "ignored": dict(student.ignored),
        }
        for result, student in zip(results, intake.students, strict=True)
    ]
    stored = {
        "version": FORMAT_VERSION,
        "title": assignment.title,
        "graded_at": datetime.now(UTC).isoformat(timespec="seconds"),
        "seed": assignment.seed,
        "layout": intake.layout,
        "unclaimed": dict(intake.unclaimed),
        "students": students,
    }
    write_atomically(out / "results.json", json.dumps(stored, indent=1).encode())
    return out / "results.json"
