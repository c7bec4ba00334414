"""Counts by launch and by source line."""

from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from warpbook.base.messages import say
from warpbook.check.simulator import Report
from warpbook.check.simulator_events import Counts, Launched, Shape
from warpbook.course.enums import Count

MOST_LAUNCHES = 20


def print_profile(report: Report, console: Console) -> None:
    if not report.launches:
        console.print(say("run-no-launch"))
    for number, launch in enumerate(report.launches[:MOST_LAUNCHES], 1):
        console.print(Text("\n" + say("run-launch", number=number, launch=_title(launch)), "bold"))
        for table in _tables(launch, console):
            console.print(table, soft_wrap=False)
    if len(report.launches) > MOST_LAUNCHES:
        console.print("\n" + say("run-more-launches", count=len(report.launches) - MOST_LAUNCHES))
    if report.launches:
        console.print("\n" + say("run-units"))


def _title(launch: Launched) -> str:
    def shape(size: Shape) -> str:
        return str(size[0]) if size[1:] == (1, 1) else f"({', '.join(map(str, size))})"

    return f"{launch.kernel}<<<{shape(launch.grid)}, {shape(launch.block)}>>>"


def _tables(launch: Launched, console: Console) -> list[Table]:
    """One, or as many as it takes to keep each row on a line."""
    unlimited, groups = console.options.update_width(10_000), list[list[Count]]([[]])
    for count in (count for count in Count if launch.counts[count]):
        width = console.measure(_table(launch, [*groups[-1], count]), options=unlimited).maximum
        if groups[-1] and width > console.width:
            groups.append([])
        groups[-1].append(count)
    return [_table(launch, group) for group in groups]


def _table(launch: Launched, shown: list[Count]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column(say("run-line"), overflow="fold")
    for count in shown:
        table.add_column(say("run-count", count=count), justify="right", no_wrap=True)

    def add_row(name: str, counts: Counts, style: str = "") -> None:
        cells = (f"{counts[count]:,}" if counts[count] else "" for count in shown)
        table.add_row(Text(name), *cells, style=style)

    for line in launch.lines:
        if any(line.counts[count] for count in shown):
            name = f"{Path(line.file).name}:{line.line}" if line.line else say("run-library")
            add_row(name, line.counts)
    add_row(say("run-total"), launch.counts, "bold")
    return table
