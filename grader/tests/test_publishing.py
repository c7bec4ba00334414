import json

import pytest

from warpbook.base import places
from warpbook.course.catalog import load_course
from warpbook.course.edition import File
from warpbook.course.starters import StarterList

TWICE = "exercises/ch01_basics/twice.cu"


def listed(workbook):
    return StarterList.read(workbook.root / "chapters/ch01_basics")


def test_a_changed_starter_fails_verify_until_it_is_published(workbook):
    first, greet = listed(workbook).current[TWICE], workbook.file("greet.cu").read_text()
    workbook.file("twice.cu").write_text(f"{first.text}// clearer\n")
    workbook.solve("greet.cu")
    stale = workbook.run("verify", "twice")
    assert stale.returncode == 1 and f"out of date for {TWICE}" in stale.stdout

    assert workbook.run("verify", "twice", "--publish").returncode == 0
    assert listed(workbook).current[TWICE].text.endswith("// clearer\n")
    assert listed(workbook).earlier == {TWICE: [first.digest]}
    assert listed(workbook).current["exercises/ch01_basics/greet.cu"].text == greet


def test_an_answer_is_not_published_as_a_starter(workbook):
    before = listed(workbook)
    workbook.solve("twice.cu")
    assert workbook.run("verify", "twice", "--publish").returncode == 1
    assert listed(workbook) == before


def test_a_removed_starter_stays_in_the_history():
    old = File(b"old")
    listed = StarterList({TWICE: old}).followed_by({})
    assert (listed.current, listed.earlier) == ({}, {TWICE: [old.digest]})


@pytest.mark.parametrize(
    ("stored", "words"),
    [
        ({"version": 2}, "is from a newer Warpbook"),
        ({"version": 1, "current": [], "earlier": {}}, "is damaged. Copy it"),
        ({"version": 1, "current": {f"{TWICE}/../../../x": ""}, "earlier": {}}, "is damaged"),
    ],
)
def test_an_unreadable_list_is_named(workbook, stored, words):
    workbook.file("starters.json", "chapters/ch01_basics").write_text(json.dumps(stored))
    refused = workbook.run("reset", "twice")
    assert refused.returncode == 2 and f"starters.json {words}" in refused.stderr


def test_every_exercise_of_the_course_is_published():
    for exercise in load_course(places.HOME).exercises:
        starters = (StarterList.read(exercise.chapter_dir) or StarterList()).current
        names = {f"exercises/{exercise.folder / name}" for name in exercise.files}
        assert names <= starters.keys(), f"run: ./warpbook verify {exercise.id} --publish"
