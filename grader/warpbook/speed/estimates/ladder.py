"""A challenge's chart from estimates. It earns no mark."""

from concurrent.futures import ThreadPoolExecutor

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import message
from warpbook.check.checker import Checked, Checker
from warpbook.course.enums import Status
from warpbook.speed.bench import Entrant, entrants
from warpbook.speed.estimates.cases import SampledCase, sample_full_size
from warpbook.speed.estimates.gpu import GpuData
from warpbook.speed.estimates.streams import spans_of
from warpbook.speed.model import Speed, Timing, Trial
from warpbook.speed.programs import timer_objects
from warpbook.toolchain import native


def estimate_with_steps(checker: Checker, checked: Checked, gpu: GpuData) -> Speed:
    """A library cannot be sampled, so the roofline takes the baseline's place."""

    def trial(entrant: Entrant) -> Trial:
        try:
            cases = sample_full_size(checked.exercise, entrant.submission, gpu)
        except WarpbookError as error:
            return Trial(entrant.label, Status.ERROR, error.message)
        timings = (Timing(c.label, seconds_of(c, gpu), c.bytes, c.operations) for c in cases)
        return Trial(entrant.label, timings=tuple(timings))

    answer, steps, solution = entrants(checker, checked)
    architecture = checked.exercise.architecture_on(gpu.title, gpu.architecture)
    timer_objects(checked.exercise, architecture)  # Once, before they all want it.
    with ThreadPoolExecutor(native.cores()) as pool:
        own, *others = pool.map(trial, [answer, *steps, *([solution] if solution else [])])
    if not own.passed:
        raise WarpbookError(own.message)
    limit = Trial(message("estimate-roofline"), timings=tuple(_limit(t, gpu) for t in own.timings))
    return Speed(gpu.title, limit, own, tuple(others[: len(steps)]), *others[len(steps) :])


def seconds_of(case: SampledCase, gpu: GpuData) -> float:
    return max((span.end for span in spans_of(case.call, gpu)), default=0) or gpu.launch_seconds


def _limit(timing: Timing, gpu: GpuData) -> Timing:
    seconds = max(
        timing.bytes / gpu.per_second.memory_bytes, timing.operations / gpu.operations_a_second()
    )
    return Timing(timing.case, seconds, timing.bytes, timing.operations)
