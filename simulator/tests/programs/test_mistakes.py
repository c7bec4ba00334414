"""Each mistake in host code draws one report, at its line."""

import re
import signal
from pathlib import Path

import pytest

from warpbook.check.simulator_events import Found, read_events

SOURCE = Path(__file__).parent / "mistakes.cu"
MARKED = {
    match[1]: (number, match[2], match[3].strip())
    for number, line in enumerate(SOURCE.read_text().splitlines(), 1)
    if (match := re.search(r"  // (\w+): ([\w-]+)(.*)", line))
}


def test_every_scenario_is_marked():
    assert set(re.findall(r"SCENARIO\((\w+)\)", SOURCE.read_text())) == set(MARKED)


@pytest.mark.parametrize("scenario", MARKED)
def test_mistake(simulate, says, scenario):
    line, kind, wanted = MARKED[scenario]
    run = simulate(SOURCE, args=[scenario])
    found, event = run.fault
    assert found == kind
    assert (event.file, event.line) == (str(SOURCE), line)
    says(event, wanted)


@pytest.mark.parametrize(
    ("scenario", "status"),
    [
        ("swapped_direction", 0),
        ("read_on_host", -signal.SIGSEGV),
        ("endless_host_loop", -signal.SIGTERM),
        ("unsupported_call", 70),
        ("endless_kernel", -signal.SIGTERM),
    ],
)
def test_exit_status(simulate, scenario, status):
    assert simulate(SOURCE, args=[scenario]).returncode == status


def test_without_a_report_file_findings_go_to_standard_error(simulate, says):
    run = simulate(SOURCE, args=["WARPBOOK_SIM_REPORT=", "large_block"])
    (finding,) = (event for event in read_events(run.stderr.encode()) if isinstance(event, Found))
    assert (finding.file, finding.line) == (str(SOURCE), MARKED["large_block"][0])
    says(finding, "launch-block-too-large kernel=store")
    assert run.stdout == ""


def test_without_addr2line_a_finding_only_loses_its_line(simulate, tmp_path):
    (finding,) = simulate(SOURCE, args=[f"PATH={tmp_path}", "large_block"]).findings
    assert (finding.kind, finding.line) == ("invalid-launch", 0)


def test_the_headers_of_a_programs_own_allocator_are_not_read(simulate, tmp_path):
    source = tmp_path / "allocator.cu"
    source.write_text(
        "#include <cstddef>\n"
        'extern "C" void* __libc_malloc(size_t);\n'
        'extern "C" void* malloc(size_t size) noexcept { return __libc_malloc(size); }\n'
        "int main() {\n"
        "  char* device;\n"
        "  cudaMalloc(&device, 1 << 15);\n"
        "  char *small = (char*)malloc(1 << 14), *after = (char*)malloc(1 << 15);\n"
        "  const int error = cudaMemcpy(device, small, 1 << 15, cudaMemcpyHostToDevice);\n"
        "  cudaFree(device);\n"
        "  return after == nullptr || error;\n"
        "}\n"
    )
    run = simulate(source)
    assert (run.returncode, run.findings) == (0, [])


def test_lines_are_found_in_an_optimised_build_in_any_folder(simulate, tmp_path):
    source = tmp_path / "作业 it's/cuda/include/my file.cu"
    source.parent.mkdir(parents=True)
    source.write_text(
        "static inline void allocate(int** place) {\n"
        "  cudaMalloc(place, 4);\n"
        "}\n"
        "int main() { int* p; allocate(&p); }\n"
    )
    (leak,) = simulate(source, optimised=True).findings
    assert (leak.kind, leak.severity) == ("leak", "warning")
    assert (leak.file, leak.line) == (str(source), 2)
