import json
import subprocess
import sys

import pytest

from warpbook.base import places
from warpbook.explain import diagnose, explain_log
from warpbook.explain.reading import LIMIT_MIB

LOG = """\
nvcc -c julia.cu
julia.cu(7): error: calling a __host__ function("Pair::Pair(int)") from a __global__ function("k")
julia.cu(9): error: calling a __host__ function("Pair::Pair(int)") from a __global__ function("k")
make: *** [Makefile:2: julia.o] Error 2
"""
UNKNOWN = "a.cu(3): error: the frobnicator is out of tune\n"


def explain(*arguments, log=""):
    command = [sys.executable, places.HOME / "warpbook", "explain", *arguments]
    return subprocess.run(command, input=log, capture_output=True, encoding="utf-8")


def test_json_from_a_file_saved_on_windows(tmp_path):
    (tmp_path / "日志.txt").write_text(LOG, encoding="utf-16", newline="\r\n")
    (cause,) = json.loads(explain(tmp_path / "日志.txt", "--json").stdout)["causes"]
    assert "`Pair::Pair` is host-only" in cause.pop("cause")
    assert "__host__ __device__" in cause.pop("fix")
    assert cause == {
        "id": "host-constructor-in-device",
        "exercise": "ch04.device_constructor",
        "severity": "error",
        "count": 2,
        "text": LOG.splitlines()[1],
        "log_line": 2,
        "file": "julia.cu",
        "line": 7,
    }


def test_text_from_standard_input():
    shown = explain(log=LOG)
    assert shown.returncode == 0
    assert shown.stdout.startswith("Cause: host-constructor-in-device\n")
    for part in ("Line 2 of the log, and 1 more", "julia.cu:7", "Fix: ", "ch04.device_constructor"):
        assert part in shown.stdout


def test_an_unknown_log_is_called_so_and_its_first_error_shown():
    shown = explain(log=f"Building\n{UNKNOWN}make: *** [all] Error 2\n").stdout
    assert "does not know" in shown
    assert UNKNOWN in shown


def test_an_empty_log_has_no_cause():
    assert json.loads(explain("--json").stdout) == {"causes": [], "unknown_error": None}


def test_an_unknown_error_is_reported_only_if_it_comes_first():
    assert diagnose(UNKNOWN + LOG).unknown_error.text == UNKNOWN.strip()
    assert diagnose(LOG + UNKNOWN).unknown_error is None


def test_an_oversized_or_missing_file_is_refused(tmp_path):
    with (tmp_path / "huge.log").open("wb") as file:
        file.truncate((LIMIT_MIB << 20) + 1)
    for name, reason in (("huge.log", f"larger than {LIMIT_MIB} MiB"), ("gone.log", "gone.log")):
        refused = explain(tmp_path / name)
        assert (refused.returncode, refused.stdout) == (2, "")
        assert reason in refused.stderr


def test_only_the_ends_of_a_huge_line_are_read():
    (cause,) = explain_log(f'a.cu(1): error: no operator "+" matches these operands {"(" * 10**6}')
    assert cause.id == "no-matching-operator"
    assert len(cause.evidence.text) < 1100


@pytest.mark.parametrize(
    ("symbol", "name"),
    [
        ("_Z6triplei", "triple"),
        ("_ZNK7Vector34sizeEv", "Vector3::size"),
        ("_ZN7Vector3C1Efff", "Vector3::Vector3"),
        ("_ZplRK7Vector3S1_", "_ZplRK7Vector3S1_"),
        ("plain", "plain"),
    ],
)
def test_mangled_names_are_made_readable(symbol, name):
    (cause,) = explain_log(f"ptxas fatal   : Unresolved extern function '{symbol}'")
    assert cause.cause.args["name"] == f"`{name}`"
