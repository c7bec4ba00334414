"""A challenge's chart from estimates. It earns no mark."""

from concurrent.futures import ThreadPoolExecutor

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import message
from warpbook.check.checker import Checked, Checker
from warpbook.course.enums import Pipe, Status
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
        if entrant is answer:
            limits.extend(roofline_of(case, gpu) for case in cases)
        timings = (Timing(c.label, seconds_of(c, gpu), c.bytes, c.operations) for c in cases)
        return Trial(entrant.label, timings=tuple(timings))

    answer, steps, solution = entrants(checker, checked)
    limits: list[Timing] = []
    architecture = checked.exercise.architecture_on(gpu.title, gpu.architecture)
    timer_objects(checked.exercise, architecture)  # Once, before they all want it.
    with ThreadPoolExecutor(native.cores()) as pool:
        own, *others = pool.map(trial, [answer, *steps, *([solution] if solution else [])])
    if not own.passed:
        raise WarpbookError(own.message)
    limit = Trial(message("estimate-roofline"), timings=tuple(limits))
    return Speed(gpu.title, limit, own, tuple(others[: len(steps)]), *others[len(steps) :])


def seconds_of(case: SampledCase, gpu: GpuData) -> float:
    return max((span.end for span in spans_of(case.call, gpu)), default=0) or gpu.launch_seconds


def roofline_of(case: SampledCase, gpu: GpuData) -> Timing:
    """The flat roof is that of the tensor cores, if the call uses them."""
    activities = (launch.activity for launch in case.call.launches if launch.activity)
    is_tensor = any(line.slots[Pipe.TENSOR] for each in activities for line in each.instructions)
    peak = gpu.operations_a_second(Pipe.TENSOR if is_tensor else Pipe.FP32)
    seconds = max(case.bytes / gpu.per_second.memory_bytes, case.operations / peak)
    return Timing(case.label, seconds, case.bytes, case.operations)
