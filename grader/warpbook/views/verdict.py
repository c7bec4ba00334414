"""A verdict as the student reads it, and as JSON."""

from typing import Any

from warpbook.base import places
from warpbook.base.messages import joined, message, render, reworded, say
from warpbook.check.checker import Checked
from warpbook.course.architecture import HOPPER
from warpbook.course.enums import Status
from warpbook.course.verdict import Verdict
from warpbook.toolchain.model import OLDEST_ARCHITECTURE
from warpbook.views.build_log import LOG_LINES, add_build_log
from warpbook.views.findings import add_findings, add_source_line, finding_json, place_json
from warpbook.views.text import Page

_COLOURS = {Status.PASSED: "green", Status.OVER_BUDGET: "yellow", Status.ERROR: "magenta"}
OUTPUT_LINES = 12


def verdict_page(
    checked: Checked, width: int = 80, *, brief_pass: bool = False, log_lines: int = LOG_LINES
) -> Page:
    verdict, page = checked.verdict, Page(width)
    heading = message("verdict-heading", status=verdict.status)
    where = joined([" ", message("verdict-backends", count=len(verdict.backends))])
    style = f"bold {_COLOURS.get(verdict.status, 'red')}"
    page.line(
        (checked.exercise.id, "bold"),
        "  ",
        (heading, style),
        message("verdict-only-case", case=checked.only_case)
        if verdict.passed and checked.only_case
        else "",
        (where if verdict.passed else "", "dim"),
    )
    if verdict.passed:
        add_findings(page, verdict.findings, checked.submission, indent=2)
        page.prose(verdict.without_gpu, indent=2)
        if brief_pass:
            return page
        _add_budget(page, checked)
        _add_invitation(page, checked)
    elif verdict.status == Status.BUILD_FAILED:
        _add_build_failure(page, checked, log_lines)
    else:
        _add_run_failure(page, checked)

    if verdict.output.strip():
        page.line(message("verdict-printed"), indent=2)
        page.quote(verdict.output, most_lines=None if checked.only_case else OUTPUT_LINES, indent=4)
    if not verdict.passed:
        _add_tests(page, verdict)
    if checked.picture:
        page.line(
            message("verdict-picture"), " ", (places.shown(checked.picture), "cyan"), indent=2
        )
    if verdict.replay and checked.seed is not None:
        # Nothing says which thread is behind a wrong number in a file.
        has_suspect = not checked.exercise.lab or verdict.status != Status.WRONG_ANSWER
        how = "verdict-trace" if has_suspect else "verdict-trace-any"
        page.line((message(how, exercise=checked.exercise.id), "dim"), indent=2)
    if verdict.commands and verdict.status not in ("passed", "build-failed"):
        seed = "" if checked.seed is None else message("verdict-seed", seed=checked.seed)
        built = message("verdict-built-with", command=verdict.commands[0])
        page.prose(joined([seed, built], "sentences"), style="dim", indent=2)
    return page


def verdict_json(checked: Checked) -> dict[str, Any]:
    verdict = checked.verdict
    return {
        "id": checked.exercise.id,
        "status": verdict.status,
        "backends": list(verdict.backends),
        "without_gpu": render(verdict.without_gpu),
        "findings": [finding_json(finding, checked.submission) for finding in verdict.findings],
        "points": _points(checked),
        "tests": [
            {"name": test.label, "hidden": test.is_hidden, "status": test.verdict.status}
            for test in verdict.tests
        ],
        "case": render(verdict.case),
        **place_json(verdict.place, checked.submission),
        "message": verdict_page(checked).text.plain,
        "counts": verdict.counts,
        "seed": checked.seed,
        "commands": list(verdict.commands),
        "build_log": verdict.build_log,
        "cause": verdict.cause,
        "picture": places.shown(checked.picture) if checked.picture else None,
    }


def _headline(checked: Checked) -> str:
    verdict, said = checked.verdict, checked.verdict.message
    if verdict.status == Status.OVER_BUDGET:  # It ends with the manifest's advice.
        said = reworded(said, checked.exercise.worded)
    if render(verdict.case):
        return say("verdict-in-case", case=verdict.case, said=said).strip()
    return render(said).strip()


def _points(checked: Checked) -> float:
    exercise, verdict = checked.exercise, checked.verdict
    if exercise.lab:
        passed = {test.label for test in verdict.tests if test.verdict.passed}
        return sum(test.points for test in exercise.lab.tests if test.name in passed)
    return exercise.points if verdict.passed else 0


def _add_tests(page: Page, verdict: Verdict) -> None:
    failed = [f'"{test.label}"' for test in verdict.tests if not test.verdict.passed]
    if (total := len(verdict.tests)) > 1:
        passed, names = total - len(failed), joined(failed, "list")
        page.prose(message("verdict-tests", passed=passed, total=total, failed=names), indent=2)


def _add_build_failure(page: Page, checked: Checked, log_lines: int) -> None:
    verdict = checked.verdict
    if render(verdict.case):
        page.line(say("verdict-in-case", case=verdict.case, said="").rstrip(), indent=2)
    if verdict.commands and verdict.build_log:
        page.line((f"$ {verdict.commands[-1]}", "dim"), indent=2)
    add_build_log(page, verdict.build_log, log_lines, indent=2)
    if verdict.build_log and (verdict.place or verdict.message):
        page.line()
    add_source_line(page, verdict.place, checked.submission, indent=2)
    page.prose(verdict.message, indent=2)


def _add_run_failure(page: Page, checked: Checked) -> None:
    verdict = checked.verdict
    page.prose(_headline(checked), indent=2)
    add_source_line(page, verdict.place, checked.submission, indent=2)
    add_findings(page, verdict.findings, checked.submission, indent=2)
    if verdict.build_log.strip() and ("warning" in verdict.build_log or not verdict.backends):
        page.line(message("verdict-compiler-said"), indent=2)
        page.quote(verdict.build_log, most_lines=OUTPUT_LINES, indent=4)


def _add_budget(page: Page, checked: Checked) -> None:
    if budget := checked.exercise.budget:
        for count, spent in checked.verdict.counts.items():
            limit = budget.limits[count]
            said = message(
                "verdict-within", case=budget.case, count=count, spent=spent, limit=limit
            )
            page.prose(said, indent=2)


def _add_invitation(page: Page, checked: Checked) -> None:
    exercise, needed = checked.exercise, checked.exercise.needed_architecture
    if not exercise.challenge or checked.seed is None:
        return
    if "gpu" in checked.verdict.backends:
        invitation = message("verdict-now-time-it", exercise=exercise.id)
    elif not exercise.challenge.sampled:
        invitation = message("verdict-mark-needs-gpu-or-profile", exercise=exercise.id)
    elif needed == OLDEST_ARCHITECTURE:
        invitation = message("verdict-mark-needs-gpu", exercise=exercise.id)
    else:
        gpu = message("verdict-hopper") if needed == HOPPER else message("verdict-from", sm=needed)
        invitation = message("verdict-mark-needs-other-gpu", exercise=exercise.id, gpu=gpu)
    page.prose(invitation, indent=2)
