"""What a workbook that is a git clone can ask of git."""

import io
import os
import shutil
import subprocess
import tarfile
from pathlib import Path

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import say
from warpbook.course.edition import File

# Students commit their answers, but seldom change these.
_AUTHORS_FOLDERS = ("chapters", "solutions", "grader", "simulator", "docs")


class Clone:
    def __init__(self, root: Path) -> None:
        self.root = root

    @staticmethod
    def at(root: Path) -> "Clone | None":
        return Clone(root) if (root / ".git").exists() and shutil.which("git") else None

    def likely_edition(self) -> dict[str, File]:
        """Only a guess: a student's commit may hold both a note on a lesson and an answer."""
        commit = self._text("rev-list", "-1", "--ignore-missing", "HEAD", "--", *_AUTHORS_FOLDERS)
        return self.files(commit) if commit else {}

    def files(self, commit: str) -> dict[str, File]:
        with tarfile.open(fileobj=io.BytesIO(self._git("archive", commit))) as archive:
            return {
                member.name: File(stream.read(), executable=bool(member.mode & 0o100))
                for member in archive
                if member.isfile() and (stream := archive.extractfile(member))
            }

    def fetch(self) -> tuple[str, str]:
        """The last commit taken from upstream, and upstream's newest."""
        self._git("fetch", "--quiet")
        newest = self._text("rev-parse", "@{upstream}")
        return self._text("merge-base", "HEAD", newest), newest

    def adopt(self, base: str, newest: str, replaced: list[str]) -> None:
        """Records that the files now follow `newest`. No file of the working tree is touched."""
        if self._text("rev-parse", "HEAD") != base:
            # The student has commits of their own, so join the two histories.
            self._git("reset", "--quiet")
            self._git("update-index", "--add", "--remove", "--", *replaced)
            parents = ["-p", "HEAD", "-p", newest]
            author = ["-c", "user.name=Warpbook", "-c", "user.email="]
            tree, title = self._text("write-tree"), say("workbook-commit")
            newest = self._text(*author, "commit-tree", tree, *parents, "-m", title)
        self._git("reset", "--quiet", newest)

    def _text(self, *arguments: str) -> str:
        return self._git(*arguments).decode().strip()

    def _git(self, *arguments: str) -> bytes:
        result = subprocess.run(["git", *arguments], cwd=self.root, capture_output=True)
        if result.returncode != 0:
            said = os.fsdecode(result.stderr).strip()
            raise WarpbookError("workbook-git-failed", command=arguments[0], said=said)
        return result.stdout
