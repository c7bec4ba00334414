"""The number of cores and the schedule change nothing but the speed."""

from pathlib import Path

import msgspec
import pytest

SOURCE = Path(__file__).parent / "schedules.cu"
# A log needs every access in turn, so this run has the exact schedule and skips nothing.
EXACT = "WARPBOOK_SIM_ACCESS_LOG=/dev/null"
RIGHT = {
    "blocks_of_one_thread": "0 wrong\n",
    "rows_of_2d_blocks": "0 wrong\n",
    "atomics_and_printf": "thread 0\nthread 4001\nthread 8002\nthread 12003\n",
    "unread_atomics": "64 added, 0 seen\n",
    "atomics_that_their_block_reads": "64 added, 67 seen\n",
    "too_many_atomics_to_hold": "64 added, 0 seen\n",
    "blocks_that_communicate": f"{1 + 2 * sum(range(192))}\n",
    "repeated_launches": "0 wrong\n",
    "in_place": "",
    "warps_that_meet": "",
    "streams_apart": "",
}
WRONG = {
    "after_repeats": "out-of-bounds",
    "overrun": "out-of-bounds",
    "row_end": "out-of-bounds",
    "two_writes": "race",
    "stale_read": "race",
    "tile": "race",
    "warps_that_overlap": "race",
    "streams": "race",
    "neighbours_of_one_thread": "race",
    "rows_of_one_warp": "race",
    "unwritten": "uninitialized",
    "barrier": "barrier-divergence",
}


def same_everywhere(simulate, scenario, optimised, *settings):
    def outcome(setting):
        run = simulate(SOURCE, args=[*settings, setting, scenario], optimised=optimised)
        run.launches = [msgspec.structs.replace(e, seconds=0, repeats=0) for e in run.launches]
        return run

    exact = outcome(EXACT)
    for cores in (1, 2, 16):
        assert outcome(f"WARPBOOK_SIM_CORES={cores}") == exact, cores
    return exact


@pytest.mark.parametrize("optimised", [False, True])
@pytest.mark.parametrize("scenario", RIGHT)
def test_a_right_program(simulate, scenario, optimised):
    run = same_everywhere(simulate, scenario, optimised)
    assert (run.returncode, run.findings, run.stops) == (0, [], [])
    assert RIGHT[scenario] in run.stdout


@pytest.mark.parametrize("scenario", RIGHT)
def test_a_right_program_with_only_the_counts(simulate, scenario):
    run = same_everywhere(simulate, scenario, True, "WARPBOOK_SIM_COUNTS_ONLY=1")
    assert (run.returncode, run.findings, run.stops) == (0, [], [])
    assert RIGHT[scenario] in run.stdout


@pytest.mark.parametrize("scenario", WRONG)
def test_a_mistake_in_one_block(simulate, scenario):
    kind, finding = same_everywhere(simulate, scenario, optimised=False).fault
    lines = SOURCE.read_text().splitlines()
    places = [finding, *([finding.related] if finding.related else [])]
    assert kind == WRONG[scenario]
    assert any(lines[place.line - 1].endswith(f"// FAULT {scenario}") for place in places)


def test_only_a_launch_on_unchanged_data_is_reused(simulate):
    run = simulate(SOURCE, args=["repeated_launches"])
    assert [launch.repeats for launch in run.launches] == [0] + [1] * 9 + [0] * 7
    exact = simulate(SOURCE, args=[EXACT, "repeated_launches"])
    assert not any(launch.repeats for launch in exact.launches)


@pytest.mark.parametrize("setting", ["WARPBOOK_SIM_CORES=1", "WARPBOOK_SIM_CORES=16"])
def test_the_first_endless_block_is_named(simulate, says, setting):
    reason, stop = simulate(SOURCE, args=[setting, "endless"]).fault
    assert reason == "runaway"
    says(stop, "stop-no-progress kernel=stall; stop-standing block=101")


def test_a_long_launch_that_makes_progress_is_not_stopped(simulate):
    run = simulate(SOURCE, args=["long_but_steady"])
    assert (run.stdout, run.stops) == (f"{4 * sum(range(900_000)) % 2**32}\n", [])


def test_all_of_the_gpus_memory_can_be_allocated_in_small_buffers(simulate):
    run = simulate(SOURCE, args=["until_memory_is_full"])
    assert (run.stdout, run.stops) == ("1024\n", [])
