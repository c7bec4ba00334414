"""Which entry of the catalogue explains which line."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import PureWindowsPath

from warpbook.explain.catalogue import KnownCause, Rank, Sign, catalogue, cue_of
from warpbook.explain.line import Kind, Line, place_in
from warpbook.explain.log import Log


@dataclass(frozen=True)
class Hit:
    entry: KnownCause
    line: Line
    heading: Line  # The line that has its severity: mostly the same one.
    name: str | None


def hits_in(log: Log) -> list[Hit]:
    """At most one for a line, in the log's order."""
    hits: dict[int, Hit] = {}
    for entry, sign, pattern, cue in _by_precedence():
        for line in log.lines_with(cue, in_warnings=sign.in_warnings):
            if line.start not in hits and (hit := _try(entry, sign, pattern, line, log)):
                hits[line.start] = hit
    return [hits[start] for start in sorted(hits)]


@cache
def _by_precedence() -> list[tuple[KnownCause, Sign, str, str]]:
    pairs = [(entry, sign) for entry in catalogue() for sign in entry.signs]
    pairs.sort(key=lambda pair: ([*Rank].index(pair[0].rank), pair[1].weak))
    return [(entry, sign, line, cue_of(line)) for entry, sign in pairs for line in sign.patterns()]


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.MULTILINE)


def _try(entry: KnownCause, sign: Sign, pattern: str, line: Line, log: Log) -> Hit | None:
    if line.kind in (Kind.ECHO, Kind.NOTE):
        return None
    if entry.rank is Rank.EDITOR and line.kind is not Kind.EDITOR:
        return None
    if not (found := _compiled(pattern).search(line.text)):
        return None
    heading = log.heading(line)
    if heading.kind is Kind.WARNING and not sign.in_warnings:
        return None
    if sign.then or sign.unless:
        message = "\n".join(part.text for part in (line, *log.details(line)))
        if not _compiled(sign.then).search(message):
            return None
        if sign.unless and _compiled(sign.unless).search(message):
            return None
    if sign.near and not _is_near(sign.near, line, log):
        return None
    return Hit(entry, line, heading, found.groupdict().get("name"))


def _is_near(pattern: str, line: Line, log: Log) -> bool:
    if "{file}" in pattern:
        if not (place := place_in(line.text)):
            return False
        pattern = pattern.replace("{file}", re.escape(PureWindowsPath(place.file).name))
        pattern = pattern.replace("{line}", str(place.line))
    return bool(_compiled(pattern).search(log.nearby(line)))
