"""Each error of a build's log, with its place and the symbol that it is about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from warpbook.explain.line import Kind, Place, place_in
from warpbook.explain.log import Log

# The linker, make and the shell do not say "error".
_UNLABELLED = re.compile(r"undefined reference|multiple definition|\*\*\* |\.sh: line \d")
_SYMBOL = re.compile(r'(?i)(?:undefined reference to|definition of|extern function) "([^"]+)"')


@dataclass(frozen=True)
class Complaint:
    place: Place | None
    symbol: str
    is_failed_recipe: bool  # make's word that a command, which has said why, did not succeed.


def complaints_in(text: str) -> Iterator[Complaint]:
    for line in Log(text).lines_matching(re.compile(f"error|fatal|{_UNLABELLED.pattern}")):
        if line.kind is Kind.ERROR or (line.kind is Kind.OTHER and _UNLABELLED.search(line.text)):
            symbol = _SYMBOL.search(line.text)
            yield Complaint(place_in(line.text), symbol[1] if symbol else "", "*** [" in line.text)
