"""Commands for setting an assignment."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.commands.options import AssignmentOption, OnlyOption
from warpbook.course.catalog import load_course
from warpbook.learn.workbook.opening import load_workbook
from warpbook.toolchain import packages


def new(
    exercise: Annotated[str, typer.Argument(metavar="chNN.name", help="The new exercise's id.")],
    private: Annotated[
        Path | None,
        typer.Option("--in", metavar="DIR", help="A private folder. Default: this workbook."),
    ] = None,
) -> None:
    """Start an exercise of your own, with its check, starter, solution and lesson."""
    from warpbook.teach.authoring.scaffold import scaffold

    root = private.absolute() if private else load_workbook().root
    course, chapter = load_course(), exercise.partition(".")[0]
    if root.resolve() != course.root.resolve() and chapter in (c.id for c in course.chapters):
        raise WarpbookError(f"the course has a {chapter}. Give private work a number such as ch20.")
    for path in scaffold(exercise, root):
        print(f"Wrote {places.shown(path)}")
    where = f" --course {shlex.quote(str(private))}" if private else ""
    command = f"./warpbook verify {exercise}{where} --publish"
    print(f"Make them your own, then prove them and publish the starter:\n\n  {command}")


def handout(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    assignment_file: AssignmentOption = None,
    only: OnlyOption = None,
    all_hints: Annotated[
        bool, typer.Option("--all-hints", help="Keep each third hint, which is nearly the answer.")
    ] = False,
) -> None:
    """Make the students' workbook for an assignment, with no solutions."""
    packages.make_importable(packages.requirements("authoring"))
    from warpbook.teach.authoring.handout import write_handout
    from warpbook.teach.grading.assignment import load_assignment
    from warpbook.teach.proof.publishing import unpublished

    assignment = load_assignment(assignment_file).narrowed(only or [])
    leaks = write_handout(assignment, folder, all_hints=all_hints)
    print(f"Wrote {folder}, with {len(assignment.exercises)} of the course's exercises.")
    for chapter in assignment.course.chapters:
        for name in unpublished(chapter, assignment.exercises):
            print(f"It has {name} as last published. `verify --publish` records a new starter.")
    if leaks:
        print("Students need these files, but each has a line that a solution adds to its starter:")
        for exercise in assignment.exercises:
            if found := [f"{x.file}:{x.line}" for x in leaks if x.exercise == exercise.id]:
                more = f" and {len(found) - 1} more" if found[1:] else ""
                print(f"  {exercise.id}: {found[0]}{more}")


def gradescope(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The zip to write.")],
    assignment_file: AssignmentOption = None,
    only: OnlyOption = None,
) -> None:
    """Make an autograder for Gradescope."""
    packages.make_importable(packages.requirements("authoring"))
    from warpbook.teach.authoring.autograder import write_autograder
    from warpbook.teach.grading.assignment import load_assignment

    if out.suffix != ".zip":
        raise WarpbookError("--out must name a zip, such as autograder.zip.")
    assignment = load_assignment(assignment_file).narrowed(only or [])
    write_autograder(assignment, assignment_file, out)
    total = sum(map(assignment.worth, assignment.exercises))
    print(f"Wrote {out}. It holds the solutions and the seed, so keep it from students.")
    print(f"On Gradescope, set the autograder's points to {total:g}.")


def gradescope_run(root: Path, prepare: bool = False) -> None:
    """What the autograder's two scripts call."""
    packages.make_importable(packages.requirements("grading"))
    from warpbook.teach.grading.gradescope import Autograder

    if prepare:
        Autograder(root).prepare()
    elif not Autograder(root).grade():
        raise typer.Exit(1)
