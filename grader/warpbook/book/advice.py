"""A cause and its fix with no log to go by: in general, and for each kind of build."""

import re
from dataclasses import dataclass

from warpbook.base import catalogue
from warpbook.base.messages import render, say
from warpbook.book.signs import lines_of
from warpbook.explain.catalogue import KnownCause
from warpbook.explain.facts import NO_FACTS, UNKNOWN, Facts

# For what only a log can tell.
NAME, NUMBER = "NAME", "N"
_SETTINGS = ("build", "system", "packages")
_NAMES = ("symbol", "part")
_NUMBERS = ("arch", "dropped", "since", "version")
_SELECTOR_OR_KEY = re.compile(
    r"\$(?P<fact>\w+) ->|^ *(?P<last>\*?)\[(?P<key>[\w-]+)\]", re.MULTILINE
)


@dataclass(frozen=True)
class Advice:
    when: str
    cause: str
    fix: str


def advice_for(cause: KnownCause) -> list[Advice]:
    """The first is general. The others have only what differs from it."""
    keys = _selector_keys(cause)
    blanks = dict.fromkeys(_NAMES, NAME) | dict.fromkeys(_NUMBERS, NUMBER)
    facts = NO_FACTS | {f: blank for f, blank in blanks.items() if (f, UNKNOWN) not in keys}
    general = _words(cause, facts)
    found = [Advice("", *general)]
    for fact, key in keys:
        if key != UNKNOWN and fact in (*_SETTINGS, *_NAMES, "case"):
            words = _words(cause, facts | {fact: key})
            news = ["" if new == old else new for new, old in zip(words, general, strict=True)]
            found += [Advice(_when(cause, fact, key), *news)] if any(news) else []
    return found


def _words(cause: KnownCause, facts: Facts) -> tuple[str, str]:
    name = None if cause.words()[0].args["name"] else NAME
    meaning, fix = cause.words(
        name if facts["symbol"] in (NAME, UNKNOWN) else facts["symbol"], facts
    )
    return render(meaning), render(fix)


def _selector_keys(cause: KnownCause) -> list[tuple[str, str]]:
    entries = catalogue.entries(f"cause_{cause.family}")
    text = "\n".join(entries[said.id] for said in cause.words())
    if "$retarget" in text:
        text += catalogue.entries("explain")["explain-retarget"].replace("$arch", "$wanted")
    keys, open_selectors = [], []
    for found in _SELECTOR_OR_KEY.finditer(text):
        if found["fact"]:
            open_selectors.append(found["fact"])
        else:  # The default comes last.
            keys.append(
                (open_selectors.pop() if found["last"] else open_selectors[-1], found["key"])
            )
    return [(fact, key) for fact, key in dict.fromkeys(keys) if key != "other"]


def _when(cause: KnownCause, fact: str, key: str) -> str:
    if fact in _SETTINGS:
        return say("book-with", setting=key)
    if fact in _NAMES:
        return say("book-for", name=key)
    lines = (line for sign in cause.signs if sign.gives.get(fact) == key for line in lines_of(sign))
    line = next(lines, "")
    return say("book-if-log-has", line=line) if line else say("book-or-else")
