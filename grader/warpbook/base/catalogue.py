"""The wording of every message, in Fluent. An id's first word names its file in locales/LANGUAGE/.

An entry may use CAPITALIZE($phrase), HEX($number) and GROUPED($number), which gives 1,024.
LABEL($case) translates the label of a test case, phrase by phrase.
A translated entry has the stamp of its English on the line above it.
"""

import re
import sys
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from warpbook.base import language as spoken
from warpbook.base.language import ENGLISH, LOCALES
from warpbook.base.stamps import stamp_of

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

FOLDER = LOCALES / ENGLISH
# An entry goes on until a line begins with a letter or a comment.
ENTRY = re.compile(
    r"^(?:# @(?P<stamp>\w+)\n)?(?P<text>(?P<id>[a-z][\w-]*) *=.*(?:\n(?![a-z#]).*)*)", re.MULTILINE
)
_WORD = re.compile(r"[\w-]+")
_PHRASE = re.compile(r"[ -~]+")  # What a translated message has not worded already.
_NUMBER = re.compile(r"-?\b\d(?:[\d.^]|,\d|e-?\d)*\b|\{ \$\w \}")
_FUNCTIONS = {
    "CAPITALIZE": lambda phrase: phrase[:1].upper() + phrase[1:],
    "HEX": hex,
    "GROUPED": lambda number: f"{number:,}",
    "LABEL": lambda label: _worded_label(label),
}


def wording(message_id: str, values: Mapping[str, int | float | str]) -> str | None:
    """None if there is no such entry, or the values do not fit it."""
    # An id may come from a student's process, and must not name a file elsewhere.
    topic = message_id.partition("-")[0]
    if topic not in topics():
        return None
    for language in dict.fromkeys((spoken.current(), ENGLISH)):
        if message_id in entries(topic, language):
            text = _formatted(_bundle(topic, message_id, language), message_id, values)
            if text is not None:
                return text
    return None


def plain_wording(message_id: str, **values: object) -> str:
    """For the launcher's few entries, which must do without Fluent."""
    topic = message_id.partition("-")[0]
    entry = (entries(topic) | entries(topic, spoken.current()))[message_id]
    words = entry.partition("=")[2].strip()
    return re.sub(r"\{ \$(\w+) \}", lambda variable: str(values[variable[1]]), words)


@cache
def topics() -> frozenset[str]:
    return frozenset(path.stem for path in FOLDER.glob("*.ftl"))


@cache
def entries(topic: str, language: str = ENGLISH) -> dict[str, str]:
    """Without those that are older than their English."""
    path = LOCALES / language / f"{topic}.ftl"
    found = ENTRY.finditer(path.read_text(encoding="utf-8-sig") if path.is_file() else "")
    if language != ENGLISH:
        english = entries(topic)
        found = (each for each in found if each["stamp"] == stamp_of(english.get(each["id"], "")))
    return {each["id"]: each["text"] for each in found}


def _worded_label(label: str) -> str:
    phrases = (_PHRASE.sub(lambda it: _worded_phrase(it[0]), part) for part in label.split(", "))
    return (wording("join-phrases", {}) or "").join(phrases)


def _worded_phrase(phrase: str) -> str:
    numbers = dict(zip("abcd", _NUMBER.findall(phrase), strict=False))
    return wording(_label_ids().get(_shape(phrase), ""), numbers) or phrase


@cache
def _label_ids() -> dict[str, str]:
    return {_shape(entry.partition("= ")[2]): name for name, entry in entries("label").items()}


def _shape(phrase: str) -> str:
    """Whatever its numbers, and their plurals."""
    return re.sub(r"s\b", "", _NUMBER.sub("#", phrase.strip()))


def _formatted(
    bundle: "FluentBundle", message_id: str, values: Mapping[str, int | float | str]
) -> str | None:
    from fluent.runtime.types import fluent_number

    arguments = {
        name: value if isinstance(value, str) else fluent_number(value, useGrouping=False)
        for name, value in values.items()
    }
    try:
        pattern = bundle.get_message(message_id).value
        text, errors = bundle.format_pattern(pattern, arguments) if pattern else ("", [])
    except (TypeError, ValueError, ArithmeticError, LookupError):
        return None
    return None if errors else str(text)


@cache
def _bundle(topic: str, message_id: str, language: str) -> "FluentBundle":
    """With one entry and those that it names: parsing whole files would delay each verdict."""
    # Imported late, because the launcher may have yet to fetch it.
    from fluent.runtime import FluentBundle, FluentResource, resolver

    resolver.MAX_PART_LENGTH = sys.maxsize  # A template kernel's name alone can pass its 2,500.
    bundle = FluentBundle([language, ENGLISH], functions=_FUNCTIONS, use_isolating=False)
    known, needed = entries(topic, language), [message_id]
    for name in needed:
        bundle.add_resource(FluentResource(known[name]))
        needed += (known.keys() & _WORD.findall(known[name])).difference(needed)
    return bundle
