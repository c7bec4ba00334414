"""Students' text, made fit for a page, and the templates that hold it."""

import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from warpbook.base.messages import Message, Text, joined, render, say
from warpbook.course.enums import Status

# What XML forbids, what UTF-8 cannot hold, and what would reorder the text around it.
_UNFIT = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def legible(text: str) -> str:
    return _UNFIT.sub("\ufffd", text)


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def with_code(text: str) -> Markup:
    """What stands between backticks becomes code."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(text))))


def filled(template: Path, **values: object) -> bytes:
    return legible(_templates(template.parent).get_template(template.name).render(values)).encode()


def _say(message_id: str, **args: Text | int) -> Markup:
    """The entry is HTML. Each argument is text, unless a template made it."""
    escaped = {k: v if isinstance(v, int) else str(escape(_worded(v))) for k, v in args.items()}
    return Markup(say(message_id, **escaped))


def _worded(value: object) -> object:
    return render(value) if isinstance(value, Message) else value


@cache
def _templates(folder: Path) -> Environment:
    templates = Environment(
        loader=FileSystemLoader([folder, Path(__file__).parent]),
        autoescape=True,
        finalize=_worded,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(number=number, with_code=with_code)
    templates.globals.update(say=_say, joined=joined, Status=Status)
    return templates
