"""Python packages, fetched into a private folder: no root and no virtual environment.

The launcher calls this before the catalogue's library is there, so it speaks plain English.
"""

import importlib.metadata
import importlib.util
import os
import re
import sys
import tomllib
from contextlib import nullcontext
from pathlib import Path

from warpbook.base import places, processes
from warpbook.base.catalogue import plain_wording
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import lines
from warpbook.base.notices import notice, working
from warpbook.base.storage import digest, made_once
from warpbook.toolchain import debian


def requirements(group: str | None = None) -> list[str]:
    project = tomllib.loads((places.HOME / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return list(project["optional-dependencies"][group] if group else project["dependencies"])


def make_importable(wanted: list[str]) -> None:
    """Also for the Python programs that this one starts."""
    missing = [requirement for requirement in wanted if not _is_installed(requirement)]
    if missing:
        folder = str(fetch(missing))
        sys.path.insert(1, folder)
        inherited = os.environ.get("PYTHONPATH")
        os.environ["PYTHONPATH"] = f"{folder}:{inherited}" if inherited else folder


def fetch(wanted: list[str]) -> Path:
    def install(folder: Path) -> None:
        names = ", ".join(_name(requirement) for requirement in wanted)
        notice(plain_wording("launcher-fetching", names=names, folder=places.downloads()))
        # The moving line is Rich's, which may be among them or need one of them.
        with working() if set(wanted).isdisjoint(requirements()) else nullcontext():
            result = processes.run([*pip(), "install", "--quiet", "--target", folder, *wanted])
        if not result.ok:
            problem = plain_wording("launcher-fetch-failed", names=names)
            raise WarpbookError(lines(problem, result.text.strip()[-1500:]))

    key = digest(wanted, sys.version_info[:2], os.uname().machine)
    return made_once(places.downloads() / f"{_name(wanted[0])}-{key[:8]}", install)


def _name(requirement: str) -> str:
    return re.split(r"[<>=]", requirement)[0]


def _is_installed(requirement: str) -> bool:
    """Without `packaging`, which is one of the things that it asks about."""

    def numbers(version: str) -> list[int]:
        return [int(number) for number in re.findall(r"\d+", version)]

    try:
        installed = numbers(importlib.metadata.version(_name(requirement)))
    except importlib.metadata.PackageNotFoundError:
        return False
    lowest, too_high = re.findall(r"[\d.]+", requirement.removeprefix(_name(requirement)))
    return numbers(lowest) <= installed < numbers(too_high)


def pip() -> list[str | Path]:
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    # Debian and Ubuntu ship Python without pip. Its wheel runs as it is.
    unpacked = debian.fetch("python3-pip-whl")
    if unpacked is None:
        raise WarpbookError(lines(plain_wording("launcher-no-pip")))
    return [sys.executable, next(unpacked.rglob("pip-*.whl")) / "pip"]
