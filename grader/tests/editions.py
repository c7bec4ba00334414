"""Making later editions of the miniature course."""

import shutil
import subprocess

import pytest

from warpbook.course.catalog import load_course
from warpbook.teach.proof.publishing import publish

needs_git = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    command = ["git", *identity, *arguments]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


def commit_all(folder):
    git(folder, "init")
    git(folder, "add", "-A")
    git(folder, "commit", "-m", "Everything")


def revise_starters(root, line, *names):
    for name in names:
        with next((root / "exercises").rglob(name)).open("a") as starter:
            starter.write(line)
    for chapter in load_course(root).chapters:
        publish(chapter, chapter.exercises)
