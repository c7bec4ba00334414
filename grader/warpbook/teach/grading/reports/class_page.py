"""The instructor's page: how the class did, what to teach again, and who needs attention."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from warpbook.base.messages import Message, Text, joined, message, render
from warpbook.base.stamps import twin
from warpbook.course.catalog import Course
from warpbook.course.enums import Status
from warpbook.course.model import Exercise
from warpbook.explain.catalogue import KnownCause, catalogue
from warpbook.teach.grading.model import NoVerdict, Student, StudentResult, cause_in_words
from warpbook.teach.grading.results import GradedClass
from warpbook.views.html import filled

BANDS = 10
MOST_CAUSES = 12
_FAILURES = set(Status) - {Status.PASSED, Status.ERROR}


@dataclass(frozen=True)
class Cause:
    words: Text
    students: int
    exercises: list[tuple[str, int]]  # The commonest first.
    teacher: Exercise  # The exercise to go back to.
    chapter_title: str
    lesson: str


def class_page(graded: GradedClass, pages: dict[str, str], leads: object) -> bytes:
    assignment, intake, results = graded.assignment, graded.intake, graded.results
    submitted = [result for result in results if result.submitted]
    totals = [result.total for result in submitted if result.total is not None]
    students = {student.id: student for student in intake.students}
    return filled(
        Path(__file__).with_name("templates") / "class.html",
        title=assignment.title,
        results=results,
        submitted=submitted,
        pages=pages,
        max_total=assignment.out_of,
        mean=statistics.mean(totals) if totals else None,
        median=statistics.median(totals) if totals else None,
        bands=_bands(submitted),
        exercises=[
            (e, Counter(result.exercises[e.id].status for result in submitted))
            for e in assignment.exercises
        ],
        causes=_causes(submitted, assignment.course)[:MOST_CAUSES],
        attention=[
            (result, reasons)
            for result in sorted(submitted, key=lambda result: result.total is not None)
            if (reasons := list(_concerns(result, students[result.id])))
        ],
        absent=[result for result in results if not result.submitted],
        unclaimed=intake.unclaimed,
        leads=leads,
    )


def _bands(results: Sequence[StudentResult]) -> list[int]:
    shares = (r.total / r.max_total for r in results if r.total is not None and r.max_total)
    counts = Counter(min(BANDS - 1, int(round(BANDS * share, 6))) for share in shares)
    return [counts[band] for band in range(BANDS)]


def _causes(results: Sequence[StudentResult], course: Course) -> list[Cause]:
    failures: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
    explanations: dict[str, Counter[str]] = defaultdict(Counter)
    for result in results:
        for name, outcome in result.exercises.items():
            explanations[outcome.cause].update(render(outcome.explanation).splitlines()[:1])
            if outcome.cause and outcome.status in _FAILURES:
                # "Wrong answer" in two exercises is two things to teach, but a race is one.
                is_vague = outcome.cause in _FAILURES
                failures[outcome.cause, name if is_vague else ""].append((result.id, name))
    exercises = {exercise.id: exercise for exercise in course.exercises}
    explained = {entry.id: entry for entry in catalogue()}
    causes = []
    for (cause, only_in), cases in failures.items():
        where = Counter(name for _, name in cases).most_common()
        entry = None if only_in else explained.get(cause)
        teacher = exercises.get(entry.exercise or "" if entry else "") or exercises[where[0][0]]
        chapter = course.chapter_of(teacher)
        causes.append(
            Cause(
                _in_general(entry, explanations[cause]) if entry else cause_in_words(cause),
                len({student for student, _ in cases}),
                where,
                teacher,
                chapter.title,
                "" if teacher.lab else str(twin(teacher.lesson).relative_to(teacher.root)),
            )
        )
    return sorted(causes, key=lambda cause: (-cause.students, render(cause.words)))


def _in_general(cause: KnownCause, as_students_read_it: Counter[str]) -> Text:
    """A sentence that cannot do without a name is given with the commonest."""
    words = cause.words()[0]
    needs_a_name = not words.args["name"] and render(words) != render(cause.words("?")[0])
    return next(iter(as_students_read_it.most_common(1)), (words,))[0] if needs_a_name else words


def _concerns(result: StudentResult, student: Student) -> Iterator[Message]:
    for name, outcome in result.exercises.items():
        if outcome.points is None and outcome.status == NoVerdict.AMBIGUOUS:
            uploads = joined(student.answers[name].candidates, "list")
            yield message("concern-choose", exercise=name, uploads=uploads)
        elif outcome.points is None and outcome.status == Status.ERROR:
            yield message("concern-error", exercise=name)
    yield from student.refused
    missing = [name for name, item in result.exercises.items() if item.status == NoVerdict.MISSING]
    if missing and len(missing) == len(result.exercises):
        yield message("concern-no-answer")
    yield from result.flags
