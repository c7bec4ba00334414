"""The class list: a Canvas gradebook export, a Moodle grading worksheet or a plain CSV file."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Message, message

# Headings are compared as `squashed` gives them. The likelier come first.
_OWN_IDS = ("id", "studentid", "sid", "studentnumber", "studentno", "idnumber", "userid")
_LOGINS = ("username", "login", "loginid", "netid", "githubusername", "sisuserid", "sisloginid")
_IDS = (*_OWN_IDS, "identifier", *_LOGINS, "email", "emailaddress")
_NAMES = ("name", "fullname", "studentname", "student")
_NAME_PARTS = (("firstname", "givenname", "forename"), ("lastname", "surname", "familyname"))
_WORKSHEET = {
    "identifier": "Identifier",
    "grade": "Grade",
    "modified": "Last modified (grade)",
    "feedback": "Feedback comments",
}
_CANVAS_NOTES = ("pointspossible", "")
_PARTICIPANT = re.compile(r"\D*(\d+)")
_TITLE_ROWS = 50

Rows = list[tuple[int, list[str]]]  # Each with its line number.


@dataclass(frozen=True)
class Row:
    id: str
    name: str
    aliases: tuple[str, ...]
    cells: tuple[str, ...]  # As read, one for each heading.
    group: str = ""


@dataclass(frozen=True)
class Roster:
    kind: str  # canvas, moodle or plain
    header: tuple[str, ...]
    rows: tuple[Row, ...]
    # The index of a worksheet's "grade", and of its "maximum" and "feedback" if it has them.
    places: dict[str, int] = field(default_factory=dict)


def squashed(words: str) -> str:
    """Only the letters and digits, in one case and one Unicode form."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", words).casefold()))


def read_roster(path: Path, columns: dict[str, str]) -> Roster:
    """`columns` gives the headings that differ from the English ones."""
    text = _text(path)
    for separator in ",;\t|":
        rows, unclosed = _rows(text, separator)
        for index, (_, header) in enumerate(rows[:_TITLE_ROWS]):
            sheet = _Sheet(path, header, rows[index + 1 :])
            if roster := sheet.as_canvas() or sheet.as_worksheet(columns) or sheet.as_list(columns):
                if unclosed:
                    raise sheet.error(unclosed, message("roster-unclosed"))
                return roster
    raise WarpbookError("roster-no-headings", file=path, key=columns.get("identifier", "id"))


def _text(path: Path) -> str:
    from charset_normalizer import from_bytes  # Fetched for grading alone.

    saved = path.read_bytes()
    if saved.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise WarpbookError("roster-spreadsheet", file=path)
    # A list of names is too little to guess from, so the usual encodings are asked about first.
    usual = [] if b"\0" in saved else [["utf_8"], ["cp1252"]]
    for encodings in [*usual, None]:
        if reading := from_bytes(saved, cp_isolation=encodings).best():
            return str(reading).lstrip("\ufeff").rstrip("\x1a")
    raise WarpbookError("roster-not-text", file=path)


def _rows(text: str, separator: str) -> tuple[Rows, int]:
    """With the number of a line whose quoted cell swallows the rest of the file, or 0."""
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))  # Online text can be long.
    lines = [*io.StringIO(text, newline=""), "\n"]
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    for cells in reader:
        rows.append((line, cells))
        line = reader.line_num + 1
    last_line, last_cells = rows[-1]
    return [row for row in rows if "".join(row[1]).strip()], last_line if last_cells else 0


class _Sheet:
    """A table, supposing that `header` is its row of headings."""

    def __init__(self, path: Path, header: list[str], rows: Rows) -> None:
        self.path, self.header, self.rows = path, header, rows
        self.keys = [squashed(heading) for heading in header]

    def find(self, *headings: str) -> int | None:
        return next((self.keys.index(k) for k in map(squashed, headings) if k in self.keys), None)

    def as_canvas(self) -> Roster | None:
        key, section = self.find("id"), self.find("section")
        if key is None or section is None:
            return None
        names = self._name_columns()
        in_order = [k for k in self.keys[:key] if k] in (["student"], ["lastname", "firstname"])
        if not (in_order and key < section) and self.find("sis login id") is None:
            return None
        self.rows = [
            (line, cells)
            for line, cells in self.rows
            if squashed("".join(c for place, c in enumerate(cells) if place in (key, *names)))
            not in _CANVAS_NOTES
        ]
        return self.roster("canvas", key, {})

    def as_worksheet(self, columns: dict[str, str]) -> Roster | None:
        headings = _WORKSHEET | columns
        found = {role: self.find(heading) for role, heading in headings.items()}
        places = {role: place for role, place in found.items() if place is not None}
        if not self._is_worksheet(places):
            return None
        for role in ("identifier", "grade", "modified", *columns):
            if role not in places:
                facts = {"wanted": repr(headings[role]), "has": ", ".join(self.header)}
                raise WarpbookError("roster-no-column", file=self.path, role=role, **facts)
        if self.find("scale") is not None:
            raise WarpbookError("roster-scale", file=self.path)
        # In every language, the maximum follows the grade.
        maximum = self.find("maximum grade") or places["grade"] + 1
        if maximum < len(self.header) and maximum not in places.values():
            places["maximum"] = maximum
        return self.roster("moodle", places["identifier"], places)

    def _is_worksheet(self, places: dict[str, int]) -> bool:
        if "identifier" in places and "modified" in places:
            return True
        # Its rows give it away, whatever the language: each begins like "Participant 2001".
        numbered = re.compile(r"[^\W\d][^\d]*[^\W\d] ?\d+")
        return (
            sum(map(bool, self.keys)) >= 8
            and any("(" in heading for heading in self.header)
            and bool(self.rows)
            and all(numbered.fullmatch(cells[0].strip()) for _, cells in self.rows)
            and self.find("section") is None
        )

    def as_list(self, columns: dict[str, str]) -> Roster | None:
        key = self.find(columns["identifier"]) if "identifier" in columns else self.find(*_IDS)
        named = self._name_columns() or "identifier" in columns
        return self.roster("plain", key, {}) if key is not None and named else None

    def _name_columns(self) -> list[int]:
        parts = [place for part in _NAME_PARTS if (place := self.find(*part)) is not None]
        whole = self.find(*_NAMES)
        return parts if whole is None else [whole]

    def roster(self, kind: str, key: int, places: dict[str, int]) -> Roster:
        names = self._name_columns()
        others = [place for place, k in enumerate(self.keys) if k in _IDS and place != key]
        if not names and key + 1 not in (len(self.header), *others, *places.values()):
            names = [key + 1]  # Under a heading in another language.
        group = self.find("group") if kind == "moodle" else None
        rows: dict[str, Row] = {}
        for line, read in self.rows:
            if list(map(squashed, read)) == self.keys:
                continue  # Two exports, joined.
            cells = self._fitted(line, read)
            row = Row(
                self._id(line, cells[key].strip(), kind),
                " ".join(word for place in names for word in cells[place].split()),
                tuple(filter(None, (cells[place].strip() for place in others))),
                cells,
                "" if group is None else cells[group].strip(),
            )
            first = rows.setdefault(row.id.casefold(), row)
            if first.name != row.name:
                raise self.error(line, message("roster-twice", a=first.name, b=row.name, id=row.id))
        if not rows:
            raise WarpbookError("roster-empty", file=self.path)
        return Roster(kind, tuple(self.header), tuple(rows.values()), places)

    def _fitted(self, line: int, cells: list[str]) -> tuple[str, ...]:
        width = len(self.header)
        if "".join(cells[width:]).strip():
            raise self.error(line, message("roster-too-wide", cells=len(cells), headings=width))
        return tuple(cells[:width] + [""] * (width - len(cells)))

    def _id(self, line: int, cell: str, kind: str) -> str:
        if not squashed(cell):
            raise self.error(line, message("roster-no-id"))
        if re.fullmatch(r"\d+[.,](0+|\d+E\+\d+)", cell, re.IGNORECASE):
            raise self.error(line, message("roster-mangled-id", id=cell))
        if kind != "moodle":
            return cell
        if participant := _PARTICIPANT.fullmatch(cell):
            return participant[1]
        raise self.error(line, message("roster-no-participant", cell=repr(cell)))

    def error(self, line: int, slip: Message) -> WarpbookError:
        return WarpbookError("roster-slip", file=self.path, line=line, slip=slip)


def known_ids(rows: Iterable[Row]) -> set[str]:
    """Everything by which a download may call these students, in lower case."""
    return {key.casefold() for row in rows for key in (row.id, *row.aliases)}
