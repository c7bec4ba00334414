"""Reading a TOML file into typed structs, so that every slip is reported with its place."""

import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Text, message

T = TypeVar("T")


class Table(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A struct for such a file. Its __post_init__ may refuse it with a WarpbookError."""


def several(value: T | list[T]) -> tuple[T, ...]:
    """A list may be written as its only item."""
    return tuple(value) if isinstance(value, list) else (value,)


def read_toml(path: Path, version: int = 1) -> dict[str, Any]:
    try:
        values = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise WarpbookError("toml-invalid", file=places.shown(path), error=str(error)) from error
    if values.pop("version", 1) != version:
        raise WarpbookError("toml-other-version", file=places.shown(path), version=version)
    return values


def convert(values: object, kind: type[T], place: str) -> T:
    """`place` starts each complaint: the file, and perhaps a part of it."""
    try:
        return msgspec.convert(values, kind)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$")
        keys = re.sub(r"\[(\d+)\]", lambda index: f" {int(index[1]) + 1}", path.rstrip("`"))
        place += keys.replace("[...]", "").replace(".", ", ")
        raise WarpbookError("toml-slip", place=place, problem=_worded(problem)) from error
    except WarpbookError as error:
        raise WarpbookError("toml-slip", place=place, problem=error.message) from error


def _worded(problem: str) -> Text:
    """msgspec speaks to programmers, of objects and fields."""
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", problem):
        return message("toml-unknown-key", key=found[1])
    if found := re.fullmatch(r"Object missing required field `(.*)`", problem):
        return message("toml-missing-key", key=found[1])
    if found := re.fullmatch(r"Expected `(\w+)[^`]*`, got .*", problem):
        return message("toml-wrong-type", type=found[1])
    if found := re.fullmatch(r"Invalid (?:enum )?value (.*)", problem):
        return message("toml-wrong-value", value=found[1])
    return problem
