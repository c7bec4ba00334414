"""Estimates are worked out, not timed, so these tests can pin them down."""

import json
import tempfile
from pathlib import Path

import msgspec
import pytest

from warpbook.build.compiler import Target
from warpbook.build.own_program import build_program
from warpbook.check.activity import Step
from warpbook.check.own_program import simulate
from warpbook.check.simulator import Call
from warpbook.course.enums import Pipe
from warpbook.speed.estimates.advice import costly_lines, launch_advice
from warpbook.speed.estimates.cases import SampledCase
from warpbook.speed.estimates.estimate import estimates_of
from warpbook.speed.estimates.gpu import FOLDER, load_gpu
from warpbook.speed.estimates.ladder import roofline_of
from warpbook.speed.estimates.streams import spans_of

SOURCE = Path(__file__).with_name("bounds.cu")
H200 = load_gpu("h200")


def line_of(text):
    return next(n for n, line in enumerate(SOURCE.read_text().splitlines(), 1) if text in line)


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bounds")
    assert build_program([SOURCE], Target(90, optimised=True), [], folder / "program", folder).ok
    return folder / "program"


def estimated(program, group="all", cores=2):
    request = H200.request(skips_blocks=group == "skipped", whole_program=True)
    settings = request.settings() | {"WARPBOOK_SIM_CORES": str(cores)}
    with tempfile.TemporaryDirectory() as scratch:
        ran = simulate(program, [group], 90, Path(scratch), capture=True, settings=settings)
    assert (ran.status, ran.report.has_fault) == (0, False)
    return ran.output, estimates_of(ran.report.launches, H200)


@pytest.fixture(scope="module")
def whole(program):
    return estimated(program)


def launched(whole, text):
    return next(each for each in whole[1] if each.launch.line == line_of(text))


def test_each_kernel_gets_its_bound_and_its_advice(whole):
    def advice(estimate):
        said = launch_advice(estimate) or costly_lines(estimate)[0].advice
        return said.id.removeprefix("estimate-advice-")

    assert [(each.bound, advice(each)) for each in whole[1]] == [
        ("memory-bandwidth", "at-the-limit"),
        ("l2-bandwidth", "wasteful"),
        ("shared-memory", "wasteful"),
        ("atomics", "atomics"),
        ("arithmetic", "arithmetic"),
        ("arithmetic", "arithmetic"),
        ("latency", "few-blocks"),
        ("latency", "few-blocks"),
        ("launch-overhead", "launch"),
        ("block-starts", "block-starts"),
        ("block-starts", "occupancy"),
        ("l1-bandwidth", "spills"),
        ("arithmetic", "divergence"),
        ("atomics", "atomics"),
        ("l2-bandwidth", "local"),
    ]


def test_a_kernel_with_one_bound_takes_about_what_that_unit_needs(whole):
    rates = H200.per_second
    needs = {
        "streaming<<<": (2**27 - H200.l2_bytes / 2) / rates.memory_bytes,
        "one_counter<<<": 2**16 / rates.float_turns,
        "eight_lines<<<": 4096 * 16 / rates.integer_turns,  # Two slices share the 32 sectors.
        "local_table<<<": 1056 * 256 * 32 / rates.written_lines,
        "squares<float><<<": 1056 * 256 * 2048 / H200.operations_a_second(),
        "squares<double><<<": 1056 * 256 * 2048 / H200.operations_a_second(Pipe.FP64),
        "batches<1><<<": 1024 * H200.latency.memory / H200.hertz,
        "batches<8><<<": 128 * H200.latency.memory / H200.hertz,
    }
    ratios = {
        text: launched(whole, text).running_seconds / seconds for text, seconds in needs.items()
    }
    assert ratios == pytest.approx(dict.fromkeys(needs, 1.1), abs=0.15)


@pytest.mark.parametrize("pipe", [Pipe.FP32, Pipe.TENSOR])
def test_a_charts_roofline_is_that_of_tensor_cores_only_if_they_are_used(whole, pipe):
    launch = launched(whole, "squares<float><<<").launch
    line = launch.activity.instructions[0]
    lines = [msgspec.structs.replace(line, slots=line.slots | {pipe: 1})]
    activity = msgspec.structs.replace(launch.activity, instructions=lines)
    call = Call([], [msgspec.structs.replace(launch, activity=activity)])
    case = SampledCase("", call, Path(), operations=H200.operations_a_second(pipe))
    assert roofline_of(case, H200).seconds == 1


def test_the_costliest_line_stands_beside_its_ideal(whole):
    def worst(text):
        costly = costly_lines(launched(whole, text))[0]
        return costly.line.line, costly.fact.args["spent"], costly.fact.args["ideal"]

    assert worst("strided<<<") == (line_of("The strided store"), "32", "4")
    assert worst("conflicts<<<") == (line_of("The column"), "32", "1")


def test_registers_spills_and_occupancy_are_those_of_the_gpu(whole):
    spilling, crowded = launched(whole, "spilling<<<").launch, launched(whole, "40 << 10").launch
    assert (spilling.registers, spilling.occupancy, spilling.occupancy_limit) == (
        64,
        0.5,
        "registers",
    )
    assert spilling.spill_bytes > 0 == crowded.spill_bytes
    assert (crowded.resident_blocks, crowded.occupancy_limit) == (5, "shared-memory")


def test_the_results_are_whole_and_the_cores_change_no_estimate(program, whole):
    output, estimates = estimated(program, cores=1)
    assert output == whole[0] == b"65536\n"
    assert [each.seconds for each in estimates] == [each.seconds for each in whole[1]]


def test_a_sample_stands_for_blocks_that_do_not_run_or_wait_or_never_finish(program, whole):
    streaming, relay, lone_sum = estimated(program, "skipped")[1]
    assert streaming.seconds == pytest.approx(whole[1][0].seconds)
    assert relay.memory_bytes == pytest.approx(streaming.memory_bytes, rel=0.05)
    assert lone_sum.activity.is_extrapolated and not relay.activity.is_extrapolated
    assert lone_sum.running_seconds == pytest.approx(
        2**24 * H200.latency.memory / H200.hertz, rel=0.1
    )


@pytest.mark.parametrize("name", [path.stem for path in FOLDER.glob("*.toml")])
def test_each_gpu_has_every_constant(name):
    gpu = load_gpu(name.upper())
    assert gpu.latency.pipes.keys() == gpu.per_cycle.pipes.keys() == H200.latency.pipes.keys()
    assert gpu.per_second.scattered_reads * 64 < gpu.per_second.memory_bytes


def test_copies_overlap_only_in_opposite_directions_and_from_pinned_memory():
    def starts(*kinds, pageable=False):
        steps = [Step("", 0, kind, "", n, 1 << 30, pageable) for n, kind in enumerate(kinds)]
        return [span.start > 0 for span in spans_of(Call(steps, []), H200)]

    assert starts("copy-to-device", "copy-to-host", "copy-to-host") == [False, False, True]
    assert starts("copy-to-device", "copy-to-host", pageable=True) == [False, True]


def test_profile_estimates_a_program_and_labels_an_unchecked_gpu(workbook):
    source = workbook.root / "mine.cu"
    source.write_text(
        "__global__ void fill(int* out) { out[(blockIdx.x * 256 + threadIdx.x) * 8] = 1; }\n"
        "int main() { int* p; cudaMalloc(&p, 1 << 23); fill<<<1024, 256>>>(p); cudaFree(p); }\n"
    )
    result = workbook.run("profile", "mine.cu", "--gpu", "t4", "--report", "report.json")
    (launch,) = json.loads((workbook.root / "report.json").read_text())["launches"]
    assert (result.returncode, launch["occupancy"], launch["estimate"]["gpu"]) == (0, 1, "t4")
    assert launch["registers"] > 0 and launch["estimate"]["seconds"] > 0
    words = " ".join(result.stderr.split())
    assert "touches 32 sectors, and the ideal is 4" in words and "is unchecked" in words
    assert max(map(len, (row for row in result.stderr.splitlines() if " | " not in row))) <= 80


def test_profile_takes_an_exercise_once_it_is_right(workbook):
    assert workbook.run("profile", "twice").returncode == 1
    workbook.solve("twice.cu")
    assert "n = 9001" in workbook.run("profile", "twice").stdout
    result = workbook.run("profile", "twice", "--case", "n = 33")
    assert result.returncode == 0
    assert "n = 33" in result.stdout and "the cost of a launch" in result.stdout


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["twice", "--gpu", "a100"], "h100, h200, t4"),
        (["twice", "--arch", "80"], "--arch is for a program"),
        (["mine.cu", "--gpu", "t4", "--arch", "90"], "too new for the NVIDIA T4"),
        (["mine.cu", "h200"], "goes after --gpu"),
        (["mine.cu", "--solutions"], "--solutions is for an exercise"),
    ],
)
def test_an_option_that_cannot_apply_is_refused(workbook, words, said):
    result = workbook.run("profile", *words)
    assert result.returncode == 2 and said in result.stderr


@pytest.mark.parametrize("is_built", [False, True])
def test_profile_suggests_the_source_file_of_that_name(workbook, is_built):
    (workbook.root / "mine.cu").write_text("int main() {}\n")
    if is_built:
        (workbook.root / "mine").write_bytes(b"\x7fELF")
    refused = workbook.run("profile", "mine")
    assert refused.returncode == 2 and "Did you mean mine.cu?" in refused.stderr


def test_a_challenge_that_cannot_be_sampled_is_estimated_on_its_check(challenge):
    manifest = challenge.root / "chapters" / "ch01_basics" / "chapter.toml"
    manifest.write_text(manifest.read_text().replace("\nmarks =", "\nsampled = false\nmarks ="))
    result = challenge.run("bench", "twice", "--solutions", "--json")
    assert result.returncode == 0 and "has no chart without a GPU" in result.stderr
    assert json.loads(result.stdout)["exercises"][0]["estimate"] is None
    assert "n = 9001" in challenge.run("profile", "twice", "--solutions").stdout
