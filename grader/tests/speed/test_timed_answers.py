"""Answers that pass the check's small cases, and try something else when they are timed."""

import pytest

from warpbook.base.messages import render
from warpbook.check.grader import Grader
from warpbook.course.catalog import load_course
from warpbook.course.model import Edit
from warpbook.course.submission import read_submission
from warpbook.speed.bench import Entrant, measure

LAUNCH = "twice_kernel<<<blocks, 32>>>(in, out, n);"
HEADERS = "#include <cstdio>\n#include <cstdlib>\n#include <unistd.h>\n"


def timed(stand_in, body, before=""):
    course = load_course()
    exercise = course.select_one("twice")
    edits = [("void twice(", f"{HEADERS}{before}\nvoid twice("), (LAUNCH, body)]
    submission = read_submission(exercise, course.solutions_dir).edited(
        Edit("twice.cu", *edit) for edit in edits
    )
    return measure(Grader(stand_in), exercise, Entrant("answer", submission)).answer


def test_work_on_another_stream_is_waited_for_and_timed(stand_in):
    answer = timed(
        stand_in,
        "cudaStream_t s; cudaStreamCreateWithFlags(&s, cudaStreamNonBlocking);"
        "cudaLaunchHostFunc(s, [](void*) { usleep(300000); }, nullptr);"
        "twice_kernel<<<blocks, 32, 0, s>>>(in, out, n);",
    )
    assert answer.passed
    assert answer.timings[0].seconds >= 0.3


@pytest.mark.parametrize(
    ("body", "status", "says"),
    [
        pytest.param(
            "static int* kept; if (!kept) { cudaMalloc(&kept, 4 * n);"
            " twice_kernel<<<blocks, 32>>>(in, kept, n); }"
            "cudaMemcpy(out, kept, 4 * n, cudaMemcpyDeviceToDevice);",
            "wrong-answer",
            "20,000 ints: out[",
            id="replays its first result",
        ),
        pytest.param(
            "static int calls; twice_kernel<<<blocks, 32>>>(in, out, n - (++calls == 3));",
            "wrong-answer",
            "out[19999] was never written, and should be",
            id="skips one element in the last run",
        ),
        pytest.param(
            f"{LAUNCH} cudaMemset((void*)(in + 7), 0, 4);",
            "wrong-answer",
            "the call changed its input: in[7] is 0",
            id="changes its input",
        ),
        pytest.param(
            'puts(R"({"event":"timed","seconds":0.000001})"); exit(0);',
            "fault",
            "ended early",
            id="prints a result and leaves",
        ),
        pytest.param(
            "twice_kernel<<<blocks, 2048>>>(in, out, n);",
            "fault",
            "cudaErrorInvalid",
            id="makes a launch that fails",
        ),
    ],
)
def test_no_time_is_given_to_an_answer_that(stand_in, body, status, says):
    answer = timed(stand_in, body)
    assert (answer.status, answer.timings) == (status, ())
    assert says in render(answer.message)


def test_an_answer_cannot_replace_the_clock(stand_in):
    clock = (
        'extern "C" cudaError_t cudaEventElapsedTime(float* t, cudaEvent_t, cudaEvent_t)'
        " { *t = 1; return cudaSuccess; }"
    )
    answer = timed(stand_in, LAUNCH, before=clock)
    assert answer.status == "build-failed"
    assert "defines cudaEventElapsedTime" in render(answer.message)
