"""Finds the level of the download at which the students are, and which platform wrote it."""

import re
from dataclasses import dataclass, replace

from warpbook.base.messages import Message, message
from warpbook.teach.grading.roster import Row, known_ids
from warpbook.teach.intake.archives import ESCAPES, Member, Refusal, Unpacker
from warpbook.teach.intake.homes import Homes
from warpbook.teach.intake.layouts import FOLDERS, PLATFORMS, folders
from warpbook.teach.intake.layouts.handin import Handin, Level, is_folder, level_of
from warpbook.teach.intake.names import CLUTTER, is_archive, without_archive_suffix

MOST_WRAPPERS = 10
_WORK = re.compile(r"(lab|hw|homework|assignment|project|work|warpbook)[-_ ]?\d*", re.IGNORECASE)


@dataclass(frozen=True)
class Found:
    layout: str
    handins: list[Handin]
    unclaimed: list[tuple[str, Message]]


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
            names = folders.containers(level)
            if not all(map(self.homes.is_part_of_an_answer, names)) and "exercises" not in names:
                handins = folders.read(level, self.rows)
            inner = self._unwrapped(level, names, wrappers)
            if inner and inner.handins:
                layout, handins, unclaimed = inner.layout, inner.handins, inner.unclaimed
                claimed = set(names)
        claimed = claimed or {source for handin in handins for source in handin.sources}
        no_owner = message("ignored-no-owner", layout=layout, platform=layout.title())
        unclaimed += [
            ("/".join([*wrappers, _shown(name, inside)]), _fault(name, inside) or no_owner)
            for name, inside in everything.items()
            if name not in claimed
        ]
        return Found(layout, handins, unclaimed)

    def _platform(self, level: Level) -> tuple[str, list[Handin]]:
        for layout, read in PLATFORMS.items():
            handins = read(level, self.rows)
            claimed = {source for handin in handins for source in handin.sources}
            # One stray file among students' folders does not make a platform's download.
            if claimed and len(claimed) >= len(set(folders.containers(level)) - claimed):
                return layout, handins
        return FOLDERS, []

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
        if found.layout != FOLDERS:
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


def _fault(name: str, inside: list[Member]) -> Message | None:
    if CLUTTER.fullmatch(name):
        return message("ignored-clutter")
    return message("ignored-outside") if all(map(_is_outside, inside)) else None


def _is_outside(entry: Member) -> bool:
    return entry.problem == ESCAPES and (entry.parts[0] in ("", "..") or ":" in entry.parts[0])


def _shown(name: str, inside: list[Member]) -> str:
    return inside[0].name if len(inside) == 1 else f"{name}/"
