"""All that our tools inherit from the user's shell, so that a cache key can hold it."""

import os
import resource
import shutil
from functools import cache
from pathlib import Path

# What nvcc, g++ and a student's build file call by name.
_CALLED_BY_NAME = ("gcc", "g++", "cc", "c++", "as", "ld", "ar", "nm", "c++filt", "sh", "bash")
_SYSTEM_FOLDERS = ("/usr/local/bin", "/usr/bin", "/bin")
# Below these, a right answer may fail to build or to run. Each is named as ulimit knows it.
_NEEDED = {
    "-v": (resource.RLIMIT_AS, 4 << 30),
    "-d": (resource.RLIMIT_DATA, 4 << 30),
    "-f": (resource.RLIMIT_FSIZE, 256 << 20),
    "-s": (resource.RLIMIT_STACK, 8 << 20),
    "-t": (resource.RLIMIT_CPU, 180),
    "-n": (resource.RLIMIT_NOFILE, 256),
    "-u": (resource.RLIMIT_NPROC, 256),
}


def tool_environment(*tools: str | Path) -> dict[str, str]:
    """No CXXFLAGS or the like, and messages in English. The PATH starts with the `tools`."""
    folders = [
        *(str(Path(tool).parent) for tool in tools),
        *_needed_folders(*os.get_exec_path()),
        *_SYSTEM_FOLDERS,
    ]
    environment = {"PATH": ":".join(dict.fromkeys(folders)), "LC_ALL": "C"}
    # A compiler from a cluster's module finds its own libraries there.
    if libraries := os.environ.get("LD_LIBRARY_PATH"):
        environment["LD_LIBRARY_PATH"] = libraries
    return environment


@cache
def _needed_folders(*searched: str) -> list[str]:
    found = (shutil.which(name, path=os.pathsep.join(searched)) for name in _CALLED_BY_NAME)
    needed = {Path(tool).parent for tool in found if tool}
    return [name for name in searched if Path(name) in needed and name.startswith("/")]


def tight_limits() -> dict[str, int]:
    """The resource limits that are lower than a check may need."""
    limits = {flag: resource.getrlimit(kind)[0] for flag, (kind, _) in _NEEDED.items()}
    return {flag: limit for flag, limit in limits.items() if 0 <= limit < _NEEDED[flag][1]}
