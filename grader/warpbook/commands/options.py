"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from warpbook.base.errors import WarpbookError
from warpbook.course.catalog import Course, load_course
from warpbook.learn.workbook.opening import load_workbook
from warpbook.toolchain.backend import Backend

Selectors = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[SELECTOR]...",
        help="A chapter (ch04), an id, or a part of one. Default: all.",
        show_default=False,
    ),
]
BackendOption = Annotated[
    Backend,
    typer.Option(
        "--backend",
        help="sim: the simulator alone. gpu: the GPU as well. auto: gpu if there is one.",
    ),
]
AssignmentOption = Annotated[
    Path | None,
    typer.Option("--assignment", metavar="FILE", help="Points, seed, late policy and more."),
]
OnlyOption = Annotated[
    list[str] | None,
    typer.Option("--only", metavar="SELECTOR", help="Only this chapter or exercise."),
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON for a script to read.")]
OneExercise = Annotated[
    str | None,
    typer.Argument(
        metavar="[SELECTOR]",
        help="An id, or a part of one. Default: the current exercise.",
        show_default=False,
    ),
]
SolutionsFlag = Annotated[bool, typer.Option("--solutions", help="Use solutions/ instead.")]
ExercisesOption = Annotated[
    Path | None,
    typer.Option("--exercises", metavar="DIR", help="Use a folder shaped like exercises/."),
]


def chosen_tree(solutions: bool, exercises: Path | None) -> tuple[Course, Path]:
    """The course, and the folder with the answers."""
    course = load_course() if solutions or exercises else load_workbook()
    if solutions and exercises:
        raise WarpbookError("give --solutions or --exercises, not both.")
    tree = (exercises or (course.solutions_dir if solutions else course.exercises_dir)).absolute()
    if not tree.is_dir():
        raise WarpbookError(f"{tree} is not a folder.")
    return course, tree
