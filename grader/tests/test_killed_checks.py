"""`check` and `grade`, killed at seeded random times and with their stored files damaged."""

import contextlib
import json
import os
import random
import signal
import subprocess
import time
from pathlib import Path

import psutil

from warpbook.base import places

ROUNDS = 5


def kill_at_random(process, chance, seconds):
    """Either the command alone, as `kill -9` would, or all of it, as a power cut would."""
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.communicate(timeout=chance.uniform(0.05, 1) * seconds)
    everything = chance.random() < 0.5
    with contextlib.suppress(psutil.NoSuchProcess):
        command = psutil.Process(process.pid)
        for victim in [command, *(command.children(recursive=True) if everything else ())]:
            with contextlib.suppress(psutil.NoSuchProcess):
                victim.send_signal(signal.SIGKILL)
    process.communicate()


def damage_at_random(folders, chance):
    files = sorted(
        Path(top, name) for folder in folders for top, _, names in os.walk(folder) for name in names
    )
    for file in chance.sample(files, len(files) // 3):
        with contextlib.suppress(FileNotFoundError):
            damage(file, chance)


def damage(file, chance):
    contents = bytearray(file.read_bytes())
    match chance.choice(["delete", "cut", "flip", "zero"]):
        case "delete":
            file.unlink()
        case "cut":
            file.write_bytes(contents[: chance.randrange(len(contents) + 1)])
        case "flip" if contents:
            contents[chance.randrange(len(contents))] ^= 1
            file.write_bytes(contents)
        case _:
            file.write_bytes(bytes(len(contents)))


def contents_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def timed(action):
    started = time.monotonic()
    return action(), time.monotonic() - started


def test_check_loses_no_answer_and_changes_no_verdict(workbook):
    workbook.grade("paint")
    workbook.stop_sharing("builds", "entries")
    workbook.solve("paint.cu")
    workbook.solve("Makefile")
    answers, chance = contents_of(workbook.root / "exercises"), random.Random(10)
    expected, seconds = timed(lambda: workbook.json("check"))
    statuses = [verdict["status"] for verdict in expected["exercises"]]
    assert statuses == ["build-failed", "wrong-answer", "passed", "passed"]

    stored = [workbook.root / ".warpbook", places.cache()]
    for _ in range(ROUNDS):
        damage_at_random(stored, chance)
        kill_at_random(workbook.start("check"), chance, seconds / 2)
        damage_at_random(stored, chance)
        assert workbook.json("check") == expected
        assert contents_of(workbook.root / "exercises") == answers


def test_grade_loses_no_upload_and_changes_no_grade(workbook, bubblewrap):
    right, download = workbook.file("twice.cu", "solutions").read_text(), workbook.root / "class"
    for student, edit in {"s1": ("", ""), "s2": ("2 *", "3 *"), "s3": ("if (i < n)", "")}.items():
        (download / student).mkdir(parents=True)
        (download / student / "twice.cu").write_text(right.replace(*edit))
    arguments = ["grade", "class", "--only", "twice", "--out", "out"]

    def grades():
        result = workbook.run(*arguments)
        assert result.returncode == 0, result.stderr
        return json.loads((workbook.root / "out" / "results.json").read_text())["students"]

    workbook.grade("twice")
    uploads, chance = contents_of(download), random.Random(10)
    expected, seconds = timed(grades)
    assert [student["total"] for student in expected] == [2, 0, 0]

    stored = [workbook.root / "out" / ".work", workbook.root / ".warpbook"]
    for _ in range(ROUNDS):
        damage_at_random(stored, chance)
        kill_at_random(workbook.start(*arguments), chance, seconds / 2)
        damage_at_random(stored, chance)
        assert grades() == expected
        assert contents_of(download) == uploads
