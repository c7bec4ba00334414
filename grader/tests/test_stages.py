"""What a check reaches beyond its small cases, and which line a failure quotes."""

import pytest

from answers import KERNEL, add_large_case
from warpbook.base import processes
from warpbook.base.messages import within
from warpbook.course.submission import Place
from warpbook.course.verdict import Replay

LAUNCH = "twice_kernel<<<blocks, 32>>>(in, out, n);"


def said(text, message_id):
    return [each.args for each in within(text) if each.id == message_id]


def test_a_large_case_runs_last_and_as_optimised_code(workbook):
    add_large_case(workbook, 5_000_000)
    assert workbook.grade("twice").status == "passed"
    only_optimised = f"{KERNEL}\n#ifndef __CUDACC_DEBUG__\n  if (i == 77777) out[i] = 0;\n#endif"
    verdict = workbook.grade("twice", [KERNEL, only_optimised])
    assert (verdict.case, verdict.replay) == ("n = 5000000", Replay(75, large=True))
    assert verdict.place == Place("twice.cu", 5)


def test_an_access_that_only_optimised_code_misaligns_fails(workbook):
    in_pairs = """if (i == 0 && n > 2) {
    const int2 two = *reinterpret_cast<const int2*>(in + 1);
    *reinterpret_cast<int2*>(out + 1) = make_int2(2 * two.x, 2 * two.y);
  }
  if (i < n && (n <= 2 || i == 0 || i > 2)) out[i] = 2 * in[i];"""
    verdict = workbook.grade("twice", [KERNEL, in_pairs])
    assert [finding.kind for finding in verdict.findings] == ["misaligned"]
    assert said(verdict.case, "check-optimised")


def test_an_answer_that_needs_one_order_of_atomics_fails(workbook):
    ticket = "if (i < n) out[atomicAdd(&next, 1) - first] = 2 * in[i];"
    edits = [
        [
            "__global__ void twice_kernel(",
            "__device__ int next;\n__global__ void twice_kernel(int first, ",
        ],
        [KERNEL, ticket],
        [LAUNCH, "static int first; twice_kernel<<<blocks, 32>>>(first, in, out, n); first += n;"],
    ]
    verdict = workbook.grade("twice", *edits)
    assert (verdict.status, len(said(verdict.case, "check-in-order"))) == ("wrong-answer", 1)
    assert verdict.replay.order > 0


def test_the_two_compilers_of_a_build_share_no_temporary_folder(workbook, monkeypatch):
    folders, run = [], processes.run

    def watched(command, **options):
        if "twice.cu" in command:
            folders.append(options["environment"]["TMPDIR"])
        return run(command, **options)

    monkeypatch.setattr(processes, "run", watched)
    workbook.stop_sharing("builds")
    assert workbook.grade("twice").status == "passed"
    assert len(set(folders)) == len(folders) == 2


def test_a_lambda_builds(workbook):
    edits = [
        ["__global__ void twice_kernel(", "template <class F> __global__ void twice_kernel(F f, "],
        ["2 * in[i]", "f(in[i])"],
        [">>>(in,", ">>>([] __device__(int x) { return 2 * x; }, in,"],
    ]
    add_large_case(workbook, 5_000_000)
    assert workbook.grade("twice", *edits).status == "passed"


@pytest.mark.parametrize(
    ("edit", "line", "kind"),
    [
        (
            [
                KERNEL,
                f"{KERNEL}\n  if (i == 7 && i < n) out[i] = 0;\n  if (i + 1 == n) out[i] += 0;",
            ],
            4,
            "store",
        ),
        ([KERNEL, f"{KERNEL}\n  if (i == 7 && i < n) atomicAdd(out + i, 1);"], 4, "atomic"),
        ([LAUNCH, f"{LAUNCH}\n  cudaMemset(out, 0, 4);"], 9, "memset"),
    ],
)
def test_the_quoted_line_wrote_the_wrong_element(workbook, edit, line, kind):
    verdict = workbook.grade("twice", edit)
    assert verdict.place == Place("twice.cu", line)
    assert [args["kind"] for args in said(verdict.message, "judge-wrote-element")] == [kind]


def test_a_mistake_that_needs_the_earlier_cases_gets_its_line_too(workbook):
    remembered = "static int calls; if (++calls > 1) cudaMemset(out, 0, 4);"
    verdict = workbook.grade("twice", [LAUNCH, f"{LAUNCH}\n  {remembered}"])
    assert verdict.place == Place("twice.cu", 9)


def test_a_copy_hands_on_the_line_that_made_the_value(workbook):
    staged = (
        "int* own; cudaMalloc(&own, 4 * n); twice_kernel<<<blocks, 32>>>(in, own, n);"
        "cudaMemcpy(out, own, 4 * n, cudaMemcpyDefault); cudaFree(own);"
    )
    verdict = workbook.grade("twice", ["2 * in[i]", "3 * in[i]"], [LAUNCH, staged])
    assert verdict.place == Place("twice.cu", 3)


def test_no_line_is_quoted_for_an_element_that_nothing_wrote(workbook):
    verdict = workbook.verdict("twice")
    assert (verdict["status"], verdict["line"]) == ("wrong-answer", 0)


def test_one_case_runs_alone_with_all_its_output(workbook):
    source = workbook.file("twice.cu")
    source.write_text(
        "#include <cstdio>\n"
        + source.read_text().replace(KERNEL, f'{KERNEL} printf("thread %d of %d\\n", i, n);')
    )
    result = workbook.run("check", "twice", "--case", "N=1")
    assert (result.returncode, result.stdout.count(" of 1\n")) == (0, 32)
    assert not workbook.json("list")["exercises"][1]["passed"]
    assert workbook.verdict("twice", "--case", "n = 9001")["case"] == "n = 9001"


def test_a_large_case_can_be_chosen(workbook):
    add_large_case(workbook, 5_000_000)
    assert workbook.verdict("twice", "--case", "n = 5000000")["case"] == "n = 5000000"


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["twice", "--case", "n = 2"], "n = 1; n = 33; n = 9001"),
        (["ch01", "--case", "n = 1"], "one exercise"),
    ],
)
def test_a_case_that_cannot_be_run_is_refused(workbook, arguments, complaint):
    result = workbook.run("check", *arguments)
    assert (result.returncode, complaint in result.stderr) == (2, True)
