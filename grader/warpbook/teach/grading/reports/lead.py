from dataclasses import dataclass

from warpbook.course.model import Exercise
from warpbook.teach.grading.model import Student
from warpbook.teach.grading.reports.listing import Listing


@dataclass(frozen=True)
class Lead:
    """Two answers that a person may want to compare."""

    exercise: Exercise
    share: float  # Of the uncommon code in the shorter of the two.
    sides: list[tuple[Student, list[Listing]]]


@dataclass(frozen=True)
class Leads:
    strongest: list[Lead]
    found: int
