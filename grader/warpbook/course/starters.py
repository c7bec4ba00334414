"""The starters as they were published, whatever has been done to exercises/ since."""

import re
from collections import ChainMap
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from warpbook.base.errors import WarpbookError
from warpbook.course import versioned
from warpbook.course.edition import File, Record, read_tree
from warpbook.course.git import Clone
from warpbook.course.model import Exercise
from warpbook.course.rendering import read_in_english
from warpbook.course.submission import Submission, as_compilers_read, code_of

FORMAT_VERSION = 1
LIST_NAME = "starters.json"


@dataclass(frozen=True)
class StarterList:
    """A chapter's starters.json. Its names are paths from the workbook's root."""

    current: dict[str, File] = field(default_factory=dict)
    earlier: dict[str, list[str]] = field(default_factory=dict)  # The digests of past starters.
    # Of their code alone, for those that were replaced since this key came.
    earlier_code: dict[str, list[str]] = field(default_factory=dict)

    @staticmethod
    def read(chapter_dir: Path, contents: bytes | None = None) -> "StarterList | None":
        def build(stored: Any) -> StarterList:
            current = {name: File.of_text(text) for name, text in stored["current"].items()}
            earlier = {name: list(map(str, past)) for name, past in stored["earlier"].items()}
            code = {n: list(map(str, past)) for n, past in stored.get("earlier_code", {}).items()}
            for name in current.keys() | earlier.keys():
                if not _is_in_chapter(chapter_dir.name, name):
                    raise ValueError(name)
            return StarterList(current, earlier, code)

        path = chapter_dir / LIST_NAME
        return versioned.read(path, FORMAT_VERSION, build, "workbook-damaged-starters", contents)

    def followed_by(self, starters: dict[str, File]) -> "StarterList":
        earlier, code = dict(self.earlier), dict(self.earlier_code)
        for name, file in self.current.items():
            if name not in starters or starters[name].digest != file.digest:
                earlier[name] = sorted({*earlier.get(name, ()), file.digest})
                code[name] = sorted({*code.get(name, ()), _code_digest(name, file.contents)})
        return StarterList(starters, earlier, code)

    def once_had(self, name: str, contents: bytes) -> bool:
        if File(contents).digest in self.earlier.get(name, ()):
            return True
        return _code_digest(name, contents) in self.earlier_code.get(name, ())

    def as_file(self) -> File:
        texts = {name: self.current[name].text for name in sorted(self.current)}
        earlier = dict(sorted(self.earlier.items()))
        code = (
            {"earlier_code": dict(sorted(self.earlier_code.items()))} if self.earlier_code else {}
        )
        return File(versioned.encode(FORMAT_VERSION, current=texts, earlier=earlier, **code))


def _code_digest(name: str, contents: bytes) -> str:
    return File(code_of(Path(name).name, contents)).digest


def in_chapter(chapter: str, files: dict[str, File]) -> dict[str, File]:
    """The files in the folder of this name below exercises/."""
    return {name: file for name, file in files.items() if _is_in_chapter(chapter, name)}


def _is_in_chapter(chapter: str, name: str) -> bool:
    return name.startswith(f"exercises/{chapter}/") and ".." not in name.split("/")


def chapter_dirs(root: Path) -> list[Path]:
    return sorted(manifest.parent for manifest in root.glob("chapters/*/chapter.toml"))


def chapter_starters(chapter_dir: Path) -> dict[str, File]:
    """By their paths from the root. Empty if the workbook does not know them."""
    if listed := StarterList.read(chapter_dir):
        return listed.current
    root = chapter_dir.parents[1]
    if record := Record.read(root):
        return in_chapter(chapter_dir.name, record.starters)
    clone = Clone.at(root)
    return in_chapter(chapter_dir.name, clone.likely_edition()) if clone else {}


def published_starters(root: Path) -> dict[str, File]:
    return dict(ChainMap(*map(chapter_starters, chapter_dirs(root))))


@cache
def course_copies(root: Path) -> dict[str, File]:
    """All of exercises/, with each starter as it was published."""
    return read_in_english(root, ("exercises",)) | published_starters(root)


def lab_starter(exercise: Exercise) -> dict[str, File]:
    """The whole of a lab's starter/, by the files' paths from the workbook's root."""
    files = read_tree(exercise.lab.starter_dir, ("",)) if exercise.lab else {}
    return {f"exercises/{exercise.folder / name}": file for name, file in files.items()}


def starter_of(exercise: Exercise) -> Submission:
    """The files that are the student's to change."""
    files = lab_starter(exercise) or course_copies(exercise.root)
    try:
        saved = {name: files[f"exercises/{exercise.folder / name}"] for name in exercise.files}
    except KeyError as missing:
        raise WarpbookError("course-file-missing", file=exercise.root / missing.args[0]) from None
    return Submission(exercise.folder, {n: as_compilers_read(f.contents) for n, f in saved.items()})


def is_starter_file(exercise: Exercise, name: str, contents: bytes) -> bool:
    """Today's or an earlier one. A name in a comment at the top is no attempt at the exercise."""
    if code_of(name, contents) == code_of(name, starter_of(exercise).files[name]):
        return True
    listed = None if exercise.lab else StarterList.read(exercise.chapter_dir)
    return bool(listed and listed.once_had(f"exercises/{exercise.folder / name}", contents))


def earlier_starters(edition: dict[str, File]) -> dict[str, list[str]]:
    paths = [path for path in edition if re.fullmatch(f"chapters/[^/]+/{LIST_NAME}", path)]
    lists = (StarterList.read(Path(path).parent, edition[path].contents) for path in paths)
    return dict(ChainMap(*(listed.earlier for listed in lists if listed)))
