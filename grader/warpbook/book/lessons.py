"""Each chapter's lesson, and a page for each of its exercises."""

from warpbook.base.messages import say
from warpbook.book.draft import Draft, Menu, exercise_page, lesson_page
from warpbook.book.listings import source_html, verdict_html
from warpbook.book.prose import Prose
from warpbook.check.checker import Checked
from warpbook.course.model import Chapter

VERDICT_WIDTH = 88
# Somebody who searches for an idea wants its lesson before an exercise or an error that names it.
LESSON_BOOST = 3


def add_lessons(
    draft: Draft, prose: Prose, chapters: list[Chapter], starters: dict[str, Checked]
) -> None:
    menu: Menu = []
    for chapter in chapters:
        text = prose.markdown(chapter.lesson) if chapter.lesson.is_file() else f"# {chapter.title}"
        meta = {"search": {"boost": LESSON_BOOST}, "tags": [chapter.title]}
        pages: Menu = [draft.add_markdown(lesson_page(chapter), text, **meta)]
        pages += [_add_exercise(draft, chapter, starters[each.id]) for each in chapter.exercises]
        menu.append({numbered_title(chapter): pages})
    draft.menu.append({say("book-course"): menu})


def numbered_title(chapter: Chapter) -> str:
    return f"{chapter.id.removeprefix('ch').lstrip('0')}. {chapter.title}"


def _add_exercise(draft: Draft, chapter: Chapter, checked: Checked) -> str:
    exercise = checked.exercise
    supplied = checked.submission.files.keys() - {*exercise.files, *exercise.part_files}
    return draft.add_html(
        exercise_page(exercise),
        "exercise.html",
        {"title": exercise.title, "tags": [exercise.id]},
        exercise=exercise,
        chapter=numbered_title(chapter),
        lesson=lesson_page(chapter),
        sources=[source_html(checked, name) for name in exercise.files],
        supplied={name: source_html(checked, name) for name in sorted(supplied)},
        verdict=verdict_html(checked, VERDICT_WIDTH),
    )
