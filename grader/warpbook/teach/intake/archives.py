"""Lists folders and archives. Nothing is ever extracted under a name that an archive gives."""

import bz2
import gzip
import lzma
import os
import re
import stat
import struct
import tarfile
import tempfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Message
from warpbook.teach.intake.names import CLUTTER, without_archive_suffix

MIB = 1 << 20
LONGEST_PATH = 1000
LINK = Message("refusal-link")
ESCAPES = Message("refusal-escapes")
_COMPRESSED: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
_UNREAD = {b"Rar!": "RAR", b"7z\xbc\xaf": "7z", b"\x28\xb5\x2f\xfd": "Zstandard"}
_DAMAGE = (
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, struct.error),
    *(EOFError, OSError, ValueError, OverflowError, RuntimeError, IndexError),
)


class Refusal(WarpbookError):
    """Whoever catches it knows the upload's name, which the message lacks until then."""

    def about(self, name: str) -> Message:
        return Message(self.message.id, self.message.args | {"name": name})


class Oversize(Refusal):
    """Also refuses the archives around this one."""


@dataclass(frozen=True)
class Member:
    parts: tuple[str, ...]
    size: int = 0
    open: Callable[[], Any] | None = None  # None for a folder, or with a problem.
    problem: Message | None = None  # Why it is to be refused.
    source: str = ""  # Its name in the download, where a platform added to the student's own.

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    @property
    def is_folder(self) -> bool:
        return self.open is None and not self.problem

    def read(self, most: int) -> bytes:
        if self.size > most:
            raise Refusal("refusal-too-big", mib=most // MIB)
        with self.opened() as file:
            return _chunk(file, self.size)

    def starts_like_an_archive(self) -> bool:
        with self.opened() as file:
            start = _chunk(file, 512)
        return _is_tar(start) or start.startswith((b"PK\x03\x04", b"\x1f\x8b", *_UNREAD))

    @contextmanager
    def opened(self) -> Iterator[IO[bytes]]:
        if self.open is None:
            raise Refusal(self.problem or "refusal-folder")
        with _refusing_damage():
            file = self.open()
        with file:
            yield file


class Allowance:
    """What one archive, with those inside it, may use."""

    def __init__(self, entries: int, size: int) -> None:
        self.most_entries, self.most_bytes = entries, size
        self.entries = self.bytes = 0

    def spend(self, *, entries: int = 0, size: int = 0) -> None:
        self.entries += entries
        self.bytes += size
        if self.entries > self.most_entries:
            raise Oversize("refusal-entries", most=self.most_entries)
        if self.bytes > self.most_bytes:
            raise Oversize("refusal-unpacks", mib=self.most_bytes // MIB)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        cause = getattr(error, "strerror", None) or error
        raise Refusal("refusal-damaged", cause=str(cause)) from error


def _chunk(file: IO[bytes], size: int = MIB) -> bytes:
    with _refusing_damage():
        return file.read(size)


def _printable(name: str) -> str:
    name = name.encode(errors="surrogateescape").decode(errors="replace")
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", "\ufffd", unicodedata.normalize("NFC", name))


def _entry(
    name: str, size: int, read: Callable[[], Any] | None, problem: Message | None = None
) -> Member:
    name = _printable(name).replace("\\", "/")  # Some Windows tools separate folders so.
    parts = tuple(part for part in name.split("/") if part not in ("", "."))
    if parts and name.startswith("/"):
        parts = ("", *parts)
    if parts and (".." in parts or re.fullmatch("([A-Za-z]:)?", parts[0])):
        problem = ESCAPES
    elif len(name) > LONGEST_PATH:
        parts = tuple(filter(None, name[:LONGEST_PATH].split("/")))
        problem = Message("refusal-long-path", {"most": LONGEST_PATH})
    return Member(parts, size, None if problem or name.endswith("/") else read, problem)


def folder_entries(root: Path) -> list[Member]:
    entries, folders = [], [(root, "")]
    while folders:
        folder, start = folders.pop()
        try:
            found = [(path, path.lstat()) for path in sorted(folder.iterdir())]
        except OSError as error:
            if folder == root:
                raise
            problem = Message("refusal-unreadable", {"cause": str(error.strerror)})
            entries.append(_entry(start, 0, None, problem))
            continue
        for path, status in found:
            name = start + path.name
            if stat.S_ISREG(status.st_mode):
                entries.append(_entry(name, status.st_size, partial(path.open, "rb")))
            elif stat.S_ISDIR(status.st_mode):
                entries.append(_entry(name, 0, None))
                if not CLUTTER.fullmatch(path.name):
                    folders.append((path, f"{name}/"))
            else:
                entries.append(_entry(name, 0, None, LINK))
    return [entry for entry in entries if entry.parts]


@dataclass
class Unpacker:
    """Opens archives, whose entries can be read until `stack` closes."""

    stack: ExitStack
    scratch: Path
    allowance: Allowance

    def inner_entries(self, archive: Member) -> list[Member]:
        with archive.opened() as source:
            return self.entries(self._copy(source), archive.parts[-1])

    def entries(self, file: IO[bytes], name: str) -> list[Member]:
        """The contents say what kind of archive it is, since names often lie."""
        start = file.read(512)
        file.seek(0)
        for mark, kind in _UNREAD.items():
            if start.startswith(mark):
                raise Refusal("refusal-format", kind=kind)
        for mark, decompress in _COMPRESSED.items():
            if start.startswith(mark) and not _is_tar(start):
                return self._decompressed(self._copy(decompress(file)), name)
        with _refusing_damage():
            entries = self._tar_entries(file) if _is_tar(start) else self._zip_entries(file)
            return [entry for entry in entries if entry.parts]

    def _decompressed(self, file: IO[bytes], name: str) -> list[Member]:
        start, size = file.read(512), file.seek(0, os.SEEK_END)
        file.seek(0)
        if _is_tar(start):
            return self.entries(file, name)

        def reopen() -> IO[bytes]:
            os.lseek(file.fileno(), 0, os.SEEK_SET)
            return os.fdopen(os.dup(file.fileno()), "rb")

        return [Member((without_archive_suffix(name),), size, reopen)]

    def _copy(self, source: IO[bytes]) -> IO[bytes]:
        copy = self.stack.enter_context(tempfile.TemporaryFile(dir=self.scratch))  # noqa: SIM115
        while chunk := _chunk(source):
            self.allowance.spend(size=len(chunk))
            copy.write(chunk)
        copy.seek(0)
        return copy

    def _tar_entries(self, file: IO[bytes]) -> Iterator[Member]:
        archive = self.stack.enter_context(tarfile.TarFile(fileobj=file))
        for member in archive:
            self.allowance.spend(entries=1)
            read = partial(archive.extractfile, member) if member.isfile() else None
            problem = None if member.isfile() or member.isdir() else LINK
            yield _entry(member.name, max(member.size, 0), read, problem)

    def _zip_entries(self, file: IO[bytes]) -> Iterator[Member]:
        # ZipFile loads the whole index at once, so its records are counted first.
        for chunk in iter(partial(file.read, MIB), b""):
            self.allowance.spend(entries=chunk.count(b"PK\x01\x02"))
        archive = self.stack.enter_context(zipfile.ZipFile(file))
        for member in archive.infolist():
            if member.flag_bits & 1:
                raise Refusal("refusal-encrypted")
            problem = None
            if stat.S_IFMT(member.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
                problem = LINK
            elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                # ZipFile cannot bound the memory that the other methods take.
                problem = Message("refusal-method")
            yield _entry(
                _zip_name(member), member.file_size, partial(archive.open, member), problem
            )


def _is_tar(start: bytes) -> bool:
    return start[257:262] == b"ustar"


def _zip_name(member: zipfile.ZipInfo) -> str:
    """Many tools write UTF-8 without setting the flag that says so."""
    if not member.flag_bits & 0x800:
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode()
    return member.filename
