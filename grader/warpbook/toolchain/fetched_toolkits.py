"""The CUDA toolkits that Warpbook can fetch, without root."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from warpbook.base import places, processes
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import message
from warpbook.base.notices import working
from warpbook.base.storage import digest, made_once, scratch_folder
from warpbook.toolchain import packages

# These releases of glibc added functions that older toolkits declare in another way.
_GLIBC_WITH_COSPI = (2, 41)  # Too new for CUDA 12.
_GLIBC_WITH_RSQRT = (2, 42)  # Too new for CUDA 13.0.


@dataclass(frozen=True)
class Offer:
    release: tuple[int, int]
    fetch: Callable[[], Path]  # Returns its nvcc.


def offers(glibc: tuple[int, ...], driver_cuda: tuple[int, int] | None) -> list[Offer]:
    """Those that are worth their download on such a machine, the best first."""
    found = [Offer((13, 5), partial(_from_wheels, "cuda-13-5"))]
    if glibc < _GLIBC_WITH_RSQRT:
        # Every 13.x driver can compile this one's PTX.
        found.insert(0, Offer((13, 0), partial(_from_wheels, "cuda")))
    if glibc < _GLIBC_WITH_COSPI and driver_cuda and driver_cuda[0] == 12:
        # NVIDIA's wheels for CUDA 12 have no nvcc.
        found.insert(0, Offer((12, 9), partial(_from_conda, "cuda-nvcc-impl=12.9.86")))
    return found


def _from_wheels(group: str) -> Path:
    root = packages.fetch(packages.requirements(group)) / "nvidia" / "cu13"
    # A wheel cannot hold links, and nvcc and CMake look for these two.
    for link, target in ((root / "lib64", "lib"), (root / "lib/libcudart.so", "libcudart.so.13")):
        if not link.is_symlink():
            with suppress(FileExistsError):
                link.symlink_to(target)
    return root / "bin" / "nvcc"


def _from_conda(package: str) -> Path:
    def install(prefix: Path) -> None:
        rattler = packages.fetch(packages.requirements("conda"))
        script = Path(__file__).with_name("conda_install.py")
        announcement = message("toolchain-fetching", package=package, folder=places.downloads())
        with working(announcement), scratch_folder(places.downloads()) as archives:
            result = processes.run(
                [sys.executable, "-P", script, package, prefix, archives],
                environment=os.environ | {"PYTHONPATH": str(rattler)},
            )
        if not result.ok:
            said = result.text.strip()[-500:]
            raise WarpbookError("toolchain-conda-failed", package=package, said=said)

    folder = places.downloads() / f"cuda-nvcc-{digest(package, os.uname().machine)[:8]}"
    return made_once(folder, install) / "bin" / "nvcc"
