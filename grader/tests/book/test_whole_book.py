"""The real book, which `.ci/run book` builds first and names in WARPBOOK_BOOK."""

import html
import os
import re
from pathlib import Path

import pytest

from reader import search
from warpbook.base import places
from warpbook.base.language import languages
from warpbook.book.site import folder_of
from warpbook.course.catalog import load_course

BOOK = Path(os.environ.get("WARPBOOK_BOOK", ""))
pytestmark = pytest.mark.skipif("WARPBOOK_BOOK" not in os.environ, reason="needs a built book")


def test_a_browser_finds_an_error_by_its_code_and_a_lesson_by_a_chinese_term(tmp_path):
    searches = [
        ("index.html", "LNK2001"),
        ("zh/index.html", "LNK2001"),
        ("zh/index.html", "共享内存"),
    ]
    (english, chinese, lessons), missing = search(BOOK, searches, tmp_path)
    assert "errors/undefined-reference.html" in english[:3]
    assert "zh/errors/undefined-reference.html" in chinese[:3]
    assert "zh/chapters/ch07_shared_memory/index.html" in lessons[:2]
    assert missing == []


def test_each_language_has_each_picture_in_a_small_page():
    for language in languages():
        for kind in ("banks", "sectors", "divergence", "roofline", "timeline", "trace"):
            page = (BOOK / folder_of(language) / f"pictures/show/{kind}.html").read_text()
            assert f'id="{kind}"' in page and len(page) < 600_000, kind


def test_no_page_names_a_path_of_this_machine():
    local = re.compile(rf"{re.escape(str(places.HOME))}/|{re.escape(str(Path.home()))}/|/tmp/")
    pages = [*BOOK.glob("**/chapters/*/*.html"), *BOOK.glob("**/pictures/show/*.html")]
    assert pages
    assert [page for page in pages if local.search(page.read_text())] == []


def test_no_exercise_page_has_the_lines_that_solve_it():
    def lines(exercise, tree):
        texts = ((exercise.folder_in(tree) / name).read_text() for name in exercise.files)
        return {line.strip() for text in texts for line in text.splitlines()}

    course, shown = load_course(), []
    for exercise in course.exercises:
        page = BOOK / "chapters" / exercise.chapter_dir.name / f"{exercise.name}.html"
        code = "".join(re.findall(r'<td class="code">(.*?)</td>', page.read_text(), re.DOTALL))
        code = {line.strip() for line in html.unescape(re.sub("<.*?>", "", code)).splitlines()}
        starter = lines(exercise, course.exercises_dir)
        assert starter <= code, exercise.id
        added = lines(exercise, course.solutions_dir) - starter
        shown += [exercise.id] if added and added <= code else []
    assert shown == []
