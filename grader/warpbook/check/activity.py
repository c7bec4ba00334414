"""What simulator/runtime/estimates.cpp is asked for, and what it writes.

simulator/analyses/activity/activity.hpp explains the fields.
"""

from typing import Literal

import msgspec

from warpbook.check.source_line import Line
from warpbook.course.enums import Pipe


class Latency(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """In cycles."""

    shared: int
    l1: int
    l2: int
    memory: int
    barrier: int
    loop: int  # Of the jump back.
    block: int  # From one block's end to the first instruction of the next.
    pipes: dict[Pipe, int]


class EstimateRequest(msgspec.Struct, frozen=True):
    multiprocessors: int
    l1_bytes: int
    l2_bytes: int
    latency: Latency
    skips_blocks: bool = False
    whole_program: bool = False

    def settings(self) -> dict[str, str]:
        """With blocks skipped, the analyses would blame the program for what these did not do."""
        unchecked = {"WARPBOOK_SIM_COUNTS_ONLY": "1"} if self.skips_blocks else {}
        return {"WARPBOOK_SIM_ESTIMATE": msgspec.json.encode(self).decode()} | unchecked


class Traffic(Line, frozen=True):
    space: Literal["global", "constant", "shared", "local"]
    kind: Literal["load", "store", "atomic"]
    buffer: int
    requests: float
    wavefronts: float
    ideal_wavefronts: float
    sectors: float
    ideal_sectors: float
    useful_bytes: float
    l2_requests: float
    l2_lines: float
    l2_sectors: float
    first_bytes: float
    forgotten_bytes: float
    waits: float


class Instructions(Line, frozen=True):
    issues: float
    slots: dict[Pipe, float]
    float_operations: float
    lanes: float  # That are active, on average. 0 if the sample never came here.
    waits: float


class TouchedBytes(msgspec.Struct, frozen=True):
    bytes: float
    scatter: float
    runs: float


class BufferUse(msgspec.Struct, frozen=True):
    read: TouchedBytes
    written: TouchedBytes


class CriticalPath(msgspec.Struct, frozen=True):
    cycles: float
    issues: float
    miss_cycles: float
    loops: float
    barriers: float
    longest_cycles: float


class Contention(Line, frozen=True):
    turns: float


class Activity(msgspec.Struct, frozen=True):
    sampled_blocks: int
    is_extrapolated: bool
    path: CriticalPath
    at_a_slice: Contention
    at_a_sector: Contention
    instructions: list[Instructions] = []
    traffic: list[Traffic] = []
    buffers: dict[int, BufferUse] = {}


class Step(Line, frozen=True):
    """Something that the host issued."""

    kind: Literal["kernel", "copy-to-device", "copy-to-host", "other-work", "host-wait", "marker"]
    name: str
    stream: int
    bytes: int
    pageable: bool
    after: list[int] = []  # The earlier steps that must have ended.
