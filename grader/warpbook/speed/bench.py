"""Times an answer that has passed its check, beside the challenge's baseline."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from warpbook.base.errors import WarpbookError
from warpbook.check.checker import Checked, Checker
from warpbook.check.grader import Grader
from warpbook.check.slots import slot
from warpbook.course.model import Exercise
from warpbook.course.submission import Submission, read_submission
from warpbook.speed.model import Speed, Trial
from warpbook.speed.programs import Unbuildable, answer_program, baseline_program
from warpbook.speed.timing import time_program
from warpbook.toolchain import native


@dataclass(frozen=True)
class Entrant:
    label: str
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

    def prepared(entrant: Entrant) -> Callable[[str], Trial]:
        try:
            program = answer_program(
                exercise, entrant.submission, gpu.architecture, grader.sandbox, grader.builds_dir
            )
        except Unbuildable as reason:
            refusal = Trial(entrant.label, "build-failed", str(reason))
            return lambda _: refusal
        return partial(time_program, entrant.label, program, sandbox=grader.sandbox)

    # Everything is built first, so that no compiler competes with a clock.
    with ThreadPoolExecutor(native.cores()) as pool:
        library = pool.submit(baseline_program, exercise, gpu.architecture)
        timers = list(pool.map(prepared, [answer, *steps, *([solution] if solution else [])]))
    with slot("gpu", gpu.devices) as device:
        baseline = time_program(challenge.baseline, library.result(), device)
        if not baseline.passed:
            raise WarpbookError(f"{baseline.label} could not be timed: {baseline.message}")
        own, *others = (_comparable(timer(device), baseline) for timer in timers)
    return Speed(gpu.name, baseline, own, tuple(others[: len(steps)]), *others[len(steps) :])


def _comparable(trial: Trial, baseline: Trial) -> Trial:
    if trial.passed and [t.case for t in trial.timings] != [t.case for t in baseline.timings]:
        return replace(
            trial, status="error", message="its cases are not the baseline's", timings=()
        )
    return trial


def time_with_steps(checker: Checker, checked: Checked) -> Speed:
    """For the chart: the chapter's earlier answers, and our solution, are timed as well."""
    grader, exercise = checker.grader, checked.exercise
    steps = tuple(_steps(checker, exercise))
    if _shows_solutions(checker):
        return measure(grader, exercise, Entrant("our solution", checked.submission), steps)
    ours = _passing_answer(grader, exercise, exercise.root / "solutions")
    solution = Entrant("our solution", ours) if ours else None
    return measure(grader, exercise, Entrant("your answer", checked.submission), steps, solution)


def _shows_solutions(checker: Checker) -> bool:
    return checker.tree.resolve() == checker.course.solutions_dir.resolve()


def _steps(checker: Checker, exercise: Exercise) -> Iterator[Entrant]:
    """A step that is an exercise is the student's answer if that passes, and otherwise ours."""
    assert exercise.challenge
    for step in exercise.challenge.steps:
        if step.file:
            source = exercise.challenge_dir / step.file
            yield Entrant(step.label, Submission(source.parent, {step.file: source.read_bytes()}))
        # A handout may lack the exercise, or our solution to it.
        for earlier in (e for e in checker.course.exercises if e.id == step.exercise):
            if own := _passing_answer(checker.grader, earlier, checker.tree):
                yield Entrant(step.label + ("" if _shows_solutions(checker) else " (yours)"), own)
            elif ours := _passing_answer(checker.grader, earlier, earlier.root / "solutions"):
                yield Entrant(step.label, ours)


def _passing_answer(grader: Grader, exercise: Exercise, tree: Path) -> Submission | None:
    """Nothing reaches the GPU before the simulator has seen it end."""
    submission = read_submission(exercise, tree)
    return submission if replace(grader, gpu=None).grade(exercise, submission).passed else None
