"""A task is one answer to grade. Its verdict is stored at once, so a batch can always resume."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from warpbook.base.errors import WarpbookError, describe
from warpbook.base.messages import Text, message
from warpbook.base.storage import digest, scratch_folder, write_atomically
from warpbook.check.examination import try_gpu
from warpbook.check.grader import Grader
from warpbook.course.enums import Status
from warpbook.course.model import Exercise
from warpbook.course.submission import Submission, read_submission
from warpbook.course.verdict import Verdict
from warpbook.course.versioned import DAMAGE
from warpbook.speed.bench import Entrant, measure
from warpbook.speed.model import Speed
from warpbook.toolchain import toolchain

FORMAT_VERSION = 2  # In version 1 each message is a plain string, which is still read.
ATTEMPTS = 3


def our_error(said: Text) -> Verdict:
    return Verdict(Status.ERROR, said)


class Graded(msgspec.Struct, frozen=True):
    verdict: Verdict
    machine: dict[str, str]
    speed: Speed | None = None

    @property
    def failure(self) -> Verdict | None:
        """Of the check, or else of the timed runs."""
        if not self.verdict.passed:
            return self.verdict
        if self.speed and not self.speed.answer.passed:
            return Verdict(self.speed.answer.status, self.speed.answer.message)
        return None


@dataclass(frozen=True)
class Task:
    exercise: Exercise
    tree: Path
    sources: str  # Their digest.
    # Named after all that the verdict depends on, so equal answers share it.
    file: Path
    is_timed: bool = False  # If it passes.

    def stored(self) -> Graded | None:
        """None if it is yet to be graded, as it is again once its file is damaged or outdated."""
        try:
            stored = json.loads(self.file.read_bytes())
            # The first release wrote no checksum.
            checksum = stored.pop("checksum", None)
            if checksum is not None and checksum != _checksum(stored):
                return None
            if stored["version"] > FORMAT_VERSION:
                raise WarpbookError("workbook-newer-file", file=self.file)
            graded = msgspec.convert(stored, Graded)
        except (*DAMAGE, FileNotFoundError):
            return None
        return graded if graded.verdict.is_current else None

    def perform(self, grader: Grader) -> None:
        submission = read_submission(self.exercise, self.tree)
        # A job can outlive its batch, whose folder may by now hold other files.
        if submission.digest != self.sources or self.stored():
            return
        for _ in range(ATTEMPTS):
            with scratch_folder() as builds:
                builds.chmod(0o711)
                verdict, speed = self._grade(replace(grader, builds_dir=builds), submission)
            if verdict.status != Status.ERROR:
                break
        chain = toolchain.find()
        machine = {
            "host": os.uname().nodename,
            "cuda": chain.version,
            "compiler": f"{Path(chain.host_compiler).name} {chain.host_version}",
            "gpu": grader.gpu.name if grader.gpu else "",
            "sandbox": grader.sandbox.kind if grader.sandbox else "none",
        }
        stored = {"version": FORMAT_VERSION, **msgspec.to_builtins(Graded(verdict, machine, speed))}
        write_atomically(self.file, json.dumps(stored | {"checksum": _checksum(stored)}).encode())

    def _grade(self, grader: Grader, submission: Submission) -> tuple[Verdict, Speed | None]:
        verdict = _unless_the_gpu_is_at_fault(grader.grade_afresh(self.exercise, submission))
        if not (self.is_timed and verdict.passed):
            return verdict, None
        entrant = Entrant(message("speed-your-answer"), submission)
        try:
            speed = measure(grader, self.exercise, entrant)
        except (WarpbookError, OSError) as error:
            return our_error(describe(error)), None
        if speed.answer.status == Status.ERROR:
            return our_error(speed.answer.message), None
        return verdict, speed


def _checksum(stored: Mapping[str, object]) -> str:
    return digest(json.dumps(stored))


def _unless_the_gpu_is_at_fault(verdict: Verdict) -> Verdict:
    if "gpu" in verdict.backends and verdict.status in (Status.TIMEOUT, Status.FAULT):
        health = try_gpu(toolchain.find())
        if health.state != "ok":
            return our_error(health.seen)
    return verdict
