"""The parts from which a handout and an autograder are made. Whatever is not named stays out."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tomlkit

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.language import ENGLISH
from warpbook.course.edition import File, read_tree
from warpbook.course.includes import with_includes
from warpbook.course.manifest import FORMAT_VERSION
from warpbook.course.model import Exercise
from warpbook.course.rendering import in_language
from warpbook.course.starters import LIST_NAME, StarterList, in_chapter, starter_of
from warpbook.course.submission import Submission, bare_code, read_submission, supplied_files
from warpbook.course.toml_files import read_toml, several
from warpbook.teach.authoring.scaffold import TEMPLATES
from warpbook.teach.authoring.translations import phrases_for
from warpbook.teach.grading.assignment import Assignment

Files = dict[str, File]

_TOOLS = (
    *("warpbook", "LICENSE", "pyproject.toml", "CMakeLists.txt", "cmake", "simulator"),
    *("grader/warpbook", "grader/harness", "grader/slicer", "grader/timer", "grader/decoder"),
)


def tools() -> Files:
    """Without the tests and the templates, which hold solved kernels."""
    return {
        name: file
        for name, file in read_tree(places.HOME, _TOOLS).items()
        if "tests" not in Path(name).parts and (places.HOME / name).parent != TEMPLATES
    }


def course_files(assignment: Assignment, *, hints: int) -> Files:
    """Its starters, checks and manifests, but no lab. A manifest keeps what a verdict needs."""
    files: Files = {}
    exercises = [exercise for exercise in assignment.exercises if not exercise.lab]
    worth = {exercise.id: assignment.worth(exercise) for exercise in exercises}
    chapters = dict.fromkeys(exercise.chapter_dir for exercise in exercises)
    for exercise in exercises:
        files |= _check_files(exercise)
        files |= _placed("exercises", exercise, starter(exercise))
    for folder in chapters:
        manifest = _manifest(folder, worth, hints)
        files[f"chapters/{folder.name}/chapter.toml"] = as_toml(manifest)
        files[f"chapters/{folder.name}/{LIST_NAME}"] = _list_of_starters(folder, files)
        files |= phrases_for(folder, manifest, in_chapter(folder.name, files))
    return files


def solution_files(exercises: Sequence[Exercise]) -> Files:
    files: Files = {}
    for exercise in exercises:
        files |= {} if exercise.lab else _placed("solutions", exercise, solution(exercise))
    return files


def solution(exercise: Exercise) -> Submission:
    return read_submission(exercise, exercise.root / "solutions")


def starter(exercise: Exercise) -> Submission:
    files, solved = starter_of(exercise).files, solution(exercise).files
    if solved and all(bare_code(text) == bare_code(solved[name]) for name, text in files.items()):
        raise WarpbookError("handout-solved-starter", exercise=exercise.id)
    # Headers that the manifest need not list.
    beside = read_submission(exercise, exercise.root / "exercises").files
    given = {name: beside[name] for name in solved if name in beside}
    given |= {name: text for part in exercise.parts for name, text in starter(part).files.items()}
    given |= {name: path.read_bytes() for name, path in supplied_files(exercise).items()}
    return Submission(exercise.folder, given | files)


def as_toml(values: dict[str, Any]) -> File:
    return File(tomlkit.dumps(values).encode())


def _check_files(exercise: Exercise) -> Files:
    root = exercise.root.resolve()
    sources = [path.resolve() for path in (exercise.check_source, *exercise.challenge_sources)]

    def read(path: Path) -> bytes | None:
        is_header = path.is_file() and path.resolve().is_relative_to(root / "chapters")
        return path.read_bytes() if is_header or path in sources else None

    found = with_includes(sources, read, neighbours=lambda _: ())
    return {str(path.relative_to(root)): File(text) for path, text in found}


def _placed(tree: str, exercise: Exercise, submission: Submission) -> Files:
    return {
        os.path.normpath(Path(tree, exercise.folder, name)): File(
            text, executable=name.endswith(".sh")
        )
        for name, text in in_language(exercise, submission, ENGLISH).files.items()
    }


def _list_of_starters(chapter_dir: Path, files: Files) -> File:
    handed_out, whole = in_chapter(chapter_dir.name, files), StarterList.read(chapter_dir)
    past = (whole.earlier, whole.earlier_code) if whole else ()
    kept = ({name: each[name] for name in handed_out if name in each} for each in past)
    return StarterList(handed_out, *kept).as_file()


def _manifest(folder: Path, worth: dict[str, float], hints: int) -> dict[str, Any]:
    manifest = read_toml(folder / "chapter.toml", FORMAT_VERSION)
    entries = [e for e in several(manifest["exercise"]) if e["id"] in worth]
    # The loop must pass over nothing that is set.
    for table in (manifest, *entries):
        table.pop("optional", None)
        table.pop("short_path", None)
    for entry in entries:
        entry["points"] = round(worth[entry["id"]])
        entry.pop("mistake", None)
        entry.pop("alternative", None)
        entry["starter"] = {"status": entry["starter"]["status"]}
        if isinstance(entry.get("hints"), list):
            del entry["hints"][hints:]
    return {"version": FORMAT_VERSION, **manifest, "exercise": entries}
