"""A verdict as the student reads it, and as JSON."""

from typing import Any

from warpbook.base import places
from warpbook.check.checker import Checked
from warpbook.views.build_log import LOG_LINES, add_build_log
from warpbook.views.findings import add_findings, add_source_line, finding_json, place_json
from warpbook.views.text import Page

_HEADINGS = {
    "passed": ("passed", "green"),
    "build-failed": ("build failed", "red"),
    "wrong-answer": ("wrong answer", "red"),
    "fault": ("fault", "red"),
    "over-budget": ("over budget", "yellow"),
    "timeout": ("timeout", "red"),
    "error": ("error in Warpbook, not in your code", "magenta"),
}
_BACKENDS = {"sim": "simulator", "gpu": "GPU"}
OUTPUT_LINES = 12


def verdict_page(
    checked: Checked, width: int = 80, *, brief_pass: bool = False, log_lines: int = LOG_LINES
) -> Page:
    verdict, page = checked.verdict, Page(width)
    heading, colour = _HEADINGS[verdict.status]
    where = (
        f" ({' and '.join(_BACKENDS[name] for name in verdict.backends)})" if verdict.passed else ""
    )
    page.line((checked.exercise.id, "bold"), "  ", (heading, f"bold {colour}"), (where, "dim"))
    if verdict.passed:
        add_findings(page, verdict.findings, checked.submission, indent=2)
        if brief_pass:
            return page
        _add_budget(page, checked)
        _add_invitation(page, checked)
    elif verdict.status == "build-failed":
        _add_build_failure(page, checked, log_lines)
    else:
        _add_run_failure(page, checked)

    if verdict.output.strip():
        page.line("Your program printed:", indent=2)
        page.quote(verdict.output, most_lines=OUTPUT_LINES, indent=4)
    if checked.picture:
        page.line("Your picture: ", (places.shown(checked.picture), "cyan"), indent=2)
    if verdict.commands and verdict.status not in ("passed", "build-failed"):
        seed = "" if checked.seed is None else f"Seed {checked.seed}. "
        page.prose(f"{seed}Built with: {verdict.commands[0]}", style="dim", indent=2)
    return page


def verdict_json(checked: Checked) -> dict[str, Any]:
    verdict = checked.verdict
    return {
        "id": checked.exercise.id,
        "status": verdict.status,
        "backends": list(verdict.backends),
        "findings": [finding_json(finding, checked.submission) for finding in verdict.findings],
        "points": checked.exercise.points if verdict.passed else 0,
        "case": verdict.case,
        **place_json(verdict.place, checked.submission),
        "message": verdict_page(checked).text.plain,
        "counts": verdict.counts,
        "seed": checked.seed,
        "commands": list(verdict.commands),
        "build_log": verdict.build_log,
        "cause": verdict.cause,
        "picture": places.shown(checked.picture) if checked.picture else None,
    }


def _add_build_failure(page: Page, checked: Checked, log_lines: int) -> None:
    verdict = checked.verdict
    if verdict.case:
        page.line(f"{verdict.case}:", indent=2)
    if verdict.commands and verdict.build_log:
        page.line((f"$ {verdict.commands[-1]}", "dim"), indent=2)
    add_build_log(page, verdict.build_log, log_lines, indent=2)
    if verdict.build_log and (verdict.place or verdict.message):
        page.line()
    add_source_line(page, verdict.place, checked.submission, indent=2)
    page.prose(verdict.message, indent=2)


def _add_run_failure(page: Page, checked: Checked) -> None:
    verdict = checked.verdict
    if verdict.case or verdict.message:
        label = f"{verdict.case}: " if verdict.case else ""
        page.prose(f"{label}{verdict.message}".strip(), indent=2)
    add_source_line(page, verdict.place, checked.submission, indent=2)
    add_findings(page, verdict.findings, checked.submission, indent=2)
    if verdict.build_log.strip() and ("warning" in verdict.build_log or not verdict.backends):
        page.line("The compiler said:", indent=2)
        page.quote(verdict.build_log, most_lines=OUTPUT_LINES, indent=4)


def _add_budget(page: Page, checked: Checked) -> None:
    if budget := checked.exercise.budget:
        for count, spent in checked.verdict.counts.items():
            page.prose(
                f"{budget.case}: {count} is {spent:,}, within {budget.limits[count]:,}", indent=2
            )


def _add_invitation(page: Page, checked: Checked) -> None:
    if checked.exercise.challenge and checked.seed is not None:
        lead = (
            "Now time it, for a mark"
            if "gpu" in checked.verdict.backends
            else "The speed mark needs a GPU. On a machine with an NVIDIA GPU"
        )
        page.prose(f"{lead}:\n  ./warpbook bench {checked.exercise.id}", indent=2)
