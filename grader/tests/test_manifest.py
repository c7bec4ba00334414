from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import render
from warpbook.course.catalog import load_course
from warpbook.course.manifest import read_chapter
from warpbook.course.model import EntryPoint
from warpbook.teach.proof.standards import lesson_lapses

COURSE = Path(__file__).parent / "course"
MANIFEST = (COURSE / "chapters" / "ch01_basics" / "chapter.toml").read_text()


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("course") / "ch01_basics" / "chapter.toml"
    path.parent.mkdir()

    def read_text(text):
        path.write_bytes(text.encode())
        return read_chapter(path)

    return read_text


def test_a_manifest_saved_on_windows_reads_the_same(read):
    assert read("\ufeff" + MANIFEST.replace("\n", "\r\n")) == read(MANIFEST)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("version = 1", "version = 2", "files of version 1"),
        ("points = 2", 'points = "2"', "ch01.twice, points: it must be a number"),
        ("forbid =", "forbids =", "ch01.twice: unknown key `forbids`"),
        ('"ch01.paint"', '"ch01.twice"', "ch01.twice is listed twice"),
        ('"ch01.paint"', '"ch02.paint"', "must look like ch01.some_name"),
        (
            'finding = "out-of-bounds"',
            'finding = "oob"',
            "mistake 1, finding: 'oob' is not one of out-of-b",
        ),
        ("points = 2", 'points = 2\nbuild = "ninja"', "'ninja' is not one of cmake, make, nvcc"),
        ('forbid = ["leak"]', 'forbid = "leaks"', "forbid 1: 'leaks' is not one of out-of-b"),
        ("points = 2", 'points = 2\nfiles = ["../x.cu"]', "must stay inside"),
        ("points = 2", 'points = 2\nlibraries = "cufft"', "'cufft' is not one of cublas, curand"),
        (
            "points = 2",
            'points = 2\nbuild = "make"\nfiles = ["twice.cu", "Makefile"]\nprogram = "p"\n'
            "relocatable = true",
            "`relocatable` goes with neither",
        ),
        ("title = ", "title ", "is not valid TOML"),
    ],
)
def test_a_slip_is_named_with_its_place(read, old, new, words):
    with pytest.raises(WarpbookError) as error:
        read(MANIFEST.replace(old, new))
    assert words in str(error.value)


@given(
    line=st.sampled_from([line for line in MANIFEST.splitlines() if " = " in line]),
    value=st.sampled_from(
        ['""', '"("', "0", "-1", "true", "1.5", "[]", "[[]]", "[1]", '["a"]', "{}", "[{}]"]
    ),
)
def test_any_value_is_read_or_refused_by_name(read, line, value):
    try:
        chapter = read(MANIFEST.replace(line, f"{line.partition(' = ')[0]} = {value}", 1))
    except WarpbookError as error:
        assert "chapter.toml" in str(error)
    else:
        assert len(chapter.exercises) == 3


NAMES = st.from_regex(r"[a-z_][a-z0-9_]{0,8}", fullmatch=True)
TYPES = st.sampled_from(["int ", "const float* ", "unsigned char *", "std::size_t "])


@given(NAMES, st.lists(st.tuples(TYPES, NAMES), max_size=6))
def test_an_entry_knows_its_names(name, parameters):
    entry = EntryPoint(f"__global__ void {name}({', '.join(map(''.join, parameters))})")
    assert (entry.name, entry.parameter_names) == (name, [word for _, word in parameters])


@pytest.mark.parametrize(
    ("selectors", "names"),
    [
        (["ch02"], ["linked"]),
        (["2"], ["linked"]),
        (["CH01.Twice"], ["twice"]),
        (["pain", "greet", "paint"], ["greet", "paint"]),
        ([str(COURSE / "exercises/ch01_basics/twice.cu")], ["twice"]),
    ],
)
def test_selectors(selectors, names):
    assert [exercise.name for exercise in load_course(COURSE).select(selectors)] == names


def test_a_lesson_may_not_drift_from_its_sources(workbook):
    chapter = load_course().chapters[1]
    lesson = (
        "![a figure](chapter.toml) linked\n<!-- from: exercises/ch02_builds/linked/kernel.cu -->\n"
        "```cpp\n__device__ int factor();\n// ...\nint main() {}\n```\n"
    )
    chapter.lesson.write_text(lesson)
    assert list(lesson_lapses(chapter, workbook.root)) == []
    chapter.lesson.write_text(
        lesson.replace("factor", "divisor").replace("chapter.toml", "gone.svg")
    )
    assert list(map(render, lesson_lapses(chapter, workbook.root))) == [
        "the lesson links to gone.svg, which is missing",
        "the lesson's excerpt of exercises/ch02_builds/linked/kernel.cu no longer matches it",
    ]


def test_a_budget_keeps_the_authors_order(workbook):
    manifest = workbook.root / "chapters/ch01_basics/chapter.toml"
    first = "warp_instructions = 9, global_store_sectors = 64"
    manifest.write_text(manifest.read_text().replace("global_store_sectors = 64", first))
    limits = load_course().select_one("paint").budget.limits
    assert list(limits) == ["warp_instructions", "global_store_sectors"]
