"""Each instruction form and device function gives what an H200 gave. See record.py."""

import pytest

from form_comparison import differences
from form_inputs import input_file
from form_suites import HERE, SUITES
from warpbook.base import places


@pytest.mark.parametrize(
    ("name", "arch", "optimised"),
    [("ptx", 90, True), ("library", 90, True), ("library", 75, False), ("fast_math", 75, True)],
)
def test_forms(simulate, tmp_path, name, arch, optimised):
    suite = SUITES[name].for_arch(arch)
    # Builds are cached by path and content.
    source = places.cache() / "generated-tests" / f"{name}_{arch}.cu"
    source.parent.mkdir(parents=True, exist_ok=True)
    source.write_text(suite.source())
    inputs, results = tmp_path / "inputs", tmp_path / "results"
    inputs.write_bytes(input_file())
    run = simulate(
        source, optimised=optimised, arch=arch, flags=suite.flags, args=[inputs, results]
    )
    assert (run.stops, run.findings, run.returncode) == ([], [], 0)
    recorded = (HERE / "recorded" / f"{name}.expected").read_text()
    assert list(differences(suite, results.read_bytes(), recorded)) == []
