"""Fills in the page's template."""

import base64
import io
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
from PIL import Image
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers import get_lexer_for_filename

from warpbook.base.messages import Message, render, say
from warpbook.check.checker import Checked
from warpbook.check.simulator import place_of
from warpbook.course.enums import Count
from warpbook.course.submission import Place
from warpbook.learn.show.comparisons import as_bars, as_images, first_shown
from warpbook.learn.show.recording import Recording
from warpbook.learn.show.touches import read_touches
from warpbook.views.verdict import verdict_page

_SCRIPT_ARGUMENTS = "title count name x y block thread line low high index yours expected"


def render_page(checked: Checked, recording: Recording | None) -> str:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        finalize=lambda value: render(value) if isinstance(value, Message) else value,
    )
    counts = _counts_by_line(recording) if recording else {}
    launches = read_touches(recording.accesses, recording.case.buffers) if recording else []
    return templates.get_template("page.html").render(
        say=_html,
        script_words=_script_words(),
        exercise=checked.exercise,
        verdict=checked.verdict,
        verdict_text=verdict_page(checked, 100).text.plain,
        picture=_png_url(checked.picture.read_bytes()) if checked.picture else None,
        recording=recording,
        comparisons=_comparisons(recording) if recording else [],
        launches=[asdict(launch) for launch in launches],
        count_names=[name for name in Count if any(name in line for line in counts.values())],
        sources={
            name: _source_lines(checked, name, counts)
            for name in checked.submission.files
            if name in checked.exercise.files
        },
    )


def _html(message_id: str, **args: int | str) -> Markup:
    """The entry as HTML. An argument that is markup stays so."""
    blanks = {name: f"{{{name}}}" if isinstance(v, Markup) else v for name, v in args.items()}
    html = escape(say(message_id, **blanks))
    return html.format(**args) if blanks != args else html


def _script_words() -> dict[str, str]:
    """The entries that page.js says, with blanks such as {name} for it to fill."""
    script = Path(__file__).with_name("page.js").read_text(encoding="utf-8")
    blanks = {name: f"{{{name}}}" for name in _SCRIPT_ARGUMENTS.split()}
    return {entry: say(entry, **blanks) for entry in re.findall(r'"(show-[\w-]+)"', script)}


def _data_url(image: Image.Image) -> str:
    encoded = io.BytesIO()
    image.save(encoded, "PNG")
    return _png_url(encoded.getvalue())


def _png_url(png: bytes) -> str:
    return "data:image/png;base64," + base64.b64encode(png).decode()


def _comparisons(recording: Recording) -> list[dict[str, Any]]:
    shown = []
    for comparison in recording.case.comparisons:
        shape = recording.case.buffers[comparison.name]
        item: dict[str, Any] = {
            "name": comparison.name,
            "size": len(comparison.states),
            "wrong": sum(map(bool, comparison.states)),
        }
        if shape.height > 1:
            item["images"] = {
                name: _data_url(image) for name, image in vars(as_images(comparison, shape)).items()
            }
        else:
            item["bars"] = asdict(as_bars(comparison)) | {"start": first_shown(comparison)}
        shown.append(item)
    return shown


def _counts_by_line(recording: Recording) -> dict[Place | None, dict[str, int]]:
    counts: dict[Place | None, dict[str, int]] = {}
    for name in Count:
        for line, spent in recording.counts.by_line(name).items():
            counts.setdefault(place_of(line, recording.source_dir), {})[name] = spent
    return counts


def _source_lines(
    checked: Checked, name: str, counts: dict[Place | None, dict[str, int]]
) -> list[dict[str, Any]]:
    code = checked.submission.files[name].decode(errors="replace")
    # Pygments escapes the student's text, and closes its tags at the end of each line.
    html = highlight(code, get_lexer_for_filename(name, stripnl=False), HtmlFormatter(nowrap=True))
    lines = []
    for number, line in enumerate(html.removesuffix("\n").split("\n"), 1):
        place = Place(name, number)
        findings = [finding for finding in checked.verdict.findings if finding.place == place]
        is_marked = place == checked.verdict.place or any(
            place in (f.place, f.related) for f in checked.verdict.findings
        )
        lines.append(
            {
                "number": number,
                "html": line,
                "counts": counts.get(place, {}),
                "findings": findings,
                "is_marked": is_marked,
            }
        )
    return lines
