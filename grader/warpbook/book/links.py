"""Whether each link of a built site leads somewhere, and all that it loads is its own."""

import posixpath
import re
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

_SCRIPT_BODY = re.compile(r"(<script\b[^>]*>).*?</script>", re.DOTALL)
_ADDRESS = re.compile(r"""<(\w+)\b[^<>]*?\s(?:href|src)=["']([^"']*)""")
_ID = re.compile(r"""<\w[^<>]*?\sid="([^"]*)""")


def broken_links(site: Path) -> list[tuple[str, str]]:
    """Each is a page, and an address in it."""
    files = {str(path.relative_to(site)) for path in site.rglob("*") if path.is_file()}
    pages = {
        name: _SCRIPT_BODY.sub(r"\1", (site / name).read_text(encoding="utf-8"))
        for name in sorted(files)
        if name.endswith(".html")
    }
    anchors = {name: {"", *_ID.findall(html)} for name, html in pages.items()}

    def is_sound(page: str, tag: str, address: str) -> bool:
        url = urlsplit(unescape(address))
        if url.scheme or url.netloc:
            return tag == "a" or url.scheme == "data"
        path = posixpath.join(posixpath.dirname(page), unquote(url.path)) if url.path else page
        path = posixpath.normpath(path)
        target = path if path in files else posixpath.normpath(f"{path}/index.html")
        return target in files and unquote(url.fragment) in anchors.get(target, {""})

    return [
        (page, address)
        for page, html in pages.items()
        for tag, address in dict.fromkeys(_ADDRESS.findall(html))
        if not is_sound(page, tag, address)
    ]
