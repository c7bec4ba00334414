import subprocess

import pytest

from warpbook.base import places
from warpbook.toolchain import native, tools


def ctest(folder, *arguments):
    native.prepare()
    command = [tools.cmake().with_name("ctest"), *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize("folder", [places.HOME, places.build()], ids=["root", "build"])
def test_a_label_runs_its_chapter_shows_why_and_sees_an_edit(workbook, folder):
    failing = ctest(folder, "-L", "ch01", "-j", "8")
    assert failing.returncode != 0
    assert "3 tests failed out of 3" in failing.stdout
    assert (failing.stdout + failing.stderr).count("Which thread takes element 32?") == 1

    for name in ("greet.cu", "twice.cu", "paint.cu"):
        workbook.solve(name)
    passing = ctest(folder, "-L", "ch01", "-j", "8")
    assert passing.returncode == 0
    assert "100% tests passed" in passing.stdout
    assert sum(exercise["passed"] for exercise in workbook.json("list")["exercises"]) == 3


def test_a_failure_is_shown_once_when_ctest_is_asked_to_show_it(workbook):
    result = ctest(places.HOME, "-R", "twice", "--output-on-failure")
    assert (result.stdout + result.stderr).count("Which thread takes element 32?") == 1
