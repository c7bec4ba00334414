"""Times `warpbook check` after an edit, beside `nvcc file.cu` on the same file.

Usage: python3 benchmarks/save_to_verdict.py [SELECTOR...]    (default: the whole course)

For each exercise that needs no build file or library, it saves the solution, and then the first
listed mistake that builds. Each gets a new comment, so that no cached result can answer. The check
itself is compiled beforehand, and the exercises that this one is built from have been checked.
A ratio that is near its target, or over it, is measured five times, and the median stands.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "grader"))

from warpbook.build.entries import entries_object  # noqa: E402
from warpbook.check.check_program import check_program  # noqa: E402
from warpbook.check.grader import Grader  # noqa: E402
from warpbook.course.architecture import architecture_flags  # noqa: E402
from warpbook.course.catalog import load_course  # noqa: E402
from warpbook.course.enums import Status  # noqa: E402
from warpbook.course.model import Exercise  # noqa: E402
from warpbook.course.parts import part_of  # noqa: E402
from warpbook.course.submission import Submission, read_submission  # noqa: E402
from warpbook.toolchain import toolchain  # noqa: E402

TARGETS = {0: 3, 1: 1.5}  # By the exit status: for a pass, and for a failure.
NEAR = 0.85


def seconds(command: list[str], folder: Path, status: int) -> float:
    started = time.perf_counter()
    result = subprocess.run(command, cwd=folder, capture_output=True)
    if result.returncode != status:
        sys.exit(f"{command} exited with {result.returncode}")
    return time.perf_counter() - started


def needed_flags(exercise: Exercise) -> list[str]:
    flags = architecture_flags(exercise.needed_architecture)
    return [*flags, *(["-rdc=true"] if exercise.relocatable else [])]


def one_ratio(exercise: Exercise, submission: Submission, status: int) -> float:
    with tempfile.TemporaryDirectory() as tree:
        folder = Path(tree, exercise.folder)
        submission.write_to(folder)
        sources = [name for name in exercise.files if name.endswith((".cu", ".cpp"))]
        with (folder / sources[0]).open("a") as source:
            source.write(f"// {time.time_ns()}\n")
        check = [sys.executable, str(ROOT / "warpbook"), "check", exercise.id, "--backend", "sim"]
        verdict = seconds([*check, "--exercises", tree], folder, status)
        nvcc = [toolchain.find().nvcc, *needed_flags(exercise), *sources]
        return verdict / seconds(nvcc, folder, 0)


def ratio(exercise: Exercise, submission: Submission, status: int) -> float:
    ratios = [one_ratio(exercise, submission, status)]
    if ratios[0] > NEAR * TARGETS[status]:
        ratios += [one_ratio(exercise, submission, status) for _ in range(4)]
    return statistics.median(ratios)


def main() -> None:
    course, passes, failures = load_course(), [], []
    print(f"{'exercise':<26}{'pass':>7}{'failure':>9}")
    for exercise in course.select(sys.argv[1:]):
        quick = (Status.WRONG_ANSWER, Status.FAULT, Status.OVER_BUDGET)
        mistake = next((each for each in exercise.mistakes if each.status in quick), None)
        if exercise.build != "nvcc" or exercise.libraries or mistake is None:
            continue
        check_program(exercise)
        entries_object(exercise)
        solution = read_submission(exercise, course.solutions_dir)
        for part in exercise.parts:
            Grader().grade(part, part_of(solution, part))
        passes.append(ratio(exercise, solution, 0))
        failures.append(ratio(exercise, solution.edited(exercise.edits_of(mistake)), 1))
        print(f"{exercise.id:<26}{passes[-1]:7.2f}{failures[-1]:9.2f}", flush=True)
    for name, summary in (("median", statistics.median), ("worst", max)):
        print(f"{name:<26}{summary(passes):7.2f}{summary(failures):9.2f}")


if __name__ == "__main__":
    main()
