"""An exercise's `libraries` and `relocatable`, for the simulator, for a GPU and in the sandbox."""

import subprocess

import pytest

from warpbook.build.answer import build
from warpbook.build.compiler import Target
from warpbook.build.sandbox import Sandbox
from warpbook.check.cases import run_cases
from warpbook.check.check_run import RunSettings
from warpbook.check.grader import Grader
from warpbook.check.judge import judge
from warpbook.course.catalog import load_course
from warpbook.course.model import Edit
from warpbook.course.submission import read_submission
from warpbook.toolchain import native, toolchain
from warpbook.toolchain.cuda_libraries import CUBLAS, SimulatedLibrary

LAUNCH = "twice_kernel<<<blocks, 32>>>(in, out, n);"
# Ints, copied as if they were floats.
COPY = """cublasHandle_t handle;
  cublasCreate(&handle);
  cublasScopy(handle, n, (const float*)in, 1, (float*)out, 1);
  cublasDestroy(handle);
  twice_kernel<<<blocks, 32>>>(out, out, n);"""
WITH_CUBLAS = [("__global__", "#include <cublas_v2.h>\n__global__"), (LAUNCH, COPY)]
PARENT = f"__global__ void parent(const int* in, int* out, int n, int blocks) {{ {LAUNCH} }}"
WITH_CHILD = [
    (LAUNCH, "parent<<<1, 1>>>(in, out, n, blocks);"),
    ("void twice(", f"{PARENT}\nvoid twice("),
]
# It stands for a real library in a wheel: outside the toolkit, and needing a companion.
LIBRARY = """int companion(void);
int cublasCreate_v2(void) { return companion(); }
"""


def twice(workbook, key, edits):
    manifest = workbook.root / "chapters" / "ch01_basics" / "chapter.toml"
    manifest.write_text(manifest.read_text().replace('"ch01.twice"', f'"ch01.twice"\n{key}'))
    course = load_course()
    exercise = course.select_one("twice")
    solution = read_submission(exercise, course.solutions_dir)
    return exercise, solution.edited([Edit("twice.cu", *edit) for edit in edits])


@pytest.mark.parametrize(
    ("key", "edits"), [('libraries = "cublas"', WITH_CUBLAS), ("relocatable = true", WITH_CHILD)]
)
def test_an_answer_builds_only_with_its_key(workbook, bubblewrap, key, edits):
    assert workbook.grade("twice", *edits).status == "build-failed"
    verdict = Grader(sandbox=Sandbox()).grade(*twice(workbook, key, edits))
    assert verdict.status == "passed", verdict


def test_only_a_build_for_a_gpu_gets_the_real_library(workbook):
    exercise, submission = twice(workbook, 'libraries = "cublas"', WITH_CUBLAS)
    for on_gpu in (False, True):
        built = build(exercise, submission, Target(75, optimised=True, on_gpu=on_gpu))
        assert built.verdict.passed
        assert (CUBLAS.real_file().name.encode() in built.program.read_bytes()) == on_gpu


def test_the_sandbox_shows_a_fetched_library(workbook, bubblewrap, tmp_path, monkeypatch):
    wheel = tmp_path / "wheel"
    for folder in ("include", "lib"):
        (wheel / folder).mkdir(parents=True)
    (wheel / "include/only_in_wheel.h").write_text('extern "C" int cublasCreate_v2();\n')
    for name, source, flags in [
        ("libcompanion.so", "int companion(void) { return 0; }", []),
        ("libfetched.so", LIBRARY, ["-L.", "-lcompanion", "-Wl,-rpath,$ORIGIN"]),
    ]:
        command = [toolchain.find().host_compiler, "-shared", "-fPIC", "-xc", "-", *flags]
        subprocess.run([*command, "-o", name], input=source.encode(), cwd=wheel / "lib", check=True)
    monkeypatch.setattr(SimulatedLibrary, "include_flags", lambda _: [f"-I{wheel}/include"])
    monkeypatch.setattr(SimulatedLibrary, "real_file", lambda _: wheel / "lib/libfetched.so")
    edits = [
        ("__global__", "#include <only_in_wheel.h>\n__global__"),
        (LAUNCH, f"if (cublasCreate_v2() == 0) {LAUNCH}"),
    ]
    exercise, submission = twice(workbook, 'libraries = "cublas"', edits)
    built = build(exercise, submission, Target(75, optimised=True, on_gpu=True), Sandbox())
    assert built.verdict.passed, built.verdict

    # The simulator stands in for the GPU.
    monkeypatch.setattr(toolchain.Toolchain, "library_dir", str(native.prepare().simulator_dir))
    settings = RunSettings(75, seed=1, on_gpu=True, only_case="n = 33", sandbox=Sandbox())
    assert judge(exercise, run_cases(exercise, built.program, settings), built.source_dir).passed
