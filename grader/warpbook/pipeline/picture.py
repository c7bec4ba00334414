"""What a check drew, as a PNG in the cache."""

import io
from collections.abc import Sequence
from pathlib import Path

from warpbook import places
from warpbook.pipeline.check_run import Frame
from warpbook.storage import digest, write_atomically

FRAME_MILLISECONDS = 120
_MODES = {1: "L", 3: "RGB", 4: "RGBA"}


def as_png(frames: Sequence[Frame]) -> Path:
    from PIL import Image

    first, *later = (
        Image.frombytes(
            _MODES[len(frame.pixels) // (frame.width * frame.height)],
            (frame.width, frame.height),
            frame.pixels,
        )
        for frame in frames
    )
    encoded = io.BytesIO()
    first.save(
        encoded, "PNG", save_all=bool(later), append_images=later, duration=FRAME_MILLISECONDS
    )
    path = places.cache() / "pictures" / f"{digest(encoded.getvalue())}.png"
    write_atomically(path, encoded.getvalue())
    return path
