"""Students' text, made fit for a page, and the templates that hold it."""

import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

# What XML forbids, what UTF-8 cannot hold, and what would reorder the text around it.
_UNFIT = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def legible(text: str) -> str:
    return _UNFIT.sub("\ufffd", text)


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def render(template: str, **values: object) -> bytes:
    return legible(_templates().get_template(template).render(values)).encode()


@cache
def _templates() -> Environment:
    here = Path(__file__).parent
    templates = Environment(
        loader=FileSystemLoader([here / "templates", here.parents[1] / "show"]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["number"] = number
    return templates
