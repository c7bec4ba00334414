"""From the simulator's access log to a map of each buffer: who touched each cell."""

import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from warpbook.base.messages import say
from warpbook.check.events import BufferShape

MOST_CELLS, MOST_LAUNCHES, THREADS_KEPT = 40_000, 4, 4


@dataclass
class TouchMap:
    title: str
    name: str
    cells: int  # Of the whole buffer. Only the first MOST_CELLS are mapped.
    width: int  # 0 for a plain row of elements.
    # For each touched cell: how many threads, then block, thread and line of the first few.
    touched: dict[int, list[int]] = field(default_factory=dict)


@dataclass
class LaunchTouches:
    kernel: str
    grid: list[int]
    block: list[int]
    maps: list[TouchMap] = field(default_factory=list)
    is_partial: bool = False


def read_touches(log: bytes, shapes: dict[str, BufferShape]) -> list[LaunchTouches]:
    launches: list[tuple[LaunchTouches, dict[tuple[str, str], list[dict[str, Any]]]]] = []
    for line in log.splitlines():
        # A process that is killed may leave half a line.
        with suppress(ValueError):
            event = json.loads(line)
            if "kernel" in event:
                launches.append((LaunchTouches(**event), defaultdict(list)))
            elif "full" in event:
                launches[-1][0].is_partial = True
            else:
                launches[-1][1][_name(event), event["kind"]].append(event)
    for launch, groups in launches[:MOST_LAUNCHES]:
        # What was written tells the most, so it comes first.
        for (name, _), accesses in sorted(groups.items(), key=lambda item: item[0][1] == "load"):
            launch.maps.append(_map(name, accesses, shapes.get(accesses[0].get("name", ""))))
    return [launch for launch, _ in launches[:MOST_LAUNCHES]]


def _name(access: dict[str, Any]) -> str:
    return str(access.get("shared") or access["name"] or say("show-buffer", id=access["id"]))


def _map(name: str, accesses: list[dict[str, Any]], shape: BufferShape | None) -> TouchMap:
    first = accesses[0]
    # Of a buffer that the student allocated, the accesses are all that tells an element's size.
    cell_bytes = shape.cell_bytes if shape else min(access["size"] for access in accesses)
    cells = first["bytes"] // cell_bytes
    threads: dict[int, dict[tuple[int, int], int]] = defaultdict(dict)
    for access in accesses:
        for lane, offset in enumerate(access["offsets"]):
            if offset is None:
                continue
            end = min((offset + access["size"] - 1) // cell_bytes + 1, cells, MOST_CELLS)
            for cell in range(offset // cell_bytes, end):
                threads[cell].setdefault(
                    (access["block"], 32 * access["warp"] + lane), access["line"]
                )

    title = say(
        "show-shared-map" if "shared" in first else "show-map", name=name, kind=first["kind"]
    )
    touches = TouchMap(title, name, cells, shape.width if shape and shape.height > 1 else 0)
    for cell, visitors in threads.items():
        kept = list(visitors.items())[:THREADS_KEPT]
        touches.touched[cell] = [len(visitors), *(n for who, line in kept for n in (*who, line))]
    return touches
