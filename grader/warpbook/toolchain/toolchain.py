"""Choosing the CUDA toolkit and the host compiler: the first pair that works here."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Message, lines, message
from warpbook.toolchain import failures, fetched_toolkits, machine, trials
from warpbook.toolchain.failures import Unusable
from warpbook.toolchain.model import Toolchain, Toolkit
from warpbook.toolchain.trials import HostCompiler

__all__ = ["Toolchain", "find"]

_USUAL_HOMES = ("/usr/local/cuda", "/opt/cuda")


@cache
def find() -> Toolchain:
    search = _Search()
    compilers = search.working_host_compilers()
    for toolkit in search.toolkits(compilers[0]):
        for compiler in _best_first(compilers, toolkit):
            with search.passing_over():
                return trials.try_together(toolkit, compiler)
    raise search.give_up(message("toolchain-no-toolkit"))


class _Search:
    def __init__(self) -> None:
        self._reasons: list[Message] = []

    @contextmanager
    def passing_over(self) -> Iterator[None]:
        try:
            yield
        except Unusable as reason:
            self._reasons.append(reason.message)

    def give_up(self, headline: Message) -> WarpbookError:
        failures.forget()  # The user will change something, and try again.
        return WarpbookError(lines(headline, *self._reasons))

    def working_host_compilers(self) -> list[HostCompiler]:
        working = []
        for path in _installed_host_compilers():
            with self.passing_over():
                working.append(trials.try_host_compiler(path))
        if not working:
            raise self.give_up(message("toolchain-no-compiler"))
        return working

    def toolkits(self, compiler: HostCompiler) -> Iterator[Toolkit]:
        """Installed ones before fetched ones, but first all whose programs the driver can run."""
        if chosen := _chosen("WARPBOOK_NVCC"):
            yield from self._inspected([chosen], compiler)
            return
        driver = machine.driver_cuda()
        offers = fetched_toolkits.offers(machine.glibc(), driver)
        left_for_later = []
        for toolkit in self._inspected(_installed_nvccs(), compiler):
            if _suits(driver, toolkit.major):
                yield toolkit
            else:
                left_for_later.append(toolkit)
        suiting = [offer for offer in offers if _suits(driver, offer.release[0])]
        yield from self._inspected(self._fetched(suiting), compiler)
        yield from left_for_later
        others = [offer for offer in offers if offer not in suiting]
        yield from self._inspected(self._fetched(others), compiler)

    def _inspected(self, nvccs: Iterable[Path], compiler: HostCompiler) -> Iterator[Toolkit]:
        for nvcc in nvccs:
            with self.passing_over():
                yield trials.inspect_toolkit(nvcc, compiler)

    def _fetched(self, offers: list[fetched_toolkits.Offer]) -> Iterator[Path]:
        for offer in offers:
            with self.passing_over():
                yield _fetch(offer)


def _fetch(offer: fetched_toolkits.Offer) -> Path:
    with failures.remembered("fetch", offer.release):
        try:
            return offer.fetch()
        except WarpbookError as error:
            release = "{}.{}".format(*offer.release)
            raise Unusable("toolchain-not-fetched", release=release, why=error.message) from error


def _suits(driver: tuple[int, int] | None, toolkit_major: int) -> bool:
    """With no driver, or one too old for any toolkit, only the simulator will run."""
    return driver is None or driver[0] < trials.SUPPORTED_MAJORS[0] or toolkit_major <= driver[0]


def _best_first(compilers: list[HostCompiler], toolkit: Toolkit) -> list[HostCompiler]:
    """Those that the toolkit supports. A newer one often works all the same."""
    newest = trials.newest_gcc(toolkit.include_dir)
    return sorted(compilers, key=lambda compiler: max(compiler.major, newest))


def _chosen(variable: str) -> Path | None:
    if not (name := os.environ.get(variable)):
        return None
    if not (found := shutil.which(name)):
        raise WarpbookError("toolchain-not-a-program", variable=variable, name=name)
    return Path(found).absolute()


def _installed_nvccs() -> list[Path]:
    homes = [os.environ.get("CUDA_HOME"), os.environ.get("CUDA_PATH"), *_USUAL_HOMES]
    # Such as /usr/local/cuda-12.9, beside the one that /usr/local/cuda stands for.
    versioned = [path for home in map(Path, _USUAL_HOMES) for path in home.parent.glob("cuda-*")]
    versioned.sort(key=lambda path: [*map(int, re.findall(r"\d+", path.name))], reverse=True)
    folders = [*os.get_exec_path(), *(f"{home}/bin" for home in [*homes, *versioned] if home)]
    return _programs([os.environ.get("CUDACXX"), *(f"{folder}/nvcc" for folder in folders)])


def _installed_host_compilers() -> list[Path]:
    default = _chosen("CUDAHOSTCXX") or shutil.which("g++") or "c++"
    return _programs([default, *(f"g++-{major}" for major in range(20, trials.OLDEST_GCC - 1, -1))])


def _programs(names: list[str | Path | None]) -> list[Path]:
    """Those that exist, each under the first of its names."""
    found: dict[Path, Path] = {}
    for path in filter(None, (shutil.which(name) for name in names if name)):
        program = Path(path).resolve()
        # A compiler cache stands in for every compiler, and tells them apart by name.
        found.setdefault(Path(path) if "ccache" in program.name else program, Path(path).absolute())
    return list(found.values())
