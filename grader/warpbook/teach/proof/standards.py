"""What every chapter owes its readers, apart from the right verdicts."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from warpbook.course.model import Chapter, Exercise

HINTS = 3
FEWEST_MISTAKES = 2
_EXCERPT = re.compile(r"<!-- from: (\S+) -->\s*```\w*\n(.*?)^```", re.DOTALL | re.MULTILINE)
_LINK = re.compile(r"\]\((?!https?:|#)([^)#\s]+)")
_CODE = re.compile(r"```.*?```|`[^`\n]*`", re.DOTALL)


def exercise_lapses(exercise: Exercise) -> Iterator[str]:
    if len(exercise.hints) != HINTS:
        yield f"it has {len(exercise.hints)} hints, not {HINTS}"
    if len(exercise.mistakes) < FEWEST_MISTAKES:
        yield f"it lists fewer than {FEWEST_MISTAKES} mistakes"
    if not exercise.starter.finding and not exercise.starter.says:
        yield "its starter needs a `finding` or a `says`, to pin down why it fails"


def challenge_lapses(exercise: Exercise, exercises: Sequence[Exercise]) -> Iterator[str]:
    for path in exercise.challenge_sources:
        if not path.is_file():
            yield f"its challenge lacks {path.name}"
    for step in exercise.challenge.steps if exercise.challenge else ():
        alike = [other.id for other in exercises if exercise.entries[0] in other.entries]
        if step.exercise and step.exercise not in alike:
            yield f"its step {step.exercise} is no exercise with the same entry"


def lesson_lapses(chapter: Chapter, root: Path) -> Iterator[str]:
    if not chapter.lesson.is_file():
        yield "it has no README.md"
        return
    lesson = chapter.lesson.read_text(encoding="utf-8")
    if "![" not in lesson:
        yield "the lesson has no figure"
    for target in _LINK.findall(_CODE.sub("", lesson)):
        if not (chapter.folder / target).exists():
            yield f"the lesson links to {target}, which is missing"
    for exercise in chapter.exercises:
        if exercise.name not in lesson:
            yield f"the lesson never mentions {exercise.id}"
    for source, excerpt in _EXCERPT.findall(lesson):
        if not (root / source).is_file():
            yield f"the lesson quotes {source}, which is missing"
        elif not _is_excerpt(excerpt, (root / source).read_text(encoding="utf-8")):
            yield f"the lesson's excerpt of {source} no longer matches it"


def _is_excerpt(excerpt: str, source: str) -> bool:
    """Indentation and blank lines may differ, and a line of `// ...` stands for any others."""

    def squeezed(code: str) -> str:
        return "".join(f"{line.strip()}\n" for line in code.splitlines() if line.strip())

    pieces = squeezed(excerpt).split("// ...\n")
    return re.search(".*".join(map(re.escape, pieces)), squeezed(source), re.DOTALL) is not None
