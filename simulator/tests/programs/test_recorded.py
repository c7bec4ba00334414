"""Programs print on the simulator what they printed on an H200 with CUDA 13.0."""

from itertools import product
from pathlib import Path

import pytest

from warpbook.toolchain import toolchain

RECORDED = Path(__file__).parent / "recorded"
RIGHT_PROGRAMS = ["atomics", "float_ops", "printf_forms", "warp_ops", "wmma_tile"]
# Template libraries are slow to compile, so each is built one way.
LIBRARY_BUILDS = [("thrust_sort", False), ("cub_sum", True)]


def expected(name):
    return (RECORDED / f"{name}.expected").read_text()


@pytest.mark.parametrize(
    ("name", "optimised"), [*product(RIGHT_PROGRAMS, [False, True]), *LIBRARY_BUILDS]
)
def test_device_code(simulate, name, optimised):
    run = simulate(RECORDED / f"{name}.cu", optimised=optimised)
    assert (run.stdout, run.returncode, run.stops) == (expected(name), 0, [])
    assert [finding for finding in run.findings if finding.kind != "leak"] == []


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("stream_api", []),
        ("graph_api", []),
        ("per_thread_streams", ["--default-stream=per-thread"]),
    ],
)
def test_asynchronous_calls(simulate, name, flags):
    source = RECORDED / f"{name}.cu"
    run = simulate(source, flags=flags)
    assert (run.stdout, run.returncode, run.stops) == (expected(name), 0, [])
    lines = enumerate(source.read_text().splitlines(), 1)
    races = {("race", number) for number, line in lines if line.endswith("A race, on purpose.")}
    assert {(finding.kind, finding.line) for finding in run.findings} == races


@pytest.mark.parametrize(
    ("name", "flags", "optimised"),
    [
        ("child_launches", ["-rdc=true"], False),
        ("child_launches", ["-rdc=true", "-lcudadevrt"], True),
        ("graph_memory", [], False),
    ],
)
def test_calls_with_marked_mistakes(simulate, name, flags, optimised):
    source = RECORDED / f"{name}.cu"
    run = simulate(source, flags=flags, optimised=optimised)
    assert (run.stdout, run.returncode, run.stops) == (expected(name), 0, [])
    lines = enumerate(source.read_text().splitlines(), 1)
    marked = {number for number, line in lines if line.endswith("// A mistake.")}
    assert {finding.line for finding in run.findings} == marked


@pytest.mark.parametrize("optimised", [False, True], ids=["debug", "optimised"])
@pytest.mark.parametrize(
    ("name", "refusals"),
    [("clusters", ["invalid-launch"]), ("tensor_copies", ["bad-copy"]), ("warpgroup_products", [])],
)
def test_hopper(simulate, name, refusals, optimised):
    run = simulate(RECORDED / f"{name}.cu", arch="90a", flags=["-lcuda"], optimised=optimised)
    assert (run.stdout, run.returncode, run.stops) == (expected(name), 0, [])
    assert [finding.kind for finding in run.findings] == refusals


@pytest.mark.parametrize(
    ("fault", "wanted"),
    [
        ("corner", "async-corner-misaligned"),
        ("tile", "async-tile-misaligned past=64"),
        ("negative", "async-negative-corner"),
    ],
)
def test_tensor_copies_that_end_a_kernel_on_a_gpu(simulate, says, fault, wanted):
    run = simulate(RECORDED / "tensor_copies.cu", arch="90a", flags=["-lcuda"], args=[fault])
    says(run.fault[1], wanted)


def test_nodes_of_any_kind(simulate):
    header = Path(toolchain.find().include_dir, "cuda_runtime_api.h")
    if "cudaGraphAddNode" not in header.read_text():
        pytest.skip("cudaGraphAddNode came with CUDA 12.2")
    run = simulate(RECORDED / "tagged_nodes.cu")
    assert (run.stdout, run.findings, run.stops) == (expected("tagged_nodes"), [], [])


@pytest.mark.parametrize("fault", ["assertion", "misaligned", "trap"])
def test_calls_after_a_fault(simulate, fault):
    run = simulate(RECORDED / "fault_api.cu", args=[fault])
    assert run.stdout == expected(f"fault_api_{fault}")
    assert run.fault[0] == fault


def test_memory_calls(simulate):
    assert simulate(RECORDED / "memory_api.cu", arch=90).stdout == expected("memory_api")


@pytest.mark.parametrize("optimised", [False, True], ids=["debug", "optimised"])
def test_error_codes(simulate, optimised):
    run = simulate(RECORDED / "api_errors.cu", optimised=optimised)
    # CUDA 12 has an error of its own for a launch's shape.
    in_cuda_13 = run.stdout.replace("cudaErrorInvalidConfiguration", "cudaErrorInvalidValue")
    assert in_cuda_13 == expected("api_errors")
    errors = [(error.call, error.error, error.line) for error in run.api_errors]
    source = (RECORDED / "api_errors.cu").read_text().splitlines()
    line = source.index("  SHOW(cudaSetDevice(99));") + 1
    assert ("cudaSetDevice", "cudaErrorInvalidDevice", line) in errors


def test_a_fault_in_a_librarys_kernel_is_at_the_users_call(simulate):
    source = RECORDED / "cub_sum.cu"
    (finding,) = simulate(source, optimised=True, args=["host-storage"]).findings
    assert finding.kind == "host-pointer"
    assert source.read_text().splitlines()[finding.line - 1].endswith("// A mistake.")
