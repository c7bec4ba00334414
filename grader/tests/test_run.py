import json
import os
import resource
import signal

import pytest

from terminal import Terminal
from warpbook.check.sanitizer import findings_in

PROGRAM = """\
#include <cstdio>
#include <cstdlib>
__global__ void fill(int* values) { values[threadIdx.x] = 1; }
int main(int, char** argv) {
  int* values;
  cudaMalloc(&values, 32 * sizeof(int));
  fill<<<1, atoi(argv[1])>>>(values);
  cudaFree(values);
  puts(argv[2]);
  return 7;
}
"""


def run(workbook, command, threads):
    (workbook.root / "fill 填充.cu").write_text(PROGRAM)
    result = workbook.run(
        command, "fill 填充.cu", "--report", "report.json", "--", threads, "--json"
    )
    return result, json.loads((workbook.root / "report.json").read_text())


def test_run_reports_a_fault_and_keeps_standard_output_for_the_program(workbook):
    result, report = run(workbook, "run", 33)
    assert (result.returncode, result.stdout) == (1, "--json\n")
    assert "error: out-of-bounds\n  fill 填充.cu:3\n" in result.stderr
    assert [(f["kind"], f["file"], f["line"]) for f in report["findings"]] == [
        ("out-of-bounds", "fill 填充.cu", 3)
    ]


def test_profile_counts_by_line_and_passes_on_the_exit_status(workbook):
    result, report = run(workbook, "profile", 32)
    assert (result.returncode, result.stdout, report["findings"]) == (7, "--json\n", [])
    assert "fill<<<1, 32>>>" in result.stderr
    assert "fill 填充.cu:3" in result.stderr
    assert report["launches"][0]["counts"]["global_store_sectors"] == 4


def test_a_forgotten_library_is_asked_for_as_run_takes_it(workbook):
    (workbook.root / "main.c").write_text(
        "int cublasCreate_v2(void*);\nint main(void) { return cublasCreate_v2(0); }\n"
    )
    result = workbook.run("run", "main.c")
    assert result.returncode == 1
    assert "--flag=-lcublas" in result.stderr


def test_a_launch_from_device_code_asks_for_its_flag(workbook):
    (workbook.root / "main.cu").write_text("__global__ void k() { k<<<1, 1>>>(); }\n")
    result = workbook.run("run", "main.cu")
    assert result.returncode == 1
    assert "--flag=-rdc=true" in result.stderr


def test_a_library_that_is_neither_installed_nor_simulated_is_named(workbook):
    (workbook.root / "main.c").write_text("#include <cudnn_not_installed.h>\n")
    result = workbook.run("run", "main.c", "--flag=-lcudnn")
    assert result.returncode == 2
    assert "does not support cuDNN" in result.stderr


def test_a_report_never_overwrites_a_source(workbook):
    source = workbook.file("greet.cu")
    before = source.read_text()
    assert workbook.run("run", source, "--report", source).returncode == 2
    assert source.read_text() == before


def test_nor_a_header_that_a_source_may_include(workbook):
    header = workbook.root / "op.h"
    header.write_text("mine")
    assert workbook.run("run", workbook.file("greet.cu"), "--report", header).returncode == 2
    assert header.read_text() == "mine"


RACE_THEN = """\
#include <unistd.h>
#include <cstdio>
__global__ void race(int* sum) { *sum += threadIdx.x; }
__global__ void busy(float* values) {
  for (int i = 0; i < 1000; ++i) values[threadIdx.x] = i;
}
__global__ void chatter() { printf("this is thread %d of block %d\\n", threadIdx.x, blockIdx.x); }
int main(int, char** argv) {
  int* sum;
  float* values;
  cudaMalloc(&sum, 4);
  cudaMalloc(&values, 128);
  cudaMemset(sum, 0, 4);
  if (argv[1][0] != 'p') race<<<1, 64>>>(sum);
  cudaDeviceSynchronize();
  puts("launched");
  fflush(stdout);
  if (argv[1][0] == 'h') sleep(600);
  for (int i = 0; argv[1][0] == 'k' && i < 1000000; ++i) {
    busy<<<1, 32>>>(values);
    cudaDeviceSynchronize();
  }
  if (argv[1][0] == 'p') chatter<<<1000, 1000>>>();
  if (argv[1][0] == 'm') cudaMalloc(&values, 3000u << 20);
  cudaDeviceSynchronize();
}
"""


@pytest.fixture
def racy(workbook):
    (workbook.root / "racy.cu").write_text(RACE_THEN)
    return ["run", "racy.cu", "--report", "report.json", "--"]


@pytest.mark.parametrize(("doing", "sign"), [("host", "launched"), ("kernels", "in launch")])
def test_ctrl_c_prints_the_findings_so_far(workbook, racy, doing, sign):
    terminal = Terminal([*workbook.launcher, *racy, doing], workbook.root)
    terminal.expect(sign)
    terminal.press("\x03")
    terminal.expect("error: race\n  racy.cu:3")
    terminal.expect("The run was cut short")
    assert terminal.process.wait() == 130
    terminal.close()
    assert json.loads((workbook.root / "report.json").read_text())["findings"][0]["kind"] == "race"


def test_so_does_a_signal_to_warpbook_alone(workbook, racy):
    with workbook.start(*racy, "host") as process:
        process.stdout.readline()
        process.terminate()
        said = process.communicate()[1]
    assert process.returncode == 128 + signal.SIGTERM
    assert "error: race" in said
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


def test_a_program_that_fills_the_disk_keeps_its_finding(workbook, bubblewrap, tmp_path):
    fill = """  FILE* file = fopen(argv[1], "w");
  while (fputs("........", file) >= 0) continue;
  int* sum;"""
    (workbook.root / "full.cu").write_text(RACE_THEN.replace("  int* sum;", fill))
    small = tmp_path / "small"
    small.mkdir()
    mount = ["bwrap", "--dev-bind", "/", "/", "--size", str(64 << 20), "--tmpfs", str(small)]
    workbook.launcher = [*mount, "--setenv", "TMPDIR", str(small), *workbook.launcher]
    result = workbook.run("run", "full.cu", "--", small / "ballast")
    assert (result.returncode, result.stderr.splitlines()[0]) == (1, "error: race")


def test_dropped_printf_text_gets_a_note(workbook, racy):
    result = workbook.run(*racy, "print")
    assert result.returncode == 0
    assert 0 < result.stdout.count("\n") < 1_000_000
    assert "note: the printf buffer was full\n  racy.cu:23" in result.stderr


def test_a_simulator_with_no_memory_says_so(workbook, racy):
    limit = (2 << 30, 2 << 30)
    result = workbook.run(
        *racy, "memory", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, limit)
    )
    assert result.returncode == 2
    assert "stopped: out-of-memory" in result.stderr
    assert "unsupported" not in result.stderr


def test_an_exception_in_the_simulator_is_our_error(workbook):
    """The simulator shares the program's operator new, which here fails once."""
    sabotage = """\
#include <cstdlib>
#include <stdexcept>
bool is_armed = false;
#ifndef __CUDA_ARCH__
void* operator new(size_t size) {
  if (!is_armed) return malloc(size);
  is_armed = false;
  throw std::logic_error("sabotage");
}
#endif
int main() {
  int* values;
  is_armed = true;
  cudaMalloc(&values, 4);
}
"""
    workbook.file("greet.cu").write_text(sabotage)
    result = workbook.run("run", workbook.file("greet.cu"))
    assert (result.returncode, result.stderr.splitlines()[0]) == (2, "stopped: internal-error")
    verdict = workbook.verdict("greet")
    assert verdict["status"] == "error" and "sabotage" in verdict["message"]


def test_a_build_error_is_explained_at_its_line_and_without_escapes(workbook):
    (workbook.root / "julia.cu").write_text(
        "struct Complex {\n  float r;\n  Complex(float a) : r(a) {}\n};\n"
        "__global__ void kernel(float* out) {\n  Complex c(1);\n  *out = c.r;\n}\nint main() {}\n"
    )
    terminal = Terminal([*workbook.launcher, "run", "julia.cu"], workbook.root)
    terminal.expect(
        "build failed: host-constructor-in-device\n  julia.cu:6\n     6 | Complex c(1);"
    )
    terminal.expect("Fix: ")
    assert terminal.process.wait() == 1
    terminal.close()

    (workbook.root / "loud.cu").write_text("#error \x1b[2Jwiped\n")
    said = workbook.run("run", "loud.cu", "--flag=-Xcompiler=-fdiagnostics-color=always").stderr
    assert "#error wiped" in said
    assert "\x1b" not in said


def test_a_sanitizer_log_becomes_findings():
    log = (
        "========= Invalid __global__ write of size 4 bytes\n"
        "=========     at fill(int *)+0x1a0 in /my work/fill.cu:3\n"
        "=========     by thread (32,0,0) in block (0,0,0)\n"
        "=========     Access to 0x7f0000000080 is out of bounds\n"
    )
    [finding] = findings_in(log)
    assert (finding.kind, finding.file, finding.line) == ("out-of-bounds", "/my work/fill.cu", 3)
