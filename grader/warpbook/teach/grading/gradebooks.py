"""The class's marks as CSV files: one to read, and one for the platform to import."""

import csv
import html
import io
import re
from collections.abc import Sequence
from pathlib import Path

from warpbook.base.messages import render, say
from warpbook.base.storage import write_atomically
from warpbook.course.enums import Status
from warpbook.teach.grading.model import StudentResult
from warpbook.teach.grading.results import GradedClass
from warpbook.teach.grading.roster import squashed
from warpbook.views.html import number

Table = list[list[str]]
# Canvas finds these by their order.
_CANVAS_IDENTITY = (
    *("Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID"),
    *("Integration ID", "Root Account", "Section"),
)
_OUR_COMMENT = "Warpbook: "
_NUMBER = re.compile(r"-?\d+([.,]\d+)?")


def write_gradebooks(graded: GradedClass, out: Path) -> list[Path]:
    tables = {name: make(graded) for name, make in GRADEBOOKS.items()}
    for name, table in tables.items():
        if not table:
            (out / name).unlink(missing_ok=True)  # An earlier run's must not be imported.
            continue
        text = io.StringIO()
        csv.writer(text).writerows(table)
        # Excel needs the byte order mark to read UTF-8.
        encoding = "utf-8-sig" if name == "grades.csv" else "utf-8"
        write_atomically(out / name, text.getvalue().encode(encoding, errors="replace"))
    return [out / name for name, table in tables.items() if table]


def _text(cell: str) -> str:
    """So that a spreadsheet does not run it as a formula."""
    is_formula = cell.lstrip().startswith(("=", "+", "-", "@")) and cell.strip() != "-"
    return f"'{cell}" if is_formula and not _NUMBER.fullmatch(cell) else cell


def _number(points: float | None) -> str:
    return "" if points is None else number(points)


def _notes(result: StudentResult) -> list[str]:
    notes = [render(note) for note in result.notes]
    if not result.submitted:
        return list(dict.fromkeys([say("score-not-submitted"), *notes]))
    failed = {key: e.status for key, e in result.exercises.items() if e.status != Status.PASSED}
    return [*(f"{key} {status}" for key, status in failed.items()), *notes]


def _grades(graded: GradedClass) -> Table:
    ids = [exercise.id for exercise in graded.assignment.exercises]
    table = [["id", "name", "total", *ids, "notes"]]
    for result in graded.results:
        notes = _notes(result)
        if result.total is None:
            notes.insert(0, say("score-no-total"))
        if graded.intake.roster and result.id not in graded.intake.rows:
            notes.append(say("score-not-on-roster"))
        points = [result.exercises[key].points if key in result.exercises else None for key in ids]
        numbers = map(_number, [result.total, *points])
        table.append([_text(result.id), _text(result.name), *numbers, _text("; ".join(notes))])
    return table


def _canvas(graded: GradedClass) -> Table:
    assignment, intake = graded.assignment, graded.intake
    roster, rows = intake.roster, intake.rows
    heading = assignment.columns.get("grade", assignment.title)
    header, people = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"], {}
    if roster and roster.kind == "canvas":
        keys = [squashed(heading) for heading in roster.header]
        header = [known for known in _CANVAS_IDENTITY if squashed(known) in keys]
        kept = [keys.index(squashed(known)) for known in header]
        people = {key: [row.cells[place].strip() for place in kept] for key, row in rows.items()}
        heading = _canvas_column(heading, roster.header)
    elif intake.layout == "canvas":
        # Under anonymous grading the download has no user ids.
        people = {
            student.id: [student.name, student.id, "", "", ""]
            for student in intake.students
            if student.submitted and student.id.isdecimal()
        }
    if not people:
        return []
    most = _number(sum(map(assignment.worth, assignment.exercises)))
    table = [[*header, _text(heading)], ["Points Possible", *[""] * (len(header) - 1), most]]
    # A blank would erase the grade that Canvas has, so a student with no total has no row.
    return table + [
        [*map(_text, people[result.id]), _number(result.total)]
        for result in graded.results
        if result.id in people and result.total is not None
    ]


def _canvas_column(title: str, headings: Sequence[str]) -> str:
    """The export's heading, such as "Lab 1 (7001)". For any other, Canvas adds an assignment."""
    names = {heading: (heading, re.sub(r"\(\d+\)\s*$", "", heading)) for heading in headings}
    fitting = [h.strip() for h in headings if squashed(title) in map(squashed, names[h])]
    return fitting[0] if len(fitting) == 1 else title


def _moodle(graded: GradedClass) -> Table:
    roster, rows = graded.intake.roster, graded.intake.rows
    if not roster or roster.kind != "moodle":
        return []
    by_row = {rows[result.id].id: result for result in graded.results if result.id in rows}
    grade, feedback = roster.places["grade"], roster.places.get("feedback")
    table = [[heading.strip() for heading in roster.header]]
    for row in roster.rows:
        # Moodle imports a comment that differs, so one that is there stays exactly as it is.
        cells = [cell if place == feedback else _text(cell) for place, cell in enumerate(row.cells)]
        result = by_row.get(row.id)
        if result and result.total is not None:
            most = row.cells[roster.places["maximum"]] if "maximum" in roster.places else ""
            cells[grade] = _capped(result.total, most.strip())
            if feedback is not None and _OUR_COMMENT.startswith(
                cells[feedback].strip()[: len(_OUR_COMMENT)]
            ):
                points, out_of = number(result.total), number(result.max_total)
                score = say("score-points", points=points, most=out_of)
                comment = "; ".join([score, *_notes(result)])
                cells[feedback] = _OUR_COMMENT + html.escape(comment, quote=False)
        table.append(cells)
    return table


def _capped(total: float, most: str) -> str:
    """Moodle skips a grade above the maximum, whose decimal mark is that of the site."""
    if not _NUMBER.fullmatch(most):
        return _number(total)
    grade = _number(min(total, float(most.replace(",", "."))))
    return grade.replace(".", ",") if "," in most else grade


GRADEBOOKS = {"grades.csv": _grades, "canvas.csv": _canvas, "moodle.csv": _moodle}
