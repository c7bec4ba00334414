"""What the console says when a class has been graded."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from warpbook.base import places
from warpbook.base.messages import Message, Text, joined, message
from warpbook.teach.grading.imports import Action, Import
from warpbook.teach.grading.model import Intake, cause_in_words
from warpbook.teach.grading.results import GradedClass
from warpbook.teach.grading.tables import number_in
from warpbook.views.html import number
from warpbook.views.text import Page

MOST_ROWS = 25
_HARMLESS = message("ignored-clutter")


@dataclass(frozen=True)
class Outcome:
    graded: GradedClass
    imports: list[Import]
    sheet: Path
    unused_marks: list[Message]
    written: list[Path]


def summary_page(outcome: Outcome, width: int) -> Page:
    page, results = Page(width), outcome.graded.results
    statuses = Counter(item.status for result in results for item in result.exercises.values())
    counted = (message("report-status-count", count=n, status=s) for s, n in statuses.most_common())
    tally = joined(counted, "list")
    page.prose(message("grade-tally", students=len(results), statuses=tally))

    held = []
    for result in results:
        causes = {item.cause: None for item in result.exercises.values() if item.points is None}
        if causes:
            held.append(_row(result.id, joined(map(cause_in_words, causes), "list")))
    _section(page, message("grade-held", count=len(held)), held)
    if held:
        page.prose(message("grade-held-advice"))
    flags = [_row(result.id, flag) for result in results for flag in result.flags]
    _section(page, message("grade-flagged"), flags)
    _add_strays(page, outcome.graded.intake)

    sheet = places.shown(outcome.sheet)
    if unmarked := sum(None in result.rubric.values() for result in results):
        page.prose(message("marking-waiting", count=unmarked, file=sheet), style="bold yellow")
    _section(page, message("marking-unused", file=sheet), outcome.unused_marks)
    for plan in outcome.imports:
        _add_import(page, plan, outcome.graded)
    for path in outcome.written:
        page.line(message("grade-wrote"), " ", (places.shown(path), "cyan"))
    return page


def add_encoding_advice(page: Page, intake: Intake) -> None:
    if intake.undecoded:
        page.prose(message("intake-undecoded", name=intake.undecoded[0]), style="yellow")


def _add_strays(page: Page, intake: Intake) -> None:
    strays = [_row(name, why) for name, why in intake.unclaimed if why != _HARMLESS]
    _section(page, message("grade-no-owner"), strays)
    guests = [s.id for s in intake.students if intake.roster and s.id not in intake.rows]
    _section(page, message("grade-guests"), guests)
    add_encoding_advice(page, intake)


def _add_import(page: Page, plan: Import, graded: GradedClass) -> None:
    roster, column, out_of = graded.intake.roster, plan.column, graded.assignment.out_of
    if not roster or roster.kind != plan.platform:
        page.prose(message("grade-import-blind"), style="yellow")
        return
    counts = Counter(change.action for change in plan.changes.values())
    tally = (message("grade-action", action=a, count=counts[a]) for a in Action if counts[a])
    facts = {"file": f"{plan.platform}.csv", "column": column.heading}
    page.prose(message("grade-import", counts=joined(tally, "list"), **facts))
    if column.place is None:
        page.prose(message("grade-import-new-column", **facts), indent=2, style="yellow")
    elif number_in(column.most) not in (None, 0, out_of):
        page.prose(message("grade-import-scaled", ours=number(out_of), most=column.most), indent=2)
    rows = [
        _row(key, message("grade-change", action=c.action, before=c.before, mark=c.mark))
        for key, c in plan.changes.items()
        if c.action in (Action.CHANGED, Action.KEPT)
    ]
    _section(page, "", rows)
    if any(c.action == Action.KEPT and c.result.submitted for c in plan.changes.values()):
        page.prose(message("grade-import-kept"), indent=2)
    if graded.intake.teams:
        page.prose(message("grade-import-teams", team=graded.intake.teams[0]), indent=2)


def _row(name: Text, said: Text) -> Message:
    return message("preview-stray", name=name, why=said)


def _section(page: Page, heading: Text, rows: Sequence[Text]) -> None:
    if rows:
        page.prose(heading, style="bold yellow")
    for row in rows[:MOST_ROWS]:
        page.prose(row, indent=2)
    if len(rows) > MOST_ROWS:
        page.prose(message("verdict-more-findings", count=len(rows) - MOST_ROWS), indent=2)
