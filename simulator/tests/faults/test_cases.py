"""Learners' whole programs, each with one mistake and fixed."""

from pathlib import Path

import pytest

CASES = sorted((Path(__file__).parent / "cases").iterdir())
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)


@each_case
def test_mistake_is_the_first_finding(simulate, case):
    source = case / "bad.cu"
    kind = (case / "cause.txt").read_text().splitlines()[0]
    lines = source.read_text().splitlines()
    marked = [number for number, line in enumerate(lines, 1) if "// FAULT" in line]

    first, *_ = simulate(source).findings

    assert (first.kind, first.file) == (kind, str(source))
    assert first.line in marked
    assert first.advice


@each_case
def test_fixed_program_draws_nothing(simulate, case):
    run = simulate(case / "good.cu")

    assert (run.findings, run.stops, run.returncode) == ([], [], 0)
    assert run.stdout == (case / "good.expected").read_text()
