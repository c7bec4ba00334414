"""Right and wrong kernels: each draws exactly the findings marked in its source."""

import re
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent / "scenarios"


def scenarios():
    for source in sorted(FOLDER.glob("*.cu")):
        marks_by_name = {}
        for number, line in enumerate(source.read_text().splitlines(), 1):
            if start := re.match(r"SCENARIO\((\w+)", line):
                marks = marks_by_name[start[1]] = {}
            if mark := re.search(r"// FAULT (\S+) ?(.*)", line):
                marks[mark[1], number] = mark[2]
        for name, marks in marks_by_name.items():
            yield pytest.param(source, name, marks, id=f"{source.stem}-{name}")


@pytest.mark.parametrize(("source", "name", "marks"), list(scenarios()))
def test_findings_are_the_marked_ones(simulate, source, name, marks):
    run = simulate(source, args=[name])

    assert run.stops == []
    assert len(run.launches) == 1
    found = {(finding["kind"], finding["line"]): finding for finding in run.findings}
    assert found.keys() == marks.keys(), run.findings
    for place, words in marks.items():
        assert words in found[place]["message"]


def right_scenarios():
    for case in scenarios():
        source, name, marks = case.values
        if not marks and source.stem != "libraries":  # CUB is too slow to compile twice.
            yield pytest.param(source, name, id=case.id)


@pytest.mark.parametrize(("source", "name"), list(right_scenarios()))
def test_right_kernels_draw_nothing_when_optimised(simulate, source, name):
    run = simulate(source, args=[name], optimised=True)

    assert (run.findings, run.stops) == ([], [])


def test_race_names_both_accesses(simulate):
    source = FOLDER / "races.cu"
    (race,) = simulate(source, args=["broadcast_without_barrier"]).findings

    write = race["line"] - 1
    assert race["related"] == {"file": str(source), "line": write}
    assert race["message"].startswith(
        "Thread 1 of block 0 reads the shared variable `scale`, "
        f"and thread 0 of block 0 writes it at races.cu:{write}."
    )
    assert "__syncthreads()" in race["advice"]


@pytest.mark.parametrize(
    ("file", "name", "words"),
    [
        ("races", "counter_in_one_warp", "atomicAdd"),
        ("races", "index_ignores_block", "check the index"),
        ("races", "tree_reduction_without_barrier", "__syncthreads()"),
        ("races", "transpose_in_place", "write to a second"),
        ("races", "stencil_in_place_across_blocks", "cannot make blocks wait"),
        ("atomics", "lock_without_fences", "__threadfence()"),
        ("libraries", "blocks_take_turns_without_a_release", "must release"),
        ("atomics", "lock_without_first_fence", "after the atomic that takes it"),
        ("atomics", "volatile_warp_reduction", "__syncwarp()"),
        ("atomics", "block_atomic_across_blocks", "without _block"),
        ("unwritten", "output_added_to", "cudaMemset"),
        ("unwritten", "sum_never_set", "a first value"),
    ],
)
def test_advice_fits_the_mistake(simulate, file, name, words):
    (finding,) = simulate(FOLDER / f"{file}.cu", args=[name]).findings

    assert words in finding["advice"]


@pytest.mark.parametrize(
    ("name", "severity"),
    [("barrier_in_both_branches", "error"), ("return_before_barrier", "warning")],
)
def test_barrier_is_only_a_warning_when_the_others_have_exited(simulate, name, severity):
    (finding,) = simulate(FOLDER / "races.cu", args=[name]).findings

    assert finding["severity"] == severity
