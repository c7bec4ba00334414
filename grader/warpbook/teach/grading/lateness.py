"""How late a student is, and what that costs."""

import math
from datetime import timedelta

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Message, message
from warpbook.teach.grading.assignment import Assignment
from warpbook.teach.grading.model import Student


def days_late(student: Student, assignment: Assignment) -> int | None:
    """Each day begun counts. None without both a due time and a time of handing in."""
    policy, time = assignment.late, student.submitted_at
    if not policy or not policy.due or not time:
        return None
    if (zone := time.tzinfo or policy.zone) is None:
        raise WarpbookError("assignment-needs-zone")
    delay = time.replace(tzinfo=zone) - (assignment.extension_of(student) or policy.due)
    return max(math.ceil(delay / timedelta(days=1)), 0)


def late_penalty(student: Student, assignment: Assignment) -> tuple[float, Message | None]:
    """The share of the points to take off, and a note that says so."""
    policy, days = assignment.late, days_late(student, assignment)
    if policy and days:
        share = min(days * (policy.per_day or 0), policy.most)
        return share, message("score-late", days=days, share=f"{share:.0%}")
    if days is not None or not student.flagged_late:
        return 0, None
    if assignment.extension_of(student):
        return 0, message("score-flagged-extension")
    if policy and policy.flagged:
        return policy.flagged, message("score-flagged", share=f"{policy.flagged:.0%}")
    return 0, message("score-flagged-free")
