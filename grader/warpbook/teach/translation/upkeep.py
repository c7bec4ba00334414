"""What a translator has done for them: lists of phrases to fill in, and stamps."""

import re
from pathlib import Path

from babel.messages.catalog import Catalog

from warpbook.base import catalogue, places
from warpbook.base.errors import WarpbookError
from warpbook.base.language import LOCALES
from warpbook.base.stamps import english_name, stamp_of, stamped
from warpbook.base.storage import write_atomically
from warpbook.course.model import Chapter
from warpbook.course.phrases import Domain, as_po, parse_po, po_file
from warpbook.teach.translation.sources import phrases, read_translated


def extract(chapter: Chapter, domain: Domain, language: str) -> Path | None:
    """Returns the PO file if it changed. A reworded phrase keeps its translation, as fuzzy."""
    path, template = po_file(chapter.folder, domain, language), Catalog()
    for english, where in phrases(chapter, domain).items():
        template.add(english, auto_comments=where)
    old = path.read_bytes() if path.is_file() else b""
    catalog = parse_po(path, old)
    catalog.update(template)
    for entry in catalog:
        entry.flags &= {"fuzzy"}  # A % or a brace in our phrases is no placeholder.
    if not template or (new := as_po(catalog)) == old:
        return None
    write_atomically(path, new)
    return path


def accept(path: Path, language: str) -> None:
    """Stamps a page, a figure or a file of the catalogue as true to today's English."""
    text = read_translated(path)
    original = english_name(path)
    if path.resolve().parent == LOCALES / language and path.stem in catalogue.topics():
        english = catalogue.entries(path.stem)

        def with_stamp(entry: re.Match[str]) -> str:
            return f"# @{stamp_of(english.get(entry['id'], ''))}\n{entry['text']}"

        text = catalogue.ENTRY.sub(with_stamp, text)
    elif path.suffix in (".md", ".svg") and original != path and original.is_file():
        text = stamped(text, read_translated(original))
    else:
        raise WarpbookError("language-no-twin", file=places.shown(path), language=language)
    write_atomically(path, text.encode())
