"""cuBLAS and cuRAND give what an H200 gave, and their mistakes are reported at their lines."""

import re
from pathlib import Path

import pytest

RECORDED = Path(__file__).parent / "recorded"
MISTAKES = Path(__file__).parent / "library_mistakes.cu"
FLAGS = ["-lcublas", "-lcurand", "-lcufft"]
MARKED = {
    match[1]: (number, match[2], match[3])
    for number, line in enumerate(MISTAKES.read_text().splitlines(), 1)
    if (match := re.search(r"  // (\w+): ([\w-]+) (.*)", line))
}


def run_recorded(simulate, library, mark):
    """The lines with findings, and the line that holds `mark`."""
    source = RECORDED / f"{library}_calls.cu"
    run = simulate(source, flags=[f"-l{library}"])
    expected = source.with_suffix(".expected").read_text()
    assert (run.stdout, run.returncode, run.stops) == (expected, 0, [])
    return {f.line for f in run.findings}, source.read_text().split(mark)[0].count("\n") + 1


def test_cublas_gives_the_recorded_results_and_errors(simulate):
    blamed, first_mistake = run_recorded(simulate, "cublas", "// Mistakes from here on.")
    assert min(blamed) == first_mistake + 1


def test_curand_gives_the_recorded_sequences(simulate):
    blamed, odd_count = run_recorded(simulate, "curand", "// A mistake.")
    assert blamed == {odd_count}


@pytest.mark.parametrize("scenario", re.findall(r"SCENARIO\((\w+)\)", MISTAKES.read_text()))
def test_mistake(simulate, says, scenario):
    line, kind, wanted = MARKED[scenario]
    found, event = simulate(MISTAKES, args=[scenario], flags=FLAGS).fault
    assert (found, event.file, event.line) == (kind, str(MISTAKES), line)
    says(event, wanted)


def test_a_bad_access_sticks_like_a_kernels(simulate):
    run = simulate(MISTAKES, args=["host_matrix"], flags=FLAGS)
    assert run.stdout == "cudaErrorIllegalAddress\n"


@pytest.mark.parametrize(("arch", "product"), [(75, "0x1.0031p+0"), (90, "0x1.004p+0")])
def test_tf32_rounds_the_factors_where_the_gpu_has_it(simulate, arch, product):
    run = simulate(MISTAKES, args=[f"WARPBOOK_SIM_ARCH={arch}", "tf32"], flags=FLAGS)
    assert run.stdout == f"{product} cudaSuccess\n"
