"""The students' copy of an assignment."""

import os
import re
import tomllib
from pathlib import Path

from warpbook.base import language, places
from warpbook.base.errors import WarpbookError
from warpbook.base.language import ENGLISH, speaking
from warpbook.base.messages import joined, lines, message, say
from warpbook.base.stamps import is_twin, language_of
from warpbook.course.edition import File, Record, record_file
from warpbook.course.language_choice import CHOICE_FILE, choice_of
from warpbook.course.model import Exercise
from warpbook.course.rendering import Renderings
from warpbook.course.starters import LIST_NAME
from warpbook.explain.catalogue import catalogue
from warpbook.teach.authoring.contents import Files, as_toml, course_files, tools
from warpbook.teach.authoring.lab_contents import lab_for_students
from warpbook.teach.authoring.leaks import Leak, find_leaks, squeezed, telling_lines
from warpbook.teach.authoring.translations import restamped, with_entry, with_twins
from warpbook.teach.grading.assignment import Assignment
from warpbook.teach.proof.standards import HINTS

_FOR_STUDENTS = (
    *(f"docs/{name}.md" for name in ("students", "setup", "findings", "simulator", "explain")),
    *("docs/challenges.md", "docs/traces.md", "docs/language-model.md"),
    *(".devcontainer", ".gitignore", ".clang-format"),
    *("CMakePresets.json", "CTestTestfile.cmake", "CTestCustom.cmake"),
)
_SOLUTION_EXCERPT = re.compile(r"<!-- from: solutions/\S+ -->\s*```.*?^```", re.DOTALL | re.M)
_CODE = re.compile(r"```.*?```|`[^`\n]*`", re.DOTALL)
_CODE_OR_LINK = re.compile(rf"{_CODE.pattern}|!?\[([^\]]*)\]\((?!\w+:|#)([^)#\s]+)[^)]*\)", re.S)


def write_handout(assignment: Assignment, folder: Path, *, all_hints: bool) -> list[Leak]:
    """Returns where a solution's line is left, in a file that students cannot do without."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise WarpbookError("handout-not-empty", folder=folder)
    spoken, telling = assignment.language or language.current(), telling_lines(assignment.exercises)
    with speaking(spoken):
        files = _files(assignment, telling, all_hints)
    renderings = Renderings.of(files)
    for name, file in files.items():
        renderings.translated(name, file, spoken).write(folder / name)
    Record.of(files, source="").as_file().write(record_file(folder))
    if assignment.language or spoken != ENGLISH:
        choice_of(spoken).write(folder / CHOICE_FILE)
    # A list of starters only repeats what is found in exercises/, and a twin its English.
    leaks = ((leak, Path(leak.file)) for leak in find_leaks(files, telling))
    return [leak for leak, file in leaks if file.name != LIST_NAME and not is_twin(file)]


def _files(assignment: Assignment, telling: dict[bytes, list[str]], all_hints: bool) -> Files:
    exercises = assignment.exercises
    files = tools() | with_twins(places.HOME, _FOR_STUDENTS)
    files |= course_files(assignment, hints=HINTS if all_hints else HINTS - 1)
    for exercise in {each.chapter: each for each in exercises if not each.lab}.values():
        chapter = f"chapters/{exercise.chapter_dir.name}"
        examples = (p.name for p in exercise.chapter_dir.iterdir() if p.suffix in (".cu", ".py"))
        lesson = ("README.md", "figures", *examples)
        files |= with_twins(exercise.root, tuple(f"{chapter}/{name}" for name in lesson))

    ids = {exercise.id for exercise in exercises}
    for name, file in files.items():
        if name.endswith(".md"):
            with speaking(language_of(Path(name))):
                text = _without_answers(file.contents.decode(), telling)
            files[name] = File(_without_dead_links(text, name, files).encode())
        elif name.startswith("grader/warpbook/explain/causes/"):
            files[name] = _without_other_exercises(file, ids)
    files |= restamped(files)
    _withhold_fixes(files, ids)
    files["README.md"] = _readme(assignment)
    for exercise in exercises:
        files |= lab_for_students(exercise, exercise.lab) if exercise.lab else {}
    return files


def _without_answers(markdown: str, telling: dict[bytes, list[str]]) -> str:
    def tells(code: str) -> bool:
        bare = squeezed(code.encode())
        return any(line in bare for line in telling)

    def withheld(code: re.Match[str]) -> str:
        if not code[0].startswith("```"):
            return "`...`" if tells(code[0]) else code[0]
        return re.sub(
            r"(?m)^([ \t]*)(.+)",
            lambda line: line[1] + say("handout-withheld-line") if tells(line[2]) else line[0],
            code[0],
        )

    return _CODE.sub(
        withheld, _SOLUTION_EXCERPT.sub(lambda _: say("handout-withheld-code"), markdown)
    )


def _without_dead_links(markdown: str, name: str, files: Files) -> str:
    def checked(found: re.Match[str]) -> str:
        is_dead = found[2] and os.path.normpath(Path(name).parent / found[2]) not in files
        return found[1] if is_dead else found[0]

    return _CODE_OR_LINK.sub(checked, markdown)


def _without_other_exercises(causes: File, exercises: set[str]) -> File:
    entries = tomllib.loads(causes.contents.decode())
    for entry in entries.values():
        if entry.get("exercise") not in exercises:
            entry.pop("exercise", None)
    return as_toml(entries)


def _withhold_fixes(files: Files, exercises: set[str]) -> None:
    """For an exercise about an error message, the fix that `explain` gives is the answer."""
    for cause in catalogue():
        if cause.exercise and cause.exercise in exercises:
            instead = message("handout-withheld-fix", exercise=cause.exercise)
            files |= with_entry(files, cause.words()[1].id, instead)


def _readme(assignment: Assignment) -> File:
    rows = [
        message(
            "handout-row-timed" if assignment.worth_of_marks(exercise) else "handout-row",
            exercise=exercise.id,
            files=joined((f"`{exercise.folder / name}`" for name in exercise.files), "list"),
            points=f"{assignment.worth(exercise):g}",
            extra=f"{assignment.worth_of_marks(exercise):g}",
        )
        for exercise in assignment.exercises
    ]
    rows += [
        message("handout-row-by-hand", item=item.name, points=f"{item.points:g}")
        for item in assignment.rubric
    ]
    parts = [say("handout-readme", title=assignment.title, rows=lines(*rows))]
    if hidden := [exercise.id for exercise in assignment.exercises if _has_hidden_tests(exercise)]:
        parts.append(say("handout-hidden-tests", exercises=joined(hidden, "list")))
    return File(("\n\n".join(parts) + "\n").encode())


def _has_hidden_tests(exercise: Exercise) -> bool:
    lab_tests = exercise.lab.tests if exercise.lab else ()
    return bool(exercise.hidden_check) or any(test.is_hidden for test in lab_tests)
