"""The one way in which a workbook's files are replaced: whole, and after a copy is kept."""

import errno
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from warpbook.base import places
from warpbook.base.storage import locked
from warpbook.course.edition import File


class Writer:
    def __init__(self, drafts: Path, backups: Path) -> None:
        self._drafts, self._backups = drafts, backups
        self.copies: Path | None = None  # Made when the first copy needs it.

    def replace(self, folder: Path, name: str, new: File | None) -> None:
        """With no new file, removes the old one."""
        path = folder / name
        if path.is_file():
            self.store(self._copies_folder() / name, File(path.read_bytes()))
        if new:
            self.store(path, new)
        else:
            path.unlink(missing_ok=True)

    def store(self, path: Path, file: File) -> None:
        """Keeps no copy, so it is only for Warpbook's own records."""
        draft = self._drafts / "draft"
        file.write(draft)
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.replace(path)
        except OSError as error:
            if error.errno != errno.EXDEV:
                raise OSError(error.errno, error.strerror, str(path)) from error
            file.write(path)  # Such as an exercises/ that is mounted into a container.

    def _copies_folder(self) -> Path:
        if self.copies is None:
            self._backups.mkdir(parents=True, exist_ok=True)
            now = time.strftime("%Y-%m-%d_%H%M%S_")
            self.copies = Path(tempfile.mkdtemp(prefix=now, dir=self._backups))
        return self.copies


@contextmanager
def sole_writer(root: Path, occasion: str) -> Iterator[Writer]:
    """Its copies go below backups/OCCASION. It clears away the drafts of a killed writer too."""
    state = root / places.STATE_FOLDER
    with locked(state / "files.lock"):
        try:
            yield Writer(state / "drafts", state / "backups" / occasion)
        finally:
            shutil.rmtree(state / "drafts", ignore_errors=True)
