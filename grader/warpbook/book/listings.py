"""A starter's files and its verdict, as HTML."""

import re
from pathlib import Path

from markupsafe import Markup
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers import get_lexer_for_filename

from warpbook.base import places
from warpbook.check.checker import Checked
from warpbook.toolchain import toolchain
from warpbook.views.text import console
from warpbook.views.verdict import verdict_page


def source_html(checked: Checked, name: str, lines: slice = slice(None)) -> Markup:
    """The lines that the verdict points at are marked."""
    verdict, first = checked.verdict, lines.start or 0
    named = (verdict.place, *(at for f in verdict.findings for at in (f.place, f.related)))
    formatter = HtmlFormatter(
        wrapcode=True,
        linenos="table",
        linenostart=first + 1,
        filename=str(checked.submission.folder / name),
        hl_lines=[place.line - first for place in named if place and place.file == name],
    )
    code = checked.submission.files[name].decode(errors="replace").splitlines(keepends=True)
    lexer = get_lexer_for_filename(name.replace(".cuh", ".cu"), stripnl=False)
    return Markup(highlight("".join(code[lines]), lexer, formatter))


def verdict_html(checked: Checked, width: int) -> Markup:
    spans = []
    for words, style, _ in verdict_page(checked, width).text.render(console()):
        words = without_local_paths(words)
        span = Markup('<span class="{}">{}</span>').format(style, words)
        spans.append(span if style else words)
    return Markup('<pre class="verdict"><code>{}</code></pre>').format(Markup().join(spans))


def without_local_paths(text: str) -> str:
    """A compiler's log names the toolkit's headers, our own files and its scratch folders."""
    folders = {
        Path(toolchain.find().nvcc).parents[1]: "$CUDA_HOME/",
        Path("/usr/bin"): "",
        **dict.fromkeys((places.cache(), places.build(), places.course(), places.HOME), ""),
        Path.home(): "~/",
    }
    for folder in sorted(folders, key=lambda folder: -len(folder.parts)):
        if len(folder.parts) > 1:
            text = re.sub(rf"(?<![\w./]){re.escape(str(folder))}/", folders[folder], text)
    return re.sub(r"(?:/[\w.-]+)*/(?:warpbook-\w+/)+|(?:/[\w.-]+)+/(?=tmpxft_)", "", text)
