"""No status, line or score depends on the catalogue's words."""

import json
import random
import shutil
import string
import sys
import tomllib

import pytest
from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax.visitor import Transformer

from warpbook.base import places

WORDS = ("message", "advice", "notes", "cause", "case", "refused", "reason", "why")


class Scrambler(Transformer):
    def __init__(self):
        self.chance = random.Random(11)

    def visit_TextElement(self, node):
        letters = (self.chance.choice(string.ascii_letters) for _ in node.value)
        node.value = "".join(
            old if old.isspace() else new for old, new in zip(node.value, letters, strict=True)
        )
        return node


@pytest.fixture
def scrambled(tmp_path):
    """A launcher whose catalogue is noise."""
    folder = shutil.copytree(places.HOME / "grader/warpbook/base/locales/en", tmp_path / "noise/en")
    for file in folder.iterdir():
        resource = Scrambler().visit(FluentParser().parse(file.read_text()))
        file.write_text(FluentSerializer().serialize(resource))
    start = f"""
import pathlib, sys
sys.path.insert(0, {str(places.HOME / "grader")!r})
from warpbook.base import catalogue
from warpbook.launcher import launch
catalogue.LOCALES = pathlib.Path({str(folder.parent)!r})
launch()
"""
    return [sys.executable, "-c", start]


def facts(value):
    if isinstance(value, dict):
        return {key: facts(item) for key, item in value.items() if key not in WORDS}
    return list(map(facts, value)) if isinstance(value, list) else value


def test_verdicts_and_the_proof_stay_the_same(workbook, scrambled):
    answer = workbook.file("twice.cu", "solutions").read_text()
    workbook.file("twice.cu").write_text(answer.replace("2 * in[i]", "3 * in[i]"))
    plain = workbook.json("check")
    workbook.stop_sharing("verdicts")
    workbook.launcher = scrambled
    noisy = workbook.json("check")
    assert facts(noisy) == facts(plain)
    assert all(verdict["line"] for verdict in noisy["exercises"])
    assert "wrong answer" in json.dumps(plain) and "wrong answer" not in json.dumps(noisy)

    workbook.run("reset", "twice")
    assert workbook.run("verify", "twice").returncode == 0
    paint = workbook.run("verify", "paint")
    assert paint.returncode == 1, "it lists too few mistakes"
    assert (paint.stdout.count("  ok  "), paint.stdout.count("  FAIL  ")) == (2, 1)


def test_scores_stay_the_same(workbook, scrambled, bubblewrap):
    right = workbook.file("twice.cu", "solutions").read_text()
    answers = {
        "right": right,
        "wrong": right.replace("2 *", "3 *"),
        "faulty": right.replace("if (i < n)", ""),
        "broken": right.replace("in[i]", "nonesuch"),
        "untouched": workbook.file("twice.cu").read_text(),
    }
    for student, text in answers.items():
        (workbook.root / "class" / student).mkdir(parents=True)
        (workbook.root / "class" / student / "twice.cu").write_text(text)
    credit = "partial_credit = { wrong-answer = 0.5, fault = 0.25 }"
    (workbook.root / "lab.toml").write_text(f'exercises = ["twice"]\n{credit}')

    def students(out):
        workbook.run("grade", "class", "--assignment", "lab.toml", "--out", out)
        return json.loads((workbook.root / out / "results.json").read_text())["students"]

    plain = students("plain")
    workbook.launcher = scrambled
    noisy = students("noisy")
    assert noisy != plain and facts(noisy) == facts(plain)
    totals = {student["id"]: student["total"] for student in noisy}
    assert totals == {"right": 2, "wrong": 1, "faulty": 0.5, "broken": 0, "untouched": 0}


@pytest.mark.parametrize(
    "path", sorted(places.HOME.glob("chapters/*/chapter.toml")), ids=lambda p: p.parent.name
)
def test_our_manifests_match_no_prose_of_ours(path):
    for exercise in tomllib.loads(path.read_text())["exercise"]:
        assert all("says" not in stated for stated in [exercise["starter"], *exercise["mistake"]])
