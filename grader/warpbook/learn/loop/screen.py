"""What the watch loop shows."""

from dataclasses import dataclass

from rich.console import Console
from rich.spinner import Spinner

from warpbook.base import language
from warpbook.base.language import ENGLISH
from warpbook.base.messages import Text, joined, message, say
from warpbook.check.checker import Checked
from warpbook.course.catalog import Course
from warpbook.course.language_choice import chosen_language
from warpbook.course.model import Exercise
from warpbook.course.paths import LearningPath
from warpbook.course.progress import Progress
from warpbook.views.course import end_of_path, hints_page, progress_page, task_page
from warpbook.views.preview import has_colour, preview_page
from warpbook.views.text import Page
from warpbook.views.verdict import verdict_page

FEWEST_VERDICT_ROWS, FIRST_ERROR_LINES = 6, 4
_ERASE_LINE = "\r\x1b[K"
_FRAMES = Spinner("line").frames


@dataclass
class Scene:
    exercise: Exercise
    checked: Checked | None = None
    hints_shown: int = 0
    remark: Text = ""

    @property
    def passed(self) -> bool:
        return self.checked is not None and self.checked.verdict.passed

    @property
    def can_be_traced(self) -> bool:
        return self.checked is not None and self.checked.verdict.replay is not None

    @property
    def can_be_timed(self) -> bool:
        return self.passed and self.exercise.challenge is not None


class Screen:
    def __init__(self, console: Console, course: Course, backend_note: Text) -> None:
        self.console, self._course, self._backend_note = console, course, backend_note
        self._status = ""

    def welcome(self) -> None:
        page = Page(self.console.width)
        page.prose(message("loop-welcome", backend=self._backend_note))
        short = LearningPath.SHORT.among(self._course.exercises)
        if short and Progress(self._course).path is not LearningPath.SHORT:
            page.line()
            page.prose(message("loop-offer-short-path", count=len(short)))
        if (spoken := language.current()) != ENGLISH and not chosen_language(self._course.root):
            page.line()
            page.prose(message("language-offer", language=spoken))
        page.line()
        page.line((message("loop-begin"), "bold"))
        self._show(page)

    def draw(self, scene: Scene) -> None:
        width, course = self.console.width, self._course
        path = Progress(course).path
        page, foot = task_page(course, path, scene.exercise, width), Page(width)
        page.line()
        if scene.hints_shown and not scene.passed:
            foot.add(hints_page(scene.exercise, scene.hints_shown, width))
            foot.line()
        passed = Progress(course).passed()
        if remark := scene.remark or self._encouragement(scene, path, passed):
            foot.prose(remark, style="bold")
            foot.line()
        foot.add(progress_page(course, path, passed))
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
            page.line((message("loop-whole-verdict"), "dim"), indent=2)
        elif checked.picture and (left := rows - page.rows(width)) >= FEWEST_VERDICT_ROWS:
            page.add(preview_page(checked.picture, left, colour=has_colour(self.console)))
        return page

    def show_status(self, checking_seconds: float | None) -> None:
        if checking_seconds is None:
            status = say("loop-waiting")
        elif self.console.is_dumb_terminal:
            status = say("loop-checking")
        else:
            frame = _FRAMES[int(checking_seconds * 5) % len(_FRAMES)]
            status = f"{frame} {say('loop-checking-for', seconds=round(checking_seconds))}"
        if status != self._status:
            self._status = status
            self.console.file.write(
                f"{status}\n" if self.console.is_dumb_terminal else _ERASE_LINE + status
            )
            self.console.file.flush()

    def clear(self) -> None:
        self._status = ""
        self.console.clear()

    def _show(self, page: Page) -> None:
        self.clear()
        page.print(self.console)

    def _encouragement(self, scene: Scene, path: LearningPath, passed: set[str]) -> Text:
        if not scene.passed:
            return ""
        if Progress(self._course).next_unsolved(scene.exercise) is None:
            return end_of_path(self._course, path, passed) or message("loop-course-done")
        chapter = self._course.chapter_of(scene.exercise)
        left = [exercise for exercise in chapter.exercises if exercise.id not in passed]
        if path.widened_to([scene.exercise]).among(left):
            return message("loop-solved")
        done = message("loop-chapter-done", title=chapter.title)
        if left and path is LearningPath.MAIN:
            return joined([done, " ", message("loop-chapter-has-optional", count=len(left))])
        return done

    def _add_keys(self, page: Page, scene: Scene) -> None:
        keys = "s" if scene.passed else "h"
        keys += "t" * scene.can_be_traced + "b" * scene.can_be_timed + "lpanrq"
        parts: list[Text | tuple[Text, str]] = []
        for key in keys:
            parts += [(key, "bold cyan"), ":", message("loop-key", key=key), "  "]
        page.line(*parts)
