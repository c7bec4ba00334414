"""The report comes from a student's process, so any line of it may be damaged or forged."""

import json

import pytest

from warpbook.check.own_program import Ran
from warpbook.check.simulator import Report
from warpbook.course.enums import Count
from warpbook.views.program import run_page

STOP = {"event": "stopped", "file": "a.cu", "line": 1, "reason": "trap", "message": "words"}
LAUNCH = {
    **{"event": "launch", "file": "", "line": 0, "kernel": "k", "grid": [1] * 3, "block": [1] * 3},
    **{"shared_bytes": 0, "launches": 1, "seconds": 0, "lines": []},
    "counts": dict.fromkeys(Count, 1),
}


def report_of(*lines):
    report = Report()
    report.add(b"\n".join(x if isinstance(x, bytes) else json.dumps(x).encode() for x in lines))
    return report


def nested(depth):
    said = '{"id": "stop-trap", "args": {"thread": ' * depth + "1" + "}}" * depth
    return json.dumps(STOP).replace('"words"', said).encode()


@pytest.mark.parametrize(
    "line",
    [
        json.dumps(STOP).encode()[:-5],
        b"\xff\x00",
        [STOP],
        STOP | {"event": "novel"},
        STOP | {"reason": "novel"},
        STOP | {"line": "1"},
        STOP | {"message": {"id": 3}},
        LAUNCH | {"counts": {}},
        LAUNCH | {"counts": dict.fromkeys(Count, -1)},
        pytest.param(nested(50), id="deep"),
        pytest.param(nested(5000), id="deeper"),
    ],
)
def test_a_line_that_does_not_fit_is_skipped(line):
    report = report_of(line, STOP, LAUNCH)
    assert (len(report.stops), len(report.launches)) == (1, 1)


@pytest.mark.parametrize(
    "forged", [{"file": "x" * 300}, {"file": "\0"}, {"message": {"id": "stop-trap"}}]
)
def test_a_forged_line_that_fits_can_be_shown(forged):
    report = report_of(STOP | forged)
    assert report.stops
    run_page(Ran(0, report=report), 80)
