"""Writes the page of `warpbook show`."""

import base64
import io
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

import msgspec
from PIL import Image
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers import get_lexer_for_filename

from warpbook.base.messages import say
from warpbook.base.storage import write_atomically
from warpbook.check.checker import Checked
from warpbook.check.simulator import place_of
from warpbook.course.catalog import Course
from warpbook.course.enums import Count
from warpbook.course.submission import Place
from warpbook.learn.show.comparisons import as_bars, as_images, first_shown
from warpbook.learn.show.figures.drawing import WIDTH
from warpbook.learn.show.figures.sections import Sections, sections_of
from warpbook.learn.show.recording import Recording, Threads, record
from warpbook.learn.show.touches import read_launches, with_maps
from warpbook.learn.trace.steps import names_in
from warpbook.speed.estimates.cases import SampledCase
from warpbook.views.html import filled
from warpbook.views.verdict import verdict_page

_SCRIPT_ARGUMENTS = (
    "title count name x y block thread line low high index yours expected launch kernel kind"
)


def write_page(
    course: Course, checked: Checked, case: str | None = None, out: Path | None = None
) -> tuple[Path, Recording | None]:
    recording = None
    if not checked.submission.problem and checked.seed is not None:
        recording = record(checked, case)
    path = (out or course.root / "pictures" / f"{checked.exercise.id}.html").absolute()
    write_atomically(path, page_html(course, checked, recording))
    return path, recording


def page_html(
    course: Course,
    checked: Checked,
    recording: Recording | None,
    sampled: list[SampledCase] | None = None,
    *,
    maps: bool = True,
) -> bytes:
    counts = _counts_by_line(recording) if recording else {}
    launches, sections = [], Sections()
    if recording:
        logged = read_launches(recording.accesses)
        arrays = recording.threads.variables.statics if recording.threads else []
        launches = with_maps(logged, recording.case.buffers, arrays) if maps else []
        accesses = [access for _, of_launch in logged for access in of_launch]
        sections = sections_of(course, checked, recording, accesses, sampled)
    return filled(
        Path(__file__).with_name("page.html"),
        script_words=_script_words(),
        exercise=checked.exercise,
        verdict=checked.verdict,
        verdict_text=verdict_page(checked, 100).text.plain,
        picture=_png_url(checked.picture.read_bytes()) if checked.picture else None,
        recording=recording,
        comparisons=_comparisons(recording) if recording else [],
        submission=checked.submission,
        sections=sections,
        figure_width=WIDTH,
        launches=msgspec.to_builtins(launches),
        trace=_packed(recording.threads) if recording and recording.threads else None,
        count_names=[name for name in Count if any(name in line for line in counts.values())],
        sources={
            name: _source_lines(checked, name, counts)
            for name in checked.submission.files
            if name in checked.exercise.files
        },
    )


def _packed(threads: Threads) -> str:
    """What paths.js needs, as JSON that cannot end its script element."""
    log = threads.log
    places = {key: place_of(site, threads.source_dir) for key, site in log.sites.items()}
    contents = {
        "launches": log.launches,
        "names": [names_in(launch, threads.variables) for launch in log.launches],
        "variables": threads.variables.named,
        "sites": places,
        "stores": log.stores,
        "first": threads.first,
    }
    return msgspec.json.encode(contents).decode().replace("<", "\\u003c")


def _script_words() -> dict[str, str]:
    """The entries that the scripts say, with blanks such as {name} for them to fill."""
    script = "".join(
        path.read_text(encoding="utf-8") for path in sorted(Path(__file__).parent.glob("*.js"))
    )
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
            "shape": {
                "name": comparison.name,
                "width": shape.width,
                "height": shape.height,
                "cell": shape.cell_bytes,
                "element": shape.element_bytes,
            },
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
    findings = checked.verdict.findings
    marked = {checked.verdict.place, *(at for f in findings for at in (f.place, f.related))}
    return [
        {
            "number": number,
            "html": line,
            "counts": counts.get(place := Place(name, number), {}),
            "findings": [finding for finding in findings if finding.place == place],
            "is_marked": place in marked,
        }
        for number, line in enumerate(html.removesuffix("\n").split("\n"), 1)
    ]
