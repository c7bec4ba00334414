"""What the console says when a class has been graded."""

from collections import Counter
from pathlib import Path

from warpbook.base import places
from warpbook.base.messages import joined, message
from warpbook.teach.grading.model import StudentResult, cause_in_words
from warpbook.views.text import Page


def summary_page(results: list[StudentResult], written: list[Path], width: int) -> Page:
    page = Page(width)
    statuses = Counter(item.status for result in results for item in result.exercises.values())
    tally = joined((f"{count} {status}" for status, count in statuses.most_common()), "list")
    page.prose(message("grade-tally", students=len(results), statuses=tally))
    if held := [result for result in results if result.total is None]:
        page.line((message("grade-held", count=len(held)), "bold yellow"))
        for result in held:
            causes = {item.cause: None for item in result.exercises.values() if item.points is None}
            page.line(f"{result.id}: ", joined(map(cause_in_words, causes), "list"), indent=2)
        page.prose(message("grade-held-advice"))
    for path in written:
        page.line(message("grade-wrote"), " ", (places.shown(path), "cyan"))
    return page
