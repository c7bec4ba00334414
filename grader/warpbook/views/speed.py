"""A timing as the student reads it, and as JSON."""

from typing import Any

from rich.cells import cell_len, set_cell_size

from warpbook.base.messages import Message, message, render
from warpbook.check.checker import Checked
from warpbook.course.enums import Status
from warpbook.course.model import Challenge, Exercise
from warpbook.course.submission import Submission
from warpbook.speed.estimates.gpu import GpuData
from warpbook.speed.model import Speed, Timing, Trial
from warpbook.views.estimate import caveat, percent
from warpbook.views.findings import add_source_line
from warpbook.views.text import Page, bar

_MARK_STYLES = {"bronze": "bold red", "silver": "bold", "gold": "bold yellow", "": "bold"}
_SUSPECTS = (Status.WRONG_ANSWER, Status.FAULT)


def speed_page(exercise: Exercise, submission: Submission, speed: Speed, width: int = 80) -> Page:
    assert exercise.challenge
    page, answer, mark = Page(width), speed.answer, speed.mark(exercise.challenge)
    heading = message("speed-heading", outcome=mark if answer.passed else answer.status)
    style = _MARK_STYLES[mark] if answer.passed else "bold red"
    where = message("speed-timed-on", gpu=speed.gpu)
    page.line((exercise.id, "bold"), "  ", (heading, style), " ", (where, "dim"))
    if not answer.passed:
        page.prose(answer.message, indent=2)
        if answer.status in _SUSPECTS:
            entry = submission.find_function(exercise.entries[0].name)
            add_source_line(page, entry, submission, indent=2)
            page.prose(message("speed-suspects", status=answer.status), indent=2)
        return page

    _add_charts(page, speed)
    page.prose(_standing(exercise.challenge, speed), indent=2)
    return page


def estimated_page(checked: Checked, speed: Speed, gpu: GpuData, width: int = 80) -> Page:
    page, exercise = Page(width), checked.exercise
    heading, where = message("estimate-chart-heading"), message("estimate-chart-for", gpu=gpu.title)
    page.line((exercise.id, "bold"), "  ", (heading, "bold yellow"), " ", (where, "dim"))
    page.prose(checked.verdict.without_gpu, indent=2)
    _add_charts(page, speed)
    ratio = percent(min(speed.ratios(speed.answer)))
    page.prose(message("estimate-standing", ratio=ratio, exercise=exercise.id), indent=2)
    page.prose(caveat(gpu), indent=2, style="dim")
    return page


def speed_json(challenge: Challenge, speed: Speed | None) -> dict[str, Any]:
    return {
        "mark": (speed and speed.mark(challenge)) or None,
        "ratio": speed and speed.ratio,
        "marks": challenge.marks,
        "card": speed and speed.gpu,
        "yardstick": speed and _trial_json(speed, speed.baseline),
        **(_entrants_json(speed) if speed else {"answer": None, "steps": [], "solution": None}),
    }


def estimated_json(speed: Speed, gpu: GpuData) -> dict[str, Any]:
    roofline = _trial_json(speed, speed.baseline)
    return {"gpu": gpu.name, "basis": gpu.basis, "roofline": roofline, **_entrants_json(speed)}


def _entrants_json(speed: Speed) -> dict[str, Any]:
    return {
        "answer": _trial_json(speed, speed.answer),
        "steps": [_trial_json(speed, step) for step in speed.steps],
        "solution": speed.solution and _trial_json(speed, speed.solution),
    }


def _trial_json(speed: Speed, trial: Trial) -> dict[str, Any]:
    cases = [
        {"case": t.case, "seconds": t.seconds, "rate": t.rate, "unit": t.unit, "ratio": ratio}
        for t, ratio in zip(trial.timings, speed.ratios(trial), strict=True)
    ]
    return {
        "label": render(trial.label),
        "status": trial.status,
        "message": render(trial.message),
        "cases": cases,
    }


def _add_charts(page: Page, speed: Speed) -> None:
    for case in range(len(speed.answer.timings)):
        _add_chart(page, speed, case)
    for trial in _in_order(speed):
        if not trial.passed:
            page.prose(
                message("speed-no-bar", label=trial.label, why=trial.message), indent=2, style="dim"
            )


def _in_order(speed: Speed) -> list[Trial]:
    trials = [*speed.steps, speed.answer, speed.solution, speed.baseline]
    return [trial for trial in trials if trial]


def _add_chart(page: Page, speed: Speed, case: int) -> None:
    trials = [trial for trial in _in_order(speed) if trial.passed]
    figures = [_figures(trial.timings[case], speed.ratios(trial)[case]) for trial in trials]
    widths = [max(map(len, column)) for column in zip(*figures, strict=True)]
    label_width = max(cell_len(render(trial.label)) for trial in trials)
    room = max(page.width - label_width - sum(widths) - 13, 4)
    fastest = max(trial.timings[case].rate for trial in trials)

    page.line(message("verdict-label", case=speed.answer.timings[case].case), indent=2)
    for trial, row in zip(trials, figures, strict=True):
        is_answer = trial is speed.answer
        numbers = "  ".join(figure.rjust(width) for figure, width in zip(row, widths, strict=True))
        label = set_cell_size(render(trial.label), label_width)
        words = f"{'>' if is_answer else ' '} {label}  {numbers}  "
        drawn = bar(room * trial.timings[case].rate / fastest), "green" if is_answer else "cyan"
        page.line((words, "bold" if is_answer else ""), drawn, indent=2)


def _figures(timing: Timing, ratio: float) -> tuple[str, str, str]:
    rate = f"{timing.rate:,.0f}" if timing.rate >= 100 else f"{timing.rate:.1f}"
    shown_ratio = f"{ratio:.2f}x" if ratio >= 0.005 else "<0.01x"
    return f"{timing.seconds * 1000:.3f} ms", f"{rate} {timing.unit}", shown_ratio


def _standing(challenge: Challenge, speed: Speed) -> Message:
    figures = {name: f"{x:.2f}" for name, x in {"ratio": speed.ratio, **challenge.marks}.items()}
    cases = len(speed.answer.timings)
    return message("speed-standing", baseline=speed.baseline.label, cases=cases, **figures)
