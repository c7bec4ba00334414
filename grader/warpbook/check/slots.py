"""At most one check for each core and for each GPU, over all Warpbook processes.

Without this, `ctest -j 100` on a laptop would starve each build into its time limit.
"""

import fcntl
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from warpbook.base import places, processes


@contextmanager
def slot(kind: str, names: Sequence[str]) -> Iterator[str]:
    """Waits for one of the named cores or GPUs."""
    folder = places.cache() / "slots" / os.uname().nodename / kind
    folder.mkdir(parents=True, exist_ok=True)
    # Whoever waits holds the door, so a batch cannot take its slot straight back.
    with _take_any(folder, ["door"]):
        taken = _take_any(folder, names)
    with taken:
        yield Path(taken.name).name


def _take_any(folder: Path, names: Sequence[str]) -> IO[str]:
    """The lock lasts until the file is closed."""
    while True:
        for name in names:
            file = (folder / name).open("a")
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                file.close()
            else:
                return file
        processes.raise_if_cancelled()
        time.sleep(0.02)
