"""Where in the course a file of a given name can belong."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path, PurePosixPath

from warpbook.base.language import languages
from warpbook.course.edition import File
from warpbook.course.manifest import added_in
from warpbook.course.model import FIRST_RELEASE, Exercise
from warpbook.course.rendering import Renderings
from warpbook.course.starters import (
    StarterList,
    chapter_dirs,
    course_copies,
    lab_starter,
    starter_of,
)
from warpbook.course.submission import HEADERS, SOURCES, as_compilers_read, supplied_files
from warpbook.teach.intake.contents import MAIN, telling_functions
from warpbook.teach.intake.names import earlier_names, mentions, without_archive_suffix

_NAMES_KEPT = 4096
_CODE = (*SOURCES, *HEADERS, ".cc", ".cxx")
_USUAL_FOLDERS = ("exercises", "src", "source", "code", "include", "build")


@dataclass(frozen=True)
class Home:
    chapter: str  # The name of its folder.
    exercise: str
    file: str
    has_own_folder: bool
    id: str = ""  # Empty if the exercise is not set.
    functions: frozenset[str] = frozenset()  # See telling_functions.

    def affinity(self, folders: Sequence[str]) -> tuple[int, int, int]:
        """How well folders point here. The innermost that names an exercise says most."""
        depths = [
            depth
            for depth, folder in enumerate(folders, 1)
            if folder != self.chapter and mentions(folder, self.exercise)
        ]
        number = self.chapter.partition("_")[0]
        in_chapter = any(mentions(folder, number) for folder in folders)
        in_place = not self.has_own_folder and self.chapter in folders[-1:]
        return max(depths, default=0), len(self.exercise) if depths else 0, in_chapter + in_place


class Homes:
    def __init__(self, exercises: Sequence[Exercise]) -> None:
        self.exercises = exercises
        self.starters = {
            Home(
                *(e.chapter_dir.name, e.name, file, e.has_own_folder, e.id),
                telling_functions(e, file, starter),
            ): starter
            for e in exercises
            for file, starter in starter_of(e).files.items()
        }
        self.set = list(self.starters)
        self.supplied = {exercise.id: list(supplied_files(exercise)) for exercise in exercises}
        # The other exercises matter because their files must not be taken for these.
        others: list[Home] = []
        self._later: dict[str, list[Home]] = {}  # By the folder of their chapter.
        release = max((_release_of(e.chapter_dir) for e in exercises), default=FIRST_RELEASE)
        paths = {e.root / "exercises" / e.folder / file for e in exercises for file in e.files}
        self._published: set[str] = set()  # The digests of the course's files, past and present.
        self._lists = {e.id: StarterList.read(e.chapter_dir) for e in exercises if not e.lab}
        for root in {exercise.root for exercise in exercises}:
            self._published |= {file.digest for file in course_copies(root).values()}
            for listed in filter(None, map(StarterList.read, chapter_dirs(root))):
                self._published.update(*listed.earlier.values())
            tree = root / "exercises"
            later = {folder.name for folder in chapter_dirs(root) if _release_of(folder) > release}
            for path in sorted({*tree.glob("*/*"), *tree.glob("*/*/*")} - paths):
                chapter, first, *rest = path.relative_to(tree).parts
                if path.is_file():
                    home = Home(chapter, first if rest else path.stem, path.name, bool(rest))
                    (self._later.setdefault(chapter, []) if chapter in later else others).append(
                        home
                    )
        self.others = others
        self._published |= {f.digest for e in exercises for f in lab_starter(e).values()}
        self.by_name: dict[str, list[Home]] = {}
        for home in [*self.set, *others]:
            self.by_name.setdefault(PurePosixPath(home.file).name.casefold(), []).append(home)

        # The students of a class hand in much the same names.
        self.named = lru_cache(_NAMES_KEPT)(self._named)
        self.hinted = lru_cache(_NAMES_KEPT)(self._hinted)

    def later_in(self, folders: Sequence[str]) -> list[Home]:
        """Chapters that are newer than all that is set lay claim only to their own folders."""
        return [home for folder in folders for home in self._later.get(folder, ())]

    def _named(self, name: str) -> list[Home]:
        """Those whose file has this name, or had it before it was copied or saved again."""
        return next((self.by_name[n] for n in earlier_names(name) if n in self.by_name), [])

    def _hinted(self, name: str) -> list[Home]:
        """Those of which a name such as saxpy_final.cu or saxpy.cpp reminds one."""
        given = PurePosixPath(list(earlier_names(name))[-1])
        fitting = [
            home
            for home in self.set
            if mentions(given.stem, (own := PurePosixPath(home.file)).stem)
            and (
                given.suffix == own.suffix.casefold()
                or (self._is_alone(home) and given.suffix in SOURCES)
                or (self._is_alone(home) and name.casefold() == f"{own.stem}.txt")
            )
        ]
        longest = max((len(home.file) for home in fitting), default=0)
        return [home for home in fitting if len(home.file) == longest]

    @staticmethod
    def _is_alone(home: Home) -> bool:
        return home.file.endswith(".cu") and (not home.has_own_folder or bool(home.functions))

    def defining(self, functions: frozenset[str]) -> list[Home]:
        """A main beside an exercise's entry is only there to try it out."""
        fitting = [home for home in self.set if home.functions & functions]
        return [home for home in fitting if home.functions != {MAIN}] or fitting

    def is_the_courses(self, contents: bytes) -> bool:
        digest = File(as_compilers_read(contents)).digest
        return digest in self._published or (not contents.isascii() and digest in self._translated)

    @cached_property
    def _translated(self) -> set[str]:
        return {
            Renderings.at(root).translated(name, file, language).digest
            for root in {exercise.root for exercise in self.exercises}
            for name, file in course_copies(root).items()
            for language in languages()[1:]
        }

    def was_the_starter(self, home: Home, contents: bytes) -> bool:
        name = PurePosixPath(
            "exercises", home.chapter, home.exercise * home.has_own_folder, home.file
        )
        return bool((listed := self._lists.get(home.id)) and listed.once_had(str(name), contents))

    def wants(self, path: str) -> bool:
        """Whether a file could count, so that it is worth reading."""
        name = path.rpartition("/")[2]
        if is_code(name):
            return True
        return any(home.id for home in self.named(name) or self.hinted(name))

    def is_part_of_an_answer(self, folder: str) -> bool:
        """Whether a folder's name is one that a student would give, and no student's own."""
        name = without_archive_suffix(folder).casefold()
        return (
            name in _USUAL_FOLDERS
            or bool(re.fullmatch(r"ch\d\d([_.].*)?", name))
            or any(name == home.exercise for home in self.set)
        )


def _release_of(chapter_dir: Path) -> int:
    return added_in(chapter_dir / "chapter.toml")


def added_suffixes(exercise: Exercise) -> tuple[str, ...]:
    """Of the files that a student may add to the exercise's own."""
    return HEADERS if exercise.build == "nvcc" else HEADERS + SOURCES


def is_code(name: str, suffixes: tuple[str, ...] = _CODE) -> bool:
    return any(earlier.endswith(suffixes) for earlier in earlier_names(name))


def is_cuda(name: str) -> bool:
    return is_code(name, (".cu",))
