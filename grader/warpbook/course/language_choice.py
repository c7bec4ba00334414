"""The language that a workbook was set to."""

from pathlib import Path

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.language import language_named, languages
from warpbook.base.messages import Message, joined, message
from warpbook.course import versioned
from warpbook.course.edition import File

FORMAT_VERSION = 1
CHOICE_FILE = f"{places.STATE_FOLDER}/language.json"


def known_language(name: str) -> str:
    if language := language_named(name):
        return language
    raise WarpbookError(unknown_language(name))


def unknown_language(name: str) -> Message:
    return message("language-unknown", name=name, known=joined(languages(), "list"))


def chosen_language(root: Path) -> str:
    """Empty if none was."""
    stored = versioned.read(
        root / CHOICE_FILE, FORMAT_VERSION, lambda s: str(s["language"]), "language-damaged"
    )
    return stored or ""


def choice_of(language: str) -> File:
    return File(versioned.encode(FORMAT_VERSION, language=language))
