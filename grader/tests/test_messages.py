"""The catalogue and the code that names its entries must agree."""

import ast
import re

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent
from hypothesis import given
from hypothesis import strategies as st

from warpbook.base import catalogue, places
from warpbook.base.messages import Message, joined, lines, message, render

PACKAGE = places.HOME / "grader" / "warpbook"
FILES = {path.stem: path.read_text() for path in catalogue.FOLDER.glob("*.ftl")}
PARSED = [(topic, e) for topic, text in FILES.items() for e in FluentParser().parse(text).body]
ENTRIES = {
    entry.id.name: FILES[topic][entry.id.span.start : entry.span.end]
    for topic, entry in PARSED
    if isinstance(entry, fluent.Message)
}
# Their ids are made from a name, and their own tests go through the names.
COMPOSED = ("join-", "cause_", "help-about-", "label-")


def sources():
    for top in ("grader/warpbook", "grader/harness", "grader/timer", "simulator", "chapters"):
        for path in (places.HOME / top).rglob("*"):
            is_code = path.suffix in (".py", ".html", ".js", ".cpp", ".hpp", ".cu", ".cuh")
            if is_code and "tests" not in path.relative_to(places.HOME).parts:
                yield path.read_text()


def variables(message_id):
    """An entry's own, and those of the entries that it refers to."""
    text = ENTRIES[message_id]
    inner = (name for name in re.findall(r"\{ *([a-z][\w-]+) *\}", text) if name in ENTRIES)
    return set(re.findall(r"[{(,] *\$(\w+)", text)).union(*map(variables, inner))


def calls():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            name = getattr(getattr(node, "func", None), "id", "")
            if name in ("message", "say", "WarpbookError", "Unusable") and node.args:
                yield f"{path.name}:{node.lineno}", node


def test_each_file_parses_and_holds_only_its_own_topic():
    assert [entry.content for _, entry in PARSED if isinstance(entry, fluent.Junk)] == []
    named = [(topic, e.id.name) for topic, e in PARSED if isinstance(e, fluent.Message)]
    assert [name for topic, name in named if not name.startswith(f"{topic}-")] == []
    assert len(named) == len(ENTRIES)


def test_an_entry_refers_only_to_those_of_its_own_file():
    for topic, text in FILES.items():
        named = set(re.findall(r"\{ *([a-z][\w-]+) *\}", text)) & ENTRIES.keys()
        assert [name for name in named if not name.startswith(f"{topic}-")] == []


def test_each_entry_is_used_and_each_id_in_cpp_has_one():
    code = "\n".join(sources())
    used = set(re.findall(r"""["']([a-z][\w-]+)["']""", code))
    used |= set(re.findall(r"\{ *([a-z][\w-]+) *\}", "".join(FILES.values())))
    assert [name for name in ENTRIES.keys() - used if not name.startswith(COMPOSED)] == []
    named = re.findall(r'\bMessage(?: \w+)?\{\s*"([^"]+)"', code)
    assert [name for name in named if name not in ENTRIES and not name.startswith(COMPOSED)] == []


def test_python_gives_each_entry_the_arguments_that_it_names():
    slips = []
    for place, call in calls():
        first, given = call.args[0], {keyword.arg for keyword in call.keywords}
        if isinstance(first, ast.Constant) and first.value in ENTRIES:
            if None not in given and not variables(first.value) <= given:
                slips.append(place)
        elif isinstance(first, ast.Constant | ast.JoinedStr | ast.BinOp):
            is_composed = ast.unparse(first)[2:].startswith(COMPOSED)
            slips += [] if is_composed else [place]
    assert slips == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (lines("a", "", joined(["b", "c"], "list")), "a\nb, c"),
        (
            joined([joined(["a", "b"], "row"), joined(["ccc", "d"], "row")], "table"),
            "  a     b\n  ccc   d",
        ),
        (message("../../join-list", size=3), "../../join-list (size: 3)"),
    ],
)
def test_messages_are_joined_and_an_unknown_one_shows_its_facts(text, words):
    assert render(text) == words


@given(st.sampled_from(sorted(ENTRIES)), st.data())
def test_arguments_of_any_type_give_the_words_or_else_the_facts(message_id, data):
    values = st.integers() | st.floats() | st.text(max_size=5)
    args = {name: data.draw(values) for name in sorted(variables(message_id))}
    worded = catalogue.wording(message_id, args)
    assert worded is not None or render(Message(message_id, args)).startswith(message_id)


def test_the_catalogue_is_cut_into_the_entries_that_fluent_finds():
    cut = {name: text for topic in FILES for name, text in catalogue.entries(topic).items()}
    assert {name: text.rstrip() for name, text in cut.items()} == ENTRIES
