"""The front page."""

from warpbook.base.messages import say
from warpbook.book.draft import Draft, exercise_page, lesson_page
from warpbook.book.lessons import numbered_title
from warpbook.book.listings import source_html, verdict_html
from warpbook.check.checker import Checked
from warpbook.course.model import Chapter

SHOWN = "ch03.any_length"  # A bug that anybody can see, with a short verdict.
VERDICT_WIDTH = 66


def add_front(draft: Draft, chapters: list[Chapter], starters: dict[str, Checked]) -> None:
    shown = starters.get(SHOWN) or next(iter(starters.values()))
    name = shown.exercise.files[0]
    code = shown.submission.files[name]
    before_main = code.partition(b"\nint main(")[0].rstrip().count(b"\n") + 1
    page = draft.add_html(
        "index.md",
        "front.html",
        {"hide": ["navigation", "toc", "footer"], "search": {"exclude": True}},
        count=len(starters),
        source=source_html(shown, name, slice(before_main)),
        verdict=verdict_html(shown, VERDICT_WIDTH),
        shown=exercise_page(shown.exercise),
        chapters=[(numbered_title(c), lesson_page(c), len(c.exercises)) for c in chapters],
        pages=draft.files,
    )
    draft.menu.insert(0, {say("book-home"): page})
