"""A slice of the prelude makes no difference but to the time."""

import os
import re
import subprocess
from dataclasses import replace

import pytest

from same_code import made_by
from warpbook.build import slicing
from warpbook.build.compiler import DEVICE_LAMBDAS, Steps, Target, clean_environment, plain_nvcc
from warpbook.build.own_program import build_program
from warpbook.build.slicing import slicing_nvcc

OPTIONS = ["-std=c++17", "-arch=sm_75", "-c"]
SUBTLE = """
#include <cassert>
#define PASTED(name) name##f
#define M_PI 3  // A warning names the prelude's own.
template <class T> __global__ void overloads(T* x, int n) {
  assert(n > 0);
  x[0] = abs(x[1]) + min(n, 2u) + pow(x[2], 2) + PASTED(sqrt)(x[3]) + __ldg(x) + isnan(x[4]);
  for (const int step : {1, 2}) atomicAdd(x, __shfl_xor_sync(~0u, x[step], step));
  delete new int(n);
  printf("%g\\n", x[0]);
}
double on_the_host(float* x, double y) {
  overloads<<<dim3(1, 2), 32>>>(x, sizeof(size_t));
  auto pair = std::make_pair(y, 1);
  auto& [first, second] = pair;
  const bool is_less = pair < std::pair(2.0, 3);
  return abs(first) + std::beta(y, y) + rsqrt(y) + std::max(second, 2) + is_less + int(NULL);
}
"""
LAMBDA = """
template <class F> __global__ void apply(F f) { f(threadIdx.x); }
void fill(int* x) { apply<<<1, 32>>>([=] __device__(int i) { x[i] = i; }); }
void clear(int* x) { apply<<<1, 32>>>([=] __host__ __device__(int i) { x[i] = 0; }); }
"""


@pytest.mark.parametrize(("text", "flags"), [(SUBTLE, []), (LAMBDA, [DEVICE_LAMBDAS])])
def test_the_code_and_the_warnings_are_those_of_plain_nvcc(tmp_path, text, flags):
    (source := tmp_path / "a.cu").write_text(text)
    plain = made_by(plain_nvcc, source, flags)
    assert plain[0], plain[1]
    assert made_by(slicing_nvcc, source, flags) == plain


def preprocessed(folder, nvcc, *flags):
    (scratch := folder / "scratch").mkdir(exist_ok=True)
    steps = Steps(folder, clean_environment(scratch))
    steps.run(*nvcc(steps, [*OPTIONS, *flags]), "a.cu", "--keep", "--keep-dir", scratch)
    assert steps.ok, steps.log
    return (scratch / "a.cpp1.ii").read_text()


def test_a_small_source_gets_a_small_part(tmp_path):
    (tmp_path / "a.cu").write_text("__global__ void k(float* x) { *x = fabsf(*x); }")
    whole, part = preprocessed(tmp_path, plain_nvcc), preprocessed(tmp_path, slicing_nvcc)
    assert "fabsf(float" in part
    assert len(re.findall(r"\w+", part)) < len(re.findall(r"\w+", whole)) / 5


@pytest.mark.parametrize(("header", "flags"), [("cuda_runtime.h", []), ("own/string.h", ["-Iown"])])
def test_a_students_header_in_the_place_of_one_of_the_preludes_is_read(tmp_path, header, flags):
    (tmp_path / "own").mkdir()
    name = header.rpartition("/")[2]
    (tmp_path / header).write_text(f"#include_next <{name}>\nextern int students_own;\n")
    (tmp_path / "a.cu").touch()
    assert "students_own" in preprocessed(tmp_path, slicing_nvcc, *flags)


def test_a_recording_lapses_when_a_header_changes_or_goes(tmp_path):
    (header := tmp_path / "math.h").touch()
    recording = slicing._Recording(slicing._change_times([str(header)]), set())
    assert recording.is_current()
    os.utime(header, (1, 1))
    assert not recording.is_current()
    recording = replace(recording, changed=slicing._change_times([str(header)]))
    header.unlink()
    assert not recording.is_current()


def built(folder, text, *, on_gpu):
    """A build for a GPU is never sliced."""
    (scratch := folder / f"scratch-{on_gpu}").mkdir()
    (folder / "a.cu").write_text(f"{text}\nint main() {{}}\n")
    target = Target(75, optimised=False)
    return build_program([folder / "a.cu"], target, [], scratch / "a", scratch, on_gpu=on_gpu)


@pytest.mark.parametrize(
    "text",
    [
        "float y1;",
        "using namespace std; int beta; int f() { return beta; }",
        "__global__ void k() { __syncthread(); }",
    ],
)
def test_a_failure_is_worded_as_nvcc_words_it(tmp_path, text):
    sliced, plain = built(tmp_path, text, on_gpu=False), built(tmp_path, text, on_gpu=True)
    assert not sliced.ok
    assert (sliced.log, sliced.commands) == (plain.log, plain.commands)


def test_host_code_that_calls_nothing_of_the_prelude_has_its_lines(tmp_path):
    assert built(tmp_path, "", on_gpu=False).ok
    program = tmp_path / "scratch-False/a"
    address = re.search(r"(\w+) T main\n", subprocess.check_output(["nm", program], text=True))[1]
    place = subprocess.check_output(["addr2line", "-e", program, address], text=True)
    assert place == f"{tmp_path}/a.cu:2\n"


def test_a_slice_that_is_too_small_fails_nobody(tmp_path, monkeypatch):
    def too_small(steps, options):
        return [*slicing_nvcc(steps, options), "-Dunknown_to_the_slice"]

    monkeypatch.setattr("warpbook.build.objects.slicing_nvcc", too_small)
    steps = built(tmp_path, "int unknown_to_the_slice = 0;", on_gpu=False)
    assert (steps.ok, steps.log) == (True, "")
    assert (tmp_path / "scratch-False/a.optimised/only.ptx").is_file()
