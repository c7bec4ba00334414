"""The executor on what nvcc really writes."""

import re
from pathlib import Path

import pytest

HERE = Path(__file__).parent
RIGHT = HERE / "kernels.cu"
WRONG = HERE / "stops.cu"
BLAMED = {
    match[1]: (number, match[2], match[3])
    for number, line in enumerate(WRONG.read_text().splitlines(), 1)
    if (match := re.search(r"  // (\w+): ([\w-]+) (.*)", line))
}


def scenarios(source):
    return re.findall(r"SCENARIO\((\w+)\)", source.read_text())


@pytest.mark.parametrize(("optimised", "arch"), [(False, 75), (True, 75), (False, 90)])
@pytest.mark.parametrize("scenario", scenarios(RIGHT))
def test_right_kernel(simulate, scenario, optimised, arch):
    run = simulate(RIGHT, args=[scenario], optimised=optimised, arch=arch)
    assert run.findings + run.stops == []
    assert run.stdout == "ok\n"


@pytest.mark.parametrize("scenario", scenarios(WRONG))
def test_wrong_kernel(simulate, says, scenario):
    line, kind, wanted = BLAMED[scenario]
    run = simulate(WRONG, args=[scenario])
    found, event = run.fault
    assert found == kind
    assert (event.file, event.line) == (str(WRONG), line)
    says(event, wanted)


def test_separately_compiled_files_are_linked(simulate):
    run = simulate(HERE / "linked_main.cu", HERE / "linked_library.cu")
    assert run.findings + run.stops == []
    assert run.stdout == "1 100 140\n"
    assert run.launches[0].kernel == "show"
