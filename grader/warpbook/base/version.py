"""A name for our own code, so that no result outlives the code that gave it."""

import re
from functools import cache
from pathlib import Path

from warpbook.base.storage import digest

_PACKAGE = Path(__file__).parents[1]
_IMPORT = re.compile(r"^ *from warpbook\.([\w.]+) import (\([^)]*\)|.*)", re.MULTILINE)


@cache
def code_digest(module: str) -> str:
    """Of a module, all of ours that it imports however indirectly, and their TOML data."""
    files = [_PACKAGE.parent / f"{module.replace('.', '/')}.py"]
    for file in files:
        for parent, names in _IMPORT.findall(file.read_text(encoding="utf-8")):
            folder = _PACKAGE / parent.replace(".", "/")
            inner = (folder / f"{name}.py" for name in re.findall(r"\w+", names))
            possible = (folder.with_suffix(".py"), folder / "__init__.py", *inner)
            files += [path for path in possible if path not in files and path.is_file()]
    data = [path for folder in {file.parent for file in files} for path in folder.rglob("*.toml")]
    return digest([path.read_bytes() for path in sorted([*files, *data])])
