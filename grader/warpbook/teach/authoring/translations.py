"""A handout's translations. They must give away no more than its English does."""

from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog

from warpbook.base.catalogue import ENTRY
from warpbook.base.language import ENGLISH, languages, speaking
from warpbook.base.messages import Message, render
from warpbook.base.stamps import english_name, is_twin, stamp_of, stamped, twin
from warpbook.course.comments import comments_in
from warpbook.course.edition import File, read_tree
from warpbook.course.phrases import Domain, as_po, po_file, translations

Files = dict[str, File]


def with_twins(root: Path, tops: tuple[str, ...]) -> Files:
    """These files and folders, and the translations of them that are up to date."""
    twins = (twin(root / top, code) for top in tops for code in languages()[1:])
    return read_tree(root, (*tops, *(str(path.relative_to(root)) for path in twins)))


def restamped(files: Files) -> Files:
    """The translated pages, after the same has been cut from them and from their English."""
    pages = (Path(name) for name in files if name.endswith(".md") and is_twin(Path(name)))
    return {
        str(page): File.of_text(stamped(files[str(page)].text, files[str(english_name(page))].text))
        for page in pages
    }


def phrases_for(chapter_dir: Path, manifest: object, starters: Files) -> Files:
    """A chapter's PO files, without withheld hints and the comments of solutions."""
    comments = (each for name, file in starters.items() for each in comments_in(name, file.text))
    wanted: dict[Domain, set[str]] = {"chapter": set(_strings(manifest)), "comments": set(comments)}
    files = {}
    for language in languages()[1:]:
        for domain, phrases in wanted.items():
            if (path := po_file(chapter_dir, domain, language)).is_file():
                kept = Catalog()
                for english, translation in translations(path, path.read_bytes()).items():
                    if english in phrases:
                        kept.add(english, translation).flags.clear()
                files[f"chapters/{chapter_dir.name}/{path.name}"] = File(as_po(kept))
    return files


def with_entry(files: Files, message_id: str, words: Message) -> Files:
    """The catalogue's files in which this entry now has these words."""
    entries = {code: f"{message_id} = {speaking(code)(render)(words)}\n" for code in languages()}
    changed = {}
    for code, entry in entries.items():
        name = f"grader/warpbook/base/locales/{code}/{message_id.partition('-')[0]}.ftl"
        stamp = "" if code == ENGLISH else f"# @{stamp_of(entries[ENGLISH])}\n"
        text = files.get(name, File(b"")).text
        for old in (each for each in ENTRY.finditer(text) if each["id"] == message_id):
            changed[name] = File.of_text(text[: old.start()] + stamp + entry + text[old.end() :])
    return changed


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value.strip()
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
