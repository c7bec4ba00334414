"""Giving a workbook's comments another language. A file that was edited is never touched."""

from dataclasses import dataclass

from warpbook.course.catalog import Course
from warpbook.course.edition import Record, digests_of, read_tree
from warpbook.course.git import Clone
from warpbook.course.language_choice import CHOICE_FILE, choice_of
from warpbook.course.progress import Progress
from warpbook.course.rendering import TREES, Renderings
from warpbook.course.starters import published_starters
from warpbook.learn.workbook.writer import sole_writer


@dataclass
class Change:
    rewritten: int = 0
    edited: int = 0


def change_language(course: Course, language: str) -> Change:
    root, change = course.root, Change()
    renderings = Renderings.at(root)
    with sole_writer(root, "language") as writer, Progress(course).keeping_passes():
        published = _published_digests(course)
        for name, file in read_tree(root, TREES).items():
            if name not in published:
                continue
            english, _ = renderings.original(name, file)
            if english.digest != published[name]:
                change.edited += 1
            elif (new := renderings.translated(name, english, language)) != file:
                writer.replace(root, name, new)
                change.rewritten += 1
        writer.store(root / CHOICE_FILE, choice_of(language))
    return change


def _published_digests(course: Course) -> dict[str, str]:
    """Of their English. A student may have committed the translated files."""
    if record := Record.read(course.root):
        known = record.digests
    else:
        clone = Clone.at(course.root)
        committed = clone.likely_edition() if clone else {}
        known = digests_of(Renderings.at(course.root).originals(committed))
    solutions = {name: digest for name, digest in known.items() if name.startswith("solutions/")}
    return solutions | digests_of(published_starters(course.root))
