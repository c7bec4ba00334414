"""A trace as text that fits a screen, and as JSON."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from warpbook.base.display_width import width_of, wrapped
from warpbook.base.messages import Text, joined, message, render, say
from warpbook.check.simulator import place_of
from warpbook.check.source_line import Line
from warpbook.check.trace_log import Kind, Thread, coordinates, position
from warpbook.course.submission import Place, Submission
from warpbook.learn.trace.folding import Fold, Folding, Rounds
from warpbook.learn.trace.following import Trace
from warpbook.learn.trace.steps import Access, Step
from warpbook.views.findings import path_of, place_json
from warpbook.views.text import Page

# From the most generous on. A first round alone hides much, since its indexes are 0.
_FOLDINGS = (
    (Rounds(4, 2, 4), Rounds(3, 1, 3)),
    (Rounds(2, 1, 3), Rounds(2, 1, 1)),
    (Rounds(3, 1, 3), Rounds(1, 0, 1)),
    (Rounds(2, 1, 1), Rounds(1, 0, 0)),
    (Rounds(1, 1, 1), Rounds(1, 0, 0)),
    (Rounds(0, 1, 0), Rounds(1, 0, 0)),
)
MOST_ITEMS = 6  # Of a step's reads, its variables and its writes, each.
_INDENT = 9
_UNBROKEN_EQUALS = "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}"


def trace_page(trace: Trace, title: str, sources: Submission, width: int, rows: int) -> Page:
    page, foot = _heading(trace, title, width), _foot(trace, sources, width)
    room = max(rows - page.rows(width) - foot.rows(width), MOST_ITEMS)
    kept = [step for step in (trace.key_step, trace.nan and trace.nan.step) if step]
    for inner, outer in _FOLDINGS:
        parts = _Listing(trace, sources, width).parts(Folding(inner, outer, kept).fold(trace.steps))
        if sum(part.rows(width) for part in parts) <= room:
            break
    for part in _without_middle(parts, room, width):
        page.add(part)
    page.add(foot)
    return page


def _without_middle(parts: list[Page], room: int, width: int) -> list[Page]:
    kept, rows = list(parts), sum(part.rows(width) for part in parts)
    if rows <= room:
        return kept
    while rows >= room and len(kept) > 2:
        rows -= kept.pop(len(kept) // 2).rows(width)
    gap = Page(width)
    gap.line((message("trace-cut", count=len(parts) - len(kept)), "dim"), indent=_INDENT)
    kept.insert((len(kept) + 1) // 2, gap)
    return kept


def _heading(trace: Trace, title: str, width: int) -> Page:
    page, launch = Page(width), trace.log.launches[trace.thread.launch]
    grid, block = (" x ".join(map(str, _trimmed(shape))) for shape in (launch.grid, launch.block))
    page.line((title, "bold"), f"  {say('verdict-label', case=trace.case)}".rstrip())
    page.prose(trace.why, indent=2)
    who = message(
        "trace-heading",
        thread=trace.log.name_of(trace.thread),
        kernel=launch.kernel,
        grid=grid,
        block=block,
        launch=trace.thread.launch + 1,
        launches=len(trace.log.launches),
    )
    page.prose(who, indent=2, style="bold")
    return page


def _trimmed(shape: tuple[int, ...]) -> tuple[int, ...]:
    return _trimmed(shape[:-1]) if len(shape) > 1 and shape[-1] == 1 else shape


def _foot(trace: Trace, sources: Submission, width: int) -> Page:
    page = Page(width)
    if nan := trace.nan:
        said = message(
            "trace-nan-read" if nan.was_read else "trace-nan-began",
            line=nan.step.line,
            thread=trace.log.name_of(nan.thread),
            kernel=trace.log.launches[nan.thread.launch].kernel,
        )
        page.prose(said, indent=2, style="bold")
        if nan.thread != trace.thread:
            for part in _Listing(trace, sources, width).parts([nan.step]):
                page.add(part)
    read = _telling_read(trace)
    if nan and nan.thread != trace.thread:
        advice = message("trace-follow", options=_options_for(nan.thread, trace))
    elif read and read.writer and read.store:
        step = Step(read.store.file, read.store.line)
        if all((own.file, own.line) != (step.file, step.line) for own in trace.steps):
            page.prose(message("trace-other-writer", element=read.element), indent=2)
            place = place_of_step(step, trace)
            page.line((f"{place.line:>6} | ", "dim"), sources.line(place.file, place.line).strip())
        options = _options_for(read.writer, trace)
        advice = message("trace-follow-writer", element=read.element, options=options)
    else:
        before = Thread(trace.thread.launch, trace.thread.block, max(trace.thread.thread - 1, 0))
        advice = message("trace-follow", options=_options_for(before, trace))
    page.prose(advice, indent=2, style="dim")
    return page


def _telling_read(trace: Trace) -> Access | None:
    """Of what other threads wrote, the first read from the line that wrote the least."""
    accesses = (access for step in trace.steps for access in step.accesses)
    reads = [access for access in accesses if access.writer not in (None, trace.thread)]
    counts = Counter(read.store for read in reads)
    return min(reads, key=lambda read: counts[read.store], default=None)


def _options_for(thread: Thread, trace: Trace) -> str:
    launch = trace.log.launches[thread.launch]
    block, own = (
        position(index, shape).strip("()").replace(" ", "")
        for index, shape in ((thread.block, launch.grid), (thread.thread, launch.block))
    )
    which = f"--launch {thread.launch + 1} " if len(trace.log.launches) > 1 else ""
    return f"{which}--block {block} --thread {own}"


def place_of_step(step: Step, trace: Trace) -> Place:
    return place_of(Line(step.file, step.line), trace.source_dir) or Place(step.file, 0)


class _Listing:
    """A line's code is shown at its first step, and its number alone after that."""

    def __init__(self, trace: Trace, sources: Submission, width: int) -> None:
        self._trace, self._sources, self._width = trace, sources, width
        self._quoted: set[Place] = set()
        self._file = place_of_step(trace.steps[0], trace).file

    def parts(self, items: Iterable[Step | Fold]) -> list[Page]:
        pages = (self._fold(item) if isinstance(item, Fold) else self._step(item) for item in items)
        return [page for page in pages if page.text]

    def _step(self, step: Step) -> Page:
        page, place = Page(self._width), place_of_step(step, self._trace)
        if step.follows_gap:
            page.line((message("trace-gap"), "dim"), indent=_INDENT)
        said, code = render(self._events(step)), self._sources.line(place.file, place.line).strip()
        if not said and (place in self._quoted or code in ("{", "}")):
            return page
        if place.file != self._file:
            self._file = place.file
            page.line((path_of(place, self._sources), "cyan"), indent=2)
        number, room = (f"{place.line:>6} | ", "dim"), page.width - _INDENT
        style = "bold red" if step is self._trace.key_step else "green"
        rows = wrapped(said.replace(" = ", _UNBROKEN_EQUALS), max(room - 2, 20))
        rows = [row.replace(_UNBROKEN_EQUALS, " = ") for row in rows]
        if place in self._quoted:
            page.line(number, (f"  {rows.pop(0)}", style))
        elif width_of(code + said) + 3 <= room:
            page.line(number, code, (f"   {rows.pop()}" if rows else "", style))
        else:
            page.line(number, code[:200])
        self._quoted.add(place)
        for row in rows:
            page.line((row, style), indent=_INDENT + 2)
        return page

    def _events(self, step: Step) -> Text:
        def listed(items: list[Text]) -> Text:
            more = (
                [message("trace-more", count=len(items) - MOST_ITEMS)]
                if len(items) > MOST_ITEMS
                else []
            )
            return joined([*items[:MOST_ITEMS], *more], "list")

        def accesses(kind: Kind, verb: str) -> Text:
            items = [self._access(access) for access in step.accesses if access.kind == kind]
            return message("trace-accesses", verb=verb, items=listed(items)) if items else ""

        values: list[Text] = [f"{name} = {value}" for name, value in step.values.items()]
        clauses = [
            listed(values[: step.values_before]),
            accesses(Kind.LOAD, "read"),
            accesses(Kind.ATOMIC, "update"),
            listed(values[step.values_before :]),
            accesses(Kind.STORE, "write"),
        ]
        return joined(clauses, "clauses")

    def _access(self, access: Access) -> Text:
        said = f"{access.element} = {access.value}"
        writer = writer_of(access, self._trace)
        return message("trace-with-writer", access=said, writer=writer) if writer else said

    def _fold(self, fold: Fold) -> Page:
        reads: dict[int, list[str]] = defaultdict(list)
        for access in (a for step in fold.steps for a in step.accesses if a.kind == Kind.LOAD):
            reads[access.subject].append(access.element)
        spans = [
            message("trace-span", first=names[0], last=names[-1])
            if names[0] != names[-1]
            else names[0]
            for names in reads.values()
        ]
        said = message(
            "trace-rounds-reading" if spans else "trace-rounds",
            count=fold.rounds,
            line=fold.steps[0].line,
            spans=joined(spans[:MOST_ITEMS], "list"),
        )
        page = Page(self._width)
        page.prose(said, indent=_INDENT + 2, style="dim")
        return page


def writer_of(access: Access, trace: Trace) -> Text:
    store, writer, own = access.store, access.writer, trace.thread
    if store is None or not store.line:
        return ""
    if writer is None:
        return message("trace-by-host", kind=store.kind, line=store.line)
    if writer == own:
        return message("trace-by-itself", line=store.line)
    launch = trace.log.launches[writer.launch]
    if (writer.launch, writer.block) == (own.launch, own.block):
        return message(
            "trace-by-neighbour", thread=position(writer.thread, launch.block), line=store.line
        )
    said = "trace-by-other-block" if writer.launch == own.launch else "trace-by-other-launch"
    return message(
        said, thread=trace.log.name_of(writer), launch=writer.launch + 1, line=store.line
    )


def trace_json(trace: Trace, sources: Submission) -> dict[str, Any]:
    def thread_json(thread: Thread) -> dict[str, Any]:
        launch = trace.log.launches[thread.launch]
        return {
            "launch": thread.launch + 1,
            "kernel": launch.kernel,
            "block": coordinates(thread.block, launch.grid),
            "thread": coordinates(thread.thread, launch.block),
        }

    def access_json(access: Access) -> dict[str, Any]:
        fields: dict[str, Any] = {"element": access.element, "value": access.value}
        if access.kind != Kind.STORE:
            place = access.store and place_json(place_of(access.store, trace.source_dir), sources)
            fields["writer"] = place and place | (
                thread_json(access.writer) if access.writer else {}
            )
        return fields

    def step_json(step: Step) -> dict[str, Any]:
        kinds = {"reads": Kind.LOAD, "updates": Kind.ATOMIC, "writes": Kind.STORE}
        return {
            **place_json(place_of_step(step, trace), sources),
            "values": step.values,
            **{
                key: [access_json(a) for a in step.accesses if a.kind == kind]
                for key, kind in kinds.items()
            },
            "follows_gap": step.follows_gap,
        }

    nan = trace.nan
    return {
        **thread_json(trace.thread),
        "case": render(trace.case),
        "why": render(trace.why),
        "nan": nan
        and thread_json(nan.thread) | place_json(place_of_step(nan.step, trace), sources),
        "steps": list(map(step_json, trace.steps)),
    }
