"""What people and CI servers read of a graded class."""

from collections.abc import Sequence
from pathlib import Path

from warpbook.base.storage import write_atomically
from warpbook.teach.grading.assignment import Assignment
from warpbook.teach.grading.model import Intake, StudentResult
from warpbook.teach.grading.reports.class_page import class_page
from warpbook.teach.grading.reports.feedback import page_names, write_feedback
from warpbook.teach.grading.reports.junit import junit_xml
from warpbook.toolchain import packages


def write_reports(
    results: Sequence[StudentResult],
    intake: Intake,
    assignment: Assignment,
    out: Path,
    *,
    similarity: bool,
) -> list[Path]:
    """Returns the class page, the folder of feedback pages and the JUnit file."""
    overview, feedback, junit = out / "class.html", out / "feedback", out / "junit.xml"
    pages = page_names(results)
    write_atomically(junit, junit_xml(results, assignment.title))
    write_feedback(results, intake, assignment, feedback, pages)
    leads = None
    if similarity:
        packages.make_importable(packages.requirements("similarity"))
        from warpbook.teach.grading.reports.similarity import find_leads

        leads = find_leads(intake.students, assignment.exercises)
    write_atomically(overview, class_page(results, intake, assignment, pages, leads))
    return [overview, feedback, junit]
