"""Runs a launcher, and kills it just before its Nth change to a folder: killed.py N LAUNCHER ..."""

import os
import runpy
import signal
import sys


def die_at_change(number):
    def count(event, arguments):
        nonlocal number
        is_change = event in ("os.rename", "os.remove", "os.rmdir")
        if is_change and "__pycache__" not in str(arguments[0]):
            if number == 0:
                os.kill(os.getpid(), signal.SIGKILL)
            number -= 1

    sys.addaudithook(count)


if __name__ == "__main__":
    die_at_change(int(sys.argv[1]))
    sys.argv = sys.argv[2:]
    runpy.run_path(sys.argv[0], run_name="__main__")
