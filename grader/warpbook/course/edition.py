"""An edition is the course's files as they were published, before any student's edit."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from warpbook.base import places
from warpbook.base.language import languages
from warpbook.base.storage import write_atomically
from warpbook.course import versioned

FORMAT_VERSION = 1
# What a workbook is made of.
CONTENTS = (
    *("chapters", "exercises", "solutions", "docs", "examples", "benchmarks"),
    *("cmake", "grader", "simulator", ".devcontainer"),
    *("warpbook", "README.md", "LICENSE", "pyproject.toml", "conftest.py"),
    *(f"README.{language}.md" for language in languages()[1:]),
    *(".gitignore", ".clang-format"),
    *("CMakeLists.txt", "CMakePresets.json", "CTestTestfile.cmake", "CTestCustom.cmake"),
)


@dataclass(frozen=True)
class File:
    contents: bytes
    executable: bool = False

    @property
    def digest(self) -> str:
        # An editor or git may change line endings without anybody having edited a thing.
        return hashlib.sha256(self.contents.replace(b"\r\n", b"\n")).hexdigest()

    @property
    def text(self) -> str:
        return self.contents.decode(errors="surrogateescape")

    @staticmethod
    def of_text(text: str) -> "File":
        return File(text.encode(errors="surrogateescape"))

    def write(self, path: Path) -> None:
        write_atomically(path, self.contents, executable=self.executable)


def read_tree(root: Path, tops: tuple[str, ...] = CONTENTS) -> dict[str, File]:
    paths = [path for top in tops for path in (root / top, *(root / top).rglob("*"))]
    return {
        str(path.relative_to(root)): File(
            path.read_bytes(), os.access(path, os.X_OK) or path.name == "warpbook"
        )
        for path in paths
        if path.is_file() and "__pycache__" not in path.relative_to(root).parts
    }


def is_exercise(name: str) -> bool:
    return name.startswith("exercises/")


def digests_of(files: dict[str, File]) -> dict[str, str]:
    return {name: file.digest for name, file in files.items()}


@dataclass(frozen=True)
class Record:
    """The edition that a workbook holds, where git does not know it."""

    source: str  # The folder that it came from. With none, it may describe edited files.
    digests: dict[str, str]
    starters: dict[str, File]  # Whole, for the chapters that have no starters.json.

    @staticmethod
    def of(edition: dict[str, File], source: str) -> "Record":
        starters = {name: file for name, file in edition.items() if is_exercise(name)}
        return Record(source, digests_of(edition), starters)

    @staticmethod
    def read(root: Path) -> "Record | None":
        def build(stored: Any) -> Record:
            starters = {name: File.of_text(text) for name, text in stored["starters"].items()}
            digests = {name: str(digest) for name, digest in stored["digests"].items()}
            return Record(os.fspath(stored["source"]), digests, starters)

        return versioned.read(record_file(root), FORMAT_VERSION, build, "workbook-damaged-record")

    def as_file(self) -> File:
        texts = {name: file.text for name, file in self.starters.items()}
        stored = {"source": self.source, "digests": self.digests, "starters": texts}
        return File(versioned.encode(FORMAT_VERSION, **stored))


def record_file(root: Path) -> Path:
    return root / places.STATE_FOLDER / "edition.json"
