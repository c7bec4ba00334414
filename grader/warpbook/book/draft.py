"""One language's book, as MkDocs takes it: the pages, and the menu that leads to them."""

import json
import posixpath
from dataclasses import dataclass, field
from pathlib import Path

from warpbook.course.model import Chapter, Exercise
from warpbook.views.html import filled

TEMPLATES = Path(__file__).with_name("templates")
# Each item is a page, or a title with a page or a menu.
Menu = list["str | dict[str, str | Menu]"]


@dataclass
class Draft:
    files: dict[str, bytes] = field(default_factory=dict)
    menu: Menu = field(default_factory=list)

    def add_markdown(self, page: str, text: str, **meta: object) -> str:
        # JSON is YAML too.
        self.files[page] = f"---\n{json.dumps(meta, ensure_ascii=False)}\n---\n{text}".encode()
        return page

    def add_html(self, page: str, template: str, meta: dict[str, object], **values: object) -> str:
        """As one block, which Markdown leaves alone: tasks and logs are full of * and <<<."""
        html = filled(TEMPLATES / template, link=lambda to: link(page, to), **values).decode()
        html = html.replace("\t", "&#9;")  # A Makefile's tabs would become spaces.
        # The search takes a heading for the page's own only if nothing comes before it.
        title, end, body = html.partition("</h1>")
        text = f"{title}{end}\n<div>\n{body}\n</div>\n"
        return self.add_markdown(page, text, **{"hide": ["toc"]} | meta)


def link(page: str, to: str) -> str:
    """Relative, so that the book works below any path."""
    built = to.removesuffix(".md") + ".html" if to.endswith(".md") else to
    return posixpath.relpath(built, posixpath.dirname(page) or ".")


def lesson_page(chapter: Chapter) -> str:
    return f"chapters/{chapter.folder.name}/index.md"


def exercise_page(exercise: Exercise) -> str:
    return f"chapters/{exercise.chapter_dir.name}/{exercise.name}.md"
