"""The lines that cost a launch most, each beside its ideal, and what to do about them."""

from dataclasses import dataclass

from warpbook.base.messages import Message, Text, message
from warpbook.check.activity import Traffic
from warpbook.check.source_line import Line
from warpbook.course.enums import Pipe
from warpbook.speed.estimates.caches import CACHED_SPACES, WASTEFUL
from warpbook.speed.estimates.demands import Bound
from warpbook.speed.estimates.estimate import Estimate
from warpbook.speed.estimates.gpu import WARP

MOST_LINES, LEAST_SHARE = 2, 0.15
NEAR_THE_LIMIT = 0.9
SHORT_RUN = 200  # Bytes.
LOW_OCCUPANCY = 0.5
_ONCE = 2  # Up to so many reads of each byte, a cache serves as well as the program could.


@dataclass(frozen=True)
class CostlyLine:
    line: Line
    share: float  # Of what bounds the launch.
    fact: Message
    advice: Text


def costly_lines(estimate: Estimate) -> list[CostlyLine]:
    limit = estimate.limit
    ranked = sorted(
        (line for line in limit.by_line if line.line), key=lambda at: -limit.by_line[at]
    )
    shares = [(line, limit.by_line[line] / (limit.seconds or 1)) for line in ranked[:MOST_LINES]]
    return [
        CostlyLine(line, share, *_explained(estimate, line))
        for rank, (line, share) in enumerate(shares)
        if share >= LEAST_SHARE or (rank == 0 and share)
    ]


def launch_advice(estimate: Estimate) -> Text:
    """What no one line is to blame for."""
    grid, launch, gpu = estimate.grid, estimate.launch, estimate.gpu
    if launch.spill_bytes:
        return message("estimate-advice-spills")
    if estimate.bound == Bound.LAUNCH:
        return message("estimate-advice-launch")
    if grid.blocks < gpu.multiprocessors:
        return message(
            "estimate-advice-few-blocks", blocks=grid.blocks, multiprocessors=gpu.multiprocessors
        )
    is_waiting = estimate.bound in (Bound.LATENCY, Bound.MEMORY, Bound.BLOCK_STARTS)
    occupancy = launch.occupancy * grid.together / launch.resident_blocks
    if is_waiting and occupancy <= LOW_OCCUPANCY and not _is_near_the_limit(estimate):
        if grid.together < launch.resident_blocks:
            return message("estimate-advice-few-warps", warps=grid.together * grid.warps_in_a_block)
        return message("estimate-advice-occupancy", limit=launch.occupancy_limit)
    if estimate.bound == Bound.BLOCK_STARTS:
        return message("estimate-advice-block-starts", blocks=grid.blocks)
    return ""


def _is_near_the_limit(estimate: Estimate) -> bool:
    return (
        estimate.bound in (Bound.MEMORY, Bound.L2)
        and estimate.use_of(estimate.bound) >= NEAR_THE_LIMIT
    )


def _explained(estimate: Estimate, line: Line) -> tuple[Message, Text]:
    here = [each for each in estimate.activity.traffic if Line(each.file, each.line) == line]
    bound = estimate.bound
    if bound in (Bound.MEMORY, Bound.L2):
        here = [each for each in here if each.space in CACHED_SPACES]
    if bound == Bound.ATOMICS:
        turns = round(estimate.activity.at_a_slice.turns)
        return message("estimate-queue", turns=turns), message("estimate-advice-atomics")
    if bound == Bound.LATENCY and any(each.waits for each in here):
        traffic = max(here, key=lambda each: each.waits)
        return _cost(traffic), message("estimate-advice-in-flight")
    if bound in (Bound.ARITHMETIC, Bound.LATENCY) or not here:
        return _arithmetic(estimate, line)
    in_l1 = bound in (Bound.L1, Bound.SHARED)
    traffic = max(here, key=lambda t: (t.wavefronts, 0) if in_l1 else (t.sectors, t.kind == "load"))
    return _cost(traffic), _traffic_advice(estimate, traffic)


def _spent_and_ideal(traffic: Traffic) -> tuple[float, float]:
    if traffic.space == "global":
        return traffic.sectors, traffic.ideal_sectors
    return traffic.wavefronts, traffic.ideal_wavefronts


def _cost(traffic: Traffic) -> Message:
    spent, ideal = (f"{round(n / (traffic.requests or 1), 1):g}" for n in _spent_and_ideal(traffic))
    return message(
        "estimate-cost",
        space=traffic.space,
        kind=traffic.kind,
        spent=spent,
        ideal=ideal,
        is_ideal=int(spent == ideal),
        is_one=int(spent == "1"),
    )


def _traffic_advice(estimate: Estimate, traffic: Traffic) -> Message:
    spent, ideal = _spent_and_ideal(traffic)
    if traffic.kind == "atomic":
        return message(
            "estimate-advice-fewer-atomics"
            if traffic.space == "global"
            else "estimate-advice-atomics"
        )
    if traffic.space == "local":
        return message("estimate-advice-local")
    if spent > WASTEFUL * ideal:
        return message("estimate-advice-wasteful", space=traffic.space, kind=traffic.kind)
    if traffic.space != "global":
        return message("estimate-advice-fewer-shared")
    footprint = estimate.activity.buffers[traffic.buffer].read.bytes
    loads = (t for t in estimate.activity.traffic if (t.space, t.kind) == ("global", "load"))
    reads = sum(t.useful_bytes for t in loads if t.buffer == traffic.buffer) / (footprint or 1)
    if traffic.kind == "load" and reads > _ONCE:
        if traffic.sectors == traffic.requests:
            return message("estimate-advice-broadcast")
        return message("estimate-advice-reuse", reads=round(reads))
    flow = next(flow for flow in estimate.flows if flow.traffic is traffic)
    if estimate.bound == Bound.MEMORY and flow.memory_bytes < SHORT_RUN * flow.memory_runs:
        return message("estimate-advice-runs", bytes=round(flow.memory_bytes / flow.memory_runs))
    if _is_near_the_limit(estimate):
        return message("estimate-advice-at-the-limit")
    if estimate.bound == Bound.L1:
        return message("estimate-advice-wider")
    return message("estimate-advice-in-flight")


def _arithmetic(estimate: Estimate, line: Line) -> tuple[Message, Text]:
    code = next(
        each for each in estimate.activity.instructions if Line(each.file, each.line) == line
    )
    if 0 < code.lanes * WASTEFUL < WARP:
        lanes = f"{round(code.lanes, 1):g}"
        return message("estimate-lanes", lanes=lanes), message("estimate-advice-divergence")
    warps = estimate.grid.blocks * estimate.grid.warps_in_a_block
    fact = message("estimate-instructions", count=max(round(code.issues / warps), 1))
    if estimate.bound == Bound.LATENCY:
        return fact, message("estimate-advice-chain")
    if code.slots[Pipe.SHUFFLE]:
        return fact, message("estimate-advice-shuffles")
    rates = estimate.gpu.per_cycle.pipes
    pipe = max(code.slots, key=lambda each: code.slots[each] / rates[each])
    return fact, message("estimate-advice-arithmetic", pipe=pipe)
