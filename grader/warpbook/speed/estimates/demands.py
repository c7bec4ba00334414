"""How long each unit of a GPU would be busy with a launch, and for which lines."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from warpbook.check.activity import Activity
from warpbook.check.source_line import Line
from warpbook.course.enums import Pipe
from warpbook.speed.estimates.caches import SECTOR, Flow
from warpbook.speed.estimates.gpu import GpuData
from warpbook.speed.estimates.grid import Grid

NO_LINE = Line("", 0)


class Bound(StrEnum):
    MEMORY = "memory-bandwidth"
    L2 = "l2-bandwidth"
    L1 = "l1-bandwidth"
    SHARED = "shared-memory"
    ATOMICS = "atomics"
    ARITHMETIC = "arithmetic"
    BLOCK_STARTS = "block-starts"
    LATENCY = "latency"
    LAUNCH = "launch-overhead"


@dataclass(frozen=True)
class Demand:
    bound: Bound
    by_line: dict[Line, float]  # Seconds.

    @property
    def seconds(self) -> float:
        return sum(self.by_line.values())


def demand(bound: Bound, parts: Iterable[tuple[Line, float]]) -> Demand:
    by_line: dict[Line, float] = defaultdict(float)
    for place, seconds in parts:
        by_line[Line(place.file, place.line)] += seconds
    return Demand(bound, by_line)


def demands_of(
    activity: Activity, flows: list[Flow], spill_bytes: int, grid: Grid, gpu: GpuData
) -> list[Demand]:
    return [
        *_on_the_whole_gpu(activity, flows, grid, gpu),
        *_on_one_multiprocessor(activity, flows, _spills(activity, spill_bytes, grid), grid, gpu),
    ]


def _on_the_whole_gpu(
    activity: Activity, flows: list[Flow], grid: Grid, gpu: GpuData
) -> list[Demand]:
    rates = gpu.per_second

    def in_memory(flow: Flow) -> float:
        scattered = rates.scattered_updates if flow.is_partial else rates.scattered_reads
        to_begin = 1 / scattered - 2 * SECTOR / rates.memory_bytes
        return flow.memory_bytes / rates.memory_bytes + flow.memory_runs * to_begin

    def in_l2(flow: Flow) -> float:
        lines = flow.to_l2 * flow.traffic.l2_lines
        if flow.traffic.kind == "load":
            return max(flow.l2_bytes / rates.l2_bytes, lines / rates.read_lines)
        return max(flow.traffic.l2_sectors / rates.written_sectors, lines / rates.written_lines)

    queues = (activity.at_a_slice, rates.integer_turns), (activity.at_a_sector, rates.float_turns)
    return [
        demand(Bound.MEMORY, ((flow.traffic, in_memory(flow)) for flow in flows)),
        demand(Bound.L2, ((flow.traffic, in_l2(flow)) for flow in flows)),
        *(demand(Bound.ATOMICS, [(queue, queue.turns / rate)]) for queue, rate in queues),
        demand(Bound.BLOCK_STARTS, [(NO_LINE, grid.blocks / rates.blocks)]),
    ]


def _on_one_multiprocessor(
    activity: Activity, flows: list[Flow], spills: float, grid: Grid, gpu: GpuData
) -> list[Demand]:
    rates, lines = gpu.per_cycle, activity.instructions
    # One of the launch's cycles, as the busiest multiprocessor feels it.
    cycle = grid.most_on_one / grid.blocks / gpu.hertz

    def at_port(flow: Flow) -> float:
        return max(
            flow.to_l2 * flow.traffic.l2_lines / rates.l2_lines, flow.l2_bytes / rates.l2_bytes
        )

    def timed(parts: Iterable[tuple[Line, float]], rate: float) -> list[tuple[Line, float]]:
        return [(place, amount / rate * cycle) for place, amount in parts]

    # Shuffles pass through the same unit as L1 and shared memory.
    in_shared: list[tuple[Line, float]] = [(line, line.slots[Pipe.SHUFFLE]) for line in lines]
    in_shared += [(each, each.wavefronts) for each in activity.traffic if each.space == "shared"]
    in_l1: list[tuple[Line, float]] = [(NO_LINE, spills)]
    in_l1 += [(each, each.wavefronts) for each in activity.traffic if each.space != "shared"]
    is_mostly_shared = sum(n for _, n in in_shared) > sum(n for _, n in in_l1)
    issues = [(NO_LINE, spills), *((line, line.issues) for line in lines)]
    return [
        demand(Bound.L2, timed(((flow.traffic, at_port(flow)) for flow in flows), 1)),
        demand(
            Bound.SHARED if is_mostly_shared else Bound.L1,
            timed(in_shared + in_l1, rates.wavefronts),
        ),
        *(
            demand(Bound.ARITHMETIC, timed(((line, line.slots[pipe]) for line in lines), rate))
            for pipe, rate in rates.pipes.items()
            if pipe != Pipe.SHUFFLE
        ),
        demand(Bound.ARITHMETIC, timed(issues, rates.issues)),
    ]


def _spills(activity: Activity, spill_bytes: int, grid: Grid) -> float:
    """Their instructions. PTX has none, so they are taken to be in each turn of each loop."""
    in_a_warp = spill_bytes / 4 * max(activity.path.loops, 1)
    others = sum(line.issues for line in activity.instructions)
    return min(in_a_warp * grid.blocks * grid.warps_in_a_block, others)
