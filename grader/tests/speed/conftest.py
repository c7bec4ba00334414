"""The simulator stands in for a GPU. Its times mean nothing, so no test compares them."""

import shutil
from pathlib import Path

import pytest

from warpbook.speed import timing
from warpbook.toolchain import gpu, native, toolchain

CHALLENGE = """
[exercise.challenge]
baseline = "the library"
marks = { bronze = 0, silver = 900, gold = 999 }
steps = [{ label = "one block", file = "one_block.cu" }]

[[exercise.alternative]]"""


@pytest.fixture
def challenge(workbook):
    chapter = workbook.root / "chapters" / "ch01_basics"
    shutil.copytree(Path(__file__).parent / "challenges", chapter / "challenges")
    manifest = chapter / "chapter.toml"
    manifest.write_text(manifest.read_text().replace("\n[[exercise.alternative]]", CHALLENGE))
    return workbook


@pytest.fixture
def stand_in(challenge, monkeypatch):
    found, simulator = gpu.Gpu("stand-in", 75), str(native.prepare().simulator_dir)
    monkeypatch.setattr(gpu, "detect", lambda _: found)
    monkeypatch.setattr(toolchain.Toolchain, "library_dir", simulator)
    monkeypatch.setattr(timing, "FEWEST_RUNS", 2)
    monkeypatch.setattr(timing, "TIMING_SECONDS", 0)
    monkeypatch.setattr(timing, "FEWEST_WARM_UPS", 1)
    monkeypatch.setattr(timing, "WARM_UP_SECONDS", 0)
    monkeypatch.setattr(timing, "CLOCK_SLACK_SECONDS", 60)
    return found
