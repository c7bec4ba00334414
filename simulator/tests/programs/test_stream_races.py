"""Races between operations, and between an operation and the host."""

import platform
import re
from pathlib import Path

import pytest

SOURCE = Path(__file__).parent / "stream_races.cu"


def scenarios():
    marks_by_name = {}
    for number, line in enumerate(SOURCE.read_text().splitlines(), 1):
        if start := re.match(r"SCENARIO\((\w+)", line):
            marks = marks_by_name[start[1]] = {}
        if mark := re.search(r";  // (RACE|OTHER) ?(.*)", line):
            marks[mark[1]] = number, mark[2]
    return marks_by_name


SCENARIOS = scenarios()


@pytest.mark.parametrize("name", [name for name, marks in SCENARIOS.items() if marks])
def test_a_race_names_both_lines(simulate, says, name):
    if name.startswith("stepped") and platform.machine() != "x86_64":
        pytest.skip("only x86-64 can step over an access")
    (line, wanted), (other, _) = SCENARIOS[name]["RACE"], SCENARIOS[name]["OTHER"]
    run = simulate(SOURCE, args=[name])

    (race,) = run.findings
    assert (race.kind, race.line, race.related.line) == ("race", line, other)
    says(race, wanted)
    assert (run.returncode, run.stops) == (0, [])


@pytest.mark.parametrize("name", [name for name, marks in SCENARIOS.items() if not marks])
def test_ordered_or_disjoint_work_draws_nothing(simulate, name):
    run = simulate(SOURCE, args=[name])

    assert (run.returncode, run.findings, run.stops, run.api_errors) == (0, [], [], [])


def test_a_file_can_be_read_into_the_free_half_of_a_page(simulate, tmp_path):
    source = tmp_path / "reader.cu"
    source.write_text(
        "#include <fcntl.h>\n"
        "#include <unistd.h>\n"
        "int main() {\n"
        "  char *pinned, *device;\n"
        "  cudaMallocHost(&pinned, 200);\n"
        "  cudaMalloc(&device, 100);\n"
        "  cudaMemcpyAsync(device, pinned, 100, cudaMemcpyHostToDevice);\n"
        "  const int bytes = read(open(__FILE__, O_RDONLY), pinned + 100, 100);\n"
        "  cudaDeviceReset();\n"
        "  return bytes;\n"
        "}\n"
    )
    run = simulate(source)

    assert (run.returncode, run.findings) == (100, [])
