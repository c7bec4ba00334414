"""Deciding, before any file is touched, what an edition replaces and what is a student's."""

from dataclasses import dataclass, field
from pathlib import Path

from warpbook.base.language import ENGLISH
from warpbook.course.edition import File
from warpbook.course.rendering import Renderings
from warpbook.course.starters import earlier_starters
from warpbook.learn.workbook.journal import Versions


@dataclass
class Plan:
    to_write: list[str] = field(default_factory=list)  # Also those to add and to remove.
    to_keep: list[str] = field(default_factory=list)  # Edited here, and changed in the edition.
    versions: Versions = field(default_factory=dict)  # Of those, and of any that is new already.
    files: dict[str, File] = field(default_factory=dict)  # The edition's, each in its language.


def plan_update(
    root: Path,
    baseline: dict[str, str],
    edition: dict[str, File],
    unfinished: Versions,
    language: str,
) -> Plan:
    """A file with translated comments keeps their language, and the others take `language`."""
    plan, earlier = Plan(), earlier_starters(edition)
    here, there = Renderings.at(root), Renderings.of(edition)
    for name in sorted({*baseline, *edition, *unfinished, *earlier}):
        old, new = baseline.get(name), edition[name].digest if name in edition else None
        published = {*filter(None, (old, new)), *unfinished.get(name, ()), *earlier.get(name, ())}
        present, own_language = None, ENGLISH
        if (root / name).is_file():
            file = File((root / name).read_bytes())
            present, (english, own_language) = file.digest, here.original(name, file)
            published |= {present} if english.digest in published else set()
        wanted = None
        if name in edition:
            spoken = language if own_language == ENGLISH else own_language
            plan.files[name] = there.translated(name, edition[name], spoken)
            published.add(wanted := plan.files[name].digest)
        is_outdated = present != wanted and present in published
        if old == new and name not in unfinished and not is_outdated:
            continue
        plan.versions[name] = published
        if present != wanted:
            (plan.to_write if is_outdated or present is None else plan.to_keep).append(name)
    # Removals come first, in case a folder takes a file's place.
    plan.to_write.sort(key=edition.__contains__)
    return plan
