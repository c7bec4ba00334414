"""Which files a source reads, found without a compiler."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

HEADERS = (".h", ".hpp", ".cuh")
_QUOTED = re.compile(rb'#\s*include\s*"([^"\n\0]{1,255})"')
_COMPUTED = re.compile(rb'^[ \t]*#[ \t]*include\b[ \t]*[^<"\s]', re.MULTILINE)


def headers_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix in HEADERS and path.is_file())


def included_by(
    source: Path, text: bytes, neighbours: Callable[[Path], Iterable[Path]] = headers_in
) -> list[Path]:
    """It may name too many, as from a comment. `#include MACRO` may mean any header nearby."""
    names = [os.fsdecode(name) for name in _QUOTED.findall(text)]
    paths = [Path(os.path.normpath(source.parent / name)) for name in names]
    return [*paths, *neighbours(source.parent)] if _COMPUTED.search(text) else paths


def with_includes(
    sources: Iterable[Path],
    read: Callable[[Path], bytes | None],
    neighbours: Callable[[Path], Iterable[Path]] = headers_in,
) -> Iterator[tuple[Path, bytes]]:
    """The sources, then all that they include. A file that `read` cannot give is passed over."""
    pending = list(dict.fromkeys(sources))
    seen = set(pending)
    for path in pending:
        if (text := read(path)) is not None:
            yield path, text
            for included in included_by(path, text, neighbours):
                if included not in seen:
                    seen.add(included)
                    pending.append(included)
