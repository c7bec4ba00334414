from pathlib import Path

import pytest

SOURCE = Path(__file__).parent / "misuses.cu"


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("wide_stride", "out-of-bounds"),
        ("half_a_warp", "trap"),
        ("odd_stride", "misaligned"),
        ("odd_start", "misaligned"),
        ("tile_by_lane", "barrier-divergence"),
        ("plain_grid_sync", "trap"),
        ("no_fill", "uninitialized"),
        ("early_read", "uninitialized"),
        ("long_copy", "out-of-bounds"),
        ("short_alloca", "out-of-bounds"),
    ],
)
def test_fault_is_at_its_line(simulate, name, fault):
    run = simulate(SOURCE, arch=80, args=[name])
    lines = SOURCE.read_text().splitlines()
    errors = [(finding.kind, finding) for finding in run.findings if finding.severity == "error"]
    ((found, event),) = errors + [(stop.reason, stop) for stop in run.stops]
    assert found == fault
    assert name in lines[event.line - 1].partition("//")[2].split()


def test_a_grid_sync_names_the_launch_that_it_needs(simulate):
    (stop,) = simulate(SOURCE, arch=80, args=["plain_grid_sync"]).stops
    assert stop.message.id == "stop-grid-sync"
