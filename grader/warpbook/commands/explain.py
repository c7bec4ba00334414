import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from warpbook.base.messages import message, render
from warpbook.base.notices import notice
from warpbook.commands.options import JsonFlag
from warpbook.views.text import Page, console

if TYPE_CHECKING:
    from warpbook.explain.diagnosis import Cause, Diagnosis, Evidence

MOST_CAUSES = 5
_LABELS = {"warning": "explain-a-warning", "editor": "explain-from-the-editor"}


def explain(
    log: Annotated[
        Path | None, typer.Argument(metavar="[LOG]", help="help-explain-log", show_default=False)
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    from warpbook.explain import diagnose

    diagnosis = diagnose(_read(log))
    if as_json:
        print(json.dumps(_diagnosis_json(diagnosis), indent=1))
    else:
        screen = console()
        _diagnosis_page(diagnosis, screen.width).print(screen)


def _read(log: Path | None) -> str:
    from warpbook.explain.reading import read_log

    if log and str(log) != "-":
        with log.open("rb") as file:
            return read_log(file, str(log))
    if sys.stdin.isatty():
        notice(message("explain-paste"))
    return read_log(sys.stdin.buffer, message("explain-the-input"))


def _diagnosis_json(diagnosis: "Diagnosis") -> dict[str, Any]:
    causes = [asdict(cause) for cause in diagnosis.causes]
    for shown, cause in zip(causes, diagnosis.causes, strict=True):
        shown |= shown.pop("evidence") | {"cause": render(cause.cause), "fix": render(cause.fix)}
    unknown = diagnosis.unknown_error
    return {"causes": causes, "unknown_error": asdict(unknown) if unknown else None}


def _diagnosis_page(diagnosis: "Diagnosis", width: int) -> Page:
    page, causes = Page(width), diagnosis.causes
    if diagnosis.unknown_error:
        page.prose(message("explain-unknown"), style="bold")
        _add_evidence(page, diagnosis.unknown_error)
        page.prose(message("explain-start-there"), indent=2)
    elif not causes:
        page.prose(message("explain-nothing"), style="bold")
        page.prose(message("explain-catch-errors"), indent=2)
    for number, cause in enumerate(causes[:MOST_CAUSES]):
        is_first = number == 0 and not diagnosis.unknown_error
        if not is_first:
            page.line()
        _add_cause(page, cause, "explain-first" if is_first else "explain-also")
    if len(causes) > MOST_CAUSES:
        page.line("\n", message("explain-more", count=len(causes) - MOST_CAUSES))
    return page


def _add_cause(page: Page, cause: "Cause", heading: str) -> None:
    label = message(_LABELS[cause.severity]) if cause.severity in _LABELS else ""
    page.line((message(heading, id=cause.id), "bold"), (label, "dim"))
    page.prose(cause.cause, indent=2)
    _add_evidence(page, cause.evidence, cause.count)
    page.prose(message("explain-fix", fix=cause.fix), indent=2)
    if cause.exercise:
        command = f"./warpbook check {cause.exercise}"
        page.line(message("explain-practise"), " ", (command, "cyan"), indent=2)


def _add_evidence(page: Page, evidence: "Evidence", count: int = 1) -> None:
    page.line((message("explain-line", line=evidence.log_line, others=count - 1), "dim"), indent=2)
    page.quote(evidence.text.expandtabs(2), most_lines=1, indent=4)
    if evidence.file:
        place = f"{evidence.file}:{evidence.line}"
        page.line(message("explain-your-code"), " ", (place, "cyan"), indent=2)
