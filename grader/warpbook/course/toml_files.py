"""Reading a TOML file into typed structs, so that every slip is reported with its place."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Text, joined, message, say

T = TypeVar("T")
Number = int | float  # A whole number stays one.


class Table(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A struct for such a file. Its __post_init__ may refuse it with a Slip."""


class Slip(WarpbookError, ValueError):
    """msgspec adds the table's place to a ValueError."""


@contextmanager
def slips_at(place: str) -> Iterator[None]:
    try:
        yield
    except WarpbookError as error:
        raise WarpbookError("toml-slip", place=place, problem=error.message) from error


def require_range(low: float, high: float, /, **values: Any) -> None:
    for key, value in values.items():
        if type(value) not in (int, float) or not low <= value <= high:
            raise Slip("toml-out-of-range", key=key, low=str(low), high=str(high))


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
        with slips_at(place):
            return msgspec.convert(values, kind, builtin_types=[datetime])
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$")
        keys = re.sub(r"\[(\d+)\]", lambda index: f" {int(index[1]) + 1}", path.rstrip("`"))
        place += keys.replace("[...]", "").replace(".", ", ")
        cause = error.__cause__
        said = cause.message if isinstance(cause, Slip) else _worded(problem, _choices(kind, keys))
        raise WarpbookError("toml-slip", place=place, problem=said) from error


def _worded(problem: str, choices: list[str]) -> Text:
    """msgspec speaks to programmers, of objects and fields."""
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", problem):
        return message("toml-unknown-key", key=found[1])
    if found := re.fullmatch(r"Object missing required field `(.*)`", problem):
        return message("toml-missing-key", key=found[1])
    if found := re.fullmatch(r"Expected `(\w+)[^`]*`, got .*", problem.replace("`int | fl", "`fl")):
        return message("toml-wrong-type", type=found[1])
    if found := re.fullmatch(r"Invalid (?:enum )?value (.*)", problem):
        return message("toml-wrong-value", value=found[1], choices=joined(choices, "list"))
    return problem


def _choices(kind: type, keys: str) -> list[str]:
    """The values that the enum at the end of these keys allows."""
    info: Any = msgspec.inspect.type_info(kind)
    for key in re.findall(r"\.(\w+)", keys):
        fields = (field for each in _kinds_in(info) for field in getattr(each, "fields", ()))
        info = next((field.type for field in fields if field.encode_name == key), info)
    choices: list[str] = []
    for each in _kinds_in(info):
        if isinstance(each, msgspec.inspect.IntType):
            choices.append(say("toml-any-number"))
        is_enum = isinstance(each, msgspec.inspect.EnumType)
        choices += each.cls if is_enum else getattr(each, "values", ())
    return choices


def _kinds_in(info: Any) -> list[Any]:
    """Those of a list's items, or of a union's members."""
    if item := getattr(info, "item_type", None):
        return _kinds_in(item)
    return [kind for member in getattr(info, "types", ()) for kind in _kinds_in(member)] or [info]
