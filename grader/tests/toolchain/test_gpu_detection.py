"""Against a stand-in for the driver's library, since the real one has only one state."""

import ctypes
from dataclasses import replace

import pytest

from warpbook.toolchain import gpu
from warpbook.toolchain.model import Toolchain

TOOLCHAIN = Toolchain("nvcc", "13.0.88", "", "", [75, 80, 90], "g++", "12", [])


class Driver:
    def __init__(self, status=0, version=13000, capability=(9, 0)):
        def answer(value):
            return lambda result, *_: setattr(result._obj, "value", value)

        self.cuInit = lambda _: status
        self.cuDriverGetVersion = answer(version)
        self.cuDeviceGetCount = answer(0 if status else 1)
        self.cuDeviceGet = answer(0)
        self.cuDeviceGetName = lambda name, *_: setattr(name, "value", b"Card")
        self.cuDeviceGetAttribute = lambda result, key, _: answer(capability[key - 75])(result)


@pytest.mark.parametrize(
    ("driver", "found"),
    [
        (Driver(), gpu.Gpu("Card", 90)),
        (Driver(status=100), gpu.NoGpu("the NVIDIA driver sees no GPU")),
        (Driver(status=34), gpu.NoGpu("no NVIDIA driver is installed")),
        (Driver(status=803), gpu.NoGpu("the NVIDIA driver failed to start (error 803)")),
        (
            Driver(version=12040),
            gpu.NoGpu("the driver supports CUDA 12.4, which is older than the toolkit's 13.0"),
        ),
        (
            Driver(capability=(6, 1)),
            gpu.NoGpu("the Card is sm_61, and the course needs sm_75 or later"),
        ),
        (Driver(capability=(14, 0)), gpu.NoGpu("CUDA 13.0 cannot build for the Card (sm_140)")),
    ],
)
def test_the_reason_for_using_the_simulator(monkeypatch, driver, found):
    monkeypatch.setattr(ctypes, "CDLL", lambda _: driver)
    assert gpu.detect(TOOLCHAIN) == found


@pytest.mark.parametrize(
    ("driver", "toolkit", "compiles_ptx"),
    [
        (13000, "13.5.37", False),
        (12000, "12.9.86", False),
        (12090, "12.9.86", True),
        (13000, "12.9.86", True),
    ],
)
def test_any_driver_of_the_toolkits_major_version_will_do(
    monkeypatch, driver, toolkit, compiles_ptx
):
    monkeypatch.setattr(ctypes, "CDLL", lambda _: Driver(version=driver))
    found = gpu.detect(replace(TOOLCHAIN, version=toolkit))
    assert found == gpu.Gpu("Card", 90, compiles_ptx=compiles_ptx)
