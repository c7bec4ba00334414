"""The watch loop: checks the current exercise on every save, and answers single keys."""

from collections.abc import Callable

from rich.console import RenderableType

from warpbook.base import places
from warpbook.base.errors import WarpbookError, describe
from warpbook.base.messages import joined, message, say
from warpbook.base.notices import working
from warpbook.check.checker import Checker
from warpbook.course.model import Exercise
from warpbook.course.progress import Progress
from warpbook.learn.loop.background import BackgroundCheck
from warpbook.learn.loop.keyboard import END_OF_INPUT, read_key
from warpbook.learn.loop.saves import SaveWatcher
from warpbook.learn.loop.screen import Scene, Screen
from warpbook.learn.workbook.reset import reset
from warpbook.views.course import list_page
from warpbook.views.reading import lesson_view, read, solution_view
from warpbook.views.verdict import verdict_page

POLL_SECONDS = 0.03
ROWS_OF_THE_PROMPT = 4


class Loop:
    def __init__(self, checker: Checker, screen: Screen, exercise: Exercise) -> None:
        self._checker, self._course, self._screen = checker, checker.course, screen
        self._progress = Progress(checker.course)
        self._check = BackgroundCheck(checker)
        self._actions: dict[str, Callable[[], None]] = {
            "h": self._hint,
            "l": self._lesson,
            "v": self._verdict,
            "p": self._page,
            "t": self._trace,
            "b": self._bench,
            "a": self._list,
            "n": self._next,
            "r": self._reset,
            "s": self._solution,
        }
        self._scene = Scene(exercise)
        self._saves = SaveWatcher(exercise, self._course.exercises_dir)

    def run(self, first_key: str = "") -> None:
        try:
            self._attempt(lambda: self._turn_to(self._scene.exercise))
            if first_key == "l":
                self._attempt(self._lesson)
            size = None
            while (key := read_key(POLL_SECONDS)) not in ("q", END_OF_INPUT):
                if action := self._actions.get(key):
                    self._scene.remark = ""
                    self._attempt(action)
                changed = self._attempt(self._follow_saves)
                if action or changed or size != self._screen.console.size:
                    size = self._screen.console.size
                    self._screen.draw(self._scene)
                self._screen.show_status(self._check.seconds)
        finally:
            self._check.cancel()

    def _attempt(self, step: Callable[[], bool | None]) -> bool:
        """A full disk, say, is worth a remark, but no reason to end the loop."""
        try:
            return bool(step())
        except (WarpbookError, OSError) as error:
            self._scene.remark = message("loop-sorry", problem=describe(error))
            return True

    def _follow_saves(self) -> bool:
        if self._saves.was_saved():
            self._scene.checked, self._scene.remark = None, ""
            self._check.start(self._scene.exercise)
            return True
        if checked := self._check.take_result():
            self._scene.checked = checked
        return checked is not None

    def _turn_to(self, exercise: Exercise) -> None:
        self._scene = Scene(exercise)
        self._saves = SaveWatcher(exercise, self._course.exercises_dir)
        self._check.start(exercise)
        self._progress.turn_to(exercise)

    def _hint(self) -> None:
        scene = self._scene
        if scene.passed:
            scene.remark = message("loop-no-hint-needed")
        elif not scene.exercise.hints:
            scene.remark = message("task-no-hints")
        elif scene.hints_shown == len(scene.exercise.hints):
            scene.remark = message("loop-last-hint")
        elif scene.hints_shown < (read_before := self._progress.hints_read(scene.exercise)):
            scene.hints_shown = read_before
        else:
            scene.hints_shown = self._progress.read_next_hint(scene.exercise)

    def _lesson(self) -> None:
        self._read(lesson_view(self._scene.exercise))

    def _verdict(self) -> None:
        if self._scene.checked:
            self._read(verdict_page(self._scene.checked, self._screen.console.width).text)

    def _page(self) -> None:
        from warpbook.learn.show.page import write_page

        if self._scene.checked is None:
            self._scene.remark = message("loop-wait-for-verdict")
            return
        with working(joined(["\n", message("loop-recording")])):
            path, _ = write_page(self._course, self._scene.checked)
        self._scene.remark = message("show-open", file=places.shown(path))

    def _trace(self) -> None:
        from warpbook.learn.trace.answers import trace_answer
        from warpbook.learn.trace.following import Wish
        from warpbook.learn.trace.terminal import trace_page

        if (checked := self._scene.checked) is None:
            self._scene.remark = message("loop-wait-for-verdict")
            return
        with working(joined(["\n", message("trace-working")])):
            trace = trace_answer(checked, None, Wish())
        width, height = self._screen.console.size
        rows = height - ROWS_OF_THE_PROMPT
        self._read(trace_page(trace, checked.exercise.id, checked.submission, width, rows).text)

    def _bench(self) -> None:
        from warpbook.speed.bench import time_with_steps
        from warpbook.speed.estimates.gpu import load_gpu
        from warpbook.speed.estimates.ladder import estimate_with_steps
        from warpbook.views.speed import estimated_page, speed_page

        checked, width = self._scene.checked, self._screen.console.width
        if not (checked and self._scene.can_be_timed):
            return
        with working(joined(["\n", message("loop-timing")])):
            if self._checker.grader.gpu and not checked.verdict.without_gpu:
                speed = time_with_steps(self._checker, checked)
                page = speed_page(checked.exercise, checked.submission, speed, width)
            else:
                speed = estimate_with_steps(self._checker, checked, gpu := load_gpu())
                page = estimated_page(checked, speed, gpu, width)
        self._read(page.text)

    def _list(self) -> None:
        progress = self._progress
        page = list_page(self._course, progress.path, progress.passed(), self._scene.exercise)
        page.line(message("loop-jump"))
        self._read(page.text)

    def _solution(self) -> None:
        if self._scene.passed:
            self._read(solution_view(self._course, self._scene.exercise))
        else:
            self._scene.remark = message("loop-solution-closed")

    def _next(self) -> None:
        following = self._progress.next_unsolved(self._scene.exercise)
        if following in (None, self._scene.exercise):
            self._scene.remark = message("loop-no-other")
        elif following:
            self._turn_to(following)

    def _reset(self) -> None:
        self._scene.remark = message("loop-confirm-reset")
        self._screen.draw(self._scene)
        self._scene.remark = ""
        if read_key(None) != "y":
            return
        copies = reset(self._course, self._scene.exercise)
        self._turn_to(self._scene.exercise)
        if copies:
            self._scene.remark = message("workbook-work-kept", folder=places.shown(copies))

    def _read(self, view: RenderableType) -> None:
        self._screen.clear()
        if not read(view, self._screen.console):
            self._screen.console.print("\n" + say("loop-go-back"), style="bold")
            read_key(None)
