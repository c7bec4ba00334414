"""The grader's end of the conversation, against a scripted program."""

import json
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from warpbook.base.messages import message, render
from warpbook.speed import timing

SCRIPT = """\
#!{python}
import itertools, json, socket, sys, time
line = socket.socket(fileno=int(sys.argv[1]))
for packet in {opening!r}:
    line.send(packet)
for run in itertools.count():
    request = line.recv(99)
    if not request:
        break
    open({log!r}, "ab").write(request)
    line.send(b'{{"event":"ready"}}')
    line.recv(99)
    time.sleep({sleep})
    line.send(json.dumps(dict(event="timed", seconds={seconds})).encode())
    line.send(b"wrong" if run == {wrong_run} else b'{{"event":"right"}}')
"""


def packet(event, **facts):
    return json.dumps({"event": event} | facts).encode()


OPENING = (packet("gpu", peak=1e12, cases=1), packet("case", label="some", bytes=1e9, operations=0))


def converse(folder, *, opening=OPENING, seconds="0.5", sleep=0, wrong_run=-1):
    program = folder / "program"
    settings = {"opening": opening, "seconds": seconds, "sleep": sleep, "wrong_run": wrong_run}
    program.write_text(SCRIPT.format(python=sys.executable, log=str(folder / "log"), **settings))
    program.chmod(0o755)
    return timing.time_program("answer", program, "0")


@pytest.fixture(autouse=True)
def fewest_runs(monkeypatch):
    monkeypatch.setattr(timing, "TIMING_SECONDS", 0)
    monkeypatch.setattr(timing, "WARM_UP_SECONDS", 0)


def test_the_time_is_the_median_of_fifteen_runs_on_fresh_data_after_the_warm_ups(tmp_path):
    (only,) = converse(tmp_path, seconds="900 if run < 3 else run ** 2").timings
    assert (only.case, only.seconds, only.rate, only.unit) == ("some", 100, 0.01, "GB/s")
    assert len(set((tmp_path / "log").read_text().splitlines())) == 18


def test_a_warm_up_must_be_right_too(tmp_path):
    assert converse(tmp_path, wrong_run=1).status == "fault"


def test_a_clock_that_runs_slow_is_not_believed(tmp_path):
    trial = converse(tmp_path, seconds="0.002", sleep=0.01)
    assert (trial.status, trial.timings) == ("error", ())
    assert trial.message.args["problem"].id == "timer-clocks-disagree"


def test_a_speed_above_the_memorys_is_not_believed(tmp_path):
    trial = converse(tmp_path, opening=(packet("gpu", peak=1e9, cases=1), OPENING[1]))
    assert trial.status == "wrong-answer"
    assert trial.message.args["problem"].id == "timer-faster-than-memory"


def test_a_call_that_never_returns_is_ended(tmp_path, monkeypatch):
    monkeypatch.setattr(timing, "CALL_SECONDS", 0.2)
    assert converse(tmp_path, sleep=3600).status == "timeout"


def test_a_gpu_without_room_is_our_trouble(tmp_path):
    failure = packet("failure", status="error", id="timer-no-room", args={"name": "a"})
    trial = converse(tmp_path, opening=(*OPENING, failure))
    assert (trial.status, trial.message.args) == (
        "error",
        {"case": "some", "problem": message("timer-no-room", name="a")},
    )


VALUES = st.sampled_from([float("nan"), float("inf"), -1, 0, 1, "", "passed", "error", {}, [[]]])
PACKETS = st.one_of(
    st.binary(min_size=1, max_size=20),
    st.builds(packet, st.just("gpu"), peak=VALUES, cases=VALUES),
    st.builds(packet, st.just("case"), label=VALUES, bytes=VALUES, operations=VALUES),
    st.builds(packet, st.just("failure"), status=VALUES, id=VALUES, args=VALUES),
    st.just(packet("failure", status="passed", id="", args={})),
    st.just(b'{"a":' + b"[" * 4000),
)


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(packets=st.lists(PACKETS, max_size=2))
def test_nonsense_is_a_failure_and_never_a_crash(tmp_path_factory, packets):
    trial = converse(tmp_path_factory.mktemp("nonsense"), opening=(*packets, b"nonsense"))
    assert not trial.passed and not trial.timings and render(trial.message)
