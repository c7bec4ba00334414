"""An exercise that includes the answers to earlier ones."""

import json
import shutil

import pytest

from warpbook.base.errors import WarpbookError
from warpbook.course.catalog import load_course
from warpbook.course.parts import headers_to_read_first, part_of
from warpbook.course.submission import read_submission
from warpbook.teach.proof.publishing import publish

ENTRY = """
[[exercise]]
id = "ch01.whole"
title = "Whole"
task = "Call the part."
points = 4
uses = "ch01.twice"
entry = "void twice(const int* in, int* out, int n)"
starter = { status = "wrong-answer" }
"""
USES_BOTH = 'uses = ["ch01.twice", "ch01.paint"]'
WHOLE = """#include <cstdio>
namespace part {
#include "twice.cu"
}
void twice(const int* in, int* out, int n) { %s }
"""


@pytest.fixture
def course(workbook):
    chapter = workbook.root / "chapters" / "ch01_basics"
    with (chapter / "chapter.toml").open("a") as manifest:
        manifest.write(ENTRY)
    shutil.copy(chapter / "checks" / "twice.cpp", chapter / "checks" / "whole.cpp")
    for tree, body in {"exercises": "", "solutions": "part::twice(in, out, n);"}.items():
        (workbook.root / tree / "ch01_basics" / "whole.cu").write_text(WHOLE % body)
    loaded = load_course()
    publish(loaded.chapters[0], loaded.select(["whole"]))
    return workbook


def prepend(file, text):
    file.write_text(text + file.read_text())


def test_a_failure_names_the_part_only_while_that_is_wrong(course):
    assert "your answer to ch01.twice" in course.verdict("whole")["message"]
    course.solve("twice.cu")
    assert "never written" in course.verdict("whole")["message"]
    course.solve("whole.cu")
    prepend(course.file("twice.cu"), "#include <array>\n")  # It would not survive a namespace.
    assert course.verdict("whole")["status"] == "passed"


def test_libraries_and_shared_headers_are_read_before_the_parts(course):
    manifest = course.root / "chapters" / "ch01_basics" / "chapter.toml"
    manifest.write_text(manifest.read_text().replace('uses = "ch01.twice"', USES_BOTH))
    folder = course.file("twice.cu").parent
    (folder / "shared.cuh").write_text("#include <map>\n")
    (folder / "own.cuh").write_text("// #include <set>\n")
    prepend(folder / "twice.cu", '#include <cstdio>\n#include "shared.cuh"\n#include "own.cuh"\n')
    prepend(folder / "paint.cu", '#include "shared.cuh"\n#include "cuda_runtime.h"\n')
    (folder / "whole.cu").write_text(WHOLE % "" + '#include "paint.cu"\n')

    exercise = load_course().select_one("whole")
    whole = read_submission(exercise, folder.parent)
    assert set(headers_to_read_first(exercise, whole)) == {"shared.cuh", "map", "cuda_runtime.h"}
    for part in exercise.parts:
        assert part_of(whole, part) == read_submission(part, folder.parent)


def test_a_part_must_come_earlier(course):
    manifest = course.root / "chapters" / "ch01_basics" / "chapter.toml"
    manifest.write_text(manifest.read_text().replace('uses = "ch01.twice"', 'uses = "ch01.whole"'))
    with pytest.raises(WarpbookError, match="`uses` names ch01.whole"):
        load_course()


def test_a_handout_needs_the_parts_and_holds_their_starters(course, tmp_path):
    refused = course.run("handout", tmp_path / "out", "--only", "whole")
    assert refused.returncode == 2 and "choose these too: ch01.twice" in refused.stderr
    starter = course.file("twice.cu").read_text()
    course.solve("twice.cu")
    course.run("handout", tmp_path / "out", "--only", "whole", "--only", "twice")
    assert (tmp_path / "out/exercises/ch01_basics/twice.cu").read_text() == starter


@pytest.mark.usefixtures("bubblewrap")
def test_grading_uses_each_students_own_part(course, tmp_path):
    for student, names in {"ada": ["whole.cu", "twice.cu"], "bob": ["whole.cu"]}.items():
        (folder := tmp_path / "class" / student).mkdir(parents=True)
        for name in names:
            shutil.copy(course.file(name, "solutions"), folder)
    only = ("--only", "whole", "--only", "twice")
    graded = course.run("grade", tmp_path / "class", "--out", tmp_path / "out", *only)
    assert graded.returncode == 0, graded.stderr
    students = json.loads((tmp_path / "out" / "results.json").read_text())["students"]
    ada, bob = (student["exercises"]["ch01.whole"] for student in students)
    assert (ada["points"], bob["points"]) == (4, 0)
    assert "your answer to ch01.twice" in bob["message"]


def test_reset_leaves_the_parts_alone(course):
    for name in ("whole.cu", "twice.cu"):
        course.solve(name)
    assert course.run("reset", "whole").returncode == 0
    assert course.file("whole.cu").read_text() == WHOLE % ""
    assert course.file("twice.cu").read_text() == course.file("twice.cu", "solutions").read_text()
