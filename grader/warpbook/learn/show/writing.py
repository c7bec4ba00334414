from pathlib import Path

from warpbook.base.storage import write_atomically
from warpbook.check.checker import Checked
from warpbook.course.catalog import Course
from warpbook.learn.show.page import render_page
from warpbook.learn.show.recording import Recording, record


def write_page(
    course: Course, checked: Checked, case: str | None = None, out: Path | None = None
) -> tuple[Path, Recording | None]:
    recording = None
    if not checked.submission.problem and checked.seed is not None:
        recording = record(checked.exercise, checked.submission, checked.seed, case)
    path = (out or course.root / "pictures" / f"{checked.exercise.id}.html").absolute()
    write_atomically(path, render_page(checked, recording).encode(errors="replace"))
    return path, recording
