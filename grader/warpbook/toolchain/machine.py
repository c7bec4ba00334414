"""What about this machine decides which toolkit and which binary it can use."""

import ctypes
import os
import platform
import re
from pathlib import Path

from packaging.version import Version

from warpbook.base.storage import digest


def glibc() -> tuple[int, ...]:
    return Version(platform.libc_ver()[1] or "0").release[:2]


def driver_cuda() -> tuple[int, int] | None:
    """The newest CUDA release that the NVIDIA driver knows. Asking does not start the GPU."""
    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError:
        return None
    version = ctypes.c_int()
    driver.cuDriverGetVersion(ctypes.byref(version))
    return (version.value // 1000, version.value % 1000 // 10) if version.value else None


def processor() -> str:
    """A name for the instructions that the simulator may use. Machines may share a home folder."""
    if os.environ.get("WARPBOOK_PORTABLE"):
        return f"any-{platform.machine()}"
    with Path("/proc/cpuinfo").open() as info:
        return digest(re.findall(r"^(?:flags|Features)\s*:.*", info.read(8192), re.MULTILINE)[:1])
