import pytest
from msgspec.structs import replace

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import render
from warpbook.course.catalog import load_course
from warpbook.course.model import Challenge
from warpbook.course.submission import read_submission
from warpbook.speed.model import Speed, Timing, Trial
from warpbook.teach.proof.standards import challenge_lapses
from warpbook.views.speed import speed_page

BANDS = Challenge(baseline="CUB", marks={"bronze": 0.25, "silver": 0.5, "gold": 1.0})


def trial(label, *seconds, operations=0):
    timings = (Timing(f"case {n}", s, 1e9, operations) for n, s in enumerate(seconds))
    return Trial(label, timings=tuple(timings))


def page_of(speed, width=80):
    course = load_course()
    exercise = replace(course.select_one("twice"), challenge=BANDS)
    submission = read_submission(exercise, course.solutions_dir)
    return speed_page(exercise, submission, speed, width).text.plain


@pytest.mark.parametrize(
    ("seconds", "mark"),
    [((5, 1), ""), ((4, 1), "bronze"), ((0.1, 2), "silver"), ((1.004, 1), "gold")],
)
def test_the_worst_case_decides_the_mark_as_its_ratio_is_shown(seconds, mark):
    assert Speed("card", trial("CUB", 1, 1), trial("answer", *seconds)).mark(BANDS) == mark


def test_the_chart_runs_from_naive_to_the_baseline(workbook):
    steps = (trial("naive", 1), Trial("tiles", "fault", "It is too large."))
    speed = Speed("card", trial("CUB", 0.001), trial("your answer", 0.002), steps)
    assert page_of(speed, 70).splitlines() == [
        "ch01.twice  silver (timed on the card)",
        "  case 0",
        "    naive        1000.000 ms    1.0 GB/s  <0.01x  ▏",
        "  > your answer     2.000 ms    500 GB/s   0.50x  █████████▌",
        "    CUB             1.000 ms  1,000 GB/s   1.00x  ███████████████████",
        "  No bar for tiles. It is too large.",
        "  It runs at 0.50 times the speed of CUB. The marks begin at: bronze",
        "  0.25, silver 0.50, gold 1.00.",
    ]


def test_arithmetic_is_shown_in_teraflops(workbook):
    both = trial("both", 0.002, operations=1e11)
    assert "50.0 TFLOP/s" in page_of(Speed("card", both, both))


def test_a_wrong_timed_run_has_no_mark_and_points_at_the_entry(workbook):
    speed = Speed("card", trial("CUB", 1), Trial("answer", "wrong-answer", "out[9] is 0"))
    assert (speed.mark(BANDS), speed.ratio) == ("", None)
    assert "twice.cu:6" in page_of(speed)


def rewrite(workbook, old, new):
    manifest = workbook.root / "chapters" / "ch01_basics" / "chapter.toml"
    manifest.write_text(manifest.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("silver = 900", "silver = 1000", "higher ratio"),
        (", gold = 999", "", "must give bronze, silver and gold"),
        ('"one_block.cu"', '"../one_block.cu"', "name of a `file`"),
        ('entry = "void twice(const int* in, int* out, int n)"', "", "needs an `entry`"),
    ],
)
def test_a_slip_in_a_challenge_is_named(challenge, old, new, says):
    rewrite(challenge, old, new)
    with pytest.raises(WarpbookError, match=says):
        load_course()


def test_verify_objects_to_a_missing_file_and_a_step_with_another_entry(challenge):
    rewrite(challenge, 'file = "one_block.cu"', 'exercise = "ch01.paint"')
    (challenge.root / "chapters/ch01_basics/challenges/twice_baseline.cu").unlink()
    course = load_course()
    assert list(map(render, challenge_lapses(course.select_one("twice"), course.exercises))) == [
        "its challenge lacks twice_baseline.cu",
        "its step ch01.paint is no exercise with the same entry",
    ]
