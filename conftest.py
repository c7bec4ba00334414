"""Fixtures for the grader's tests and the simulator's."""

import os
import shlex
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from warpbook.base import cache
from warpbook.base.messages import is_worded, within
from warpbook.base.storage import digest, scratch_folder
from warpbook.build import compiler, objects, optimised_code, own_libraries, own_program
from warpbook.build.compiler import Target
from warpbook.check import own_program as running
from warpbook.teach.proof.objections import is_as_expected
from warpbook.toolchain import native, toolchain
from warpbook.toolchain.cuda_libraries import SIMULATED

os.environ["WARPBOOK_LANG"] = "en"  # Tests quote our words, whatever the locale.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@dataclass
class Simulated:
    stdout: str
    stderr: str
    returncode: int
    findings: list
    launches: list
    stops: list
    api_errors: list

    @property
    def fault(self):
        """The kind of the one finding, or the reason of the one stop, and that event."""
        (fault,) = [(f.kind, f) for f in self.findings] + [(s.reason, s) for s in self.stops]
        return fault


def messages_in(event):
    return [*within(event.message), *within(getattr(event, "advice", ""))]


@pytest.fixture(scope="session")
def says():
    """Asserts that a finding or a stop holds each message of "id name=value ...; id ..."."""

    def check(event, wanted):
        for part in filter(None, wanted.split(";")):
            message_id, *arguments = shlex.split(part)
            expected = {"id": message_id} | dict(argument.split("=", 1) for argument in arguments)
            assert any(is_as_expected(said, expected) for said in messages_in(event)), (part, event)

    return check


def built(sources, target, flags):
    def build_into(folder):
        with scratch_folder() as scratch:
            steps = own_program.build_program(sources, target, flags, folder / "program", scratch)
        assert steps.ok, steps.log

    headers = sorted(path for source in sources for path in source.parent.glob("*.*h*"))
    builders = [
        Path(module.__file__)
        for module in (compiler, objects, optimised_code, own_libraries, own_program)
    ]
    builders += [native.stand_in(library) for library in SIMULATED if f"-l{library.name}" in flags]
    contents = [(str(path), path.read_bytes()) for path in [*sources, *headers, *builders]]
    key = digest(contents, target, flags, toolchain.find())
    return cache.entry("test-programs", key, build_into) / "program"


@pytest.fixture(scope="session")
def simulate():
    """Builds CUDA sources as `warpbook run` does, and runs them on the simulator."""

    def run(*sources, optimised=False, args=(), arch=75, flags=()):
        paths = [Path(source).absolute() for source in sources]
        executable = built(paths, Target(arch, optimised), list(flags))
        with scratch_folder() as scratch:
            ran = running.simulate(executable, list(map(str, args)), arch, scratch, capture=True)
        report = ran.report
        for event in report.findings + report.stops:
            assert messages_in(event)
            assert [said for said in messages_in(event) if not is_worded(said)] == []
        return Simulated(
            ran.output.decode(errors="replace"),
            ran.errors.decode(errors="replace"),
            ran.status,
            report.findings,
            report.launches,
            report.stops,
            report.api_errors,
        )

    return run
