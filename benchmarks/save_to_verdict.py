"""Times the watch loop from a save to its verdict, beside `nvcc file.cu` on the same file.

Usage: python3 benchmarks/save_to_verdict.py [SELECTOR...]    (default: chapters 3 to 5)

It works on a copy of the course. The saved file is the solution, which is the slowest verdict since
every case runs, with a new comment so that no cached result can answer.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / "grader"), str(ROOT / "grader" / "tests")]

from terminal import Terminal  # noqa: E402
from warpbook.check.check_program import check_program  # noqa: E402
from warpbook.course.catalog import Course, load_course  # noqa: E402
from warpbook.course.model import Exercise  # noqa: E402
from warpbook.course.progress import Progress  # noqa: E402
from warpbook.toolchain import toolchain  # noqa: E402

LAUNCHER = [sys.executable, str(ROOT / "warpbook")]


def seconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def measure(course: Course, exercise: Exercise) -> tuple[float, float, float]:
    """Seconds for nvcc, from save to verdict, and for `check` when nothing has changed."""
    folder = course.exercises_dir / exercise.folder
    check_program(exercise)
    Progress(course).turn_to(exercise)
    terminal = Terminal([*LAUNCHER, "watch", exercise.id, "--backend", "sim"], course.root)

    def save_and_wait() -> None:
        for name in exercise.files:
            solved = (course.solutions_dir / exercise.folder / name).read_text()
            (folder / name).write_text(f"{solved}// {time.time_ns()}\n")
        terminal.expect(f"{exercise.id}  passed")

    try:
        terminal.expect("Waiting for you to save.")
        verdict = seconds(save_and_wait)
    finally:
        terminal.close()
    nvcc = [
        toolchain.find().nvcc,
        *(name for name in exercise.files if name.endswith((".cu", ".cpp"))),
    ]
    check = [*LAUNCHER, "check", exercise.id, "--backend", "sim"]
    return (
        seconds(lambda: subprocess.run(nvcc, cwd=folder, check=True, capture_output=True)),
        verdict,
        seconds(lambda: subprocess.run(check, check=True, capture_output=True)),
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as copy:
        for tree in ("chapters", "exercises", "solutions"):
            shutil.copytree(ROOT / tree, Path(copy, tree))
        os.environ["WARPBOOK_COURSE"] = copy
        course, ratios, unchanged = load_course(), [], []
        print(f"{'exercise':<26}{'nvcc':>8}{'verdict':>9}{'ratio':>7}{'unchanged':>11}")
        for exercise in course.select(sys.argv[1:] or ["ch03", "ch04", "ch05"]):
            nvcc, verdict, again = measure(course, exercise)
            ratios.append(verdict / nvcc)
            unchanged.append(again)
            print(
                f"{exercise.id:<26}{nvcc:6.2f} s{verdict:7.2f} s{ratios[-1]:7.2f}{again:9.2f} s",
                flush=True,
            )
    print(f"median ratio {statistics.median(ratios):.2f}, worst {max(ratios):.2f};", end=" ")
    print(f"unchanged: median {statistics.median(unchanged):.2f} s, worst {max(unchanged):.2f} s")


if __name__ == "__main__":
    main()
