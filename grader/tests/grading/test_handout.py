import json
import os
import shutil
import subprocess
import sys

import pytest

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.course.catalog import load_course
from warpbook.teach.authoring.handout import write_handout
from warpbook.teach.authoring.scaffold import scaffold
from warpbook.teach.grading.assignment import Assignment, load_assignment

ANSWER = "const int blocks = (n + 31) / 32;"
LESSON = f"""# Basics
<!-- from: solutions/ch01_basics/twice.cu -->
```cuda
void only_in_the_excerpt();
```
Write `{ANSWER}`, as [the solution](../../solutions/ch01_basics/twice.cu) does:
```cuda
int kept = table[0](1);
  {ANSWER}
```
See [the keys](../../docs/students.md).
"""
ASSIGNMENT = """
private = "private"
exercises = ["twice", "ch20"]
seed = 918273645
points = { twice = 7 }
override = [{ student = "a", exercise = "twice", points = 1, reason = "a private matter" }]
"""


def everything_in(folder):
    return {
        str(path.relative_to(folder)): "".join(path.read_text(errors="replace").split())
        for path in folder.rglob("*")
        if path.is_file()
    }


def holders(files, text):
    return [name for name, contents in files.items() if "".join(text.split()) in contents]


def test_a_handout_gives_verdicts_and_no_answers(workbook, tmp_path):
    scaffold("ch20.own", tmp_path / "private")
    (workbook.root / "chapters/ch01_basics/README.md").write_text(LESSON)
    (workbook.root / "chapters/ch01_basics/staff.md").write_text("a private matter")
    workbook.solve("twice.cu")
    (tmp_path / "lab.toml").write_text(ASSIGNMENT)
    out = tmp_path / "handout"
    made = workbook.run("handout", out, "--assignment", tmp_path / "lab.toml")
    assert made.returncode == 0, made.stderr
    assert "It has exercises/ch01_basics/twice.cu as last published" in made.stdout

    files = everything_in(out)
    secrets = (ANSWER, "factor * in[i]", "only_in_the_excerpt", "918273645", "a private matter")
    for secret in (*secrets, "has no guard", "in[i] + in[i]", "Nearly the answer.", "ch01.paint"):
        assert not holders(files, secret), secret
    assert not [name for name in files if {"solutions", "tests", ".git"} & set(name.split("/"))]
    lesson = (out / "chapters/ch01_basics/README.md").read_text()
    assert "table[0](1)" in lesson and "as the solution does" in lesson and "[the keys](" in lesson
    assert 'id = "ch20.own"' in (out / "chapters/ch20_own/chapter.toml").read_text().splitlines()

    def in_handout(*words):
        environment = {k: v for k, v in os.environ.items() if k != "WARPBOOK_COURSE"}
        command = [sys.executable, out / "warpbook", *words]
        return subprocess.run(command, cwd=out, env=environment, capture_output=True).stdout

    listed = json.loads(in_handout("list", "--json"))["exercises"]
    assert [(e["id"], e["points"], e["hints"]) for e in listed] == [
        ("ch01.twice", 7, 2),
        ("ch20.own", 1, 2),
    ]
    listed = json.loads((out / "chapters/ch01_basics/starters.json").read_text())
    assert list(listed["current"]) == ["exercises/ch01_basics/twice.cu"]
    shutil.rmtree(out / ".warpbook")  # As in a repository, which ignores it.
    answer = out / "exercises/ch01_basics/twice.cu"
    starter = answer.read_text()
    assert b"never written" in in_handout("check", "twice")
    answer.write_text(workbook.file("twice.cu", "solutions").read_text())
    assert b"ch01.twice  passed" in in_handout("check", "twice")
    in_handout("reset", "twice")
    assert answer.read_text() == starter


def test_a_reference_that_has_a_line_of_the_answer_is_reported(tmp_path):
    course = load_course(places.HOME)
    assignment = Assignment(course, tuple(course.select(["escape_time", "pixel_to_plane"])))
    leaks = write_handout(assignment, tmp_path, all_hints=True)
    assert {leak.file for leak in leaks} == {"chapters/ch04_julia/checks/orbits.hpp"}
    assert all(len(exercise.hints) == 3 for exercise in load_course(tmp_path).exercises)


def test_explain_keeps_back_the_fix_that_is_an_exercise(tmp_path):
    course = load_course(places.HOME)
    write_handout(
        Assignment(course, (course.select_one("void_kernel"),)), tmp_path, all_hints=False
    )
    causes = (tmp_path / "grader/warpbook/base/locales/en/cause_kernels.ftl").read_text()
    assert "Make the kernel return void" not in causes and "Put a launch configuration" in causes
    log = "a.cu(1): error: a __global__ function must have a void return type"
    explained = subprocess.run(
        [sys.executable, tmp_path / "warpbook", "explain"],
        input=log,
        capture_output=True,
        text=True,
    )
    assert "Finding it is the task of ch01.void_kernel." in explained.stdout


def test_it_refuses_a_solved_starter_and_a_folder_in_use(workbook, tmp_path):
    with pytest.raises(WarpbookError, match="not empty"):
        write_handout(load_assignment(None), workbook.root, all_hints=False)
    workbook.file("starters.json", "chapters/ch01_basics").unlink()
    workbook.solve("twice.cu")
    with pytest.raises(WarpbookError, match="ch01.twice is its solution"):
        write_handout(load_assignment(None), tmp_path / "out", all_hints=False)
    assert not (tmp_path / "out").exists()


def test_a_lessons_own_example_comes_along(workbook, tmp_path):
    chapter = workbook.root / "chapters" / "ch01_basics"
    (chapter / "example.cu").write_text("int main() {}\n")
    (chapter / "README.md").write_text("Run [this](example.cu).")
    write_handout(load_assignment(None), tmp_path / "copy", all_hints=False)
    copied = tmp_path / "copy" / "chapters" / "ch01_basics"
    assert (copied / "example.cu").is_file()
    assert "(example.cu)" in (copied / "README.md").read_text()
