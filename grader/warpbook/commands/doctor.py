import typer

from warpbook.base.display_width import padded
from warpbook.base.messages import say
from warpbook.check.examination import State, examine
from warpbook.views.text import Page, console

_STYLES = {State.OK: "green", State.NOTE: "yellow", State.FAIL: "bold red"}
_INDENT = 17


def doctor() -> None:
    screen, is_sound = console(), True
    for observation in examine():
        page = Page(screen.width)
        page.prose(observation.seen, indent=_INDENT)
        page.prose(observation.remedy, indent=_INDENT)
        state = say("doctor-state", state=observation.state)
        part = say("doctor-part", part=observation.part)
        screen.print(padded(state, 6), style=_STYLES[observation.state], end="")
        screen.print(padded(part, 11), page.text[_INDENT:], sep="", end="")
        is_sound = is_sound and observation.state is not State.FAIL
    screen.print("\n" + say("doctor-ready" if is_sound else "doctor-not-ready"))
    raise typer.Exit(0 if is_sound else 1)
