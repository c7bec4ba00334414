"""Installs a package of conda-forge: conda_install.py PACKAGE PREFIX CACHE.

It is a program of its own so that it can be cancelled, and so that rattler's threads end with it.
"""

import asyncio
import sys
from pathlib import Path


async def install(package: str, prefix: Path, cache: Path) -> None:
    import rattler

    records = await rattler.solve(
        ["conda-forge"],
        [package],
        virtual_packages=rattler.VirtualPackage.detect(),
        gateway=rattler.Gateway(cache_dir=cache / "index"),
    )
    await rattler.install(records, prefix, cache_dir=cache / "packages", show_progress=False)


if __name__ == "__main__":
    sys.tracebacklimit = 0
    asyncio.run(install(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])))
