"""The instructor's page: how the class did, what to teach again, and who needs attention."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from warpbook.base import messages
from warpbook.course.catalog import Course
from warpbook.course.enums import Status
from warpbook.course.model import Exercise
from warpbook.explain.catalogue import catalogue
from warpbook.teach.grading.assignment import Assignment
from warpbook.teach.grading.model import Intake, Student, StudentResult
from warpbook.teach.grading.reports.lead import Leads
from warpbook.teach.grading.reports.text import render

BANDS = 10
MOST_CAUSES = 12


@dataclass(frozen=True)
class Cause:
    words: str
    students: int
    exercises: list[tuple[str, int]]  # The commonest first.
    teacher: Exercise  # The exercise to go back to.
    chapter_title: str
    lesson: str


def class_page(
    results: Sequence[StudentResult],
    intake: Intake,
    assignment: Assignment,
    pages: dict[str, str],
    leads: Leads | None,
) -> bytes:
    submitted = [result for result in results if result.submitted]
    totals = [result.total for result in submitted if result.total is not None]
    students = {student.id: student for student in intake.students}
    return render(
        "class.html",
        title=assignment.title,
        results=results,
        submitted=submitted,
        pages=pages,
        max_total=sum(map(assignment.worth, assignment.exercises)),
        mean=statistics.mean(totals) if totals else None,
        median=statistics.median(totals) if totals else None,
        bands=_bands(submitted),
        exercises=[(exercise, _statuses(submitted, exercise)) for exercise in assignment.exercises],
        causes=_causes(submitted, assignment.course)[:MOST_CAUSES],
        attention=[
            (result, reasons)
            for result in sorted(submitted, key=lambda result: result.total is not None)
            if (reasons := list(_concerns(result, students.get(result.id))))
        ],
        absent=[result for result in results if not result.submitted],
        unclaimed=intake.unclaimed,
        leads=leads,
    )


def _bands(results: Sequence[StudentResult]) -> list[int]:
    counts = Counter(
        min(BANDS - 1, int(round(BANDS * result.total / result.max_total, 6)))
        for result in results
        if result.total is not None and result.max_total
    )
    return [counts[band] for band in range(BANDS)]


def _statuses(results: Sequence[StudentResult], exercise: Exercise) -> Counter[str]:
    return Counter(
        result.exercises[exercise.id].status
        for result in results
        if exercise.id in result.exercises
    )


def _causes(results: Sequence[StudentResult], course: Course) -> list[Cause]:
    failures: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
    for result in results:
        for name, outcome in result.exercises.items():
            if outcome.cause and outcome.status not in ("passed", "error", "missing", "ambiguous"):
                # "Wrong answer" in two exercises is two things to teach, but a race is one.
                is_vague = outcome.cause.replace(" ", "-") in list(Status)
                failures[outcome.cause, name if is_vague else ""].append((result.id, name))
    exercises = {exercise.id: exercise for exercise in course.exercises}
    explained = {entry.id.replace("-", " "): entry for entry in catalogue()}
    causes = []
    for (cause, only_in), cases in failures.items():
        where = Counter(name for _, name in cases).most_common()
        entry = None if only_in else explained.get(cause)
        teacher = exercises.get(entry.exercise or "" if entry else "") or exercises[where[0][0]]
        chapter = course.chapter_of(teacher)
        causes.append(
            Cause(
                messages.render(entry.words()[0]) if entry else cause,
                len({student for student, _ in cases}),
                where,
                teacher,
                chapter.title,
                str(chapter.lesson.relative_to(teacher.root)),
            )
        )
    return sorted(causes, key=lambda cause: (-cause.students, cause.words))


def _concerns(result: StudentResult, student: Student | None) -> Iterator[str]:
    for name, outcome in result.exercises.items():
        if outcome.points is None and outcome.status == "ambiguous":
            answer = student.answers.get(name) if student else None
            yield f"{name}: choose one of {', '.join(answer.candidates if answer else ())}"
        elif outcome.points is None and outcome.status == "error":
            yield f"{name}: the grader failed. Grade again, or set the points yourself"
    if student:
        yield from student.refused
        missing = [
            name for name, outcome in result.exercises.items() if outcome.status == "missing"
        ]
        if missing and len(missing) == len(result.exercises):
            yield "none of the uploads is an answer to this assignment"
        if missing:
            strays = [name for name, _ in student.ignored if name.lower().endswith(".cu")]
            if strays:
                yield f"missing: {', '.join(missing)}. Ignored: {', '.join(strays)}"
