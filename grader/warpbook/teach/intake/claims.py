"""Which of a student's uploads may be which file of which exercise, and on what evidence."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import Path, PurePosixPath

from warpbook.course.includes import HEADERS, included_by
from warpbook.course.submission import as_compilers_read, code_of
from warpbook.teach.intake.contents import functions_defined
from warpbook.teach.intake.homes import Home, Homes, is_code, is_cuda
from warpbook.teach.intake.names import aside
from warpbook.teach.intake.uploads import Upload

Folder = tuple[str, ...]


class Rank(IntEnum):
    """Only the claims of the first rank that a file has compete for it."""

    ANSWER = 0  # It has the file's own name, or defines the entry.
    LAST_RESORT = 1  # It defines the entry, but its name or its place is against it.
    HINTED = 2
    SIGNED_STARTER = 3  # Only comments or spaces have changed.
    STARTER = 4
    ANY_SOURCE = 5


@dataclass(frozen=True)
class Claim:
    upload: Upload
    home: Home
    rank: Rank = Rank.ANSWER
    is_named: bool = True
    is_astray: bool = False  # Its folder does not point to this home.
    rivals: frozenset[Home] = frozenset()  # Those that could own it at least as well.
    needs_a_look: bool = False  # It is no source file, though it has the code.

    @property
    def defines_the_entry(self) -> bool:
        return bool(self.home.functions & self.upload.defined)


def claims_of(uploads: Sequence[Upload], homes: Homes, chosen: set[str]) -> list[Claim]:
    folders: dict[Folder, list[Upload]] = defaultdict(list)
    for upload in uploads:
        folders[upload.parts[:-1]].append(upload)
    found = [
        c for folder, inside in folders.items() for c in _by_name(folder, inside, homes, chosen)
    ]
    named = _without_idle_rivals([_ranked(claim, homes) for claim in found])
    included = {
        path
        for claim in named
        for path in included_by(Path(*claim.upload.parts), claim.upload.contents, lambda _: ())
    }
    served = {claim.home for claim in named if claim.rank == Rank.ANSWER and not claim.rivals}
    own: dict[str, list[Home]] = defaultdict(list)
    for claim in found:
        own[claim.upload.name].append(claim.home)
    unnamed = (
        claim
        for upload in uploads
        if Path(*upload.parts) not in included
        for claim in _by_contents(upload, own[upload.name], served, homes, upload.name in chosen)
    )
    return [*named, *(_ranked(claim, homes) for claim in unnamed)]


def _by_name(
    folder: Folder, uploads: list[Upload], homes: Homes, chosen: set[str]
) -> Iterator[Claim]:
    fitting = {upload: _possible_homes(upload, homes, upload.name in chosen) for upload in uploads}
    present: dict[str, set[str]] = defaultdict(set)
    for _, possible in fitting.values():
        for home in possible:
            present[home.id].add(home.file)
    complete = {e.id for e in homes.exercises if present[e.id] == set(e.files)}

    def fits_better(one: Home, other: Home) -> bool:
        """Going by the other files in the folder."""
        if present[one.id] == present[other.id]:
            return one.id in complete and other.id not in complete
        return present[one.id] > present[other.id]

    for upload, (rank, possible) in fitting.items():
        best = [home for home in possible if not any(fits_better(o, home) for o in possible)]
        for home in possible:
            claim = Claim(upload, home, rank, rank == Rank.ANSWER, rivals=frozenset(best) - {home})
            if home in best:
                yield replace(claim, is_astray=home.has_own_folder and not home.affinity(folder)[0])
            elif not home.has_own_folder:
                yield replace(claim, is_astray=True)


def _possible_homes(upload: Upload, homes: Homes, is_chosen: bool) -> tuple[Rank, list[Home]]:
    folder, name = upload.parts[:-1], upload.parts[-1]
    named = [home for home in homes_named(upload, homes) if home.id or not is_chosen]
    rank, possible = (Rank.ANSWER, named) if named else (Rank.HINTED, homes.hinted(name))
    best = max((home.affinity(folder) for home in possible), default=None)
    possible = [home for home in possible if home.id and home.affinity(folder) == best]
    # What it holds says more than its name.
    if defining := homes.defining(upload.defined):
        possible = [
            home
            for home in possible
            if (home.functions or functions_defined(homes.starters[home])) & upload.defined
        ]
        possible = [h for h in possible if h in defining] or possible
    return rank, possible


def homes_named(upload: Upload, homes: Homes) -> list[Home]:
    """A name such as kernel.cu belongs to another exercise only in that exercise's folder."""
    named, folder = homes.named(upload.parts[-1]), upload.parts[:-1]
    later = [home for home in homes.later_in(folder) if home.file == upload.parts[-1]]
    return [h for h in (*named, *later) if h.id or not h.has_own_folder or h.affinity(folder)[0]]


def _without_idle_rivals(claims: list[Claim]) -> list[Claim]:
    """An exercise that has its file beyond dispute does not compete for another."""
    served = {c.home for c in claims if c.is_named and not c.is_astray and not c.rivals}
    return [
        replace(claim, rivals=claim.rivals - served) if claim.home.has_own_folder else claim
        for claim in claims
        if claim.home not in served or claim.rivals <= served
    ]


def _by_contents(
    upload: Upload, own: list[Home], served: set[Home], homes: Homes, is_chosen: bool
) -> Iterator[Claim]:
    """`own` are the homes that its name has got it."""
    folder, name = upload.parts[:-1], upload.parts[-1]
    anothers = [] if is_chosen else [h for h in homes_named(upload, homes) if not h.id]
    if any(home.chapter in folder or home.has_own_folder for home in anothers) and not own:
        return
    taken = frozenset().union(*(home.functions for home in own))
    fitting = [
        h for h in homes.defining(upload.defined) if h not in own and not h.functions & taken
    ]
    if not fitting and not own and not anothers and len(homes.set) == 1 and is_cuda(name):
        yield Claim(upload, homes.set[0], Rank.ANY_SOURCE, is_named=False)
    if not fitting:
        return
    if homes.is_the_courses(upload.contents):
        starter = as_compilers_read(upload.contents)
        fitting = [home for home in fitting if homes.starters[home] == starter]

    # The innermost of its folders and its own name may each mention an exercise.
    hints = (*folder, PurePosixPath(name).stem)
    others = (*homes.others, *homes.later_in(folder))
    elsewhere = max((home.affinity(hints)[:2] for home in others), default=(0, 0))
    suffix = PurePosixPath(name).suffix.casefold()
    for home in fitting:
        alike = [other for other in fitting if other.functions & home.functions]
        best = max(other.affinity(hints) for other in alike)
        alike = [other for other in alike if other.affinity(hints) == best]
        alike = [other for other in alike if other not in served] or alike
        if home in alike:
            is_a_source = is_code(name) and suffix not in HEADERS
            is_doubtful = own or anothers or elsewhere > best[:2] or not is_a_source
            yield Claim(
                upload,
                home,
                Rank.LAST_RESORT if is_doubtful else Rank.ANSWER,
                is_named=False,
                rivals=frozenset(alike) - {home},
                needs_a_look=not (is_code(name) or suffix in ("", ".txt")),
            )


def _ranked(claim: Claim, homes: Homes) -> Claim:
    upload, home, rank = claim.upload, claim.home, claim.rank
    starter, contents = homes.starters[home], as_compilers_read(upload.contents)
    code = code_of(home.file, contents)
    if homes.is_the_courses(contents):
        rank = max(rank, Rank.STARTER)
    elif code == code_of(home.file, starter) or homes.was_the_starter(home, contents):
        rank = max(rank, Rank.SIGNED_STARTER)
    elif not code:
        rank = Rank.ANY_SOURCE
    elif aside(upload.parts[:-1]):
        rank = max(rank, Rank.LAST_RESORT)
    elif rank == Rank.HINTED and claim.defines_the_entry:
        rank = Rank.ANSWER
    return replace(claim, rank=rank)
