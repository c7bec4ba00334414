"""Which figures an answer's page has."""

from dataclasses import dataclass, field
from pathlib import Path

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Text, message
from warpbook.check.checker import Checked
from warpbook.course.catalog import Course
from warpbook.course.enums import Status
from warpbook.course.model import Picture
from warpbook.learn.show.figures.divergence import divergence_figures
from warpbook.learn.show.figures.drawing import Figure
from warpbook.learn.show.figures.roofline import roofline_figures
from warpbook.learn.show.figures.timeline import timeline_figures
from warpbook.learn.show.figures.warps import bank_figures, sector_figures
from warpbook.learn.show.recording import Recording
from warpbook.learn.show.touches import Access
from warpbook.speed.estimates.cases import SampledCase, sample_answer, sample_case
from warpbook.speed.estimates.estimate import estimates_of
from warpbook.speed.estimates.gpu import GpuData, load_gpu
from warpbook.views.estimate import estimates_page


@dataclass
class Sections:
    figures: dict[Picture, list[Figure]] = field(default_factory=dict)
    case: str = ""  # That the estimates are for.
    estimates: Text = ""


def sections_of(
    course: Course,
    checked: Checked,
    recording: Recording,
    accesses: list[Access],
    sampled: list[SampledCase] | None = None,
) -> Sections:
    """`sampled` is what `samples_for` gave, if it has run already."""
    source_dir = recording.threads.source_dir if recording.threads else Path()
    sections = Sections(
        {
            "sectors": sector_figures(accesses, source_dir),
            "banks": bank_figures(accesses, source_dir),
        }
    )
    gpu = load_gpu()
    try:
        sampled = samples_for(course, checked, recording, gpu) if sampled is None else sampled
    except WarpbookError as error:
        sampled, sections.estimates = [], message("show-no-estimate", why=error.message)
    for case in sampled[:1]:
        estimates, sources = estimates_of(case.call.launches, gpu), checked.submission
        sections.case = case.label
        sections.figures["timeline"] = timeline_figures(case.call, gpu)
        sections.figures["divergence"] = divergence_figures(estimates, sources, case.source_dir)
        if estimates and checked.verdict.is_right:
            sections.figures["roofline"] = roofline_figures(estimates)
            sections.estimates = estimates_page(
                estimates, sources, case.source_dir, 100
            ).text.plain.strip()
    return sections


def samples_for(
    course: Course, checked: Checked, recording: Recording, gpu: GpuData
) -> list[SampledCase]:
    """A right answer at its largest size, since a small case is all overhead."""
    if recording.threads is None:
        return []
    if checked.verdict.is_right:
        return sample_answer(course, checked, None, gpu)
    if checked.verdict.status == Status.TIMEOUT:
        return []
    return sample_case(checked.exercise, checked.submission, gpu, recording.settings)
