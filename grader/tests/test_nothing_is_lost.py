import errno
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from editions import commit_all, git, needs_git, revise_starters
from warpbook.course.catalog import load_course
from warpbook.course.edition import File, Record, read_tree, record_file
from warpbook.course.progress import Progress
from warpbook.course.starters import LIST_NAME, StarterList
from warpbook.course.submission import read_submission
from warpbook.learn.workbook.baseline import note_first_sight
from warpbook.learn.workbook.reset import reset
from warpbook.learn.workbook.update import update


@pytest.fixture
def newer(workbook, tmp_path):
    """A later edition: two starters changed, a file added and a file removed."""

    def publish():
        revise_starters(folder, "// newer\n", "greet.cu", "twice.cu")
        (folder / "chapters/ch01_basics/README.md").write_text("A lesson.")
        (folder / "solutions/ch01_basics/paint.cu").unlink()
        return folder

    folder = tmp_path / "newer"
    shutil.copytree(workbook.root, folder)
    publish.folder = folder
    return publish


def assert_updated_around_my_edit(workbook):
    assert workbook.file("twice.cu").read_text() == "// mine"
    assert workbook.file("twice.cu", ".warpbook/newer").read_text().endswith("// newer\n")
    assert workbook.file("greet.cu").read_text().endswith("// newer\n")
    assert workbook.file("README.md", "chapters").read_text() == "A lesson."
    assert not (workbook.root / "solutions/ch01_basics/paint.cu").exists()
    workbook.run("reset", "twice")
    assert workbook.file("twice.cu").read_text().endswith("// newer\n")
    assert workbook.file("twice.cu", ".warpbook/backups").read_text() == "// mine"


def test_an_update_from_a_folder_keeps_edits(workbook, newer):
    note_first_sight(workbook.root)
    workbook.file("twice.cu").write_text("// mine")
    result = workbook.run("update", "--from", newer())
    assert "exercises/ch01_basics/twice.cu" in result.stdout
    assert_updated_around_my_edit(workbook)


@needs_git
@pytest.mark.parametrize("committed", [False, True])
def test_an_update_of_a_clone_keeps_edits(workbook, newer, committed):
    commit_all(newer.folder)
    shutil.rmtree(workbook.root)
    git(newer.folder, "clone", ".", workbook.root)
    workbook.file("twice.cu").write_text("// mine")
    if committed:
        git(workbook.root, "commit", "-am", "My answer")
    commit_all(newer())

    assert workbook.run("update").returncode == 0
    changed = git(workbook.root, "status", "--short", "--untracked-files=no")
    assert changed == ("" if committed else " M exercises/ch01_basics/twice.cu\n")
    assert workbook.run("update").stdout == "The course is up to date.\n"
    assert_updated_around_my_edit(workbook)


@pytest.mark.parametrize("first_run", [True, False])
def test_answers_outlast_an_update_with_no_record_of_the_edition(workbook, newer, first_run):
    workbook.file("twice.cu").write_text("// mine")
    workbook.solve("paint.cu")
    painted = workbook.file("paint.cu").read_text()
    note = workbook.root / "chapters/ch01_basics/notes.md"
    note.write_text("my note")
    workbook.file("greet.cpp", "chapters").write_text("// my check")
    if first_run:
        workbook.run("list")

    said = workbook.run("update", "--from", newer()).stdout
    assert "twice.cu" in said and "paint.cu" not in said and ".warpbook/backups/update/" in said
    assert (workbook.file("paint.cu").read_text(), note.read_text()) == (painted, "my note")
    assert workbook.file("greet.cpp", ".warpbook/backups").read_text() == "// my check"
    assert_updated_around_my_edit(workbook)


def test_answers_that_a_released_record_took_for_starters_stay(workbook, newer):
    workbook.file("twice.cu").write_text("// mine")
    Record.of(read_tree(workbook.root), source="").as_file().write(record_file(workbook.root))
    workbook.run("update", "--from", newer())
    assert_updated_around_my_edit(workbook)


def test_a_starter_is_known_from_the_newer_editions_history(workbook, newer):
    for listed in workbook.root.glob("chapters/*/starters.json"):
        listed.unlink()
    workbook.file("twice.cu").write_text("// mine")
    revise_starters(newer.folder, "// in between\n", "greet.cu")
    workbook.run("update", "--from", newer())
    assert_updated_around_my_edit(workbook)


def test_the_answers_of_the_source_are_not_brought_in(workbook, newer):
    workbook.file("twice.cu").write_text("// mine")
    (newer() / "exercises/ch01_basics/greet.cu").write_text("// a friend's")
    workbook.run("update", "--from", newer.folder)
    assert_updated_around_my_edit(workbook)


@pytest.mark.parametrize(
    "stored",
    ['{"vers', "[]", '{"version": 1, "source": "", "digests": 3, "starters": {}}'],
)
def test_a_damaged_record_names_a_remedy_that_works(workbook, newer, stored):
    workbook.file("twice.cu").write_text("// mine")
    File(stored.encode()).write(record_file(workbook.root))
    assert workbook.run("reset", "greet").returncode == 0
    refused = workbook.run("update", "--from", newer())
    assert refused.returncode == 2 and "edition.json is damaged. Delete it" in refused.stderr
    record_file(workbook.root).unlink()
    workbook.run("update", "--from", newer.folder)
    assert_updated_around_my_edit(workbook)


def test_nothing_is_replaced_where_no_copy_can_be_kept(workbook, newer):
    workbook.file("twice.cu").write_text("// mine")
    File(b"in the way").write(workbook.root / ".warpbook/backups")
    before = read_tree(workbook.root)
    for command in (("reset", "twice"), ("update", "--from", newer())):
        refused = workbook.run(*command)
        assert refused.returncode == 2 and "backups" in refused.stderr
        assert read_tree(workbook.root) == before


@pytest.mark.parametrize("origin", [pytest.param("clone", marks=needs_git), "archive"])
def test_reset_gives_the_starter_whatever_was_there_at_first_sight(workbook, origin):
    starter = workbook.file("twice.cu").read_text()
    if origin == "clone":
        commit_all(workbook.root)
    workbook.file("twice.cu").write_text("// mine")
    (workbook.root / "chapters/ch01_basics/notes.md").write_text("my note")
    if origin == "clone":
        commit_all(workbook.root)
    assert workbook.run("reset", "twice").returncode == 0
    assert workbook.file("twice.cu").read_text() == starter
    assert workbook.file("twice.cu", ".warpbook/backups").read_text() == "// mine"


def test_reset_restores_the_headers_that_the_starter_includes(workbook):
    chapter, source = workbook.root / "chapters/ch01_basics", workbook.file("twice.cu")
    used, other = source.with_name("warpbook_used.cuh"), source.with_name("warpbook_other.cuh")
    texts = {source: f'#include "{used.name}"', used: "// ours", other: "// ours"}
    files = {str(path.relative_to(workbook.root)): File.of_text(t) for path, t in texts.items()}
    StarterList(files).as_file().write(chapter / LIST_NAME)
    for header in (used, other):
        header.write_text("// mine")
    assert workbook.run("reset", "twice").returncode == 0
    assert (used.read_text(), other.read_text()) == ("// ours", "// mine")
    assert workbook.file(used.name, ".warpbook/backups").read_text() == "// mine"


@needs_git
def test_committed_work_outlasts_an_update_from_a_folder(workbook, newer):
    workbook.file("twice.cu").write_text("// mine")
    (workbook.root / "chapters/ch01_basics/notes.md").write_text("my note")
    commit_all(workbook.root)
    workbook.run("update", "--from", newer())
    assert workbook.file("notes.md", "chapters").read_text() == "my note"
    assert_updated_around_my_edit(workbook)


@needs_git
def test_a_chapter_with_no_list_is_reset_from_git_or_not_at_all(workbook):
    workbook.file("starters.json", "chapters/ch01_basics").unlink()
    git(workbook.root, "init")
    refused = workbook.run("reset", "twice")
    assert refused.returncode == 2 and "verify ch01.twice --publish" in refused.stderr
    commit_all(workbook.root)
    starter = workbook.file("twice.cu").read_text()
    workbook.solve("twice.cu")
    workbook.run("reset", "twice")
    assert workbook.file("twice.cu").read_text() == starter


@pytest.fixture
def fill_disk(monkeypatch):
    """After this many more files, each write fails."""
    flush = os.fsync

    def fill(files):
        room = iter(range(files))

        def flush_if_there_is_room(descriptor):
            if next(room, None) is None:
                raise OSError(errno.ENOSPC, "No space left on device")
            flush(descriptor)

        monkeypatch.setattr(os, "fsync", flush_if_there_is_room)

    return fill


@pytest.mark.parametrize("files", range(9))
def test_an_update_that_stops_anywhere_can_be_repeated(workbook, newer, fill_disk, files):
    note_first_sight(workbook.root)
    workbook.file("twice.cu").write_text("// mine")
    source = newer()
    fill_disk(files)
    with pytest.raises(OSError):
        update(workbook.root, source)
    assert workbook.run("update", "--from", source).returncode == 0
    assert_updated_around_my_edit(workbook)


@pytest.mark.parametrize("files", range(2))
def test_a_reset_on_a_full_disk_leaves_the_work(workbook, fill_disk, files):
    note_first_sight(workbook.root)
    workbook.file("twice.cu").write_text("// mine")
    before = read_tree(workbook.root)
    fill_disk(files)
    with pytest.raises(OSError):
        reset(load_course(), load_course().select_one("twice"))
    assert read_tree(workbook.root) == before


def test_progress_survives_runs_at_once_and_a_full_disk(workbook, fill_disk):
    course = load_course()

    def record(exercise):
        Progress(course).record(exercise, read_submission(exercise, course.exercises_dir), True)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(record, course.exercises))
    fill_disk(0)
    with pytest.raises(OSError):
        Progress(course).read_next_hint(course.exercises[0])
    assert len(Progress(course).passed()) == 4


@pytest.mark.parametrize(
    ("stored", "words"), [('{"version": 2}', "newer Warpbook"), ('{"vers', "is damaged")]
)
def test_unreadable_progress_is_named_and_left_alone(workbook, stored, words):
    path = workbook.root / ".warpbook" / "progress.json"
    path.parent.mkdir()
    path.write_text(stored)
    result = workbook.run("hint")
    assert (result.returncode, path.read_text()) == (2, stored)
    assert words in result.stderr


def test_progress_of_version_1_opens_whole(workbook):
    path = workbook.root / ".warpbook" / "progress.json"
    path.parent.mkdir()
    workbook.file("greet.cu").write_text("int main() {}\n")
    path.write_text(
        '{"version": 1, "passed": {"ch01.greet": "f5326dc8106a4c1b45b7f5f3"},'
        ' "current": "ch01.paint", "hints": {"ch01.paint": 2}}'
    )
    progress = Progress(load_course())
    assert progress.passed() == {"ch01.greet"}
    assert (progress.current().id, progress.hints_read(progress.current())) == ("ch01.paint", 2)


def test_init_refuses_a_folder_with_files_in_it(workbook):
    before = read_tree(workbook.root)
    result = workbook.run("init", workbook.root)
    assert (result.returncode, read_tree(workbook.root)) == (2, before)
    assert "is not empty" in result.stderr
