"""Runs the starters once, and makes the book of them in each language."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from warpbook.base import stamps
from warpbook.base.errors import WarpbookError
from warpbook.base.language import current, languages, speaking
from warpbook.base.messages import lines, message
from warpbook.base.notices import awaited, notice, working
from warpbook.base.storage import scratch_folder
from warpbook.book.destination import replace_book
from warpbook.book.draft import Draft, exercise_page, lesson_page
from warpbook.book.errors import add_errors
from warpbook.book.front import add_front
from warpbook.book.guides import add_guides, guide_pages
from warpbook.book.lessons import add_lessons
from warpbook.book.links import broken_links
from warpbook.book.pictures import Exhibit, add_pictures, record_exhibits
from warpbook.book.prose import Prose
from warpbook.book.site import build_site, folder_of, write_project
from warpbook.book.starters import checked_starters, with_spoken_comments
from warpbook.check.checker import Checked
from warpbook.check.grader import in_parallel
from warpbook.course.catalog import Course
from warpbook.course.model import Exercise

MOST_LINKS_LISTED = 20


def write_book(course: Course, exercises: Sequence[Exercise], out: Path) -> None:
    notice(message("book-running", count=len(exercises)))
    checked = awaited(checked_starters(course, exercises), len(exercises))
    starters = {each.exercise.id: each for each in checked}
    with working(message("book-writing")), scratch_folder() as scratch:
        exhibits, drafts = record_exhibits(course, starters), {}
        for language in languages():
            with speaking(language):
                drafts[language] = _draft(course, starters, exhibits)
        pages = {language: set(draft.files) for language, draft in drafts.items()}
        for language, draft in drafts.items():
            with speaking(language):
                write_project(draft, scratch / language, pages)
        book = scratch / "whole book"
        sites = in_parallel(build_site, [scratch / language for language in drafts])
        for language, site in zip(drafts, sites, strict=True):
            site.rename(book / folder_of(language))
        if broken := broken_links(book):
            listed = (f"  {page}: {address}" for page, address in broken[:MOST_LINKS_LISTED])
            raise WarpbookError(lines(message("book-broken-links", count=len(broken)), *listed))
        replace_book(out, book)


def _draft(course: Course, in_english: dict[str, Checked], exhibits: list[Exhibit]) -> Draft:
    starters = {name: with_spoken_comments(checked) for name, checked in in_english.items()}
    exercises = {name: checked.exercise for name, checked in starters.items()}
    chapters = [
        replace(chapter, exercises=chosen)
        for chapter in course.chapters
        if (chosen := tuple(each for each in chapter.exercises if each.id in exercises))
    ]
    found = [*course.root.glob("docs/images/*")]
    found += [path for chapter in chapters for path in chapter.folder.glob("figures/*")]
    figures = {p: str(p.relative_to(course.root)) for p in found if not stamps.is_twin(p)}
    guides = guide_pages(course.root)
    prose = Prose(
        figures | guides | {chapter.lesson: lesson_page(chapter) for chapter in chapters},
        {name: exercise_page(exercise) for name, exercise in exercises.items()},
    )
    draft = Draft()
    for path, name in figures.items():
        draft.files[name] = _spoken_figure(path).read_bytes()
    add_lessons(draft, prose, chapters, starters)
    add_pictures(draft, course, exhibits, starters)
    add_errors(draft, exercises)
    add_guides(draft, prose, guides)
    add_front(draft, chapters, starters)
    return draft


def _spoken_figure(english: Path) -> Path:
    """A screenshot has nowhere to hold a stamp."""
    if english.suffix == ".svg":
        return stamps.twin(english)
    return twin if (twin := stamps.twin_name(english, current())).is_file() else english
