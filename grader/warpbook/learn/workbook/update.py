"""Bringing in an edition. A run that is stopped at any point can be repeated."""

from dataclasses import dataclass
from pathlib import Path

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.language import ENGLISH
from warpbook.base.messages import message
from warpbook.base.notices import notice
from warpbook.course.edition import CONTENTS, File, Record, digests_of, record_file
from warpbook.course.git import Clone
from warpbook.course.language_choice import CHOICE_FILE, choice_of, chosen_language
from warpbook.course.manifest import added_in
from warpbook.course.rendering import read_in_english
from warpbook.course.starters import chapter_dirs, chapter_starters, in_chapter
from warpbook.learn.workbook.baseline import baseline
from warpbook.learn.workbook.journal import Journal
from warpbook.learn.workbook.plan import Plan, plan_update
from warpbook.learn.workbook.writer import Writer, sole_writer

_PACKAGE = "grader/warpbook/"


@dataclass(frozen=True)
class Changes:
    written: int
    kept: list[str]
    copies: Path | None


def new_versions_dir(root: Path) -> Path:
    return root / places.STATE_FOLDER / "newer"


def create(root: Path, language: str = "") -> None:
    """With no language, the workbook has English comments and follows the locale."""
    edition = _published(places.HOME)
    if record_file(root).exists():
        raise WarpbookError("workbook-exists", folder=root)
    # What is left of an interrupted init is no obstacle, but anything else may be work.
    present = (p for p in root.rglob("*") if p.relative_to(root).parts[0] != places.STATE_FOLDER)
    if not Journal(root).is_open and any(path.is_file() for path in present):
        raise WarpbookError("workbook-not-empty", folder=root)
    with sole_writer(root, "update") as writer:
        if language:
            writer.store(root / CHOICE_FILE, choice_of(language))
        _apply(root, writer, {}, edition)
        writer.store(record_file(root), Record.of(edition, str(places.HOME)).as_file())
        Journal(root).close()


def update(root: Path, source: Path | None) -> Changes:
    with sole_writer(root, "update") as writer:
        record, clone = Record.read(root), Clone.at(root)
        if clone and not record and not source:
            plan = _update_from_upstream(clone, writer)
        else:
            plan = _update_from_folder(root, writer, record, source or _usual_source(record))
        Journal(root).close()
    return Changes(len(plan.to_write), plan.to_keep, writer.copies)


def _update_from_upstream(clone: Clone, writer: Writer) -> Plan:
    base, newest = clone.fetch()
    plan = _apply(clone.root, writer, digests_of(clone.files(base)), clone.files(newest))
    if base != newest:
        clone.adopt(base, newest, [name for name in plan.versions if name not in plan.to_keep])
    return plan


def _update_from_folder(root: Path, writer: Writer, record: Record | None, source: Path) -> Plan:
    if source.resolve() == root.resolve() or not chapter_dirs(source):
        raise WarpbookError("workbook-not-a-copy", folder=source)
    edition = _without_namesakes(root, _published(source))
    plan = _apply(root, writer, baseline(root, record, edition), edition)
    writer.store(record_file(root), Record.of(edition, str(source.absolute())).as_file())
    return plan


def _usual_source(record: Record | None) -> Path:
    if places.IS_INSTALLED:
        return places.HOME
    if record and record.source:
        return Path(record.source)
    raise WarpbookError("workbook-no-source")


def _published(source: Path) -> dict[str, File]:
    """The source may be somebody's own workbook, whose answers are not the course."""
    edition = read_in_english(source, CONTENTS)
    for chapter_dir in chapter_dirs(source):
        if starters := chapter_starters(chapter_dir):
            for name in in_chapter(chapter_dir.name, edition):
                del edition[name]
            edition |= starters
    return edition


def _without_namesakes(root: Path, edition: dict[str, File]) -> dict[str, File]:
    """A new chapter stays out if an instructor's own already has its very folder."""
    for chapter_dir in chapter_dirs(root):
        own, ours = chapter_dir / "chapter.toml", f"chapters/{chapter_dir.name}/chapter.toml"
        if ours in edition and added_in(own) < added_in(own, edition[ours].contents):
            trees = ("chapters", "exercises", "solutions")
            folders = tuple(f"{tree}/{chapter_dir.name}/" for tree in trees)
            edition = {name: file for name, file in edition.items() if not name.startswith(folders)}
            notice(message("workbook-chapter-left-out", folder=chapter_dir.name))
    return edition


def _apply(root: Path, writer: Writer, old: dict[str, str], edition: dict[str, File]) -> Plan:
    journal = Journal(root)
    plan = plan_update(root, old, edition, journal.read(), chosen_language(root) or ENGLISH)
    if plan.to_write:
        journal.write(writer, plan.versions)
    if (root / _PACKAGE).is_dir() and any(name.startswith(_PACKAGE) for name in plan.to_write):
        journal.keep_spare_package()
    for name in plan.to_keep:
        if name in edition:
            writer.store(new_versions_dir(root) / name, plan.files[name])
    for name in plan.to_write:
        writer.replace(root, name, plan.files.get(name))
    return plan
