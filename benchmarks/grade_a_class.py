"""Grades generated classes of 30 and 300, beside compiling each submission once with nvcc.

Usage: python3 benchmarks/grade_a_class.py [--sizes 30 300] [--backend sim] [--kill]
                                          [--headers iostream vector]

Every source differs. One in ten is a cheat or a nuisance, and files are saved in messy ways. It
fails unless every status is right. With --kill it kills each batch midway and resumes it.
With --headers each source includes those too.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / "grader"), str(ROOT / "grader" / "tests")]

from grading.characters import CHEATS, NUISANCES, learners  # noqa: E402
from grading.downloads import write_download, zipped  # noqa: E402
from warpbook.check.check_program import check_program  # noqa: E402
from warpbook.course.catalog import load_course  # noqa: E402
from warpbook.toolchain import native, toolchain  # noqa: E402

EXERCISE = "ch03.any_length"


def character(number: int, headers: Sequence[str] = ()) -> tuple[str, str]:
    """Of ten students six are right, three make a mistake, and one misbehaves."""
    right, *mistaken = learners(threads=32 * (1 + number % 31)).values()
    misbehaving = [*NUISANCES.values(), *CHEATS.values()]
    source, status = [*[right] * 6, *mistaken, misbehaving[number // 10 % len(misbehaving)]][
        number % 10
    ]
    includes = "".join(f"#include <{header}>\n" for header in headers)
    return f"{includes}const int student = {number};\n{source}", status


def saved(number: int, source: str) -> dict[str, bytes]:
    return [
        {"any_length.cu": source.encode()},
        {"Any_Length (1).CU": source.replace("\n", "\r\n").encode("utf-8-sig")},
        {"any_length.cu.txt": source.encode("utf-16")},
        {"lab.zip": zipped({"lab/any_length.cu": source, "__MACOSX/lab/._any_length.cu": b"\0\5"})},
        {"any_length-2.cu": source.encode(), "report.pdf": b"%PDF"},
        {"any_length.cu": source.encode()},
        {"any_length.cu": source.encode()},
    ][number % 7]


def compile_each(sources: list[str], folder: Path) -> float:
    def compile_one(number: int) -> None:
        (folder / f"{number}.cu").write_text(sources[number])
        command = [toolchain.find().nvcc, f"{number}.cu", "-o", str(number)]
        subprocess.run(command, cwd=folder, capture_output=True)

    started = time.perf_counter()
    with ThreadPoolExecutor(native.cores()) as pool:
        list(pool.map(compile_one, range(len(sources))))
    return time.perf_counter() - started


def grade(command: list[str], verdicts: Path, kill_after: int | None = None) -> tuple[float, int]:
    """The seconds taken, and the grader's own peak memory."""
    started, peak = time.perf_counter(), 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            if kill_after and len(list(verdicts.glob("*.json"))) >= kill_after:
                process.kill()
            time.sleep(0.05)
    return time.perf_counter() - started, peak


def measure(size: int, backend: str, kill: bool, headers: Sequence[str], folder: Path) -> bool:
    cast = {str(1000 + number): character(number, headers) for number in range(size)}
    uploads = {key: saved(int(key), source) for key, (source, _) in cast.items()}
    download, out = write_download("canvas", uploads, folder / "class.zip"), folder / "out"
    (folder / "lab.toml").write_text(f'exercises = ["{EXERCISE}"]\nseed = 20261\n')
    command = [sys.executable, str(ROOT / "warpbook"), "grade", str(download), "--out", str(out)]
    command += ["--assignment", str(folder / "lab.toml"), "--backend", backend]

    runs = [
        grade(command, out / ".work" / "verdicts", after) for after in [size // 2][:kill] + [None]
    ]
    seconds, peak = sum(run[0] for run in runs), max(run[1] for run in runs)
    students = json.loads((out / "results.json").read_text())["students"]
    statuses = {student["id"]: student["exercises"][EXERCISE]["status"] for student in students}
    wrong = {
        key: statuses.get(key) for key, (_, status) in cast.items() if statuses.get(key) != status
    }
    nvcc = compile_each([source for source, _ in cast.values()], folder)
    print(
        f"{size} students: {seconds:.0f} s, {seconds / size:.2f} s each, {peak >> 20} MB;"
        f" nvcc {nvcc:.0f} s; ratio {seconds / nvcc:.2f}; wrong statuses: {wrong or 'none'}",
        flush=True,
    )
    return not wrong


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[30, 300])
    parser.add_argument("--backend", default="sim")
    parser.add_argument("--kill", action="store_true")
    parser.add_argument("--headers", nargs="+", default=[])
    options = parser.parse_args()
    check_program(load_course().select_one(EXERCISE))
    print(f"{len(os.sched_getaffinity(0))} cores, backend {options.backend}")
    outcomes = []
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as folder:
            outcomes.append(
                measure(size, options.backend, options.kill, options.headers, Path(folder))
            )
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
