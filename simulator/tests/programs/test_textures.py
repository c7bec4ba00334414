"""Textures, surfaces and arrays behave as on an H100, and their mistakes draw findings."""

import re
from pathlib import Path

import pytest

RECORDED = Path(__file__).parent / "recorded"
MISTAKES = Path(__file__).parent / "texture_mistakes.cu"
LARGE = Path(__file__).parent / "large_images.cu"
CORES = ["WARPBOOK_SIM_CORES=1", "WARPBOOK_SIM_CORES=4"]


def marks_in(source):
    return {
        match[1]: (number, match[2], match[3])
        for number, line in enumerate(source.read_text().splitlines(), 1)
        if (match := re.search(r"  // (\w+): ([\w-]+) (.*)", line))
    }


def expected(name):
    return (RECORDED / f"{name}.expected").read_text()


@pytest.mark.parametrize(
    ("name", "optimised"),
    [
        ("texture_fetches", False),
        ("texture_fetches", True),
        ("texture_precision", True),
        ("texture_cubemaps", False),
        ("texture_mipmaps", False),
        ("surfaces", False),
        ("surfaces", True),
    ],
)
def test_results_are_the_gpus(simulate, name, optimised):
    run = simulate(RECORDED / f"{name}.cu", optimised=optimised)
    assert (run.stdout, run.findings, run.stops) == (expected(name), [], [])


def test_calls(simulate):
    run = simulate(RECORDED / "array_api.cu")
    assert (run.stdout, run.stops) == (expected("array_api"), [])


@pytest.mark.parametrize("scenario", marks_in(MISTAKES))
def test_mistake(simulate, says, scenario):
    line, kind, wanted = marks_in(MISTAKES)[scenario]
    (finding,) = simulate(MISTAKES, args=[scenario]).findings
    assert (finding.kind, finding.line) == (kind, line)
    says(finding, wanted)


def test_what_only_looks_like_a_mistake_draws_nothing(simulate):
    run = simulate(MISTAKES, args=["no_mistake"])
    assert (run.findings, run.stops, len(run.launches)) == ([], [], 1)


@pytest.mark.parametrize("cores", CORES)
@pytest.mark.parametrize("scenario", marks_in(LARGE))
def test_mistake_in_a_large_grid(simulate, says, scenario, cores):
    line, kind, wanted = marks_in(LARGE)[scenario]
    (finding,) = simulate(LARGE, args=[cores, scenario]).findings
    assert (finding.kind, finding.line) == (kind, line)
    says(finding, wanted)


@pytest.mark.parametrize("cores", CORES)
def test_large_grids_that_are_repeated_or_undone(simulate, cores):
    texels, original, step = 128 * 128, 128 * 128 * 127, 128 * 127
    half_shifted, shifted = original + step // 2, original + step
    sums = [half_shifted, half_shifted + texels, shifted + texels, shifted + 2 * texels]
    run = simulate(LARGE, args=[cores, "results"])
    assert (list(map(int, run.stdout.split())), run.findings, run.stops) == (sums, [], [])
