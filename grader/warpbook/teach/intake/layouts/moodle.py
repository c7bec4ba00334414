"""Moodle's download: name_participant_assignsubmission_kind, as a folder or a name's start."""

import re
from dataclasses import replace

from warpbook.teach.grading.roster import Row, squashed
from warpbook.teach.intake.layouts.handin import Handin, Level

NAME = re.compile(r"(?P<name>.*?)(?:_(?P<id>\d+))?_+assignsubmission_[a-z]+(?:_(?P<file>.*))?")


def read(level: Level, rows: tuple[Row, ...]) -> list[Handin]:
    handins: dict[str, Handin] = {}
    for source in level:
        if found := NAME.fullmatch(source):
            key = found["id"] or found["name"]
            handin = handins.setdefault(key, Handin(key, found["name"]))
            handin.take(level, source, found["file"] or "")
    return [member for handin in handins.values() for member in _members(handin, rows)]


def _members(handin: Handin, rows: tuple[Row, ...]) -> list[Handin]:
    """A team's folder has the group's name and number. The worksheet says who is in it."""
    team = [row for row in rows if row.group and squashed(row.group) == squashed(handin.name)]
    return [replace(handin, id=row.id, name=row.name) for row in team] or [handin]
