"""Compiles sources for the simulator: the objects, and the optimised device code beside them."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from warpbook.build.compiler import Nvcc, Steps, plain_nvcc
from warpbook.build.optimised_code import compile_optimised
from warpbook.build.slicing import can_slice, slicing_nvcc
from warpbook.build.trouble import build_trouble
from warpbook.course.architecture import Architecture


def compile_both(
    steps: Steps,
    compile_objects: Callable[[Steps, Nvcc], list[Path]],
    sources: Sequence[str],
    architecture: Architecture,
    flags: Sequence[str],
    program: Path,
) -> tuple[list[Path], Steps]:
    """Also returns the optimised compile's steps.

    A compile that fails with a slice of the prelude is repeated with all of it, so that no error
    is of our making, and each is worded as nvcc words it.
    """
    optimise = partial(
        compile_optimised, steps.branch(), sources, architecture, flags=flags, program=program
    )
    nvcc = slicing_nvcc if can_slice(flags) else plain_nvcc
    with ThreadPoolExecutor(1) as pool:
        meanwhile = pool.submit(optimise, nvcc=nvcc)
        first = steps.branch()
        objects = compile_objects(first, nvcc)
        if nvcc is slicing_nvcc and _is_worth_repeating(first):
            objects = compile_objects(steps, plain_nvcc)
        else:
            steps.adopt(first)
    optimised = meanwhile.result()
    if steps.ok and nvcc is slicing_nvcc and _is_worth_repeating(optimised):
        optimised = optimise(nvcc=plain_nvcc)
    return objects, optimised


def _is_worth_repeating(steps: Steps) -> bool:
    was_cut_short = steps.last.timed_out or steps.last.exceeded
    return not (steps.ok or was_cut_short or build_trouble(steps, is_located=True))
