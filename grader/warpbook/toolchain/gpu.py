"""Whether there is a GPU that this toolkit's programs can run on, and if not, why."""

import ctypes
import os
from dataclasses import dataclass, field, replace

from warpbook.toolchain import machine
from warpbook.toolchain.model import OLDEST_ARCHITECTURE, Toolchain

__all__ = ["OLDEST_ARCHITECTURE", "Gpu", "NoGpu", "detect"]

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
    reason: str
    remedy: str = field(default="", compare=False)


def detect(toolchain: Toolchain) -> Gpu | NoGpu:
    no_driver = NoGpu(
        "no NVIDIA driver is installed", f"If you have an NVIDIA GPU, {_install_driver()}"
    )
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
        return NoGpu(
            "the NVIDIA driver sees no GPU",
            "If there is one, it may be hidden:\n  unset CUDA_VISIBLE_DEVICES\n  nvidia-smi",
        )
    if status != 0:
        return NoGpu(
            f"the NVIDIA driver failed to start (error {status})",
            "A driver that was just updated needs a restart:\n  sudo reboot",
        )

    major, minor = supported
    if major < toolchain.major:
        other = f"\nOr use a toolkit that matches the driver:\n{_other_toolkit(f'{major}.{minor}')}"
        return NoGpu(
            f"the driver supports CUDA {major}.{minor},"
            f" which is older than the toolkit's {toolchain.release}",
            f"To use the GPU, {_install_driver()}{other if major >= 12 else ''}",
        )
    gpus = [_describe(driver, number) for number in range(count.value)]
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    names = visible.split(",") if visible else map(str, range(count.value))
    gpu = replace(
        gpus[0],
        devices=tuple(name for name, gpu in zip(names, gpus, strict=False) if gpu == gpus[0]),
        compiles_ptx=supported >= tuple(map(int, toolchain.release.split("."))),
    )
    if gpu.architecture < OLDEST_ARCHITECTURE:
        return NoGpu(
            f"the {gpu.name} is sm_{gpu.architecture}, and the course needs sm_75 or later"
        )
    if gpu.architecture not in toolchain.architectures:
        return NoGpu(
            f"CUDA {toolchain.release} cannot build for the {gpu.name} (sm_{gpu.architecture})",
            f"Use a newer toolkit:\n{_other_toolkit(f'{major}.{minor}')}",
        )
    return gpu


def _install_driver() -> str:
    if "microsoft" in os.uname().release.lower():
        return "install the newest driver in Windows, not inside WSL2. Then, there:\n  wsl --update"
    return "install the newest driver and restart. On Ubuntu:\n  sudo ubuntu-drivers install"


def _other_toolkit(release: str) -> str:
    return (
        f"  conda create -p ~/cuda -c conda-forge cuda-nvcc={release}\n"
        "  export WARPBOOK_NVCC=~/cuda/bin/nvcc"
    )


def _describe(driver: ctypes.CDLL, number: int) -> Gpu:
    device, major, minor = ctypes.c_int(), ctypes.c_int(), ctypes.c_int()
    name = ctypes.create_string_buffer(256)
    driver.cuDeviceGet(ctypes.byref(device), number)
    driver.cuDeviceGetName(name, len(name), device)
    driver.cuDeviceGetAttribute(ctypes.byref(major), _CAPABILITY_MAJOR, device)
    driver.cuDeviceGetAttribute(ctypes.byref(minor), _CAPABILITY_MINOR, device)
    return Gpu(name.value.decode(errors="replace"), major.value * 10 + minor.value)
