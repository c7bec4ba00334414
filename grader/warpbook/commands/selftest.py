import os
import subprocess
import sys
from typing import Annotated

import typer

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import joined, say
from warpbook.toolchain import native, packages

GROUPS = ("test", "grading", "authoring", "similarity", "generate")


def selftest(
    unit: Annotated[bool, typer.Option("--unit", help="help-selftest-unit")] = False,
) -> None:
    if not (places.HOME / "grader" / "tests").is_dir():
        raise WarpbookError("command-no-tests")
    packages.make_importable([item for group in GROUPS for item in packages.requirements(group)])
    native.prepare()

    failed = []
    for program in native.build_unit_tests():
        print(program.name, flush=True)
        if subprocess.call([program, "--gtest_brief=1"], env=_without_test_settings()) != 0:
            failed.append(program.name)
    pytest = [sys.executable, "-m", "pytest", "-q", "-n", str(native.cores()), "--dist", "loadfile"]
    if not unit and subprocess.call(pytest, cwd=places.HOME, env=_without_test_settings()) != 0:
        failed.append("pytest")
    outcome = "command-tests-failed" if failed else "command-tests-pass"
    print(say(outcome, suites=joined(failed, "list")))
    raise typer.Exit(1 if failed else 0)


def _without_test_settings() -> dict[str, str]:
    """An inherited filter would let a run of no tests pass."""
    return {k: v for k, v in os.environ.items() if not k.startswith(("GTEST_", "PYTEST_"))}
