"""Programs that use the toolkit's libraries print what they printed on an H200."""

from pathlib import Path

import pytest

from warpbook.toolchain import toolchain

RECORDED = Path(__file__).parent / "recorded"


@pytest.mark.parametrize(
    ("name", "arch", "optimised"),
    [
        ("wmma", 80, False),
        ("mma", 90, True),
        ("groups", 75, True),
        ("groups", 90, False),
        ("async_copies", 80, True),
        ("async_copies", 90, False),
        ("algorithms", 75, False),
    ],
)
def test_recorded_output(simulate, name, arch, optimised):
    has_curand = Path(toolchain.find().include_dir, "curand_kernel.h").exists()
    if name == "algorithms" and not has_curand:
        pytest.skip("this toolkit was installed without cuRAND")
    run = simulate(RECORDED / f"{name}.cu", arch=arch, optimised=optimised)
    assert (run.stops, run.findings, run.returncode) == ([], [], 0)
    assert run.stdout == (RECORDED / f"{name}.expected").read_text()
