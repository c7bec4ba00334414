"""The zip from which Gradescope builds its image."""

import io
import stat
import zipfile
from pathlib import Path

from msgspec.structs import asdict

from warpbook.base.errors import WarpbookError
from warpbook.base.storage import write_atomically
from warpbook.course.edition import File
from warpbook.course.toml_files import read_toml
from warpbook.teach.authoring import contents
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


def _settings(assignment: Assignment, assignment_file: Path | None) -> File:
    """The assignment again, for a course that has its exercises and no others."""
    written = read_toml(assignment_file) if assignment_file else {}
    worth = {exercise.id: assignment.worth(exercise) for exercise in assignment.exercises}
    kept = ("seed", "partial_credit", "late", "extension")
    return contents.as_toml(
        {
            "version": FORMAT_VERSION,
            "title": assignment.title,
            **{key: written[key] for key in kept if key in written},
            "points": worth,
            "override": [asdict(item) for item in assignment.overrides if item.exercise in worth],
        }
    )
