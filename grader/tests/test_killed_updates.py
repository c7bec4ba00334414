"""Kills init, update and reset with SIGKILL, which lets no clean-up run."""

import itertools
import multiprocessing
import random
import shutil
import signal
import sys

import pytest

import killed
from editions import commit_all, git, needs_git, revise_starters
from warpbook.base import places
from warpbook.course.catalog import load_course
from warpbook.course.edition import read_tree
from warpbook.learn.workbook.reset import reset
from warpbook.learn.workbook.update import create, update

TWICE = "exercises/ch01_basics/twice.cu"


def was_killed(change, work, *arguments):
    def doomed():
        killed.die_at_change(change)
        work(*arguments)

    process = multiprocessing.get_context("fork").Process(target=doomed)
    process.start()
    process.join()
    assert process.exitcode in (0, -signal.SIGKILL)
    return process.exitcode != 0


def contents(root, *tops):
    return {name: file.contents for name, file in read_tree(root, *tops).items()}


def leftovers(root):
    hidden = {path.name for path in root.rglob(".*")} - {".warpbook", ".git"}
    return hidden | {path.name for path in root.glob(".warpbook/drafts")}


def move_on(source, edition):
    """Each edition changes some files, adds one, and drops the one that the last added."""
    revise_starters(source, f"// edition {edition}\n", "greet.cu", "twice.cu")
    (source / "chapters/ch01_basics/README.md").write_text(f"Edition {edition}")
    (source / f"solutions/ch01_basics/{edition - 1}.txt").unlink(missing_ok=True)
    (source / f"solutions/ch01_basics/{edition}.txt").write_text("passing through")


@pytest.mark.parametrize("origin", ["archive", "folder", pytest.param("clone", marks=needs_git)])
def test_an_update_killed_at_each_step_finishes_after_its_source_moves_on(
    workbook, tmp_path, origin
):
    is_clone = origin == "clone"
    for change in itertools.count():
        source = shutil.copytree(workbook.root, tmp_path / f"source {change}")
        root = tmp_path / f"student {change}"
        if is_clone:
            commit_all(source)
            git(source, "clone", ".", root)
        else:
            shutil.copytree(source, root)
        if origin == "folder":
            update(root, source)
        (root / TWICE).write_text("// mine")

        check = source / "chapters/ch01_basics/checks/paint.cpp"
        first_check = check.read_text()
        check.write_text("// a change that is taken back")
        move_on(source, 2)
        if is_clone:
            commit_all(source)
        if not was_killed(change, update, root, None if is_clone else source):
            break
        check.write_text(first_check)
        move_on(source, 3)
        if is_clone:
            commit_all(source)

        assert update(root, None if is_clone else source).kept == [TWICE]
        assert contents(root) == contents(source) | {TWICE: b"// mine"}
        assert not leftovers(root)
    assert change > 20


def test_a_reset_killed_at_each_step_loses_nothing(workbook):
    course, starters = load_course(), contents(workbook.root)
    exercise = course.select_one("linked")
    for change in itertools.count():
        answers = {f"// {name} {change}".encode(): name for name in exercise.files}
        for answer, name in answers.items():
            workbook.file(name).write_bytes(answer)
        if not was_killed(change, reset, course, exercise):
            break
        reset(course, exercise)
        assert answers.keys() <= set(contents(workbook.root, (".warpbook/backups",)).values())
        assert contents(workbook.root) == starters and not leftovers(workbook.root)
    assert change > 10


def test_a_killed_init_can_be_repeated(workbook, tmp_path, monkeypatch):
    monkeypatch.setattr(places, "HOME", workbook.root)
    for change in itertools.count():
        root = tmp_path / f"student {change}"
        if not was_killed(change, create, root):
            break
        move_on(workbook.root, change)
        if (root / ".warpbook/edition.json").exists():
            update(root, None)  # As the refusal of a second init says.
        else:
            create(root)
        assert contents(root) == contents(workbook.root) and not leftovers(root)
    assert change > 20


def rewrite_package(source, edition):
    """No module of this edition can work with one of another."""
    for path in (source / "grader/warpbook").rglob("*.py"):
        path.write_text(path.read_text().replace("WarpbookError", f"WarpbookError{edition}"))


def damage_state(root, chance):
    """The copies themselves are spared, since nothing stands behind them."""
    state = root / ".warpbook"
    files = [p for p in sorted(state.rglob("*")) if p.is_file() and "backups" not in p.parts]
    for path in chance.sample(files, min(len(files), 2)):
        stored = path.read_bytes()
        path.unlink()
        if left := chance.choice([None, stored[: len(stored) // 2], chance.randbytes(9), b"{}"]):
            path.write_bytes(left)


@pytest.mark.parametrize("seed", range(3))
def test_no_answer_is_lost_to_random_kills_and_damage(workbook, tmp_path, seed):
    chance, root = random.Random(seed), workbook.root
    program = ("warpbook", "pyproject.toml", "grader/warpbook")
    for name, file in read_tree(places.HOME, program).items():
        file.write(root / name)
    source = shutil.copytree(root, tmp_path / "source")
    launcher = [sys.executable, root / "warpbook"]

    def run(*words, killed_at=None):
        killer = [] if killed_at is None else [sys.executable, killed.__file__, str(killed_at)]
        workbook.launcher = [*killer, launcher[1]] if killer else launcher
        result = workbook.run(*words)
        if "edition.json is damaged. Delete it" in result.stderr:
            (root / ".warpbook/edition.json").unlink()
            return run(*words, killed_at=killed_at)
        assert result.returncode in (0, -signal.SIGKILL), result.stderr
        return result

    answers, written, unfinished = {}, set(), 0
    for edition in range(2, 8):
        exercise = chance.choice(load_course().exercises)
        for name in exercise.files:
            path = f"exercises/{exercise.folder / name}"
            answers[path] = f"// my {name}, draft {edition}".encode()
            (root / path).write_bytes(answers[path])
        written |= set(answers.values())
        move_on(source, edition)
        rewrite_package(source, edition)

        run("update", "--from", source, killed_at=chance.randrange(900))
        assert answers.items() <= contents(root).items()
        damage_state(root, chance)
        unfinished += (
            "is unfinished" in run("reset", exercise.id, killed_at=chance.randrange(9)).stderr
        )
        damage_state(root, chance)
        present = contents(root, ("exercises", ".warpbook/backups"))
        assert written <= set(present.values())
        answers = {name: text for name, text in answers.items() if present[name] == text}
        # The next draft overwrites these, which is the student's own doing.
        written -= set(answers.values()) - set(contents(root, (".warpbook/backups",)).values())

    run("update", "--from", source)
    assert contents(root) == contents(source) | answers
    assert written <= set(contents(root, (".warpbook/backups",)).values())
    assert unfinished and not leftovers(root) and "unfinished" not in run("list").stderr
