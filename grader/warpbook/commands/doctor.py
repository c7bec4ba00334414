import typer

from warpbook.check.examination import examine
from warpbook.views.text import Page, console

_STYLES = {"ok": "green", "note": "yellow", "FAIL": "bold red"}
_INDENT = 17


def doctor() -> None:
    screen, is_sound = console(), True
    for observation in examine():
        page = Page(screen.width)
        page.prose(observation.seen, indent=_INDENT)
        page.prose(observation.remedy, indent=_INDENT)
        screen.print(f"{observation.state:<6}", style=_STYLES[observation.state], end="")
        screen.print(f"{observation.part:<11}", page.text[_INDENT:], sep="", end="")
        is_sound = is_sound and observation.state != "FAIL"
    screen.print(
        "\nReady for the course." if is_sound else "\nFix what failed, then run this again."
    )
    raise typer.Exit(0 if is_sound else 1)
