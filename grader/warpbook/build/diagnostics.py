"""Finding the student's own line in a failed build's log."""

import os
import re

from warpbook.course.submission import SOURCES, Place, Submission

_LOCATED_ERRORS = re.compile(
    r"""^(?P<nvcc>[^\s(][^(\n]*)\((?P<nvcc_line>\d+)\):\ (?:catastrophic\ )?error
      | ^CMake\ Error\ at\ (?P<cmake>[^:\n]+):(?P<cmake_line>\d+)
      | ^(?P<script>build\.sh):\ line\ (?P<script_line>\d+):
      | (?P<gcc>[^\s:]+):(?P<gcc_line>\d+):(?:\d+:|\([^)]*\):)?
        \ (?:(?:fatal\ )?error|undefined\ reference|multiple\ definition|\*\*\*)""",
    re.MULTILINE | re.VERBOSE,
)
_LINKER_SYMBOL = re.compile(
    r"(?:[Uu]ndefined reference to|[Mm]ultiple definition of|Unresolved extern function)"
    r" [`']([^'\n]+)'"
)
_FAILED_RECIPE = re.compile(r"\[(Makefile):(\d+): ")


def first_error_place(log: str, submission: Submission) -> Place | None:
    recipe = _FAILED_RECIPE.search(log)
    failed_recipe = (
        Place(recipe[1], int(recipe[2])) if recipe and recipe[1] in submission.files else None
    )
    # The code that calls the runtime is right. It is the link that lacks something.
    if failed_recipe and re.search(r"undefined reference to `(__)?cuda", log):
        return failed_recipe
    for error in _LOCATED_ERRORS.finditer(log):
        file, line = (group for group in error.groups() if group is not None)
        if (name := os.path.normpath(file)) in submission.files:
            return Place(name, int(line))
    # The device linker gives only a name, and so does ld without debug information.
    for symbol in _LINKER_SYMBOL.findall(log):
        if place := _first_use(_plain_name(symbol), submission):
            return place
    return failed_recipe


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
