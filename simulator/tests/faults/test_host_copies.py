from pathlib import Path

import pytest

SOURCE = Path(__file__).with_name("host_copies.cu")


@pytest.mark.parametrize("name", ["half_written", "written_half_used"])
def test_partly_written_buffer_may_be_copied(simulate, name):
    assert simulate(SOURCE, args=[name]).findings == []


@pytest.mark.parametrize(
    ("name", "code", "wanted"),
    [
        ("nothing_written", "cudaMemcpyDeviceToHost", "unwritten-copy-to-host"),
        ("both_halves_used", "+= 1", "unwritten-memory element=32"),
    ],
)
def test_unwritten_bytes_stay_so_through_a_device_copy(simulate, says, name, code, wanted):
    (finding,) = simulate(SOURCE, args=[name]).findings

    assert finding.kind == "uninitialized"
    assert code in SOURCE.read_text().splitlines()[finding.line - 1]
    says(finding, wanted)
