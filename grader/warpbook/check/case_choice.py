"""From the label that somebody typed to a case of the check."""

import re
from dataclasses import dataclass
from itertools import product

from warpbook.base.errors import WarpbookError
from warpbook.base.language import languages, speaking
from warpbook.base.messages import Text, say
from warpbook.check.transcript import CheckRun
from warpbook.course.model import Exercise

UNLABELLED = "-"  # Stands for the cases that have no label, as the harness knows.


@dataclass(frozen=True)
class ChosenCase:
    label: str = ""  # Empty for all cases.
    is_large: bool = False


def listed_case(typed: str, listing: CheckRun) -> ChosenCase | None:
    label = next((each for each in listing.labels if _squeezed(each) == _squeezed(typed)), "")
    return ChosenCase(label, label in listing.large_labels) if label else None


def choose_case(exercise: Exercise, typed: str, survey: CheckRun) -> ChosenCase:
    """A verdict's label may name a part of a case, or add where it ran, and either will do."""
    named: list[tuple[Text, str]] = [(label, label) for label in survey.labels if label]
    named += [(case.label, case.listed_label) for case in survey.cases]
    owners: dict[str, str] = {}
    for language, (name, owner) in product(languages(), named):
        with speaking(language):
            owners.setdefault(_squeezed(say("verdict-label", case=name)), owner)
    parts = re.split(", |，|、", typed)
    for count in range(len(parts), 0, -1):
        if (label := owners.get(_squeezed("".join(parts[:count])))) is not None:
            return ChosenCase(label, label in survey.large_labels)
    listing = "; ".join(filter(None, survey.labels))
    if not listing:
        raise WarpbookError("check-no-labels", exercise=exercise.id)
    raise WarpbookError("check-no-such-case", exercise=exercise.id, case=typed, cases=listing)


def _squeezed(label: str) -> str:
    return re.sub(r"[\s,:，、：]", "", label).casefold()
