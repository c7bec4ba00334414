"""From a saved or piped log to text."""

from typing import BinaryIO

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Text

LIMIT_MIB = 64
_NARROW = ["utf_8", "gb18030"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def read_log(source: BinaryIO, name: Text) -> str:
    data = source.read((LIMIT_MIB << 20) + 1)
    if len(data) > LIMIT_MIB << 20:
        raise WarpbookError("explain-too-large", name=name, mebibytes=LIMIT_MIB)
    return decode(data)


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # A log is mostly punctuation, which the library would otherwise take for a wrong encoding.
    encodings = _WIDE if data.count(0) > len(data) // 8 else _NARROW
    best = from_bytes(data, cp_isolation=encodings, threshold=100).best()
    return data.decode(best.encoding if best else "utf_8", errors="replace")
