"""One student's files, out of whatever archives they came in."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

from warpbook.base.messages import Message, message
from warpbook.course.submission import FILE_LIMIT
from warpbook.teach.intake.archives import (
    ESCAPES,
    MIB,
    Allowance,
    Member,
    Oversize,
    Refusal,
    Unpacker,
)
from warpbook.teach.intake.names import clutter, is_archive

MOST_ENTRIES = 20_000
MOST_BYTES = 256 * MIB
MOST_DEPTH = 3
MOST_KEPT = 32 * MIB
MOST_ARCHIVES = 200
MOST_SOURCES = 5000


@dataclass(frozen=True)
class Upload:
    name: str  # Unique for the student, with any archives and folders around it.
    parts: tuple[str, ...]
    contents: bytes = field(repr=False)
    source: str


@dataclass
class Uploads:
    """Only the files that could count are read."""

    files: list[Upload] = field(default_factory=list)
    ignored: dict[str, Message] = field(default_factory=dict)
    refused: list[Message] = field(default_factory=list)


def read_uploads(
    entries: Iterable[Member], wanted: Callable[[str], bool], scratch: Path
) -> Uploads:
    uploads = _Reader(wanted, scratch).read(entries, None, 0)
    seen: Counter[str] = Counter()
    for index, upload in enumerate(uploads.files):
        seen[upload.name] += 1
        if seen[upload.name] > 1:
            uploads.files[index] = replace(upload, name=f"{upload.name} #{seen[upload.name]}")
    return uploads


class _Reader:
    def __init__(self, wanted: Callable[[str], bool], scratch: Path) -> None:
        self.wanted, self.scratch = wanted, scratch
        self.kept = self.sources = self.archives = 0

    def read(self, entries: Iterable[Member], allowance: Allowance | None, depth: int) -> Uploads:
        """`allowance` is that of the student's archive in which the entries are, if any."""
        uploads = Uploads()
        for entry in entries:
            needless = clutter(entry.parts, is_folder=entry.is_folder)
            if needless and entry.problem != ESCAPES:
                count, why = needless
                is_folder = entry.is_folder or count < len(entry.parts)
                uploads.ignored["/".join(entry.parts[:count]) + "/" * is_folder] = why
            elif not entry.is_folder:
                before = self.kept, self.sources
                try:
                    self._add(entry, uploads, allowance, depth)
                except Refusal as refusal:
                    if allowance and isinstance(refusal, Oversize):
                        raise
                    self.kept, self.sources = before
                    uploads.refused.append(refusal.about(entry.name))
        return uploads

    def _add(
        self, entry: Member, uploads: Uploads, allowance: Allowance | None, depth: int
    ) -> None:
        if entry.problem:
            raise Refusal(entry.problem)
        is_wanted = self.wanted(entry.name)
        # Documents are zip files too, so only some names are doubted.
        is_doubted = is_wanted or "." not in entry.parts[-1]
        if is_archive(entry.name) or (is_doubted and entry.starts_like_an_archive()):
            inner = self._unpack(entry, allowance or Allowance(MOST_ENTRIES, MOST_BYTES), depth + 1)
            uploads.files += inner.files
            uploads.ignored |= inner.ignored
            uploads.refused += inner.refused
            return
        if allowance:
            allowance.spend(size=entry.size)  # No more than its stated size is ever read.
        if not is_wanted:
            uploads.ignored[entry.name] = message("ignored-not-asked")
            return
        contents = entry.read(FILE_LIMIT)
        self.kept += len(contents)
        self.sources += 1
        if self.kept > MOST_KEPT or self.sources > MOST_SOURCES:
            raise Oversize("refusal-sources", mib=MOST_KEPT // MIB, files=MOST_SOURCES)
        uploads.files.append(Upload(entry.name, entry.parts, contents, entry.source))

    def _unpack(self, archive: Member, allowance: Allowance, depth: int) -> Uploads:
        self.archives += 1
        if self.archives > MOST_ARCHIVES:
            raise Oversize("refusal-archives", most=MOST_ARCHIVES)
        if depth > MOST_DEPTH:
            raise Refusal("refusal-nested", depth=MOST_DEPTH)
        with ExitStack() as stack:
            entries = Unpacker(stack, self.scratch, allowance).inner_entries(archive)
            for entry in entries:
                if entry.problem == ESCAPES:
                    raise Refusal("refusal-holds-escape", entry=entry.name[:200])
            if all(entry.is_folder for entry in entries):
                return Uploads(ignored={archive.name: message("ignored-empty-archive")})
            inside = [replace(entry, parts=archive.parts + entry.parts) for entry in entries]
            return self.read(inside, allowance, depth)
