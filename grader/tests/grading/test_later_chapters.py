"""An instructor's work means what it did after the course gains chapters with its numbers."""

import json
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from editions import revise_starters
from grading.classes import read
from grading.downloads import write_download
from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.course.catalog import load_course
from warpbook.course.edition import read_tree
from warpbook.course.manifest import added_in
from warpbook.course.progress import Progress
from warpbook.course.submission import read_submission
from warpbook.teach.authoring.scaffold import scaffold, scaffold_lab
from warpbook.teach.grading.assignment import load_assignment
from warpbook.toolchain import tools

PRIVATE = Path(__file__).parents[1] / "released" / "private"  # It has ch20.scale.
TREES = ("chapters", "exercises", "solutions")


def add_later_chapter(root, folder, *names):
    number = folder.partition("_")[0]
    apart = root.parent / f"new {folder}"
    (apart / "chapters" / folder).mkdir(parents=True)
    for name in names:
        scaffold(f"{number}.{name}", apart)
    manifest = apart / "chapters" / folder / "chapter.toml"
    manifest.write_text(f"added_in = 2\n{manifest.read_text()}")
    shutil.copytree(apart, root, dirs_exist_ok=True)


def grow(root):
    """With the private exercise's very id, and names that its selectors fit as well or better."""
    add_later_chapter(root, "ch20_patterns", "scale", "merge")
    add_later_chapter(root, "ch21_more", "scale", "twice", "pain", "relinked", "sort")


def assigned(workbook, settings):
    (path := workbook.root / "week.toml").write_text(settings)
    assignment = load_assignment(path)
    return [(e.id, e.root, e.folder, assignment.worth(e)) for e in assignment.exercises]


def ctest_names(*arguments):
    command = [tools.cmake().with_name("ctest"), "-N", *arguments]
    listing = subprocess.run(command, cwd=places.HOME, capture_output=True, text=True, check=True)
    return re.findall(r"#\d+: (\S+)", listing.stdout)


@pytest.fixture(params=["private chapter", "chapter", "private lab", "lab"])
def own(request, workbook, tmp_path):
    """Makes the instructor's ch20.scale. Returns what an assignment says to find it."""
    root = tmp_path / "private" if "private" in request.param else workbook.root
    if "lab" in request.param:
        scaffold_lab("ch20.scale", root / "labs")
    else:
        shutil.copytree(PRIVATE, root, dirs_exist_ok=True)
    return 'private = "../private"\n' if "private" in request.param else ""


def test_an_assignment_sets_what_it_did(workbook, own):
    choices = ('["ch20"]', '["20"]', '"ch20.scale"', '["scale", "twice"]', '["pain", "link"]', "[]")
    settings = [own, *(f"{own}exercises = {choice}\n" for choice in choices)]
    settings.append(f"{own}points = {{ scale = 7, twice = 5, pain = 1 }}")
    before = [assigned(workbook, each) for each in settings]
    grow(workbook.root)
    assert [assigned(workbook, each) for each in settings] == before


def test_a_later_chapter_can_be_set_beside_ones_own_unless_it_is_hidden(workbook, own):
    grow(workbook.root)
    chosen = assigned(workbook, f'{own}exercises = ["ch20", "ch21.twice", "sort"]')
    assert sorted(each[0] for each in chosen) == ["ch20.scale", "ch21.sort", "ch21.twice"]
    with pytest.raises(WarpbookError, match=r"ch20 \(Scale\) is hidden"):
        assigned(workbook, f'{own}exercises = ["ch20.merge"]')


def test_new_adds_to_ones_own_chapter_and_leaves_ours_alone(workbook, own):
    grow(workbook.root)
    ours = read_tree(workbook.root / "chapters", ("ch20_patterns",))
    where = ["--in", "../private"] if own else []
    assert workbook.run("new", "ch20.shift", *where).returncode == 0
    assert workbook.run("new", "ch20.blur", "--lab", *where).returncode == 0
    assert read_tree(workbook.root / "chapters", ("ch20_patterns",)) == ours
    chosen = assigned(workbook, f'{own}exercises = ["ch20"]')
    assert sorted(each[0] for each in chosen) == ["ch20.blur", "ch20.scale", "ch20.shift"]


@pytest.mark.parametrize("words", [["--lab"], ["--in", "../private"]])
def test_new_work_may_not_hide_a_chapter(workbook, words):
    grow(workbook.root)
    refused = workbook.run("new", "ch21.mine", *words)
    assert refused.returncode == 2 and "from ch50 up" in refused.stderr


def test_a_private_chapter_may_not_share_a_number_of_the_first_release(workbook, tmp_path):
    scaffold("ch01.mine", tmp_path / "private")
    with pytest.raises(WarpbookError, match="and so has the course"):
        assigned(workbook, 'private = "../private"')


@pytest.mark.parametrize("own", ["chapter", "lab"], indirect=True)
def test_ctest_and_the_commands_see_only_ones_own_chapter(workbook, own):
    grow(workbook.root)
    assert ctest_names("-L", "ch20") == ["ch20.scale"]
    assert sorted(ctest_names()) == sorted(each.id for each in load_course().exercises)
    assert "is hidden" in workbook.run("list").stdout
    assert "is hidden" in workbook.run("check", "ch20.merge").stderr
    for selector in ("scale", "ch20.scale", "pain", "twice", "sort", "ch21.twice"):
        chosen = load_course().select_one(selector)
        assert load_course(only_for=[selector]).select_one(selector) == chosen


@pytest.mark.parametrize("folder", ["ch20_patterns", "ch20_scale"])
def test_an_update_keeps_ones_own_chapter_and_its_pass(workbook, tmp_path, folder):
    newer = shutil.copytree(workbook.root, tmp_path / "newer")
    add_later_chapter(newer, folder, "scale", "merge")
    add_later_chapter(newer, "ch21_more", "sort")
    shutil.copytree(PRIVATE, workbook.root, dirs_exist_ok=True)
    course = load_course()
    scale = course.select_one("scale")
    Progress(course).record(scale, read_submission(scale, course.exercises_dir), True)
    folders = tuple(f"{tree}/ch20_scale" for tree in TREES)
    before = read_tree(workbook.root, folders)
    for _ in range(2):
        assert workbook.run("update", "--from", newer).returncode == 0
    assert read_tree(workbook.root, folders) == before
    later = [(e["id"], e["passed"]) for e in workbook.json("list")["exercises"][4:]]
    assert later == [("ch20.scale", True), ("ch21.sort", False)]


@pytest.mark.parametrize("own", ["private chapter"], indirect=True)
def test_a_handout_and_an_autograder_hold_what_is_set(workbook, tmp_path, own):
    grow(workbook.root)
    assigned(workbook, f'{own}exercises = ["ch20", "ch21.sort"]')
    workbook.run("handout", tmp_path / "copy", "--assignment", "week.toml")
    workbook.run("gradescope", "--out", "a.zip", "--assignment", "week.toml")
    folders = [chapter.folder.name for chapter in load_course(tmp_path / "copy").chapters]
    assert folders == ["ch20_scale", "ch21_more"]
    with zipfile.ZipFile(workbook.root / "a.zip") as archive:
        archive.extractall(source := tmp_path / "source")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WARPBOOK_COURSE", str(source / "course"))
        exercises = load_assignment(source / "assignment.toml").exercises
    assert [each.id for each in exercises] == ["ch20.scale", "ch21.sort"]


def test_a_later_exercise_claims_an_upload_only_in_its_own_folder(workbook, tmp_path):
    grow(workbook.root)
    uploads = {"s1/sort.cu": b"int unfinished;", "s2/exercises/ch21_more/sort.cu": b"int other;"}
    intake = read(tmp_path, uploads, exercises=load_course().select(["ch01.twice"]))
    assert [list(student.answers) for student in intake.students] == [["ch01.twice"], []]


@pytest.mark.parametrize("own", ["private chapter"], indirect=True)
def test_a_regrade_gives_the_same_scores_from_the_stored_verdicts(workbook, own):
    right = (PRIVATE / "solutions/ch20_scale/scale.cu").read_bytes()
    uploads = {"s1": {"scale.cu": right}, "s2": {"scale.cu": right.replace(b"factor *", b"1 +")}}
    write_download("folders", uploads, workbook.root / "class")
    assigned(workbook, f'{own}exercises = ["ch20"]\npoints = {{ scale = 4 }}')

    def graded():
        workbook.run("grade", "class", "--assignment", "week.toml", "--out", "out", "--no-sandbox")
        (path := workbook.root / "out/results.json").rename(path.with_name("read.json"))
        students = json.loads(path.with_name("read.json").read_text())["students"]
        stored = {p: p.stat().st_mtime_ns for p in workbook.root.glob("out/.work/verdicts/*.json")}
        return [(each["total"], each["max_total"]) for each in students], stored

    before = graded()
    grow(workbook.root)
    assert before[0] == [(4, 4), (0, 4)] and before[1] and graded() == before


@pytest.mark.parametrize(
    "folder", ["ch16_parallel_patterns", "ch17_tensor_cores", "ch18_hopper", "ch19_language_model"]
)
def test_the_courses_later_chapters_say_so(folder):
    if not (manifest := places.HOME / "chapters" / folder / "chapter.toml").is_file():
        pytest.skip("this workbook lacks the chapter")
    assert added_in(manifest) == 2


def test_a_starter_that_has_since_been_replaced_still_earns_no_partial_credit(workbook):
    old = workbook.file("paint.cu").read_bytes()
    revise_starters(workbook.root, "int revised;\n", "paint.cu")
    answers = {"s1": old, "s2": b"// By s2\n" + old, "s3": old + b"int tried;\n"}
    write_download(
        "folders", {s: {"paint.cu": a} for s, a in answers.items()}, workbook.root / "class"
    )
    assigned(workbook, 'exercises = "paint"\npartial_credit = { over-budget = 0.5 }')
    workbook.run("grade", "class", "--assignment", "week.toml", "--out", "out", "--no-sandbox")
    students = json.loads((workbook.root / "out/results.json").read_text())["students"]
    assert [each["total"] for each in students] == [0, 0, 1.5]
