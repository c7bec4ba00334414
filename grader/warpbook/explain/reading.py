"""From a saved or piped log to text."""

from typing import BinaryIO

from warpbook.base.errors import WarpbookError

LIMIT_MIB = 64
_NARROW = ["utf_8", "gb18030"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def read_log(source: BinaryIO, name: str) -> str:
    data = source.read((LIMIT_MIB << 20) + 1)
    if len(data) > LIMIT_MIB << 20:
        raise WarpbookError(
            f"{name} is larger than {LIMIT_MIB} MiB. Pass only the part around the first error."
        )
    return decode(data)


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # A log is mostly punctuation, which the library would otherwise take for a wrong encoding.
    encodings = _WIDE if data.count(0) > len(data) // 8 else _NARROW
    best = from_bytes(data, cp_isolation=encodings, threshold=100).best()
    return data.decode(best.encoding if best else "utf_8", errors="replace")
