import html
import re

from warpbook.base import stamps

LESSON = "# Basics\n\n![a[i]](figures/grid.svg)\n\nDo `ch01.twice`, after [this](chapter.toml).\n"
FIGURE = '<svg xmlns="http://www.w3.org/2000/svg"><text>{}</text></svg>'


def words_of(page):
    return html.unescape(re.sub("<.*?>", "", page.read_text()))


def test_a_book_has_the_published_starter_and_its_verdict_in_each_language(workbook, tmp_path):
    chapter, out = workbook.root / "chapters/ch01_basics", tmp_path / "book"
    (chapter / "README.md").write_text(LESSON)
    (chapter / "figures").mkdir()
    (chapter / "figures/grid.svg").write_text(english := FIGURE.format("grid"))
    (chapter / "figures/grid.zh.svg").write_text(stamps.stamped(FIGURE.format("网格"), english))
    starter = workbook.file("twice.cu").read_text()
    said = workbook.verdict("twice")["message"]
    workbook.solve("twice.cu")
    solving = set(workbook.file("twice.cu").read_text().splitlines()) - set(starter.splitlines())

    result = workbook.run("book", "--out", out, "twice")
    assert result.returncode == 0, result.stderr
    page = out / "chapters/ch01_basics/twice.html"
    assert starter in words_of(page)
    assert " ".join(said.split()) in " ".join(words_of(page).split())
    chinese = out / "zh/chapters/ch01_basics/twice.html"
    assert "答案错误" in words_of(chinese)
    assert '../../chapters/ch01_basics/twice.html" hreflang="en"' in chinese.read_text()
    assert "网格" in (out / "zh/chapters/ch01_basics/figures/grid.svg").read_text()
    assert 'href="twice.html"><code>ch01.twice' in page.with_name("index.html").read_text()
    everything = "".join(map(words_of, out.rglob("*.html")))
    assert solving and [line for line in solving if line.strip() in everything] == []
    assert str(tmp_path) not in everything


def test_a_folder_with_other_files_is_refused(workbook):
    result = workbook.run("book", "--out", workbook.root / "exercises")
    assert (result.returncode, "no part of an earlier book" in result.stderr) == (2, True)
    assert workbook.file("twice.cu").is_file()
