"""`warpbook generate`: a real model writes text with the student's kernels."""

import json
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import message
from warpbook.base.notices import awaited, notice, working
from warpbook.check.checker import Checked, Checker
from warpbook.check.grader import Grader
from warpbook.commands.options import (
    BackendOption,
    ExercisesOption,
    JsonFlag,
    SolutionsFlag,
    chosen_tree,
)
from warpbook.course.catalog import Course
from warpbook.course.model import Exercise
from warpbook.generation.config import MOST_CANDIDATES, Config, config_of, read_settings
from warpbook.generation.decoder import Decoder, Sampling, Stopped
from warpbook.generation.program import EXERCISE, started
from warpbook.toolchain import native, packages
from warpbook.toolchain.backend import Backend, choose_gpu
from warpbook.toolchain.gpu import Gpu
from warpbook.views.text import console, plain
from warpbook.views.verdict import verdict_json, verdict_page

if TYPE_CHECKING:
    from warpbook.generation.tokens import Vocabulary

_USUAL_TOP_K = 40
_COLDEST, _HOTTEST = 0.01, 100


def generate(
    prompt: Annotated[str, typer.Argument(metavar="PROMPT", help="help-generate-prompt")],
    model: Annotated[
        str | None, typer.Option("--model", metavar="NAME_OR_FOLDER", help="help-generate-model")
    ] = None,
    tokens: Annotated[
        int, typer.Option("--tokens", min=1, metavar="N", help="help-generate-tokens")
    ] = 128,
    raw: Annotated[bool, typer.Option("--raw", help="help-generate-raw")] = False,
    system: Annotated[
        str | None, typer.Option("--system", metavar="TEXT", help="help-generate-system")
    ] = None,
    top_k: Annotated[
        int | None,
        typer.Option(
            "--top-k", min=1, max=MOST_CANDIDATES, metavar="K", help="help-generate-top-k"
        ),
    ] = None,
    temperature: Annotated[
        float | None, typer.Option("--temperature", metavar="T", help="help-generate-temperature")
    ] = None,
    seed: Annotated[int, typer.Option("--seed", min=0, metavar="N", help="help-generate-seed")] = 1,
    solutions: SolutionsFlag = False,
    exercises: ExercisesOption = None,
    backend: BackendOption = Backend.AUTO,
    as_json: JsonFlag = False,
) -> None:
    sampling = _sampling(top_k, temperature, seed)
    course, tree = chosen_tree(solutions, exercises, only_for=[EXERCISE])
    exercise = _exercise(course)
    gpu = _gpu_for(exercise, backend)
    answer = _passed_answer(course, exercise, tree, gpu, as_json=as_json).submission

    packages.make_importable(packages.requirements("generate"))
    from warpbook.generation import model_files
    from warpbook.generation.tokens import Vocabulary

    # Whatever can be refused is refused before the weights are fetched.
    model = model_files.USUAL_MODEL if model is None else model
    folder = model_files.folder_with(model, model_files.SETTINGS)
    config, vocabulary = config_of(read_settings(folder / "config.json")), Vocabulary(folder)
    is_chat = bool(vocabulary.chat_template) and not raw
    if system is not None and not is_chat:
        raise WarpbookError("generate-system-needs-chat")
    given = vocabulary.encode_chat(prompt, system) if is_chat else vocabulary.encode(prompt)
    config = _with_room_for(config, given, tokens)
    weights = model_files.read_weights(model_files.folder_with(model, model_files.WEIGHTS), config)

    try:
        with started(exercise, answer, gpu, config, weights) as decoder:
            weights.clear()
            result = _answer(decoder, vocabulary, given, tokens, sampling, as_json=as_json)
    except Stopped as stop:
        notice(stop.message)
        raise typer.Exit(1) from None
    if as_json:
        setting = {"model": model, "backend": "gpu" if gpu else "sim", "chat": is_chat}
        print(json.dumps(setting | result, indent=1))
        return
    count, each = len(result["tokens"]), 1000 * result["seconds"] / len(result["tokens"])
    where = message("generate-on-gpu", gpu=gpu.name) if gpu else message("generate-on-simulator")
    notice(message("generate-done", count=count, ms=f"{each:,.1f}", where=where, end=result["end"]))


def _sampling(top_k: int | None, temperature: float | None, seed: int) -> Sampling:
    if temperature is None:
        return Sampling(top_k or 1, 1, seed)
    if not _COLDEST <= temperature <= _HOTTEST:
        raise WarpbookError("generate-bad-temperature", least=_COLDEST, most=_HOTTEST)
    return Sampling(top_k or _USUAL_TOP_K, temperature, seed)


def _exercise(course: Course) -> Exercise:
    for exercise in (each for each in course.exercises if each.id == EXERCISE):
        return exercise
    raise WarpbookError("generate-no-exercise", exercise=EXERCISE)


def _gpu_for(exercise: Exercise, backend: Backend) -> Gpu | None:
    gpu = choose_gpu(backend)
    if gpu and (why := exercise.why_not_on(gpu.name, gpu.architecture)):
        if backend is Backend.GPU:
            raise WarpbookError(why)
        notice(why)
        return None
    return gpu


def _passed_answer(
    course: Course, exercise: Exercise, tree: Path, gpu: Gpu | None, *, as_json: bool
) -> Checked:
    """The parts are checked too, since only their own checks reach a real model's sizes."""
    native.prepare()
    checker, needed = Checker(course, Grader(gpu, eager=True), tree), [*exercise.parts, exercise]
    for checked in awaited(map(checker.check, needed), len(needed)):
        if checked.verdict.passed:
            continue
        if as_json:
            print(json.dumps({"exercises": [verdict_json(checked)]}, indent=1))
        else:
            screen = console(stderr=True)
            verdict_page(checked, screen.width).print(screen)
        notice(message("generate-pass-first", exercise=checked.exercise.id))
        raise typer.Exit(1)
    return checked


def _with_room_for(config: Config, given: list[int], tokens: int) -> Config:
    if not given:
        raise WarpbookError("generate-empty-prompt")
    if len(given) > config.context:
        raise WarpbookError("generate-long-prompt", count=len(given), most=config.context)
    if max(given) >= config.vocabulary:
        raise WarpbookError("generate-other-tokenizer", token=max(given), size=config.vocabulary)
    return replace(config, context=min(len(given) + tokens, config.context))


def _answer(
    decoder: Decoder,
    vocabulary: "Vocabulary",
    given: list[int],
    most: int,
    sampling: Sampling,
    *,
    as_json: bool,
) -> dict[str, Any]:
    """Prints the text as it comes, unless it is wanted as JSON."""
    began = time.monotonic()
    with working() as work:
        for done, token in enumerate(given[:-1]):
            work.done = message("generate-reading", done=done, total=len(given))
            decoder.read(token)
    written: list[int] = []
    ends, text, prompt_ended = vocabulary.end_tokens, "", time.monotonic()

    def until_the_end() -> Iterator[int]:
        decoder.read(given[-1])
        for token in islice(decoder.write(sampling), most):
            written.append(token)
            if token in ends:
                return
            yield token

    try:
        for piece in vocabulary.pieces(until_the_end(), after=given[-8:]):
            text += piece
            if not as_json:
                print(plain(piece) if sys.stdout.isatty() else piece, end="", flush=True)
    finally:
        if not as_json:
            print(flush=True)
    return {
        "prompt_tokens": given,
        "tokens": written,
        "text": text,
        "end": "model" if written[-1] in ends else "tokens" if len(written) == most else "context",
        "prompt_seconds": prompt_ended - began,
        "seconds": time.monotonic() - prompt_ended,
    }
