import json
import re
from pathlib import Path
from typing import Annotated

import typer

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import message
from warpbook.base.notices import working
from warpbook.base.storage import scratch_folder
from warpbook.build.compiler import Target
from warpbook.check.checker import Checker
from warpbook.check.grader import DEFAULT_SEED, Grader
from warpbook.check.simulator import place_of
from warpbook.check.source_line import Line
from warpbook.commands.options import (
    CaseOption,
    ExercisesOption,
    JsonFlag,
    SeedOption,
    SolutionsFlag,
    chosen_tree,
)
from warpbook.commands.run import ArchOption, Flags, built_program, chosen_architecture
from warpbook.course.catalog import Course
from warpbook.course.progress import Progress
from warpbook.learn.trace.answers import trace_answer
from warpbook.learn.trace.following import Wish, follow
from warpbook.learn.trace.replays import program_replayer
from warpbook.learn.trace.terminal import trace_json, trace_page
from warpbook.toolchain import native
from warpbook.views.program import sources_at
from warpbook.views.text import console

ROWS_IN_A_PIPE = 40


def trace(
    context: typer.Context,
    selector: Annotated[
        str | None,
        typer.Argument(metavar="[SELECTOR | FILE.cu]", help="help-trace-what", show_default=False),
    ] = None,
    solutions: SolutionsFlag = False,
    exercises: ExercisesOption = None,
    case: CaseOption = None,
    launch: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="help-trace-launch")
    ] = None,
    block: Annotated[str | None, typer.Option(metavar="X,Y,Z", help="help-trace-block")] = None,
    thread: Annotated[str | None, typer.Option(metavar="X,Y,Z", help="help-trace-thread")] = None,
    seed: SeedOption = DEFAULT_SEED,
    arch: ArchOption = None,
    flags: Flags = None,
    as_json: JsonFlag = False,
) -> None:
    wish = Wish(launch, _position("--block", block), _position("--thread", thread))
    course, tree = chosen_tree(solutions, exercises)
    native.prepare()
    if selector and _is_own_program(selector, course):
        if case:
            raise WarpbookError("trace-case-of-program")
        target = Target(chosen_architecture(arch), optimised=False)
        with scratch_folder() as scratch:
            program = built_program([Path(selector)], target, flags or [], scratch)
            with working(message("trace-working")):
                path = follow(program_replayer(program, context.obj, target.architecture), wish)
        lines = [*(Line(step.file, step.line) for step in path.steps), *path.log.stores.values()]
        title, sources = selector, sources_at({place_of(line, path.source_dir) for line in lines})
    else:
        exercise = Progress(course).chosen(selector)
        with working(message("trace-working")):
            checked = Checker(course, Grader(seed=seed, eager=True), tree).check(exercise)
            path = trace_answer(checked, case, wish)
        title, sources = exercise.id, checked.submission
    if as_json:
        print(json.dumps(trace_json(path, sources)))
        return
    screen = console()
    rows = screen.height - 1 if screen.is_terminal else ROWS_IN_A_PIPE
    trace_page(path, title, sources, screen.width, rows).print(screen)


def _position(option: str, typed: str | None) -> tuple[int, ...] | None:
    if typed is None:
        return None
    if not re.fullmatch(r"\(?\s*[0-9]{1,10}(\s*,\s*[0-9]{1,10}){0,2}\s*\)?", typed.strip()):
        raise WarpbookError("trace-not-a-position", option=option, typed=typed)
    return tuple(map(int, re.findall(r"\d+", typed)))


def _is_own_program(selector: str, course: Course) -> bool:
    """An exercise's own file stands for the exercise."""
    path = Path(selector).absolute()
    return path.suffix.lower() == ".cu" and not any(course.owns(e, path) for e in course.exercises)
