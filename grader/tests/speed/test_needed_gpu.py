"""Exercises that name the GPU that they need. The stand-in is an sm_75."""

import json
import shutil
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import render
from warpbook.check.grader import Grader
from warpbook.commands import cli
from warpbook.commands.run import chosen_architecture
from warpbook.course.architecture import built_for
from warpbook.course.catalog import load_course
from warpbook.course.submission import read_submission

TELL = """#include <cstdio>
__global__ void tell() {
#ifdef __CUDA_ARCH_FEAT_SM90_ALL
  printf("Hopper's own\\n");
#elif defined(__CUDA_ARCH__)
  printf("%d\\n", __CUDA_ARCH__);
#endif
}
int main() { tell<<<1, 1>>>(); cudaDeviceSynchronize(); }
"""
HOPPER_ONLY = """#if defined(__CUDA_ARCH__) && !defined(__CUDA_ARCH_FEAT_SM90_ALL)
#error Not built for sm_90a
#endif
"""


def set_key(workbook, line, name="twice"):
    """For the whole chapter if there is no name."""
    manifest = workbook.file("chapter.toml", "chapters/ch01_basics")
    before = f'.{name}"\n' if name else "version = 1\n"
    manifest.write_text(manifest.read_text().replace(before, f"{before}{line}\n"))


def need_hopper(workbook):
    set_key(workbook, 'architectures = ["90a"]')
    for path in (workbook.file("twice.cu"), workbook.file("twice.cu", "solutions")):
        path.write_text(path.read_text() + HOPPER_ONLY)


def in_process(*words):
    """Here, so that the stand-in GPU is found."""
    application = cli._application(words[0])
    return CliRunner().invoke(application, list(map(str, words)), catch_exceptions=False)


@pytest.mark.parametrize(
    ("needed", "targets"),
    [
        (75, [75, 86, 90, 120]),
        (80, [None, 86, 90, 120]),
        (90, [None, None, 90, 120]),
        ("90a", [None, None, "90a", None]),
    ],
)
def test_later_gpus_run_everything_but_hoppers_own_code(needed, targets):
    assert [built_for(needed, gpu) for gpu in (75, 86, 90, 120)] == targets


def test_a_chapters_architectures_hold_for_the_exercises_that_name_none(workbook):
    set_key(workbook, "architectures = 80", name="")
    set_key(workbook, 'architectures = ["90a", 86]')
    exercises = load_course().exercises
    assert [each.architectures for each in exercises] == [(80,), ("90a", 86), (80,), (75,)]
    assert exercises[1].needed_architecture == 86


@pytest.mark.parametrize("name", ["twice", ""])
def test_a_mistyped_architecture_is_named(workbook, name):
    set_key(workbook, 'architectures = ["sm_80"]', name)
    with pytest.raises(WarpbookError, match=r"architectures 1: 'sm_80' is not one of .*90a"):
        load_course()


def test_a_challenge_cannot_be_for_the_simulator_only(challenge):
    set_key(challenge, "simulator_only = true")
    with pytest.raises(WarpbookError, match="cannot be `simulator_only`"):
        load_course()


@pytest.mark.parametrize(
    ("name", "line", "own", "why"),
    [
        ("twice", "architectures = 80", 75, "ch01.twice needs sm_80, and the stand-in is sm_75."),
        ("twice", 'architectures = "90a"', 120, "needs sm_90a, and the stand-in is sm_120."),
        ("greet", "simulator_only = true", 75, "ch01.greet runs only on the simulator."),
    ],
)
def test_the_simulator_judges_alone_and_says_why(challenge, stand_in, name, line, own, why):
    set_key(challenge, line, name)
    course, grader = load_course(), Grader(replace(stand_in, architecture=own))
    exercise = course.select_one(name)
    for _ in ("afresh", "from the cache"):
        verdict = grader.grade(exercise, read_submission(exercise, course.solutions_dir))
        assert (verdict.status, verdict.backends) == ("passed", ("sim",))
        assert render(verdict.without_gpu).endswith(why)


def test_the_reason_is_in_the_json_and_in_a_list_of_verdicts(challenge, stand_in):
    set_key(challenge, "architectures = 80")
    words = ["check", "twice", "greet", "--solutions", "--backend", "gpu"]
    greet, twice = json.loads(in_process(*words, "--json").stdout)["exercises"]
    assert (greet["without_gpu"], greet["backends"]) == ("", ["sim", "gpu"])
    assert twice["without_gpu"] == "ch01.twice needs sm_80, and the stand-in is sm_75."
    assert "The speed mark needs a GPU of sm_80 or later." in twice["message"]
    assert twice["without_gpu"] in in_process(*words).stdout


def test_bench_estimates_what_the_gpu_cannot_run(challenge, stand_in):
    need_hopper(challenge)
    result = in_process("bench", "--solutions")
    assert result.exit_code == 0 and "estimated, so no mark" in result.stdout
    assert "needs sm_90a, and the stand-in is sm_75." in result.stdout


@pytest.mark.parametrize("command", ["profile", "bench"])
def test_no_estimate_is_made_for_a_gpu_that_cannot_run_it(challenge, command):
    set_key(challenge, "architectures = 80")
    refused = challenge.run(command, "twice", "--gpu", "t4")
    assert refused.returncode == 2
    assert "needs sm_80, and the NVIDIA T4 is sm_75. Name another with --gpu" in refused.stderr


def test_bench_goes_on_with_the_challenges_that_suit_the_named_gpu(challenge):
    for tree in ("chapters", "exercises"):
        shutil.copytree(challenge.root / tree / "ch01_basics", challenge.root / tree / "ch03_copy")
    copy = challenge.root / "chapters/ch03_copy/chapter.toml"
    copy.write_text(copy.read_text().replace("ch01.", "ch03."))
    set_key(challenge, "architectures = 80")
    result = challenge.run("bench", "--gpu", "t4", "--json")
    assert [each["id"] for each in json.loads(result.stdout)["exercises"]] == ["ch03.twice"]
    assert "needs sm_80, and the NVIDIA T4 is sm_75. It is left out." in result.stderr


def test_show_and_trace_build_for_hopper(challenge):
    need_hopper(challenge)
    assert "i = 31" in challenge.run("trace", "twice").stdout
    challenge.solve("twice.cu")
    shown = challenge.run("show", "twice")
    assert shown.returncode == 0 and "The speed mark needs a Hopper GPU" in shown.stdout
    page = (challenge.root / "pictures/ch01.twice.html").read_text()
    assert "on an NVIDIA H200" in page


def test_points_for_speed_on_such_a_gpu_are_refused_before_any_grading(challenge, stand_in):
    set_key(challenge, "architectures = 80")
    root = challenge.root
    shutil.copytree(root / "solutions/ch01_basics", root / "class/s1")
    (root / "lab.toml").write_text('exercises = ["twice"]\nmarks = { gold = 4 }')
    words = ["grade", root / "class", "--assignment", root / "lab.toml", "--out", root / "out"]
    with pytest.raises(WarpbookError, match=r"\[marks\] cannot be timed here: .* needs sm_80"):
        in_process(*words, "--no-sandbox")
    assert not list(root.glob("out/.work/verdicts/*"))

    (root / "lab.toml").write_text('exercises = ["twice"]')
    assert in_process(*words, "--no-sandbox").exit_code == 0
    assert json.loads((root / "out/results.json").read_text())["students"][0]["total"] == 2


@pytest.mark.parametrize(("typed", "said"), [("90a", "Hopper's own"), ("8.6", "860")])
def test_run_builds_for_the_architecture_that_is_named(workbook, typed, said):
    (workbook.root / "tell.cu").write_text(TELL)
    assert workbook.run("run", "tell.cu", "--arch", typed).stdout == f"{said}\n"


def test_an_architecture_may_be_typed_in_any_usual_way():
    typed = ("80", "sm_80", "8.0", "SM_90a", "9.0a", None)
    assert list(map(chosen_architecture, typed)) == [80, 80, 80, "90a", "90a", 75]


@pytest.mark.parametrize("typed", ["81", "80a", "hopper"])
def test_an_unknown_architecture_is_refused_with_the_known_ones(workbook, typed):
    (workbook.root / "tell.cu").write_text(TELL)
    refused = workbook.run("run", "tell.cu", "--arch", typed)
    assert refused.returncode == 2 and "--arch must be one of" in refused.stderr
    assert "80, " in refused.stderr and "90a" in refused.stderr
