"""Packages of Debian and Ubuntu, unpacked into a private folder without root."""

import shutil
from pathlib import Path

from warpbook.base import places, processes
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import joined
from warpbook.base.notices import notice
from warpbook.base.storage import made_once, scratch_folder


def fetch(package: str) -> Path | None:
    """The package's files, or None on another distribution or without a network."""

    def unpack(folder: Path) -> None:
        # Plain English, because pip may be fetched before the catalogue's library.
        notice(joined([f"Fetching {package} into {places.downloads()} ..."]))
        with scratch_folder() as work:
            if not processes.run(["apt-get", "download", package], cwd=work).ok:
                # The system's package lists are missing or stale, and only root may fix those.
                (work / "lists" / "partial").mkdir(parents=True)
                apt = ["apt-get", f"-oDir::State::Lists={work}/lists", f"-oDir::Cache={work}"]
                processes.run([*apt, "update"], cwd=work)
                processes.run([*apt, "download", package], cwd=work)
            archive = next(work.glob("*.deb"), None)
            if archive is None or not processes.run(["dpkg-deb", "-x", archive, folder]).ok:
                raise WarpbookError(joined([package]))

    if shutil.which("apt-get") is None:
        return None
    try:
        return made_once(places.downloads() / package, unpack)
    except WarpbookError:
        return None
