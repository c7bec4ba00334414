"""Finding the solutions' own lines in other files."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from warpbook.course.model import Exercise
from warpbook.course.submission import bare_code
from warpbook.teach.authoring.contents import Files, solution, starter

# What stands in any program: a short line, an #include, or a call such as `__syncthreads();`.
_COMMONPLACE = re.compile(rb".{0,15}|#include.*|\w+\(\);")


@dataclass(frozen=True)
class Leak:
    exercise: str
    file: str
    line: int


def telling_lines(exercises: Sequence[Exercise]) -> dict[bytes, list[str]]:
    """The lines that a solution adds to its starter, without spaces, and whose they are."""
    lines: dict[bytes, list[str]] = {}
    for exercise in exercises:
        given = b"".join(map(bare_code, starter(exercise).files.values()))
        for text in solution(exercise).files.values():
            for line in dict.fromkeys(map(bare_code, text.splitlines())):
                if line not in given and not _COMMONPLACE.fullmatch(line):
                    lines.setdefault(line, []).append(exercise.id)
    return lines


def squeezed(text: bytes) -> bytes:
    return re.sub(rb"\s+", b"", text)


def find_leaks(files: Files, telling: dict[bytes, list[str]]) -> list[Leak]:
    leaks = []
    for name, file in files.items():
        whole = squeezed(file.contents)
        if present := [line for line in telling if line in whole]:
            for number, text in enumerate(map(squeezed, file.contents.splitlines()), 1):
                owners = {owner for line in present if line in text for owner in telling[line]}
                leaks += [Leak(owner, name, number) for owner in sorted(owners)]
    return leaks
