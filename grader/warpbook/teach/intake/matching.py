"""Decides which of a student's files counts as which file of which exercise."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from warpbook.base.messages import Message, message
from warpbook.course.includes import with_includes
from warpbook.course.submission import as_compilers_read
from warpbook.teach.grading.model import Answer
from warpbook.teach.intake.homes import Home, Homes, added_suffixes, is_cuda
from warpbook.teach.intake.names import LONGEST_NAME, earlier_names
from warpbook.teach.intake.uploads import Upload

Folder = tuple[str, ...]


@dataclass(frozen=True)
class Claim:
    """An upload that may be the file of `home`. Only the claims with the least doubt compete."""

    upload: Upload
    home: Home
    doubt: tuple[int, int]  # About the file's name, then about its folder.
    rivals: frozenset[Home] = frozenset()  # Those that could own it at least as well.


@dataclass
class Matches:
    files: dict[Home, Upload] = field(default_factory=dict)
    answers: dict[str, Answer] = field(default_factory=dict)
    ignored: dict[str, Message] = field(default_factory=dict)


def match(uploads: list[Upload], homes: Homes, chosen: Collection[str]) -> Matches:
    matches = Matches()
    workbooks = {
        upload.parts[:depth]
        for upload in uploads
        for depth, folder in enumerate(upload.parts[:-1])
        if folder == "exercises"
    }
    folders: dict[Folder, list[Upload]] = defaultdict(list)
    for upload in uploads:
        if upload.name not in chosen and _is_beside_the_exercises(upload, workbooks, homes):
            matches.ignored[upload.name] = message("ignored-beside-exercises")
        else:
            folders[upload.parts[:-1]].append(upload)

    found = [
        claim
        for folder, inside in folders.items()
        for claim in _claims(folder, inside, homes, chosen, matches.ignored)
    ]
    claims: dict[Home, list[Claim]] = defaultdict(list)
    for claim in _without_idle_rivals(found):
        claims[claim.home].append(claim)
    _add_chosen_strangers(uploads, chosen, homes, claims)

    candidates: dict[str, list[str]] = defaultdict(list)
    for home in homes.set:
        if claims[home]:
            candidates[home.id] += _settle(claims[home], chosen, matches)
    claimed = {claim.upload.name for several in claims.values() for claim in several}
    spare = [
        upload for inside in folders.values() for upload in inside if upload.name not in claimed
    ]
    for several in _added_files(spare, homes, matches.files):
        names = _settle(several, chosen, matches)
        for claim in several:
            candidates[claim.home.id] += names
            if not names:
                matches.files[claim.home] = matches.files[several[0].home]
    for key, names in candidates.items():
        origins = {home.file: up.name for home, up in matches.files.items() if home.id == key}
        matches.answers[key] = Answer(origins, tuple(dict.fromkeys(names)))
    for answer in matches.answers.values():
        for name in (*answer.origins.values(), *answer.candidates):
            matches.ignored.pop(name, None)
    return matches


def _is_beside_the_exercises(upload: Upload, workbooks: set[Folder], homes: Homes) -> bool:
    parts = upload.parts
    if any(
        parts[depth : depth + 2] == ("solutions", chapter)
        for chapter in {home.chapter for home in homes.set}
        for depth in range(len(parts))
    ):
        return True
    return any(
        parts[:depth] in workbooks and part != "exercises" for depth, part in enumerate(parts)
    )


def _claims(
    folder: Folder,
    uploads: list[Upload],
    homes: Homes,
    chosen: Collection[str],
    ignored: dict[str, Message],
) -> Iterator[Claim]:
    fitting: dict[Upload, tuple[int, list[Home]]] = {}
    for upload in uploads:
        doubt, possible = _possible_homes(upload, homes, is_chosen=upload.name in chosen)
        fitting[upload] = doubt, [home for home in possible if home.id]
        ignored[upload.name] = message("ignored-not-set" if possible else "ignored-not-asked")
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

    for upload, (doubt, possible) in fitting.items():
        best = [home for home in possible if not any(fits_better(o, home) for o in possible)]
        for home in possible:
            if home in best:
                is_astray = home.has_own_folder and not home.affinity(folder)[0]
                yield Claim(upload, home, (doubt, is_astray), frozenset(best) - {home})
            elif not home.has_own_folder:
                yield Claim(upload, home, (doubt, 1), frozenset(best))


def _without_idle_rivals(claims: list[Claim]) -> list[Claim]:
    """An exercise that has its file beyond dispute does not compete for another."""
    served = {claim.home for claim in claims if claim.doubt == (0, 0) and not claim.rivals}
    return [
        replace(claim, rivals=claim.rivals - served) if claim.home.has_own_folder else claim
        for claim in claims
        if claim.home not in served or claim.rivals <= served
    ]


def _possible_homes(upload: Upload, homes: Homes, *, is_chosen: bool) -> tuple[int, list[Home]]:
    """With the doubt about the name."""
    *folder, name = upload.parts
    named = homes.named(name)
    if is_chosen:
        named = [home for home in named if home.id]
    # A name such as kernel.cu belongs to another exercise only in that exercise's folder.
    named = [h for h in named if h.id or not h.has_own_folder or h.affinity(folder)[0]]
    doubt, possible = (0, named) if named else (1, homes.hinted(name))
    if not possible and len(homes.set) == 1 and is_cuda(name):
        return 2, homes.set
    best = max((home.affinity(folder) for home in possible), default=None)
    return doubt, [home for home in possible if home.affinity(folder) == best]


def _add_chosen_strangers(
    uploads: list[Upload], chosen: Collection[str], homes: Homes, claims: dict[Home, list[Claim]]
) -> None:
    """A chosen source with an unknown name is the one source that is missing."""
    claimed = {claim.upload.name for several in claims.values() for claim in several}
    missing = [home for home in homes.set if not claims[home] and is_cuda(home.file)]
    for upload in uploads:
        if upload.name in chosen and upload.name not in claimed and len(missing) == 1:
            claims[missing[0]].append(Claim(upload, missing[0], (2, 0)))


def _added_files(
    spare: list[Upload], homes: Homes, counted: dict[Home, Upload]
) -> list[list[Claim]]:
    """The student's own headers and sources beside a file that counts, by where they will go."""
    by_place: dict[Path, list[Claim]] = defaultdict(list)
    for exercise in homes.exercises:
        own = {home: upload for home, upload in counted.items() if home.id == exercise.id}
        folders = {upload.parts[:-1] for upload in own.values()}
        beside = [upload for upload in spare if upload.parts[:-1] in folders]
        text = b"\n".join(as_compilers_read(up.contents) for up in [*own.values(), *beside])
        used = set(re.findall(r"[\w+.-]+", text.decode(errors="replace")))
        spelling = {name.casefold(): name for name in sorted(used)}
        for upload in beside:
            name = upload.parts[-1]
            if name not in used:  # A platform may have made helper.h into helper-1.h.
                name = next((spelling[n] for n in earlier_names(name) if n in spelling), name)
            fits = name.endswith(added_suffixes(exercise)) and len(name.encode()) <= LONGEST_NAME
            if fits and name not in exercise.files:
                home = replace(next(iter(own)), file=name)
                by_place[exercise.folder / name].append(Claim(upload, home, (0, 0)))
        for name, upload in _included_from_elsewhere(own, spare):
            place = Path(os.path.normpath(exercise.folder / name))
            if place.parts[0] != ".." and upload not in (c.upload for c in by_place[place]):
                by_place[place].append(Claim(upload, replace(next(iter(own)), file=name), (0, 0)))
    return list(by_place.values())


def _included_from_elsewhere(
    own: dict[Home, Upload], spare: list[Upload]
) -> Iterator[tuple[str, Upload]]:
    """Such as inc/op.h or ../common.h, each named from the exercise's folder."""
    by_path = {Path("/", *upload.parts): upload for upload in [*spare, *own.values()]}

    def read(path: Path) -> bytes | None:
        return as_compilers_read(by_path[path].contents) if path in by_path else None

    for home, upload in own.items():
        source = Path("/", *upload.parts)
        for path, _ in with_includes([source], read, neighbours=lambda _: ()):
            if path.parent != source.parent and by_path[path] in spare:
                name = Path(home.file).parent / os.path.relpath(path, source.parent)
                yield os.path.normpath(name), by_path[path]


def _settle(claims: list[Claim], chosen: Collection[str], matches: Matches) -> list[str]:
    """Records the upload that counts, or returns those between which to choose."""
    home = claims[0].home
    picked = [claim for claim in claims if claim.upload.name in chosen]
    least = min(claim.doubt for claim in picked or claims)
    leading = picked or [claim for claim in claims if claim.doubt == least]
    versions: dict[bytes, Claim] = {}
    for claim in sorted(leading, key=_plainness):
        versions.setdefault(as_compilers_read(claim.upload.contents), claim)
    first = next(iter(versions.values()))
    is_settled = len(versions) == 1 and bool(picked or not first.rivals)
    for claim in claims:
        same = versions.get(as_compilers_read(claim.upload.contents))
        why = "ignored-same" if same else "ignored-not-chosen" if picked else "ignored-worse-fit"
        matches.ignored[claim.upload.name] = message(why, other=(same or first).upload.name)
    if is_settled:
        matches.files[home] = first.upload
        return []
    return [claim.upload.name for claim in versions.values()]


def _plainness(claim: Claim) -> tuple[bool, bool, int, str]:
    parts = claim.upload.parts
    return bool(claim.rivals), parts[-1] != claim.home.file, len(parts), claim.upload.name
