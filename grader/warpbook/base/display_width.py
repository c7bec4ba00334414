"""Text laid out by the columns that it takes. A Chinese character takes two, and needs no space."""

import re

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff60"
_OPENING = "（《〈「『【“‘"
_CLOSING = "，。、；：！？）》〉」』】”’…"
# Between any two wide characters, or a wide and a narrow one, but not on the wrong side of a mark.
_BREAK = re.compile(
    rf"(?<=[^ {_OPENING}(\[])(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))(?=[^ {_CLOSING},.;:!?)\]])"
)
# Rich breaks lines only at white space. To Python this is some, and it takes no column.
SOFT_BREAK = "\x1f"
_BETWEEN_WIDE = re.compile(rf"(?<=[{_WIDE}])(?<![{_OPENING}])(?=[{_WIDE}])(?![{_CLOSING}])")


def width_of(text: str) -> int:
    # Imported late, because the launcher may have yet to fetch Rich.
    from rich.cells import cell_len

    return cell_len(text)


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - width_of(text))


def wrapped(paragraph: str, columns: int) -> list[str]:
    """A word that is too long, such as a path, stays whole."""
    rows, row = [], ""
    for gap, words in re.findall(r"( *)([^ ]+)", paragraph.expandtabs()):
        for number, piece in enumerate(_BREAK.split(words)):
            longer = row + ("" if number else gap) + piece
            if row and width_of(longer) > columns:
                rows.append(row)
                longer = piece
            row = longer
    return [*rows, row] if row else rows


def with_soft_breaks(text: str) -> str:
    return _BETWEEN_WIDE.sub(SOFT_BREAK, text)
