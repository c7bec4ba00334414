"""The pages of `warpbook show` for a few starters: one for each kind of picture, and a trace."""

from dataclasses import dataclass
from typing import get_args

from warpbook.base.messages import say
from warpbook.book.draft import Draft, Menu, exercise_page
from warpbook.book.listings import without_local_paths
from warpbook.check.checker import Checked
from warpbook.check.grader import in_parallel
from warpbook.course.catalog import Course
from warpbook.course.model import Picture
from warpbook.learn.show.figures.sections import samples_for
from warpbook.learn.show.page import page_html
from warpbook.learn.show.recording import Recording, record
from warpbook.speed.estimates.cases import SampledCase
from warpbook.speed.estimates.gpu import load_gpu

TRACE = "trace"
# Where one of these is left out of the book, another starter with such a picture stands in.
FAVOURITES = (
    "ch07.missing_barrier",
    "ch08.strided_copy",
    "ch08.bank_conflicts",
    "ch09.divergence",
    "ch11.roofline",
    "ch12.join_streams",
)
# The other threads' steps and the maps are most of a page's size, so only the trace has them.
TRACE_RECORDS = 20_000
ESTIMATED = ("divergence", "roofline", "timeline")  # These need a slow run at full size.


@dataclass(frozen=True)
class Exhibit:
    kind: str  # The id of its section on the page.
    exercise: str
    recording: Recording | None
    sampled: list[SampledCase]


def record_exhibits(course: Course, starters: dict[str, Checked]) -> list[Exhibit]:
    ranked = sorted(starters.values(), key=lambda checked: checked.exercise.id not in FAVOURITES)
    fitting = {
        kind: [checked for checked in ranked if checked.exercise.pictures[:1] == (kind,)]
        for kind in get_args(Picture)
    }
    fitting[TRACE] = [checked for checked in ranked if checked.verdict.replay]
    kinds = [kind for kind, found in fitting.items() if found]
    return list(in_parallel(lambda kind: _exhibit(course, kind, fitting[kind][0]), kinds))


def _exhibit(course: Course, kind: str, checked: Checked) -> Exhibit:
    recording = record(checked, None, TRACE_RECORDS if kind == TRACE else 0)
    sampled = []
    if recording and kind in ESTIMATED:
        sampled = samples_for(course, checked, recording, load_gpu())
    return Exhibit(kind, checked.exercise.id, recording, sampled)


def add_pictures(
    draft: Draft, course: Course, exhibits: list[Exhibit], starters: dict[str, Checked]
) -> None:
    menu: Menu = []
    for exhibit in exhibits:
        checked, shown = starters[exhibit.exercise], f"pictures/show/{exhibit.kind}.html"
        is_trace = exhibit.kind == TRACE
        html = page_html(course, checked, exhibit.recording, exhibit.sampled, maps=is_trace)
        draft.files[shown] = without_local_paths(html.decode()).encode()
        title = say("book-trace") if is_trace else say("show-section", name=exhibit.kind)
        page = draft.add_html(
            f"pictures/{exhibit.kind}.md",
            "picture.html",
            {"title": title},
            title=title,
            kind=exhibit.kind,
            exercise=checked.exercise,
            exercise_page=exercise_page(checked.exercise),
            shown=shown,
        )
        menu.append(page)
    if menu:
        draft.menu.append({say("book-pictures"): menu})
