"""Deciding, before any file is touched, what an edition replaces and what is a student's."""

from dataclasses import dataclass, field
from pathlib import Path

from warpbook.course.edition import File
from warpbook.course.starters import earlier_starters
from warpbook.learn.workbook.journal import Versions


@dataclass
class Plan:
    to_write: list[str] = field(default_factory=list)  # Also those to add and to remove.
    to_keep: list[str] = field(default_factory=list)  # Edited here, and changed in the edition.
    versions: Versions = field(default_factory=dict)  # Of those, and of any that is new already.


def plan_update(
    root: Path, baseline: dict[str, str], edition: dict[str, File], unfinished: Versions
) -> Plan:
    plan, earlier = Plan(), earlier_starters(edition)
    for name in sorted({*baseline, *edition, *unfinished, *earlier}):
        path = root / name
        present = File(path.read_bytes()).digest if path.is_file() else None
        old, new = baseline.get(name), edition[name].digest if name in edition else None
        published = {*filter(None, (old, new)), *unfinished.get(name, ()), *earlier.get(name, ())}
        is_outdated = present != new and present in published
        if old == new and name not in unfinished and not is_outdated:
            continue
        plan.versions[name] = published
        if present != new:
            (plan.to_write if is_outdated or present is None else plan.to_keep).append(name)
    # Removals come first, in case a folder takes a file's place.
    plan.to_write.sort(key=edition.__contains__)
    return plan
