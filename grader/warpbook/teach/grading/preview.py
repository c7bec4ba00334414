"""The preview of a download, before anything is graded."""

import json
from collections.abc import Sequence
from pathlib import PurePosixPath

from warpbook.course.model import Exercise
from warpbook.teach.grading.assignment import Assignment
from warpbook.teach.grading.enrolment import rows_of
from warpbook.teach.grading.model import Answer, Intake, Student
from warpbook.teach.grading.roster import Roster
from warpbook.teach.intake.names import shared_prefixes
from warpbook.views.text import Page

MOST_LISTED = 6


def intake_page(
    intake: Intake,
    exercises: Sequence[Exercise],
    width: int,
    roster: Roster | None = None,
    assignment: Assignment | None = None,
) -> Page:
    """With the roster it also shows who is not on it, and with the assignment who is overdue."""
    page = Page(width)
    rows = rows_of(intake.students, intake.layout, roster) if roster else {}
    late = {student.id for student in intake.students if _is_late(student, assignment)}
    for student in intake.students:
        remarks = ["late"] * (student.id in late) + ["not submitted"] * (not student.submitted)
        remarks += ["not on the roster"] * bool(roster and student.id not in rows)
        _student(page, student, exercises, remarks)
    if intake.unclaimed:
        page.line()
        page.line(("Belongs to nobody", "bold"))
        for name, why in intake.unclaimed:
            page.prose(f"{name}: {why}", indent=2)
    undecided = [s for s in intake.students if any(a.candidates for a in s.answers.values())]
    if undecided:
        _choices(page, undecided)
    counts = {
        "not submitted": sum(not student.submitted for student in intake.students),
        "late": len(late),
        "with a refused upload": sum(bool(student.refused) for student in intake.students),
        "to choose for": len(undecided),
    }
    kind = "A folder for each student" if intake.layout == "folders" else intake.layout.title()
    everyone = f"{len(intake.students)} student{'s' * (len(intake.students) != 1)}"
    summary = ", ".join([everyone, *(f"{n} {what}" for what, n in counts.items() if n)])
    page.line()
    page.prose(f"{kind}: {summary}.", style="bold")
    return page


def _is_late(student: Student, assignment: Assignment | None) -> bool:
    days = assignment.days_late(student) if assignment else None
    return student.flagged_late if days is None else days > 0


def _student(
    page: Page, student: Student, exercises: Sequence[Exercise], remarks: list[str]
) -> None:
    name = f"  {student.name}" if student.name != student.id else ""
    time = f"  {student.submitted_at:%Y-%m-%d %H:%M %Z}".rstrip() if student.submitted_at else ""
    remarked = ((f"  {remark}", "yellow") for remark in remarks)
    page.line((student.id, "bold"), " ".join(name.splitlines()), (time, "dim"), *remarked)
    if not student.submitted:
        return
    for exercise in exercises:
        if exercise.id in student.answers:
            _answer(page, exercise, student.answers[exercise.id])
    if missing := [exercise.id for exercise in exercises if exercise.id not in student.answers]:
        page.prose(f"missing: {_some(missing)}", indent=2, style="yellow")
    for sentence in student.refused:
        page.prose(f"refused: {sentence}", indent=2, style="red")
    reasons: dict[str, list[str]] = {}
    for upload, why in student.ignored:
        reasons.setdefault(why, []).append(upload)
    for why, uploads in reasons.items():
        page.prose(f"ignored: {_some(uploads)} ({why})", indent=2, style="dim")


def _answer(page: Page, exercise: Exercise, answer: Answer) -> None:
    folder = _shared_folder(list(answer.origins.values()))
    files = [
        origin.removeprefix(folder) + ("" if PurePosixPath(origin).name == file else f" as {file}")
        for file, origin in answer.origins.items()
    ]
    if folder:
        files[-1] += f" in {folder}"
    if len(answer.candidates) == 1:
        files.append(f"{answer.candidates[0]} may be another exercise's")
    elif answer.candidates:
        files.append(f"choose from {', '.join(answer.candidates)}")
    elif missing := [file for file in exercise.files if file not in answer.origins]:
        files.append(f"without {', '.join(missing)}")
    style = (
        "" if answer.origins.keys() >= set(exercise.files) and not answer.candidates else "yellow"
    )
    page.prose(f"{exercise.id}: {', '.join(files)}", indent=2, style=style)


def _some(names: list[str]) -> str:
    more = len(names) - MOST_LISTED
    folder = _shared_folder(names)
    listed = ", ".join(name.removeprefix(folder) for name in names[:MOST_LISTED])
    return listed + f" and {more} more" * (more > 0) + f" in {folder}" * bool(folder)


def _shared_folder(names: list[str]) -> str:
    return next(iter(shared_prefixes(names, "/")), "") if len(names) > 1 else ""


def _choices(page: Page, students: list[Student]) -> None:
    page.line()
    page.prose(
        "Paste this into the assignment file, and keep only the uploads that are to count. "
        "Until then these students get no total."
    )
    for student in students:
        page.line()
        page.line("[[choice]]")
        page.line(f"student = {_quoted(student.id)}")
        page.line("files = [")
        for name in dict.fromkeys(n for a in student.answers.values() for n in a.candidates):
            page.line(f"{_quoted(name)},", indent=2)
        page.line("]")


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
