"""Launches from device code draw exactly the findings and stops marked in their source."""

import re
from pathlib import Path

import pytest

SOURCE = Path(__file__).parent / "children.cu"
LINES = SOURCE.read_text().splitlines()


def scenarios():
    marks_by_name = {}
    for number, line in enumerate(LINES, 1):
        if start := re.match(r"PARENT\((\w+)", line):
            marks = marks_by_name[start[1]] = {}
        if mark := re.search(r";  // FAULT (\S+) ?(.*)", line):
            marks |= {(kind, number): mark[2] for kind in mark[1].split(",")}
    return marks_by_name


SCENARIOS = scenarios()


def run_scenario(simulate, name):
    return simulate(SOURCE, args=[name], flags=["-rdc=true"])


@pytest.mark.parametrize("name", SCENARIOS)
def test_faults_are_the_marked_ones(simulate, says, name):
    run = run_scenario(simulate, name)

    found = {(finding.kind, finding.line): finding for finding in run.findings}
    found |= {(stop.reason, stop.line): stop for stop in run.stops}
    assert found.keys() == SCENARIOS[name].keys()
    for place, wanted in SCENARIOS[name].items():
        says(found[place], wanted)


def test_a_child_is_reported_at_the_line_that_launched_it(simulate):
    _, *children = run_scenario(simulate, "reads_the_result_in_a_tail_launch").launches

    assert [child.kernel for child in children] == ["fill", "duplicate"]
    assert all(f"{child.kernel}<<<" in LINES[child.line - 1] for child in children)


@pytest.mark.parametrize("cores", [1, 4])
def test_a_large_parent_launches_once_for_each_of_its_own_launches(simulate, cores):
    arguments = [f"WARPBOOK_SIM_CORES={cores}", "large_parents"]
    run = simulate(SOURCE, args=arguments, flags=["-rdc=true"])

    assert (run.stdout, run.findings, run.stops) == ("1 1 5\n", [], [])


def test_a_child_may_use_what_was_destroyed_after_its_parents_launch(simulate):
    run = run_scenario(simulate, "texture_destroyed_after_the_parents_launch")

    assert (run.stdout, run.findings, run.stops) == ("7\n", [], [])
