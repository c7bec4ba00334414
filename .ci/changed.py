"""Checks what differs from the upstream branch, or from the commit that SINCE names."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CPP = (".cpp", ".hpp", ".c", ".h", ".cu", ".cuh")
# The first folder that holds a file names its tests, below grader/tests/.
TESTS = {
    "grader/warpbook/base/locales": ["test_messages.py"],
    "grader/warpbook/teach/translation": ["test_languages.py"],
    "grader/warpbook/book": ["book"],
    "grader/warpbook/explain": ["explain"],
    "grader/warpbook/toolchain": ["toolchain", "test_doctor.py"],
    "grader/warpbook/speed": ["speed"],
    "grader/timer": ["speed"],
    "grader/warpbook/teach/proof": ["test_publishing.py", "test_manifest.py"],
    "grader/warpbook/teach/intake": ["grading/test_layouts.py", "grading/test_matching.py"],
    "grader/warpbook/teach": ["grading/test_grade.py", "grading/test_reports.py"],
    "grader/warpbook/learn/workbook": ["test_nothing_is_lost.py"],
    "grader/warpbook/learn": ["test_watch.py", "test_show.py"],
    "grader/warpbook": ["test_commands.py", "test_pipeline.py", "test_run.py"],
    "grader/slicer": ["test_slicing.py"],
    "grader/harness": ["test_pipeline.py", "test_violations.py"],
    "simulator/machine/instructions": ["../../simulator/tests/instructions/test_forms.py"],
    "simulator/runtime": ["../../simulator/tests/programs/test_mistakes.py"],
    "simulator": ["../../simulator/tests/faults/test_scenarios.py"],
}


def git(*arguments: str) -> list[str]:
    return subprocess.run(["git", *arguments], capture_output=True, text=True).stdout.splitlines()


def changed_files() -> list[Path]:
    upstream = git("merge-base", "HEAD", "@{upstream}") or ["HEAD"]
    since = os.environ.get("SINCE") or upstream[0]
    subprocess.run(["git", "rev-parse", "--verify", since], check=True, stdout=subprocess.DEVNULL)
    names = git("diff", "--name-only", since) + git("ls-files", "--others", "--exclude-standard")
    return [Path(name) for name in names if Path(name).is_file()]


def selector_of(file: Path) -> str:
    """The exercise that a file of the course is named after, or else its chapter."""
    chapter = file.parts[1].partition("_")[0]
    names = (Path(part).stem for part in file.parts[2:])
    checks = Path("chapters", file.parts[1], "checks")
    return next((f"{chapter}.{n}" for n in names if (checks / f"{n}.cpp").is_file()), chapter)


def tests_of(file: Path) -> list[str]:
    if re.fullmatch(r"test_\w+\.py", file.name):
        return [str(file)]
    if file.is_relative_to("simulator/tests"):
        return [str(test) for test in Path(*file.parts[:3]).glob("test_*.py")]
    names = next((tests for folder, tests in TESTS.items() if file.is_relative_to(folder)), [])
    return [os.path.normpath(f"grader/tests/{name}") for name in names]


def commands(files: list[Path]) -> list[list[str]]:
    cpp = [str(file) for file in files if file.suffix in CPP]
    is_native = any(
        name.startswith(("simulator/", "grader/harness/", "grader/slicer/")) for name in cpp
    )
    tests = {test for file in files for test in tests_of(file)}
    course = [file for file in files if file.parts[0] in ("chapters", "exercises", "solutions")]
    selectors = sorted({selector_of(file) for file in course if len(file.parts) > 2})
    # A header is checked through the sources beside it, and a starter not at all.
    units = {
        str(file.parent if file.suffix in (".hpp", ".h", ".cuh") else file)
        for file in map(Path, cpp)
        if file.parts[0] != "exercises"
    }
    planned = [
        (cpp, ["clang-format-14", "--dry-run", "--Werror", *cpp]),
        (any(file.suffix == ".py" for file in files), [".ci/run", "python"]),
        (files, [".ci/run", "translations"]),
        (is_native, ["./warpbook", "selftest", "--unit"]),
        (tests, ["pytest", "-q", "-n", "auto", "grader/tests/test_messages.py", *sorted(tests)]),
        (selectors, ["./warpbook", "verify", "--backend", "sim", *selectors]),
        (units, [sys.executable, ".ci/tidy.py", *sorted(units)]),
    ]
    return [command for is_needed, command in planned if is_needed]


def main() -> int:
    os.chdir(ROOT)
    for command in commands(changed_files()):
        print("--", *command, flush=True)
        if subprocess.call(command) != 0:
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
