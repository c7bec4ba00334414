"""Reading a TOML table so that every slip is reported with its place."""

import tomllib
from collections.abc import Collection
from datetime import datetime
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from warpbook.base import places
from warpbook.base.errors import WarpbookError

T = TypeVar("T")
_TYPE_NAMES = {
    str: "text, in quotes",
    datetime: "a date and time, such as 2026-10-01T23:59:00+01:00",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "a table",
}


class Table:
    def __init__(self, values: dict[str, Any], place: str) -> None:
        self._unread = dict(values)
        self.place = place

    def __contains__(self, key: str) -> bool:
        return key in self._unread

    def refuse(self, problem: str) -> NoReturn:
        raise WarpbookError(f"{self.place}: {problem}")

    def take(self, key: str, kind: type[T], default: T | None = None) -> T:
        """The key is required unless it has a default."""
        value = self._unread.pop(key, default)
        if value is None:
            self.refuse(f"`{key}` is missing")
        if type(value) is not kind:
            self.refuse(f"`{key}` must be {_TYPE_NAMES[kind]}")
        return value

    def choice(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        value = self.take(key, str, default)
        if value not in choices:
            self.refuse(f"`{key}` is {value!r}, but must be one of {', '.join(choices)}")
        return value

    def several(self, key: str, kind: type[T]) -> tuple[T, ...]:
        """A list, which may be absent or written as its only item."""
        value = self._unread.pop(key, [])
        items = value if isinstance(value, list) else [value]
        if any(type(item) is not kind for item in items):
            self.refuse(f"each item of `{key}` must be {_TYPE_NAMES[kind]}")
        return tuple(items)

    def number(self, key: str, low: float, high: float, default: float | None = None) -> float:
        value = self._unread.pop(key, default)
        if (
            isinstance(value, bool)
            or not isinstance(value, int | float)
            or not low <= value <= high
        ):
            self.refuse(f"`{key}` must be a number from {low} to {high}")
        return value

    def flat_keys(self) -> list[str]:
        """TOML reads an unquoted ch03.bytes as a table within a table. This joins them again."""
        for key, value in list(self._unread.items()):
            if isinstance(value, dict):
                self._unread |= {
                    f"{key}.{name}": item for name, item in self._unread.pop(key).items()
                }
        return list(self._unread)

    def table(self, key: str, *, optional: bool = False) -> "Table":
        return Table(self.take(key, dict, {} if optional else None), f"{self.place}, {key}")

    def tables(self, key: str) -> list["Table"]:
        items = self.several(key, dict)
        return [Table(item, f"{self.place}, {key} {i}") for i, item in enumerate(items, 1)]

    def finish(self) -> None:
        if self._unread:
            self.refuse(f"unknown key `{next(iter(self._unread))}`")


def read_table(path: Path, version: int) -> Table:
    place = places.shown(path)
    try:
        table = Table(tomllib.loads(path.read_text(encoding="utf-8-sig")), place)
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise WarpbookError(f"{place} is not valid TOML in UTF-8: {error}") from error
    if table.take("version", int, 1) != version:
        table.refuse(f"this Warpbook reads such files of version {version}. Update it.")
    return table
