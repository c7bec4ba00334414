"""Compiles sources for the simulator: the objects, and the optimised device code beside them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from warpbook.build.compiler import Steps
from warpbook.build.optimised_code import compiled_meanwhile
from warpbook.build.trouble import build_trouble
from warpbook.course.architecture import Architecture

# nvcc reads <cmath> three times, and libstdc++'s Bessel functions and their like are a quarter of
# its work. This is that header's include guard.
_WITHOUT_SPECIAL_FUNCTIONS = ("-D_GLIBCXX_BITS_SPECFUN_H",)
# Gets the steps to run, and flags for nvcc that are not shown.
Compile = Callable[[Steps, Sequence[str]], list[Path]]


def compile_both(
    steps: Steps,
    compile_objects: Compile,
    sources: Sequence[str],
    architecture: Architecture,
    flags: Sequence[str],
    program: Path,
) -> tuple[list[Path], Steps]:
    """Also returns the optimised compile's steps.

    That compile reads every header. Unless it agrees with the objects' quick one on whether the
    sources are right, and on why not, the objects are compiled again in the same way.
    """
    quick = replace(steps, commands=list(steps.commands))
    with compiled_meanwhile(steps, sources, architecture, flags, program) as optimised:
        objects = compile_objects(quick, _WITHOUT_SPECIAL_FUNCTIONS)
    was_cut_short = quick.last.timed_out or quick.last.exceeded or _was_in_trouble(quick)
    if was_cut_short or (quick.ok == optimised.ok and _errors(quick) == _errors(optimised)):
        steps.commands, steps.log, steps.last = quick.commands, quick.log, quick.last
        return objects, optimised
    return compile_objects(steps, ()), optimised


def _was_in_trouble(steps: Steps) -> bool:
    return not steps.ok and bool(build_trouble(steps, is_located=True))


def _errors(steps: Steps) -> list[str]:
    return [] if steps.ok else [line for line in steps.log.splitlines() if "error" in line]
