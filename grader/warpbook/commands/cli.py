"""The command line."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from importlib import import_module
from types import FrameType

import typer

from warpbook.base import language, places
from warpbook.base.errors import WarpbookError, describe
from warpbook.base.messages import joined, message
from warpbook.base.notices import notice
from warpbook.commands.usage import Command, Group
from warpbook.course.language_choice import chosen_language, unknown_language

# Each command's module in commands/, in the order of --help.
COMMANDS = {
    **dict.fromkeys(("watch", "hint", "lesson", "solution", "next"), "learn"),
    "list": "listing",
    "check": "check",
    "bench": "bench",
    "generate": "generate",
    "show": "show",
    "trace": "trace",
    "run": "run",
    "profile": "profile",
    "explain": "explain",
    "doctor": "doctor",
    **dict.fromkeys(("reset", "update", "init", "language"), "workbook"),
    "grade": "grade",
    **dict.fromkeys(("new", "handout", "gradescope"), "authoring"),
    "verify": "verify",
    "translate": "translate",
    "book": "book",
    "selftest": "selftest",
}
HIDDEN_COMMANDS = {
    "gradescope-run": "authoring",
    **dict.fromkeys(
        ("locate-toolchain", "locate-library", "ctest-check", "ctest-summary"), "cmake_support"
    ),
}
_FUNCTIONS = {"list": "list_exercises", "next": "next_exercise"}
_HELP_OPTIONS = ["-h", "--help"]


def main() -> None:
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, _exit_in_good_order)
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]

    words = sys.argv[1:]
    if words and words[0].partition("=")[0] == "--path":
        words.insert(0, "watch")
    # What follows "--" belongs to the learner's program.
    split = (
        words.index("--")
        if "--" in words and words[0] in ("run", "profile", "trace")
        else len(words)
    )
    try:
        _choose_language()
        application = typer.main.get_command(_application(words[0] if words else "watch"))
        # Modules are no garbage, and searching them for some would slow the start and the exit.
        gc.freeze()
        gc.enable()
        application(words[:split], prog_name="warpbook", obj=words[split + 1 :])
    except (WarpbookError, OSError) as error:
        notice(message("command-failed", problem=describe(error)))
        sys.exit(2)


def _application(wanted: str) -> typer.Typer:
    """Loads only the wanted command if it is one, since start-up is part of every verdict."""
    app = typer.Typer(
        cls=Group,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": _HELP_OPTIONS},
    )
    app.callback(invoke_without_command=True)(_course)
    for name in [wanted] if wanted in COMMANDS | HIDDEN_COMMANDS else COMMANDS:
        app.command(name, cls=Command, hidden=name in HIDDEN_COMMANDS)(_function(name))
    return app


def _choose_language() -> None:
    language.prefer(chosen_language(places.course()))
    if (name := os.environ.get(language.VARIABLE)) and not language.language_named(name):
        notice(joined([f"{language.VARIABLE}: ", unknown_language(name)]))


def _function(name: str) -> Callable[..., None]:
    module = import_module(f"warpbook.commands.{(COMMANDS | HIDDEN_COMMANDS)[name]}")
    function: Callable[..., None] = getattr(module, _FUNCTIONS.get(name, name.replace("-", "_")))
    return function


def _course(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        _function("watch")()


def _exit_in_good_order(number: int, _frame: FrameType | None) -> None:
    sys.exit(128 + number)
