"""How much of a launch's traffic reaches L2, and how much reaches memory."""

from collections import defaultdict
from dataclasses import dataclass

from warpbook.check.activity import Activity, TouchedBytes, Traffic
from warpbook.speed.estimates.gpu import GpuData
from warpbook.speed.estimates.grid import Grid

SECTOR = 32
CACHED_SPACES = ("global", "local")
WASTEFUL = 1.5  # Times the ideal.


@dataclass
class Flow:
    """A line's traffic to one buffer, with what the other blocks do taken into account."""

    traffic: Traffic
    to_l2: float = 1  # The share of the block's own L1 misses that no earlier block has spared it.
    memory_bytes: float = 0
    memory_runs: float = 0  # Of neighbouring bytes, in which those are moved.
    is_partial: bool = False  # It writes parts of sectors, which must be read first.

    @property
    def l2_bytes(self) -> float:
        return self.to_l2 * self.traffic.l2_sectors * SECTOR


@dataclass(frozen=True)
class _Stream:
    """All the reads of one buffer, or all its writes."""

    flows: list[Flow]
    footprint: TouchedBytes
    writes: bool

    def total(self, field: str) -> float:
        return sum(float(getattr(flow.traffic, field)) for flow in self.flows)

    @property
    def distinct_bytes(self) -> float:
        return min(self.total("first_bytes"), self.footprint.bytes)

    @property
    def is_coalesced(self) -> bool:
        return self.total("sectors") <= WASTEFUL * self.total("ideal_sectors")

    def repeated_bytes(self, waves: float) -> float:
        """Those that are asked for again long after. L2 always catches a neighbour's repeat."""
        distant = (self.total("first_bytes") - self.distinct_bytes) * self.footprint.scatter
        if self.is_coalesced:  # Then the blocks of a wave move in step, and share each fetch.
            distant = min(distant, max(waves - 1, 0) * self.distinct_bytes)
        return distant + self.total("forgotten_bytes")


def flows_of(activity: Activity, grid: Grid, gpu: GpuData) -> list[Flow]:
    flows = [Flow(traffic) for traffic in activity.traffic if traffic.space == "global"]
    streams = _streams(activity, flows)
    # L2 keeps what is used again, and lets the rest pass through.
    reused = sum(min(each.distinct_bytes, each.repeated_bytes(grid.waves)) for each in streams)
    misses = 1 - gpu.l2_bytes / max(reused, gpu.l2_bytes)
    # The last writes are still in L2 when the launch ends.
    touched = sum(stream.distinct_bytes for stream in streams)
    written_back = 1 - gpu.l2_bytes / max(touched, gpu.l2_bytes)
    for stream in streams:
        use = activity.buffers[stream.flows[0].traffic.buffer]
        moved = stream.distinct_bytes * (written_back if stream.writes else 1)
        moved += misses * stream.repeated_bytes(grid.waves)
        is_partial = (
            stream.writes
            and not use.read.bytes
            and stream.total("useful_bytes") * WASTEFUL < max(moved, stream.distinct_bytes)
        )
        if not use.written.bytes and use.read.bytes < grid.l1_bytes / 2:
            _keep_in_l1(stream, grid)
        asked = stream.total("first_bytes") + stream.total("forgotten_bytes")
        for flow in stream.flows:
            own = flow.traffic.first_bytes + flow.traffic.forgotten_bytes
            part, flow.is_partial = moved * own / max(asked, 1), is_partial
            flow.memory_bytes += part * (2 if is_partial else 1)
            flow.memory_runs += part * stream.footprint.runs / max(stream.total("first_bytes"), 1)
    # Each block's local memory is its own, so only what it has forgotten comes from memory.
    local = (traffic for traffic in activity.traffic if traffic.space == "local")
    return flows + [Flow(traffic, memory_bytes=traffic.forgotten_bytes) for traffic in local]


def _streams(activity: Activity, flows: list[Flow]) -> list[_Stream]:
    grouped: dict[tuple[int, bool], list[Flow]] = defaultdict(list)
    for flow in flows:
        if flow.traffic.kind != "store":
            grouped[flow.traffic.buffer, False].append(flow)
        if flow.traffic.kind != "load":
            grouped[flow.traffic.buffer, True].append(flow)
    uses = activity.buffers
    return [
        _Stream(members, uses[buffer].written if writes else uses[buffer].read, writes)
        for (buffer, writes), members in grouped.items()
    ]


def _keep_in_l1(stream: _Stream, grid: Grid) -> None:
    """A small table outlives a block there, so each multiprocessor fetches it once."""
    asked = stream.total("l2_sectors") * SECTOR
    for flow in stream.flows:
        flow.to_l2 = min(stream.distinct_bytes * grid.busy_multiprocessors / max(asked, 1), 1)
