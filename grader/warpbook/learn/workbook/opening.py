from warpbook.base.errors import WarpbookError
from warpbook.base.notices import notice
from warpbook.course.catalog import Course, load_course
from warpbook.learn.workbook.baseline import note_first_sight
from warpbook.learn.workbook.journal import Journal


def load_workbook() -> Course:
    """The course, for a command that works on the student's own files."""
    course = load_course()
    if course.is_installed:
        raise WarpbookError(
            "this folder is not in a workbook. Go to yours, or make one: warpbook init DIR"
        )
    if Journal(course.root).is_open:
        notice("An update of this workbook is unfinished. Run `warpbook update` again.")
    note_first_sight(course.root)
    return course
