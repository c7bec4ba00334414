"""From what a check saw to a verdict."""

from dataclasses import replace
from pathlib import Path

from warpbook.check.check_run import Case, CheckRun
from warpbook.check.simulator import place_of, status_of_stop, to_findings
from warpbook.course.enums import Severity, Status
from warpbook.course.model import BUILD_FILES, Budget, Exercise
from warpbook.course.submission import Place, Submission, bare_code
from warpbook.course.verdict import Finding, Verdict

OUTPUT_KEPT = 4000


def judge(exercise: Exercise, run: CheckRun, source_dir: Path) -> Verdict:
    """The first case that went wrong decides. A picture counts only if it never finished."""
    cases = [
        c
        for c in run.cases
        if not c.is_drawing or (c.failure and c.failure[0] in ("timeout", "error"))
    ]
    for case in cases:
        if verdict := _judge_case(exercise, case, source_dir):
            return replace(verdict, case=case.label, output=case.output[:OUTPUT_KEPT])
    if not run.finished or run.passed == 0:
        trouble = "ran no case" if run.finished else "ended early"
        return Verdict(
            Status.ERROR, f"the check {trouble}\n{run.stray_text[-OUTPUT_KEPT:]}".strip()
        )
    warnings = to_findings((event for case in cases for event in case.report.findings), source_dir)
    return Verdict(Status.PASSED, findings=tuple(warnings), output=run.program_output[:OUTPUT_KEPT])


def judge_budget(budget: Budget, run: CheckRun, source_dir: Path) -> Verdict:
    report = run.launches()
    counts = {count: report.total(count) for count in budget.limits}
    for count, limit in budget.limits.items():
        if counts[count] <= limit:
            continue
        message = (
            f"the answer is right, but {count} is {counts[count]:,} and the budget is {limit:,}"
        )
        place = None
        for (file, line), spent in report.by_line(count).most_common(1):
            place = place_of({"file": file, "line": line}, source_dir)
            message += f"\nThe line below spends the most: {spent:,}."
        message = f"{message}\n{budget.advice}".strip()
        return Verdict(Status.OVER_BUDGET, message, budget.case, place, counts=counts)
    return Verdict(Status.PASSED, counts=counts)


def changed_passage(exercise: Exercise, submission: Submission) -> str:
    """A message, if the student went round the task by editing what it says to leave."""
    code = [bare_code(contents) for contents in submission.files.values()]
    for passage in exercise.keep:
        if not any(bare_code(passage.encode()) in file for file in code):
            quoted = "".join(f"\n  {line}" for line in passage.strip("\n").splitlines())
            return f"it works, but the task is to make it work with this part unchanged:{quoted}"
    return ""


def unfinished_line(exercise: Exercise, submission: Submission, run: CheckRun) -> Place | None:
    """Where a wrong answer is still being worked on: the nvcc command, or else a TODO."""
    if build_file := exercise.own_flags and BUILD_FILES[exercise.build]:
        return submission.find(rb"^[^#\n]*\bnvcc\b", [build_file])
    if run.cases and (run.cases[-1].report.api_errors or run.cases[-1].blamed):
        return None
    if (todo := submission.find(rb"\bTODO\b")) is None:
        return None
    # The statement that the comment is about says more than the comment, if there is one.
    number = todo.line
    while (code := submission.line(todo.file, number).strip()).startswith("//"):
        number += 1
    return todo if code in ("", "}") else Place(todo.file, number)


def _judge_case(exercise: Exercise, case: Case, source_dir: Path) -> Verdict | None:
    findings = tuple(
        _enforced(exercise, finding) for finding in to_findings(case.report.findings, source_dir)
    )
    errors = [finding for finding in findings if finding.severity == Severity.ERROR]
    stop = case.report.stops[0] if case.report.stops else None

    if stop and stop["reason"] == "interrupted" and case.failure and case.failure[0] == "error":
        return Verdict(Status.ERROR, case.failure[1])
    if stop and (status_of_stop(stop) == "error" or not errors):
        message = stop["message"]
        if stop["reason"] == "unsupported":
            message += "\nThis is a limit of the simulator, not a mistake of yours."
        elif stop["reason"] in ("crash", "interrupted") and case.failure:
            message = case.failure[1]
        return Verdict(
            Status(status_of_stop(stop)),
            message,
            place=place_of(stop, source_dir),
            findings=findings,
        )
    if errors:
        return Verdict(Status.FAULT, findings=findings)
    if case.failure is None:
        return None
    status, message = case.failure
    for error in case.report.api_errors[:1]:
        message += f"\nOn the line below, {error['call']} failed with {error['error']}."
    return Verdict(
        Status(status), message, place=_telling_line(case, message, source_dir), findings=findings
    )


def _enforced(exercise: Exercise, finding: Finding) -> Finding:
    return replace(finding, severity=Severity.ERROR) if finding.kind in exercise.forbid else finding


def _telling_line(case: Case, message: str, source_dir: Path) -> Place | None:
    """Where to start looking: a failed call, the check's choice, a wrong store, or the launch."""
    report = case.report
    writes = report.by_line("global_store_sectors") + report.by_line("global_atomics")
    stores = [{"file": file, "line": line} for file, line in writes]
    launches = report.launches[::-1]
    is_short = "never written" in message.partition("Map of")[0]
    has_wrong_value = "   got " in message and len(stores) == 1
    events = [
        *report.api_errors,
        case.blamed,
        *(report.copies_to_host if is_short else ()),
        *(stores + launches if has_wrong_value else launches + stores),
    ]
    return next(filter(None, (place_of(event, source_dir) for event in events)), None)
