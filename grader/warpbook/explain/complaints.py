"""Finding the student's own line in a failed build's log."""

import re
from os.path import normpath

from warpbook.course.submission import SOURCES, Place, Submission
from warpbook.explain.diagnosis import demangled
from warpbook.explain.line import Kind, place_in
from warpbook.explain.log import Log

# The linker, make and the shell do not say "error".
_UNLABELLED = re.compile(r"undefined reference|multiple definition|\*\*\* |\.sh: line \d")
_SYMBOL = re.compile(r'(?i)(?:undefined reference to|definition of|extern function) "([^"]+)"')


def first_error_place(log: str, submission: Submission) -> Place | None:
    errors: list[Place] = []
    recipes: list[Place] = []  # Those that make says did not succeed.
    symbols = []
    for line in Log(log).lines_matching(re.compile(f"error|fatal|{_UNLABELLED.pattern}")):
        if line.kind is Kind.ERROR or (line.kind is Kind.OTHER and _UNLABELLED.search(line.text)):
            symbols += _SYMBOL.findall(line.text)[:1]
            place = place_in(line.text)
            if place and (name := normpath(place.file)) in submission.files:
                (recipes if "*** [" in line.text else errors).append(Place(name, place.line))
    # The code that calls the runtime is right. It is the link that lacks something.
    if recipes and any(symbol.startswith(("cuda", "__cuda")) for symbol in symbols):
        return recipes[0]
    # The device linker gives only a name, and so does ld without debug information.
    uses = (_first_use(symbol, submission) for symbol in symbols)
    return errors[0] if errors else next(filter(None, uses), recipes[0] if recipes else None)


def _first_use(symbol: str, submission: Submission) -> Place | None:
    name = demangled(symbol).removesuffix("::operator").partition("(")[0].split("::")[-1]
    # A use is inside a function: indented, or after a brace. Declarations start at the margin.
    use = rb"^(?:[ \t]|.*\{)[^/\n]*\b%s\b" % re.escape(name.encode())
    sources = [file for file in submission.files if file.endswith(SOURCES)]
    return submission.find(use, sources) if name else None
