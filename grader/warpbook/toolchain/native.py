"""The simulator and the harness, built by CMake when their sources have changed."""

import functools
import os
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from warpbook.base import cache, places
from warpbook.base.messages import Message, message
from warpbook.base.storage import digest, digest_of_files
from warpbook.toolchain import cmake_build, machine, toolchain
from warpbook.toolchain.cuda_libraries import CudaLibrary

_SOURCE_FOLDERS = ("cmake", "simulator", "grader/harness", "grader/slicer", "grader/timer")


@dataclass(frozen=True)
class Native:
    """A copy of the build's products, so that a later build cannot change them under a check."""

    folder: Path
    googletest_includes: list[str]
    googletest_library: str  # A file of `folder`.
    # Digests of the contents, for the keys of whatever is made with them.
    simulator_digest: str
    harness_digest: str
    driver_digest: str
    slicer_digest: str

    @property
    def simulator_dir(self) -> Path:
        return self.folder / "simulator"

    @property
    def harness(self) -> Path:
        return self.folder / "libharness.a"

    @property
    def driver(self) -> Path:
        return self.folder / "libdriver.a"

    @property
    def slicer(self) -> Path:
        return self.folder / "slicer"


def prepare() -> Native:
    """Cheap enough to call at each use, so that a snapshot that is lost is made again."""
    folder, description = cache.recorded(
        "native", _key(), dict[str, Any], _snapshot, _has_its_headers
    )
    return Native(folder, **description)


def stand_in(library: CudaLibrary) -> Path:
    """The archive that takes a library's place."""
    announcement = message("toolchain-building-stand-in", library=library.title)
    return _on_demand(library.name, f"{library.name}_stand_in", announcement)


def timer() -> Path:
    return _on_demand("timer", "timer", message("toolchain-building-timer"))


def _on_demand(product: str, target: str, announcement: Message) -> Path:
    """An archive that most learners never need, so that their first build does not wait for it."""

    def snapshot(folder: Path) -> None:
        with cmake_build.built(target, cores(), announcement) as products:
            shutil.copy(products[product], folder / "archive.a")

    return cache.entry("stand-in", digest(_key(), target), snapshot) / "archive.a"


def build_unit_tests() -> list[Path]:
    with cmake_build.built("unit_tests", cores(), message("toolchain-building-tests")):
        return sorted((places.build() / "unit_tests").iterdir())


def cores() -> int:
    return int(os.environ.get("WARPBOOK_JOBS") or len(os.sched_getaffinity(0)))


def _key() -> str:
    return digest(toolchain.find(), machine.processor(), _sources_digest(places.HOME))


def _has_its_headers(description: dict[str, Any]) -> bool:
    """GoogleTest's stay where they were installed or fetched."""
    return all(Path(include).is_dir() for include in description["googletest_includes"])


@functools.cache
def _sources_digest(home: Path) -> str:
    files = [f"{home}/CMakeLists.txt", f"{home}/grader/warpbook/course/enums.py"]
    for top in _SOURCE_FOLDERS:
        for folder, subfolders, names in os.walk(home / top):
            subfolders[:] = [name for name in subfolders if name != "tests"]
            files += [f"{folder}/{name}" for name in names]
    return digest_of_files(home, files)


def _snapshot(folder: Path) -> dict[str, Any]:
    with cmake_build.built("products", cores(), message("toolchain-building")) as products:
        (folder / "simulator").mkdir()
        shutil.copy(places.build() / "generated" / "warpbook_enums.hpp", folder)
        googletest = Path(shutil.copy(products["googletest_library"], folder))
        runtime = folder / "simulator" / Path(toolchain.find().cudart).name
        simulator = Path(shutil.copy(products["simulator"], runtime))
        slicer = Path(shutil.copy(products["slicer"], folder / "slicer"))
        for library in ("harness", "driver"):
            shutil.copy(products[library], folder / f"lib{library}.a")
    public = [folder, places.HOME / "grader/harness", places.HOME / "simulator/include"]
    headers = [path.read_bytes() for top in public for path in sorted(top.rglob("*.h*"))]
    return {
        "googletest_includes": list(filter(None, products["googletest_includes"].split(";"))),
        "googletest_library": googletest.name,
        "simulator_digest": digest(simulator.read_bytes()),
        "harness_digest": digest((folder / "libharness.a").read_bytes(), headers),
        "driver_digest": digest((folder / "libdriver.a").read_bytes(), headers),
        "slicer_digest": digest(slicer.read_bytes()),
    }
