"""Commands for setting an assignment."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import say
from warpbook.commands.options import AssignmentOption, OnlyOption
from warpbook.course.catalog import load_course
from warpbook.course.labs import LABS_FOLDER, find_labs
from warpbook.course.model import FIRST_RELEASE
from warpbook.course.starters import chapter_dirs
from warpbook.learn.workbook.opening import load_workbook
from warpbook.toolchain import packages


def new(
    exercise: Annotated[str, typer.Argument(metavar="chNN.name", help="help-new-exercise")],
    private: Annotated[Path | None, typer.Option("--in", metavar="DIR", help="help-new-in")] = None,
    lab: Annotated[bool, typer.Option("--lab", help="help-new-lab")] = False,
) -> None:
    from warpbook.teach.authoring.scaffold import scaffold, scaffold_lab

    root = private.absolute() if private else load_workbook().root
    course, chapter = load_course(), exercise.partition(".")[0]
    is_elsewhere = root.resolve() != course.root.resolve()
    for taken in (each for each in course.chapters if each.id == chapter):
        if taken.added_in == FIRST_RELEASE:
            is_free = not is_elsewhere
        else:  # Private work would hide it, which only work that had the number first may do.
            is_free = _uses_number(root, chapter) if is_elsewhere else not lab
        if not is_free:
            raise WarpbookError("new-public-chapter", chapter=chapter)
    if lab and any(exercise == other.id for other in (*course.exercises, *find_labs(root))):
        raise WarpbookError("new-id-taken", exercise=exercise)
    labs = root if private else root / LABS_FOLDER
    for path in scaffold_lab(exercise, labs) if lab else scaffold(exercise, root, course.hidden):
        print(say("new-wrote", path=places.shown(path)))
    where = f" --course {shlex.quote(str(private))}" if private else ""
    command = f"./warpbook verify {exercise}{where}"
    if lab:
        print(say("new-next-lab", command=command))
    else:
        print(say("new-next", command=f"{command} --publish"))


def _uses_number(root: Path, chapter: str) -> bool:
    numbers = [folder.name.partition("_")[0] for folder in chapter_dirs(root)]
    return chapter in numbers or any(lab.chapter == chapter for lab in find_labs(root))


def handout(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="help-handout-folder")],
    assignment_file: AssignmentOption = None,
    only: OnlyOption = None,
    all_hints: Annotated[bool, typer.Option("--all-hints", help="help-handout-all-hints")] = False,
) -> None:
    packages.make_importable(packages.requirements("authoring"))
    from warpbook.teach.authoring.handout import write_handout
    from warpbook.teach.grading.assignment import load_assignment
    from warpbook.teach.proof.publishing import unpublished

    assignment = load_assignment(assignment_file).narrowed(only or [])
    leaks = write_handout(assignment, folder, all_hints=all_hints)
    print(say("handout-wrote", folder=folder, count=len(assignment.exercises)))
    for chapter in assignment.course.chapters:
        for name in unpublished(chapter, assignment.exercises):
            print(say("handout-unpublished", name=name))
    if leaks:
        print(say("handout-leaks"))
        for exercise in assignment.exercises:
            if found := [f"{x.file}:{x.line}" for x in leaks if x.exercise == exercise.id]:
                first, *rest = found
                print(" ", say("handout-leak", exercise=exercise.id, place=first, more=len(rest)))


def gradescope(
    out: Annotated[Path, typer.Option(metavar="FILE", help="help-gradescope-out")],
    assignment_file: AssignmentOption = None,
    only: OnlyOption = None,
) -> None:
    packages.make_importable(packages.requirements("authoring"))
    from warpbook.teach.authoring.autograder import write_autograder
    from warpbook.teach.grading.assignment import load_assignment

    if out.suffix != ".zip":
        raise WarpbookError("gradescope-not-zip")
    assignment = load_assignment(assignment_file).narrowed(only or [])
    write_autograder(assignment, assignment_file, out)
    total = sum(map(assignment.worth, assignment.exercises))
    print(say("gradescope-wrote", file=out, points=f"{total:g}"))
    if assignment.rubric:
        print(say("gradescope-no-rubric"))


def gradescope_run(root: Path, prepare: bool = False) -> None:
    """What the autograder's two scripts call."""
    packages.make_importable(packages.requirements("grading"))
    from warpbook.teach.grading.gradescope import Autograder

    if prepare:
        Autograder(root).prepare()
    elif not Autograder(root).grade():
        raise typer.Exit(1)
