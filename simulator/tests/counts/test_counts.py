import csv
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent


@pytest.mark.parametrize("name", ["strides", "widths"])
def test_traffic_equals_nsight_computes(simulate, name):
    rows = list(csv.DictReader((FOLDER / f"{name}.csv").read_text().splitlines()))
    measured = [{key: int(row[key]) for key in row if key != "kernel"} for row in rows]

    launches = simulate(FOLDER / f"{name}.cu", optimised=True).launches

    assert [{key: launch.counts[key] for key in measured[0]} for launch in launches] == measured
    assert all(launch.counts["global_store_requests"] > 0 for launch in launches)


@pytest.mark.parametrize("optimised", [True, False])
def test_counts_belong_to_the_users_lines(simulate, optimised):
    source = FOLDER / "lines.cu"
    text = source.read_text().splitlines()
    first, second, third = simulate(source, optimised=optimised).launches

    def spent(count, launch=first):
        lines = [line for line in launch.lines if line.counts[count]]
        return {text[line.line - 1].split()[0]: line.counts[count] for line in lines}

    assert spent("global_load_sectors") == {"for": 3 * (4 + 2)}
    assert spent("global_load_requests") == {"for": 3 * 2}
    assert spent("global_store_requests") == {}
    assert spent("global_atomics") == {"atomicAdd(total": 48}
    assert spent("divergent_branches") == {"if": 1}
    assert 0 < sum(spent("warp_instructions").values()) <= first.counts["warp_instructions"]
    assert second.counts == first.counts
    assert spent("shared_atomics", third) == {"atomicAdd(&arrived,": 64}
    assert spent("matrix_multiply_adds", third) == {"mma_sync(c,": 2 * 16**3}
