"""A verdict depends on nothing that its cache key lacks, and is kept no longer than that holds."""

import shutil
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from warpbook.base import places
from warpbook.base.messages import render
from warpbook.build.inputs import prerequisites
from warpbook.course.includes import included_by
from warpbook.course.submission import Place

DOUBLE = "__device__ inline int op(const int* in, int i) { return 2 * in[i]; }\n"


def answer_with(workbook, included, header):
    """A right answer whose arithmetic is in a header."""
    workbook.solve("twice.cu")
    answer = workbook.file("twice.cu")
    answer.write_text(
        f'#include "{included}"\n' + answer.read_text().replace("2 * in[i]", "op(in, i)")
    )
    header.parent.mkdir(parents=True, exist_ok=True)
    header.write_text(DOUBLE)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CUDA_LAUNCH_BLOCKING", "1"),
        ("WARPBOOK_SIM_ARCH", "90"),
        ("NVCC_APPEND_FLAGS", "-Dgreet=9"),
        ("CPLUS_INCLUDE_PATH", "broken"),
        ("LD_DEBUG", "files"),
    ],
)
def test_the_environment_changes_no_verdict(workbook, monkeypatch, tmp_path, name, value):
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken" / "cstdio").write_text("#error not this one")
    workbook.stop_sharing("builds")
    monkeypatch.setenv(name, value.replace("broken", str(tmp_path / "broken")))
    verdict = workbook.grade("greet", ["  cudaDeviceSynchronize();\n", ""])
    assert (verdict.status, render(verdict.message).splitlines()[0], verdict.output) == (
        "wrong-answer",
        "nothing was printed",
        "",
    )


def test_a_header_included_by_its_absolute_path_is_watched(workbook, tmp_path):
    header = tmp_path / "my headers" / "op#1.h"
    answer_with(workbook, header, header)
    assert workbook.verdict("twice")["status"] == "passed"
    header.write_text(DOUBLE.replace("2 *", "3 *"))
    assert workbook.verdict("twice")["status"] == "wrong-answer"
    header.unlink()
    assert workbook.verdict("twice")["status"] == "build-failed"
    header.write_text(DOUBLE)
    assert workbook.verdict("twice")["status"] == "passed"


def test_so_is_one_that_a_students_own_build_reads(workbook, tmp_path):
    (tmp_path / "outside.h").write_text("")
    workbook.solve("Makefile")
    source = workbook.file("kernel.cu")
    source.write_text(f'#include "{tmp_path}/outside.h"\n{source.read_text()}')
    assert workbook.verdict("linked")["status"] == "passed"
    (tmp_path / "outside.h").write_text("#error changed")
    assert workbook.verdict("linked")["status"] == "build-failed"


@pytest.mark.parametrize(
    ("included", "shown"),
    [("inc/op.h", "exercises/ch01_basics/inc/op.h"), ("../common.inl", "exercises/common.inl")],
)
def test_a_header_in_another_folder_builds_and_has_its_own_lines(workbook, included, shown):
    header = workbook.root / shown
    answer_with(workbook, included, header)
    assert workbook.verdict("twice")["status"] == "passed"

    header.write_text("\n" + DOUBLE.replace("in[i]", "in[i + 1]"))
    finding = workbook.verdict("twice")["findings"][0]
    assert (finding["kind"], finding["file"], finding["line"]) == ("out-of-bounds", shown, 2)

    header.write_text("\n\n" + DOUBLE.replace("in[i]", "nonesuch"))
    verdict = workbook.verdict("twice")
    assert (verdict["status"], verdict["file"], verdict["line"]) == ("build-failed", shown, 3)


def test_a_header_named_by_a_macro_is_found(workbook):
    workbook.file("twice.cu", "solutions").with_name("op.h").write_text(DOUBLE)
    top = "__global__ void"
    edits = [top, f'#define OP "op.h"\n#include OP\n{top}'], ["2 * in[i]", "op(in, i)"]
    answer = workbook.file("twice.cu", "solutions")
    for old, new in edits:
        answer.write_text(answer.read_text().replace(old, new))
    assert workbook.grade("twice").passed


def test_a_header_outside_the_exercises_is_told_which_ones_count(workbook):
    answer_with(workbook, "../../op.h", workbook.root / "op.h")
    verdict = workbook.verdict("twice")
    assert (verdict["status"], verdict["line"]) == ("build-failed", 1)
    assert "headers below exercises/" in verdict["message"]


def test_a_pass_lapses_with_an_included_header_and_with_no_other(workbook):
    header = workbook.file("twice.cu").with_name("op.h")
    answer_with(workbook, "op.h", header)
    workbook.run("check", "twice")
    header.with_name("unrelated.h").write_text("#define UNRELATED\n")
    assert "[x] ch01.twice" in workbook.run("list").stdout
    header.write_text(DOUBLE.replace("2 *", "3 *"))
    assert "[ ] ch01.twice" in workbook.run("list").stdout


def test_a_check_is_built_again_when_a_header_that_it_includes_changes(workbook):
    check = workbook.file("twice.cpp", "chapters")
    header = check.parent / "more" / "cases.inc"
    header.parent.mkdir()
    header.write_text("")
    check.write_text(f'{check.read_text()}\n#include "more/cases.inc"\n')
    assert workbook.grade("twice").passed
    header.write_text("#error changed")
    assert workbook.grade("twice").status == "error"


@pytest.mark.parametrize(
    "name", ["explain/log.py", "course/submission.py", "explain/wordings.toml"]
)
def test_a_change_to_the_code_behind_a_verdict_changes_the_key(tmp_path, name):
    package = shutil.copytree(places.HOME / "grader" / "warpbook", tmp_path / "warpbook")

    def version():
        ask = "from warpbook.base.version import *; print(code_digest('warpbook.check.grader'))"
        return subprocess.check_output([sys.executable, "-c", ask], cwd=tmp_path)

    before = version()
    assert version() == before
    with (package / name).open("a") as file:
        file.write("# changed\n")
    assert version() != before


def test_a_failed_link_in_an_included_source_keeps_its_line(workbook):
    workbook.file("twice.cu", "solutions").with_name("part.cu").write_text(
        "int absent();\nint use() {\n  return absent();\n}\n"
    )
    answer = workbook.file("twice.cu", "solutions")
    answer.write_text(f'#include "part.cu"\n{answer.read_text()}')
    assert workbook.grade("twice").place == Place("part.cu", 3)


NAMES = st.text("ab/. #$-练", min_size=1, max_size=12)


@given(st.lists(NAMES, max_size=6), st.sampled_from([" ", " \\\n "]))
def test_make_rules_give_back_the_names_in_them(names, between):
    words = [name.replace("$", "$$").replace(" ", "\\ ").replace("#", "\\#") for name in names]
    assert prerequisites(between.join(["a.o:", *words]) + "\n") == names


@given(
    st.binary(max_size=40),
    st.text("ab练 ", min_size=1, max_size=8),
    st.sampled_from(["", " ", "\t"]),
)
def test_an_include_is_found_whatever_follows_it(noise, name, gap):
    text = f'{gap}#{gap}include{gap}"{name}"\n'.encode() + noise
    assert included_by(places.HOME / "a.cu", text)[0] == places.HOME / name
