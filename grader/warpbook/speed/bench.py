"""Times an answer that has passed its check, beside the challenge's baseline."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import msgspec

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Text, lines, message, within
from warpbook.build.answer import build
from warpbook.build.compiler import Target
from warpbook.check.checker import Checked, Checker
from warpbook.check.grader import Grader
from warpbook.check.slots import slot
from warpbook.course.enums import Status
from warpbook.course.model import Exercise
from warpbook.course.submission import Submission, read_submission
from warpbook.speed.model import Speed, Trial
from warpbook.speed.programs import baseline_program, timer_objects
from warpbook.speed.timing import time_program
from warpbook.toolchain import native

YOURS, _OURS = message("speed-your-answer"), message("speed-our-solution")


@dataclass(frozen=True)
class Entrant:
    label: Text
    submission: Submission


def measure(
    grader: Grader,
    exercise: Exercise,
    answer: Entrant,
    steps: tuple[Entrant, ...] = (),
    solution: Entrant | None = None,
) -> Speed:
    gpu, challenge = grader.gpu, exercise.challenge
    assert gpu and challenge
    architecture = exercise.architecture_on(gpu.name, gpu.architecture)

    def prepared(entrant: Entrant) -> Callable[[str], Trial]:
        built = build(
            msgspec.structs.replace(
                exercise, listed_files=tuple(entrant.submission.translation_units)
            ),
            entrant.submission,
            Target(architecture, optimised=True, on_gpu=True),
            grader.sandbox,
            grader.builds_dir,
            timer=timer_objects(exercise, architecture),
        )
        if built.verdict.passed:
            return partial(time_program, entrant.label, built.program, sandbox=grader.sandbox)
        # It has been built for its check, so only one failure can be its own doing.
        why, log = built.verdict.message, built.verdict.build_log
        if all(said.id != "build-reserved-name" for said in within(why)):
            raise WarpbookError("speed-unbuildable", why=lines(why, log[:2000]))
        return lambda _: Trial(entrant.label, Status.BUILD_FAILED, why)

    # Everything is built first, so that no compiler competes with a clock.
    with ThreadPoolExecutor(native.cores()) as pool:
        library = pool.submit(baseline_program, exercise, architecture)
        timers = list(pool.map(prepared, [answer, *steps, *([solution] if solution else [])]))
    with slot("gpu", gpu.devices) as device:
        baseline = time_program(exercise.worded(challenge.baseline), library.result(), device)
        if not baseline.passed:
            raise WarpbookError("speed-no-baseline", baseline=baseline.label, why=baseline.message)
        own, *others = (_comparable(timer(device), baseline) for timer in timers)
    return Speed(gpu.name, baseline, own, tuple(others[: len(steps)]), *others[len(steps) :])


def _comparable(trial: Trial, baseline: Trial) -> Trial:
    if trial.passed and [t.case for t in trial.timings] != [t.case for t in baseline.timings]:
        return Trial(trial.label, Status.ERROR, message("speed-other-cases"))
    return trial


def time_with_steps(checker: Checker, checked: Checked) -> Speed:
    return measure(checker.grader, checked.exercise, *entrants(checker, checked))


def entrants(
    checker: Checker, checked: Checked
) -> tuple[Entrant, tuple[Entrant, ...], Entrant | None]:
    """A chart's: the answer, the chapter's earlier answers, and our solution."""
    exercise = checked.exercise
    steps = tuple(_steps(checker, exercise))
    if _shows_solutions(checker):
        return Entrant(_OURS, checked.submission), steps, None
    ours = _passing_answer(checker.grader, exercise, exercise.root / "solutions")
    return Entrant(YOURS, checked.submission), steps, Entrant(_OURS, ours) if ours else None


def _shows_solutions(checker: Checker) -> bool:
    return checker.tree.resolve() == checker.course.solutions_dir.resolve()


def _steps(checker: Checker, exercise: Exercise) -> Iterator[Entrant]:
    """A step that is an exercise is the student's answer if that passes, and otherwise ours."""
    assert exercise.challenge
    for step in exercise.challenge.steps:
        label = exercise.worded(step.label)
        if step.file:
            source = exercise.challenge_dir / step.file
            yield Entrant(label, Submission(source.parent, {step.file: source.read_bytes()}))
        # A handout may lack the exercise, or our solution to it.
        for earlier in (e for e in checker.course.exercises if e.id == step.exercise):
            if own := _passing_answer(checker.grader, earlier, checker.tree):
                yours = message("speed-your-step", step=label)
                yield Entrant(label if _shows_solutions(checker) else yours, own)
            elif ours := _passing_answer(checker.grader, earlier, earlier.root / "solutions"):
                yield Entrant(label, ours)


def _passing_answer(grader: Grader, exercise: Exercise, tree: Path) -> Submission | None:
    """Nothing reaches the GPU before the simulator has seen it end."""
    submission = read_submission(exercise, tree)
    return submission if replace(grader, gpu=None).grade(exercise, submission).passed else None
