"""Facts travel as an id with named arguments. They become words here, from the catalogue."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from os import PathLike, fspath

from warpbook.base import catalogue
from warpbook.base.display_width import padded, width_of

_COLUMN_GAP = 3


@dataclass(frozen=True)
class Message:
    id: str
    args: dict[str, "int | float | str | Message | list[str | Message]"] = field(
        default_factory=dict
    )

    def __hash__(self) -> int:
        return hash(self.id)


# A plain string is somebody else's words: a name, a compiler's line, an author's sentence.
Text = str | Message
Argument = int | float | Text | PathLike[str]


def message(message_id: str, /, **args: Argument) -> Message:
    return Message(
        message_id, {name: fspath(v) if isinstance(v, PathLike) else v for name, v in args.items()}
    )


def say(message_id: str, /, **args: Argument) -> str:
    """For the edge, where the words are shown at once."""
    return render(message(message_id, **args))


def joined(items: Iterable[Text], way: str = "text") -> Message:
    """`way` is text, lines, sentences, list, clauses, and, or a table of items that are rows."""
    return Message(f"join-{way}", {"items": [item for item in items if item or way == "row"]})


def lines(*items: Text) -> Message:
    return joined(items, "lines")


def render(text: Text) -> str:
    """A message that does not fit the catalogue reads as its id and its arguments."""
    if isinstance(text, str):
        return text
    if text.id == "join-table":
        return _table([[render(cell) for cell in _items(row)] for row in _items(text)])
    if text.id.startswith("join-"):
        parts = filter(None, map(render, _items(text)))
        return _separator(text.id).join(parts)
    values = _values(text)
    if (worded := catalogue.wording(text.id, values)) is not None:
        return worded
    listed = ", ".join(f"{name}: {value}" for name, value in values.items())
    return f"{text.id} ({listed})" if listed else text.id


def within(text: Text) -> Iterator[Message]:
    """The message itself, and all those among its arguments."""
    if isinstance(text, Message):
        yield text
        for value in text.args.values():
            for item in value if isinstance(value, list) else [value]:
                if isinstance(item, Message):
                    yield from within(item)


def reworded(text: Text, words: Callable[[str], str]) -> Text:
    """With other words for the plain strings among its lines or items."""
    if isinstance(text, str):
        return words(text)
    if not text.id.startswith("join-"):
        return text
    return Message(text.id, {"items": [reworded(item, words) for item in _items(text)]})


def is_worded(text: Message) -> bool:
    """Whether the catalogue has its entry, and it has each argument that the entry names."""
    return text.id.startswith("join-") or catalogue.wording(text.id, _values(text)) is not None


def _values(text: Message) -> dict[str, int | float | str]:
    args = {name: joined(v) if isinstance(v, list) else v for name, v in text.args.items()}
    return {name: render(v) if isinstance(v, Message) else v for name, v in args.items()}


def _items(text: Text) -> list[Text]:
    items = text.args.get("items") if isinstance(text, Message) else None
    return items if isinstance(items, list) else [items] if isinstance(items, str) else []


def _separator(join: str) -> str:
    # These two must work before the catalogue's library has been fetched.
    plain = {"join-text": "", "join-lines": "\n"}
    return plain[join] if join in plain else catalogue.wording(join, {}) or ""


def _table(rows: list[list[str]]) -> str:
    widths = [max(map(width_of, column)) for column in zip_longest(*rows, fillvalue="")]
    aligned = (
        "".join(padded(c, w + _COLUMN_GAP) for c, w in zip(r, widths, strict=False)) for r in rows
    )
    return "\n".join(f"  {row.rstrip()}" for row in aligned)
