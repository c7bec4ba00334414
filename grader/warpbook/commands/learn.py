"""The watch loop, and a command for each of its keys."""

import sys
from typing import Annotated

import typer

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Message, message, say
from warpbook.check.checker import Checker
from warpbook.check.grader import Grader
from warpbook.commands.options import BackendOption, OneExercise
from warpbook.course.catalog import Course, load_course
from warpbook.course.model import Exercise
from warpbook.course.paths import LearningPath
from warpbook.course.progress import Progress
from warpbook.course.submission import read_submission
from warpbook.learn.workbook.opening import load_workbook
from warpbook.toolchain import native
from warpbook.toolchain.backend import Backend, choose_gpu
from warpbook.views.course import end_of_path, hints_page, progress_page, task_page
from warpbook.views.text import Page, console
from warpbook.views.verdict import verdict_page

PathOption = Annotated[LearningPath | None, typer.Option("--path", help="help-path")]


def watch(
    selector: OneExercise = None, backend: BackendOption = Backend.AUTO, path: PathOption = None
) -> None:
    course = load_workbook()
    progress = Progress(course)
    if path:
        progress.take(path)
    exercise = progress.start_of(selector) if selector else progress.resume()
    checker = Checker(course, Grader(choose_gpu(backend), eager=True), course.exercises_dir)
    if sys.stdin.isatty() and sys.stdout.isatty():
        _loop(checker, exercise or progress.current())
    else:
        _check_once(checker, exercise)


def hint(
    selector: OneExercise = None,
    number: Annotated[int | None, typer.Argument(min=1, help="help-hint-number")] = None,
) -> None:
    progress, screen = Progress(load_workbook()), console()
    exercise = progress.chosen(selector)
    shown = number or progress.read_next_hint(exercise)
    screen.print(exercise.id, style="bold")
    hints_page(exercise, shown, screen.width).print(screen)


def lesson(selector: OneExercise = None) -> None:
    from warpbook.views.reading import lesson_view, read

    course = load_course()
    exercise = course.select([selector])[0] if selector else Progress(course).current()
    read(lesson_view(exercise), console())


def solution(selector: OneExercise = None) -> None:
    from warpbook.views.reading import read, solution_view

    course = load_workbook()
    exercise = Progress(course).chosen(selector)
    has_one = not read_submission(exercise, course.solutions_dir).problem
    if has_one and exercise.id not in Progress(course).passed():
        raise WarpbookError("loop-not-passed", exercise=exercise.id)
    read(solution_view(course, exercise), console())


def next_exercise() -> None:
    course, screen = load_workbook(), console()
    progress = Progress(course)
    if following := progress.next_unsolved(progress.current()):
        progress.turn_to(following)
        task_page(course, progress.path, following, screen.width).print(screen)
    else:
        _tell_of_the_end(course, message("loop-none-left"))


def _tell_of_the_end(course: Course, if_nothing_is_left: Message) -> None:
    progress, screen = Progress(course), console()
    page = Page(screen.width)
    page.prose(end_of_path(course, progress.path, progress.passed()) or if_nothing_is_left)
    page.print(screen)


def _loop(checker: Checker, exercise: Exercise) -> None:
    from warpbook.learn.loop.keyboard import read_key, single_keys
    from warpbook.learn.loop.screen import Screen
    from warpbook.learn.loop.tutor import Loop

    native.prepare()
    gpu = checker.grader.gpu
    note = message("loop-with-gpu", gpu=gpu.name) if gpu else message("loop-without-gpu")
    screen = Screen(console(), checker.course, note)
    try:
        with single_keys():
            key = ""
            if Progress(checker.course).is_newcomer:
                screen.welcome()
                key = read_key(None)
            if key != "q":
                Loop(checker, screen, exercise).run(key)
    except KeyboardInterrupt:
        pass
    screen.console.print("\n" + say("loop-goodbye"))


def _check_once(checker: Checker, exercise: Exercise | None) -> None:
    """Without a terminal: goes on past what turns out to be solved, to the first failure."""
    course, screen = checker.course, console()
    progress = Progress(course)
    while exercise:
        progress.turn_to(exercise)
        checked = checker.check(exercise)
        if not checked.verdict.passed:
            task_page(course, progress.path, exercise, screen.width).print(screen)
            screen.print()
        verdict_page(checked, screen.width).print(screen)
        screen.print()
        if not checked.verdict.passed:
            break
        exercise = progress.next_unsolved(exercise)
    progress_page(course, progress.path, progress.passed()).print(screen)
    if exercise:
        screen.print(say("loop-edit-and-rerun"))
    else:
        _tell_of_the_end(course, message("loop-well-done"))
