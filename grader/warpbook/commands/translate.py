from pathlib import Path
from typing import Annotated

import typer

from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.base.language import ENGLISH
from warpbook.base.messages import message, say
from warpbook.course.catalog import load_course
from warpbook.course.language_choice import known_language
from warpbook.course.phrases import DOMAINS
from warpbook.teach.translation import lapses, upkeep
from warpbook.views.text import Page, console


def translate(
    name: Annotated[str, typer.Argument(metavar="LANGUAGE", help="help-translate-language")],
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="[PATH]...", help="help-translate-paths")
    ] = None,
    extract: Annotated[bool, typer.Option("--extract", help="help-translate-extract")] = False,
    accept: Annotated[bool, typer.Option("--accept", help="help-translate-accept")] = False,
    private: Annotated[
        Path | None, typer.Option("--course", metavar="DIR", help="help-translate-course")
    ] = None,
) -> None:
    course = load_course(private.resolve() if private else None)
    language, screen = known_language(name), console()
    if language == ENGLISH:
        raise WarpbookError("language-is-source")
    if accept and not paths:
        raise WarpbookError("language-accept-what")
    chosen = [path.resolve(strict=True) for path in paths or []]

    def is_chosen(path: Path) -> bool:
        own = path.resolve()
        return not chosen or any(own.is_relative_to(p) or p.is_relative_to(own) for p in chosen)

    chapters = [chapter for chapter in course.chapters if is_chosen(chapter.folder)]
    for path in chosen if accept else ():
        upkeep.accept(path, language)
    for chapter in chapters if extract else ():
        for written in filter(None, (upkeep.extract(chapter, d, language) for d in DOMAINS)):
            screen.print(say("proof-wrote", file=places.shown(written)))

    found = [*lapses.of_catalogue(language), *lapses.of_pages(course.root, language)]
    found += [lapse for chapter in chapters for lapse in lapses.of_chapter(chapter, language)]
    found = [lapse for lapse in found if is_chosen(lapse.file)]
    page = Page(screen.width)
    for lapse in found:
        page.line((f"{places.shown(lapse.file)}: ", "cyan"), lapse.problem)
    page.line(message("language-tally", count=len(found)))
    page.print(screen)
    raise typer.Exit(1 if found else 0)
