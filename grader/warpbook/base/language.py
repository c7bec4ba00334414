"""The language of our words. Each folder in locales/ is one, so a new one needs no code."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

ENGLISH = "en"
VARIABLE = "WARPBOOK_LANG"
LOCALES = Path(__file__).parent / "locales"
_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # In gettext's order.

_spoken: ContextVar[str] = ContextVar("language", default="")
_preferred = ""


@cache
def languages() -> tuple[str, ...]:
    """English comes first."""
    others = (path.name for path in LOCALES.iterdir() if path.is_dir() and path.name != ENGLISH)
    return (ENGLISH, *sorted(others))


def language_named(name: str) -> str | None:
    """zh, ZH, zh-Hans and zh_CN.UTF-8 all name zh."""
    parts = re.split(r"[-_.@]", name.strip().lower())
    names = ("-".join(parts[:count]) for count in range(len(parts), 0, -1))
    return next((code for code in names if code in languages()), None)


def prefer(language: str) -> None:
    """A workbook's own language, which goes before the locale's."""
    global _preferred
    _preferred = language


def current() -> str:
    if spoken := _spoken.get():
        return spoken
    locale = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "")
    names = (os.environ.get(VARIABLE, ""), _preferred, *locale.split(":"))
    return next(filter(None, map(language_named, names)), ENGLISH)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """For this thread alone. An empty name changes nothing."""
    token = _spoken.set(language or _spoken.get())
    try:
        yield
    finally:
        _spoken.reset(token)
