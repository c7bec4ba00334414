"""The known causes and the signs of each, read from causes/*.toml. docs/explain.md has the keys."""

import re
import tomllib
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from pathlib import Path

from warpbook.course.table import Table

FOLDER = Path(__file__).parent
SHORTEST_CUE = 3

_TOKEN = re.compile(r"\\.|\[(?:\\.|[^\]\\])+\]|\{[\d,]+\}|.")


class Rank(IntEnum):
    """Of the entries that fit a line, the lowest rank explains it."""

    EDITOR = 0
    SPECIFIC = 1
    GENERAL = 2
    CONSEQUENCE = 3


@dataclass(frozen=True)
class Sign:
    line: str
    cue: str  # Text that any matching line has, in lower case.
    then: str
    near: str
    unless: str
    in_warnings: bool
    weak: bool


@dataclass(frozen=True)
class KnownCause:
    id: str
    cause: str
    fix: str
    exercise: str | None
    default_name: str
    rank: Rank
    hides: tuple[str, ...]
    signs: tuple[Sign, ...]


@cache
def catalogue() -> tuple[KnownCause, ...]:
    wordings = tomllib.loads((FOLDER / "wordings.toml").read_text(encoding="utf-8"))
    entries = []
    for path in sorted((FOLDER / "causes").glob("*.toml")):
        family = tomllib.loads(path.read_text(encoding="utf-8"))
        entries += [
            _entry(name, Table(values, f"{path.name}, {name}"), wordings)
            for name, values in family.items()
        ]
    return tuple(entries)


def cue_of(pattern: str) -> str:
    """The longest run of plain text outside groups. Empty if the whole is a choice."""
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


def _entry(name: str, table: Table, wordings: dict[str, list[str]]) -> KnownCause:
    ranks = [rank.name.lower() for rank in Rank]
    signs = [Table({"line": line}, table.place) for line in table.several("lines", str)]
    entry = KnownCause(
        id=name,
        cause=table.take("cause", str),
        fix=table.take("fix", str),
        exercise=table.take("exercise", str, "") or None,
        default_name=table.take("name", str, ""),
        rank=Rank[table.choice("rank", ranks, "specific").upper()],
        hides=table.several("hides", str),
        signs=tuple(
            sign for listed in signs + table.tables("signs") for sign in _signs(listed, wordings)
        ),
    )
    table.finish()
    return entry


def _signs(table: Table, wordings: dict[str, list[str]]) -> list[Sign]:
    lines = list(table.several("line", str))
    name = table.take("name", str, "")
    # A plain name stays outside a group, so that it can be a part of the cue.
    name = name if re.fullmatch(r"[a-z-]+", name) else f"(?P<name>{name})"
    for wording in table.several("wording", str):
        if wording not in wordings:
            table.refuse(f"there is no wording `{wording}`")
        lines += [line.replace("{name}", name) for line in wordings[wording]]
    then, near, unless = (table.take(key, str, "") for key in ("then", "near", "unless"))
    in_warnings, weak = (table.take(key, bool, False) for key in ("in_warnings", "weak"))
    table.finish()
    signs = [Sign(line, cue_of(line), then, near, unless, in_warnings, weak) for line in lines]
    for sign in signs:
        if len(sign.cue.encode()) < SHORTEST_CUE:
            table.refuse(f"`{sign.line}` needs some plain text outside its groups")
    return signs
