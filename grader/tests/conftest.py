"""The grader's tests run on a miniature course, so they are quick and no answer affects them."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.build.sandbox import Sandbox, require_bubblewrap
from warpbook.check.grader import Grader
from warpbook.course.catalog import load_course
from warpbook.course.model import Edit
from warpbook.course.submission import read_submission

SHARED_CACHES = (
    "toolchains",
    "native",
    "preludes",
    "headers",
    "checks",
    "entries",
    "builds",
    "timer",
    "timed",
)


class Workbook:
    def __init__(self, root):
        self.root = root
        self.launcher = [sys.executable, str(places.HOME / "warpbook")]

    def run(self, *arguments, **options):
        command = [*self.launcher, *map(str, arguments)]
        options = {"cwd": self.root, "stdin": subprocess.DEVNULL} | options
        return subprocess.run(command, capture_output=True, text=True, **options)

    def json(self, *arguments):
        return json.loads(self.run(*arguments, "--json").stdout)

    def file(self, name, tree="exercises"):
        return next((self.root / tree).rglob(name))

    def solve(self, name):
        shutil.copy(self.file(name, "solutions"), self.file(name))

    def start(self, *arguments, **options):
        """In a process group of its own, as a shell would start it."""
        streams = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
        }
        return subprocess.Popen(
            [*self.launcher, *map(str, arguments)],
            **{"cwd": self.root, "text": True, "start_new_session": True} | streams | options,
        )

    def verdict(self, *arguments, **options):
        """Of one exercise, from `warpbook check`."""
        result = self.run("check", *arguments, "--json", **options)
        assert result.returncode in (0, 1), result.stderr
        [verdict] = json.loads(result.stdout)["exercises"]
        return verdict

    def stop_sharing(self, *kinds):
        """Empties these parts of the cache, which are then this test's own."""
        for folder in (places.cache() / kind for kind in kinds):
            if folder.is_symlink():
                folder.unlink()
            shutil.rmtree(folder, ignore_errors=True)

    def grade(self, selector, *edits):
        """Grades the solution with these [old, new] or [file, old, new] substitutions."""
        course = load_course()
        exercise = course.select_one(selector)
        edits = [
            Edit(*edit) if len(edit) == 3 else Edit(exercise.files[0], *edit) for edit in edits
        ]
        return Grader().grade(
            exercise, read_submission(exercise, course.solutions_dir).edited(edits)
        )


@pytest.fixture
def workbook(tmp_path, monkeypatch):
    root = tmp_path / "my 练习 [1]"
    shutil.copytree(Path(__file__).parent / "course", root)
    # Builds are shared for speed. Verdicts are not, so that every test really runs its check.
    cache = tmp_path / "cache"
    cache.mkdir()
    for name in SHARED_CACHES:
        (places.cache() / name).mkdir(parents=True, exist_ok=True)
        (cache / name).symlink_to(places.cache() / name)
    monkeypatch.setenv("WARPBOOK_COURSE", str(root))
    monkeypatch.setenv("WARPBOOK_CACHE", str(cache))
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    return Workbook(root)


@pytest.fixture(scope="session")
def bubblewrap():
    """A learner's machine need not have it. CI must, so there its absence is a failure."""
    try:
        require_bubblewrap(Sandbox())
    except WarpbookError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error).splitlines()[0])
