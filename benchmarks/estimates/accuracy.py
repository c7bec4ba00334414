#!/usr/bin/env python3
"""Holds estimates against a GPU's own times. docs/estimates.md has the method.

measure NAME    on that GPU: times the corpus and the challenges, into measured/NAME.json
compare NAME    anywhere: estimates the same kernels, and prints the errors
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
sys.path.insert(0, str(ROOT / "grader"))

from warpbook.build.compiler import Target  # noqa: E402
from warpbook.build.own_program import build_program  # noqa: E402
from warpbook.check.own_program import simulate  # noqa: E402
from warpbook.speed.estimates.estimate import Estimate, estimates_of  # noqa: E402
from warpbook.speed.estimates.gpu import GpuData, load_gpu  # noqa: E402

MOST_MEDIAN_ERROR, FEWEST_WITHIN_TWICE, A_TIE = 0.25, 0.9, 1.1
Times = dict[str, float]


def is_set_aside(name: str) -> bool:
    """Nobody may look at these kernels or their errors while changing the model."""
    return name.startswith("unseen_")


def programs(gpu: GpuData, scratch: Path, *, on_gpu: bool) -> Iterator[Path]:
    for source in sorted([*HERE.glob("corpus_*.cu"), *HERE.glob("unseen_*.cu")]):
        (folder := scratch / source.stem).mkdir()
        target, program = Target(gpu.architecture, optimised=True), folder / "program"
        steps = build_program([source], target, [], program, folder, on_gpu=on_gpu)
        if not steps.ok:
            sys.exit(steps.log)
        yield program


def named(program: Path, kernel: str) -> str:
    return f"{program.parent.name}/{kernel}"


def ladders(*options: str) -> Times:
    """Each is named `challenge, case: step`."""
    command = [ROOT / "warpbook", "bench", "--solutions", "--json", *options]
    times = {}
    for exercise in json.loads(subprocess.check_output(command))["exercises"]:
        chart: dict[str, Any] = exercise["estimate"] if options else exercise
        for trial in [*chart["steps"], chart["answer"]]:
            for case in trial["cases"]:
                times[f"{exercise['id']}, {case['case']}: {trial['label']}"] = case["seconds"]
    return times


def measure(gpu: GpuData, scratch: Path) -> Times:
    times = {}
    for program in programs(gpu, scratch, on_gpu=True):
        rows = subprocess.check_output([program, "--time"], text=True).splitlines()
        times |= {named(program, name): float(time) for name, time in map(str.split, rows)}
    return times | ladders()


def corpus_estimates(gpu: GpuData, scratch: Path, *, skips_blocks: bool) -> dict[str, Estimate]:
    settings, estimates = gpu.request(skips_blocks=skips_blocks, whole_program=True).settings(), {}
    for program in programs(gpu, scratch, on_gpu=False):

        def run(argument: str, program: Path = program) -> Any:
            with tempfile.TemporaryDirectory() as folder:
                return simulate(
                    program,
                    [argument],
                    gpu.architecture,
                    Path(folder),
                    capture=True,
                    settings=settings,
                )

        for name in run("--list").output.decode().split():
            (estimates[named(program, name)],) = estimates_of(run(name).report.launches, gpu)
    return estimates


def print_errors(title: str, ratios: list[float]) -> bool:
    median = statistics.median(abs(ratio - 1) for ratio in ratios)
    within = sum(0.5 <= ratio <= 2 for ratio in ratios)
    print(f"{title}: median error {median:.0%}, {within} of {len(ratios)} within a factor of 2")
    return median <= MOST_MEDIAN_ERROR and within >= FEWEST_WITHIN_TWICE * len(ratios)


def misordered(measured: Times, estimated: Times) -> list[tuple[str, str]]:
    steps = sorted((name for name in measured if ":" in name), key=measured.__getitem__)
    return [
        (quick, slow)
        for quick, slow in combinations(steps, 2)
        if quick.partition(":")[0] == slow.partition(":")[0]
        and measured[slow] > A_TIE * measured[quick]
        and estimated[slow] <= estimated[quick]
    ]


def compare(measured: Times, estimated: Times, *, shows_all: bool) -> bool:
    for name, seconds in estimated.items():
        is_shown = name in measured and (shows_all or not is_set_aside(name))
        known = f"{measured[name] * 1e6:12,.1f} {seconds / measured[name]:6.2f}" if is_shown else ""
        print(f"{name:64} {seconds * 1e6:12,.1f} {known}".rstrip())
    holds = True
    for title, aside in [("Seen", False), ("Set aside", True)]:
        ratios = [estimated[n] / measured[n] for n in measured if is_set_aside(n) == aside]
        if not ratios:
            print(f"{title}: nothing has been measured")
        holds &= bool(ratios) and print_errors(title, ratios)
    for quick, slow in (swapped := misordered(measured, estimated)):
        print(f"Out of order: {quick} is quicker than {slow}")
    return holds and not swapped


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("action", choices=["measure", "compare"])
    parser.add_argument("gpu", metavar="NAME")
    parser.add_argument("--sample", action="store_true", help="run only a sample of the blocks")
    parser.add_argument("--all", action="store_true", help="show each error of those set aside")
    options = parser.parse_args()
    gpu = load_gpu(options.gpu)
    file = HERE / "measured" / f"{gpu.name}.json"
    with tempfile.TemporaryDirectory() as scratch:
        if options.action == "measure":
            file.write_text(json.dumps(measure(gpu, Path(scratch)), indent=1) + "\n")
            return 0
        corpus = corpus_estimates(gpu, Path(scratch), skips_blocks=options.sample)
    estimated = {name: each.seconds for name, each in corpus.items()} | ladders("--gpu", gpu.name)
    measured = json.loads(file.read_text()) if file.is_file() else {}
    return 0 if compare(measured, estimated, shows_all=options.all) else 1


if __name__ == "__main__":
    sys.exit(main())
