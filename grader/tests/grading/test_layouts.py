import tarfile
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grading.classes import GREET, TWICE, ids, read, staged
from grading.downloads import LAYOUTS, write_download, write_files, zipped
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import message
from warpbook.teach.intake.layouts import blackboard, canvas, moodle
from warpbook.teach.intake.layouts.folders import student_ids

CLASS = {"1001": {"twice.cu": b"one"}, "1002": {"lab/twice.cu": b"two", "lab/greet.cu": b"hi"}}


@pytest.mark.parametrize("packing", ["folder", "zip", "wrapped", "tar", "zip in a folder"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_is_recognised_however_it_is_packed(tmp_path, layout, packing):
    outer = tmp_path / "outer"
    outer.mkdir()
    inner = {"folder": "", "wrapped": "a/b c", "tar": "a"}.get(packing, "all.zip")
    download = write_download(layout, CLASS, outer / inner, late=["1002"])
    if packing == "tar":
        with tarfile.open(download := tmp_path / "all.tgz", "w:gz") as archive:
            archive.add(outer, ".")
    intake = read(tmp_path, download if packing in ("zip", "tar") else outer)
    assert (intake.layout, ids(intake), intake.unclaimed) == (layout, ["1001", "1002"], ())
    first, second = intake.students
    assert staged(first) == {TWICE: b"one"}
    assert staged(second) == {TWICE: b"two", GREET: b"hi"}
    assert (first.flagged_late, second.flagged_late) == (False, layout == "canvas")
    late = datetime(2026, 10, 2, 12)
    times = {"blackboard": late, "gradescope": late.replace(tzinfo=UTC)}
    assert second.submitted_at == times.get(layout)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_class_of_one(tmp_path, layout):
    download = write_download(layout, {"1001": {"twice.cu": b"1"}}, tmp_path / "all.zip")
    assert ids(read(tmp_path, download)) == ["1001"]


@pytest.mark.parametrize(
    "files",
    [
        {"class/s01/twice.cu": b"1"},
        {"s01/src/twice.cu": b"1"},
        {"s01/Lab 1/twice.cu": b"1"},
        {"s01/twice.cu": b"1", "s01/pictures/a.png": b""},
        {"s01/twice.cu": b"1", "s01/pictures/a.png": b"", "s01/notes/a.md": b""},
        {f"class/s01/exercises/{TWICE}": b"1", f"class/s01/solutions/{TWICE}": b"2"},
        {"s01/work.zip": zipped({"twice.cu": b"1"})},
        {"s01.zip": zipped({"lab/twice.cu": b"1"})},
    ],
)
def test_a_lone_students_folder_is_no_wrapper(tmp_path, files):
    (student,) = read(tmp_path, files).students
    assert (student.id, staged(student)) == ("s01", {TWICE: b"1"})


@pytest.mark.parametrize("wrapper", ["ch01", "twice", "code", "exercises"])
@pytest.mark.parametrize("layout", ["canvas", "folders"])
def test_a_wrapper_may_be_named_after_the_work(tmp_path, layout, wrapper):
    write_download(layout, CLASS, tmp_path / "outer" / wrapper)
    assert ids(read(tmp_path, tmp_path / "outer")) == ["1001", "1002"]


def test_entries_of_nobody_are_listed(tmp_path):
    files = {"lab/s01/twice.cu": b"", "lab/s02/": b"", "lab/notes.txt": b"", "../up.cu": b""}
    intake = read(tmp_path, files | {"/etc/x.cu": b"", "__MACOSX/lab/._s01": b""})
    assert [(s.id, s.submitted) for s in intake.students] == [("s01", True), ("s02", False)]
    names = {name for name, _ in intake.unclaimed}
    assert names == {"lab/notes.txt", "../up.cu", "/etc/x.cu", "__MACOSX/lab/._s01"}


@pytest.mark.parametrize("files", [{}, {"twice.cu": b""}, {f"exercises/{TWICE}": b""}])
def test_a_download_without_students_says_what_was_expected(tmp_path, files):
    with pytest.raises(WarpbookError, match="found no students.*Canvas, Moodle"):
        read(tmp_path, files)


def test_a_download_that_is_no_archive(tmp_path):
    (tmp_path / "all.zip").write_text("<html>Sign in</html>")
    with pytest.raises(WarpbookError, match="all.zip is damaged"):
        read(tmp_path, tmp_path / "all.zip")


def test_the_download_is_never_written_to(tmp_path):
    write_files(tmp_path / "staging", {"s01/twice.cu": b"1"})
    for download in (tmp_path, tmp_path / "staging"):
        with pytest.raises(WarpbookError, match="must not lie in one another"):
            read(tmp_path, download)
    assert (tmp_path / "staging/s01/twice.cu").exists()


def test_canvas_names(tmp_path):
    names = [
        "student01_1001_50001_twice-1.cu",
        "student02_late_1002_50002_2_twice.cu",
        "team_7_1003_50003_twice.cu",
        "student04_1004_50004_12_twice.cu",
        "student05_1005_text.html",
        "LATE_anon_aB3xZ_50006_twice.cu",
    ]
    intake = read(tmp_path, dict.fromkeys(names, b""))
    assert [(s.id, s.flagged_late, bool(s.answers)) for s in intake.students] == [
        ("1001", False, True),
        ("1002", True, True),
        ("1003", False, True),
        ("1004", False, True),
        ("1005", False, False),
        ("aB3xZ", True, True),
    ]


def test_the_roster_settles_a_canvas_name_that_ends_in_a_number(tmp_path):
    intake = read(tmp_path, {"team_2026_17_50003_twice.cu": b""}, roster="id,name\n17,Team\n")
    assert ids(intake) == ["17"]


NUMBERS = st.integers(1, 10**12).map(str)
FILES = st.text("ab1_- .é", min_size=1, max_size=12)


@given(st.text("abé1", max_size=8), st.booleans(), NUMBERS, NUMBERS, FILES)
def test_the_true_reading_of_a_canvas_name_is_found(name, late, user, attachment, file):
    entry = f"{name}_{'LATE_' * late}{user}_{attachment}_{file}"
    assert (name, late, user, attachment, file) in canvas.readings(entry)


@given(st.text("ab1é -.", min_size=1), NUMBERS, FILES)
def test_moodle_names_are_split(name, number, file):
    found = moodle.NAME.fullmatch(f"{name}_{number}_assignsubmission_file_{file}")
    assert found.groups() == (name, number, file)


@given(FILES, FILES, FILES)
def test_blackboard_names_are_split(title, login, file):
    found = blackboard.NAME.fullmatch(f"{title}_{login}_attempt_2026-10-01-23-58-07_{file}")
    assert (found["head"], found["file"]) == (f"{title}_{login}", file)


def test_moodle_of_every_age(tmp_path):
    names = [
        "Student 01_2001_assignsubmission_file_/twice.cu",
        "Student 01_2001_assignsubmission_onlinetext_/onlinetext.html",
        "Student 02_2002_assignsubmission_file_twice.cu",
        "Default team_assignsubmission_file/twice.cu",
    ]
    intake = read(tmp_path, dict.fromkeys(names, b"1"))
    assert ids(intake) == ["2001", "2002", "Default team"]
    assert all(staged(student) == {TWICE: b"1"} for student in intake.students)


def test_a_moodle_team_is_graded_for_each_member(tmp_path):
    worksheet = (
        "Identifier,Full name,Group,Grade,Last modified (grade)\n"
        "Participant 1,Student 01,Team 01,,-\nParticipant 2,Student 02,Team 01,,-\n"
        "Participant 31,Student 03,Team 02,,-\n"
    )
    intake = read(tmp_path, {"Team 01_31_assignsubmission_file/twice.cu": b"1"}, roster=worksheet)
    assert {s.id: bool(s.answers) for s in intake.students} == {"1": True, "2": True, "31": False}


def test_blackboard_takes_the_latest_attempt_and_trusts_the_receipt(tmp_path):
    early, late = (f"Lab_1_s_01_attempt_2026-10-0{day}-10-00-00" for day in (1, 2))
    other = "Lab_1_s_02_attempt_2026-10-01-10-00-00_twice.cu"
    receipt = (
        "Name: Student 01 (s_01)\r\nFiles:\r\n\tOriginal filename: twice.cu\r\n"
        f"\tFilename: f3a9.cu\r\n\r\n\tOriginal filename: greet.cu\r\n\tFilename: {other}\r\n"
    )
    files = {f"{early}_twice.cu": b"old", f"{late}.txt": receipt, "f3a9.cu": b"new", other: b"2"}
    first, second = read(tmp_path, files).students
    assert (first.id, first.name, staged(first)) == ("s_01", "Student 01", {TWICE: b"new"})
    assert first.ignored == ((f"{early}_twice.cu", message("ignored-other-attempt")),)
    assert (second.id, staged(second)) == ("s_02", {TWICE: b"2"})
    first, _ = read(tmp_path, files, choices={"s_01": (f"{early}_twice.cu",)}).students
    assert (staged(first), first.submitted_at.day) == ({TWICE: b"old"}, 1)


def test_gradescope_groups_and_ids(tmp_path):
    metadata = """
submission_1:
  :submitters:
  - {":name": Student 01, ":sid": 0123, ":email": s01@example.edu}
  - {":name": Student 02, ":sid": , ":email": s02@example.edu}
  :created_at: 2026-10-01 23:58:07.123456000 -07:00
submission_2:
  :submitters:
  - {":name": Student 03, ":sid": "3"}
"""
    files = {"submission_metadata.yml": metadata, "submission_1/twice.cu": b"1"}
    intake = read(tmp_path, files | {"submission_9/twice.cu": b"9"})
    absent, first, second = intake.students
    assert ids(intake) == ["3", "0123", "s02@example.edu"]
    assert staged(first) == staged(second) == {TWICE: b"1"}
    assert first.submitted_at == datetime(2026, 10, 2, 6, 58, 7, 123456, UTC)
    assert absent.refused == (message("refusal-not-exported", name="submission_2"),)
    assert [name for name, _ in intake.unclaimed] == ["submission_9/twice.cu"]


@pytest.mark.parametrize("metadata", ["a: [", "- 1", "submission_1: 3"])
def test_broken_gradescope_metadata_is_named(tmp_path, metadata):
    with pytest.raises(WarpbookError, match="submission_metadata.yml"):
        read(tmp_path, {"submission_metadata.yml": metadata})


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("student01 student02", "student01 student02"),
        ("student_01 student_02", "student_01 student_02"),
        ("team-red team-blue", "team-red team-blue"),
        ("2026_001 2026_002", "2026_001 2026_002"),
        ("lab1-s001", "lab1-s001"),
        ("lab1-s001 lab1-s002", "s001 s002"),
        ("gpu-lab-student-01 gpu-lab-student-02", "student-01 student-02"),
    ],
)
def test_only_a_label_is_removed_from_folder_names(names, expected):
    assert list(student_ids(names.split(), set()).values()) == expected.split()


@given(st.lists(st.text("ab1-_", min_size=1, max_size=8), min_size=1, unique=True))
def test_folder_ids_stay_distinct(names):
    found = student_ids(names, set())
    assert len(set(found.values()) - {""}) == len(names)


def test_every_roster_row_is_accounted_for(tmp_path):
    roster = "id,name,email\n007,Student 07,s07@example.edu\n8,Student 08,\n9,Student 09,\n"
    files = {f"hw-{key}/twice.cu": b"" for key in ("007", "8", "guest")}
    intake = read(tmp_path, files, roster=roster)
    assert [(s.id, s.name, s.submitted) for s in intake.students] == [
        ("007", "Student 07", True),
        ("8", "Student 08", True),
        ("9", "Student 09", False),
        ("guest", "guest", True),
    ]
    assert intake.students[0].aliases == ("hw-007", "s07@example.edu")


def test_a_platforms_number_is_not_taken_for_the_rosters(tmp_path):
    files = {"Student 01_2_assignsubmission_file/twice.cu": b""}
    intake = read(tmp_path, files, roster="id,name\n1,Student 01\n2,Student 02\n")
    assert {s.name: s.submitted for s in intake.students} == {
        "Student 01": True,
        "Student 02": False,
    }


def test_the_roster_of_another_class(tmp_path):
    with pytest.raises(WarpbookError, match="nobody in the download is on the roster"):
        read(tmp_path, {"s01/twice.cu": b""}, roster="id,name\n7,Student 07\n")
