"""Where things are. Each place but the home can be moved with an environment variable."""

import os
from pathlib import Path

# The folder with the launcher, the simulator's sources and the harness.
HOME = Path(__file__).resolve().parents[3]
# An installed package is a whole workbook too, but nothing may be written into it.
IS_INSTALLED = (HOME / "__init__.py").is_file()
STATE_FOLDER = ".warpbook"


def _place(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).absolute()


def course() -> Path:
    """The folder with chapters/, exercises/ and solutions/."""
    return _place("WARPBOOK_COURSE", HOME)


def build() -> Path:
    return _place("WARPBOOK_BUILD_DIR", (downloads() if IS_INSTALLED else HOME) / "build")


def cache() -> Path:
    """Built programs and verdicts. Deleting it loses nothing but time."""
    return _place(
        "WARPBOOK_CACHE", (downloads() if IS_INSTALLED else HOME / STATE_FOLDER) / "cache"
    )


def downloads() -> Path:
    """Fetched tools. They live outside the workbook because nvcc dislikes spaces in its path."""
    user_cache = _place("XDG_CACHE_HOME", Path.home() / ".cache")
    return _place("WARPBOOK_DOWNLOADS", user_cache / "warpbook")


def shown(path: Path) -> str:
    """A path as the user would type it."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)
