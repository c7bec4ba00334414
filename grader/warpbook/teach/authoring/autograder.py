"""The zip from which Gradescope builds its image."""

import io
import stat
import zipfile
from pathlib import Path

from msgspec.structs import asdict

from warpbook.base import language
from warpbook.base.errors import WarpbookError
from warpbook.base.storage import write_atomically
from warpbook.check.check_program import check_sources
from warpbook.course.edition import File
from warpbook.course.enums import Status
from warpbook.course.model import Exercise
from warpbook.course.toml_files import read_toml
from warpbook.teach.authoring import contents
from warpbook.teach.authoring.lab_contents import whole_lab
from warpbook.teach.authoring.scaffold import TEMPLATES
from warpbook.teach.grading.assignment import Assignment
from warpbook.teach.grading.assignment_file import FORMAT_VERSION


def write_autograder(assignment: Assignment, assignment_file: Path | None, out: Path) -> None:
    if assignment.timed:
        raise WarpbookError("gradescope-no-gpu")
    for exercise in assignment.exercises:
        if problem := contents.solution(exercise).problem:
            raise WarpbookError("gradescope-no-solution", problem=problem)
    course = contents.course_files(assignment, hints=0) | contents.solution_files(
        assignment.exercises
    )
    for exercise in assignment.exercises:
        course |= whole_lab(exercise, exercise.lab) if exercise.lab else {}
        course |= _hidden_check(exercise)
    files = {
        **{
            name: File((TEMPLATES / name).read_bytes(), executable=True)
            for name in ("setup.sh", "run_autograder")
        },
        "assignment.toml": _settings(assignment, assignment_file),
        **{f"course/{name}": file for name, file in course.items()},
        **{f"tools/{name}": file for name, file in contents.tools().items()},
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, file in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (stat.S_IFREG | (0o755 if file.executable else 0o644)) << 16
            archive.writestr(entry, file.contents, zipfile.ZIP_DEFLATED)
    write_atomically(out, packed.getvalue())


def _hidden_check(exercise: Exercise) -> contents.Files:
    if not exercise.hidden_check:
        return {}
    sources = check_sources(exercise, exercise.hidden_check)
    return {_hidden_place(exercise, path): File(text) for path, text in sources.items()}


def _hidden_place(exercise: Exercise, path: Path) -> str:
    """Its whole path is kept, so that its includes still hold."""
    return f"hidden/{exercise.id}{path}"


def _settings(assignment: Assignment, assignment_file: Path | None) -> File:
    """The assignment again, for a course that has its exercises and no others."""
    written = read_toml(assignment_file) if assignment_file else {}
    worth = {exercise.id: assignment.worth(exercise) for exercise in assignment.exercises}
    kept = ("seed", "encoding", "late", "extension")
    credit = dict(assignment.partial_credit)
    if not assignment.has_budget:
        credit.pop(Status.OVER_BUDGET, None)
    tests = [
        {"exercise": e.id, "points": assignment.weights[e.id]}
        | ({"hidden": f"course/{_hidden_place(e, e.hidden_check)}"} if e.hidden_check else {})
        for e in assignment.exercises
        if e.by_test and not e.lab
    ]
    return contents.as_toml(
        {
            "version": FORMAT_VERSION,
            "title": assignment.title,
            "language": assignment.language or language.current(),
            "exercises": list(worth),
            **{key: written[key] for key in kept if key in written},
            "partial_credit": credit,
            "points": worth,
            "tests": tests,
            "override": [asdict(item) for item in assignment.overrides if item.exercise in worth],
        }
    )
