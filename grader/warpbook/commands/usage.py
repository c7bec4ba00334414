"""--help and wrong calls, in the catalogue's words. Typer has only English."""

import difflib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from warpbook.base.display_width import padded, width_of
from warpbook.base.messages import Text, joined, message
from warpbook.views.text import Page, console

_WIDEST_NAME = 26
_WIDTH = 80
# Some versions of Typer bring their own copy of Click, and none exports this class.
_USAGE_ERROR: type[Exception] = typer.BadParameter.__mro__[1]


class Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return _help(ctx)


class Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return _help(ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if args and not args[0].startswith("-") and args[0] not in self.commands:
            unknown = message("usage-no-command", name=args[0])
            _refuse(ctx, _with_guess(unknown, difflib.get_close_matches(args[0], self.commands)))
        with _wrong_calls_worded(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _wrong_calls_worded(ctx):
            return super().invoke(ctx)


def _help(context: Any) -> str:
    """Each `help=` is an id, so that no other run pays for loading the words."""
    command, page = context.command, Page(min(console().width, _WIDTH))
    page.line(_usage(context))
    page.line()
    page.prose(_about(command), indent=2)
    parameters = [each for each in command.get_params(context) if each.get_help_record(context)]
    for kind in ("argument", "option"):
        listed = [each for each in parameters if each.param_type_name == kind]
        rows = [(each.get_help_record(context)[0], _purpose(each)) for each in listed]
        _add_section(page, kind, rows)
    commands = getattr(command, "commands", {}).items()
    _add_section(page, "command", [(name, _about(c)) for name, c in commands if not c.hidden])
    return page.text.plain.rstrip()


def _usage(context: Any) -> Text:
    pieces = " ".join(context.command.collect_usage_pieces(context))
    return message("usage-line", command=context.command_path, arguments=pieces)


def _about(command: Any) -> Text:
    return message(f"help-about-{command.name or 'warpbook'}")


def _purpose(parameter: Any) -> Text:
    if parameter.name == "help":
        return message("usage-help")
    said: list[Text] = [message(parameter.help) if parameter.help else ""]
    if parameter.required:
        said.append(message("usage-required"))
    elif parameter.default not in (None, "", False):
        default = getattr(parameter.default, "value", parameter.default)
        said.append(message("usage-default", value=str(default)))
    return joined(said, "sentences")


def _add_section(page: Page, kind: str, rows: Sequence[tuple[str, Text]]) -> None:
    if not rows:
        return
    page.line()
    page.line(message("usage-heading", kind=kind))
    column = 4 + min(max(width_of(name) for name, _ in rows), _WIDEST_NAME)
    for name, purpose in rows:
        words = Page(page.width)
        words.prose(purpose, indent=column)
        if width_of(name) + 4 > column or not words.text:
            page.line(name, indent=2)
        else:
            words.text = words.text[column:]
            page.text.append(padded(f"  {name}", column))
        page.add(words)


@contextmanager
def _wrong_calls_worded(context: Any) -> Iterator[None]:
    try:
        yield
    except _USAGE_ERROR as error:
        _refuse(getattr(error, "ctx", None) or context, _problem(error))


def _problem(error: Any) -> Text:
    kind = type(error).__name__
    if kind == "NoSuchOption":
        unknown = message("usage-no-option", name=error.option_name)
        return _with_guess(unknown, error.possibilities or [])
    if not (parameter := getattr(error, "param", None)):
        return message("usage-wrong-call", said=error.format_message())
    name = parameter.get_error_hint(error.ctx)
    if kind == "MissingParameter":
        return message("usage-missing", name=name)
    if choices := getattr(parameter.type, "choices", None):
        listed = joined((repr(getattr(choice, "value", choice)) for choice in choices), "list")
        typed = error.message.rpartition(" is not ")[0]  # Click keeps it nowhere else.
        return message("usage-not-a-choice", name=name, typed=typed, choices=listed)
    return message("usage-bad-value", name=name, said=error.message)


def _with_guess(problem: Text, guesses: Sequence[str]) -> Text:
    guess = message("usage-guess", names=joined(guesses, "list")) if guesses else ""
    return joined([problem, guess], "sentences")


def _refuse(context: Any, problem: Text) -> None:
    page = Page()
    page.line(_usage(context))
    page.line(message("usage-try-help", command=context.command_path))
    page.line()
    page.line(problem)
    page.print(console(stderr=True))
    raise typer.Exit(2)
