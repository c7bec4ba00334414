"""What is kept only to save time. An entry is checked at each use, and the whole is bounded."""

import os
import shutil
import time
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import msgspec

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.storage import SEAL, made_once

DEFAULT_MEGABYTES = 512
# An entry is used for at most one check's time after it is asked for.
IN_USE_SECONDS = 900
TRIM_EVERY_SECONDS = 60
_BLOCK, _RECORD = 4096, "record.json"
T = TypeVar("T")


def entry(
    kind: str,
    key: str,
    make: Callable[[Path], object],
    is_current: Callable[[Path], bool] = lambda _: True,
    within: Path | None = None,
) -> Path:
    """A folder that `make` has filled. `within` takes the place of the cache."""

    def make_room_and_make(draft: Path) -> None:
        _trim_when_due()
        make(draft)

    folder = (within or places.cache()) / kind / key
    made_once(
        folder, make_room_and_make, fingerprint, lambda f: (f / SEAL).exists() and is_current(f)
    )
    with suppress(OSError):
        os.utime(folder)
    return folder


def recorded(
    kind: str,
    key: str,
    of: type[T],
    make: Callable[[Path], T],
    is_current: Callable[[T], bool],
    within: Path | None = None,
) -> tuple[Path, T]:
    """An entry, and what `make` returned when it filled it."""

    def write(folder: Path) -> None:
        (folder / _RECORD).write_bytes(msgspec.json.encode(make(folder)))

    def read(folder: Path) -> T:
        return msgspec.json.decode((folder / _RECORD).read_bytes(), type=of)

    folder = entry(kind, key, write, lambda folder: is_current(read(folder)), within)
    return folder, read(folder)


def fingerprint(file: Path) -> str:
    """Tells damage and edits, not forgery. Empty if the file cannot be read."""
    try:
        status = file.stat()
        return _checksum(file, status.st_ino, status.st_size, status.st_ctime_ns)
    except OSError:
        return ""


def fingerprints(files: Iterable[Path], read_since: float) -> dict[str, str]:
    """A file that has changed since it was read gets one that nothing will match."""
    return {
        str(file): fingerprint(file) if file.stat().st_ctime < read_since else "changed"
        for file in files
        if file.is_file()
    }


def are_unchanged(files: Mapping[str, str]) -> bool:
    return all(fingerprint(Path(name)) == then for name, then in files.items())


@lru_cache(maxsize=1024)
def _checksum(file: Path, _inode: int, size: int, _changed: int) -> str:
    checksum = 0
    with file.open("rb") as contents:
        while chunk := contents.read(1 << 20):
            checksum = zlib.crc32(chunk, checksum)
    return f"{size}:{checksum:08x}"


def trim(room: int) -> None:
    """Removes the least recently used entries, until the rest fit into so many bytes."""
    entries = []
    for path in places.cache().glob("*/*"):
        if path.parent.name != "slots":
            with suppress(OSError):
                entries.append((path.lstat().st_mtime, _size(path), path))
    for _, size, path in sorted(entries, reverse=True):
        room -= size
        with suppress(OSError):
            # Asked again, since another check may have taken it while the rest were measured.
            if room < 0 and path.lstat().st_mtime < time.time() - IN_USE_SECONDS:
                shutil.rmtree(path, ignore_errors=True)
                path.unlink()


def _trim_when_due() -> None:
    stamp, limit = places.cache() / "trimmed", _limit()
    with suppress(OSError):
        if not stamp.exists() or abs(time.time() - stamp.stat().st_mtime) > TRIM_EVERY_SECONDS:
            stamp.touch()
            trim(limit)


def _limit() -> int:
    megabytes = os.environ.get("WARPBOOK_CACHE_MB") or str(DEFAULT_MEGABYTES)
    if not megabytes.isdecimal():
        raise WarpbookError("limit-bad-cache-size", value=megabytes)
    return int(megabytes) << 20


def _size(path: Path) -> int:
    files = [Path(top, name) for top, _, names in os.walk(path) for name in names]
    return sum(max(file.lstat().st_size, _BLOCK) for file in (path, *files))
