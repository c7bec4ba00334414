"""The machine's trouble is `error`: never the student's fault, and never kept."""

import contextlib
import json
import os
import resource
import shutil
import signal
import time

import psutil
import pytest

from terminal import Terminal
from warpbook.base import cache, places
from warpbook.base.errors import WarpbookError
from warpbook.base.storage import SEAL

# A right answer that gives a test the time to find its process.
DAWDLING = ("  const int blocks", "  if (n == 1) usleep(1500000);\n  const int blocks")
HEAVY = "#include <thrust/device_vector.h>\n#include <thrust/sort.h>\n"


def right_answer(workbook, *, before="", edit=("", "")):
    text = before + workbook.file("twice.cu", "solutions").read_text().replace(*edit)
    workbook.file("twice.cu").write_text(text)
    return text


def limited(kind, value):
    return {"preexec_fn": lambda: resource.setrlimit(kind, (value, value))}


def descendant(parent, name, holds=lambda child: True):
    while parent.poll() is None:
        with contextlib.suppress(psutil.Error):
            for child in psutil.Process(parent.pid).children(recursive=True):
                if child.name() == name and holds(child):
                    return child
        time.sleep(0.002)
    raise AssertionError(f"{name} never ran: {parent.communicate()}")


def stops(process):
    """A compiler's step may end at any moment, and a signal then does nothing: so hold it first."""
    process.suspend()
    while (status := process.status()) not in (psutil.STATUS_STOPPED, psutil.STATUS_ZOMBIE):
        time.sleep(0.002)
    return status == psutil.STATUS_STOPPED


@pytest.mark.parametrize(
    ("flag", "kind", "value", "before"),
    [
        ("-f", resource.RLIMIT_FSIZE, 500 << 10, ""),
        ("-v", resource.RLIMIT_AS, 400_000 << 10, HEAVY),
        (
            "-v",
            resource.RLIMIT_AS,
            2 << 30,
            "char ballast[1900 << 20];\nchar* more = new char[1 << 30];\n",
        ),
    ],
)
def test_a_low_ulimit_is_an_error_that_ends_with_it(workbook, flag, kind, value, before):
    workbook.grade("twice")
    workbook.stop_sharing("builds")
    right_answer(workbook, before=before)
    verdict = workbook.verdict("twice", **limited(kind, value))
    assert verdict["status"] == "error"
    assert f"`ulimit {flag}`" in " ".join(verdict["message"].split())
    assert workbook.verdict("twice")["status"] == "passed"


def test_a_mistake_is_still_named_under_a_low_ulimit(workbook):
    verdict = workbook.verdict("greet", **limited(resource.RLIMIT_NOFILE, 200))
    assert (verdict["status"], verdict["line"]) == ("build-failed", 6)


def test_words_of_trouble_in_a_source_are_not_trouble(workbook):
    said = "Killed\n#error No space left on device, out of memory\n"
    assert workbook.grade("twice", ["void twice(", f"\n{said}void twice("]).status == "build-failed"


@pytest.mark.parametrize(
    ("selector", "tool", "number"),
    [
        ("twice", "cicc", signal.SIGTERM),
        ("twice", "cc1plus", signal.SIGKILL),
        ("twice", "nvcc", signal.SIGHUP),
        ("linked", "ld", signal.SIGTERM),
        ("linked", "cicc", signal.SIGKILL),
        ("linked", "cudafe++", signal.SIGTERM),
    ],
)
def test_a_killed_compiler_is_an_error(workbook, selector, tool, number):
    workbook.grade(selector)
    workbook.stop_sharing("builds", "verdicts")
    workbook.solve("twice.cu")
    workbook.solve("Makefile")
    with workbook.start("check", selector, "--json") as check:
        compiler = descendant(check, tool, stops)
        compiler.send_signal(number)
        with contextlib.suppress(psutil.NoSuchProcess):
            compiler.resume()
        [verdict] = json.loads(check.communicate()[0])["exercises"]
    assert verdict["status"] == "error", verdict["message"]
    assert workbook.verdict(selector)["status"] == "passed"


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
def test_a_signal_to_a_students_program_is_retried_in_a_batch(workbook, bubblewrap, number):
    (workbook.root / "class" / "s1").mkdir(parents=True)
    text = right_answer(workbook, before="#include <unistd.h>\n", edit=DAWDLING)
    (workbook.root / "class" / "s1" / "twice.cu").write_text(text)
    shutil.rmtree(workbook.root / "solutions")  # So that the only program is the student's.
    with workbook.start("grade", "class", "--only", "twice", "--out", "out") as grade:
        program = descendant(grade, "program")
        time.sleep(0.5)
        program.send_signal(number)
        grade.communicate()
    [student] = json.loads((workbook.root / "out" / "results.json").read_text())["students"]
    assert (student["total"], grade.returncode) == (2, 0)


def test_the_loop_outlives_the_deletion_of_the_cache(workbook):
    terminal = Terminal(workbook.launcher, workbook.root)
    with contextlib.closing(terminal):
        terminal.expect("any other key to begin.")
        terminal.press(" ")
        terminal.expect("must be configured")
        shutil.rmtree(places.cache())
        workbook.solve("greet.cu")
        terminal.expect("ch01.greet  passed")


@pytest.mark.parametrize(
    "pattern",
    [
        "verdicts/*/record.json",
        f"verdicts/*/{SEAL}",
        "builds/*/record.json",
        "builds/*/program",
        "checks/*/check",
        "entries/*/*.o",
        "pictures/*/*.png",
    ],
)
def test_a_cache_entry_that_was_cut_short_is_made_again(workbook, pattern):
    kind = pattern.partition("/")[0]
    workbook.stop_sharing(kind, "builds")
    workbook.solve("paint.cu")
    before = workbook.verdict("paint")
    picture = (workbook.root / before["picture"]).read_bytes()
    sizes = {file: file.stat().st_size // 2 for file in places.cache().glob(pattern)}
    for file, size in sizes.items():
        os.truncate(file, size)
    # What was made from it would spare the next check from looking at it.
    if kind not in ("verdicts", "pictures"):
        workbook.stop_sharing("verdicts", *(["builds"] if kind == "entries" else []))
    assert workbook.verdict("paint") == before
    assert (workbook.root / before["picture"]).read_bytes() == picture
    assert sizes
    assert all(file.stat().st_size > size for file, size in sizes.items())


@pytest.mark.parametrize(
    "damage", [lambda text: text[:40], lambda text: text.replace("passed", "faultt")]
)
def test_a_batchs_damaged_verdict_is_graded_again(workbook, bubblewrap, damage):
    (workbook.root / "class" / "s1").mkdir(parents=True)
    (workbook.root / "class" / "s1" / "twice.cu").write_text(right_answer(workbook))
    arguments = ["grade", "class", "--only", "twice", "--out", "out"]
    workbook.run(*arguments)
    [file] = (workbook.root / "out" / ".work" / "verdicts").glob("*.json")
    file.write_text(damage(file.read_text()))
    assert "1 answers to grade" in workbook.run(*arguments).stderr
    [student] = json.loads((workbook.root / "out" / "results.json").read_text())["students"]
    assert student["total"] == 2


def test_damaged_progress_or_no_room_for_a_picture_costs_no_verdict(workbook):
    workbook.solve("paint.cu")
    (workbook.root / "pictures").write_text("in the way")
    (workbook.root / ".warpbook").mkdir(exist_ok=True)
    (workbook.root / ".warpbook" / "progress.json").write_text('{"version": 1, "pas')
    result = workbook.run("check", "paint")
    assert (result.returncode, result.stdout.split()[:2]) == (0, ["ch01.paint", "passed"])
    assert "progress.json is damaged" in result.stderr
    assert "picture was not saved" in result.stderr


def test_the_cache_drops_what_was_used_longest_ago(tmp_path, monkeypatch):
    monkeypatch.setenv("WARPBOOK_CACHE", str(tmp_path))
    monkeypatch.setenv("WARPBOOK_CACHE_MB", "3")

    def use(key, hours_ago=0):
        folder = cache.entry("kind", key, lambda made: (made / "a").write_bytes(bytes(1 << 20)))
        os.utime(folder, (time.time() - 3600 * hours_ago,) * 2)

    for hours_ago, key in enumerate("abcde", 1):
        use(key, hours_ago)
    use("e")
    (tmp_path / "trimmed").unlink()
    use("f")
    assert sorted(path.name for path in tmp_path.glob("kind/*")) == ["a", "e", "f"]

    monkeypatch.setenv("WARPBOOK_CACHE_MB", "lots")
    with pytest.raises(WarpbookError, match="WARPBOOK_CACHE_MB is lots"):
        use("g")


def test_the_drafts_of_a_killed_check_are_removed_by_the_next(workbook, tmp_path, monkeypatch):
    (tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))
    workbook.grade("twice")
    workbook.stop_sharing("builds")
    right_answer(workbook, before="// mine\n")

    def drafts():
        return [*(tmp_path / "tmp").iterdir(), *places.cache().glob("[bv]*/*warpbook-*")]

    with workbook.start("check", "twice") as check:
        group = os.getpgid(descendant(check, "cicc", stops).pid)
        check.kill()
        with contextlib.suppress(ProcessLookupError):
            os.killpg(group, signal.SIGKILL)
    assert drafts()
    assert workbook.verdict("twice")["status"] == "passed"
    assert drafts() == []
