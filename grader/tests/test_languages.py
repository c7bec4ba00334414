"""Choosing a language, and what it may and may not change."""

import json
import re
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from editions import commit_all, git, needs_git, revise_starters
from warpbook.base import catalogue, language, places
from warpbook.base.display_width import width_of, wrapped
from warpbook.base.language import speaking
from warpbook.base.messages import joined, render, say
from warpbook.base.stamps import twin
from warpbook.check.case_choice import choose_case
from warpbook.check.transcript import CheckRun
from warpbook.commands.cli import COMMANDS
from warpbook.course.catalog import load_course
from warpbook.course.comments import comments_in, with_comments
from warpbook.course.edition import File
from warpbook.course.language_choice import chosen_language
from warpbook.course.rendering import Renderings
from warpbook.course.submission import code_of
from warpbook.teach.translation.sources import code_files

CHAPTER = "chapters/ch01_basics"
COMMENT, TODO = "// One thread\n// for each.\n", "// TODO: Cover n.\n"
TRANSLATED = "// 每个元素\n// 一个线程。\n// TODO: 覆盖 n。\n"
COMMENTS = {
    "One thread\\nfor each.": "每个元素\\n一个线程。",
    "TODO: Cover n.": "TODO: 覆盖 n。",
    "Round up.": "向上取整。",
}
PHRASES = {
    "Double every element.": "把每个元素加倍。",
    "Where to look.": "看哪里。",
    "Nearly the answer.": "几乎就是答案。",
    "has no guard": "没有边界检查",
}


def write_po(root, domain, entries):
    text = "".join(f'msgid "{old}"\nmsgstr "{new}"\n\n' for old, new in entries.items())
    (root / CHAPTER / f"{domain}.zh.po").write_text(text)


@pytest.fixture
def translated(workbook, monkeypatch):
    """The miniature course with a few comments and their Chinese, and no language chosen."""
    revise_starters(workbook.root, COMMENT + TODO, "greet.cu", "twice.cu")
    with workbook.file("twice.cu", "solutions").open("a") as solution:
        solution.write("// Round up.\n")
    write_po(workbook.root, "comments", COMMENTS)
    write_po(workbook.root, "chapter", PHRASES)
    for name in ("WARPBOOK_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    return workbook


@pytest.mark.parametrize(
    ("settings", "spoken"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "de:zh_CN:en"}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "WARPBOOK_LANG": "en"}, "en"),
        ({"WARPBOOK_LANG": " ZH-Hans"}, "zh"),
    ],
)
def test_the_variable_goes_before_the_locale(translated, monkeypatch, settings, spoken):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert language.current() == spoken


def test_an_unknown_language_is_named(translated, monkeypatch, tmp_path):
    refused = translated.run("init", tmp_path / "new", "--lang", "tlh")
    assert refused.returncode == 2 and "no language tlh. The languages are en, zh" in refused.stderr
    assert not (tmp_path / "new").exists()
    monkeypatch.setenv("WARPBOOK_LANG", "tlh")
    listed = translated.run("list")
    assert listed.returncode == 0 and "no language tlh" in listed.stderr


def test_a_new_workbook_is_whole_in_its_language(translated, tmp_path):
    assert "练习册" in translated.run("init", root := tmp_path / "new", "--lang", "zh").stdout
    assert twin(root / "README.md", "zh") == root / "README.zh.md"
    for tree in ("exercises", "solutions"):
        comments = comments_in("a.cu", (root / tree / "ch03_vector_add/any_length.cu").read_text())
        assert comments and not any(comment.isascii() for comment in comments)
    assert chosen_language(root) == "zh"


def test_a_change_of_language_keeps_edits_and_passes(translated):
    english = translated.file("greet.cu").read_text()
    mine = translated.file("twice.cu").read_text().replace("= 1;", "= (n + 31) / 32;")
    translated.file("twice.cu").write_text(mine)
    before = translated.verdict("twice")

    assert "你修改过的 1 个文件" in translated.run("language", "zh").stdout
    assert translated.file("twice.cu").read_text() == mine
    assert translated.file("greet.cu").read_text() == english.replace(COMMENT + TODO, TRANSLATED)
    assert translated.file("twice.cu", "solutions").read_text().endswith("// 向上取整。\n")
    assert [e["id"] for e in translated.json("list")["exercises"] if e["passed"]] == ["ch01.twice"]
    after = translated.verdict("twice")
    assert "通过" in after.pop("message") and "passed" in before.pop("message")
    assert after == before
    assert "看哪里。" in translated.run("hint", "twice").stdout
    assert "The idea." in translated.run("hint", "twice").stdout  # It has no translation.

    translated.run("reset", "twice")
    assert translated.file("twice.cu").read_text().endswith(TRANSLATED)
    assert "没有边界检查" in (proof := translated.run("verify", "twice", "--backend", "sim")).stdout
    assert proof.returncode == 0, proof.stdout
    translated.run("language", "en")
    assert translated.file("greet.cu").read_text() == english


@pytest.mark.parametrize("from_git", [False, pytest.param(True, marks=needs_git)])
def test_an_update_knows_translated_starters_from_answers(translated, tmp_path, from_git):
    newer = shutil.copytree(translated.root, tmp_path / "newer")
    if from_git:
        commit_all(newer)
        shutil.rmtree(translated.root)
        git(newer, "clone", ".", translated.root)
    translated.run("language", "zh")
    mine = translated.file("twice.cu").read_text() + "// 我的\n"
    translated.file("twice.cu").write_text(mine)
    revise_starters(newer, "int newer;\n", "twice.cu")
    write_po(newer, "comments", COMMENTS | {"TODO: Cover n.": "TODO: 覆盖全部 n 个元素。"})
    if from_git:
        commit_all(newer)

    for _ in range(2):
        updated = translated.run("update", *([] if from_git else ["--from", newer]))
        assert updated.returncode == 0 and "greet.cu" not in updated.stdout
    assert translated.file("twice.cu").read_text() == mine
    assert (
        "全部 n 个元素。\nint newer;" in translated.file("twice.cu", ".warpbook/newer").read_text()
    )
    assert translated.file("greet.cu").read_text().endswith("// TODO: 覆盖全部 n 个元素。\n")


def test_an_assignment_sets_the_language_and_gives_away_no_more(translated, tmp_path):
    lesson = translated.root / CHAPTER / "README.md"
    lesson.write_text("Write `const int blocks = (n + 31) / 32;`.\n")
    lesson.with_name("README.zh.md").write_text("请写 `const int blocks = (n + 31) / 32;`。\n")
    translated.run("translate", "zh", "--accept", lesson.with_name("README.zh.md"))
    (settings := tmp_path / "lab.toml").write_text('exercises = "twice"\nlanguage = "zh_CN"')
    out = tmp_path / "handout"
    assert translated.run("handout", out, "--assignment", settings).returncode == 0

    assert (out / "exercises/ch01_basics/twice.cu").read_text().endswith(TRANSLATED)
    assert twin(out / CHAPTER / "README.md", "zh").read_text().startswith("请写 `...`。")
    assert twin(out / "docs/students.md", "zh").name == "students.zh.md"
    handed_out = "".join(path.read_text() for path in (out / CHAPTER).glob("*.po"))
    assert "看哪里" in handed_out
    assert not re.search("几乎就是答案|向上取整|没有边界检查", handed_out)

    for student, tree in {"s01": "solutions", "s02": "exercises"}.items():
        (folder := tmp_path / "class" / student).mkdir(parents=True)
        (folder / "twice.cu").write_text(translated.file("twice.cu", tree).read_text() + "int x;")
    results = {}
    for code in ("zh", "en"):
        settings.write_text(f'exercises = "twice"\nlanguage = "{code}"')
        options = "--assignment", settings, "--out", tmp_path / "graded", "--no-sandbox"
        assert "2 students" in translated.run("grade", tmp_path / "class", *options).stdout
        students = json.loads((tmp_path / "graded/results.json").read_text())["students"]
        page = (tmp_path / "graded/feedback/s02.html").read_text()
        results[code] = [s["total"] for s in students], "答案错误" in page, "每个元素加倍" in page
    assert results == {"zh": ([2, 0], True, True), "en": ([2, 0], False, False)}


def test_a_translation_that_is_older_than_its_english_is_noticed_and_not_shown(translated):
    lesson = translated.root / CHAPTER / "README.md"
    lesson.write_text("Old words.\n")
    (other := lesson.with_name("README.zh.md")).write_text("旧的文字。\n")
    assert translated.run("translate", "zh", "--accept", other).returncode == 0
    translated.run("language", "zh")
    assert "旧的文字" in translated.run("lesson", "twice").stdout

    lesson.write_text("New words.\n")
    manifest = lesson.with_name("chapter.toml")
    manifest.write_text(manifest.read_text().replace("every element", "every second element"))
    assert "New words" in translated.run("lesson", "twice").stdout
    found = translated.run("translate", "zh", "--extract", CHAPTER)
    assert found.returncode == 1
    assert "README.zh.md: 比英文原文旧" in found.stdout and "every second element" in found.stdout
    assert "把每个元素加倍" in lesson.with_name("chapter.zh.po").read_text()
    with speaking("zh"):
        assert load_course().select_one("twice").task == "Double every second element."


def test_a_translated_page_that_is_not_utf_8_is_named_and_not_shown(translated):
    lesson = translated.root / CHAPTER / "README.md"
    lesson.write_text("English words.\n")
    (other := lesson.with_name("README.zh.md")).write_text("中文。\n")
    assert translated.run("translate", "zh", "--accept", other).returncode == 0
    other.write_bytes(saved := other.read_text().encode("gbk"))
    for options in ([CHAPTER], ["--accept", other]):
        refused = translated.run("translate", "zh", *options)
        assert refused.returncode == 2 and "README.zh.md is not in UTF-8" in refused.stderr
    assert other.read_bytes() == saved
    translated.run("language", "zh")
    assert "English words" in translated.run("lesson", "twice").stdout


def test_a_third_language_needs_no_code_and_its_old_entries_fall_back(tmp_path, monkeypatch):
    shutil.copytree(catalogue.FOLDER, tmp_path / "en")
    (tmp_path / "eo").mkdir()
    current = catalogue.stamp_of(catalogue.entries("verdict")["verdict-seed"])
    (tmp_path / "eo/verdict.ftl").write_text(
        f"# @{current}\nverdict-seed = Semo {{ $seed }}.\n# @0\nverdict-picture = Bildo:\n"
    )
    monkeypatch.setattr(catalogue, "LOCALES", tmp_path)
    with speaking("eo"):
        said = say("verdict-seed", seed=3), say("verdict-picture"), say("verdict-printed")
    assert said == ("Semo 3.", "Your picture:", "Your program printed:")


def test_help_has_no_english_in_chinese(workbook, monkeypatch):
    monkeypatch.setenv("WARPBOOK_LANG", "zh")
    calls = [["--help"], ["check", "--help"], ["grade", "-h"], ["chek"], ["init"], ["list", "-x"]]
    for call in calls:
        shown = workbook.run(*call)
        text = shown.stdout + shown.stderr
        assert "用法" in text and not re.search(r"[a-z]+ [a-z]+ [a-z]+|Usage|Options|Error", text)
        assert max(map(width_of, text.splitlines())) <= 80
    assert all(f"help-about-{name}" in catalogue.entries("help", "zh") for name in COMMANDS)


@pytest.mark.parametrize("code", language.languages()[1:])
def test_the_courses_translated_files_have_the_same_code_on_the_same_lines(code):
    renderings, changed = Renderings.at(places.HOME), 0
    for chapter in load_course(places.HOME).chapters:
        for name, text in code_files(chapter).items():
            english = File.of_text(text)
            other = renderings.translated(name, english, code)
            old, new = (
                [code_of(name.rpartition("/")[2], line) for line in file.contents.split(b"\n")]
                for file in (english, other)
            )
            assert new == old and renderings.original(name, other)[0] == english, name
            changed += other != english
    assert changed > 300


CODE = st.sampled_from(["", "  ", "x = a / b; ", 'f("//\\"//"); ', "c = '\"'; ", "/* a */ "])
WORDS = st.sampled_from(["a", "b c", "TODO: d", "e // f", '"'])
LINES = st.tuples(CODE, st.none() | WORDS, st.sampled_from(["\n", "\r\n"]))


@given(st.lists(LINES, max_size=8))
def test_only_comments_are_reworded(lines):
    def source(change):
        return "".join(code + (f"// {change(w)}" if w else "") + end for code, w, end in lines)

    others = {comment: comment.upper() for comment in comments_in("a.cu", source(str))}
    assert with_comments("a.cu", source(str), others) == source(str.upper)


@pytest.mark.parametrize("unfit", ["two\nlines", "swallows \\", "TODO: more", ""])
def test_a_comment_that_could_change_the_code_stays_in_english(unfit):
    assert with_comments("a.cu", "// one\nint x;", {"one": unfit}) == "// one\nint x;"


PIECES = ["线程束", "，", "。", "（块）", " ", "warp", "a[i]", "1,024"]


@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join), st.integers(20, 40))
def test_wrapping_goes_by_columns_and_loses_nothing(text, columns):
    rows = wrapped(text := f"开{text}", columns)
    assert "".join(rows).replace(" ", "") == text.replace(" ", "")
    for row in rows:
        assert width_of(row) <= columns or not re.search("线程|程束", row)
        assert not row.endswith("（")
        assert row[0] not in "，。）" or f" {row[0]}" in text


def test_a_table_aligns_by_columns():
    rows = [joined(["线程束", "a"], "row"), joined(["warp", "b"], "row")]
    assert render(joined(rows, "table")) == "  线程束   a\n  warp     b"


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        ("n = 1048576, random bytes", "n = 1048576，随机字节"),
        ("1 row of 1,024, scores near -250", "1 行 1,024 列，分数接近 -250"),
        ("an author's own, 2 steps", "an author's own，2 步"),
    ],
)
def test_a_label_is_shown_translated_and_chosen_in_either_form(label, shown):
    assert speaking("zh")(say)("verdict-label", case=label) == shown
    listing, exercise = CheckRun(labels=["n = 1", label]), load_course().exercises[0]
    assert {choose_case(exercise, typed, listing).label for typed in (label, shown)} == {label}


@pytest.mark.parametrize("pasted", ["ch03.any_length  答案错误", "  错误：out-of-bounds"])
def test_a_chinese_verdict_is_explained_in_any_language(workbook, tmp_path, pasted):
    english = pasted.replace("答案错误", "wrong answer").replace("错误：", "error: ")
    causes = []
    for text in (pasted, english):
        (tmp_path / "log").write_text(f"{text}\n")
        causes.append([each["id"] for each in workbook.json("explain", tmp_path / "log")["causes"]])
    assert causes[0] == causes[1] != []
