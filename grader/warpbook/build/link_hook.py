"""Stands in for the linker while a student's own Makefile, CMakeLists.txt or script runs.

The student's link runs first, untouched, so its errors are the real ones. If it made the exercise's
program, the same objects are linked once more, with the driver and the shared CUDA runtime.
This file runs alone, outside the package.
"""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

RUNTIME = re.compile(r"-lcudart(_static)?|(.*[/:])?libcudart(_static\.a|\.so[.\d]*)")
SYSTEM_LIBRARIES = ("-lstdc++", "-lm", "-ldl", "-lgcc_s", "-lc")


def expanded(arguments: list[str]) -> list[str]:
    """With each response file replaced by its words."""
    words = []
    for argument in arguments:
        words += shlex.split(Path(argument[1:]).read_text()) if argument[:1] == "@" else [argument]
    return words


def main(arguments: list[str]) -> int:
    settings = json.loads(os.environ["WARPBOOK_LINK"])
    status = subprocess.call([settings["linker"], *arguments])
    words = expanded(arguments)
    output = words.index("-o") + 1 if "-o" in words else None
    if status != 0 or output is None or Path(words[output]).name != settings["program"]:
        return status

    own = [
        word
        for word in words
        if word.endswith((".o", ".a")) and not RUNTIME.fullmatch(word) and Path(word).is_file()
    ]
    with Path(settings["symbols"]).open("w") as symbols:
        status = subprocess.call(["nm", "-Cu", *own], stdout=symbols, stderr=subprocess.DEVNULL)
    if status < 0:
        return status

    words[output] = settings["output"]
    words = [word for word in words if not RUNTIME.fullmatch(word)]
    # A path to the real runtime, which CMake adds, must not outrank the library path.
    libraries = ["--enable-new-dtags", settings["cudart"], *SYSTEM_LIBRARIES]
    return subprocess.call([settings["linker"], *settings["driver"], *words, *libraries])


if __name__ == "__main__":
    status = main(sys.argv[1:])
    if status < 0:
        # So that the compiler reports a tool that was killed, and not a link that failed.
        os.kill(os.getpid(), signal.SIGKILL)
    sys.exit(status)
