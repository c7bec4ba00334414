"""All that our tools inherit from the user's shell, so that a cache key can hold it."""

import os
import resource
import shutil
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
    needed = {Path(found).parent for found in map(shutil.which, _CALLED_BY_NAME) if found}
    folders = [
        *(str(Path(tool).parent) for tool in tools),
        *(name for name in os.get_exec_path() if Path(name) in needed and name.startswith("/")),
        *_SYSTEM_FOLDERS,
    ]
    environment = {"PATH": ":".join(dict.fromkeys(folders)), "LC_ALL": "C"}
    # A compiler from a cluster's module finds its own libraries there.
    if libraries := os.environ.get("LD_LIBRARY_PATH"):
        environment["LD_LIBRARY_PATH"] = libraries
    return environment


def tight_limits() -> dict[str, int]:
    """The resource limits that are lower than a check may need."""
    limits = {flag: resource.getrlimit(kind)[0] for flag, (kind, _) in _NEEDED.items()}
    return {flag: limit for flag, limit in limits.items() if 0 <= limit < _NEEDED[flag][1]}
