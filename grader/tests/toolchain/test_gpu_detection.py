"""Against a stand-in for the driver's library, since the real one has only one state."""

import ctypes
from dataclasses import replace

import pytest

from warpbook.base.messages import message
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
        (Driver(status=100), gpu.NoGpu(message("gpu-none-seen"))),
        (Driver(status=34), gpu.NoGpu(message("gpu-no-driver"))),
        (Driver(status=803), gpu.NoGpu(message("gpu-driver-failed", error=803))),
        (
            Driver(version=12040),
            gpu.NoGpu(message("gpu-old-driver", driver="12.4", toolkit="13.0")),
        ),
        (
            Driver(capability=(6, 1)),
            gpu.NoGpu(message("gpu-too-old", name="Card", sm=61)),
        ),
        (
            Driver(capability=(14, 0)),
            gpu.NoGpu(message("gpu-too-new", toolkit="13.0", name="Card", sm=140)),
        ),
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
