"""Names that belong to the runtime, the simulator or the driver, and not to a submission."""

import re
from pathlib import Path

from warpbook.base import processes
from warpbook.base.errors import WarpbookError
from warpbook.build.compiler import DEVICE_LINK, Steps

_DEFINITION = re.compile(
    r" [TWi] (cuda[A-Z]\w*|__cuda\w+|warpbook_sim_\w+|__wrap_\w+|dlsym|_ZN8warpbook\w+)$",
    re.MULTILINE,
)


def replaced_name(steps: Steps, objects: list[Path]) -> str | None:
    """A reserved function that the objects define."""
    if not steps.ok:
        return None
    # The device link is nvcc's own work, and defines the functions that register the kernels.
    compiled = [str(path) for path in objects if path.name != DEVICE_LINK]
    # Told the format, nm does not load every linker plug-in to find it.
    options = ["--target=elf64-little", "--defined-only", "--extern-only"]
    command = [*steps.wrapper, "nm", *options, *compiled]
    listing = processes.run(command, environment=steps.environment)
    if listing.was_killed:
        raise WarpbookError("build-killed")
    found = _DEFINITION.search(listing.text)
    return found[1] if found else None
