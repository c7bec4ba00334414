"""An exercise that includes the answers to earlier ones, which are its parts."""

import re
from collections import Counter
from itertools import takewhile
from pathlib import Path

from warpbook.course.includes import with_includes
from warpbook.course.model import Exercise
from warpbook.course.submission import Submission

_INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*[<"]([\w./+-]{1,255})[>"]', re.MULTILINE)


def part_of(whole: Submission, part: Exercise) -> Submission:
    """The part's own answer, as it was when the whole was read."""
    found = with_includes(
        map(Path, part.files),
        lambda path: whole.files.get(str(path)),
        neighbours=lambda _: map(Path, whole.files),
    )
    return Submission(whole.folder, {str(path): text for path, text in found})


def headers_to_read_first(exercise: Exercise, whole: Submission) -> list[str]:
    """Each part is included in a namespace, where no library's header or shared one may begin."""
    users = Counter(name for part in exercise.parts for name in part_of(whole, part).files)
    wanted = (name for file in users for name in _headers_in(whole.files[file]))
    # Those that stand above a part in the file that includes it have been read by then.
    early = {
        name
        for text in whole.files.values()
        if not {*_headers_in(text)}.isdisjoint(exercise.part_files)
        for name in takewhile(lambda name: name not in exercise.part_files, _headers_in(text))
    }
    return [name for name in dict.fromkeys(wanted) if users[name] != 1 and name not in early]


def _headers_in(text: bytes) -> list[str]:
    return [name.decode() for name in _INCLUDE.findall(text)]
