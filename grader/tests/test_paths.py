"""Optional exercises and the short path."""

import json

import pytest

from warpbook.base.errors import WarpbookError
from warpbook.course.catalog import load_course
from warpbook.course.paths import LearningPath
from warpbook.course.progress import Progress
from warpbook.course.submission import read_submission


def mark(workbook, key, *names):
    for manifest in workbook.root.glob("chapters/*/chapter.toml"):
        text = manifest.read_text()
        for name in names:
            text = text.replace(f'.{name}"\n', f'.{name}"\n{key} = true\n')
        manifest.write_text(text)


def record_passes(*names):
    course = load_course()
    for exercise in course.select(names):
        Progress(course).record(exercise, read_submission(exercise, course.exercises_dir), True)


def after(name):
    course = load_course()
    following = Progress(course).next_unsolved(course.select_one(name))
    return following and following.name


def test_the_commands_pass_over_an_optional_exercise_which_stays_reachable(workbook):
    mark(workbook, "optional", "greet", "paint")
    assert workbook.run("hint").stdout.startswith("ch01.twice")
    assert "Exercise 2 of 2: Linked" in workbook.run("next").stdout
    assert workbook.run("hint", "paint").stdout.startswith("ch01.paint")
    assert Progress(load_course()).start_of("ch01").name == "twice"
    assert "Optional exercise: Paint" in workbook.run("watch", "paint").stdout
    assert workbook.run("hint").stdout.startswith("ch01.paint")


def test_the_count_is_the_paths_and_the_points_are_the_courses(workbook):
    mark(workbook, "optional", "paint")
    record_passes("twice", "paint")
    shown = workbook.run("list").stdout
    assert "Paint (optional)" in shown and "] 1 of 3 and 1 more passed, 5 of 10 points" in shown
    listed = workbook.json("list")
    assert listed["path"] == "main"
    assert [each["optional"] for each in listed["exercises"]] == [False, False, True, False]


def test_a_detour_goes_on_through_its_chapter_and_then_rejoins_the_path(workbook):
    mark(workbook, "optional", "twice", "paint")
    assert [after(name) for name in ("greet", "twice", "paint")] == ["linked", "paint", "linked"]


def test_a_whole_chapter_may_be_optional_but_for_an_exercise_that_says_otherwise(workbook):
    manifest = workbook.file("chapter.toml", "chapters/ch01_basics")
    text = manifest.read_text().replace("points = 2", "points = 2\noptional = false")
    manifest.write_text(f"optional = true\n{text}")
    assert [each.optional for each in load_course().exercises] == [True, False, True, False]


def test_the_short_path_is_remembered_and_leaves_an_exercise_that_is_not_on_it(workbook):
    mark(workbook, "short_path", "twice", "linked")
    course = load_course()
    Progress(course).turn_to(course.select_one("greet"))
    shown = workbook.run("--path", "short").stdout
    assert "Exercise 1 of 2: Twice" in shown and "Short path: 0 of 2 passed" in shown
    assert "Exercise 2 of 2: Linked" in workbook.run("next").stdout
    assert "Twice *" in workbook.run("list").stdout
    stored = json.loads((course.state_dir / "progress.json").read_text())
    assert (stored["version"], stored["path"]) == (1, "short")


def test_the_end_of_a_path_names_the_next_wider_one(workbook):
    mark(workbook, "short_path", "twice")
    mark(workbook, "optional", "paint")
    record_passes("twice")
    said = " ".join(workbook.run("--path=short").stdout.split())
    assert "short path. Well done! For 2 more exercises, run ./warpbook --path main" in said
    record_passes("greet", "linked")
    said = " ".join(workbook.run("watch", "--path", "main").stdout.split())
    assert "the course. Well done! For one more exercise, run ./warpbook --path all" in said
    Progress(load_course()).take(LearningPath.ALL)
    assert after("linked") == "paint"


def test_choosing_a_path_does_not_cost_the_welcome(workbook):
    mark(workbook, "short_path", "twice")
    progress = Progress(load_course())
    progress.take(LearningPath.SHORT)
    assert progress.is_newcomer and progress.current().name == "twice"


def test_a_path_with_no_exercises_is_refused_or_widened(workbook):
    refused = workbook.run("--path", "short")
    assert refused.returncode == 2 and "no exercise as part of a short path" in refused.stderr
    assert "'short', 'main', 'all'" in workbook.run("--path", "long").stderr
    mark(workbook, "optional", "greet", "twice", "paint", "linked")
    assert "0 of 4 passed" in workbook.run("list").stdout


def test_no_exercise_is_both_optional_and_on_the_short_path(workbook):
    mark(workbook, "optional", "twice")
    mark(workbook, "short_path", "twice")
    with pytest.raises(WarpbookError, match="cannot be both"):
        load_course()


def test_an_optional_exercise_is_graded_and_is_not_optional_in_a_handout(workbook, tmp_path):
    mark(workbook, "optional", "paint")
    assert workbook.run("handout", tmp_path / "copy", "--only", "ch01").returncode == 0
    handed_out = load_course(tmp_path / "copy").exercises
    assert [(each.points, each.optional) for each in handed_out] == [(n, False) for n in (1, 2, 3)]
