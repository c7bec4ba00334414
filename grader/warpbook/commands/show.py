from pathlib import Path
from typing import Annotated

import typer

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import message, say
from warpbook.base.notices import working
from warpbook.check.checker import Checker
from warpbook.check.grader import Grader
from warpbook.commands.options import OneExercise
from warpbook.course.progress import Progress
from warpbook.learn.workbook.opening import load_workbook
from warpbook.toolchain import native
from warpbook.views.text import console
from warpbook.views.verdict import verdict_page


def show(
    selector: OneExercise = None,
    case: Annotated[str | None, typer.Option(metavar="LABEL", help="help-show-case")] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="help-show-out")] = None,
) -> None:
    from warpbook.learn.show.page import write_page
    from warpbook.learn.show.terminal import comparison_page
    from warpbook.views.preview import has_colour

    course, screen = load_workbook(), console()
    exercise = Progress(course).chosen(selector)
    if out and out.suffix.lower() not in (".html", ".htm"):
        raise WarpbookError("show-not-html", file=out)
    native.prepare()
    with working(message("show-recording", exercise=exercise.id)):
        checked = Checker(course, Grader(eager=True), course.exercises_dir).check(exercise)
        path, recording = write_page(course, checked, case, out)
    verdict_page(checked, screen.width).print(screen)
    if recording:
        comparison_page(recording, colour=has_colour(screen)).print(screen)
    screen.print(say("show-open", file=places.shown(path)))
