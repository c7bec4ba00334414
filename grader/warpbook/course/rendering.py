"""A starter or a solution in each language, and back. Only its comments differ."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from warpbook.base.language import ENGLISH, languages
from warpbook.course.comments import with_comments
from warpbook.course.edition import File, read_tree
from warpbook.course.model import Exercise
from warpbook.course.phrases import po_file, translations
from warpbook.course.submission import Submission

TREES = ("exercises", "solutions")


@dataclass(frozen=True)
class Renderings:
    """Every name is a path from the workbook's root."""

    read: Callable[[Path], bytes]  # Empty for a file that is missing.

    @staticmethod
    def at(root: Path) -> "Renderings":
        return Renderings(lambda name: p.read_bytes() if (p := root / name).is_file() else b"")

    @staticmethod
    def of(edition: dict[str, File]) -> "Renderings":
        return Renderings(lambda name: edition.get(str(name), File(b"")).contents)

    def translated(self, name: str, english: File, language: str) -> File:
        return _reworded(name, english, self._comments(name, language))

    def original(self, name: str, file: File) -> tuple[File, str]:
        """Its English, and the language that it was in."""
        for language in languages()[1:]:
            back = {new: old for old, new in self._comments(name, language).items()}
            if (english := _reworded(name, file, back)) != file:
                return english, language
        return file, ENGLISH

    def originals(self, files: dict[str, File]) -> dict[str, File]:
        return {name: self.original(name, file)[0] for name, file in files.items()}

    def _comments(self, name: str, language: str) -> dict[str, str]:
        parts = Path(name).parts
        if language == ENGLISH or len(parts) < 3 or parts[0] not in TREES:
            return {}
        path = po_file(Path("chapters", parts[1]), "comments", language)
        return translations(path, self.read(path))


def read_in_english(root: Path, tops: tuple[str, ...]) -> dict[str, File]:
    return Renderings.at(root).originals(read_tree(root, tops))


def in_language(exercise: Exercise, submission: Submission, language: str) -> Submission:
    """For a starter or a solution, whichever language it is in now."""
    renderings, files = Renderings.at(exercise.root), {}
    for name, contents in submission.files.items():
        path = os.path.normpath(Path(TREES[0], exercise.folder, name))
        english, _ = renderings.original(path, File(contents))
        files[name] = renderings.translated(path, english, language).contents
    return replace(submission, files=files)


def _reworded(name: str, file: File, others: dict[str, str]) -> File:
    if not others:
        return file
    return replace(file, contents=File.of_text(with_comments(name, file.text, others)).contents)
