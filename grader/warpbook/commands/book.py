from pathlib import Path
from typing import Annotated

import typer

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import say
from warpbook.commands.options import Selectors
from warpbook.course.catalog import load_course
from warpbook.toolchain import packages
from warpbook.views.text import console


def book(
    out: Annotated[Path, typer.Option(metavar="DIR", help="help-book-out")],
    selectors: Selectors = None,
) -> None:
    from warpbook.book.assembly import write_book
    from warpbook.book.destination import require_replaceable

    course = load_course()
    # A lab's verdict may tell of its hidden tests.
    exercises = [exercise for exercise in course.select(selectors or []) if not exercise.lab]
    if not exercises:
        raise WarpbookError("book-only-labs")
    require_replaceable(out)
    packages.make_importable(packages.requirements("book"))
    write_book(course, exercises, out)
    console().print(say("show-open", file=places.shown(out / "index.html")))
