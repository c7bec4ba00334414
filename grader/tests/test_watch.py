import signal

import pytest

from terminal import Terminal


@pytest.fixture
def watch(workbook):
    terminals = []

    def start(*arguments):
        terminals.append(Terminal([*workbook.launcher, *arguments], workbook.root))
        if len(terminals) == 1:
            terminals[0].expect("any other key to begin.")
            terminals[0].press(" ")
        return terminals[-1]

    yield start
    for terminal in terminals:
        terminal.close()


def test_from_the_greeting_to_the_second_exercise(workbook, watch):
    terminal = watch()
    screen = terminal.expect("must be configured")
    assert "Make two threads say hello." in screen
    assert "exercises/ch01_basics/greet.cu" in screen

    terminal.press("s")
    terminal.expect("The solution opens once your answer passes.")
    terminal.press("h")
    assert "The idea." not in terminal.expect("Where to look.")
    terminal.press("h")
    terminal.expect("The idea.")

    # Saved as many editors do it: a new file, renamed over the old one.
    draft = workbook.root / "greet.cu~"
    draft.write_text(workbook.file("greet.cu", "solutions").read_text() + "// mine\n")
    draft.replace(workbook.file("greet.cu"))
    terminal.expect("ch01.greet  passed")
    terminal.expect("1 of 4 passed")
    terminal.press("s")
    terminal.expect("Our solution")
    terminal.expect("- // mine")
    terminal.expect("Press any key")
    terminal.press(" n")
    terminal.expect("ch01.twice  wrong answer")
    terminal.press("q")
    assert terminal.process.wait() == 0
    assert terminal.is_as_it_was()

    assert "Welcome" not in watch().expect("Exercise 2 of 4")


def test_t_follows_the_thread_behind_a_wrong_answer(watch):
    terminal = watch("watch", "twice")
    terminal.expect("t:trace")
    terminal.press("t")
    assert "i = 31" in terminal.expect("To follow another thread")


def test_a_long_verdict_keeps_its_start_on_the_screen(workbook, watch):
    mistakes = "".join(f"int value{n} = unknown{n};\n" for n in range(40))
    workbook.file("greet.cu").write_text(mistakes + "int main() {}")
    terminal = watch()
    terminal.resize(24)
    terminal.expect("ch01.greet  build failed")
    screen = terminal.expect("Press v for the whole verdict.")
    assert '"unknown0" is undefined' in screen
    assert screen.count("\n") < 16
    terminal.press("v")
    terminal.expect('"unknown5" is undefined')


def test_a_save_cancels_the_running_check(workbook, watch, monkeypatch):
    monkeypatch.setenv("WARPBOOK_CASE_SECONDS", "3000")
    started = workbook.root / "started"
    workbook.file("greet.cu").write_text(
        "#include <cstdio>\n#include <unistd.h>\n"
        f'int main() {{ fopen("{started}", "w"); pause(); }}'
    )
    terminal = watch()
    while not started.exists():
        terminal.expect("Checking")
    workbook.solve("greet.cu")
    assert "timeout" not in terminal.expect("ch01.greet  passed")


def test_reset_asks_first_and_keeps_a_copy(workbook, watch):
    starter = workbook.file("twice.cu").read_text()
    terminal = watch("watch", "twice")
    terminal.expect("ch01.twice  wrong answer")
    workbook.solve("twice.cu")
    terminal.expect("ch01.twice  passed")
    terminal.press("rnh")
    terminal.expect("This one is solved.")
    terminal.press("ry")
    terminal.expect("Your work is kept in")
    assert workbook.file("twice.cu").read_text() == starter
    kept = workbook.file("twice.cu", ".warpbook/backups")
    assert kept.read_text() == workbook.file("twice.cu", "solutions").read_text()


@pytest.mark.parametrize("ending", ["ctrl-c", "terminate"])
def test_an_interruption_leaves_the_terminal_sane(watch, ending):
    terminal = watch()
    terminal.expect("q:quit")
    assert not terminal.is_as_it_was()
    if ending == "ctrl-c":
        terminal.press("\x03")
    else:
        terminal.process.send_signal(signal.SIGTERM)
    assert terminal.process.wait() == (0 if ending == "ctrl-c" else 128 + signal.SIGTERM)
    assert terminal.is_as_it_was()


def test_each_key_is_also_a_command(workbook):
    assert "The idea." not in workbook.run("hint").stdout
    assert "The idea." in workbook.run("hint").stdout
    assert "Double every element." in workbook.run("next").stdout
    assert "> [ ] ch01.twice" in workbook.run("list").stdout
    assert workbook.run("solution").returncode == 2

    (workbook.root / "chapters/ch01_basics/README.md").write_text("# Title\n\nThreads run.")
    assert "Threads run." in workbook.run("lesson").stdout
    workbook.solve("twice.cu")
    workbook.run("check", "twice")
    assert "the same, to the letter" in workbook.run("solution").stdout


def test_the_loop_tells_of_optional_exercises_and_passes_over_them(workbook, watch):
    manifest = workbook.file("chapter.toml", "chapters/ch01_basics")
    text = manifest.read_text().replace("points = 2", "points = 2\noptional = false")
    manifest.write_text(f"optional = true\n{text}")
    workbook.solve("twice.cu")
    terminal = watch()
    assert "Chapter done: Basics." in terminal.expect("2 optional exercises")
    terminal.press("n")
    terminal.expect("Exercise 2 of 2: Linked")
