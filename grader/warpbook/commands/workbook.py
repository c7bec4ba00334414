"""Commands that write to a workbook's files."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.commands.options import OneExercise
from warpbook.course.progress import Progress
from warpbook.learn.workbook import reset as resetting
from warpbook.learn.workbook import update as updating
from warpbook.learn.workbook.opening import load_workbook


def reset(selector: OneExercise = None) -> None:
    """Put an exercise's starter back. A copy of your work is kept."""
    course = load_workbook()
    exercise = Progress(course).chosen(selector)
    copies = resetting.reset(course, exercise)
    print(f"{exercise.id} is as it began.")
    if copies:
        print(f"Your work is kept in {places.shown(copies)}")


def update(
    source: Annotated[
        Path | None,
        typer.Option("--from", metavar="DIR", help="A newer copy of Warpbook to take it from."),
    ] = None,
) -> None:
    """Bring in a newer course. Your answers stay, and whatever is replaced is copied first."""
    # The course is not read first, so that an update can finish one that was interrupted.
    root = places.course()
    if places.IS_INSTALLED and root == places.HOME:
        raise WarpbookError("run this inside the workbook that you want to update.")
    changes = updating.update(root, source)
    print(f"Updated {changes.written} files." if changes.written else "The course is up to date.")
    if changes.copies:
        print(f"Those that were replaced are kept in {places.shown(changes.copies)}")
    if changes.kept:
        newer = places.shown(updating.new_versions_dir(root))
        print(f"These have your edits, so they were left alone. Any newer version is in {newer}")
        print(*(f"  {name}" for name in changes.kept), sep="\n")


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Make a new workbook."""
    updating.create(folder)
    print(f"Your workbook is ready. To begin:\n\n  cd {shlex.quote(str(folder))}\n  ./warpbook")
