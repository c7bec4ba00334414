"""Confining a stranger's code while it is compiled and run."""

import os
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from warpbook.base import places, processes
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Text, message
from warpbook.toolchain import toolchain

MOST_PROCESSES = 64
MOST_MEMORY = 4 << 30
MOST_DISK = 256 << 20
NOBODY = 65534

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache")
_GPU_DEVICES = ("nvidia*", "dxg")
_EMPTY_FOLDER, _EMPTY_FILE = ("--size", "4096", "--tmpfs"), ("--ro-bind", "/dev/null")


@dataclass(frozen=True)
class Sandbox:
    """Bubblewrap, or where a container forbids that, root's power to become another user."""

    kind: str = "bubblewrap"  # or "other-user"
    # These stay out of sight even if they lie in a system folder.
    hidden: tuple[Path, ...] = field(default=(), repr=False)

    def for_build(self, scratch: Path, cwd: Path, readable: Sequence[str | Path]) -> list[str]:
        """The words to put before a command, which may then write only to `scratch`."""
        limits = ["prlimit", f"--as={MOST_MEMORY}", f"--fsize={MOST_DISK}", "--core=0", "--"]
        if self.kind != "bubblewrap":
            return [*_as_nobody(scratch), *limits]
        chain = toolchain.find()
        tools = [Path(tool).resolve().parents[1] for tool in (chain.nvcc, chain.host_compiler)]
        tools += [Path(chain.nvcc).parent, Path(chain.include_dir).parent, Path(sys.base_prefix)]
        mounts = [*_mounts("--ro-bind", readable), *_mounts("--bind", [scratch])]
        return [*self._bubblewrap(tools, mounts, cwd), *limits]

    def for_run(
        self,
        scratch: Path,
        written: Sequence[Path],
        readable: Sequence[str | Path],
        *,
        on_gpu: bool,
        cwd: Path | None = None,
    ) -> list[str]:
        """The same for a program, of whose writing only what is in `written` is kept."""
        if self.kind != "bubblewrap":
            return _as_nobody(scratch)
        # A library folder below /usr is there already, and may be a link, which cannot be a mount.
        readable = [path for path in readable if not _is_system_folder(Path(path))]
        mounts = _memory_disk(scratch) + _mounts("--bind", written)
        mounts += _mounts("--ro-bind", readable)
        if on_gpu:
            devices = [path for pattern in _GPU_DEVICES for path in Path("/dev").glob(pattern)]
            mounts += [*_mounts("--dev-bind", devices), *_mounts("--ro-bind", ["/sys"])]
        return self._bubblewrap([], mounts, cwd or scratch)

    def _bubblewrap(self, tools: list[Path], mounts: list[str], cwd: Path) -> list[str]:
        # A tool in ~/bin must not bring the whole home folder with it.
        home = Path.home()
        shown = [*_SYSTEM, *(str(tool) for tool in tools if not _is_below(home, [tool]))]
        secrets, masks = (places.HOME, places.course(), places.cache(), *self.hidden), []
        for secret in map(Path.resolve, secrets):
            if _is_below(secret, shown) and secret.exists():
                masks += [*(_EMPTY_FOLDER if secret.is_dir() else _EMPTY_FILE), str(secret)]
        return [
            shutil.which("bwrap") or "bwrap",
            *("--unshare-all", "--unshare-user", "--cap-drop", "ALL"),
            *("--uid", str(NOBODY), "--gid", str(NOBODY), "--die-with-parent", "--new-session"),
            *("--proc", "/proc", "--dev", "/dev"),
            *(*_memory_disk(Path("/dev/shm")), *_memory_disk(Path("/tmp"))),
            *_mounts("--ro-bind-try", list(dict.fromkeys(shown))),
            *masks,
            *mounts,
            *("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", str(cwd), "--"),
        ]


def require_bubblewrap(sandbox: Sandbox) -> None:
    if shutil.which("bwrap") is None:
        raise WarpbookError("limit-no-bubblewrap")
    trial = processes.run([*sandbox._bubblewrap([], [], Path("/")), "true"])
    if not trial.ok:
        raise WarpbookError("limit-no-sandbox", said=trial.text.strip())


def excess(process_id: int, scratch: Path) -> Text:
    """The limit that a build has passed, if any. No rlimit bounds the sum over many processes."""
    import psutil

    try:
        family = psutil.Process(process_id).children(recursive=True)
        if len(family) > MOST_PROCESSES:
            return message("limit-processes", count=MOST_PROCESSES)
        if sum(member.memory_info().rss for member in family) > MOST_MEMORY:
            return message("limit-memory", gibibytes=MOST_MEMORY >> 30)
    except (psutil.Error, OSError):
        pass  # A process went away, and the next look will do.
    return excess_of_files(scratch)


def excess_of_files(folder: Path) -> Text:
    with suppress(OSError):
        if sum(max(path.lstat().st_size, 4096) for path in folder.rglob("*")) > MOST_DISK:
            return message("limit-files", mebibytes=MOST_DISK >> 20)
    return ""


def _is_system_folder(path: Path) -> bool:
    return _is_below(path, _SYSTEM) and not path.is_file()


def _is_below(path: Path, folders: Sequence[str | Path]) -> bool:
    """Or one of them. A batch asks so often that Path.is_relative_to would slow it."""
    return f"{path}/".startswith(tuple(str(folder).rstrip("/") + "/" for folder in folders))


def _mounts(option: str, paths: Sequence[str | Path]) -> list[str]:
    return [word for path in paths for word in (option, str(path), str(path))]


def _memory_disk(path: Path) -> list[str]:
    return ["--size", str(MOST_DISK // 4), "--tmpfs", str(path)]


def _as_nobody(scratch: Path) -> list[str]:
    for path in (scratch, *scratch.rglob("*")):
        os.lchown(path, NOBODY, NOBODY)
    identity = [f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups", "--no-new-privs"]
    return [shutil.which("setpriv") or "setpriv", *identity, "--"]
