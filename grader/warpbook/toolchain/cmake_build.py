"""Warpbook's own CMake build, which `cmake --preset default` may share."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from warpbook.base import places, processes
from warpbook.base.environment import tool_environment
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Message
from warpbook.base.notices import Work, working
from warpbook.base.storage import locked
from warpbook.toolchain import failures, machine, toolchain, tools
from warpbook.toolchain.model import ALLOW_ANY_COMPILER, Toolchain

# What cmake/libraries.cmake says when it needs sources.
_MISSING_LIBRARY = re.compile(r"missing-library: (\w+)")
# They say where things are, or ask for a compiler cache. None adds a compiler flag but our own.
_INHERITED = re.compile(
    r"HOME|TMPDIR|XDG_\w+|S?CCACHE_\w+|CMAKE_CXX_COMPILER_LAUNCHER|CMAKE_PREFIX_PATH|GTest_(ROOT|DIR)"
    r"|WARPBOOK_(PORTABLE|\w+_SOURCES)"
)


@contextmanager
def built(target: str, jobs: int, announcement: Message) -> Iterator[dict[str, str]]:
    """Yields what cmake/products.cmake lists. No other build changes those files meanwhile."""
    with locked(places.build() / "warpbook.lock") as lock:
        with working(announcement) as work:
            _Build(toolchain.find(), lock, work).make(target, jobs)
        yield _products()


def cuda_flags(chain: Toolchain) -> str:
    """CMake passes the host compiler itself."""
    return ALLOW_ANY_COMPILER if ALLOW_ANY_COMPILER in chain.host_flags else ""


@dataclass(frozen=True)
class _Build:
    chain: Toolchain
    lock: int
    work: Work

    def make(self, target: str, jobs: int) -> None:
        # A killed compiler leaves half an object, which make would take for finished.
        unfinished = places.build() / "warpbook-unfinished"
        can_continue = not unfinished.exists() and self._settings().items() <= _products().items()
        unfinished.touch()
        # CMake runs even so, since make would not know a target that an update has added.
        result = self._cmake(places.build()) if can_continue else None
        if result is None or not result.ok:
            result = self._configure_afresh()
        if result.ok:
            result = self._cmake("--build", places.build(), "-j", str(jobs), "--target", target)
        if not failures.was_interrupted(result):
            unfinished.unlink()
        if not result.ok:
            log = places.build() / "warpbook-build.log"
            log.write_bytes(result.output)
            raise WarpbookError("toolchain-own-build", why=failures.explained(result), log=log)

    def _settings(self) -> dict[str, str]:
        return {
            "source_dir": str(places.HOME),
            "build_dir": str(places.build()),
            "nvcc": self.chain.nvcc,
            "cuda_version": self.chain.version,
            "host_compiler": self.chain.host_compiler,
            "host_version": self.chain.host_version,
            "extra_flags": "",
            "processor": machine.processor(),
        }

    def _configure_afresh(self) -> processes.Finished:
        (places.build() / "products.txt").unlink(missing_ok=True)
        # --fresh keeps the objects of subfolders.
        for part in ("simulator", "grader", "googletest"):
            for objects in list((places.build() / part).rglob("CMakeFiles")):
                shutil.rmtree(objects)
        result = self._cmake(
            *("--fresh", "-S", places.HOME, "-B", places.build(), "-G", "Unix Makefiles"),
            f"-DCMAKE_MAKE_PROGRAM={tools.make()}",
            f"-DCMAKE_CUDA_COMPILER={self.chain.nvcc}",
            f"-DCMAKE_CUDA_FLAGS={cuda_flags(self.chain)}",
            f"-DCMAKE_CUDA_HOST_COMPILER={self.chain.host_compiler}",
            f"-DCMAKE_CXX_COMPILER={self.chain.host_compiler}",
            f"-DWARPBOOK_PROCESSOR={machine.processor()}",
        )
        for name in tools.LIBRARIES:
            if _MISSING_LIBRARY.findall(result.text) == [name]:
                sources = f"-DWARPBOOK_{name.upper()}_SOURCES={tools.library_sources(name)}"
                result = self._cmake(sources, places.build())
        return result

    def _cmake(self, *arguments: str | Path) -> processes.Finished:
        def follow(output: bytes) -> None:
            for percent in re.findall(rb"\[ *(\d+%)\]", output):
                self.work.done = percent.decode()

        return processes.run(
            [tools.cmake(), *arguments],
            environment=self._environment(),
            on_output=follow,
            # If we are killed and make goes on, the next build must wait for it.
            descriptors=[self.lock],
        )

    def _environment(self) -> dict[str, str]:
        inherited = {name: os.environ[name] for name in filter(_INHERITED.fullmatch, os.environ)}
        launcher = shutil.which(inherited.get("CMAKE_CXX_COMPILER_LAUNCHER", ""))
        called = [self.chain.host_compiler, self.chain.nvcc, *filter(None, [launcher])]
        return inherited | tool_environment(*called) | {"WARPBOOK_RUNS_CMAKE": "1"}


def _products() -> dict[str, str]:
    listing = places.build() / "products.txt"
    text = listing.read_text(encoding="utf-8", errors="replace") if listing.is_file() else ""
    return dict(re.findall(r"^(\w+)=(.*)$", text, re.MULTILINE))
