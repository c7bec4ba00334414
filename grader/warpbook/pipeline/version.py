from functools import cache
from pathlib import Path

from warpbook.storage import digest


@cache
def pipeline_version() -> str:
    """Changes with any of our Python and its data, so that no outdated result is ever shown."""
    files = Path(__file__).parents[1].rglob("*")
    return digest([f.read_bytes() for f in sorted(files) if f.suffix in (".py", ".toml")])
