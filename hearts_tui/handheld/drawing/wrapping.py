"""Ways to fit text into a number of cells: shortening it, wrapping it or cutting it into pages."""

import re
from collections import deque
from collections.abc import Iterable
from functools import lru_cache

from rich.cells import cell_len, split_graphemes

from hearts_tui.handheld.drawing.themes import Ink

InkedText = tuple[str, Ink]
_FIGURE = re.compile(r"(?<![\w.])[-+]?\d+([.,]\d+)*")


@lru_cache(maxsize=1024)
def cells_of(text: str) -> tuple[str, ...]:
    """Return one string for each cell. A wide character is followed by an empty one."""
    if text.isascii():
        return tuple(text)
    cells: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        cells += [text[start:end], *[""] * (width - 1)] if width else []
    return tuple(cells)


def shorten(text: str, width: int) -> str:
    """Cut the text to this width with an ellipsis. A figure is left out whole, never cut."""
    cells = cells_of(text)
    if len(cells) <= width:
        return text
    if width < 1:
        return ""
    kept = "".join(cells[: width - 2 if cells[width - 1] == "" else width - 1])
    cut = (found for found in _FIGURE.finditer(text) if found.start() < len(kept) < found.end())
    return kept[: next((found.start() for found in cut), None)] + "…"


def wrap(text: str, width: int) -> list[str]:
    lines, width = [""], max(width, 2)  # a wide character must fit
    for word in text.split(" "):
        if lines[-1] and cell_len(f"{lines[-1]} {word}") > width:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}" if lines[-1] else word
        while len(cells := cells_of(lines[-1])) > width:
            cut = width - (cells[width] == "")
            lines[-1:] = "".join(cells[:cut]), "".join(cells[cut:])
    return lines


def lines_of(text: str, width: int) -> list[str]:
    """Wrap each line of the text. An empty text has none."""
    return [line for part in text.splitlines() for line in wrap(part.rstrip(), width)]


_kept_lines = lru_cache(maxsize=512)(lines_of)


def wrapped(paragraphs: Iterable[InkedText], width: int) -> list[InkedText]:
    """Return the lines of several texts, each with the ink of its text."""
    return [(line, ink) for text, ink in paragraphs for line in _kept_lines(text, width)]


def paged(
    paragraphs: Iterable[InkedText], width: int, height: int, corner: int
) -> list[list[InkedText]]:
    """Cut the texts into pages of lines. The last line of each leaves `corner` columns free."""
    left = deque(
        (part.strip(), ink)
        for text, ink in paragraphs
        for part in text.splitlines()
        if part.strip()
    )
    pages: list[list[InkedText]] = []
    while left:
        if not pages or len(pages[-1]) == height:
            pages.append([])
        text, ink = left.popleft()
        room = width - corner if len(pages[-1]) == height - 1 else width
        line = wrap(text, room)[0]
        if height > 1 and room < cell_len(text.partition(" ")[0]) <= width:
            line = ""  # the word stays whole, on the next page
        pages[-1].append((line, ink))
        if rest := text[len(line) :].lstrip():
            left.appendleft((rest, ink))
    return pages
