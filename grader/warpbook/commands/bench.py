import json

import typer

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import joined, message
from warpbook.base.notices import notice, working
from warpbook.check.checker import Checker
from warpbook.check.grader import Grader
from warpbook.commands.options import (
    ExercisesOption,
    GpuOption,
    JsonFlag,
    Selectors,
    SolutionsFlag,
    chosen_tree,
)
from warpbook.course.catalog import Course
from warpbook.course.enums import Status
from warpbook.course.model import Exercise
from warpbook.speed.bench import time_with_steps
from warpbook.speed.estimates.gpu import USUAL_GPU, GpuData, load_gpu
from warpbook.speed.estimates.ladder import estimate_with_steps
from warpbook.toolchain import native
from warpbook.toolchain.backend import Backend, choose_gpu
from warpbook.views.speed import estimated_json, estimated_page, speed_json, speed_page
from warpbook.views.text import console
from warpbook.views.verdict import verdict_json, verdict_page


def bench(
    selectors: Selectors = None,
    solutions: SolutionsFlag = False,
    exercises: ExercisesOption = None,
    gpu: GpuOption = None,
    as_json: JsonFlag = False,
) -> None:
    course, tree = chosen_tree(solutions, exercises)
    model = load_gpu(gpu or USUAL_GPU)
    chosen = _challenges(course, selectors or [])
    if gpu:
        chosen = _those_for(model, chosen)
    checker = Checker(course, Grader(None if gpu else choose_gpu(Backend.AUTO), eager=True), tree)
    native.prepare()
    screen, results = console(), []
    for exercise in chosen:
        assert exercise.challenge
        with working():
            checked = checker.check(exercise)
        result, page = verdict_json(checked), verdict_page(checked, screen.width)
        speed = estimated = None
        if checked.verdict.passed and checker.grader.gpu and not checked.verdict.without_gpu:
            with working(message("speed-timing", exercise=exercise.id)):
                speed = time_with_steps(checker, checked)
            page = speed_page(exercise, checked.submission, speed, screen.width)
            result |= {"status": speed.answer.status, "message": page.text.plain}
            result["points"] *= speed.answer.passed
        elif checked.verdict.passed and not exercise.challenge.sampled:
            notice(message("estimate-not-sampled", exercise=exercise.id))
        elif checked.verdict.passed:
            with working(message("estimate-working", exercise=exercise.id)):
                ladder = estimate_with_steps(checker, checked, model)
            page = estimated_page(checked, ladder, model, screen.width)
            estimated = estimated_json(ladder, model)
        results.append(result | speed_json(exercise.challenge, speed) | {"estimate": estimated})
        if not as_json:
            page.print(screen)
            if exercise is not chosen[-1]:
                screen.print()
    if as_json:
        print(json.dumps({"exercises": results}, indent=1))
    raise typer.Exit(0 if all(result["status"] == Status.PASSED for result in results) else 1)


def _those_for(gpu: GpuData, challenges: list[Exercise]) -> list[Exercise]:
    """One that this GPU cannot run is no reason to leave the others out."""
    reasons = {each.id: each.why_not_built_for(gpu.title, gpu.architecture) for each in challenges}
    if all(reasons.values()):
        gpu.require_fit_for(challenges[0])
    for why in filter(None, reasons.values()):
        notice(message("estimate-left-out", why=why))
    return [each for each in challenges if not reasons[each.id]]


def _challenges(course: Course, selectors: list[str]) -> list[Exercise]:
    if chosen := [exercise for exercise in course.select(selectors) if exercise.challenge]:
        return chosen
    names = [exercise.id for exercise in course.exercises if exercise.challenge]
    raise WarpbookError("speed-not-a-challenge", count=len(names), names=joined(names, "list"))
