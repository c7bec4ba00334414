"""Installs the real workbook with pip, then uses it far from the checkout."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from warpbook.base import places
from warpbook.learn.workbook.update import create
from warpbook.toolchain import native, packages, tools


def run(*command, cwd, **variables):
    result = subprocess.run(
        command, cwd=cwd, env=os.environ | variables, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def requirement(kind, source):
    if kind == "wheel":
        run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=source)
        return next(source.glob("dist/*.whl"))
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run(
        "git",
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.com",
        "commit",
        "-m",
        "All",
        cwd=source,
    )
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize(
    "kind",
    [
        "wheel",
        pytest.param("git", marks=pytest.mark.skipif(not shutil.which("git"), reason="needs git")),
    ],
)
def test_an_installed_workbook_gives_verdicts(kind, tmp_path, monkeypatch):
    # The cache is keyed by content, so the simulator is reused only if every source arrived.
    simulator = native.prepare().folder
    monkeypatch.setenv("WARPBOOK_CACHE", str(places.cache()))
    monkeypatch.delenv("WARPBOOK_BUILD_DIR", raising=False)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    source, site, folder = tmp_path / "source", tmp_path / "site", tmp_path / "my 练习"
    create(source)
    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    run(
        *packages.pip(),
        "install",
        *offline,
        "--target",
        site,
        requirement(kind, source),
        cwd=tmp_path,
    )
    shutil.rmtree(source)

    def warpbook(*arguments, cwd):
        search_path = f"{site}:{os.environ.get('PYTHONPATH', site)}"
        return run(site / "bin" / "warpbook", *arguments, cwd=cwd, PYTHONPATH=search_path)

    warpbook("init", folder, cwd=tmp_path)
    first = json.loads(warpbook("list", "--json", cwd=folder))["exercises"][0]
    assert first["id"] in warpbook(cwd=folder)
    for name in first["files"]:
        shutil.copy(folder / "solutions" / name, folder / "exercises" / name)
    ctest = run(tools.cmake().with_name("ctest"), "-L", first["chapter"], "-I", "1,1", cwd=folder)
    assert "100% tests passed" in ctest
    assert json.loads(warpbook("list", "--json", cwd=folder / "exercises"))["exercises"][0][
        "passed"
    ]
    assert warpbook("update", cwd=folder) == "The course is up to date.\n"
    assert simulator.is_dir() and not (folder / "build").exists()
