"""What a check drew, as a PNG in the cache."""

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from warpbook.base import cache
from warpbook.base.storage import digest
from warpbook.check.transcript import Frame

FRAME_MILLISECONDS = 120
_MODES = {1: "L", 3: "RGB", 4: "RGBA"}


def as_png(frames: Sequence[Frame]) -> Path:
    contents = [(frame.width, frame.height, sha256(frame.pixels).digest()) for frame in frames]
    name, key = "picture.png", digest(contents, FRAME_MILLISECONDS)
    return cache.entry("pictures", key, lambda folder: _save(frames, folder / name)) / name


def _save(frames: Sequence[Frame], path: Path) -> None:
    from PIL import Image

    def image_of(frame: Frame) -> Image.Image:
        mode = _MODES[len(frame.pixels) // (frame.width * frame.height)]
        return Image.frombytes(mode, (frame.width, frame.height), frame.pixels)

    first, *later = map(image_of, frames)
    first.save(path, save_all=bool(later), append_images=later, duration=FRAME_MILLISECONDS)
