#!/usr/bin/env python3
"""Measures the simulator with all analyses on, on programs that are built as `run` builds them."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "grader"))

from warpbook.build.compiler import Target  # noqa: E402
from warpbook.build.own_program import build_program  # noqa: E402
from warpbook.check.own_program import Ran, simulate  # noqa: E402
from warpbook.toolchain import toolchain  # noqa: E402
from warpbook.toolchain.model import OLDEST_ARCHITECTURE  # noqa: E402

EVERYDAY = ["julia", "add", "naive", "tiled", "timing_loop", "steps"]
PATTERNS = ["copy", "in_place", "stencil", "one_block", "transpose"]
ENDLESS = ["forgotten_step", "narrow_counter", "halving_to_zero", "no_convergence"]
ENDLESS += ["one_late_block", "chatter", "lock_never_freed"]
LONG = ["long_count", "long_decay"]
MOST_MEAN_RATIO, MOST_RATIO, MOST_BYTES_PER_BYTE, MOST_SECONDS_TO_STOP = 12, 40, 4, 15


def build(name: str, scratch: Path) -> Path:
    target = Target(OLDEST_ARCHITECTURE, optimised=False)
    steps = build_program([HERE / f"{name}.cu"], target, [], scratch / name, scratch)
    if not steps.ok:
        sys.exit(steps.log)
    return scratch / name


def run(program: Path, *arguments: str) -> Ran:
    with tempfile.TemporaryDirectory() as scratch:
        return simulate(program, arguments, OLDEST_ARCHITECTURE, Path(scratch), capture=True)


def printed_by(program: Path, *arguments: str) -> list[str]:
    ran = run(program, *arguments)
    if ran.status != 0 or ran.report.has_fault:
        sys.exit(f"{program.name} {' '.join(arguments)} failed: {ran}")
    return ran.output.decode().split()


def speed(scratch: Path, cores: Sequence[int], repeats: int) -> bool:
    """The two take turns, so that other load on the machine slows both."""
    program, baseline, chain = build("everyday", scratch), scratch / "baseline", toolchain.find()
    nvcc = [str(chain.nvcc), *chain.host_flags, f"-L{chain.library_dir}"]
    subprocess.run([*nvcc, "-O2", HERE / "everyday.cu", "-o", baseline], check=True)
    print(f"{'':12}{'CPU loop':>10}", *(f"{f'{count} cores':>12}{'ratio':>7}" for count in cores))
    ratios: dict[int, list[float]] = {count: [] for count in cores}
    for name in EVERYDAY:
        loops: list[float] = []
        times: dict[int, list[float]] = {count: [] for count in cores}
        for _ in range(repeats):
            checksum, seconds = subprocess.check_output([baseline, name, "cpu"], text=True).split()
            loops.append(float(seconds))
            for count in cores:
                os.environ["WARPBOOK_SIM_CORES"] = str(count)
                simulated, seconds = printed_by(program, name)
                if simulated != checksum:
                    sys.exit(f"{name}: the checksum is {simulated}, and the CPU loop's {checksum}")
                times[count].append(float(seconds))
        loop = statistics.median(loops)
        print(f"{name:12}{loop:8.3f} s", end="")
        for count in cores:
            ratios[count].append(statistics.median(times[count]) / loop)
            print(f" {ratios[count][-1] * loop:10.2f} s{ratios[count][-1]:7.1f}", end="")
        print(flush=True)
    means = [statistics.geometric_mean(ratios[count]) for count in cores]
    print(f"{'geometric mean':22}", *(f"{mean:19.1f}" for mean in means))
    return means[-1] <= MOST_MEAN_RATIO and max(ratios[cores[-1]]) <= MOST_RATIO


def memory(scratch: Path) -> bool:
    program, worst = build("footprint", scratch), 0.0
    cases = [(element, millions) for element in ("char", "float") for millions in ("8", "80")]
    print(f"{'bytes/byte':12}", *(f"{f'{millions} Mi {name}':>12}" for name, millions in cases))
    for pattern in PATTERNS:
        measured = [map(int, printed_by(program, pattern, *case)) for case in cases]
        ratios = [grown / touched for touched, grown in measured]
        print(f"{pattern:12}", *(f"{ratio:12.2f}" for ratio in ratios), flush=True)
        worst = max(worst, *ratios)
    return worst <= MOST_BYTES_PER_BYTE


def endless(scratch: Path) -> bool:
    program, holds = build("endless", scratch), True
    for name in ENDLESS + LONG:
        started = time.monotonic()
        stops = [stop.reason for stop in run(program, name).report.stops]
        seconds = time.monotonic() - started
        print(f"{name:18}{seconds:6.1f} s  {' '.join(stops) or 'ended'}", flush=True)
        holds &= not stops if name in LONG else bool(stops) and seconds <= MOST_SECONDS_TO_STOP
    return holds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["speed", "memory", "endless"], nargs="?", default="speed")
    parser.add_argument("--repeats", type=int, default=3, help="runs to take the median of")
    parser.add_argument("--cores", type=int, nargs="+", default=[len(os.sched_getaffinity(0))])
    options = parser.parse_args()
    if min(options.repeats, *options.cores) < 1:
        parser.error("--repeats and --cores must be at least 1")
    with tempfile.TemporaryDirectory() as folder:
        if options.part == "speed":
            holds = speed(Path(folder), options.cores, options.repeats)
        else:
            holds = (memory if options.part == "memory" else endless)(Path(folder))
    if not holds:
        sys.exit("That misses the target in docs/performance.md.")


if __name__ == "__main__":
    main()
