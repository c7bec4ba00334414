"""Reads a chapter.toml."""

import re
from pathlib import Path

from warpbook.base import places
from warpbook.course.model import (
    BUILD_FILES,
    COUNTS,
    KINDS,
    MARKS,
    STATUSES,
    Budget,
    Challenge,
    Chapter,
    Edit,
    EntryPoint,
    Exercise,
    Outcome,
    Step,
    Variant,
)
from warpbook.course.table import Table, read_table

FORMAT_VERSION = 1


def read_chapter(manifest: Path) -> Chapter:
    table = read_table(manifest, FORMAT_VERSION)
    chapter_id = manifest.parent.name.partition("_")[0]
    exercises = tuple(_exercise(item, chapter_id, manifest) for item in table.tables("exercise"))
    ids = [exercise.id for exercise in exercises]
    if repeated := next((name for name in ids if ids.count(name) > 1), None):
        table.refuse(f"{repeated} is listed twice")
    chapter = Chapter(chapter_id, table.take("title", str), manifest.parent, exercises)
    table.finish()
    return chapter


def _exercise(table: Table, chapter_id: str, manifest: Path) -> Exercise:
    exercise_id = table.take("id", str)
    if not re.fullmatch(rf"{re.escape(chapter_id)}\.[a-z0-9_]+", exercise_id):
        table.refuse(f"the id {exercise_id!r} must look like {chapter_id}.some_name")
    table.place = f"{places.shown(manifest)}, {exercise_id}"

    listed = table.several("files", str)
    if any(Path(file).is_absolute() or ".." in Path(file).parts for file in listed):
        table.refuse("`files` must stay inside the exercise's folder")
    files = listed or (f"{exercise_id.partition('.')[2]}.cu",)
    build = table.choice("build", BUILD_FILES, "nvcc")
    if BUILD_FILES[build] not in (None, *files):
        table.refuse(f"a {build} build needs {BUILD_FILES[build]} among its `files`")
    forbid = table.several("forbid", str)
    if unknown := set(forbid) - set(KINDS):
        table.refuse(f"`forbid` names {min(unknown)}, which is no kind of finding")

    starter = table.table("starter")
    exercise = Exercise(
        id=exercise_id,
        title=table.take("title", str),
        task=table.take("task", str).strip(),
        points=table.take("points", int),
        hints=tuple(hint.strip() for hint in table.several("hints", str)),
        chapter_dir=manifest.parent,
        files=files,
        starter=_failure(starter),
        has_own_folder=bool(listed),
        entries=tuple(_entry(table, signature) for signature in table.several("entry", str)),
        declarations=table.take("declarations", str, ""),
        build=build,
        program=table.take("program", str, "exercise" if build == "nvcc" else None),
        own_flags=table.take("own_flags", bool, False),
        architectures=table.several("architectures", int) or (75,),
        host_across_files=table.several("host_across_files", str),
        device_across_files=table.several("device_across_files", str),
        forbid=forbid,
        keep=table.several("keep", str),
        budget=_budget(table.table("budget")) if "budget" in table else None,
        challenge=_challenge(table.table("challenge")) if "challenge" in table else None,
        mistakes=tuple(_variant(item, files, _failure(item)) for item in table.tables("mistake")),
        alternatives=tuple(
            _variant(item, files, Outcome("passed")) for item in table.tables("alternative")
        ),
    )
    if exercise.challenge and (build != "nvcc" or not exercise.entries):
        table.refuse("a `challenge` needs an `entry`, and no `build` of its own")
    starter.finish()
    table.finish()
    return exercise


def _entry(table: Table, signature: str) -> EntryPoint:
    if not re.fullmatch(r"[^()]*\w\s*\([^()]*\)", signature):
        table.refuse(f"the entry {signature!r} is not a declaration such as 'void f(int n)'")
    return EntryPoint(signature)


def _failure(table: Table) -> Outcome:
    outcome = Outcome(
        status=table.choice("status", [s for s in STATUSES if s not in ("passed", "error")]),
        finding=table.choice("finding", KINDS) if "finding" in table else None,
        says=table.take("says", str) if "says" in table else None,
    )
    try:
        re.compile(outcome.says or "")
    except re.error as error:
        table.refuse(f"`says` is not a regular expression: {error}")
    return outcome


def _budget(table: Table) -> Budget:
    limits = {count: table.take(count, int) for count in table.flat_keys() if count in COUNTS}
    budget = Budget(table.take("case", str), limits, table.take("advice", str, "").strip())
    table.finish()
    if not limits:
        table.refuse(f"it must limit one of {', '.join(COUNTS)}")
    return budget


def _challenge(table: Table) -> Challenge:
    ratios = table.table("marks")
    marks = {mark: ratios.number(mark, 0, 1000) for mark in MARKS}
    if list(marks.values()) != sorted(set(marks.values())):
        ratios.refuse("each mark must need a higher ratio than the one before")
    steps = tuple(_step(item) for item in table.tables("steps"))
    challenge = Challenge(
        table.take("yardstick" if "yardstick" in table else "baseline", str), marks, steps
    )
    ratios.finish()
    table.finish()
    return challenge


def _step(table: Table) -> Step:
    step = Step(
        table.take("label", str), table.take("exercise", str, ""), table.take("file", str, "")
    )
    table.finish()
    if bool(step.exercise) == bool(step.file) or Path(step.file).name != step.file:
        table.refuse("it needs either an `exercise` or the name of a `file` in challenges/")
    return step


def _variant(table: Table, files: tuple[str, ...], outcome: Outcome) -> Variant:
    edits = []
    for edit in table.several("replace", list):
        if len(edit) not in (2, 3) or not all(isinstance(part, str) for part in edit):
            table.refuse("each item of `replace` must be [old, new] or [file, old, new]")
        edits.append(Edit(*edit) if len(edit) == 3 else Edit(files[0], *edit))
        if edits[-1].file not in files:
            table.refuse(f"{edits[-1].file} is not one of the exercise's files")
    variant = Variant(table.take("why", str), tuple(edits), outcome)
    table.finish()
    if not edits:
        table.refuse("`replace` is missing")
    return variant
