"""Finds the level of the download at which the students are, and which platform wrote it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from warpbook.teach.grading.roster import Row, known_ids
from warpbook.teach.intake.archives import ESCAPES, Member, Refusal, Unpacker
from warpbook.teach.intake.blackboard import read_blackboard
from warpbook.teach.intake.canvas import read_canvas
from warpbook.teach.intake.folders import containers, read_folders
from warpbook.teach.intake.gradescope import read_gradescope
from warpbook.teach.intake.handin import Handin, Level, is_folder, level_of
from warpbook.teach.intake.homes import Homes
from warpbook.teach.intake.moodle import read_moodle
from warpbook.teach.intake.names import CLUTTER, is_archive, without_archive_suffix

MOST_WRAPPERS = 10
_WORK = re.compile(r"(lab|hw|homework|assignment|project|work|warpbook)[-_ ]?\d*", re.IGNORECASE)


@dataclass(frozen=True)
class Found:
    layout: str
    handins: list[Handin]
    unclaimed: list[tuple[str, str]]


class Finder:
    def __init__(self, unpacker: Unpacker, homes: Homes, rows: tuple[Row, ...]) -> None:
        self.unpacker, self.homes, self.rows = unpacker, homes, rows
        self.known = known_ids(rows)

    def find(self, entries: list[Member], wrappers: tuple[str, ...] = ()) -> Found:
        everything = level_of(entries)
        level = {name: inside for name, inside in everything.items() if not _fault(name, inside)}
        layout, handins = self._platform(level)
        claimed: set[str] = set()
        unclaimed = []
        if not handins:
            names = containers(level)
            if not all(map(self.homes.is_part_of_an_answer, names)) and "exercises" not in names:
                handins = read_folders(level, self.known)
            inner = self._unwrapped(level, names, wrappers)
            if inner and inner.handins:
                layout, handins, unclaimed = inner.layout, inner.handins, inner.unclaimed
                claimed = set(names)
        claimed = claimed or {source for handin in handins for source in handin.sources}
        unclaimed += [
            ("/".join([*wrappers, _shown(name, inside)]), _fault(name, inside) or _no_owner(layout))
            for name, inside in everything.items()
            if name not in claimed
        ]
        return Found(layout, handins, unclaimed)

    def _platform(self, level: Level) -> tuple[str, list[Handin]]:
        readers: dict[str, Callable[[], list[Handin]]] = {
            "gradescope": lambda: read_gradescope(level),
            "moodle": lambda: read_moodle(level, self.rows),
            "blackboard": lambda: read_blackboard(level, self.known),
            "canvas": lambda: read_canvas(level, self.known),
        }
        for layout, read in readers.items():
            handins = read()
            claimed = {source for handin in handins for source in handin.sources}
            # One stray file among students' folders does not make a platform's download.
            if claimed and len(claimed) >= len(set(containers(level)) - claimed):
                return layout, handins
        return "folders", []

    def _unwrapped(self, level: Level, names: list[str], wrappers: tuple[str, ...]) -> Found | None:
        """What a lone folder or archive holds, unless it is that of the only student."""
        if len(names) != 1 or len(wrappers) >= MOST_WRAPPERS:
            return None
        name = names[0]
        if without_archive_suffix(name).casefold() in self.known:
            return None
        if is_folder(level[name]):
            inside = [replace(e, parts=e.parts[1:]) for e in level[name] if e.parts[1:]]
        else:
            try:
                inside = self.unpacker.inner_entries(level[name][0])
            except Refusal:
                return None
        found = self.find(inside, (*wrappers, name))
        if found.layout != "folders":
            return found
        has_answers = any(len(e.parts) == 1 and self.homes.wants(e.name) for e in inside)
        with_work = sum(
            any(is_archive(entry.name) or self.homes.wants(entry.name) for entry in handin.entries)
            for handin in found.handins
        )
        # In class/s01/work.zip and in s01.zip/lab, the student is s01.
        only_folders = is_folder(level[name]) and any(map(is_folder, level_of(inside).values()))
        is_wrapper = only_folders and not any(_WORK.fullmatch(h.id) for h in found.handins)
        is_class = with_work > 1 or (not has_answers and (len(found.handins) > 1 or is_wrapper))
        return found if is_class else None


def _fault(name: str, inside: list[Member]) -> str:
    if CLUTTER.fullmatch(name):
        return "left by a system or a tool"
    return "its path leads out of the download" if all(_is_outside(e) for e in inside) else ""


def _is_outside(entry: Member) -> bool:
    return entry.problem == ESCAPES and (entry.parts[0] in ("", "..") or ":" in entry.parts[0])


def _shown(name: str, inside: list[Member]) -> str:
    return inside[0].name if len(inside) == 1 else f"{name}/"


def _no_owner(layout: str) -> str:
    if layout == "folders":
        return "not in a student's folder"
    return f"not named as {layout.title()} names a student's work"
