"""What `warpbook doctor` finds: each part of the set-up, tried for real, with its remedy."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from warpbook.base import processes
from warpbook.base.errors import WarpbookError
from warpbook.base.storage import scratch_folder
from warpbook.build.compiler import Target
from warpbook.build.own_program import build_program
from warpbook.check.check_run import library_path
from warpbook.check.own_program import simulate
from warpbook.toolchain import failures, gpu, native, toolchain, tools, trials
from warpbook.toolchain.model import ALLOW_ANY_COMPILER

PROBE = Path(__file__).with_name("probe.cu")


@dataclass(frozen=True)
class Observation:
    part: str
    state: str  # "ok", "note" (the course works all the same) or "FAIL"
    seen: str
    remedy: str = ""


def examine() -> Iterator[Observation]:
    failures.forget()
    try:
        chain = toolchain.find()
    except WarpbookError as error:
        remedy = "To let Warpbook find or fetch its own:\n  unset WARPBOOK_NVCC CUDAHOSTCXX"
        is_chosen = os.environ.get("WARPBOOK_NVCC") or os.environ.get("CUDAHOSTCXX")
        yield Observation("toolkit", "FAIL", str(error), remedy if is_chosen else "")
        return
    yield Observation("toolkit", "ok", f"CUDA {chain.version}, {chain.nvcc}")
    compiler = f"{chain.host_compiler} {chain.host_version}"
    older = _older_compiler(chain)
    if ALLOW_ANY_COMPILER in chain.host_flags:
        yield Observation(
            "compiler", "note", f"{compiler} is newer than CUDA {chain.release} supports", older
        )
    else:
        yield Observation("compiler", "ok", compiler)

    with scratch_folder() as scratch:
        log = _build(Target(gpu.OLDEST_ARCHITECTURE, optimised=False), scratch)
        if log is not None:
            yield Observation("build", "FAIL", f"nvcc cannot build a small kernel:\n{log}", older)
            return
        yield Observation("build", "ok", "nvcc builds a small kernel")
        yield _try_simulator(scratch)
    yield try_gpu(chain)


def _older_compiler(chain: toolchain.Toolchain) -> str:
    version = min(trials.newest_gcc(chain.include_dir), 13)
    return (
        "Use a compiler that this toolkit knows:\n"
        f"  sudo apt install g++-{version}\n  export CUDAHOSTCXX=g++-{version}"
    )


def _build(target: Target, scratch: Path) -> str | None:
    """Returns the start of the log if the build fails."""
    steps = build_program([PROBE], target, [], scratch / "probe", scratch)
    return None if steps.ok else "\n".join(f"  {line}" for line in steps.log.splitlines()[:8])


def _try_simulator(scratch: Path) -> Observation:
    rebuild = "Build it afresh:\n  rm -rf build .warpbook/cache"
    try:
        native.prepare()
    except WarpbookError as error:
        return Observation("simulator", "FAIL", str(error), rebuild)
    ran = simulate(scratch / "probe", [], gpu.OLDEST_ARCHITECTURE, scratch, capture=True)
    if ran.status != 0:
        said = b"".join(filter(None, [ran.output, ran.errors])).decode(errors="replace")
        return Observation(
            "simulator", "FAIL", f"the kernel failed (status {ran.status}). {said}", rebuild
        )
    return Observation("simulator", "ok", f"runs the kernel. It was built with {tools.cmake()}")


def try_gpu(chain: toolchain.Toolchain) -> Observation:
    found = gpu.detect(chain)
    if isinstance(found, gpu.NoGpu):
        return Observation(
            "GPU", "note", f"{found.reason}, so checks use the simulator", found.remedy
        )
    with scratch_folder() as scratch:
        said = _build(Target(found.architecture, optimised=True), scratch)
        if said is None:
            environment = os.environ | {"LD_LIBRARY_PATH": library_path(chain.library_dir, scratch)}
            result = processes.run([scratch / "probe"], environment=environment, seconds=60)
            said = None if result.ok else result.text.strip()
    described = f"{found.name} (sm_{found.architecture})"
    if said is None and not found.compiles_ptx:
        limit = f"its driver is older than CUDA {chain.release} and cannot compile its PTX"
        remedy = "Programs must be built for this very GPU. A newer driver lifts that limit."
        return Observation("GPU", "ok", f"the {described} runs the kernel, but {limit}", remedy)
    if said is None:
        return Observation(
            "GPU", "ok", f"the {described} runs the kernel, and its driver is new enough"
        )
    remedy = "See who is using the GPU, or hide it:\n  nvidia-smi\n  export CUDA_VISIBLE_DEVICES="
    return Observation("GPU", "FAIL", f"the {described} cannot run the kernel. {said}", remedy)
