"""Reads the download one student at a time, and accounts for the roster."""

import re
import shutil
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from unicodedata import normalize

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Message, Text, joined, message
from warpbook.base.storage import digest
from warpbook.course.model import Exercise
from warpbook.teach.grading.enrolment import rows_of
from warpbook.teach.grading.model import Answer, Intake, Reasons, Student
from warpbook.teach.grading.roster import Roster
from warpbook.teach.intake.archives import MIB, Allowance, Refusal, Unpacker, folder_entries
from warpbook.teach.intake.homes import Homes
from warpbook.teach.intake.layouts.handin import Handin
from warpbook.teach.intake.locating import Finder, Found
from warpbook.teach.intake.matching import match
from warpbook.teach.intake.uploads import read_uploads

MOST_ENTRIES = 2_000_000
MOST_BYTES = 16_384 * MIB
MOST_LISTED = 30


def read_class(
    download: Path,
    exercises: Sequence[Exercise],
    staging: Path,
    roster: Roster | None,
    choices: dict[str, tuple[str, ...]],
) -> Intake:
    """Writes the files that count to a tree for each student below `staging`, which it clears."""
    _clear(staging, download)
    homes = Homes(exercises)
    with ExitStack() as stack:
        unpacker = Unpacker(stack, staging, Allowance(MOST_ENTRIES, MOST_BYTES))
        found = _find(download, Finder(unpacker, homes, roster.rows if roster else ()))
        attempts: dict[str, list[Handin]] = {}
        for handin in found.handins:
            attempts.setdefault(handin.id, []).append(handin)
        students = [
            Student(key, tries[0].name or key, _tree(staging, key), aliases=tries[0].aliases)
            for key, tries in attempts.items()
        ]
        if roster:
            students = _enrolled(students, found.layout, roster, staging)
        chosen = _by_student(choices, students)
        students = [
            _staged(student, attempts.get(student.id, []), homes, chosen.get(student.id, ()))
            for student in students
        ]
    students.sort(key=lambda student: _natural_order(student.id))
    rows = rows_of(students, found.layout, roster) if roster else {}
    return Intake(found.layout, tuple(students), tuple(found.unclaimed), roster, rows)


def _clear(staging: Path, download: Path) -> None:
    if not download.exists():
        raise WarpbookError("intake-absent", download=download)
    ours, theirs = staging.resolve(), download.resolve()
    if ours.is_relative_to(theirs) or theirs.is_relative_to(ours):
        raise WarpbookError("intake-nested", download=download, staging=staging)
    if staging.exists():
        shutil.rmtree(staging)
    staging.mkdir(parents=True)


def _find(download: Path, finder: Finder) -> Found:
    try:
        if download.is_dir():
            entries = folder_entries(download)
        else:
            file = finder.unpacker.stack.enter_context(download.open("rb"))
            entries = finder.unpacker.entries(file, download.name)
    except Refusal as refusal:
        raise WarpbookError("intake-refused", refusal=refusal.about(str(download))) from refusal
    found = finder.find(entries)
    if not found.handins:
        held = [name for name, _ in found.unclaimed]
        some = joined(held[:3], "list")
        raise WarpbookError("intake-no-students", download=download, count=len(held), some=some)
    return found


def _tree(staging: Path, key: str) -> Path:
    """An id may hold anything, and two may differ only in letter case."""
    return staging / f"{re.sub(r'[^A-Za-z0-9]+', '_', key)[:40]}-{digest(key)[:12]}"


def _natural_order(key: str) -> tuple[str, str]:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), key.casefold()), key


def _enrolled(students: list[Student], layout: str, roster: Roster, staging: Path) -> list[Student]:
    rows = rows_of(students, layout, roster)
    if not rows:
        ids = {"theirs": students[0].id, "listed": roster.rows[0].id}
        raise WarpbookError("intake-other-roster", kind=roster.kind, **ids)
    everyone = {student.id: student for student in students}
    for key, row in rows.items():
        student = everyone[key]
        aliases = dict.fromkeys([*student.aliases, row.id, *row.aliases])
        aliases.pop(key, None)
        everyone[key] = replace(student, name=row.name or student.name, aliases=tuple(aliases))
    present = set(rows.values())
    for row in roster.rows:
        if row not in present:
            key, aliases_of_row = row.id, row.aliases
            if key in everyone:  # By chance, the download has this id for somebody else.
                key, aliases_of_row = f"roster-{row.id}", (row.id, *row.aliases)
            tree = _tree(staging, key)
            everyone[key] = Student(key, row.name or key, tree, aliases=aliases_of_row)
    return list(everyone.values())


def _by_student(
    choices: dict[str, tuple[str, ...]], students: list[Student]
) -> dict[str, tuple[str, ...]]:
    ids = {alias: s.id for s in students for alias in s.aliases} | {s.id: s.id for s in students}
    chosen: dict[str, tuple[str, ...]] = {}
    for key, files in choices.items():
        if key not in ids:
            raise WarpbookError("intake-choice-student", student=repr(key))
        chosen[ids[key]] = chosen.get(ids[key], ()) + tuple(normalize("NFC", f) for f in files)
    return chosen


def _staged(
    student: Student, attempts: list[Handin], homes: Homes, chosen: tuple[str, ...]
) -> Student:
    student.tree.mkdir()
    if not attempts:
        return replace(student, submitted=False)

    def precedence(attempt: Handin) -> tuple[bool, float]:
        time = attempt.submitted_at.timestamp() if attempt.submitted_at else 0
        return not set(chosen).isdisjoint(attempt.sources), time

    handin = max(attempts, key=precedence)
    uploads = read_uploads(handin.entries, homes.wants, student.tree.parent)
    picked = {up.name for up in uploads.files if up.name in chosen or up.source in chosen}
    matches = match(uploads.files, homes, picked)
    folders = {exercise.id: student.tree / exercise.folder for exercise in homes.exercises}
    for home, upload in matches.files.items():
        path = folders[home.id] / home.file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(upload.contents)

    possible = [upload.name for upload in uploads.files]
    known = {*possible, *handin.sources, *(upload.source for upload in uploads.files)}
    if unknown := [name for name in chosen if name not in known]:
        names: dict[str, Text] = {"name": repr(unknown[0]), "some": joined(possible[:20], "list")}
        raise WarpbookError("intake-choice-file", student=student.id, count=len(possible), **names)
    unused = [
        name for attempt in attempts for name in attempt.sources if name not in handin.sources
    ]
    others = dict.fromkeys(unused, message("ignored-other-attempt"))
    return replace(
        student,
        answers=matches.answers,
        submitted=bool(handin.entries or handin.submitted_at),
        refused=_first_refusals(uploads.refused),
        ignored=_in_brief(uploads.ignored | matches.ignored | others, matches.answers.values()),
        flagged_late=handin.flagged_late,
        submitted_at=handin.submitted_at,
    )


def _first_refusals(refused: list[Message]) -> tuple[Message, ...]:
    more = len(refused) - MOST_LISTED
    return (*refused[:MOST_LISTED], *[message("refusal-more", count=more)] * (more > 0))


def _in_brief(ignored: dict[str, Message], answers: Iterable[Answer]) -> Reasons:
    """A whole workbook has hundreds of files, so a folder in which nothing counts gets one line."""
    if len(ignored) <= MOST_LISTED:
        return tuple(sorted(ignored.items()))

    def folders(name: str) -> list[str]:
        return [name[: slash.end()] for slash in re.finditer("/", name)]

    names = [name for answer in answers for name in (*answer.origins.values(), *answer.candidates)]
    useful = {folder for name in names for folder in folders(name)}
    brief = {}
    for name, why in sorted(ignored.items()):
        folder = next((folder for folder in folders(name) if folder not in useful), name)
        brief[folder] = why if folder == name else message("ignored-whole-folder")
    listed = list(brief.items())[: 4 * MOST_LISTED]
    rest = message("ignored-more", count=len(brief) - len(listed)), message("ignored-too-many")
    return (*listed, rest) if len(brief) > len(listed) else tuple(listed)
