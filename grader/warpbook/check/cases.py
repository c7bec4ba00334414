"""Runs an exercise's cases, whether a check of its own holds them or a lab's folders do."""

import os
from dataclasses import replace
from pathlib import Path

from warpbook.build.own_libraries import Libraries
from warpbook.check.check_program import check_program
from warpbook.check.check_run import RunSettings, run_check
from warpbook.check.lab_run import run_lab
from warpbook.check.transcript import CheckRun
from warpbook.course.model import Exercise

_NO_CASE = "\n"


def run_cases(exercise: Exercise, program: Path, settings: RunSettings) -> CheckRun:
    if exercise.lab:
        return run_lab(exercise, exercise.lab, program, settings)
    if settings.on_gpu:
        folders = Libraries.named(exercise.libraries).real_folders()
        settings = replace(settings, library_folders=tuple(folders))
    return run_check(check_program(exercise), program, settings)


def list_cases(exercise: Exercise) -> CheckRun:
    """Only their labels. Nothing is run."""
    if exercise.lab:
        return CheckRun(labels=[test.name for test in exercise.lab.tests])
    settings = RunSettings(exercise.architectures[0], seed=1, only_case=_NO_CASE)
    return run_check(check_program(exercise), Path(os.devnull), settings)
