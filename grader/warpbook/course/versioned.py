"""JSON files that carry the version of their format."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from warpbook.base import places
from warpbook.base.errors import WarpbookError

T = TypeVar("T")


def encode(version: int, **values: object) -> bytes:
    return json.dumps({"version": version, **values}, indent=1).encode() + b"\n"


def decode(stored: bytes, version: int, build: Callable[[Any], T], *, path: Path, remedy: str) -> T:
    try:
        values = json.loads(stored)
        if values["version"] > version:
            raise WarpbookError(f"{places.shown(path)} is from a newer Warpbook. Update this one.")
        return build(values)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise WarpbookError(f"{places.shown(path)} is damaged. {remedy}") from error
