from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from warpbook.base import places
from warpbook.base.display_width import padded
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import message, render, say
from warpbook.check.grader import Grader, in_parallel
from warpbook.commands.options import BackendOption, Selectors
from warpbook.course.catalog import load_course
from warpbook.teach.proof.claims import Proof, claims_of, prove
from warpbook.teach.proof.publishing import publish, unpublished
from warpbook.teach.proof.standards import challenge_lapses, exercise_lapses, lesson_lapses
from warpbook.toolchain import toolchain
from warpbook.toolchain.backend import Backend, choose_gpu
from warpbook.views.text import Page, console
from warpbook.views.verdict import verdict_page


def verify(
    selectors: Selectors = None,
    backend: BackendOption = Backend.AUTO,
    show: Annotated[bool, typer.Option("--show", help="help-verify-show")] = False,
    private: Annotated[
        Path | None, typer.Option("--course", metavar="DIR", help="help-verify-course")
    ] = None,
    sanitize: Annotated[bool, typer.Option("--sanitize", help="help-verify-sanitize")] = False,
    publishing: Annotated[bool, typer.Option("--publish", help="help-verify-publish")] = False,
    brief: Annotated[bool, typer.Option("--brief", help="help-verify-brief")] = False,
    variants: Annotated[bool, typer.Option("--variants", help="help-verify-variants")] = False,
    small: Annotated[bool, typer.Option("--small", help="help-verify-small")] = False,
) -> None:
    course, screen = load_course(private.resolve() if private else None), console()
    chosen = course.select(selectors or [])
    if brief and variants:
        raise WarpbookError("proof-brief-or-variants")
    if sanitize and backend is Backend.SIM:
        raise WarpbookError("proof-sanitize-needs-gpu")
    grader = Grader(choose_gpu(Backend.GPU if sanitize else backend), large_cases=not small)
    where = "proof-on-gpu" if grader.gpu else "proof-on-simulator"
    screen.print(
        say(where, cuda=toolchain.find().release, gpu=grader.gpu.name if grader.gpu else "")
    )

    held = broken = 0
    proven_starters = []
    claims = [claim for exercise in chosen for claim in claims_of(exercise, sanitize=sanitize)]
    if brief or variants:
        claims = [claim for claim in claims if bool(claim.edits) == variants]
    proofs = in_parallel(partial(prove, course, grader), claims)
    for exercise, group in groupby(proofs, lambda proof: proof.claim.exercise):
        screen.print(exercise.id, style="bold")
        for proof in group:
            _print_proof(proof, screen, show)
            held, broken = held + (not proof.objection), broken + bool(proof.objection)
            if proof.claim.role == "starter" and not proof.objection:
                proven_starters.append(exercise)
        for lapse in (*exercise_lapses(exercise), *challenge_lapses(exercise, course.exercises)):
            screen.print(f"  FAIL  {render(lapse)}", style="red")
            broken += 1
    for chapter in course.chapters:
        # A starter that does not fail as stated may be somebody's answer.
        if publishing and (written := publish(chapter, proven_starters)):
            screen.print(say("proof-wrote", file=places.shown(written)))
        lapses = [
            message("proof-unpublished", file=name)
            for name in unpublished(chapter, proven_starters)
        ]
        if all(exercise in chosen for exercise in chapter.exercises):
            lapses += lesson_lapses(chapter, course.root)
        for lapse in lapses:
            screen.print(f"{chapter.id}\n  FAIL  {render(lapse)}", style="red")
            broken += 1
    screen.print(say("proof-tally", passed=held, failed=broken))
    raise typer.Exit(1 if broken else 0)


def _print_proof(proof: Proof, screen: Console, show: bool) -> None:
    claim, page = proof.claim, Page(screen.width)
    mark = ("FAIL", "bold red") if proof.objection else ("ok  ", "green")
    stated = claim.outcome.finding or claim.outcome.status
    role, why = padded(say("proof-role", role=claim.role), 11), claim.exercise.worded(claim.why)
    page.line(mark, f"  {role}  {stated:<14}  {why}".rstrip(), indent=2)
    page.prose(proof.objection, indent=8)
    if proof.checked and (proof.objection or (show and not proof.checked.verdict.passed)):
        page.quote(verdict_page(proof.checked).text.plain, most_lines=60, indent=8)
    page.print(screen)
