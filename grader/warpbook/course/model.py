"""What a chapter's manifest describes. docs/authors.md explains each key."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, field

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Message, message
from warpbook.course.architecture import Architecture, built_for, capability
from warpbook.course.enums import Count, FindingKind, Status
from warpbook.course.phrases import phrase
from warpbook.course.toml_files import Number, Table

FIRST_RELEASE = 1  # Of the course. An instructor's own chapters and labs count as part of it.
MARKS = ("bronze", "silver", "gold")
# The student's own build file for each kind of build. With "nvcc" the grader gives the commands.
BUILD_FILES = {"nvcc": None, "make": "Makefile", "cmake": "CMakeLists.txt", "script": "build.sh"}
Picture = Literal["sectors", "banks", "divergence", "roofline", "timeline"]


@dataclass(frozen=True)
class EntryPoint:
    """A function or kernel that the check calls, as the student's file declares it."""

    signature: str

    @property
    def name(self) -> str:
        return str(re.findall(r"(\w+)\s*\(", self.signature)[0])

    @property
    def parameter_names(self) -> list[str]:
        parameters = self.signature[self.signature.index("(") + 1 : self.signature.rindex(")")]
        return re.findall(r"(\w+)\s*(?:,|$)", parameters.strip())


@dataclass(frozen=True)
class Edit:
    file: str
    old: str
    new: str


class Outcome(Table, frozen=True, kw_only=True):
    """The verdict that a starter or a variant must get."""

    status: Status = Status.PASSED
    finding: FindingKind | None = None
    case: str | None = None  # The label of the case that fails.
    # Each is the `id` of a message in the verdict, with some of its arguments.
    messages: tuple[dict[str, str | int], ...] = field(default=(), name="message")
    log: str | None = None  # A regular expression for the build's log.
    says: str | None = None  # The same, for the verdict's whole text.


class Variant(Outcome, frozen=True, kw_only=True):
    """A mistake or an alternative: the solution with a few substitutions."""

    why: str
    replace: tuple[Annotated[tuple[str, ...], Meta(min_length=2, max_length=3)], ...]


class Budget(Table, frozen=True, kw_only=True):
    case: str
    limits: dict[Count, int]
    advice: str = ""


class Step(Table, frozen=True, kw_only=True):
    """A bar of a challenge's chart: an earlier exercise, or a file among the challenges."""

    label: str
    exercise: str = ""
    file: str = ""


class Challenge(Table, frozen=True, kw_only=True):
    baseline: str
    marks: dict[str, Annotated[float, Meta(ge=0, le=1000)]]  # Where each of MARKS begins.
    steps: tuple[Step, ...] = ()
    sampled: bool = True  # Whether a sample of its blocks can stand for the whole, in an estimate.


class LabTest(Table, frozen=True, kw_only=True):
    name: str
    folder: Path
    is_hidden: bool
    points: Number
    args: tuple[str, ...]


class Lab(Table, frozen=True, kw_only=True):
    """A whole program, and folders of data for it. docs/labs.md explains each key."""

    folder: Path
    tests: tuple[LabTest, ...]
    compare: tuple[str, ...]
    tolerance: float
    ignore: tuple[str, ...]
    seconds: float

    @property
    def starter_dir(self) -> Path:
        return self.folder / "starter"

    @property
    def solution_dir(self) -> Path:
        return self.folder / "solution"


class Exercise(Table, frozen=True, kw_only=True):
    id: str
    written_title: str = field(name="title")
    written_task: str = field(name="task")
    points: Number
    starter: Outcome
    chapter_dir: Path
    written_hints: tuple[str, ...] = field(default=(), name="hints")
    optional: bool = False
    short_path: bool = False
    listed_files: tuple[str, ...] = field(default=(), name="files")
    signatures: tuple[str, ...] = field(default=(), name="entry")
    declarations: str = ""
    build: Literal["nvcc", "make", "cmake", "script"] = "nvcc"
    program: str = "exercise"
    own_flags: bool = False
    libraries: tuple[Literal["cublas", "curand"], ...] = ()
    relocatable: bool = False
    architectures: tuple[Architecture, ...] = (75,)
    simulator_only: bool = False
    host_across_files: tuple[str, ...] = ()
    device_across_files: tuple[str, ...] = ()
    forbid: tuple[FindingKind, ...] = ()
    keep: tuple[str, ...] = ()  # Passages that the task says to leave as they are.
    pictures: tuple[Picture, ...] = ()  # That the page of `show` begins with.
    uses: tuple[str, ...] = ()  # The ids of earlier exercises whose answers it includes.
    budget: Budget | None = None
    challenge: Challenge | None = None
    mistakes: tuple[Variant, ...] = field(default=(), name="mistake")
    alternatives: tuple[Variant, ...] = field(default=(), name="alternative")
    parts: tuple["Exercise", ...] = ()  # Those that `uses` names.
    # No manifest has these. They come from a lab.toml, or from an assignment's [[tests]].
    lab: Lab | None = None
    by_test: bool = False  # Each case gets a verdict of its own.
    hidden_check: Path | None = None
    other_check: Path | None = None  # In place of its own.

    def worded(self, phrase_of_manifest: str) -> str:
        """In the language that is spoken."""
        return phrase(self.chapter_dir, phrase_of_manifest)

    @property
    def title(self) -> str:
        return self.worded(self.written_title)

    @property
    def task(self) -> str:
        return self.worded(self.written_task)

    @property
    def hints(self) -> tuple[str, ...]:
        return tuple(map(self.worded, self.written_hints))

    @property
    def files(self) -> tuple[str, ...]:
        """Relative to `folder`."""
        return self.listed_files or (f"{self.name}.cu",)

    @property
    def part_files(self) -> tuple[str, ...]:
        return tuple(file for part in self.parts for file in part.files)

    @property
    def has_own_folder(self) -> bool:
        return bool(self.listed_files)

    @property
    def entries(self) -> list[EntryPoint]:
        return [EntryPoint(signature) for signature in self.signatures]

    @property
    def needed_architecture(self) -> Architecture:
        return min(self.architectures, key=capability)

    def why_not_on(self, gpu_name: str, gpu: int) -> Message | None:
        """`gpu` is its compute capability."""
        if self.simulator_only:
            return message("course-simulator-only", exercise=self.id)
        return self.why_not_built_for(gpu_name, gpu)

    def why_not_built_for(self, gpu_name: str, gpu: int) -> Message | None:
        if built_for(needed := self.needed_architecture, gpu):
            return None
        return message("course-other-gpu", exercise=self.id, needed=needed, gpu=gpu_name, own=gpu)

    def architecture_on(self, gpu_name: str, gpu: int) -> Architecture:
        if architecture := built_for(self.needed_architecture, gpu):
            return architecture
        raise WarpbookError(self.why_not_built_for(gpu_name, gpu) or "")

    def edits_of(self, variant: Variant) -> tuple[Edit, ...]:
        return tuple(Edit(*(self.files[0], *edit)[-3:]) for edit in variant.replace)

    @property
    def chapter(self) -> str:
        return self.id.partition(".")[0]

    @property
    def name(self) -> str:
        return self.id.partition(".")[2]

    @property
    def folder(self) -> Path:
        """Where its files are, below exercises/ or solutions/."""
        return Path(self.chapter_dir.name, self.name if self.has_own_folder else "")

    @property
    def root(self) -> Path:
        """The folder with its chapters/, exercises/ and solutions/."""
        return self.chapter_dir.parents[1]

    def folder_in(self, tree: Path) -> Path:
        """`tree` is shaped like exercises/. A lab keeps its solution with the rest of it."""
        if self.lab and tree == self.root / "solutions":
            return self.lab.solution_dir
        return tree / self.folder

    @property
    def lesson(self) -> Path:
        """A lab need not have one."""
        return (self.lab.folder if self.lab else self.chapter_dir) / "README.md"

    @property
    def check_source(self) -> Path:
        return self.other_check or self.chapter_dir / "checks" / f"{self.name}.cpp"

    @property
    def challenge_dir(self) -> Path:
        return self.chapter_dir / "challenges"

    @property
    def workload(self) -> Path:
        return self.challenge_dir / f"{self.name}.cu"

    @property
    def baseline_source(self) -> Path:
        released = self.challenge_dir / f"{self.name}_yardstick.cu"
        return released if released.is_file() else self.challenge_dir / f"{self.name}_baseline.cu"

    @property
    def challenge_sources(self) -> list[Path]:
        if self.challenge is None:
            return []
        steps = [self.challenge_dir / step.file for step in self.challenge.steps if step.file]
        return [self.workload, self.baseline_source, *steps]


@dataclass(frozen=True)
class Chapter:
    id: str
    written_title: str
    folder: Path
    exercises: tuple[Exercise, ...]
    added_in: int = FIRST_RELEASE

    @property
    def title(self) -> str:
        return phrase(self.folder, self.written_title)

    @property
    def lesson(self) -> Path:
        return self.folder / "README.md"
