"""Drives a timed program through its runs. grader/timer/main.cu is the other end."""

import secrets
import signal
import socket
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from warpbook.base import processes
from warpbook.base.environment import tight_limits, tool_environment
from warpbook.base.messages import Text, render
from warpbook.base.storage import scratch_folder
from warpbook.build.sandbox import Sandbox, excess
from warpbook.check.check_run import REPORT_NAME, gpu_environment, library_path, readable_libraries
from warpbook.course.enums import Status
from warpbook.speed.model import Timing, Trial
from warpbook.toolchain import toolchain

FEWEST_WARM_UPS, WARM_UP_SECONDS = 3, 0.25
# A short call gets more runs, since a few microseconds of jitter are much of its time.
FEWEST_RUNS, TIMING_SECONDS = 15, 1.0
CALL_SECONDS, SET_UP_SECONDS = 10, 120
# How much longer than the program says its call may seem from here, in the quietest run.
CLOCK_SLACK_SECONDS = 0.001
# The cache may hold the end of an output, so the memory's own limit is not quite the last word.
ABOVE_PEAK = 1.15
_STATUSES = ("wrong-answer", "fault", "error")


class _Stopped(Exception):
    def __init__(self, status: str, message: str) -> None:
        self.status, self.message = status, message


class _Ended(Exception):
    """The program hung up, or said something out of turn."""


@dataclass
class _Conversation:
    line: socket.socket
    case: str = ""
    deadline: float = float("inf")

    def timings(self) -> tuple[Timing, ...]:
        peak, count = self._hear("card", 2)
        cases = [self._hear("case", 3) for _ in range(min(int(_number(count)), 100))]
        if not cases:
            raise _Ended
        timings = []
        for index, (self.case, moved, operations) in enumerate(cases):
            timings.append(
                Timing(self.case, self._median(index), _number(moved), _number(operations))
            )
            if 0 < _number(peak) * ABOVE_PEAK < timings[-1].bytes / timings[-1].seconds:
                raise _Stopped("wrong-answer", "it claims to be faster than the GPU's memory")
        return tuple(timings)

    def _median(self, index: int) -> float:
        self._run(index)  # The first run also starts CUDA and loads the kernels.
        self._runs(index, FEWEST_WARM_UPS - 1, WARM_UP_SECONDS)
        runs = self._runs(index, FEWEST_RUNS, TIMING_SECONDS)
        if min(seen - claimed for claimed, seen in runs) > CLOCK_SLACK_SECONDS:
            raise _Stopped("error", "the program's clock and the grader's disagree")
        return statistics.median(claimed for claimed, _ in runs)

    def _runs(self, index: int, fewest: int, seconds: float) -> list[tuple[float, float]]:
        enough = time.monotonic() + seconds
        runs = [self._run(index) for _ in range(fewest)]
        while time.monotonic() < enough:
            runs.append(self._run(index))
        return runs

    def _run(self, index: int) -> tuple[float, float]:
        """The seconds by the program's clock and by ours. Nobody can know the data beforehand."""
        self.line.sendall(f"{index} {secrets.randbits(63)}".encode())
        self._hear("ready", 0)
        started = time.perf_counter()
        self.line.sendall(b"go")
        (claimed,) = self._hear("seconds", 1, CALL_SECONDS)
        seen = time.perf_counter() - started
        self._hear("right", 0)
        if _number(claimed) == 0:
            raise _Ended
        return _number(claimed), seen

    def _hear(self, kind: str, fields: int, seconds: float = SET_UP_SECONDS) -> list[str]:
        self.deadline = time.monotonic() + seconds
        heard, *rest = self.line.recv(4096).decode(errors="replace").split("\t")
        if heard == "failure" and len(rest) == 2 and rest[0] in _STATUSES:
            raise _Stopped(*rest)
        if (heard, len(rest)) != (kind, fields):
            raise _Ended
        return rest


def _number(text: str) -> float:
    try:
        number = float(text)
    except ValueError as error:
        raise _Ended from error
    if not 0 <= number < float("inf"):
        raise _Ended
    return number


def time_program(label: Text, program: Path, device: str, sandbox: Sandbox | None = None) -> Trial:
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    talk = _Conversation(ours)
    with ours, theirs, scratch_folder() as scratch:
        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(_start, program, device, sandbox, scratch, theirs, talk)
            running.add_done_callback(lambda _: theirs.shutdown(socket.SHUT_RDWR))
            try:
                return Trial(label, timings=talk.timings())
            except _Stopped as stop:
                return Trial(label, Status(stop.status), _in_case(talk, stop.message))
            except (_Ended, ConnectionError):
                pass
            finally:
                # Time to end by itself, after which the watchdog ends it.
                ours.shutdown(socket.SHUT_RDWR)
                timed_out = time.monotonic() > talk.deadline
                talk.deadline = time.monotonic() + 1
        finished = running.result()
    if timed_out:
        return Trial(
            label, Status.TIMEOUT, _in_case(talk, f"a call took more than {CALL_SECONDS} s")
        )
    is_its_own_doing = talk.case and not (finished.was_killed or tight_limits())
    return Trial(
        label,
        Status.FAULT if is_its_own_doing else Status.ERROR,
        _in_case(talk, _how_it_ended(finished)),
    )


def _start(
    program: Path,
    device: str,
    sandbox: Sandbox | None,
    scratch: Path,
    channel: socket.socket,
    talk: _Conversation,
) -> processes.Finished:
    def watchdog(process_id: int) -> Text:
        if time.monotonic() > talk.deadline:
            return "its time"
        return excess(process_id, scratch) if sandbox else ""

    search_path = library_path(toolchain.find().library_dir, scratch)
    environment = tool_environment() | gpu_environment(device) | {"LD_LIBRARY_PATH": search_path}
    wrapper = []
    if sandbox:
        (scratch / REPORT_NAME).touch()
        readable = [str(program), *readable_libraries(search_path)]
        wrapper = sandbox.for_run(scratch, scratch / REPORT_NAME, readable, on_gpu=True)
    return processes.run(
        [*wrapper, program, str(channel.fileno())],
        cwd=scratch,
        environment=environment,
        watchdog=watchdog,
        descriptors=[channel.fileno()],
    )


def _in_case(talk: _Conversation, message: str) -> str:
    return f"{talk.case}: {message}" if talk.case else message


def _how_it_ended(finished: processes.Finished) -> str:
    if finished.exceeded:
        return f"the program passed the limit of {render(finished.exceeded)}"
    if finished.status < 0:
        return f"the program was ended by a signal ({signal.strsignal(-finished.status)})"
    return f"the program ended early, with status {finished.status}\n{finished.text[-500:]}".strip()
