"""The folder of `--out`. A book lists its own files, and replaces no others."""

import os
import shutil
from pathlib import Path

from warpbook.base.errors import WarpbookError
from warpbook.base.storage import write_atomically

LIST_NAME = ".warpbook-book"


def require_replaceable(out: Path) -> None:
    if not os.path.lexists(out):
        return
    if not out.is_dir():
        raise WarpbookError("command-not-a-folder", folder=out)
    listed = out / LIST_NAME
    ours = {
        LIST_NAME,
        *(listed.read_text("utf-8", "replace").splitlines() if listed.is_file() else ()),
    }
    for path in out.rglob("*"):
        if path.is_symlink() or str(path.relative_to(out)) not in ours:
            raise WarpbookError("book-folder-in-use", folder=out, file=path.relative_to(out))


def replace_book(out: Path, site: Path) -> None:
    """The list covers what is there at each moment, so that a run may be killed and repeated."""
    require_replaceable(out)
    out.mkdir(parents=True, exist_ok=True)
    for path in out.iterdir():
        if path.is_dir():
            shutil.rmtree(path)
        elif path.name != LIST_NAME:
            path.unlink()
    names = sorted(str(path.relative_to(site)) for path in site.rglob("*"))
    write_atomically(out / LIST_NAME, "".join(f"{name}\n" for name in names).encode())
    shutil.copytree(site, out, dirs_exist_ok=True)
