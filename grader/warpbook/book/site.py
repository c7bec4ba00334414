"""Has MkDocs turn one language's draft into a site."""

import importlib.metadata
import json
import sys
from pathlib import Path

from warpbook.base import processes
from warpbook.base.errors import WarpbookError
from warpbook.base.language import ENGLISH, current, languages, speaking
from warpbook.base.messages import say
from warpbook.book.draft import Draft

THEME = Path(__file__).with_name("theme")
CREDIT_PAGE = "docs/translating.md"
# The search cuts words here. jieba, if it is installed, puts U+200B between Chinese ones.
_SEPARATOR = r"""[\s\u200b\u3000\-,:;!=\[\]()"'`/…，。、：；！？（）“”]+|\.(?!\d)|&[a-z]+;|&#\d+;"""
# A tag is an error's code, an exercise's id or a chapter's title. It weighs as much as a heading.
_SEARCH = {
    "separator": _SEPARATOR,
    "pipeline": ["stopWordFilter"],
    "fields": {"tags": {"boost": 1000}},
}
_FEATURES = (
    *("navigation.tabs", "navigation.indexes", "navigation.prune", "navigation.footer"),
    *("content.code.copy", "search.highlight"),
)


def folder_of(language: str) -> str:
    return "" if language == ENGLISH else f"{language}/"


def write_project(draft: Draft, folder: Path, pages: dict[str, set[str]]) -> None:
    """In the language that is spoken. `pages` are those that each language has."""
    for name, contents in draft.files.items():
        (folder / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "docs" / name).write_bytes(contents)
    settings = {
        "site_name": "Warpbook",
        "site_description": say("book-headline"),
        "use_directory_urls": False,  # So that it can be read with no server.
        "nav": draft.menu,
        "theme": _theme(),
        "extra_css": ["assets/book.css"],
        "extra_javascript": ["assets/book.js"],
        "plugins": [{"search": _SEARCH}],
        "markdown_extensions": [
            "attr_list",
            "sane_lists",
            "pymdownx.superfences",
            {"toc": {"permalink": "#"}},
        ],
        "extra": {
            "alternate": True,  # A list would have the theme ask each language for a sitemap.
            "tag": say("language-tag"),
            "top": "../" if folder_of(current()) else "",
            "books": [_book(name, pages[current()] - pages[name]) for name in languages()],
            "credit": say("language-credit"),
            "credit_link": say("book-translating") if CREDIT_PAGE in draft.files else "",
        },
    }
    (folder / "mkdocs.yml").write_text(json.dumps(settings, ensure_ascii=False), encoding="utf-8")


def build_site(folder: Path) -> Path:
    """links.py judges the links, because MkDocs does not see those in HTML."""
    result = processes.run([sys.executable, "-m", "mkdocs", "build", "--quiet"], cwd=folder)
    if not result.ok:
        raise WarpbookError("book-mkdocs-failed", output=result.text.strip()[-1500:])
    site = folder / "site"
    # These need the site's address, which is not known.
    for path in (site / "404.html", *site.glob("sitemap.xml*"), *site.glob("assets/**/*.map")):
        path.unlink()
    return site


def _book(language: str, lacks: set[str]) -> dict[str, object]:
    with speaking(language):
        name, tag = say("language-name"), say("language-tag")
    return {"name": name, "tag": tag, "folder": folder_of(language), "lacks": sorted(lacks)}


def _theme() -> dict[str, object]:
    palette = [
        {
            "media": f"(prefers-color-scheme: {light})",
            "scheme": scheme,
            "primary": "custom",
            "accent": "custom",
            "toggle": {"icon": f"material/weather-{icon}", "name": say("book-switch-colours")},
        }
        for light, scheme, icon in (("light", "default", "night"), ("dark", "slate", "sunny"))
    ]
    return {
        "name": "material",
        "custom_dir": str(THEME),
        "language": _theme_language(),
        "font": False,  # They would come from another host.
        "logo": "assets/logo.svg",
        "favicon": "assets/logo.svg",
        "palette": palette,
        "features": _FEATURES,
    }


def _theme_language() -> str:
    """For the theme's own few words."""
    theme = importlib.metadata.distribution("mkdocs-material")
    known = Path(str(theme.locate_file("material/templates/partials/languages")))
    names = (say("language-tag"), current(), current().partition("-")[0])
    return next((name for name in names if (known / f"{name}.html").is_file()), ENGLISH)
