import pytest

from warpbook.base.errors import WarpbookError
from warpbook.course.catalog import load_course
from warpbook.course.edition import read_tree
from warpbook.teach.authoring.scaffold import scaffold


def test_a_private_exercise_is_proved_as_it_stands(workbook, tmp_path):
    private = tmp_path / "our labs"
    assert workbook.run("new", "ch50.scale_up", "--in", private).returncode == 0
    proved = workbook.run("verify", "--course", private, "--backend", "sim")
    assert "verify: 4 passed, 0 failed" in proved.stdout, proved.stdout + proved.stderr
    assert len(load_course().chapters) == 2


def test_an_exercise_joins_an_existing_chapter(workbook):
    manifest = workbook.file("chapter.toml", "chapters/ch01_basics")
    before = manifest.read_text()
    scaffold("ch01.mine", workbook.root)
    assert manifest.read_text().startswith(before)
    assert [e.name for e in load_course().select(["1"])] == ["greet", "twice", "paint", "mine"]


@pytest.mark.parametrize("name", ["ch01.twice", "ch01.draft", "ch1.a", "ch01.../a", "ch01.A", "a"])
def test_nothing_is_overwritten(workbook, name):
    (workbook.root / "solutions/ch01_basics/draft.cu").write_text("mine")
    before = read_tree(workbook.root)
    with pytest.raises(WarpbookError):
        scaffold(name, workbook.root)
    assert read_tree(workbook.root) == before


def test_a_private_chapter_may_not_take_a_number_of_the_course(workbook, tmp_path):
    refused = workbook.run("new", "ch01.mine", "--in", tmp_path / "private")
    assert refused.returncode == 2 and "the course has a ch01" in refused.stderr
