"""The README, and the manual in docs/."""

import re
from pathlib import Path

from warpbook.base import stamps
from warpbook.base.language import current
from warpbook.base.messages import say
from warpbook.book.draft import Draft, Menu
from warpbook.book.prose import Prose, title_of


def guide_pages(root: Path) -> dict[Path, str]:
    """In the README's order. A page with no English, such as a glossary, is in one book alone."""
    readme = root / "README.md"
    text = readme.read_text(encoding="utf-8") if readme.is_file() else ""
    # Its last mention of a page is in its table of the manual.
    ranks = {root / name: rank for rank, name in enumerate(re.findall(r"docs/[\w-]+\.md", text))}
    pages = {readme: "docs/index.md"} if text else {}
    english = [path for path in sorted(root.glob("docs/*.md")) if not stamps.is_twin(path)]
    own = set(root.glob(f"docs/*.{current()}.md")) - {
        stamps.twin_name(p, current()) for p in english
    }
    last = max(ranks.values(), default=0) + 1
    for path in sorted([*english, *sorted(own)], key=lambda path: ranks.get(path, last)):
        pages[path] = f"docs/{path.name}"
    return pages


def add_guides(draft: Draft, prose: Prose, guides: dict[Path, str]) -> None:
    menu: Menu = [
        {title_of(path): draft.add_markdown(page, prose.markdown(path))}
        for path, page in guides.items()
    ]
    if menu:
        draft.menu.append({say("book-guides"): menu})
