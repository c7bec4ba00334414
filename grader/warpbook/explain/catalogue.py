"""The known causes and the signs of each, read from causes/*.toml. docs/explain.md has the keys."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

from warpbook.base.messages import Message, is_worded, message, say
from warpbook.course.toml_files import Table, convert, read_toml, several

FOLDER = Path(__file__).parent

_TOKEN = re.compile(r"\\.|\[(?:\\.|[^\]\\])+\]|\{[\d,]+\}|.")


class Rank(StrEnum):
    """Of the entries that fit a line, the first in this order explains it."""

    EDITOR = "editor"
    SPECIFIC = "specific"
    GENERAL = "general"
    CONSEQUENCE = "consequence"


class Sign(Table, frozen=True, kw_only=True):
    line: str | list[str] = []
    wording: str | list[str] = []
    name: str = ""
    says: dict[str, str] = {}  # One of our own messages: its `id`, and its arguments.
    then: str = ""
    near: str = ""
    unless: str = ""
    in_warnings: bool = False
    weak: bool = False

    def patterns(self) -> list[str]:
        # A plain name stays outside a group, so that it can be a part of the cue.
        name = self.name if re.fullmatch(r"[a-z-]+", self.name) else f"(?P<name>{self.name})"
        shared = [line for wording in several(self.wording) for line in _wordings()[wording]]
        ours = re.escape(say(self.says["id"], **self.says)) if self.says else ""
        own = [line.replace("{says}", ours) for line in several(self.line)]
        return [*own, *(line.replace("{name}", name) for line in shared)]


class _Listed(Table, frozen=True, kw_only=True):
    exercise: str | None = None
    rank: Rank = Rank.SPECIFIC
    hides: tuple[str, ...] = ()
    lines: str | list[str] = []
    signs: Sign | list[Sign] = []


@dataclass(frozen=True)
class KnownCause:
    id: str
    family: str
    exercise: str | None
    rank: Rank
    hides: tuple[str, ...]
    signs: tuple[Sign, ...]

    def words(self, name: str | None = None) -> tuple[Message, Message]:
        """The cause and its fix. Each family is a topic, since a large one is slow to load."""
        stem = f"cause_{self.family}-{self.id}"
        default = Message(f"{stem}-name")
        named = f"`{name}`" if name else default if is_worded(default) else ""
        return message(stem, name=named), Message(f"{stem}-fix", {"name": named})


@cache
def catalogue() -> tuple[KnownCause, ...]:
    causes = []
    for path in sorted((FOLDER / "causes").glob("*.toml")):
        for name, values in read_toml(path).items():
            row = convert(values, _Listed, f"{path.name}, {name}")
            signs = (Sign(line=row.lines), *several(row.signs))
            causes.append(KnownCause(name, path.stem, row.exercise, row.rank, row.hides, signs))
    return tuple(causes)


def cue_of(pattern: str) -> str:
    """The longest run of plain text outside groups, in lower case. Empty for a choice."""
    runs, depth = [""], 0
    for token in _TOKEN.findall(pattern):
        depth += (token == "(") - (token == ")")
        if depth == 0 and token == "|":
            return ""
        if token[0] in "?*{":
            runs[-1] = runs[-1][:-1]
        is_escaped = token[0] == "\\" and not token[1].isalnum()
        if depth == 0 and (is_escaped or token[0] not in "\\[]{}().^$?*+"):
            runs[-1] += token[-1]
        else:
            runs.append("")
    return max(runs, key=lambda run: len(run.encode())).lower()


@cache
def _wordings() -> dict[str, list[str]]:
    return read_toml(FOLDER / "wordings.toml")
