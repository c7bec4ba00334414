"""`warpbook bench`, and marks in an assignment."""

import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from warpbook.check.grader import Grader
from warpbook.commands import cli
from warpbook.course.catalog import load_course
from warpbook.course.submission import read_submission
from warpbook.speed.programs import challenge_digest


def in_process(*words):
    """Here, so that the stand-in GPU is found."""
    return CliRunner().invoke(
        cli._application(words[0]), list(map(str, words)), catch_exceptions=False
    )


def test_with_no_gpu_the_chart_is_estimated_and_earns_no_mark(challenge):
    challenge.solve("twice.cu")
    assert "The speed mark needs a GPU" in challenge.run("check", "twice").stdout
    result = challenge.run("bench", "twice")
    assert result.returncode == 0
    assert "estimated, so no mark" in result.stdout and "> your answer" in result.stdout
    (only,) = challenge.json("bench")["exercises"]
    assert (only["status"], only["mark"], only["ratio"], only["answer"]) == (
        "passed",
        None,
        None,
        None,
    )
    chart = only["estimate"]
    rows = [*chart["steps"], chart["answer"], chart["solution"], chart["roofline"]]
    one_block, answer, solution, roofline = (row["cases"][0]["seconds"] for row in rows)
    assert one_block > answer == solution > roofline


def test_a_timing_depends_on_what_its_workload_includes_from_another_chapter(challenge):
    exercise = load_course(challenge.root).select_one("twice")
    borrowed = challenge.root / "chapters" / "ch02_other" / "challenges" / "sizes.cuh"
    borrowed.parent.mkdir(parents=True)
    exercise.workload.write_text('#include "../../ch02_other/challenges/sizes.cuh"\n')
    borrowed.write_text("constexpr int kSize = 1;\n")
    before = challenge_digest(exercise)
    borrowed.write_text("constexpr int kSize = 2;\n")
    assert challenge_digest(exercise) != before


def test_an_exercise_that_is_no_challenge_is_refused_with_those_that_are(challenge):
    result = challenge.run("bench", "paint")
    assert result.returncode == 2
    assert "They are ch01.twice" in result.stderr


def test_an_answer_that_fails_its_check_is_not_timed(stand_in):
    result = in_process("bench", "--json")
    (only,) = json.loads(result.stdout)["exercises"]
    assert (result.exit_code, only["status"], only["answer"]) == (1, "wrong-answer", None)


def test_a_right_answer_is_timed_beside_the_steps_the_solution_and_the_baseline(
    challenge, stand_in
):
    challenge.solve("twice.cu")
    result = in_process("bench", "--json")
    (only,) = json.loads(result.stdout)["exercises"]
    assert (result.exit_code, only["mark"], only["card"]) == (0, "bronze", "stand-in")
    rows = [*only["steps"], only["answer"], only["solution"], only["yardstick"]]
    labels = ["one block", "your answer", "our solution", "the library"]
    assert [(row["label"], row["status"]) for row in rows] == [(x, "passed") for x in labels]
    (answer,), (baseline,) = only["answer"]["cases"], only["yardstick"]["cases"]
    assert answer["ratio"] == pytest.approx(baseline["seconds"] / answer["seconds"])
    assert answer["rate"] == pytest.approx(160_000 / answer["seconds"] / 1e9)


@pytest.fixture
def lab(challenge):
    right = challenge.file("twice.cu", "solutions").read_text()
    answers = {
        "right": right,
        "lazy": right.replace("const int blocks", "if (n > 10000) return;\n  const int blocks"),
        "wrong": right.replace("2 *", "3 *"),
    }
    for name, text in answers.items():
        (challenge.root / "class" / name).mkdir(parents=True)
        (challenge.root / "class" / name / "twice.cu").write_text(text)
    assignment = challenge.root / "lab.toml"
    assignment.write_text('exercises = ["twice"]\nmarks = { bronze = 1.5, gold = 4 }')
    return [challenge.root / "class", "--assignment", assignment, "--out", challenge.root / "out"]


def test_a_mark_earns_its_points(challenge, stand_in, lab, bubblewrap):
    assert in_process("grade", *lab).exit_code == 0
    students = json.loads((challenge.root / "out" / "results.json").read_text())["students"]
    totals = {student["id"]: (student["total"], student["max_total"]) for student in students}
    assert totals == {"right": (3.5, 6), "lazy": (2, 6), "wrong": (0, 6)}
    feedback = {p.stem: p.read_text() for p in (challenge.root / "out" / "feedback").iterdir()}
    assert "bronze (timed on the stand-in)" in feedback["right"]
    assert "20,000 ints: out[0] was never written" in feedback["lazy"]


def test_marks_are_never_silently_lost_for_want_of_a_gpu(challenge, lab):
    autograder = ["gradescope", *lab[1:3], "--out", "autograder.zip"]
    for words in (["grade", *lab, "--no-sandbox"], autograder):
        result = challenge.run(*words)
        assert result.returncode == 2
        assert "[marks]" in result.stderr and "GPU" in result.stderr


def test_marks_need_a_challenge(challenge, lab):
    lab[2].write_text('exercises = ["paint"]\nmarks = { gold = 4 }')
    assert "is a speed challenge" in challenge.run("grade", *lab).stderr


def test_a_handout_can_time_its_challenge(challenge, lab):
    assert challenge.run("handout", "copy", *lab[1:3]).returncode == 0
    copy = challenge.root / "copy"
    names = {path.name for path in copy.glob("chapters/*/challenges/*")}
    assert names == {"twice.cu", "twice_baseline.cu", "one_block.cu"}
    assert (copy / "grader/timer/run.cuh").is_file()
    assert "2, and up to 4 more" in (copy / "README.md").read_text()


def test_a_driver_that_cannot_compile_ptx_is_spared_a_build_with_own_flags(workbook, stand_in):
    manifest = workbook.root / "chapters/ch02_builds/chapter.toml"
    manifest.write_text(manifest.read_text().replace("build = ", "own_flags = true\nbuild = "))
    course = load_course()
    linked, grader = course.select_one("linked"), Grader(replace(stand_in, compiles_ptx=False))
    verdict = grader.grade(linked, read_submission(linked, course.solutions_dir))
    assert (verdict.status, verdict.backends) == ("passed", ("sim",))
