"""Breaks the solutions mechanically, and lists the mutants that still pass.

Usage: python3 benchmarks/mutants.py [--each N] [--seed N] [SELECTOR...]

A survivor is either another right answer or a hole in its check, and somebody must read it to tell.
"""

import argparse
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "grader"))

from warpbook.check.grader import Grader, in_parallel  # noqa: E402
from warpbook.course.catalog import Course, load_course  # noqa: E402
from warpbook.course.model import Exercise  # noqa: E402
from warpbook.course.submission import Submission, read_submission  # noqa: E402
from warpbook.toolchain.backend import Backend, choose_gpu  # noqa: E402

SWAPS = [
    *((" < ", " <= "), (" <= ", " < "), (" > ", " >= "), (" >= ", " > "), (" == ", " != ")),
    *((" + ", " - "), (" - ", " + "), (" * ", " + "), (" / ", " * "), (" % ", " / ")),
    *((" && ", " || "), (" || ", " && "), (" += ", " = "), (" = ", " += ")),
    *((".x", ".y"), (".y", ".x"), (".z", ".y"), ("width", "height"), ("height", "width")),
    *(("blockDim", "gridDim"), ("gridDim", "blockDim"), ("blockIdx", "threadIdx")),
    *(
        ("HostToDevice", "DeviceToHost"),
        ("DeviceToHost", "HostToDevice"),
        ("unsigned char", "signed char"),
    ),
    *(("atomicAdd", "atomicExch"), ("sizeof(float)", "1"), ("min(", "max("), ("max(", "min(")),
]


@dataclass(frozen=True)
class Mutant:
    exercise: Exercise
    submission: Submission
    description: str
    is_the_students_part: bool


def altered(code: str) -> Iterator[str]:
    is_declaration = re.match(r"\s*(const|int|float|unsigned|auto|dim3|size_t)\b", code)
    for old, new in SWAPS:
        if not (is_declaration and new == " += "):
            for found in re.finditer(re.escape(old), code):
                yield code[: found.start()] + new + code[found.end() :]
    for found in re.finditer(r"(?<![\w.])\d+(?![\d'xu])", code):
        yield f"{code[: found.start()]}{int(found[0]) + 1}{code[found.end() :]}"
    if re.fullmatch(r"\s+\w.*;\s*", code) and not is_declaration:
        yield ";"


def mutants(course: Course, exercise: Exercise) -> Iterator[Mutant]:
    solution = read_submission(exercise, course.solutions_dir)
    starter = read_submission(exercise, course.exercises_dir)
    for name in exercise.files:
        lines = solution.files[name].decode().splitlines()
        given = starter.files[name].decode().splitlines()
        for number, line in enumerate(lines):
            # Where the check calls an entry, main is only a demonstration.
            if line.startswith("int main") and exercise.entries:
                break
            code = line.partition("//")[0]
            if code.lstrip().startswith("#") or not name.endswith((".cu", ".cpp", ".hpp")):
                continue
            for change in altered(code):
                text = "\n".join([*lines[:number], change, *lines[number + 1 :], ""])
                submission = replace(solution, files=solution.files | {name: text.encode()})
                description = f"{name}:{number + 1}\n  - {code.strip()}\n  + {change.strip()}"
                yield Mutant(exercise, submission, description, line not in given)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("selectors", nargs="*")
    parser.add_argument("--each", type=int, default=12, help="most mutants of one solution")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    course, grader, chosen = load_course(), Grader(choose_gpu(Backend.AUTO)), []
    for exercise in course.select(options.selectors):
        candidates = list(mutants(course, exercise))
        random.Random(f"{options.seed} {exercise.id}").shuffle(candidates)
        chosen += sorted(candidates, key=lambda mutant: not mutant.is_the_students_part)[
            : options.each
        ]

    statuses: Counter[str] = Counter()
    verdicts = in_parallel(lambda mutant: grader.grade(mutant.exercise, mutant.submission), chosen)
    for mutant, verdict in zip(chosen, verdicts, strict=True):
        only_on_gpu = "gpu" in verdict.backends and not verdict.passed
        status = "failed only on the GPU" if only_on_gpu else verdict.status
        statuses[status] += 1
        if only_on_gpu or status in ("passed", "error"):
            print(f"{status}: {mutant.exercise.id}, {mutant.description}", flush=True)
    print(f"{len(chosen)} mutants: {dict(statuses)}")


if __name__ == "__main__":
    main()
