"""A page for each cause that `warpbook explain` knows, and the list of them."""

import re
from dataclasses import dataclass
from functools import cache

from markupsafe import escape

from warpbook.base.messages import say
from warpbook.book.advice import NAME, NUMBER, Advice, advice_for
from warpbook.book.draft import Draft, Menu, exercise_page
from warpbook.book.signs import Looks, looks_of
from warpbook.course.model import Exercise
from warpbook.explain.catalogue import KnownCause, Rank, catalogue

INDEX = "errors/index.md"
# Of the many pages that share an error's text, the one for any name should be found first.
GENERAL_BOOST = 1.5


@dataclass(frozen=True)
class _ErrorPage:
    page: str
    looks: Looks
    advice: list[Advice]


def add_errors(draft: Draft, exercises: dict[str, Exercise]) -> None:
    families: dict[str, list[_ErrorPage]] = {}
    for cause in catalogue():
        family = say("book-family", family=cause.family)
        families.setdefault(family, []).append(_add_error(draft, cause, exercises))
    meta: dict[str, object] = {"title": say("book-errors"), "search": {"exclude": True}}
    menu: Menu = [draft.add_html(INDEX, "errors.html", meta, families=families)]
    menu += [{family: [error.page for error in errors]} for family, errors in families.items()]
    draft.menu.append({say("book-errors"): menu})


def _add_error(draft: Draft, cause: KnownCause, exercises: dict[str, Exercise]) -> _ErrorPage:
    error = _ErrorPage(f"errors/{cause.id}.md", _looks()[cause.id], advice_for(cause))
    exercise = exercises.get(cause.exercise or "")
    words = " ".join(f"{advice.cause} {advice.fix}" for advice in error.advice)
    meta: dict[str, object] = {
        # The theme takes a title for HTML.
        "title": str(escape(error.looks.headline)),
        "tags": error.looks.codes,
        "search": {"boost": GENERAL_BOOST if cause.rank is Rank.GENERAL else 1},
    }
    draft.add_html(
        error.page,
        "error.html",
        meta,
        error=error,
        has_blanks=bool(re.search(rf"{NAME}|(?<![A-Za-z]){NUMBER}\b", words, re.ASCII)),
        exercise=exercise,
        exercise_page=exercise and exercise_page(exercise),
    )
    return error


@cache
def _looks() -> dict[str, Looks]:
    """They are the same in every language."""
    return {cause.id: looks_of(cause) for cause in catalogue()}
