"""Fetching with the real pip, from a folder of wheels."""

import ast
import importlib
import importlib.metadata
import re
import subprocess
import sys
import tomllib

import pytest

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.toolchain import packages


def test_a_missing_package_is_fetched_for_this_program_and_its_children(publish, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv("PYTHONPATH", "")
    for version in ("1.5", "2.0"):
        publish("greeter", version, {"greeter.py": f"VERSION = '{version}'"})
    # pytest is installed and has no wheel there, so asking for it would fail.
    packages.make_importable(["pytest>=8,<99", "greeter>=1.2,<2"])
    assert importlib.import_module("greeter").VERSION == "1.5"
    child = [sys.executable, "-c", "import greeter; print(greeter.VERSION)"]
    assert subprocess.check_output(child, text=True) == "1.5\n"


def test_what_was_fetched_needs_no_network_until_it_is_damaged(publish):
    wheel = publish("greeter", "1.5", {"greeter.py": "whole"})
    module = packages.fetch(["greeter==1.5"]) / "greeter.py"
    module.write_text("cut")
    assert packages.fetch(["greeter==1.5"]) == module.parent
    assert module.read_text() == "whole"
    wheel.unlink()
    assert packages.fetch(["greeter==1.5"]) == module.parent


def test_a_failed_fetch_names_the_package_and_leaves_nothing(publish):
    with pytest.raises(WarpbookError, match="could not fetch greeter. Check the network"):
        packages.fetch(["greeter==1.5"])
    assert not list(places.downloads().iterdir())


def test_a_bare_python_starts_and_can_say_what_is_wrong(tmp_path):
    # -S hides every installed package, pip included, and the empty PATH hides apt.
    bare = {"PATH": str(tmp_path), "HOME": str(tmp_path)}
    command = [sys.executable, "-S", places.HOME / "warpbook", "list"]
    result = subprocess.run(command, env=bare, capture_output=True, text=True)
    first, last = result.stderr.splitlines()
    assert result.returncode == 2
    assert first.startswith("Fetching typer, rich")
    assert last.startswith("warpbook: this Python has no pip")


def test_every_package_that_is_imported_is_declared():
    project = tomllib.loads((places.HOME / "pyproject.toml").read_text())["project"]
    requirements = sum(project["optional-dependencies"].values(), project["dependencies"])
    declared = {re.split("[<>=]", requirement)[0].lower() for requirement in requirements}
    imported = set()
    for file in (places.HOME / "grader" / "warpbook").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.split(".")[0])
    providers = {"rattler": ["py-rattler"]} | importlib.metadata.packages_distributions()
    needed = {
        providers.get(module, [module])[0].lower().replace("_", "-")
        for module in imported - sys.stdlib_module_names - {"warpbook"}
    }
    assert "pygments" in needed
    assert needed <= declared
