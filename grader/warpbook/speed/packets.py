"""What a timed program and the grader say, through grader/timer/channel.cpp.

The student's code runs in that program, so each field is bounded.
"""

from typing import Annotated

import msgspec

from warpbook.course.enums import Status

Amount = Annotated[float, msgspec.Meta(ge=0)]


class Packet(msgspec.Struct, tag_field="event", tag=str.lower, forbid_unknown_fields=True):
    def encoded(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"


class Order(Packet):
    """From the grader: make the data for one run."""

    case_number: int
    seed: int


class Go(Packet):
    """From the grader: make the call."""


class Gpu(Packet):
    peak: Amount  # Bytes a second.
    cases: Annotated[float, msgspec.Meta(ge=1, le=100)]


class Case(Packet):
    label: str
    bytes: Amount
    operations: Amount


class Ready(Packet):
    pass


class Timed(Packet):
    seconds: Annotated[float, msgspec.Meta(gt=0)]


class Right(Packet):
    pass


class Failure(Packet):
    status: Status
    id: str
    args: dict[str, str]


_HEARD = msgspec.json.Decoder(Gpu | Case | Ready | Timed | Right | Failure)


def decoded(packet: bytes) -> Packet | None:
    try:
        heard: Packet = _HEARD.decode(packet.decode(errors="replace"))
    except (msgspec.DecodeError, RecursionError):
        return None
    return heard
