"""A GPU as the model sees it: one file in gpus/."""

from pathlib import Path
from typing import Literal

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import joined
from warpbook.check.activity import EstimateRequest, Latency
from warpbook.course.enums import Pipe
from warpbook.course.model import Exercise
from warpbook.course.toml_files import Table, convert, read_toml

FOLDER = Path(__file__).with_name("gpus")
USUAL_GPU = "h200"
WARP = 32


class PerCycle(Table, frozen=True, kw_only=True):
    """Of one multiprocessor."""

    issues: float
    wavefronts: float  # Through L1 and shared memory, which are one unit.
    l2_lines: float
    l2_bytes: float
    pipes: dict[Pipe, float]  # Warps. For tensor cores, multiply-adds of halves.


class PerSecond(Table, frozen=True, kw_only=True):
    """Of the whole GPU."""

    memory_bytes: float
    scattered_reads: float  # From memory, each of two sectors at a random place.
    scattered_updates: float  # Stores to a part of a sector, which must be read first.
    l2_bytes: float
    read_lines: float  # That L2 serves, however little of each is wanted.
    written_lines: float
    written_sectors: float
    integer_turns: float  # Of atomics at one slice of L2.
    float_turns: float  # At one sector.
    blocks: float  # That start.
    pinned_bytes: float  # To or from the host.
    pageable_bytes: float


class GpuData(Table, frozen=True, kw_only=True):
    name: str
    title: str
    basis: Literal["measured", "provisional", "published"]
    architecture: int
    multiprocessors: int
    hertz: float
    l1_bytes: int
    l2_bytes: int  # For data that all multiprocessors read, of which Hopper keeps two copies.
    launch_seconds: float  # Of an empty kernel, between two events.
    latency: Latency
    per_cycle: PerCycle
    per_second: PerSecond

    def operations_a_second(self, pipe: Pipe = Pipe.FP32) -> float:
        """With nothing but multiply-adds."""
        lanes = 1 if pipe == Pipe.TENSOR else WARP
        return 2 * lanes * self.per_cycle.pipes[pipe] * self.multiprocessors * self.hertz

    def require_fit_for(self, exercise: Exercise) -> None:
        if why := exercise.why_not_built_for(self.title, self.architecture):
            raise WarpbookError("estimate-other-gpu", why=why)

    def request(
        self, *, skips_blocks: bool = False, whole_program: bool = False
    ) -> EstimateRequest:
        sizes = self.multiprocessors, self.l1_bytes, self.l2_bytes
        return EstimateRequest(*sizes, self.latency, skips_blocks, whole_program)


def load_gpu(typed: str = USUAL_GPU) -> GpuData:
    files = {path.stem: path for path in sorted(FOLDER.glob("*.toml"))}
    name = typed.lower().removeprefix("nvidia").strip()
    if name not in files:
        raise WarpbookError("estimate-unknown-gpu", typed=typed, known=joined(files, "list"))
    return convert(read_toml(files[name]) | {"name": name}, GpuData, files[name].name)
