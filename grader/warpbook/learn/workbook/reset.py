"""Putting an exercise's starter back, after keeping a copy of the student's work."""

from pathlib import Path

from warpbook.base import language
from warpbook.base.errors import WarpbookError
from warpbook.course.catalog import Course
from warpbook.course.edition import File
from warpbook.course.includes import with_includes
from warpbook.course.model import Exercise
from warpbook.course.rendering import Renderings
from warpbook.course.starters import chapter_starters, lab_starter
from warpbook.learn.workbook.writer import sole_writer


def reset(course: Course, exercise: Exercise) -> Path | None:
    """Returns the folder with the copies, or None if nothing had been edited."""
    folder = course.exercises_dir / exercise.folder
    with sole_writer(course.root, exercise.id) as writer:
        for name, starter in _starters(exercise).items():
            path = folder / name
            if not path.is_file() or path.read_bytes() != starter.contents:
                writer.replace(folder, name, starter)
    return writer.copies


def _starters(exercise: Exercise) -> dict[str, File]:
    """With the published headers that they include, such as a chapter's wrappers of PTX."""
    published = lab_starter(exercise) or chapter_starters(exercise.chapter_dir)
    folder = Path("exercises", exercise.folder)
    own = {Path(name): file for name, file in published.items() if folder in Path(name).parents}
    for name in exercise.part_files:  # These are answers to other exercises.
        own.pop(folder / name, None)
    sources = [folder / name for name in exercise.files]
    for source in sources:
        if source not in own:
            raise WarpbookError("workbook-no-starter", file=str(source), exercise=exercise.id)
    read = with_includes(sources, lambda p: own[p].contents if p in own else None, lambda _: ())
    renderings, spoken = Renderings.at(exercise.root), language.current()
    return {
        str(path.relative_to(folder)): renderings.translated(str(path), own[path], spoken)
        for path, _ in read
    }
