"""What a program is compiled and linked with for cuBLAS and cuRAND."""

from pathlib import Path

import pytest

from warpbook.build.own_libraries import Libraries
from warpbook.toolchain import packages, toolchain
from warpbook.toolchain.model import Toolkit


@pytest.fixture
def toolkit(tmp_path, monkeypatch):
    folder = tmp_path / "toolkit"
    folder.mkdir()
    chain = Toolkit("nvcc", "13.0.88", str(folder), str(folder / "libcudart.so.13"), [75])
    monkeypatch.setattr(toolchain, "find", lambda: chain)
    return folder


def test_a_gpu_gets_the_toolkits_own_libraries(toolkit):
    for name in ("cublas_v2.h", "libcublas.so.13"):
        (toolkit / name).touch()
    libraries = Libraries(["-O3", "-lcublas,cufft", "-lineinfo"])
    assert libraries.include_flags("") == []
    assert libraries.for_gpu() == [f"{toolkit}/libcublas.so.13", f"-Wl,-rpath,{toolkit}", "-lcufft"]


def test_a_toolkit_without_the_library_gets_its_wheel(toolkit, publish):
    (pinned,) = packages.requirements("curand-13")
    name, version = pinned.split("==")
    files = {"include/curand.h": "", "lib/libcurand.so.10": ""}
    publish(name.replace("-", "_"), version, files)

    assert Libraries([]).include_flags("#include <cstdio>") == []
    (include,) = Libraries([]).include_flags("#include <curand_kernel.h>")
    wheel = Path(include.removeprefix("-I")).parent
    assert (wheel / "include/curand.h").is_file()
    assert Libraries(["-lcurand"]).for_gpu()[0] == str(wheel / "lib/libcurand.so.10")
