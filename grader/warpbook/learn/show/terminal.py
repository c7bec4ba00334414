"""The same comparison of a wrong result, small enough for a terminal."""

from warpbook.base.display_width import padded
from warpbook.base.messages import joined, say
from warpbook.learn.show.comparisons import as_bars, as_images
from warpbook.learn.show.recording import Recording
from warpbook.views.preview import preview_rows
from warpbook.views.text import Page

IMAGE_COLUMNS, IMAGE_ROWS, BAR_COLUMNS = 24, 12, 64
_LEVELS = " ▁▂▃▄▅▆▇█"
_TITLES = ("show-row-yours", "show-row-expected", "show-row-difference")


def comparison_page(recording: Recording, *, colour: bool) -> Page:
    page, titles = Page(), [say(title) for title in _TITLES]
    for comparison in (each for each in recording.case.comparisons if any(each.states)):
        shape = recording.case.buffers[comparison.name]
        label = say("verdict-label", case=recording.case.label)
        page.line((joined([comparison.name, label], "list"), "bold"), indent=2)
        if shape.height > 1:
            page.line(
                *(padded(title, IMAGE_COLUMNS + 2) for title in titles[:2]), titles[2], indent=2
            )
            images = vars(as_images(comparison, shape)).values()
            previews = (preview_rows(i, IMAGE_COLUMNS, IMAGE_ROWS, colour=colour) for i in images)
            for rows in zip(*previews, strict=True):
                gap = " " * (IMAGE_COLUMNS + 2 - len(rows[0]))
                page.line(*rows[0], gap, *rows[1], gap, *rows[2], indent=2)
        else:
            bars = as_bars(comparison)
            tallest = max(abs(value or 0) for value in bars.theirs + bars.expected)
            for title, values in zip(titles, vars(bars).values(), strict=True):
                page.line(padded(title, 11), _sparkline(values, tallest).rstrip(), indent=2)
    return page


def _sparkline(values: list[float | None], tallest: float) -> str:
    """Of magnitudes. Anything that is not zero shows, and so does what was never written."""
    step = -(-len(values) // BAR_COLUMNS)
    marks = []
    for start in range(0, len(values), step):
        group = values[start : start + step]
        height = min(max(abs(value or 0) for value in group) / (tallest or 1), 1)
        marks.append("?" if None in group else _LEVELS[int(-(-height * (len(_LEVELS) - 1) // 1))])
    return "".join(marks)
