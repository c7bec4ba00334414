"""A chapter's own words in another language. They lie beside its manifest, in gettext's PO files.

The English is the key, so a phrase that has changed since it was translated stays in English.
"""

import io
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from warpbook.base import language as spoken
from warpbook.base import places
from warpbook.base.errors import WarpbookError

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

# The manifest's phrases, or the comments in starters and solutions.
Domain = Literal["chapter", "comments"]
DOMAINS: tuple[Domain, ...] = ("chapter", "comments")


def po_file(chapter_dir: Path, domain: Domain, language: str) -> Path:
    return chapter_dir / f"{domain}.{language}.po"


def phrase(chapter_dir: Path, english: str) -> str:
    """One of the manifest's, in the language that is spoken."""
    if (language := spoken.current()) == spoken.ENGLISH:
        return english
    return _phrases_in(po_file(chapter_dir, "chapter", language)).get(english, english)


@cache
def _phrases_in(path: Path) -> dict[str, str]:
    return translations(path, path.read_bytes()) if path.is_file() else {}


@cache
def translations(path: Path, contents: bytes) -> dict[str, str]:
    """Without the empty ones, and the fuzzy ones that wait for a translator."""
    entries = (entry for entry in parse_po(path, contents) if entry.id and not entry.fuzzy)
    return {str(entry.id): str(entry.string) for entry in entries if entry.string}


def parse_po(path: Path, contents: bytes) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po

    try:
        return read_po(io.StringIO(contents.decode("utf-8-sig")), abort_invalid=True)
    except (PoFileError, ValueError) as error:
        file = places.shown(path)
        raise WarpbookError("language-bad-po", file=file, problem=str(error)) from None


def as_po(catalog: "Catalog") -> bytes:
    """With no date or name in its header, so that it changes only when its words do."""
    from babel.messages.pofile import write_po

    body = io.BytesIO()
    write_po(body, catalog, width=0, no_location=True, omit_header=True, include_previous=True)
    header = b'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    return (header + body.getvalue()).rstrip() + b"\n"
