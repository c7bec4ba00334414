"""The whole course, and picking exercises from it."""

import difflib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import joined
from warpbook.course.labs import find_labs
from warpbook.course.manifest import added_in, read_chapter
from warpbook.course.model import FIRST_RELEASE, Chapter, Exercise


@dataclass(frozen=True)
class Course:
    root: Path
    chapters: tuple[Chapter, ...]
    # Those of a later release, whose numbers an instructor's own chapters or labs had first.
    hidden: tuple[Chapter, ...] = ()

    @property
    def exercises(self) -> list[Exercise]:
        return [exercise for chapter in self.chapters for exercise in chapter.exercises]

    @property
    def exercises_dir(self) -> Path:
        return self.root / "exercises"

    @property
    def solutions_dir(self) -> Path:
        return self.root / "solutions"

    @property
    def state_dir(self) -> Path:
        return self.root / places.STATE_FOLDER

    @property
    def is_installed(self) -> bool:
        return places.IS_INSTALLED and self.root == places.HOME

    @property
    def releases(self) -> list["Course"]:
        """The course as each release had it, from the first to today's."""
        return [
            replace(self, chapters=tuple(c for c in self.chapters if c.added_in <= release))
            for release in sorted({chapter.added_in for chapter in self.chapters})
        ]

    def joined(self, private: "Course") -> "Course":
        """An exercise's own folders are then found from `Exercise.root`."""
        written = [chapter for chapter in private.chapters if chapter.folder.is_dir()]
        labs = [e for c in private.chapters if c not in written for e in c.exercises]
        own = [replace(chapter, added_in=FIRST_RELEASE) for chapter in written]
        ours = self._making_way_for(own)
        if shared := {c.id for c in ours.chapters} & {c.id for c in own}:
            raise WarpbookError("course-chapter-twice", folder=private.root, chapter=min(shared))
        return replace(ours, chapters=(*ours.chapters, *own)).with_labs(labs)

    def with_labs(self, labs: Sequence[Exercise]) -> "Course":
        """Each joins the first release's chapter of its number, or else makes one."""
        made = [Chapter(lab.chapter, lab.title, lab.chapter_dir, ()) for lab in labs]
        course = self._making_way_for([*self.chapters, *made])
        chapters = {chapter.id: chapter for chapter in course.chapters}
        for lab, empty in zip(labs, made, strict=True):
            own = chapters.get(lab.chapter, empty)
            if any(other.id == lab.id for other in own.exercises):
                raise WarpbookError("lab-id-taken", folder=lab.lesson.parent, id=lab.id)
            chapters[lab.chapter] = replace(own, exercises=(*own.exercises, lab))
        return replace(course, chapters=tuple(chapters.values()))

    def _making_way_for(self, others: Sequence[Chapter]) -> "Course":
        """A number keeps the meaning that it had first."""

        def is_late(chapter: Chapter) -> bool:
            return any(o.id == chapter.id and o.added_in < chapter.added_in for o in others)

        kept = tuple(chapter for chapter in self.chapters if not is_late(chapter))
        return Course(self.root, kept, (*self.hidden, *filter(is_late, self.chapters)))

    def chapter_of(self, exercise: Exercise) -> Chapter:
        return next(chapter for chapter in self.chapters if chapter.id == exercise.chapter)

    def challenge_of(self, exercise: Exercise) -> Exercise | None:
        """The exercise itself, or the speed challenge that it is a step of."""
        for other in self.exercises:
            steps = [step.exercise for step in other.challenge.steps] if other.challenge else []
            if other.challenge and exercise.id in (other.id, *steps):
                return other
        return None

    def select(self, selectors: Sequence[str]) -> list[Exercise]:
        """In the course's order. No selector means every exercise."""
        chosen = {exercise.id for selector in selectors for exercise in self._match(selector)}
        return [exercise for exercise in self.exercises if exercise.id in chosen or not selectors]

    def select_one(self, selector: str) -> Exercise:
        matches = self._match(selector)
        if len(matches) != 1:
            raise WarpbookError("course-not-one-exercise", selector=selector, example=matches[0].id)
        return matches[0]

    def _match(self, selector: str) -> list[Exercise]:
        """A selector keeps the meaning that it had in the first release to give it one."""
        wanted, matches = selector.lower().rstrip("/"), []
        for release in self.releases:
            if chapter := release._chapter_called(wanted):
                return list(chapter.exercises)
            if len(matches := release._exercises_like(selector, wanted)) == 1:
                return matches
        if matches:
            ids = joined((exercise.id for exercise in matches), "list")
            raise WarpbookError("course-ambiguous", selector=selector, ids=ids)
        for chapter in self.hidden:
            alone = Course(self.root, (chapter,))
            if alone._chapter_called(wanted) or alone._exercises_like(selector, wanted):
                raise WarpbookError("course-hidden", chapter=chapter.id, title=chapter.title)
        names = {name: e.id for e in self.exercises for name in (e.id, e.name)}
        for close in difflib.get_close_matches(wanted, names, n=1):
            raise WarpbookError("course-near-match", selector=selector, id=names[close])
        raise WarpbookError("course-no-match", selector=selector)

    def _chapter_called(self, wanted: str) -> Chapter | None:
        number = re.fullmatch(r"(?:ch)?(\d+)", wanted)
        for chapter in self.chapters:
            if chapter.folder.name == Path(wanted).name or (
                number and chapter.id == f"ch{int(number[1]):02}"
            ):
                return chapter
        return None

    def _exercises_like(self, selector: str, wanted: str) -> list[Exercise]:
        path = Path(selector).absolute()
        return (
            [e for e in self.exercises if wanted in (e.id, e.name)]
            or [e for e in self.exercises if self.owns(e, path)]
            or [e for e in self.exercises if wanted in e.id]
        )

    def owns(self, exercise: Exercise, path: Path) -> bool:
        folder = self.exercises_dir / exercise.folder
        return path in [folder / file for file in exercise.files] or (
            exercise.has_own_folder and path == folder
        )


def load_course(root: Path | None = None, *, only_for: Sequence[str] = ()) -> Course:
    """`only_for` these selectors, it may leave out other chapters, which take a while to read."""
    root = root or places.course()
    manifests = sorted((root / "chapters").glob("*/chapter.toml"))
    listing = [[path for path in manifests if _lists(path, selector)] for selector in only_for]
    if listing and all(listing):
        numbers = {_number_of(path) for paths in listing for path in paths}
        manifests = [path for path in manifests if _number_of(path) in numbers]
    course = Course(root, tuple(map(read_chapter, manifests))).with_labs(find_labs(root))
    if not course.chapters:
        raise WarpbookError("course-not-a-workbook", folder=root)
    return course


def _number_of(manifest: Path) -> str:
    return manifest.parent.name.partition("_")[0]


def _lists(manifest: Path, selector: str) -> bool:
    """Whether one of its exercises has this very id, or a name that no earlier one can claim."""
    name, contents = re.escape(selector.lower().encode(errors="replace")), manifest.read_bytes()
    chapter = rb"(\w+\.)?" if added_in(manifest, contents) == FIRST_RELEASE else b""
    return bool(re.search(rb"""\nid *= *["']%s%s["']""" % (chapter, name), contents))
