"""What a compiler said, for verdicts and for `warpbook run` alike."""

import re

from warpbook.views.text import Page

LOG_LINES = 30
# nvcc lists each overload that did not fit, quoting its own headers.
_TOOLKIT_NOTE = re.compile(r"^/.*\(\d+\): note #.*\n(?: .*\n)*", re.MULTILINE)


def add_build_log(page: Page, log: str, most_lines: int, indent: int) -> None:
    page.quote(_TOOLKIT_NOTE.sub("", log), most_lines=most_lines, indent=indent)
