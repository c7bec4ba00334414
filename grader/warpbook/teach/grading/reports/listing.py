"""A student's source as numbered lines, some of them marked."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers import get_lexer_by_name

# The lexer is slow on odd input, and no honest answer is this long.
LONGEST_LEXED = 20_000
LONGEST_LINE = 400
MOST_LINES = 400
CONTEXT = 2


@dataclass(frozen=True)
class Line:
    number: int
    html: Markup
    is_marked: bool
    follows_gap: bool


@dataclass(frozen=True)
class Listing:
    file: str
    lines: list[Line]
    left_out: int


def listing(file: str, source: bytes, marked: Collection[int], *, excerpt: bool = False) -> Listing:
    """An excerpt has only the marked lines and their neighbours, which a long file keeps too."""
    text = source.decode(errors="replace").replace("\r", " ").removesuffix("\n")
    lines = [
        line if len(line) <= LONGEST_LINE else f"{line[:LONGEST_LINE]} ..."
        for line in text.split("\n")
    ]
    near = {number + step for number in marked for step in range(-CONTEXT, CONTEXT + 1)}
    numbers = range(1, len(lines) + 1)
    shown = [n for n in numbers if n in near or (not excerpt and n <= MOST_LINES)]
    html, pairs = _coloured(file, lines), pairwise([0, *shown])
    listed = [Line(n, html[n - 1], n in marked, n > before + 1) for before, n in pairs]
    return Listing(file, listed, len(lines) - len(shown))


def is_cuda(file: str) -> bool:
    return file.endswith((".cu", ".cuh", ".cpp", ".hpp", ".c", ".h"))


def _coloured(file: str, lines: list[str]) -> list[Markup]:
    code = "".join(f"{line}\n" for line in lines)
    if not is_cuda(file) or len(code) > LONGEST_LEXED:
        return [escape(line) for line in lines]
    # Pygments escapes the text, and closes its tags at the end of each line.
    html = highlight(code, get_lexer_by_name("cuda", stripnl=False), HtmlFormatter(nowrap=True))
    return [Markup(line) for line in html.split("\n")]
