"""What people and CI servers read of a graded class."""

from pathlib import Path

from warpbook.base.storage import write_atomically
from warpbook.teach.grading.reports.class_page import class_page
from warpbook.teach.grading.reports.feedback import page_names, write_feedback
from warpbook.teach.grading.reports.junit import junit_xml
from warpbook.teach.grading.results import GradedClass
from warpbook.toolchain import packages


def write_reports(graded: GradedClass, out: Path, *, similarity: bool) -> list[Path]:
    """Returns the class page, the folder of feedback pages and the JUnit file."""
    overview, feedback, junit = out / "class.html", out / "feedback", out / "junit.xml"
    pages = page_names(graded.results)
    write_atomically(junit, junit_xml(graded.results, graded.assignment.title))
    write_feedback(graded, feedback, pages)
    leads = None
    if similarity:
        packages.make_importable(packages.requirements("similarity"))
        from warpbook.teach.grading.reports.similarity import find_leads

        leads = find_leads(graded.intake.students, graded.assignment.exercises)
    write_atomically(overview, class_page(graded, pages, leads))
    return [overview, feedback, junit]
