import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from warpbook.base.notices import notice
from warpbook.commands.options import JsonFlag
from warpbook.views.text import Page, console

if TYPE_CHECKING:
    from warpbook.explain.diagnosis import Cause, Diagnosis, Evidence

MOST_CAUSES = 5
_LABELS = {"warning": " (a warning)", "editor": " (from the editor, not the build)"}


def explain(
    log: Annotated[
        Path | None,
        typer.Argument(metavar="[LOG]", help="Default: standard input.", show_default=False),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Name the causes of a build or run log, the root cause first."""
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
        notice("Paste the log, then press Ctrl-D on an empty line.")
    return read_log(sys.stdin.buffer, "the input")


def _diagnosis_json(diagnosis: "Diagnosis") -> dict[str, Any]:
    causes = [asdict(cause) for cause in diagnosis.causes]
    for cause in causes:
        cause |= cause.pop("evidence")
    unknown = diagnosis.unknown_error
    return {"causes": causes, "unknown_error": asdict(unknown) if unknown else None}


def _diagnosis_page(diagnosis: "Diagnosis", width: int) -> Page:
    page, causes = Page(width), diagnosis.causes
    if diagnosis.unknown_error:
        page.prose("Warpbook does not know the cause of this log's first error:", style="bold")
        _add_evidence(page, diagnosis.unknown_error)
        page.prose("Start there: later errors often follow from the first.", indent=2)
    elif not causes:
        page.prose("Warpbook does not know any cause in this log, and sees no error.", style="bold")
        page.prose("Compilers write errors to standard error. To catch that too:", indent=2)
        page.line("make 2>&1 | ./warpbook explain", indent=4)
    for number, cause in enumerate(causes[:MOST_CAUSES]):
        is_first = number == 0 and not diagnosis.unknown_error
        if not is_first:
            page.line()
        _add_cause(page, cause, "Cause" if is_first else "Also")
    if len(causes) > MOST_CAUSES:
        page.line(f"\n... and {len(causes) - MOST_CAUSES} more. --json lists them all.")
    return page


def _add_cause(page: Page, cause: "Cause", heading: str) -> None:
    page.line((f"{heading}: {cause.id}", "bold"), (_LABELS.get(cause.severity, ""), "dim"))
    page.prose(cause.cause, indent=2)
    _add_evidence(page, cause.evidence, cause.count)
    page.prose(f"Fix: {cause.fix}", indent=2)
    if cause.exercise:
        page.line("Practise it: ", (f"./warpbook check {cause.exercise}", "cyan"), indent=2)


def _add_evidence(page: Page, evidence: "Evidence", count: int = 1) -> None:
    repeats = f", and {count - 1} more like it" if count > 1 else ""
    page.line((f"Line {evidence.log_line} of the log{repeats}:", "dim"), indent=2)
    page.quote(evidence.text.expandtabs(2), most_lines=1, indent=4)
    if evidence.file:
        page.line("Your code: ", (f"{evidence.file}:{evidence.line}", "cyan"), indent=2)
