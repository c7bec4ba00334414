"""CMake, make, GoogleTest and nlohmann/json: the installed ones, or else fetched."""

import hashlib
import io
import re
import shutil
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from packaging.version import Version

from warpbook.base import places, processes
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import message
from warpbook.base.notices import notice
from warpbook.base.storage import made_once
from warpbook.toolchain import debian, packages

OLDEST_CMAKE = Version("3.25")


@dataclass(frozen=True)
class Library:
    package: str  # Debian's, which installs it at `installed`.
    installed: Path
    url: str  # Of its release, in which it lies at `inside`.
    sha256: str
    inside: str


LIBRARIES = {
    "googletest": Library(
        "googletest",
        Path("/usr/src/googletest"),
        "https://github.com/google/googletest/archive/refs/tags/v1.14.0.tar.gz",
        "8ad598c73ad796e0d8280b082cebd82a630d73e73cd3c70057938a6501bba5d7",
        "googletest-1.14.0",
    ),
    "json": Library(
        "nlohmann-json3-dev",
        Path("/usr/include/nlohmann"),
        "https://github.com/nlohmann/json/releases/download/v3.11.3/json.tar.xz",
        "d6c65aca6b1ed68e7a182f4757257b107ae403032760ed6ef121c9d55e81757d",
        "json/include/nlohmann",
    ),
}


@cache
def cmake() -> Path:
    if installed := shutil.which("cmake"):
        version = re.search(r"\d+\.\d+", processes.run([installed, "--version"]).text)
        if version and Version(version[0]) >= OLDEST_CMAKE:
            return Path(installed)
    return packages.fetch(packages.requirements("cmake")) / "cmake" / "data" / "bin" / "cmake"


@cache
def make() -> Path:
    if installed := shutil.which("make"):
        return Path(installed)
    if unpacked := debian.fetch("make"):
        return unpacked / "usr" / "bin" / "make"
    raise WarpbookError("toolchain-no-make")


def library_sources(name: str) -> Path:
    """For a library that CMake does not find."""
    library = LIBRARIES[name]
    if library.installed.is_dir():
        return library.installed
    if unpacked := debian.fetch(library.package):
        return unpacked / library.installed.relative_to("/")
    folder = places.downloads() / f"{name}-{library.sha256[:8]}"
    return made_once(folder, partial(_download, library)) / library.inside


def _download(library: Library, folder: Path) -> None:
    import tarfile
    import urllib.request

    notice(message("toolchain-fetching", package=library.package, folder=places.downloads()))
    try:
        with urllib.request.urlopen(library.url, timeout=60) as response:
            archive = response.read()
    except OSError as error:
        raise WarpbookError(
            "toolchain-download-failed", package=library.package, error=str(error)
        ) from error
    if hashlib.sha256(archive).hexdigest() != library.sha256:
        raise WarpbookError("toolchain-wrong-archive", url=library.url)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder)
