from pathlib import Path
from typing import Annotated

import typer

from warpbook.base.errors import WarpbookError
from warpbook.build.sandbox import Sandbox, require_bubblewrap
from warpbook.commands.options import AssignmentOption, BackendOption, OnlyOption
from warpbook.toolchain import packages
from warpbook.toolchain.backend import Backend
from warpbook.views.text import console

GRADEBOOKS = ("grades.csv", "canvas.csv", "moodle.csv")


def grade(
    download: Annotated[
        Path,
        typer.Argument(
            metavar="ARCHIVE_OR_DIR", help="As it came from the LMS, or a folder for each student."
        ),
    ],
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Where the results go. Use it again to resume or regrade."
        ),
    ] = None,
    only: OnlyOption = None,
    assignment_file: AssignmentOption = None,
    roster_file: Annotated[
        Path | None,
        typer.Option("--roster", metavar="FILE", help="A gradebook export or worksheet."),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show who was found and which files count.")
    ] = False,
    redo: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Grade this student or exercise afresh."),
    ] = None,
    similarity: Annotated[
        bool, typer.Option("--similarity", help="List similar answers on the class page.")
    ] = False,
    backend: BackendOption = Backend.AUTO,
    no_sandbox: Annotated[
        bool, typer.Option("--no-sandbox", help="Run students' code with your own rights.")
    ] = False,
    slurm: Annotated[
        bool, typer.Option("--slurm", help="Send the work to a Slurm cluster.")
    ] = False,
    sbatch: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="An sbatch option: partition=gpu")
    ] = None,
) -> None:
    """Grade a whole class. Exits 1 if a failure of ours left an answer ungraded."""
    packages.make_importable(packages.requirements("grading"))
    from warpbook.teach.grading.assignment import load_assignment
    from warpbook.teach.grading.preview import intake_page
    from warpbook.teach.grading.roster import read_roster
    from warpbook.teach.grading.session import Session, summary_page

    assignment, screen = load_assignment(assignment_file).narrowed(only or []), console()
    roster = read_roster(roster_file, assignment.columns) if roster_file else None
    session = Session(download.absolute(), assignment, roster)
    if dry_run:
        intake_page(
            session.preview(), assignment.exercises, screen.width, roster, assignment
        ).print(screen)
        return
    if out is None:
        raise WarpbookError("say where the results go: --out DIR")
    out = out.absolute()
    if out.resolve().is_relative_to(download.resolve()):
        raise WarpbookError(
            "--out must lie outside the download, or it would be taken for a student."
        )
    if (
        roster_file
        and roster_file.resolve().parent == out.resolve()
        and roster_file.name in GRADEBOOKS
    ):
        raise WarpbookError(f"{roster_file} would be overwritten. Move it out of --out.")
    if not all("=" in option for option in sbatch or []):
        raise WarpbookError("--sbatch takes KEY=VALUE, such as partition=gpu.")

    sandbox = None
    if not no_sandbox:
        secrets = [
            download,
            out,
            assignment_file,
            roster_file,
            *(e.root for e in assignment.exercises),
        ]
        sandbox = Sandbox(hidden=tuple({path.resolve() for path in secrets if path}))
        if not slurm:
            require_bubblewrap(sandbox)
    results, written = session.grade(
        out,
        sandbox=sandbox,
        backend=backend,
        slurm_options=dict(option.removeprefix("--").split("=", 1) for option in sbatch or [])
        if slurm
        else None,
        redo=redo or [],
        similarity=similarity,
    )
    summary_page(results, written, screen.width).print(screen)
    ours = (
        item for result in results for item in result.exercises.values() if item.status == "error"
    )
    raise typer.Exit(1 if any(item.points is None for item in ours) else 0)
