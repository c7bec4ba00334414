"""Reads a lab: its lab.toml, and a folder of data for each of its tests."""

import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Message, joined, message
from warpbook.course.enums import Status
from warpbook.course.manifest import leads_outside
from warpbook.course.model import Exercise, Lab, LabTest, Outcome
from warpbook.course.toml_files import Number, Table, convert, read_toml, require_range, several

FORMAT_VERSION = 1
MANIFEST, LABS_FOLDER = "lab.toml", "labs"
VISIBLE, HIDDEN, EXPECTED = "tests", "hidden", "expected"
STDIN, STDOUT, OWN_ARGS = "stdin", "stdout", "args"
ID = re.compile(r"ch[0-9]{2}\.[a-z0-9_]{1,60}")


class _Written(Table, frozen=True):
    id: str
    title: str
    task: str
    hand_in: str | list[str]
    args: str | list[str] = []
    compare: str | list[str] = STDOUT
    tolerance: Number = 0
    ignore: str | list[str] = []
    seconds: Number = 30
    hints: str | list[str] = []
    points: dict[str, Number] = {}

    def __post_init__(self) -> None:
        require_range(0, 1, tolerance=self.tolerance)
        require_range(1, 300, seconds=self.seconds)
        require_range(0, 10**6, **self.points)


def find_labs(root: Path) -> list[Exercise]:
    """`root` is a lab, a folder of labs, or a workbook with labs/."""
    patterns = (MANIFEST, f"*/{MANIFEST}", f"{LABS_FOLDER}/*/{MANIFEST}")
    manifests = [path for pattern in patterns for path in sorted(root.glob(pattern))]
    # An assignment file may have the same name.
    parts = ("starter", "solution", VISIBLE)
    folders = [m.parent for m in manifests if any((m.parent / part).is_dir() for part in parts)]
    return [_read_lab(folder, root) for folder in folders]


def _read_lab(folder: Path, root: Path) -> Exercise:
    place = places.shown(folder / MANIFEST)
    written = convert(read_toml(folder / MANIFEST, FORMAT_VERSION), _Written, place)
    lab = Lab(
        folder=folder,
        tests=tuple(_tests(folder, written)),
        compare=several(written.compare),
        tolerance=written.tolerance,
        ignore=several(written.ignore),
        seconds=written.seconds,
    )
    for problem in _slips(written, lab):
        raise WarpbookError("toml-slip", place=place, problem=problem)
    return Exercise(
        id=written.id,
        written_title=written.title,
        written_task=written.task.strip(),
        points=sum(test.points for test in lab.tests),
        starter=Outcome(status=Status.WRONG_ANSWER),
        chapter_dir=root / "chapters" / f"{written.id.partition('.')[0]}_{LABS_FOLDER}",
        listed_files=several(written.hand_in),
        written_hints=tuple(hint.strip() for hint in several(written.hints)),
        lab=lab,
        by_test=True,
    )


def _tests(folder: Path, written: _Written) -> Iterator[LabTest]:
    for kind in (VISIBLE, HIDDEN):
        found = (path for path in (folder / kind).glob("[!.]*") if path.is_dir())
        for path in sorted(found, key=lambda path: in_natural_order(path.name)):
            own = path / OWN_ARGS
            try:
                args = own.read_text(encoding="utf-8-sig") if own.is_file() else written.args
                words = tuple(shlex.split(args) if isinstance(args, str) else args)
            except ValueError as error:
                file = places.shown(own if own.is_file() else folder / MANIFEST)
                raise WarpbookError("lab-bad-args", file=file, error=str(error)) from error
            points = written.points.get(path.name, 1)
            yield LabTest(
                name=path.name, folder=path, is_hidden=kind == HIDDEN, points=points, args=words
            )


def in_natural_order(name: str) -> tuple[str, str]:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()), name


def _slips(written: _Written, lab: Lab) -> Iterator[Message]:
    if not ID.fullmatch(written.id):
        yield message("new-bad-id", exercise=repr(written.id))
    for key, names in {"hand_in": several(written.hand_in), "compare": lab.compare}.items():
        if not names or any(map(leads_outside, names)):
            yield message("lab-bad-files", key=key)
    for name in several(written.hand_in):
        if not (lab.starter_dir / name).is_file():
            yield message("lab-no-starter", file=name)
    if all(test.is_hidden for test in lab.tests):
        yield message("lab-no-tests")
    names = tuple(test.name for test in lab.tests)
    for name in names:
        if names.count(name) > 1:
            yield message("lab-test-twice", test=name)
    for name in written.points.keys() - names:
        yield message("lab-unknown-test", test=name, tests=joined(names, "list"))
    for pattern in lab.ignore:
        try:
            re.compile(pattern)
        except re.error as error:
            yield message("manifest-bad-pattern", key="ignore", error=str(error))
