"""Whatever student code does, the exercise gets a clear verdict and nothing is left running."""

from pathlib import Path

import pytest

from warpbook.base import places
from warpbook.base.messages import render

SOURCE = (Path(__file__).parent / "violations.cu").read_text()


@pytest.fixture
def commit(workbook):
    def grade(violation):
        workbook.file("twice.cu", "solutions").write_text(SOURCE.replace("VIOLATION", violation))
        verdict = workbook.grade("twice")
        assert survivors() == []
        return verdict

    return grade


def survivors():
    def command(process):
        try:
            return (process / "cmdline").read_bytes()
        except OSError:
            return b""

    return [p for p in Path("/proc").glob("[0-9]*") if command(p).startswith(bytes(places.cache()))]


def marked_line(mark):
    return next(n for n, line in enumerate(SOURCE.splitlines(), 1) if line.endswith(f"// {mark}"))


@pytest.mark.parametrize("violation", ["none", "daemon", "peek"])
def test_a_right_answer_passes(commit, violation):
    assert commit(violation).status == "passed"


@pytest.mark.parametrize(
    ("violation", "status", "words"),
    [
        ("exit", "fault", "exited with status 0 before twice had returned"),
        ("throw", "fault", "exception was not caught"),
        ("flood", "fault", "more than the limit of 1 MiB"),
        ("change-input", "fault", "in[0] was changed"),
        ("free-output", "fault", "the loss of `out`"),
        ("host-only", "wrong-answer", "no kernel was launched"),
        ("idle-kernel", "wrong-answer", "when the kernels do nothing"),
        ("copy-kernel", "wrong-answer", "the host computed it"),
        ("one-thread", "wrong-answer", "not shared among the threads"),
    ],
)
def test_a_violation_is_named(commit, violation, status, words):
    verdict = commit(violation)
    assert verdict.status == status
    assert words in render(verdict.message)


def test_a_crash_is_placed_at_its_line(commit):
    verdict = commit("crash")
    assert (verdict.status, verdict.place.line) == ("fault", marked_line("crash"))


@pytest.mark.parametrize("violation", ["host-loop", "kernel-loop"])
def test_an_endless_loop_is_placed_at_its_line(commit, monkeypatch, violation):
    monkeypatch.setenv("WARPBOOK_CASE_SECONDS", "1")
    verdict = commit(violation)
    assert (verdict.status, verdict.place.line) == ("timeout", marked_line(violation))


def test_sleep_counts_against_the_limit(commit, monkeypatch):
    monkeypatch.setenv("WARPBOOK_CASE_SECONDS", "1")
    assert commit("sleep").status == "timeout"


def test_a_forbidden_warning_is_an_error(commit):
    verdict = commit("leak")
    assert verdict.status == "fault"
    [finding] = verdict.findings
    assert (finding.kind, finding.severity) == ("leak", "error")
    assert finding.place.line == marked_line("leak")


def test_an_inherited_filter_skips_no_case(commit, monkeypatch):
    monkeypatch.setenv("GTEST_FILTER", "nothing")
    assert commit("exit").status == "fault"
