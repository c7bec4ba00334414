"""What a chapter's manifest describes. docs/authors.md explains each key."""

import re
from dataclasses import dataclass, field
from pathlib import Path

STATUSES = ("passed", "build-failed", "wrong-answer", "fault", "over-budget", "timeout", "error")
KINDS = (
    "out-of-bounds",
    "misaligned",
    "use-after-free",
    "uninitialized",
    "race",
    "barrier-divergence",
    "host-pointer",
    "device-pointer-on-host",
    "bad-copy",
    "invalid-launch",
    "leak",
)
COUNTS = (
    "global_load_sectors",
    "global_store_sectors",
    "shared_load_wavefronts",
    "shared_store_wavefronts",
    "global_atomics",
    "divergent_branches",
    "warp_instructions",
    "global_load_requests",
    "global_store_requests",
    "shared_atomics",
    "matrix_multiply_adds",
)
MARKS = ("bronze", "silver", "gold")
# The student's own build file for each kind of build. With "nvcc" the grader gives the commands.
BUILD_FILES = {"nvcc": None, "make": "Makefile", "cmake": "CMakeLists.txt", "script": "build.sh"}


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
class Outcome:
    """The verdict that a starter or a variant must get."""

    status: str
    finding: str | None = None
    says: str | None = None  # A regular expression for the verdict's text.


@dataclass(frozen=True)
class Edit:
    file: str
    old: str
    new: str


@dataclass(frozen=True)
class Variant:
    """A mistake or an alternative: the solution with a few substitutions."""

    why: str
    edits: tuple[Edit, ...]
    outcome: Outcome


@dataclass(frozen=True)
class Budget:
    case: str
    limits: dict[str, int]
    advice: str = ""


@dataclass(frozen=True)
class Step:
    """A bar of a challenge's chart: an earlier exercise, or a file among the challenges."""

    label: str
    exercise: str = ""
    file: str = ""


@dataclass(frozen=True)
class Challenge:
    baseline: str
    marks: dict[str, float]  # The ratio at which each of MARKS begins.
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Exercise:
    id: str
    title: str
    task: str
    points: int
    hints: tuple[str, ...]
    chapter_dir: Path
    files: tuple[str, ...]  # Relative to `folder`.
    starter: Outcome
    has_own_folder: bool = False
    entries: tuple[EntryPoint, ...] = ()
    declarations: str = ""
    build: str = "nvcc"
    program: str = "exercise"
    own_flags: bool = False
    architectures: tuple[int, ...] = (75,)
    host_across_files: tuple[str, ...] = ()
    device_across_files: tuple[str, ...] = ()
    forbid: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()  # Passages that the task says to leave as they are.
    budget: Budget | None = None
    challenge: Challenge | None = field(default=None, repr=False)
    mistakes: tuple[Variant, ...] = field(default=(), repr=False)
    alternatives: tuple[Variant, ...] = field(default=(), repr=False)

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

    @property
    def check_source(self) -> Path:
        return self.chapter_dir / "checks" / f"{self.name}.cpp"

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
    title: str
    folder: Path
    exercises: tuple[Exercise, ...]

    @property
    def lesson(self) -> Path:
        return self.folder / "README.md"
