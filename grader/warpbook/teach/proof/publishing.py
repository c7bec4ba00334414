"""Keeping a chapter's starters.json in step with the starters that its author edits."""

from collections.abc import Sequence
from pathlib import Path

from warpbook.course.edition import File, digests_of
from warpbook.course.model import Chapter, Exercise
from warpbook.course.rendering import read_in_english
from warpbook.course.starters import LIST_NAME, StarterList
from warpbook.course.submission import HEADERS


def publish(chapter: Chapter, exercises: Sequence[Exercise]) -> Path | None:
    """Records these exercises' files as their starters. Returns the list if it changed."""
    listed = StarterList.read(chapter.folder) or StarterList()
    starters = _starters_after(chapter, exercises, listed)
    if digests_of(starters) == digests_of(listed.current):
        return None
    listed.followed_by(starters).as_file().write(chapter.folder / LIST_NAME)
    return chapter.folder / LIST_NAME


def unpublished(chapter: Chapter, exercises: Sequence[Exercise]) -> list[str]:
    """The files for which the chapter's list is out of date. It need not have a list."""
    listed = StarterList.read(chapter.folder)
    if listed is None:
        return []
    then, now = digests_of(listed.current), digests_of(_starters_after(chapter, exercises, listed))
    return sorted({name for name, _ in then.items() ^ now.items()})


def _starters_after(
    chapter: Chapter, exercises: Sequence[Exercise], listed: StarterList
) -> dict[str, File]:
    chosen = [
        exercise for exercise in chapter.exercises if exercise in exercises and not exercise.lab
    ]
    if not chosen:
        return listed.current
    wanted = {name for exercise in chapter.exercises for name in _starter_names(exercise)}
    fresh = tuple(name for exercise in chosen for name in _starter_names(exercise))
    still_wanted = {name: file for name, file in listed.current.items() if name in wanted}
    return still_wanted | read_in_english(chosen[0].root, fresh)


def _starter_names(exercise: Exercise) -> list[str]:
    """Its own files, and the headers and .gitignore that the manifest need not list."""
    folder = Path("exercises", exercise.folder)
    solved = exercise.root / "solutions" / exercise.folder
    headers = [path.name for path in solved.glob("*") if path.suffix in HEADERS]
    ignored = Path("exercises", exercise.chapter_dir.name, ".gitignore")
    paths = [*(folder / name for name in (*exercise.files, *headers)), ignored]
    return [str(path) for path in paths if (exercise.root / path).is_file()]
