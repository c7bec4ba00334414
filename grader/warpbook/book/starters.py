"""Each published starter, and the verdict that the real pipeline gives it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from warpbook.base.errors import WarpbookError
from warpbook.base.language import ENGLISH, current, speaking
from warpbook.base.storage import scratch_folder
from warpbook.check.checker import Checked
from warpbook.check.grader import Grader, in_parallel
from warpbook.course.catalog import Course
from warpbook.course.enums import Status
from warpbook.course.model import Exercise
from warpbook.course.rendering import in_language
from warpbook.course.starters import published_starters
from warpbook.course.submission import Submission, read_submission


def checked_starters(course: Course, exercises: Sequence[Exercise]) -> Iterator[Checked]:
    """With the files and the grader of `verify --backend sim`, so that its verdicts are reused."""
    with scratch_folder() as scratch:
        for name, file in published_starters(course.root).items():
            (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (scratch / name).write_bytes(file.contents)
        starters = [(each, read_submission(each, scratch / "exercises")) for each in exercises]
    return in_parallel(lambda starter: _checked(*starter), starters)


def _checked(exercise: Exercise, submission: Submission) -> Checked:
    grader = Grader()
    with speaking(ENGLISH):
        verdict = grader.grade(exercise, submission)
    if problem := submission.problem or (verdict.status == Status.ERROR and verdict.message):
        raise WarpbookError("book-no-verdict", exercise=exercise.id, problem=problem)
    if verdict.passed:  # Then it is somebody's answer.
        raise WarpbookError("book-starter-passes", exercise=exercise.id)
    as_typed = replace(submission, folder=Path("exercises") / exercise.folder)
    return Checked(exercise, as_typed, verdict, grader.seed)


def with_spoken_comments(checked: Checked) -> Checked:
    """A translation keeps each line's number, so the verdict still fits."""
    return replace(checked, submission=in_language(checked.exercise, checked.submission, current()))
