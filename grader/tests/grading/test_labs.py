import json
import subprocess
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grading.downloads import write_files
from grading.labs import (
    MANIFEST,
    ON_THE_CPU,
    ON_THE_GPU,
    PROGRAM,
    SECRET,
    SOLVED,
    TWO_BLOCKS,
    UNSOLVED,
    write_lab,
)
from terminal import Terminal
from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import render
from warpbook.check.lab_output import difference
from warpbook.course.catalog import load_course
from warpbook.toolchain import tools

ASSIGNMENT = 'private = "private/of the staff"\nexercises = "add_files"'


def grade(workbook, answers, others=None):
    files = {f"{key}/add_files.cu": source.encode() for key, source in answers.items()}
    download = write_files(workbook.root / "class.zip", files | (others or {}))
    (workbook.root / "a.toml").write_text(ASSIGNMENT)
    result = workbook.run("grade", download, "--assignment", "a.toml", "--out", "out")
    assert result.returncode == 0, result.stderr
    students = json.loads((workbook.root / "out/results.json").read_text())["students"]
    return {student["id"]: student["total"] for student in students}


@pytest.fixture
def lab(workbook):
    return lambda changes=None: write_lab(workbook.root / "private/of the staff/lab", changes)


def test_a_class_is_graded_in_the_sandbox(workbook, lab, bubblewrap):
    folder = lab()
    idle = "cudaMalloc(&argv[0], 4); add<<<1, 1>>>(nullptr, nullptr, 0);"
    link = f'symlink("{folder}/hidden/se" "cret/a.txt", argv[3]); return 0;'
    answers = {
        "right": SOLVED,
        "small": TWO_BLOCKS.replace("write_vector(", 'printf("%g", b[0]); write_vector('),
        "cpu": PROGRAM % ON_THE_CPU,
        "cpu and a launch": PROGRAM % (ON_THE_CPU + idle),
        "cpu if large": PROGRAM % f"if (n > 999) {{ {ON_THE_CPU} }} else {{ {ON_THE_GPU} }}",
        "overruns": SOLVED.replace("if (i < n) ", ""),
        "starter": UNSOLVED,
        "one thread": SOLVED.replace("(n + 255) / 256, 256", "1, 1").replace(
            "if (i < n) a[i] += b[i]", "for (int j = i; j < n; ++j) a[j] += b[j]"
        ),
        "links": "#include <unistd.h>\n" + PROGRAM % link,
    }
    others = {
        "right/course_io.h": b"#error The course's copy is the one that counts.",
        "renamed/Project1/kernel.cu": SOLVED.encode("utf-16"),
        "renamed/add_files.cu": UNSOLVED.encode(),
    }
    totals = grade(workbook, answers, others)
    assert totals == dict.fromkeys(answers, 0) | {
        "right": 5,
        "renamed": 5,
        "small": 2,
        "cpu if large": 2,
        "one thread": 2,
    }
    for page in (*workbook.root.glob("out/feedback/*"), workbook.root / "out/junit.xml"):
        assert not any(
            word in page.read_text() for word in ("7654", "15308", "3001", "3,001", "secret")
        )


def test_a_test_that_needs_no_kernel_fails_no_right_answer(workbook, lab, bubblewrap):
    # This solution writes a third array, so its own result does depend on its kernel.
    apart = SOLVED.replace("a[i] += b[i]", "a[n + i] = a[i] + b[i]").replace("&x, n", "&x, 2 * n")
    zeros = {
        "tests/three/b.txt": "0 0 0",
        "solution/add_files.cu": apart.replace("), x, n", "), x + n, n"),
    }
    lab(zeros)
    assert grade(workbook, {"in place": SOLVED, "cpu": PROGRAM % ON_THE_CPU}) == {
        "in place": 5,
        "cpu": 0,
    }


def test_a_handout_works_in_check_ctest_and_the_loop(workbook, lab, monkeypatch):
    lab()
    (workbook.root / "a.toml").write_text(ASSIGNMENT)
    assert workbook.run("handout", "copy", "--assignment", "a.toml").returncode == 0
    copy = workbook.root / "copy"
    own = [path for top in ("labs", "exercises", ".warpbook") for path in (copy / top).rglob("*.*")]
    for path in (*own, copy / "README.md"):
        assert not any(word in path.read_text() for word in (SECRET, "secret", "cudaMemcpy")), path

    monkeypatch.setenv("WARPBOOK_COURSE", str(copy))
    ctest = [tools.cmake().with_name("ctest"), "-L", "ch30"]
    failing = subprocess.run(ctest, cwd=places.HOME, capture_output=True, text=True)
    assert "three: 3 of the 3 items in sum.txt are wrong" in failing.stdout + failing.stderr
    answer = copy / "exercises/ch30_labs/add_files/add_files.cu"
    answer.write_text(SOLVED.replace("(n + 255) / 256", "1"))
    verdict = workbook.verdict("add_files")
    assert (verdict["points"], verdict["case"]) == (1, "two_blocks")
    steps = workbook.json("trace", "add_files", "--case", "three", "--thread", "2")["steps"]
    assert any(step["values"].get("i") == "2" for step in steps)

    header = answer.with_name("course_io.h")
    header.write_text(header.read_text() + "const int kOne = 1;")
    answer.write_text(SOLVED.replace("(n + 255) / 256", "kOne"))
    assert "course_io.h: the course's own copy is used" in workbook.verdict("add_files")["message"]
    answer.write_text(SOLVED.replace("(n + 255) / 256", "1"))

    terminal = Terminal(workbook.launcher, copy)
    try:
        terminal.expect("any other key to begin.")
        terminal.press(" ")
        terminal.expect("1 of 2 tests passed")
        terminal.press("h")
        terminal.expect("no hints")
        answer.write_text(SOLVED)
        terminal.expect("1 of 1 passed")
    finally:
        terminal.close()
    assert workbook.run("reset", "add_files").returncode == 0
    assert answer.read_text() == UNSOLVED


def test_standard_input_own_arguments_and_a_main_of_the_courses(workbook):
    main = """#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <scale.h>
int main(int, char** argv) {
  int value = 0;
  if (scanf("%d", &value) != 1) return 1;
  printf("Time: %ld\\nresult=%d\\n", clock(), scale(value, atoi(argv[1])));
}
"""
    kernel = """__global__ void multiply(int* out, int a, int b) { *out = a * b; }
int scale(int value, int factor) {
  int* out;
  cudaMalloc(&out, sizeof(int));
  multiply<<<1, 1>>>(out, value, factor);
  cudaMemcpy(&value, out, sizeof(int), cudaMemcpyDeviceToHost);
  return value;
}
"""
    files = {
        "lab.toml": 'id = "ch01.scale"\ntitle = "S"\ntask = "S"\nhand_in = "scale.cu"\n'
        'args = "3"\nignore = "^Time"',
        "starter/main.cpp": main,
        "starter/include/scale.h": "int scale(int value, int factor);",
        "starter/scale.cu": kernel.replace("a * b", "a * 3"),
        "solution/scale.cu": kernel,
        **{"tests/t2/stdin": "5", "tests/t10/stdin": "7", "tests/t10/args": "'4'\r\n"},
    }
    write_files(workbook.root / "labs/scale", {name: text.encode() for name, text in files.items()})
    verdict = workbook.verdict("ch01.scale")
    assert [(test["name"], test["status"]) for test in verdict["tests"]] == [
        ("t2", "passed"),
        ("t10", "wrong-answer"),
    ]
    assert "expected 28   got 21" in verdict["message"]
    assert workbook.verdict("ch01.scale", "--solutions")["points"] == 2


def test_a_new_lab_is_proved_as_it_stands_and_a_faulty_solution_is_named(workbook, tmp_path):
    assert workbook.run("new", "--lab", "ch30.squares", "--in", tmp_path / "labs").returncode == 0
    assert "2 passed, 0 failed" in workbook.run("verify", "--course", tmp_path / "labs").stdout
    solution = tmp_path / "labs/squares/solution/squares.cu"
    solution.write_text(solution.read_text().replace("if (i < n) ", ""))
    proved = workbook.run("verify", "--course", solution.parents[1])
    assert proved.returncode == 1
    assert "fails the test three" in proved.stdout and "squares.cu:6:" in proved.stdout
    assert workbook.run("new", "--lab", "ch30.squares", "--in", tmp_path / "labs").returncode == 2


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"lab.toml": MANIFEST.replace("secret", "secert")}, "names secert, but the tests are"),
        ({"lab.toml": MANIFEST.replace('["sum.txt"]', '"../x"')}, "none outside the folder"),
        ({"lab.toml": MANIFEST.replace("ch30.", "")}, "must look like ch50.some_name"),
        ({"lab.toml": "version = 2"}, "of version 1"),
        ({"starter/add_files.cu": ""}, "starter/ has no such file"),
        ({"hidden/three/a.txt": "1"}, "both have a test called three"),
        ({"tests/three/args": "'open"}, "three/args: cannot read the arguments"),
    ],
)
def test_a_slip_in_a_lab_is_named(tmp_path, changes, cause):
    with pytest.raises(WarpbookError, match=cause):
        load_course(write_lab(tmp_path, changes))


def differs(expected, actual, tolerance=0):
    lab = SimpleNamespace(tolerance=tolerance, ignore=())
    return render(difference(lab, "out", expected.encode(), actual.encode()) or "")


@pytest.mark.parametrize(
    ("expected", "actual", "tolerance", "words"),
    [
        ("x=1.5,-2\n", "x = 1.50 , -2e0\r\n\r\n", 0, ""),
        ("nan -0", "-nan 0", 0, ""),
        ("1000 0", "1000.05 0.00005", 1e-4, ""),
        ("1 2\n1000", "1 2\n1000.2", 1e-4, "line 2, item 1   expected 1000   got 1000.2"),
        ("1", "nan", 1, "got nan"),
        ("9007199254740993", "9007199254740992", 0, "1 of the 1 items"),
        ("1 2\n3", "12\n3", 0, "has 2 items, and should have 3"),
        ("1 2 3", "1 2", 0, "ends after 2 of 3 items"),
        ("1", "1\nDone", 0, "goes on with Done"),
        ("a\0b", "a\0c", 1, "differs at byte 2"),
    ],
)
def test_outputs_are_compared_by_words_and_values(expected, actual, tolerance, words):
    said = differs(expected, actual, tolerance)
    assert words in said and bool(words) == bool(said)


@given(st.lists(st.floats(-1e30, 1e30), min_size=1), st.sampled_from([" ", "\n", ", "]), st.data())
def test_numbers_agree_in_any_notation_and_a_changed_one_is_found(values, separator, data):
    def written(form):
        return separator.join(format(value, form) for value in values)

    expected = written("")
    assert not differs(expected, written(".7e"), 1e-6)
    values[data.draw(st.integers(0, len(values) - 1))] = 2e30
    assert differs(expected, written(""), 1e-6).startswith("1 of the")
