"""Pairs of answers that share uncommon code, by copydetect's fingerprints."""

import io
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from pathlib import Path

import numpy
from copydetect import CodeFingerprint

from warpbook.course.model import Exercise
from warpbook.course.starters import starter_of
from warpbook.course.submission import read_submission
from warpbook.teach.grading.model import Student
from warpbook.teach.grading.reports.listing import LONGEST_LEXED, Listing, is_cuda, listing

# A fingerprint covers this many characters, once names are one letter and comments are gone.
SPAN = 25
FEWEST_SHARED = 50
SMALLEST_SHARE = 0.6
MOST_SHOWN = 50


@dataclass(frozen=True)
class Lead:
    """Two answers that a person may want to compare."""

    exercise: Exercise
    share: float  # Of the uncommon code in the shorter of the two.
    sides: list[tuple[Student, list[Listing]]]


@dataclass(frozen=True)
class Leads:
    strongest: list[Lead]
    found: int


def find_leads(students: Sequence[Student], exercises: Sequence[Exercise]) -> Leads:
    pairs = [(exercise, *found) for exercise in exercises for found in _alike(exercise, students)]
    pairs.sort(key=lambda pair: -pair[2] * pair[3])
    return Leads([_lead(*pair[:3]) for pair in pairs[:MOST_SHOWN]], len(pairs))


def _alike(
    exercise: Exercise, students: Sequence[Student]
) -> Iterator[tuple[list[Student], float, int]]:
    given = _given(exercise)
    holders: dict[int, list[int]] = defaultdict(list)
    answered = [index for index, student in enumerate(students) if exercise.id in student.answers]
    for index in answered:
        for fingerprint in _fingerprints(exercise, students[index].tree) - given:
            holders[fingerprint].append(index)

    # What more students share is the natural answer. The fixed cap also keeps the cost linear.
    most_holders = min(max(2, len(answered) // 2), 4 + len(answered) // 20, 20)
    groups = Counter(tuple(group) for group in holders.values() if len(group) <= most_holders)
    uncommon: Counter[int] = Counter()
    shared: Counter[tuple[int, int]] = Counter()
    for group, count in groups.items():
        uncommon.update(dict.fromkeys(group, count))
        shared.update(dict.fromkeys(combinations(group, 2), count))
    for pair, count in sorted(shared.items()):
        share = count / min(uncommon[index] for index in pair)
        if count >= FEWEST_SHARED and share >= SMALLEST_SHARE:
            yield [students[index] for index in pair], share, count


def _lead(exercise: Exercise, pair: list[Student], share: float) -> Lead:
    first, second = (_fingerprints(exercise, student.tree) for student in pair)
    shared = (first & second) - _given(exercise)
    sides = []
    for student in pair:
        listings = [
            listing(name, source, lines, excerpt=True)
            for name, source in _sources(exercise, student.tree).items()
            if (lines := _lines_with(shared, source))
        ]
        sides.append((student, listings))
    return Lead(exercise, share, sides)


def _given(exercise: Exercise) -> set[int]:
    """A short kernel has few right forms, so likeness to our solution is no lead either."""
    starter = (source for name, source in starter_of(exercise).files.items() if is_cuda(name))
    given = {int(fingerprint) for source in starter for fingerprint in _read(source).hashes}
    return given | _fingerprints(exercise, exercise.root / "solutions")


def _sources(exercise: Exercise, tree: Path) -> dict[str, bytes]:
    files = read_submission(exercise, tree).files
    own = (name for name in files if is_cuda(name) and name not in exercise.part_files)
    return {name: files[name] for name in own}


def _fingerprints(exercise: Exercise, tree: Path) -> set[int]:
    sources = _sources(exercise, tree).values()
    return {int(fingerprint) for source in sources for fingerprint in _read(source).hashes}


@lru_cache(maxsize=32)
def _read(source: bytes) -> CodeFingerprint:
    # The lexer would drop blank lines at the start, and so move every position.
    code = f" {source[:LONGEST_LEXED].decode(errors='replace')}".replace("\r", " ")
    return CodeFingerprint("answer.cu", SPAN, 1, fp=io.StringIO(code))


def _lines_with(fingerprints: set[int], source: bytes) -> set[int]:
    read = _read(source)
    starts = {start for key in fingerprints & read.hashes for start in read.hash_idx[key]}
    if not starts:
        return set()
    kept = numpy.array(sorted({start + step for start in starts for step in range(SPAN)}))
    # Each offset says how much text the filter had removed before some position of its output.
    positions, removed = read.offsets[1:, 0], numpy.maximum.accumulate(read.offsets[1:, 1])
    original = kept + removed[numpy.searchsorted(positions, kept).clip(max=len(positions) - 1)]
    line_ends = [index for index, character in enumerate(read.raw_code) if character == "\n"]
    return {int(line) + 1 for line in numpy.searchsorted(line_ends, original)}
