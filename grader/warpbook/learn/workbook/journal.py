"""What lets an interrupted update finish, even if its source has changed since."""

import shutil
from pathlib import Path
from typing import Any

from warpbook.course import versioned
from warpbook.course.edition import File, read_tree
from warpbook.learn.workbook.writer import Writer

FORMAT_VERSION = 1
_RUNNING_PACKAGE = Path(__file__).parents[2]

# For each file, the digests of versions that are the course's and not a student's.
Versions = dict[str, set[str]]


class Journal:
    def __init__(self, root: Path) -> None:
        # Not in .warpbook/, which may be deleted at any time. The launcher knows this place too.
        self._folder = root / ".warpbook-update"
        self._file = self._folder / "journal.json"
        self._spare_package, self._draft = self._folder / "warpbook", self._folder / "draft"

    @property
    def is_open(self) -> bool:
        return self._folder.is_dir()

    def read(self) -> Versions:
        def build(stored: Any) -> Versions:
            return {name: set(digests) for name, digests in stored["versions"].items()}

        return versioned.read(self._file, FORMAT_VERSION, build, "workbook-damaged-journal") or {}

    def write(self, writer: Writer, versions: Versions) -> None:
        listed = {name: sorted(digests) for name, digests in versions.items()}
        writer.store(self._file, File(versioned.encode(FORMAT_VERSION, versions=listed)))

    def keep_spare_package(self) -> None:
        """The launcher runs this copy until `close`, since half of a new package may not start."""
        if not self._spare_package.is_dir():
            shutil.rmtree(self._draft, ignore_errors=True)
            for name, file in read_tree(_RUNNING_PACKAGE, (".",)).items():
                file.write(self._draft / name)
            self._draft.rename(self._spare_package)

    def close(self) -> None:
        if self._spare_package.is_dir():
            self._spare_package.rename(self._draft)  # The launcher must never find half of it.
        shutil.rmtree(self._folder, ignore_errors=True)
