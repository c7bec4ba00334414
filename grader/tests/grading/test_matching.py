import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from grading.classes import COURSE, GREET, TWICE, read, read_one, staged
from grading.downloads import zipped
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import message
from warpbook.course.catalog import load_course
from warpbook.teach.intake.names import earlier_names

ONLY_TWICE = COURSE.select(["twice"])
LINKED = COURSE.select_one("linked")
TWO_BUILDS = [LINKED, replace(LINKED, id="ch02.other")]
BUILD = dict.fromkeys(LINKED.files, b"1")


def inside(folder, files):
    return {f"{folder}/{name}": data for name, data in files.items()}


@pytest.mark.parametrize(
    "name",
    [
        *("twice-2.cu", "twice (1).cu", "twice(1) (2).cu", "Twice.CU", "twice.cu.txt", "twice.txt"),
        *("twice.cu.cu", "twice.cu-1.txt", "twice - Copy.cu", "twice copy 2.cu", "twice.cu (1)"),
        *("twice-0b1c2d3e-0000-4000-8000-0123456789ab.cu", "s01_twice_final.cu", "twice.cpp"),
        *("a/b/twice.cu", "lab\\twice.cu", "solutions/twice.cu", "greet/twice.cu", "twice2.cu"),
    ],
)
def test_a_renamed_file_counts_like_a_clean_one(tmp_path, name):
    student = read_one(tmp_path, {name: b"1", "._twice.cu": b"\0", "report.pdf": b""})
    assert staged(student) == {TWICE: b"1"}
    assert student.answers["ch01.twice"].origins == {"twice.cu": name.replace("\\", "/")}
    assert [name for name, _ in student.ignored] == ["._twice.cu", "report.pdf"]


@given(st.lists(st.sampled_from(["-1", " (2)", "(3)", " copy", " - Copy"])), st.booleans())
def test_marks_of_copying_come_off_in_any_number(marks, as_text):
    assert "lab-1.cu" in earlier_names(f"Lab-1{''.join(marks[:9])}.cu{'.txt' * as_text}")


def test_the_exact_name_is_tried_first(tmp_path):
    exercises = [*ONLY_TWICE, replace(*ONLY_TWICE, id="ch01.twice-1")]
    student = read_one(tmp_path, {"twice.cu": b"a", "twice-1.cu": b"b"}, exercises=exercises)
    assert staged(student) == {TWICE: b"a", "ch01_basics/twice-1.cu": b"b"}


def test_a_loosely_named_file_yields_to_the_right_name(tmp_path):
    student = read_one(tmp_path, {"twice.cu": b"a", "twice_old.cu": b"b"})
    assert staged(student) == {TWICE: b"a"}
    assert student.ignored == (("twice_old.cu", message("ignored-worse-fit", other="twice.cu")),)


def test_identical_copies_are_no_ambiguity(tmp_path):
    files = {"twice (1).cu": "a\r\n".encode("utf-16"), "z/twice.cu": b"a\n"}
    student = read_one(tmp_path, files)
    assert staged(student) == {TWICE: b"a\n"}
    assert student.ignored == (("twice (1).cu", message("ignored-same", other="z/twice.cu")),)


def test_different_copies_wait_for_a_choice(tmp_path):
    files = {"twice.cu": b"a", "twice (1).cu": b"b", "greet.cu": b"g"}
    student = read_one(tmp_path, files)
    assert student.answers["ch01.twice"].candidates == ("twice.cu", "twice (1).cu")
    assert staged(student) == {GREET: b"g"}
    assert staged(read_one(tmp_path, files, "twice (1).cu")) == {GREET: b"g", TWICE: b"b"}


def test_two_uploads_of_one_name_can_be_told_apart(tmp_path):
    files = {"s_1001_50001_twice.cu": b"a", "s_1001_50002_twice.cu": b"b"}
    (student,) = read(tmp_path, files).students
    assert student.answers["ch01.twice"].candidates == ("twice.cu", "twice.cu #2")
    for choice in ("twice.cu #2", "s_1001_50002_twice.cu"):
        (student,) = read(tmp_path, files, choices={"1001": (choice,)}).students
        assert staged(student) == {TWICE: b"b"}


def test_a_mistyped_choice_is_an_error(tmp_path):
    with pytest.raises(WarpbookError, match="names 'twise.cu', but .* are: twice.cu"):
        read_one(tmp_path, {"twice.cu": b""}, "twise.cu")
    with pytest.raises(WarpbookError, match="'s09', who is not in the class"):
        read(tmp_path, {"s01/twice.cu": b""}, choices={"s09": ("twice.cu",)})


@pytest.mark.parametrize("name", ["homework.cu", "kernel.cu"])
def test_a_lone_unknown_source_counts_for_the_only_exercise(tmp_path, name):
    assert staged(read_one(tmp_path, {name: b"1"}, exercises=ONLY_TWICE)) == {TWICE: b"1"}


def test_an_unknown_source_counts_for_one_of_several_only_by_choice(tmp_path):
    exercises, files = COURSE.select(["twice", "greet"]), {"mine.cu": b"1", "greet.cu": b"g"}
    assert staged(read_one(tmp_path, files, exercises=exercises)) == {GREET: b"g"}
    assert staged(read_one(tmp_path, files, "mine.cu", exercises=exercises))[TWICE] == b"1"


def test_two_unknown_sources_are_candidates(tmp_path):
    student = read_one(tmp_path, {"a.cu": b"1", "b.cu": b"2"}, exercises=ONLY_TWICE)
    assert student.answers["ch01.twice"].candidates == ("a.cu", "b.cu")


def test_another_exercises_file_is_not_taken(tmp_path):
    student = read_one(tmp_path, {"greet.cu": b"", "linked/kernel.cu": b""}, exercises=ONLY_TWICE)
    assert not student.answers
    assert {why for _, why in student.ignored} == {message("ignored-not-set")}


def test_of_a_whole_workbook_only_the_exercises_count(tmp_path):
    others = ("solutions", "build", ".warpbook/backups/exercises", "grader/tests/course/exercises")
    workbook = {f"{tree}/{name}": b"no" for tree in others for name in (TWICE, GREET)}
    student = read_one(
        tmp_path, {"w.zip": zipped(inside("book", workbook | {f"exercises/{TWICE}": b"mine"}))}
    )
    assert staged(student) == {TWICE: b"mine"}


def test_the_folder_decides_between_exercises_with_the_same_files(tmp_path):
    files = inside("Linked (1)", BUILD | {"a.out": b""}) | {"other.zip": zipped({"makefile": b"2"})}
    assert staged(read_one(tmp_path, files, exercises=TWO_BUILDS)) == inside(
        "ch02_builds", inside("linked", BUILD) | {"other/Makefile": b"2"}
    )


def test_a_flat_upload_needs_a_single_owner(tmp_path):
    assert staged(read_one(tmp_path, BUILD)) == inside("ch02_builds/linked", BUILD)
    student = read_one(tmp_path, BUILD, exercises=TWO_BUILDS)
    assert not staged(student)
    assert [answer.candidates for answer in student.answers.values()] == [LINKED.files] * 2


def test_a_flat_upload_is_of_the_exercise_that_has_no_folder_yet(tmp_path):
    other = dict.fromkeys(BUILD, b"2")
    student = read_one(tmp_path, BUILD | inside("other", other), exercises=TWO_BUILDS)
    assert staged(student) == inside(
        "ch02_builds", inside("linked", BUILD) | inside("other", other)
    )


def test_a_choice_does_not_displace_a_file_in_its_own_folder(tmp_path):
    exercises = [*TWO_BUILDS, replace(LINKED, id="ch02.third")]
    files = {"Makefile": b"flat", "third/Makefile": b"own"}
    assert staged(read_one(tmp_path, files, "Makefile", exercises=exercises)) == inside(
        "ch02_builds",
        {"linked/Makefile": b"flat", "other/Makefile": b"flat", "third/Makefile": b"own"},
    )


def test_every_file_of_the_real_course_finds_its_own_place(tmp_path):
    exercises = load_course().exercises
    files = {
        str(path): str(path).encode() for e in exercises for f in e.files if (path := e.folder / f)
    }
    assert staged(read_one(tmp_path, inside("exercises", files), exercises=exercises)) == files
    for exercise in [exercise for exercise in exercises if exercise.has_own_folder][::4]:
        own = {str(exercise.folder / file) for file in exercise.files}
        assert set(staged(read_one(tmp_path, files, exercises=[exercise]))) == own
        rest = {name: data for name, data in files.items() if name not in own}
        assert not staged(read_one(tmp_path, rest, exercises=[exercise]))


def test_added_headers_come_too_and_added_sources_only_for_a_build_file(tmp_path):
    added = {"Helper.cuh": b"h", "more.cpp": b"m", "run.sh": b""}
    files = inside("a", added | {"twice.cu": b"1"}) | inside("b", added | BUILD) | {"far.h": b""}
    assert set(staged(read_one(tmp_path, files))) == {
        *(TWICE, "ch01_basics/Helper.cuh"),
        *inside("ch02_builds/linked", dict.fromkeys([*BUILD, "Helper.cuh", "more.cpp"])),
    }


def test_a_renamed_header_gets_the_name_that_is_included(tmp_path):
    student = read_one(tmp_path, {"twice-1.cu": b'#include "Helper.h"', "Helper-1.h": b"h"})
    assert staged(student)["ch01_basics/Helper.h"] == b"h"


def test_different_headers_for_one_place_wait_for_a_choice(tmp_path):
    files = {"a/twice.cu": b"", "a/x.h": b"a", "b/greet.cu": b"", "b/x.h": b"b"}
    answers = read_one(tmp_path, files).answers.values()
    assert [answer.candidates for answer in answers] == [("a/x.h", "b/x.h")] * 2
    assert staged(read_one(tmp_path, files, "b/x.h"))["ch01_basics/x.h"] == b"b"


def test_staging_is_cleared(tmp_path):
    read_one(tmp_path, {"greet.cu": b""})
    assert staged(read_one(tmp_path, {"twice.cu": b"1"})) == {TWICE: b"1"}


def test_headers_in_other_folders_come_if_they_are_included(tmp_path):
    files = {
        "lab/src/twice.cu": b'#include "inc/op.h"\n#include "../../top.h"',
        "lab/src/inc/op.h": b'#include "../../common.h"',
        "lab/src/inc/unused.h": b"",
        "lab/common.h": b"common",
        "top.h": b"would lie outside the student's folder",
    }
    assert set(staged(read_one(tmp_path, files))) == {TWICE, "ch01_basics/inc/op.h", "common.h"}
