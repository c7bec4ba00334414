"""A translation carries a stamp of the English that it was made from, so its age can be told."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path

from warpbook.base import language as spoken

_STAMP = re.compile(r"\n*<!-- Translated from version (\w+) -->\s*\Z")


def stamp_of(english: str) -> str:
    return hashlib.sha256(english.replace("\r\n", "\n").strip().encode()).hexdigest()[:8]


def twin_name(english: Path, language: str) -> Path:
    """README.zh.md, for README.md."""
    return english.with_suffix(f".{language}{english.suffix}")


def language_of(path: Path) -> str:
    code = Path(path.stem).suffix[1:]
    return code if code in spoken.languages() else spoken.ENGLISH


def is_twin(path: Path) -> bool:
    return language_of(path) != spoken.ENGLISH


def english_name(path: Path) -> Path:
    return path.with_stem(Path(path.stem).stem) if is_twin(path) else path


def stamped(translation: str, english: str) -> str:
    """For Markdown and SVG, which hide the same kind of comment."""
    body = _STAMP.sub("", translation).rstrip()
    return f"{body}\n\n<!-- Translated from version {stamp_of(english)} -->\n"


def is_current(translation: str, english: str) -> bool:
    found = _STAMP.search(translation)
    return found is not None and found[1] == stamp_of(english)


def twin(english: Path, language: str = "") -> Path:
    """The file to read: the English one, if its translation is missing, older or not UTF-8."""
    other = twin_name(english, language or spoken.current())
    if not (other.is_file() and english.is_file()):
        return english
    texts = (path.read_text(encoding="utf-8-sig") for path in (other, english))
    with suppress(UnicodeDecodeError):
        return other if is_current(*texts) else english
    return english
