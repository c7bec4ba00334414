"""Lessons and guides are written for GitHub. This fits them to the book."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from warpbook.base import stamps

_FENCE = re.compile(r"(^ *```.*?^ *```$)", re.MULTILINE | re.DOTALL)
_HEADING = re.compile(r"^#+ (.+)$", re.MULTILINE)
_NOTE = re.compile(r"^<!--.*-->$", re.MULTILINE)
_INNER_ITEM = re.compile(r"^ {2,3}(?=- )", re.MULTILINE)  # Python-Markdown wants four spaces.
_CODE_OR_LINK = re.compile(
    r"(?P<ticks>`+)(?P<code>.+?)(?P=ticks)"
    r"|(?P<image>!?)\[(?P<text>(?:`[^`]*`|\[\w*\]|[^\[\]`])*)\]\((?P<target>[^)\s]+)\)",
    re.DOTALL,
)
# Chinese has no spaces, and a browser would put one where a line ends.
_BREAK_IN_CHINESE = re.compile(
    r"(?<=[\u3000-\u9fff\uff00-\uffef])\n *(?=[\u3000-\u9fff\uff00-\uffef])"
)


@dataclass(frozen=True)
class Prose:
    pages: dict[Path, str]  # Where each page and figure of the workbook is in the book.
    exercises: dict[str, str]  # The same, by id.

    def markdown(self, english: Path) -> str:
        """In the language that is spoken, but with the English anchors, which all books share."""
        anchors = iter(_anchors(english))

        def heading(found: re.Match[str]) -> str:
            anchor = next(anchors, "")
            return f"{found[0]} {{#{anchor}}}" if anchor else found[0]

        parts = _FENCE.split(stamps.twin(english).read_text(encoding="utf-8"))
        for index in range(0, len(parts), 2):
            text = _HEADING.sub(heading, _NOTE.sub("", parts[index]))
            text = _CODE_OR_LINK.sub(lambda found: self._inline(english, found), text)
            text = _INNER_ITEM.sub("    ", text)
            parts[index] = _BREAK_IN_CHINESE.sub("", text)
        return "".join(parts)

    def _inline(self, source: Path, found: re.Match[str]) -> str:
        if found["code"] in self.exercises:
            return f"[{found[0]}]({self._from(source, self.exercises[found['code']])})"
        if found["code"]:
            is_in_table = found.string[: found.start()].rpartition("\n")[2].startswith("|")
            return found[0].replace(r"\|", "|") if is_in_table else found[0]
        if re.match(r"\w+:", found["target"]):
            return found[0]
        name, _, anchor = found["target"].partition("#")
        named = Path(posixpath.normpath(source.parent / name)) if name else stamps.twin(source)
        target = named if named in self.pages else stamps.english_name(named)
        if target not in self.pages:
            # A link to nothing stays, so that the build fails on it.
            return found["text"] if named.exists() or target.exists() else found[0]
        anchor = anchor and _english_anchor(anchor, named, target)
        address = self._from(source, self.pages[target]) + (anchor and f"#{anchor}")
        return f"{found['image']}[{found['text']}]({address})"

    def _from(self, source: Path, page: str) -> str:
        return posixpath.relpath(page, posixpath.dirname(self.pages[source]))


def title_of(english: Path) -> str:
    text = stamps.twin(english).read_text(encoding="utf-8")
    return next(_headings(text), english.stem).replace("`", "")


def _english_anchor(anchor: str, named: Path, english: Path) -> str:
    """A translation has its English's headings in the same order. An older one may not."""
    ours = _anchors(english)
    if named == english or anchor in ours:
        return anchor
    if not named.is_file() or len(theirs := _anchors(named)) != len(ours):
        return ""
    return dict(zip(theirs, ours, strict=True)).get(anchor, anchor)


def _anchors(path: Path) -> list[str]:
    """As GitHub makes them."""
    anchors, seen = [], Counter[str]()
    for heading in _headings(path.read_text(encoding="utf-8")):
        anchor = re.sub(r"[^\w -]", "", heading.strip().lower()).replace(" ", "-")
        anchors.append(f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor)
        seen[anchor] += 1
    return anchors


def _headings(text: str) -> Iterator[str]:
    return (found[1] for found in _HEADING.finditer(_FENCE.sub("", text)))
