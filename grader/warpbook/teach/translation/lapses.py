"""Translations that are missing, older than their English, or unfit to stand in its place."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fluent.syntax import FluentParser, ast

from warpbook.base import catalogue
from warpbook.base.display_width import width_of
from warpbook.base.language import LOCALES
from warpbook.base.messages import Message, joined, message
from warpbook.base.stamps import is_current, twin_name
from warpbook.course.comments import can_replace, with_comments
from warpbook.course.model import Chapter
from warpbook.course.phrases import DOMAINS, po_file, translations
from warpbook.course.submission import bare_code
from warpbook.teach.proof.standards import EXCERPT, dead_links
from warpbook.teach.translation import sources

WIDEST_LINE = 100
_VARIABLE = re.compile(r"[{(,] *\$(\w+)( *->)?")
_TAG = re.compile(r"</?(?:a|b|i|code|span|kbd|em|strong)\b")
_PLURALS = ("zero", "one", "two", "few", "many", "other")
_HEADING = re.compile(r"```.*?```|^(#+) ", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Lapse:
    file: Path
    problem: Message


def of_catalogue(language: str) -> Iterator[Lapse]:
    for topic in sorted(catalogue.topics()):
        path = LOCALES / language / f"{topic}.ftl"
        yield from (Lapse(path, problem) for problem in _problems_of_topic(path, language))


def of_pages(root: Path, language: str) -> Iterator[Lapse]:
    for english in sources.pages(root):
        path = twin_name(english, language)
        yield from (Lapse(path, problem) for problem in _problems_of_page(path, english))


def of_chapter(chapter: Chapter, language: str) -> Iterator[Lapse]:
    for domain in DOMAINS:
        path = po_file(chapter.folder, domain, language)
        known = translations(path, path.read_bytes()) if path.is_file() else {}
        wanted = sources.phrases(chapter, domain)
        problems = [
            message("language-phrase-missing", phrase=_start(english))
            for english in wanted
            if english not in known
        ]
        if domain == "comments":
            problems += _problems_of_comments(chapter, known)
        yield from (Lapse(path, problem) for problem in problems)


def _problems_of_topic(path: Path, language: str) -> Iterator[Message]:
    if not path.is_file():
        yield message("language-file-missing")
        return
    text = sources.read_translated(path)
    for junk in (each for each in FluentParser().parse(text).body if isinstance(each, ast.Junk)):
        yield message("language-not-fluent", phrase=_start(junk.content or ""))
    english, current = catalogue.entries(path.stem), catalogue.entries(path.stem, language)
    written = {entry["id"]: entry["text"] for entry in catalogue.ENTRY.finditer(text)}
    for name in written.keys() - english.keys():
        yield message("language-entry-unknown", entry=name)
    for name, source in english.items():
        if name not in written:
            yield message("language-entry-missing", entry=name)
            continue
        if name not in current:
            yield message("language-entry-older", entry=name)
        if differing := _differing_parts(written[name], source):
            yield message("language-entry-differs", entry=name, parts=joined(differing, "list"))


def _differing_parts(translation: str, english: str) -> list[str]:
    """A language may need no plural, so a number that only selects may go. Its cases may not."""

    def used(entry: str, *, shown_only: bool = False) -> set[str]:
        found = _VARIABLE.findall(entry)
        return {f"${name}" for name, selects in found if not (selects and shown_only)}

    def marks(entry: str) -> set[str]:
        keys = set(re.findall(r"(?m)^ +\*?(\[[a-z][\w-]*\])", entry))
        return keys.difference(f"[{k}]" for k in _PLURALS).union(_TAG.findall(entry))

    lost = used(english, shown_only=True) - used(translation)
    unknown = used(translation) - used(english)
    return sorted(lost | unknown | (marks(english) - marks(translation)))


def _problems_of_page(path: Path, english_path: Path) -> Iterator[Message]:
    if not path.is_file():
        yield message("language-file-missing")
        return
    text, english = sources.read_translated(path), sources.read_translated(english_path)
    if not is_current(text, english):
        yield message("language-file-older")
    if path.suffix == ".md":
        yield from dead_links(text, path.parent)
        if _HEADING.findall(text) != _HEADING.findall(english):
            yield message("language-other-outline")
        if _excerpts(text) != _excerpts(english):
            yield message("language-other-code")


def _excerpts(page: str) -> list[tuple[str, bytes]]:
    found = EXCERPT.findall(page)
    return [(file, bare_code(re.sub(r"(?m)^# .*", "", code).encode())) for file, code in found]


def _problems_of_comments(chapter: Chapter, known: dict[str, str]) -> Iterator[Message]:
    """Each must lead back to one English comment: that is how an untouched file is known."""
    back = {new: old for old, new in known.items()}
    for old, new in known.items():
        if not can_replace(new, old):
            yield message("language-comment-shape", phrase=_start(old))
        if back[new] != old:
            yield message("language-comment-twice", phrase=_start(old), other=_start(back[new]))
    wide = {
        line.strip()
        for name, text in sources.code_files(chapter).items()
        for line in with_comments(name, text, known).splitlines()
        if width_of(line) > WIDEST_LINE and line not in text
    }
    for line in sorted(wide):
        yield message("language-comment-wide", phrase=line, most=WIDEST_LINE)


def _start(text: str) -> str:
    return " ".join(text.split()[:10])
