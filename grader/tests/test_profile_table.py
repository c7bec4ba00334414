import io

from rich.console import Console

from warpbook.check.simulator import Report
from warpbook.check.simulator_events import Launched, LineCounts
from warpbook.course.enums import Count
from warpbook.views.profile import print_profile


def test_counts_that_do_not_fit_go_into_another_table_and_no_row_is_folded():
    counts = {name: 1_000_000 + number for number, name in enumerate(Count)}
    line = LineCounts("fast_matmul.cu", 34, counts)
    launch = Launched("", 0, "k", (1, 1, 1), (1, 1, 1), 0, 1, 0.0, counts, [line])
    screen = Console(file=io.StringIO(), width=80)
    print_profile(Report(launches=[launch]), screen)
    rows = [r.split() for r in screen.file.getvalue().splitlines() if "fast_matmul.cu:34" in r]
    assert len(rows) > 1
    assert sorted(cell for row in rows for cell in row[1:]) == [f"{n:,}" for n in counts.values()]
