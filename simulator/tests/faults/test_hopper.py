import re
from pathlib import Path

import pytest

SOURCE = Path(__file__).with_name("hopper.cu")
LINES = SOURCE.read_text().splitlines()


def mistakes():
    for index, line in enumerate(LINES):
        if mark := re.search(r"// FAULT (\w+) (\d) (\S+) (.*)", line):
            below = next(n for n in range(index, len(LINES)) if "// FAULT" not in LINES[n])
            yield pytest.param(*mark.groups(), below + 1, id=f"{mark[1]}-{mark[2]}")


KERNELS = sorted({case.values[0] for case in mistakes()})


@pytest.mark.parametrize(("kernel", "mistake", "kind", "wanted", "line"), list(mistakes()))
def test_the_mistake_comes_first_at_its_line(simulate, says, kernel, mistake, kind, wanted, line):
    run = simulate(SOURCE, args=[kernel, mistake], arch="90a")

    first, *_ = run.findings + run.stops
    assert (getattr(first, "kind", None) or first.reason, first.line) == (kind, line), first
    says(first, wanted)


@pytest.mark.parametrize("optimised", [False, True], ids=["debug", "optimised"])
@pytest.mark.parametrize("kernel", KERNELS)
def test_its_right_twin_draws_nothing(simulate, kernel, optimised):
    run = simulate(SOURCE, args=[kernel], arch="90a", optimised=optimised)

    assert (run.findings, run.stops, run.returncode) == ([], [], 0)
    assert len(run.launches) == 1
