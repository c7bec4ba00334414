"""Whether there is a GPU that this toolkit's programs can run on, and if not, why."""

import ctypes
import os
from dataclasses import dataclass, field, replace

from packaging.version import Version

from warpbook.base.messages import Message, Text, lines, message
from warpbook.toolchain import machine
from warpbook.toolchain.model import OLDEST_ARCHITECTURE, Toolchain

_NO_DEVICE, _STUB_LIBRARY = 100, 34
_CAPABILITY_MAJOR, _CAPABILITY_MINOR = 75, 76


@dataclass(frozen=True)
class Gpu:
    name: str
    architecture: int  # 90 for sm_90.
    # Every GPU like it, as CUDA_VISIBLE_DEVICES would name them.
    devices: tuple[str, ...] = field(default=("0",), repr=False)
    # A driver older than the toolkit runs its machine code, but cannot compile its PTX.
    compiles_ptx: bool = True


@dataclass(frozen=True)
class NoGpu:
    reason: Message
    remedy: Text = field(default="", compare=False)


def detect(toolchain: Toolchain) -> Gpu | NoGpu:
    system = "wsl" if "microsoft" in os.uname().release.lower() else "linux"
    no_driver = NoGpu(message("gpu-no-driver"), message("gpu-install-driver", system=system))
    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError:
        return no_driver

    status = driver.cuInit(0)
    supported = machine.driver_cuda()
    if status == _STUB_LIBRARY or supported is None:
        return no_driver
    count = ctypes.c_int()
    driver.cuDeviceGetCount(ctypes.byref(count))
    if status == _NO_DEVICE or (status == 0 and count.value == 0):
        return NoGpu(message("gpu-none-seen"), message("gpu-unhide"))
    if status != 0:
        return NoGpu(message("gpu-driver-failed", error=status), message("gpu-restart"))

    known = "{}.{}".format(*supported)
    if supported[0] < toolchain.major:
        other = message("gpu-matching-toolkit", driver=known) if supported[0] >= 12 else ""
        return NoGpu(
            message("gpu-old-driver", driver=known, toolkit=toolchain.release),
            lines(message("gpu-update-driver", system=system), other),
        )
    gpus = [_describe(driver, number) for number in range(count.value)]
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    names = visible.split(",") if visible else map(str, range(count.value))
    alike = tuple(name for name, gpu in zip(names, gpus, strict=False) if gpu == gpus[0])
    gpu = replace(gpus[0], devices=alike, compiles_ptx=Version(known) >= Version(toolchain.release))
    if gpu.architecture < OLDEST_ARCHITECTURE:
        return NoGpu(message("gpu-too-old", name=gpu.name, sm=gpu.architecture))
    if gpu.architecture not in toolchain.architectures:
        reason = message(
            "gpu-too-new", toolkit=toolchain.release, name=gpu.name, sm=gpu.architecture
        )
        return NoGpu(reason, message("gpu-newer-toolkit", driver=known))
    return gpu


def _describe(driver: ctypes.CDLL, number: int) -> Gpu:
    device, major, minor = ctypes.c_int(), ctypes.c_int(), ctypes.c_int()
    name = ctypes.create_string_buffer(256)
    driver.cuDeviceGet(ctypes.byref(device), number)
    driver.cuDeviceGetName(name, len(name), device)
    driver.cuDeviceGetAttribute(ctypes.byref(major), _CAPABILITY_MAJOR, device)
    driver.cuDeviceGetAttribute(ctypes.byref(minor), _CAPABILITY_MINOR, device)
    return Gpu(name.value.decode(errors="replace"), major.value * 10 + minor.value)
