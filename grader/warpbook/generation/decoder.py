"""Talks to the program that runs a model. grader/decoder/main.cpp is the other end."""

import random
import struct
import subprocess
from array import array
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import astuple, dataclass
from math import prod
from pathlib import Path

from warpbook.base.errors import WarpbookError
from warpbook.generation.config import Config

_CONFIG, _SIZES, _REQUEST = map(struct.Struct, ("9i2f", "3Q", "4i2f"))
_READ, _PREDICT, _SEND_LOGITS = range(3)


@dataclass(frozen=True)
class Sampling:
    top_k: int = 1
    temperature: float = 1
    seed: int = 1


class Stopped(WarpbookError):
    """The program has ended, or has answered nonsense."""


class Decoder:
    def __init__(self, process: subprocess.Popen[bytes], config: Config) -> None:
        assert process.stdin and process.stdout
        self._process, self._requests, self._replies = process, process.stdin, process.stdout
        self._config = config
        self.position = 0  # Of the next token. Set it back to forget the later ones.

    def load(self, weights: Iterable[bytes]) -> None:
        config = self._config
        size = 2 * sum(map(prod, config.tensors().values()))
        sizes = _SIZES.pack(size, 4 * config.cache_floats, 4 * config.scratch_floats)
        self._ask(_CONFIG.pack(*astuple(config)), sizes, *weights)

    def read(self, token: int) -> None:
        assert self.position < self._config.context and 0 <= token < self._config.vocabulary
        self._ask(_REQUEST.pack(_READ, token, self.position, 0, 0, 0))
        self.position += 1

    def write(self, sampling: Sampling) -> Iterator[int]:
        """The tokens that follow those read, until the context is full."""
        k, draws = min(sampling.top_k, self._config.vocabulary), random.Random(sampling.seed)
        while True:
            uniform = draws.getrandbits(24) / 2**24  # With more bits, a float could round up to 1.
            token = self._ask(_REQUEST.pack(_PREDICT, 0, 0, k, sampling.temperature, uniform))
            if not 0 <= token < self._config.vocabulary:
                raise Stopped("generate-no-token", token=token)
            yield token
            if self.position == self._config.context:
                return
            self.read(token)

    def logits(self) -> list[float]:
        """Those from which the last token was drawn."""
        count = self._ask(_REQUEST.pack(_SEND_LOGITS, 0, 0, 0, 0, 0))
        return array("f", self._replies.read(4 * count)).tolist()

    def _ask(self, *parts: bytes) -> int:
        # If the program has ended, its last line says why.
        with suppress(BrokenPipeError):
            self._requests.writelines(parts)
            self._requests.flush()
        reply = self._replies.readline().decode(errors="replace").strip()
        if reply.removeprefix("-").isdecimal():
            return int(reply)
        status = self._process.wait()
        if reply == "cudaErrorMemoryAllocation":
            raise WarpbookError("generate-no-room")
        if reply:
            raise Stopped("generate-cuda-error", error=reply)
        raise Stopped("generate-ended", status=status)


@contextmanager
def running(
    program: Path, environment: Mapping[str, str], config: Config, weights: Iterable[bytes]
) -> Iterator[Decoder]:
    # In a session of its own, so that Ctrl-C reaches only us. It also ends when its input does.
    pipe = subprocess.PIPE
    process = subprocess.Popen(
        [program], env=environment, stdin=pipe, stdout=pipe, start_new_session=True
    )
    try:
        decoder = Decoder(process, config)
        decoder.load(weights)
        yield decoder
    finally:
        process.kill()
        process.communicate()
