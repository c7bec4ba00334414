"""Styled text that still reads well at 80 columns, without colour and in a pipe."""

import itertools
import re

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text as StyledText

from warpbook.base.display_width import wrapped
from warpbook.base.messages import Text, message, render

WIDEST = 100
_EIGHTHS = " ▏▎▍▌▋▊▉"
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, soft_wrap=True, highlight=False, markup=False, emoji=False)


def plain(words: str) -> str:
    """Without the control characters that could command a terminal."""
    return _CONTROL.sub("?", words)


def bar(cells: float) -> str:
    whole, part = divmod(max(round(8 * cells), 1), 8)
    return ("█" * whole + _EIGHTHS[part]).rstrip()


def _rows_of(line: str, columns: int) -> int:
    return max(-(-cell_len(line.rstrip("\n")) // columns), 1)


class Page:
    """Lines of text. Whatever a student or a compiler wrote stays plain text."""

    def __init__(self, width: int = 80) -> None:
        self.text = StyledText()
        self.width = min(width, WIDEST)

    def line(self, *parts: Text | tuple[Text, str], indent: int = 0) -> None:
        """A part is text, or text and its style."""
        if parts:
            self.text.append(" " * indent)
        for part in parts:
            words, style = part if isinstance(part, tuple) else (part, "")
            self.text.append(plain(render(words)), style)
        self.text.append("\n")

    def prose(self, words: Text, *, indent: int = 0, style: str = "") -> None:
        """Wraps sentences. Lines that begin with a space are tables, and stay as they are."""
        width = max(self.width - indent, 20)
        for paragraph in render(words).splitlines():
            for row in [paragraph] if paragraph[:1] in ("", " ") else wrapped(paragraph, width):
                self.line((row, style), indent=indent if row else 0)

    def quote(self, words: str, *, most_lines: int | None, indent: int = 0) -> None:
        """With no limit, no line is cut short either."""
        rows = words.strip("\n").splitlines()
        for row in rows[:most_lines]:
            self.line(row[: most_lines and 400].rstrip(), indent=indent if row else 0)
        if most_lines is not None and len(rows) > most_lines:
            self.line((message("verdict-more-lines"), "dim"), indent=indent)

    def rows(self, columns: int) -> int:
        """How many a terminal needs, long lines wrapped."""
        return sum(_rows_of(line, columns) for line in self.text.plain.splitlines())

    def cut_to(self, rows: int, columns: int) -> None:
        lines = self.text.plain.splitlines(keepends=True)
        taken = itertools.accumulate(_rows_of(line, columns) for line in lines)
        self.text = self.text[
            : sum(len(line) for line, total in zip(lines, taken, strict=True) if total <= rows)
        ]

    def add(self, other: "Page") -> None:
        self.text.append(other.text)

    def print(self, to: Console) -> None:
        to.print(self.text, end="")
