"""The real CMake files, with one-line sources in place of the simulator and the harness."""

import shutil
import subprocess
from dataclasses import replace

import pytest

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.toolchain import machine, native, toolchain

# Like -march=native, it marks each object with something that neither make nor ccache can see.
COMPILER = """#!/bin/bash
if [[ $* == *simulator.cpp* && -e {root}/kill ]]; then
  ls -l /proc/$$/fd > {root}/descriptors
  : > CMakeFiles/simulator.dir/simulator.cpp.o
  kill -9 0
fi
exec {compiler} "$@" -Wa,-defsym,built_on_$(cat {root}/processor)=1
"""
SOURCES = {
    "simulator/CMakeLists.txt": "add_library(simulator SHARED simulator.cpp)",
    "simulator/simulator.cpp": "int simulate() { return 0; }",
    "grader/harness/CMakeLists.txt": "".join(
        f"add_library({name} a.cpp)\n"
        for name in ("harness", "driver", "timer", "cublas_stand_in", "curand_stand_in")
    ),
    "grader/harness/a.cpp": "int check() { return 0; }",
    "grader/slicer/CMakeLists.txt": "add_executable(slicer a.cpp)",
    "grader/slicer/a.cpp": "int main() {}",
    "grader/warpbook/course/enums.py": "",
    "processor": "first",
}


@pytest.fixture
def home(tmp_path, monkeypatch):
    root, chain = tmp_path / "home", toolchain.find()
    shutil.copytree(places.HOME / "cmake", root / "cmake")
    shutil.copy(places.HOME / "CMakeLists.txt", root)
    for name, text in SOURCES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    compiler = root / "g++"
    compiler.write_text(COMPILER.format(root=root, compiler=chain.host_compiler))
    compiler.chmod(0o755)
    monkeypatch.setattr(toolchain, "find", lambda: replace(chain, host_compiler=str(compiler)))
    monkeypatch.setattr(machine, "processor", (root / "processor").read_text)
    monkeypatch.setattr(places, "HOME", root)
    monkeypatch.setenv("WARPBOOK_BUILD_DIR", str(root / "build"))
    monkeypatch.setenv("WARPBOOK_CACHE", str(root / "cache"))
    monkeypatch.setenv("CCACHE_DIR", str(root / "objects"))
    if shutil.which("ccache"):
        monkeypatch.setenv("CMAKE_CXX_COMPILER_LAUNCHER", "ccache")
    return root


def simulator():
    return next(native.prepare().simulator_dir.iterdir())


def symbols():
    return subprocess.check_output(["nm", "-C", simulator()], text=True)


def test_each_processor_gets_objects_of_its_own(home):
    for processor, other in (("first", "second"), ("second", "first"), ("first", "second")):
        (home / "processor").write_text(processor)
        assert f"built_on_{processor}" in symbols()
        assert f"built_on_{other}" not in symbols()


def test_a_killed_build_is_redone_from_the_start(home, monkeypatch):
    monkeypatch.delenv("CMAKE_CXX_COMPILER_LAUNCHER", raising=False)
    (home / "kill").touch()
    with pytest.raises(WarpbookError, match="did not build"):
        native.prepare()
    assert "warpbook.lock" in (home / "descriptors").read_text()
    (home / "kill").unlink()
    assert "simulate()" in symbols()


def test_the_shell_cannot_change_the_build_and_a_lost_snapshot_is_made_again(home, monkeypatch):
    monkeypatch.setenv("CXXFLAGS", "-Dsimulate=renamed")
    assert "simulate()" in symbols()
    whole = simulator().read_bytes()
    simulator().write_bytes(whole[:100])
    assert simulator().read_bytes() == whole
    shutil.rmtree(places.cache())
    assert simulator().read_bytes() == whole


def test_a_failed_build_gives_the_cause_and_where_the_log_is(home):
    (home / "simulator/simulator.cpp").write_text("#include <absent.h>")
    with pytest.raises(WarpbookError) as raised:
        native.prepare()
    message = str(raised.value)
    assert "absent.h" in message and "warpbook-build.log" in message
    assert "Error 2" not in message and len(message.splitlines()) == 4


def test_a_googletest_that_comes_as_sources_is_built_too(home, monkeypatch):
    sources = home / "googletest"
    sources.mkdir()
    (sources / "a.cpp").write_text("int expect() { return 0; }")
    (sources / "CMakeLists.txt").write_text(
        "add_library(gtest a.cpp)\nadd_library(GTest::gtest ALIAS gtest)"
    )
    monkeypatch.setenv("WARPBOOK_GOOGLETEST_SOURCES", str(sources))
    products = native.prepare()
    assert b"expect" in (products.folder / products.googletest_library).read_bytes()
