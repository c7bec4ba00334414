"""What the watch loop shows."""

from dataclasses import dataclass

from rich.console import Console

from warpbook.base.notices import ERASE_LINE, SPINNER
from warpbook.check.checker import Checked
from warpbook.course.catalog import Course
from warpbook.course.model import Exercise
from warpbook.course.progress import Progress
from warpbook.views.course import hints_page, progress_page, task_page
from warpbook.views.preview import has_colour, preview_page
from warpbook.views.text import Page
from warpbook.views.verdict import verdict_page

FEWEST_VERDICT_ROWS, FIRST_ERROR_LINES = 6, 4
WELCOME = """\
Welcome to Warpbook!

Each exercise is a small CUDA program with one thing wrong or missing. Keep this window open, \
and fix the file in your editor. Each time you save, it is compiled and checked again, and the \
result appears here.

  * Every chapter begins with a lesson. Press l to read it.
  * Stuck? Press h for a hint. There are three for each exercise.
  * Press p for a page that shows what each of your threads did.
  * When an exercise passes, press s to compare it with our solution,
    and n to go on.
"""


@dataclass
class Scene:
    exercise: Exercise
    checked: Checked | None = None
    hints_shown: int = 0
    remark: str = ""

    @property
    def passed(self) -> bool:
        return self.checked is not None and self.checked.verdict.passed

    @property
    def can_be_timed(self) -> bool:
        ran_on_gpu = self.checked is not None and "gpu" in self.checked.verdict.backends
        return self.passed and ran_on_gpu and self.exercise.challenge is not None


class Screen:
    def __init__(self, console: Console, course: Course, backend_note: str) -> None:
        self.console, self._course, self._backend_note = console, course, backend_note
        self._status = ""

    def welcome(self) -> None:
        page = Page(self.console.width)
        page.prose(WELCOME)
        page.line()
        page.prose(self._backend_note)
        page.line()
        page.line(("Press l for the first lesson, or any other key to begin.", "bold"))
        self._show(page)

    def draw(self, scene: Scene) -> None:
        width, course = self.console.width, self._course
        page, foot = task_page(course, scene.exercise, width), Page(width)
        page.line()
        if scene.hints_shown and not scene.passed:
            foot.add(hints_page(scene.exercise, scene.hints_shown, width))
            foot.line()
        passed = Progress(course).passed()
        if remark := scene.remark or self._encouragement(scene, passed):
            foot.prose(remark, style="bold")
            foot.line()
        foot.add(progress_page(course, passed))
        self._add_keys(foot, scene)
        if scene.checked:
            # A blank line and the status line need their rows too.
            room = self.console.height - page.rows(width) - foot.rows(width) - 2
            page.add(self._verdict_within(scene.checked, max(room, FEWEST_VERDICT_ROWS)))
            page.line()
        page.add(foot)
        self._show(page)

    def _verdict_within(self, checked: Checked, rows: int) -> Page:
        """The start of a verdict matters most, so it must never scroll away."""
        width = self.console.width
        page = verdict_page(checked, width)
        if page.rows(width) > rows:
            page = verdict_page(checked, width, log_lines=FIRST_ERROR_LINES)
            page.cut_to(rows - 1, width)
            page.line(("Press v for the whole verdict.", "dim"), indent=2)
        elif checked.picture and (left := rows - page.rows(width)) >= FEWEST_VERDICT_ROWS:
            page.add(preview_page(checked.picture, left, colour=has_colour(self.console)))
        return page

    def show_status(self, checking_seconds: float | None) -> None:
        status = "Waiting for you to save."
        if checking_seconds is not None:
            frame = SPINNER[int(checking_seconds * 5) % len(SPINNER)]
            status = f"{frame} Checking ... {checking_seconds:.0f} s"
        if self.console.is_dumb_terminal:
            status = status if checking_seconds is None else "Checking ..."
        if status != self._status:
            self._status = status
            self.console.file.write(
                f"{status}\n" if self.console.is_dumb_terminal else ERASE_LINE + status
            )
            self.console.file.flush()

    def clear(self) -> None:
        self._status = ""
        self.console.clear()

    def _show(self, page: Page) -> None:
        self.clear()
        page.print(self.console)

    def _encouragement(self, scene: Scene, passed: set[str]) -> str:
        if not scene.passed:
            return ""
        if len(passed) == len(self._course.exercises):
            return "That was the last one. You have finished the course. Well done!"
        chapter = self._course.chapter_of(scene.exercise)
        if all(exercise.id in passed for exercise in chapter.exercises):
            return (
                f"Chapter done: {chapter.title}. Press n for the next one, then l for its lesson."
            )
        return "Solved! Press s to see our solution and why it works, or n to go on."

    def _add_keys(self, page: Page, scene: Scene) -> None:
        first = ("s", "solution") if scene.passed else ("h", "hint")
        keys = [
            first,
            *([("b", "bench")] if scene.can_be_timed else []),
            ("l", "lesson"),
            ("p", "page"),
            ("a", "all"),
            ("n", "next"),
            ("r", "reset"),
            ("q", "quit"),
        ]
        page.line(*(part for key, action in keys for part in ((key, "bold cyan"), f":{action}  ")))
