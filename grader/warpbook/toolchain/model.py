"""A CUDA toolkit and the host compiler that goes with it."""

from dataclasses import dataclass
from pathlib import Path

from packaging.version import Version

OLDEST_ARCHITECTURE = 75
ALLOW_ANY_COMPILER = "-allow-unsupported-compiler"


@dataclass(frozen=True)
class Toolkit:
    nvcc: str
    version: str  # Such as "13.0.88".
    include_dir: str
    cudart: str  # The real runtime's shared library.
    architectures: list[int]  # Those it makes machine code for, such as 75.

    @property
    def major(self) -> int:
        return Version(self.version).major

    @property
    def release(self) -> str:
        return self.version.rsplit(".", 1)[0]

    @property
    def library_dir(self) -> str:
        return str(Path(self.cudart).parent)


@dataclass(frozen=True)
class Toolchain(Toolkit):
    host_compiler: str
    host_version: str
    host_flags: list[str]  # What nvcc needs in order to use that compiler.
