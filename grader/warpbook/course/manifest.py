"""Reads a chapter.toml."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, structs

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Message, joined, message
from warpbook.course.architecture import Architecture
from warpbook.course.enums import Count, Status
from warpbook.course.model import (
    BUILD_FILES,
    FIRST_RELEASE,
    MARKS,
    Challenge,
    Chapter,
    Exercise,
    Outcome,
)
from warpbook.course.toml_files import Table, convert, read_toml

FORMAT_VERSION = 1
# A list may be written as its only item, or be empty for its default.
_LISTS = {
    *("exercise", "hints", "files", "entry", "architectures", "forbid", "keep", "steps"),
    *("host_across_files", "device_across_files", "mistake", "alternative", "message", "libraries"),
    "uses",
}
_NOT_WRITTEN = {"lab", "by_test", "hidden_check", "other_check", "parts"}


class _Manifest(Table, frozen=True):
    title: str
    added_in: Annotated[int, Meta(ge=FIRST_RELEASE)] = FIRST_RELEASE
    # These three are for the exercises that do not say.
    architectures: list[Architecture] = []
    optional: bool = False
    short_path: bool = False
    exercise: list[dict[str, Any]] = []


def read_chapter(path: Path) -> Chapter:
    chapter_id, place = path.parent.name.partition("_")[0], places.shown(path)
    manifest = convert(_with_lists(read_toml(path, FORMAT_VERSION)), _Manifest, place)
    exercises: dict[str, Exercise] = {}
    usual = {key: getattr(manifest, key) for key in ("architectures", "optional", "short_path")}
    for number, values in enumerate(manifest.exercise, 1):
        own_place = f"{place}, {values.get('id') or f'exercise {number}'}"
        tidy = _tidied(usual | values)
        exercise = convert(tidy | {"chapter_dir": path.parent}, Exercise, own_place)
        for problem in _slips(exercise, values, chapter_id):
            raise WarpbookError("toml-slip", place=own_place, problem=problem)
        exercise = _with_parts(exercise, exercises, own_place)
        if exercises.setdefault(exercise.id, exercise) is not exercise:
            raise WarpbookError("manifest-repeated-id", file=place, id=exercise.id)
    listed = tuple(exercises.values())
    return Chapter(chapter_id, manifest.title, path.parent, listed, manifest.added_in)


def added_in(manifest: Path, contents: bytes | None = None) -> int:
    """Its chapter's release, far quicker than by reading it whole. A lab has no manifest."""
    if contents is None:
        contents = manifest.read_bytes() if manifest.is_file() else b""
    found = re.search(rb"(?m)^added_in *= *(\d+)", contents)
    return int(found[1]) if found else FIRST_RELEASE


def _with_parts(exercise: Exercise, earlier: dict[str, Exercise], place: str) -> Exercise:
    for name in exercise.uses:
        if name not in earlier or earlier[name].has_own_folder or exercise.has_own_folder:
            problem = message("manifest-bad-part", part=name)
            raise WarpbookError("toml-slip", place=place, problem=problem)
    return structs.replace(exercise, parts=tuple(earlier[name] for name in exercise.uses))


def leads_outside(name: str) -> bool:
    return Path(name).is_absolute() or ".." in Path(name).parts


def _with_lists(table: Any) -> Any:
    if not isinstance(table, dict):
        return table
    return {
        key: [value] if key in _LISTS and not isinstance(value, list) else value
        for key, value in table.items()
        if value != [] or key not in _LISTS
    }


def _stripped(value: Any) -> Any:
    return value.strip() if isinstance(value, str) else value


def _tidied(values: dict[str, Any]) -> dict[str, Any]:
    """From the ways in which an author may write an exercise to the one that the model has."""
    tidy: dict[str, Any] = _with_lists(values)
    for key, change in {"task": _stripped, "starter": _with_lists}.items():
        if key in tidy:
            tidy[key] = change(tidy[key])
    for key, change in {"hints": _stripped, "mistake": _with_lists}.items():
        tidy[key] = [change(item) for item in tidy.get(key, [])]
    if isinstance(budget := tidy.get("budget"), dict):
        limits = {key: value for key, value in budget.items() if key in list(Count)}
        rest = {key: value for key, value in budget.items() if key not in limits}
        tidy["budget"] = rest | {"limits": limits, "advice": _stripped(rest.get("advice", ""))}
    if isinstance(challenge := _with_lists(tidy.get("challenge")), dict):
        tidy["challenge"] = {"baseline" if k == "yardstick" else k: v for k, v in challenge.items()}
    return tidy


def _slips(exercise: Exercise, written: dict[str, Any], chapter_id: str) -> Iterator[Message]:
    if not re.fullmatch(rf"{re.escape(chapter_id)}\.[a-z0-9_]+", exercise.id):
        yield message("manifest-bad-id", id=exercise.id, chapter=chapter_id)
    for key in sorted(written.keys() & _NOT_WRITTEN):
        yield message("toml-unknown-key", key=key)
    if not isinstance(exercise.points, int):
        yield message("manifest-whole-points")
    if exercise.optional and exercise.short_path:
        yield message("manifest-optional-on-short-path")
    if any(map(leads_outside, exercise.files)):
        yield message("manifest-file-outside")
    if build_file := BUILD_FILES[exercise.build]:
        if build_file not in exercise.files:
            yield message("manifest-no-build-file", build=exercise.build, file=build_file)
        if "program" not in written:
            yield message("toml-missing-key", key="program")
    for key in ("libraries", "relocatable"):
        if getattr(exercise, key) and (exercise.build != "nvcc" or exercise.challenge):
            yield message("manifest-plain-build-only", key=key)
    for signature in exercise.signatures:
        if not re.fullmatch(r"[^()]*\w\s*\([^()]*\)", signature):
            yield message("manifest-bad-entry", entry=signature)
    if exercise.budget and not exercise.budget.limits:
        yield message("manifest-empty-budget", counts=joined(Count, "list"))
    if exercise.challenge:
        if exercise.build != "nvcc" or not exercise.signatures:
            yield message("manifest-challenge-needs-entry")
        if exercise.simulator_only:
            yield message("manifest-challenge-needs-gpu")
        yield from _slips_of_challenge(exercise.challenge)
    for failure in (exercise.starter, *exercise.mistakes):
        yield from _slips_of_failure(failure)
    if any(alternative.status != Status.PASSED for alternative in exercise.alternatives):
        yield message("manifest-failing-alternative")
    for variant in (*exercise.mistakes, *exercise.alternatives):
        if not variant.replace:
            yield message("toml-missing-key", key="replace")
        for edit in exercise.edits_of(variant):
            if edit.file not in exercise.files:
                yield message("manifest-foreign-file", file=edit.file)


def _slips_of_failure(failure: Outcome) -> Iterator[Message]:
    failures = [status for status in Status if status not in (Status.PASSED, Status.ERROR)]
    if failure.status not in failures:
        yield message("manifest-no-failure", statuses=joined(failures, "list"))
    if any("id" not in expected for expected in failure.messages):
        yield message("manifest-message-needs-id")
    for key, pattern in {"says": failure.says, "log": failure.log}.items():
        try:
            re.compile(pattern or "")
        except re.error as error:
            yield message("manifest-bad-pattern", key=key, error=str(error))


def _slips_of_challenge(challenge: Challenge) -> Iterator[Message]:
    ratios = [challenge.marks.get(mark, -1) for mark in MARKS]
    if challenge.marks.keys() != set(MARKS) or ratios != sorted(set(ratios)):
        yield message("manifest-bad-marks")
    for step in challenge.steps:
        if bool(step.exercise) == bool(step.file) or Path(step.file).name != step.file:
            yield message("manifest-bad-step", label=step.label)
