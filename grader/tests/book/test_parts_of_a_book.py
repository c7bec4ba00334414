import re

import pytest

from warpbook.base import stamps
from warpbook.base.errors import WarpbookError
from warpbook.base.language import languages, speaking
from warpbook.book.advice import advice_for
from warpbook.book.destination import replace_book
from warpbook.book.links import broken_links
from warpbook.book.prose import Prose
from warpbook.book.samples import samples_of
from warpbook.book.signs import looks_of
from warpbook.explain.catalogue import catalogue

CAUSES = {cause.id: cause for cause in catalogue()}


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


@pytest.mark.parametrize(
    ("pattern", "samples"),
    [
        (r"\bC236[0-2]\b", ["C2360", "C2361", "C2362"]),
        (r'error ?: "(?P<name>[^"]+)" is (?:not )?here(?! now)$', ['error: "…" is here']),
        (r"(?i)too (?:few|many) \(\d+\)", ["too few (…)", "too many (…)"]),
    ],
)
def test_a_pattern_becomes_lines_to_read(pattern, samples):
    assert samples_of(pattern) == samples


def test_no_error_shows_a_pattern_a_variable_or_an_id():
    lines = [line for cause in catalogue() for line in looks_of(cause).lines]
    assert [line for line in lines if re.search(r"\(\?|\\[bdswW]|\[\^|\.[*+]|\{\w+\}", line)] == []
    raw = re.compile(r"\{ *\$|cause_|book-|(?:CUDA |sm_|-l|::|lib)unknown")
    for language in languages():
        with speaking(language):
            said = [str(advice) for cause in catalogue() for advice in advice_for(cause)]
        assert [text for text in said if raw.search(text.replace("book-header", ""))] == []


def test_an_error_has_its_codes_and_a_fix_for_each_kind_of_build():
    assert {"LNK2001", "LNK2019"} <= set(looks_of(CAUSES["undefined-reference"]).codes)
    assert looks_of(CAUSES["missing-device-link"]).codes == []  # Visual Studio's is another cause.
    fixes = {advice.when: advice.fix for advice in advice_for(CAUSES["unresolved-extern-function"])}
    assert list(fixes) == ["", "With CMake", "In Visual Studio", "In a PyTorch extension"]
    assert "dlink=True" in fixes["In a PyTorch extension"]


def test_a_translation_has_the_english_anchors_and_an_older_one_gives_way(tmp_path):
    a, b = "# A\n\n## The end\n", "# B\n\n## Last\n"
    links = "[一](a.zh.md#结尾) [二 a[i]](b.zh.md#最后) [三](code.py) `[四](x)`"
    files = {"a.md": a, "b.md": b, "code.py": ""}
    files["a.zh.md"] = stamps.stamped(f"# 甲\n\n## 结尾\n\n{links}", a)
    files["b.zh.md"] = stamps.stamped("# 乙\n\n## 最后\n", "older")
    write(tmp_path, files)
    prose = Prose({tmp_path / "a.md": "one/a.md", tmp_path / "b.md": "two/b.md"}, {})
    with speaking("zh"):
        translated, older = prose.markdown(tmp_path / "a.md"), prose.markdown(tmp_path / "b.md")
    assert "## 结尾 {#the-end}" in translated
    assert "[一](a.md#the-end) [二 a[i]](../two/b.md#last) 三 `[四](x)`" in translated
    assert "## Last {#last}" in older


@pytest.mark.parametrize(
    ("tag", "is_broken"),
    [
        ('<a href="../b.html#here">', False),
        ('<a href="https://example.com/">', False),
        ('<a href="../b.html#there">', True),
        ('<a href="b.html">', True),
        ('<a href="/b.html">', True),
        ('<link rel="stylesheet" href="https://example.com/font.css">', True),
        ('<script src="//example.com/a.js"></script>', True),
    ],
)
def test_a_link_must_lead_somewhere_and_nothing_loads_from_another_host(tmp_path, tag, is_broken):
    write(tmp_path, {"in/a.html": tag, "b.html": '<h1 id="here">'})
    assert bool(broken_links(tmp_path)) == is_broken


def test_a_book_replaces_an_earlier_one_and_nothing_else(tmp_path):
    out = tmp_path / "out"
    replace_book(out, write(tmp_path / "first", {"old/page.html": ""}))
    replace_book(out, second := write(tmp_path / "second", {"new/page.html": ""}))
    assert [path.parent.name for path in out.rglob("*.html")] == ["new"]
    write(out, {"new/notes.txt": "mine"})
    with pytest.raises(WarpbookError, match="new/notes.txt"):
        replace_book(out, second)
    assert (out / "new/notes.txt").read_text() == "mine"
