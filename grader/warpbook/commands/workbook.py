"""Commands that write to a workbook's files."""

import os
import shlex
from pathlib import Path
from typing import Annotated

import typer

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.language import ENGLISH, VARIABLE, current, language_named, languages, speaking
from warpbook.base.messages import joined, message, say
from warpbook.commands.options import OneExercise
from warpbook.course.language_choice import known_language
from warpbook.course.progress import Progress
from warpbook.learn.workbook import reset as resetting
from warpbook.learn.workbook import update as updating
from warpbook.learn.workbook.language import change_language
from warpbook.learn.workbook.opening import load_workbook


def reset(selector: OneExercise = None) -> None:
    course = load_workbook()
    exercise = Progress(course).chosen(selector)
    copies = resetting.reset(course, exercise)
    print(say("workbook-reset", exercise=exercise.id))
    if copies:
        print(say("workbook-work-kept", folder=places.shown(copies)))


def update(
    source: Annotated[
        Path | None, typer.Option("--from", metavar="DIR", help="help-update-from")
    ] = None,
) -> None:
    # The course is not read first, so that an update can finish one that was interrupted.
    root = places.course()
    if places.IS_INSTALLED and root == places.HOME:
        raise WarpbookError("workbook-update-outside")
    changes = updating.update(root, source)
    print(say("workbook-updated", count=changes.written))
    if changes.copies:
        print(say("workbook-replaced-kept", folder=places.shown(changes.copies)))
    if changes.kept:
        print(say("workbook-edits-kept", folder=places.shown(updating.new_versions_dir(root))))
        print(*(f"  {name}" for name in changes.kept), sep="\n")


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="help-init-folder")],
    name: Annotated[
        str | None, typer.Option("--lang", metavar="CODE", help="help-init-language")
    ] = None,
) -> None:
    code = current() if name is None else known_language(name)
    updating.create(folder, "" if name is None and code == ENGLISH else code)
    with speaking(code):
        print(say("workbook-ready", folder=shlex.quote(str(folder))))


def language(
    name: Annotated[str | None, typer.Argument(metavar="[CODE]", help="help-language-name")] = None,
) -> None:
    if name is None:
        known = joined(languages(), "list")
        print(say("language-current", name=message("language-name"), known=known))
        return
    code = known_language(name)
    change = change_language(load_workbook(), code)
    with speaking(code):
        print(say("language-changed", name=message("language-name"), count=change.rewritten))
        if change.edited:
            print(say("language-edits-kept", count=change.edited))
        if language_named(os.environ.get(VARIABLE, "")) not in (None, code):
            print(say("language-overruled"))
