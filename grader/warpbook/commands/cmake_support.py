"""Hidden commands that CMake and CTest call."""

import os
import shutil
from pathlib import Path

import typer

from warpbook.base import places
from warpbook.base.storage import write_atomically
from warpbook.check.checker import Checker
from warpbook.check.grader import Grader
from warpbook.learn.workbook.opening import load_workbook
from warpbook.toolchain import cmake_build, machine, toolchain, tools
from warpbook.toolchain.backend import Backend, choose_gpu
from warpbook.views.verdict import verdict_page


def locate_toolchain() -> None:
    """Prints nvcc, the host compiler, nvcc's extra flags and the processor, a line each."""
    chain = toolchain.find()
    flags = cmake_build.cuda_flags(chain)
    print(chain.nvcc, chain.host_compiler, flags, machine.processor(), sep="\n")


def locate_library(name: str) -> None:
    print(tools.library_sources(name))


def ctest_check(exercise_id: str) -> None:
    """One CTest test. CTest hides a test's output, so a failure is also kept for the summary."""
    course = load_workbook()
    exercise = course.select_one(exercise_id)
    grader = Grader(choose_gpu(Backend.AUTO))
    checked = Checker(course, grader, course.exercises_dir).check(exercise)
    text = verdict_page(checked).text.plain
    print(text, end="")
    if not checked.verdict.passed:
        write_atomically(_failures() / f"{course.exercises.index(exercise):04}.txt", text.encode())
    raise typer.Exit(0 if checked.verdict.passed else 1)


def ctest_summary() -> None:
    """Runs after the last test, and shows why each one failed unless CTest already has."""
    arguments = Path(f"/proc/{os.getppid()}/cmdline").read_bytes().split(b"\0")
    verbose = {b"--output-on-failure", b"-V", b"-VV", b"--verbose", b"--extra-verbose"}
    if verbose.isdisjoint(arguments) and not os.environ.get("CTEST_OUTPUT_ON_FAILURE"):
        for failure in sorted(_failures().glob("*.txt")):
            print("\n" + failure.read_text(encoding="utf-8"), end="")
    shutil.rmtree(_failures(), ignore_errors=True)


def _failures() -> Path:
    # The tests and the summary are all children of one ctest process.
    return places.cache() / "ctest" / str(os.getppid())
