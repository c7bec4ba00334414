"""What happened in one run of a check, case by case."""

from dataclasses import dataclass, field

from warpbook.base.messages import Text
from warpbook.check import events
from warpbook.check.simulator import Report
from warpbook.check.trace_log import TraceLog


@dataclass(frozen=True)
class Comparison:
    name: str
    states: bytes  # The harness's Cell for each element.
    actual: list[float]
    expected: list[float]


@dataclass(frozen=True)
class Frame:
    width: int
    height: int
    pixels: bytes


@dataclass
class Case:
    label: Text = ""
    is_listed: bool = False  # As opposed to a picture, or a later part of a case.
    listed_label: str = ""  # Its own, or that of the listed case before it.
    is_drawing: bool = False
    report: Report = field(default_factory=Report)
    calls: list[int] = field(default_factory=list)
    outputs: list[str] = field(default_factory=list)  # Of each call.
    wrong_element: events.WrongElement | None = None
    failure: events.Failure | None = None  # The first.
    blamed: events.Blame | None = None
    buffers: dict[str, events.BufferShape] = field(default_factory=dict)
    comparisons: list[Comparison] = field(default_factory=list)
    used_kernels: bool = True  # False if a lab's output is the same without them.


@dataclass
class CheckRun:
    cases: list[Case] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)  # Also of cases that were skipped.
    large_labels: list[str] = field(default_factory=list)  # Some of those.
    passed: int = 0
    finished: bool = False
    program_output: str = ""
    standard_output: bytes = b""  # That part of it, as it was written.
    frames: list[Frame] = field(default_factory=list)  # One is a picture, several an animation.
    stray_text: str = ""
    trace: TraceLog = field(default_factory=TraceLog)  # If one was asked for.

    @property
    def has_verdict(self) -> bool:
        return self.passed > 0 or any(case.failure for case in self.cases)

    @property
    def last_listed_label(self) -> str:
        return self.cases[-1].listed_label if self.cases else ""

    def launches(self) -> Report:
        return Report(launches=[launch for case in self.cases for launch in case.report.launches])


def read_run(stream: bytes) -> CheckRun:
    run = CheckRun([Case()])
    for event, bulk in events.read_events(stream):
        match event, bulk:
            case events.Listed(label), _ if label not in run.labels:
                run.labels.append(label)
                if isinstance(event, events.ListedLarge):
                    run.large_labels.append(label)
            case events.CaseBegan(label), _:
                run.cases.append(Case(label, is_listed=True, listed_label=label))
            case events.DrawingBegan(), _:
                run.cases.append(Case(listed_label=run.last_listed_label, is_drawing=True))
            case events.Relabelled(text), _:
                run.cases.append(Case(text, listed_label=run.last_listed_label))
            case events.Drawn(width, height), [pixels]:
                run.frames.append(Frame(width, height, pixels))
            case events.Passed(), _:
                run.passed += 1
            case events.Finished(), _:
                run.finished = True
            case str(line), _:
                run.stray_text += line + "\n"
            case _:
                _add_to_case(run.cases[-1], event, bulk)
        if isinstance(event, events.ProgramOutput):
            run.program_output = run.program_output or "".join(run.cases[-1].outputs[-1:])
            run.standard_output = run.standard_output or b"".join(bulk[:1])
    # What comes before any case matters only if it failed.
    if not run.cases[0].failure:
        del run.cases[0]
    return run


def _add_to_case(case: Case, event: events.Event | str, bulk: list[bytes]) -> None:
    match event, bulk:
        case events.SimulatorReport(), [json_lines]:
            case.report.add(json_lines)
        case events.Output(), _:
            case.outputs.append("".join(stream.decode(errors="replace") for stream in bulk))
        case events.CallBegan(number), _:
            case.calls.append(number)
        case events.WrongElement() as element, _:
            case.wrong_element = case.wrong_element or element
        case events.Failure() as failure, _:
            case.failure = case.failure or failure
        case events.Blame() as blame, _:
            case.blamed = case.blamed or blame
        case events.BufferShape() as shape, _:
            case.buffers[shape.name] = shape
        case events.Compared(name), [states, actual, expected] if states and name in case.buffers:
            case.comparisons.append(Comparison(name, states, _numbers(actual), _numbers(expected)))


def _numbers(words: bytes) -> list[float]:
    return [float(word) for word in words.split()]
