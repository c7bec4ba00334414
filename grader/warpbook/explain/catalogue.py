"""The known causes and the signs of each, read from causes/*.toml. docs/explain.md has the keys."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Literal

from warpbook.base.language import languages, speaking
from warpbook.base.messages import Message, is_worded, message, say
from warpbook.course.toml_files import Table, convert, read_toml, several
from warpbook.explain.facts import NO_FACTS, Facts

FOLDER = Path(__file__).parent

# Where a name without quotes ends: a sentence's punctuation may follow it, but not more of a name.
_END = r"(?![\w+(<-]|[.:][\w:])"


class Rank(StrEnum):
    """Of the entries that fit a line, the first in this order explains it."""

    EDITOR = "editor"
    NARROW = "narrow"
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
    not_near: str = ""
    when: Facts = {}
    gives: Facts = {}
    cases: dict[str, str] = {}
    in_warnings: bool = False
    severity: Literal["error", "editor"] | None = None
    weak: bool = False

    @property
    def counts_on_warnings(self) -> bool:
        return self.in_warnings or self.severity == "error"

    def patterns(self) -> list[str]:
        # A plain name stays outside a group, so that it can be a part of the cue.
        name = self.name if re.fullmatch(r"[a-z-]+", self.name) else f"(?P<name>{self.name})"
        shared = [line for wording in several(self.wording) for line in _wordings()[wording]]
        own = [line.replace("{says}", ours) for line in several(self.line) for ours in self._ours()]
        named = (line.replace("{name}", name) for line in shared)
        return [line.replace("{end}", _END) for line in (*own, *named)]

    def _ours(self) -> list[str]:
        """A pasted verdict may be in any of our languages."""
        if not self.says:
            return [""]
        words = (speaking(each)(say)(self.says["id"], **self.says) for each in languages())
        return list(map(re.escape, dict.fromkeys(words)))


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

    def words(self, name: str | None = None, facts: Facts = NO_FACTS) -> tuple[Message, Message]:
        """The cause and its fix. Each family is a topic, since a large one is slow to load."""
        stem = f"cause_{self.family}-{self.id}"
        default = Message(f"{stem}-name")
        named = f"`{name}`" if name else default if is_worded(default) else ""
        wanted = facts["wanted"]
        dotted = re.sub(r"(?=\d[af]?$)", ".", wanted)
        retarget = message("explain-retarget", build=facts["build"], arch=wanted, dotted=dotted)
        cause, fix = stem, f"{stem}-fix"
        return message(cause, name=named, **facts), message(
            fix, name=named, retarget=retarget, **facts
        )


@cache
def catalogue() -> tuple[KnownCause, ...]:
    causes = []
    for path in sorted((FOLDER / "causes").glob("*.toml")):
        for name, values in read_toml(path).items():
            row = convert(values, _Listed, f"{path.name}, {name}")
            signs = (Sign(line=row.lines), *several(row.signs))
            causes.append(KnownCause(name, path.stem, row.exercise, row.rank, row.hides, signs))
    return tuple(causes)


@cache
def _wordings() -> dict[str, list[str]]:
    return read_toml(FOLDER / "wordings.toml")
