"""Finding the student's own line in a failed build's log."""

import re
from itertools import chain
from os.path import normpath

from warpbook.course.submission import SOURCES, Place, Submission


def first_error_place(log: str, submission: Submission) -> Place | None:
    from warpbook.explain.complaints import complaints_in

    complaints = list(complaints_in(log))
    errors: list[Place] = []
    recipes: list[Place] = []
    for complaint in complaints:
        if complaint.place and (name := normpath(complaint.place.file)) in submission.files:
            (recipes if complaint.is_failed_recipe else errors).append(
                Place(name, complaint.place.line)
            )
    # The code that calls the runtime is right. It is the link that lacks something.
    if recipes and any(c.symbol.startswith(("cuda", "__cuda")) for c in complaints):
        return recipes[0]
    # The device linker gives only a name, and so does ld without debug information.
    uses = (_first_use(_plain_name(complaint.symbol), submission) for complaint in complaints)
    return next(chain(errors, filter(None, uses), recipes), None)


def _plain_name(symbol: str) -> str:
    """The function's or variable's own name, from a mangled or a qualified one."""
    if not (mangled := re.match(r"_Z(N?)K?", symbol)):
        return symbol.partition("(")[0].split("::")[-1]
    name, rest = "", symbol[mangled.end() :]
    while length := re.match(r"\d+", rest):
        end = length.end() + int(length[0])
        name, rest = rest[length.end() : end], rest[end:] if mangled[1] else ""
    return name


def _first_use(name: str, submission: Submission) -> Place | None:
    # A use is inside a function: indented, or after a brace. Declarations start at the margin.
    use = rb"^(?:[ \t]|.*\{)[^/\n]*\b%s\b" % re.escape(name.encode())
    sources = [file for file in submission.files if file.endswith(SOURCES)]
    return submission.find(use, sources) if name else None
