"""All the English that a language must have a twin of."""

import re
from collections.abc import Iterator
from pathlib import Path

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.stamps import is_twin
from warpbook.course.comments import comments_in
from warpbook.course.model import Chapter
from warpbook.course.phrases import Domain
from warpbook.course.rendering import read_in_english
from warpbook.course.starters import chapter_starters

CONTRIBUTORS_PAGES = ("architecture.md", "simulator-internals.md", "performance.md")
_HAS_WORDS = re.compile(r"(?!namespace\b).*?[A-Za-z]{2}", re.DOTALL)


def pages(root: Path) -> list[Path]:
    """Those that are translated whole."""
    patterns = ("README.md", "docs/*.md", "chapters/*/README.md", "chapters/*/figures/*.svg")
    found = (path for pattern in patterns for path in sorted(root.glob(pattern)))
    return [path for path in found if not is_twin(path) and path.name not in CONTRIBUTORS_PAGES]


def phrases(chapter: Chapter, domain: Domain) -> dict[str, list[str]]:
    """Each with the places where it stands."""
    places: dict[str, list[str]] = {}
    for english, place in _comments(chapter) if domain == "comments" else _of_manifest(chapter):
        if _HAS_WORDS.match(english) and place not in places.setdefault(english, []):
            places[english].append(place)
    return places


def code_files(chapter: Chapter) -> dict[str, str]:
    """Its starters and solutions in English, each exercise's together."""
    root = chapter.folder.parents[1]
    files = read_in_english(root, (f"solutions/{chapter.folder.name}",))
    files |= chapter_starters(chapter.folder)
    ranks = {e.name: rank for rank, e in enumerate(chapter.exercises)}

    def order(name: str) -> tuple[int, tuple[str, ...], str]:
        below = Path(name).parts[2:]
        return ranks.get(Path(below[0]).stem, len(ranks)), below, name

    return {name: files[name].text for name in sorted(files, key=order)}


def _comments(chapter: Chapter) -> Iterator[tuple[str, str]]:
    for name, text in code_files(chapter).items():
        place = name.replace(f"/{chapter.folder.name}/", "/")
        yield from ((comment, place) for comment in comments_in(name, text))


def _of_manifest(chapter: Chapter) -> Iterator[tuple[str, str]]:
    yield chapter.written_title, f"{chapter.id}: title"
    for exercise in (each for each in chapter.exercises if not each.lab):
        said = [(exercise.written_title, "title"), (exercise.written_task, "task")]
        said += [(hint, "hint") for hint in exercise.written_hints]
        if exercise.budget:
            said.append((exercise.budget.advice, "advice"))
        if exercise.challenge:
            said.append((exercise.challenge.baseline, "baseline"))
            said += [(step.label, "step") for step in exercise.challenge.steps]
        said += [(variant.why, "mistake") for variant in exercise.mistakes]
        said += [(variant.why, "alternative") for variant in exercise.alternatives]
        yield from ((english, f"{exercise.id}: {key}") for english, key in said)


def read_translated(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise WarpbookError("language-not-utf8", file=places.shown(path)) from None
