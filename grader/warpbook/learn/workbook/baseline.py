"""What a workbook's files were before anybody edited them, as far as that can be known."""

from pathlib import Path

from warpbook.course.edition import File, Record, digests_of, is_exercise, read_tree, record_file
from warpbook.course.git import Clone
from warpbook.course.starters import StarterList, chapter_dirs
from warpbook.learn.workbook.writer import sole_writer

_PROGRAM_FOLDERS = ("grader/", "simulator/", "cmake/")


def note_first_sight(root: Path) -> None:
    """In a workbook from an archive, only this can show a later edit to a lesson or a check."""
    if not Clone.at(root) and not record_file(root).exists():
        with sole_writer(root, "update") as writer:
            if not record_file(root).exists():
                writer.store(record_file(root), Record("", _seen(root), {}).as_file())


def baseline(root: Path, record: Record | None, edition: dict[str, File]) -> dict[str, str]:
    """The digests of the files that `edition` is to replace."""
    if record and record.source:
        return record.digests

    # What was merely seen here may be a student's own. So it says nothing about exercises/,
    # and a file that the edition lacks is taken for the course's only where nobody keeps notes.
    if record:
        seen = record.digests
    else:
        clone = Clone.at(root)
        seen = (digests_of(clone.likely_edition()) if clone else {}) or _seen(root)
    digests = {name: digest for name, digest in seen.items() if not is_exercise(name)}
    course_only: tuple[str, ...] = _PROGRAM_FOLDERS
    for chapter_dir in chapter_dirs(root):
        if f"chapters/{chapter_dir.name}/chapter.toml" in edition:
            digests |= digests_of((StarterList.read(chapter_dir) or StarterList()).current)
            course_only += (f"exercises/{chapter_dir.name}/", f"solutions/{chapter_dir.name}/")
    replaceable = (name for name in digests if name in edition or name.startswith(course_only))
    return {name: digests[name] for name in replaceable}


def _seen(root: Path) -> dict[str, str]:
    return {name: file.digest for name, file in read_tree(root).items() if not is_exercise(name)}
