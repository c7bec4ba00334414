"""The course around a verdict: the task, hints, the list and the progress bar."""

from warpbook.base import places
from warpbook.base.messages import Message, message
from warpbook.base.stamps import twin
from warpbook.course.catalog import Course
from warpbook.course.model import Exercise
from warpbook.course.paths import LearningPath
from warpbook.views.text import Page

BAR_WIDTH = 16


def task_page(course: Course, path: LearningPath, exercise: Exercise, width: int) -> Page:
    page, on_path = Page(width), path.among(course.exercises)
    if path.has(exercise):
        number, total = on_path.index(exercise) + 1, len(on_path)
        heading = message("task-heading", number=number, total=total, title=exercise.title)
    else:
        heading = message("task-heading-off-path", path=path, title=exercise.title)
    page.line((heading, "bold"))
    page.prose(exercise.task)
    if not exercise.lab or exercise.lesson.is_file():
        page.line(message("task-lesson"), (places.shown(twin(exercise.lesson)), "cyan"))
    folder = course.exercises_dir / exercise.folder
    if exercise.has_own_folder:
        page.line(message("task-folder"), (f"{places.shown(folder)}/", "cyan"))
        page.line(message("task-files"), (" ".join(exercise.files), "cyan"))
    else:
        page.line(message("task-file"), (places.shown(folder / exercise.files[0]), "cyan"))
    if exercise.lab:
        data = places.shown(exercise.lab.tests[0].folder.parent)
        page.line(message("task-data"), (f"{data}/", "cyan"))
    return page


def hints_page(exercise: Exercise, read: int, width: int) -> Page:
    page = Page(width)
    if not exercise.hints:
        page.prose(message("task-no-hints"))
    for number, hint in enumerate(exercise.hints[:read], 1):
        page.line((message("task-hint", number=number, total=len(exercise.hints)), "bold yellow"))
        page.prose(hint, indent=2)
    return page


def progress_page(course: Course, path: LearningPath, passed: set[str]) -> Page:
    """The bar and the count are the path's, and the points the whole course's."""
    page, exercises, on_path = Page(), course.exercises, path.among(course.exercises)
    done = sum(exercise.id in passed for exercise in on_path)
    filled = -(-BAR_WIDTH * done // len(on_path))
    tally = message(
        "task-progress",
        path=path,
        passed=done,
        total=len(on_path),
        more=len(passed) - done,
        earned=sum(exercise.points for exercise in exercises if exercise.id in passed),
        of=sum(exercise.points for exercise in exercises),
    )
    page.line("[", ("#" * filled, "green"), ("." * (BAR_WIDTH - filled), "dim"), "] ", tally)
    return page


def end_of_path(course: Course, path: LearningPath, passed: set[str]) -> Message | None:
    """For somebody who has finished it, if exercises are left elsewhere."""
    if not (left := [exercise for exercise in course.exercises if exercise.id not in passed]):
        return None
    wider = path.widened_to(left)
    return message("loop-path-done", path=path, wider=wider, count=len(wider.among(left)))


def list_page(course: Course, path: LearningPath, passed: set[str], current: Exercise) -> Page:
    page = Page()
    width = max(len(exercise.id) for exercise in course.exercises)
    for chapter in course.chapters:
        page.line((f"{chapter.id}  {chapter.title}", "bold"))
        for exercise in chapter.exercises:
            mark = ("[x]", "green") if exercise.id in passed else ("[ ]", "dim")
            cursor = "> " if exercise == current else "  "
            tag = message("task-optional") if exercise.optional else " *" * exercise.short_path
            page.line(cursor, mark, f" {exercise.id:<{width}}  {exercise.title}", (tag, "dim"))
    page.line()
    for chapter in course.hidden:
        hidden = message("course-hidden", chapter=chapter.id, title=chapter.title)
        page.prose(message("task-note", note=hidden))
    if LearningPath.SHORT.among(course.exercises):
        page.prose(message("task-paths", path=path))
    page.add(progress_page(course, path, passed))
    return page
