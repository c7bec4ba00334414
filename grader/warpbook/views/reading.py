"""Longer things to read: a lesson, and a solution beside the student's answer."""

import difflib
import os
import re
import shlex
import shutil
import subprocess
from itertools import zip_longest

from rich import box
from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from warpbook.base import language, places
from warpbook.base.display_width import SOFT_BREAK, with_soft_breaks
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import say
from warpbook.base.stamps import twin
from warpbook.course.catalog import Course
from warpbook.course.model import Exercise
from warpbook.course.rendering import in_language
from warpbook.course.submission import read_submission
from warpbook.views.text import WIDEST, plain

_UNCHANGED, _CHANGED = [("  ", "dim")] * 2, [("- ", "yellow"), ("+ ", "green")]


def lesson_view(exercise: Exercise) -> RenderableType:
    from rich.markdown import Markdown

    def figure(found: re.Match[str]) -> str:
        file = places.shown(exercise.lesson.parent / found[2])
        return "> " + say("task-figure", title=found[1], file=file)

    if exercise.lab and not exercise.lesson.is_file():
        return Text(plain(exercise.task))
    lesson = twin(exercise.lesson).read_text(encoding="utf-8-sig")
    text = with_soft_breaks(re.sub(r"!\[([^\]]*)\]\(([^)]+)\)", figure, lesson))
    return Markdown(text, hyperlinks=False, code_theme="ansi_dark")


def solution_view(course: Course, exercise: Exercise) -> RenderableType:
    theirs = read_submission(exercise, course.exercises_dir)
    ours = read_submission(exercise, course.solutions_dir)
    if ours.problem:
        raise WarpbookError("task-no-solutions")
    # Both in one language, so that the starter's comments do not all differ.
    theirs, ours = (in_language(exercise, side, language.current()) for side in (theirs, ours))
    parts: list[RenderableType] = []
    for name in exercise.files:
        left, right = (
            side.files.get(name, b"").decode(errors="replace").splitlines()
            for side in (theirs, ours)
        )
        if left != right:
            parts += [Text(places.shown(ours.folder / name), "cyan"), _side_by_side(left, right)]
    return Group(*parts) if parts else Text(say("task-same-as-ours"))


def _side_by_side(left: list[str], right: list[str]) -> Table:
    table = Table(box=box.MINIMAL, expand=True, show_edge=False, pad_edge=False)
    for heading in ("task-your-answer", "task-our-solution"):
        table.add_column(f"  {say(heading)}", ratio=1, overflow="fold")
    hunks = difflib.SequenceMatcher(None, left, right, autojunk=False).get_grouped_opcodes(2)
    for number, hunk in enumerate(hunks):
        if number > 0:
            table.add_row("  ...", "  ...", style="dim")
        for change, left_start, left_end, right_start, right_end in hunk:
            marks = _UNCHANGED if change == "equal" else _CHANGED
            for pair in zip_longest(left[left_start:left_end], right[right_start:right_end]):
                table.add_row(*map(_cell, pair, marks))
    return table


def _cell(line: str | None, mark: tuple[str, str]) -> Text:
    sign, style = mark
    return Text("" if line is None else sign + plain(line), style)


def read(view: RenderableType, screen: Console) -> bool:
    """Shows the view, in the user's pager if it is long. Returns whether a pager was used."""
    with screen.capture() as captured:
        screen.print(view, soft_wrap=False, width=min(screen.width, 2 * WIDEST))
    text = captured.get().replace(SOFT_BREAK, "")
    pager = shlex.split(os.environ.get("PAGER") or "less")
    is_long = text.count("\n") >= screen.height
    if screen.is_terminal and is_long and pager and shutil.which(pager[0]):
        options = {"LESS": f"-R -K -Ps{say('task-pager-keys')}"}
        subprocess.run(pager, input=text.encode(), env=os.environ | options)
        return True
    screen.file.write(text)
    screen.file.flush()
    return False
