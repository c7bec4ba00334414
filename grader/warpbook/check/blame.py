"""The line of the student's code to show with a failure."""

from pathlib import Path

from warpbook.base.messages import Text, within
from warpbook.check.simulator import place_of
from warpbook.check.simulator_events import Line
from warpbook.check.transcript import Case, CheckRun
from warpbook.course.enums import Count
from warpbook.course.model import BUILD_FILES, Exercise
from warpbook.course.submission import Place, Submission


def telling_line(case: Case, failure: Text, source_dir: Path) -> Place | None:
    """Where to start looking: a failed call, the check's choice, a wrong store, or the launch."""
    report, said = case.report, {part.id for part in within(failure)}
    writes = report.by_line(Count.GLOBAL_STORE_SECTORS) + report.by_line(Count.GLOBAL_ATOMICS)
    stores = list(writes)
    launches = report.launches[::-1]
    is_the_only_store_wrong = "mismatch-got" in said and len(stores) == 1
    suspects: list[Line | None] = [
        *report.api_errors,
        Line(case.blamed.file, case.blamed.line) if case.blamed else None,
        *(report.copies_to_host if "mismatch-never-written" in said else ()),
        *([*stores, *launches] if is_the_only_store_wrong else [*launches, *stores]),
    ]
    return next(filter(None, (place_of(suspect, source_dir) for suspect in suspects)), None)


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
