"""The comments of a source or a build file, and the same file with other words in them.

Code has one source. A translated comment has as many lines as its English, so that a line's number
means the same in each language.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from warpbook.course.model import BUILD_FILES
from warpbook.course.submission import HEADERS, SOURCES

_TEXT = r" ?(?P<text>[^\r\n]*)"
_IN_SOURCE = re.compile(rf"""(?P<code>(?:'\\?"'|"(?:\\.|[^"\\])*"|[^"/]|/(?!/))*+)//{_TEXT}""")
_IN_BUILD_FILE = re.compile(rf"(?P<code>[ \t]*)#(?!!){_TEXT}")
TODO = "TODO"


@dataclass(frozen=True)
class _Line:
    number: int
    found: re.Match[str]

    def continues(self, other: "_Line") -> bool:
        """A TODO stands apart, because the solution has the rest of the comment without it."""
        is_alone = self.found["code"] == other.found["code"] and not self.found["code"].strip()
        is_next = self.number == other.number + 1
        return is_alone and is_next and not self.found["text"].startswith(TODO)


def comments_in(name: str, text: str) -> list[str]:
    return [_words(block) for block in _blocks(name, text.split("\n"))]


def with_comments(name: str, text: str, others: Mapping[str, str]) -> str:
    """A comment stays as it is unless `others` has one that can stand in its place."""
    lines = text.split("\n")
    for block in list(_blocks(name, lines)):
        words = _words(block)
        if words in others and can_replace(others[words], words):
            for line, new in zip(block, others[words].split("\n"), strict=True):
                start, end = line.found.span("text")
                lines[line.number] = lines[line.number][:start] + new + lines[line.number][end:]
    return "\n".join(lines)


def can_replace(new: str, old: str) -> bool:
    """A backslash at its end would swallow the next line of code."""

    def shape(comment: str) -> list[tuple[bool, ...]]:
        lines = comment.split("\n")
        return [(not s, s.startswith(TODO), s.rstrip().endswith("\\"), "\r" in s) for s in lines]

    return shape(new) == shape(old)


def _blocks(name: str, lines: list[str]) -> Iterator[list[_Line]]:
    if Path(name).suffix in SOURCES + HEADERS:
        pattern = _IN_SOURCE
    elif Path(name).name in BUILD_FILES.values():
        pattern = _IN_BUILD_FILE
    else:
        return
    block: list[_Line] = []
    for number, text in enumerate(lines):
        if found := pattern.match(text):
            line = _Line(number, found)
            if block and not line.continues(block[-1]):
                yield block
                block = []
            block.append(line)
    if block:
        yield block


def _words(block: list[_Line]) -> str:
    return "\n".join(line.found["text"] for line in block)
