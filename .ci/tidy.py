"""Runs clang-tidy on all C++ and CUDA, apart from what is broken on purpose.

Give paths, or parts of them, to check only those files. The build folder must have been built.
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# It parses CUDA 13's template libraries, and spends no time on checking system headers.
VERSION = "22.1.0"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
CLANG = CACHE / "warpbook-ci" / f"clang-{VERSION}"
TIDY = CLANG / "bin" / "clang-tidy"
# This target has the system's headers. conda's own would have none.
TARGET = f"--target={os.uname().machine}-linux-gnu"
INCLUDES = [f"-I{ROOT}/grader", f"-I{ROOT}/simulator/include", f"-isystem{ROOT}/build/generated"]
# Parsing GoogleTest's or CUDA's headers anew would take most of a small file's time.
CHECK_PRELUDE = ROOT / "build" / "check.pch"
CUDA_PRELUDE = ROOT / "build" / "cuda.pch"
CPP = ["-std=c++20", *INCLUDES]
BROKEN_ON_PURPOSE = ("exercises/", "grader/tests/explain/")
LAUNCH_FROM_KERNELS = ("programs/children.cu", "recorded/child_launches.cu", "child_launch.cu")
# Clang puts a 0 of its own for a pointer into each such launch.
WITH_DEVICE_RUNTIME = ["--checks=-modernize-use-nullptr", "--", "-fgpu-rdc"]

# Thrust and CUB throw when CUDA fails, and a small program may well end on that.
THROWING_LIBRARY = re.compile(r"#include <(thrust|cub)/")
MAIN_MAY_THROW = {
    "InheritParentConfig": True,
    "CheckOptions": {"bugprone-exception-escape.CheckMain": False},
}
# With this pragma nvcc lets a __shared__ object have a constructor. Clang never does, so there
# the attribute is swapped for one that means nothing.
SHARED_CONSTRUCTOR = "nv_diag_suppress static_var_with_dynamic_init"


def install() -> None:
    packages = [f"clang-tools={VERSION}", f"clang-{VERSION.split('.')[0]}={VERSION}"]
    create = ["micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge"]
    subprocess.run([*create, "--prefix", CLANG, *packages], check=True)


def cuda_flags(database: list[dict[str, str]]) -> list[str]:
    nvcc = next(entry["command"] for entry in database if entry["file"].endswith(".cu")).split()[0]
    toolkit = Path(nvcc).parents[1]
    return [
        *("-x", "cuda", "--cuda-host-only", "-nocudalib", "--cuda-gpu-arch=sm_80"),
        *(f"--cuda-path={toolkit}", f"-isystem{toolkit}/include/cccl", "-Wno-unknown-cuda-version"),
        # Cooperative groups declare clusters only for nvcc, or when told this.
        *("-D_CG_CLUSTER_INTRINSICS_AVAILABLE", "-std=c++17", *INCLUDES),
    ]


def precompile(flags: list[str], header: Path, prelude: Path) -> None:
    compiler = [CLANG / "bin" / f"clang++-{VERSION.split('.')[0]}", TARGET]
    as_prelude = ["-fpch-instantiate-templates", "-S", "-Xclang", "-emit-pch"]
    subprocess.run([*compiler, *flags, *as_prelude, header, "-o", prelude], check=True)


def jobs(database: list[dict[str, str]], cuda: list[str]) -> list[list[str]]:
    """The build's own units, so that a unity build is also checked as one, then the other files."""
    units = [Path(entry["file"]) for entry in database]
    units = [unit for unit in units if unit.suffix != ".cu" and unit.is_relative_to(ROOT)]
    units = [unit for unit in units if not _is_broken(str(unit.relative_to(ROOT)))]
    covered = "".join(unit.read_text() if unit.suffix == ".cxx" else str(unit) for unit in units)

    tracked = subprocess.check_output(
        ["git", "ls-files", "*.cu", "*.cpp", "*.c"], cwd=ROOT, text=True
    )
    others = [name for name in tracked.splitlines() if not _is_broken(name) and name not in covered]
    checks = [unit for unit in units if unit.parent.name == "checks"]
    units = [unit for unit in units if unit not in checks]
    return [
        *([str(unit), "--", *CPP, "-include-pch", str(CHECK_PRELUDE)] for unit in checks),
        *([str(unit), "-p", "build", "--extra-arg=-Wno-unknown-warning-option"] for unit in units),
        *([name, *_arguments(ROOT / name, cuda)] for name in others),
    ]


def _arguments(source: Path, cuda: list[str]) -> list[str]:
    if source.suffix == ".c":
        return ["--"]
    if source.suffix == ".cpp":
        return ["--", *CPP]
    if str(source).endswith(LAUNCH_FROM_KERNELS):
        return [*WITH_DEVICE_RUNTIME, *cuda, "-include", str(ROOT / ".ci/device_runtime.cuh")]
    text = source.read_text()
    return [
        *([f"--config={json.dumps(MAIN_MAY_THROW)}"] if THROWING_LIBRARY.search(text) else []),
        *("--", *cuda),
        *(
            ["-Dshared=unused"]
            if SHARED_CONSTRUCTOR in text
            else ["-include-pch", str(CUDA_PRELUDE)]
        ),
    ]


def _is_broken(name: str) -> bool:
    return any(part in name for part in BROKEN_ON_PURPOSE)


def check(arguments: list[str]) -> bool:
    result = subprocess.run(
        [TIDY, "--quiet", f"--extra-arg={TARGET}", *arguments],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    if result.returncode != 0:
        print(f"{arguments[0]}:\n{result.stdout[:6000] or result.stderr}", flush=True)
    return result.returncode == 0


def _names(unit: str) -> str:
    """A unity build's unit stands for each source that it includes."""
    return Path(unit).read_text() if unit.endswith(".cxx") else unit


def main() -> int:
    if not TIDY.is_file():
        install()
    database = json.loads((ROOT / "build" / "compile_commands.json").read_text())
    cuda = cuda_flags(database)
    precompile(["-x", "c++-header", *CPP], ROOT / "grader/harness/check.hpp", CHECK_PRELUDE)
    precompile(cuda, Path(os.devnull), CUDA_PRELUDE)
    parts = sys.argv[1:] or [""]
    chosen = [job for job in jobs(database, cuda) if any(part in _names(job[0]) for part in parts)]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        clean = list(pool.map(check, chosen))
    print(f"clang-tidy: {sum(clean)} of {len(clean)} units are clean")
    return 0 if clean and all(clean) else 1


if __name__ == "__main__":
    sys.exit(main())
