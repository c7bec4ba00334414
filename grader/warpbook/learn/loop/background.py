"""One check at a time, running while the loop listens for keys and saves."""

import time
from concurrent.futures import Future, ThreadPoolExecutor, wait

from warpbook.base import processes
from warpbook.check.checker import Checked, Checker
from warpbook.course.model import Exercise


class BackgroundCheck:
    def __init__(self, checker: Checker) -> None:
        self._checker = checker
        self._worker = ThreadPoolExecutor(1)
        self._running: Future[Checked] | None = None
        self._started = 0.0

    @property
    def seconds(self) -> float | None:
        """How long the check has run, or None if there is none."""
        return time.monotonic() - self._started if self._running else None

    def start(self, exercise: Exercise) -> None:
        self.cancel()
        self._started = time.monotonic()
        self._running = self._worker.submit(self._checker.check, exercise)

    def take_result(self) -> Checked | None:
        if self._running is None or not self._running.done():
            return None
        finished, self._running = self._running, None
        return finished.result()

    def cancel(self) -> None:
        if self._running:
            processes.cancel_all()
            wait([self._running])
            processes.resume()
            self._running = None
