"""A small copy of a picture, in the terminal."""

from pathlib import Path

from PIL import Image, ImageOps
from rich.console import Console

from warpbook.views.text import Page

MOST_ROWS, COLUMNS = 20, 64
_SHADES = " .:-=+*#%@"


def has_colour(console: Console) -> bool:
    return console.color_system in ("256", "truecolor") and not console.no_color


def preview_page(picture: Path, rows: int, *, colour: bool) -> Page:
    page = Page()
    with Image.open(picture) as image:
        image.seek(getattr(image, "n_frames", 1) - 1)  # Of an animation, how it ends.
        for row in preview_rows(image, COLUMNS, min(rows, MOST_ROWS), colour=colour):
            page.line(*row, indent=4)
    return page


def preview_rows(
    image: Image.Image, columns: int, most_rows: int, *, colour: bool
) -> list[list[tuple[str, str]]]:
    """Characters and their styles. A character is about twice as tall as it is wide."""
    scale = min(columns / image.width, 2 * most_rows / image.height)
    width, rows = max(round(image.width * scale), 1), max(round(image.height * scale / 2), 1)
    if not colour:
        greys = ImageOps.autocontrast(
            image.convert("L").resize((width, rows), Image.Resampling.BOX)
        ).tobytes()
        return [
            [(_SHADES[greys[y * width + x] * len(_SHADES) // 256], "") for x in range(width)]
            for y in range(rows)
        ]

    pixels = image.convert("RGB").resize((width, 2 * rows), Image.Resampling.BOX).tobytes()

    def colour_at(x: int, y: int) -> str:
        start = 3 * (y * width + x)
        return f"#{pixels[start : start + 3].hex()}"

    return [
        [("▀", f"{colour_at(x, 2 * y)} on {colour_at(x, 2 * y + 1)}") for x in range(width)]
        for y in range(rows)
    ]
