"""An answer's files, read once so that an edit cannot change a running check."""

import codecs
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from warpbook import places
from warpbook.course.model import Edit, Exercise
from warpbook.errors import WarpbookError
from warpbook.storage import digest

FILE_LIMIT = 1 << 20
HEADERS = (".h", ".hpp", ".cuh")
SOURCES = (".cu", ".cpp", ".c")


@dataclass(frozen=True)
class Place:
    """A line of the student's. Inside a verdict, `file` is relative to the exercise's folder."""

    file: str
    line: int


@dataclass(frozen=True)
class Submission:
    folder: Path
    files: dict[str, bytes] = field(default_factory=dict)
    problem: str = ""  # Why it cannot be built at all.

    @property
    def digest(self) -> str:
        return digest(sorted(self.files.items()), self.problem)

    def line(self, file: str, number: int) -> str:
        lines = self.files.get(file, b"").split(b"\n")
        return lines[number - 1].decode(errors="replace") if 0 < number <= len(lines) else ""

    def find(self, pattern: bytes, files: Iterable[str] | None = None) -> Place | None:
        """The first line that matches a regular expression."""
        for file in self.files if files is None else files:
            if found := re.search(pattern, self.files[file], re.MULTILINE):
                return Place(file, self.files[file].count(b"\n", 0, found.start()) + 1)
        return None

    def find_function(self, name: str) -> Place | None:
        """The first line that declares or calls it, outside a comment."""
        return self.find(rb"^[^/\n]*\b%s\s*\(" % name.encode())

    def edited(self, edits: Iterable[Edit]) -> "Submission":
        files = dict(self.files)
        for edit in edits:
            count = files[edit.file].count(edit.old.encode())
            if count != 1:
                raise WarpbookError(f"{edit.old!r} stands {count} times in {edit.file}, not once")
            files[edit.file] = files[edit.file].replace(edit.old.encode(), edit.new.encode())
        return replace(self, files=files)

    def write_to(self, folder: Path) -> None:
        for name, contents in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(contents)


def read_submission(exercise: Exercise, tree: Path) -> Submission:
    """`tree` is shaped like exercises/. Headers that the student added come too."""
    folder = tree / exercise.folder
    # With a build file of their own, students may also add sources to it.
    suffixes = HEADERS if exercise.build == "nvcc" else HEADERS + SOURCES
    added = sorted(
        path.name for path in folder.glob("*") if path.suffix in suffixes and path.is_file()
    )
    files = {}
    for name in dict.fromkeys([*exercise.files, *added]):
        path = folder / name
        if not path.is_file():
            return Submission(folder, problem=f"{places.shown(path)} is missing")
        if path.stat().st_size > FILE_LIMIT:
            return Submission(folder, problem=f"{places.shown(path)} is over the limit of 1 MiB")
        files[name] = as_compilers_read(path.read_bytes())
    return Submission(folder, files)


def as_compilers_read(saved: bytes) -> bytes:
    """Undoes what Windows editors add: nvcc cannot read UTF-16, nor make and sh a BOM or CRLF."""
    if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        saved = saved.decode("utf-16", errors="replace").encode()
    return saved.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def bare_code(text: bytes) -> bytes:
    """Without comments and white space, which change nothing."""
    return re.sub(rb"//[^\n]*|/\*.*?(?:\*/|\Z)|\s+", b"", text, flags=re.DOTALL)
