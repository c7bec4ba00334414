"""A new exercise or lab that `verify` proves as it stands, for its author to change."""

import random
import re
from collections.abc import Sequence
from pathlib import Path
from string import Template

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.storage import write_atomically
from warpbook.course import labs
from warpbook.course.manifest import FORMAT_VERSION, read_chapter
from warpbook.course.model import Chapter

TEMPLATES = Path(__file__).with_name("templates")


def scaffold(exercise_id: str, root: Path, hidden: Sequence[Chapter] = ()) -> list[Path]:
    """Returns the files that it made or added to."""
    _require_id(exercise_id)
    chapter_id, name = exercise_id.split(".")
    title = name.replace("_", " ").capitalize()
    folders = set((root / "chapters").glob(f"{chapter_id}_*/")) - {each.folder for each in hidden}
    chapter = min(folders, default=root / "chapters" / f"{chapter_id}_{name}")
    manifest, lesson = chapter / "chapter.toml", chapter / "README.md"

    def filled(template: str) -> bytes:
        facts = {"id": exercise_id, "name": name, "title": title, "folder": chapter.name}
        return _filled(template, facts)

    files = {
        chapter / "checks" / f"{name}.cpp": filled("check.cpp"),
        chapter / "figures" / f"{name}.svg": filled("figure.svg"),
        root / "exercises" / chapter.name / f"{name}.cu": filled("starter.cu"),
        root / "solutions" / chapter.name / f"{name}.cu": filled("solution.cu"),
    }
    if manifest.exists() and any(e.id == exercise_id for e in read_chapter(manifest).exercises):
        raise WarpbookError("new-listed", exercise=exercise_id, manifest=places.shown(manifest))
    if taken := [path for path in files if path.exists() or path.is_symlink()]:
        raise WarpbookError("new-taken", path=places.shown(taken[0]))

    # The manifest comes last, so the course never lists an exercise that lacks its files.
    for path, start, addition in (
        (lesson, f"# {title}\n", "lesson.md"),
        (manifest, f'version = {FORMAT_VERSION}\ntitle = "{title}"\n', "entry.toml"),
    ):
        before = path.read_bytes() if path.exists() else start.encode()
        files[path] = before.rstrip(b"\n") + b"\n\n" + filled(addition)
    for path, contents in files.items():
        write_atomically(path, contents)
    return list(files)


def scaffold_lab(lab_id: str, root: Path) -> list[Path]:
    """A lab in a new folder below `root`."""
    _require_id(lab_id)
    name = lab_id.partition(".")[2]
    if (folder := root / name).exists() or folder.is_symlink():
        raise WarpbookError("new-taken", path=places.shown(folder))
    facts = {"id": lab_id, "name": name, "title": name.replace("_", " ").capitalize()}
    files = {
        f"starter/{name}.cu": _filled("lab_starter.cu", facts),
        f"solution/{name}.cu": _filled("lab_solution.cu", facts),
        "tests/three/input.txt": _numbers(3),
        "tests/two_blocks/input.txt": _numbers(257),
        "hidden/large/input.txt": _numbers(5003),
        labs.MANIFEST: _filled("lab.toml", facts),
    }
    for file, contents in files.items():
        write_atomically(folder / file, contents)
    return [folder / file for file in files]


def _require_id(exercise_id: str) -> None:
    if not re.fullmatch(r"ch[0-9]{2}\.[a-z][a-z0-9_]{0,59}", exercise_id):
        raise WarpbookError("new-bad-id", exercise=repr(exercise_id))


def _filled(template: str, facts: dict[str, str]) -> bytes:
    text = Template((TEMPLATES / f"{template}.in").read_text(encoding="utf-8"))
    return text.substitute(facts).encode()


def _numbers(count: int) -> bytes:
    draw = random.Random(count)
    return "".join(f"{draw.randint(-400, 400) / 4}\n" for _ in range(count)).encode()
