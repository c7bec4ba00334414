"""What every chapter owes its readers, apart from the right verdicts."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from warpbook.base.messages import Message, message
from warpbook.course.model import Chapter, Exercise, Outcome
from warpbook.course.rendering import read_in_english

HINTS = 3
FEWEST_MISTAKES = 2
EXCERPT = re.compile(r"<!-- from: (\S+) -->\s*```\w*\n(.*?)^```", re.DOTALL | re.MULTILINE)
_LINK = re.compile(r"\]\((?!https?:|#)([^)#\s]+)")
_CODE = re.compile(r"```.*?```|`[^`\n]*`", re.DOTALL)


def exercise_lapses(exercise: Exercise) -> Iterator[Message]:
    if exercise.lab:
        return
    if len(exercise.hints) != HINTS:
        yield message("proof-hints", count=len(exercise.hints), wanted=HINTS)
    if len(exercise.mistakes) < FEWEST_MISTAKES:
        yield message("proof-few-mistakes", wanted=FEWEST_MISTAKES)
    if exercise.starter == Outcome(status=exercise.starter.status):
        yield message("proof-vague-starter")


def challenge_lapses(exercise: Exercise, exercises: Sequence[Exercise]) -> Iterator[Message]:
    for path in exercise.challenge_sources:
        if not path.is_file():
            yield message("proof-challenge-lacks", file=path.name)
    for step in exercise.challenge.steps if exercise.challenge else ():
        alike = [other.id for other in exercises if exercise.entries[0] in other.entries]
        if step.exercise and step.exercise not in alike:
            yield message("proof-foreign-step", exercise=step.exercise)


def lesson_lapses(chapter: Chapter, root: Path) -> Iterator[Message]:
    exercises = [exercise for exercise in chapter.exercises if not exercise.lab]
    if chapter.exercises and not exercises:
        return
    if not chapter.lesson.is_file():
        yield message("proof-no-lesson")
        return
    lesson = chapter.lesson.read_text(encoding="utf-8")
    if "![" not in lesson:
        yield message("proof-no-figure")
    yield from dead_links(lesson, chapter.folder)
    for exercise in exercises:
        if exercise.name not in lesson:
            yield message("proof-unmentioned", exercise=exercise.id)
    for source, excerpt in EXCERPT.findall(lesson):
        if not (root / source).is_file():
            yield message("proof-quotes-missing", file=source)
        elif not _is_excerpt(excerpt, read_in_english(root, (source,))[source].text):
            yield message("proof-stale-excerpt", file=source)


def dead_links(page: str, folder: Path) -> Iterator[Message]:
    for target in _LINK.findall(_CODE.sub("", page)):
        if not (folder / target).exists():
            yield message("proof-dead-link", target=target)


def _is_excerpt(excerpt: str, source: str) -> bool:
    """Indentation and blank lines may differ, and a line of `// ...` stands for any others."""

    def squeezed(code: str) -> str:
        return "".join(f"{line.strip()}\n" for line in code.splitlines() if line.strip())

    pieces = squeezed(excerpt).split("// ...\n")
    return re.search(".*".join(map(re.escape, pieces)), squeezed(source), re.DOTALL) is not None
