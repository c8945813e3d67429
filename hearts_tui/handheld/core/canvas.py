"""A grid of cells to draw on, with places that answer a click. Text on it is never markup."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len, split_graphemes

from hearts_tui.handheld.core.themes import Ink, Tone, on_glass
from hearts_tui.rules.cards import Suit

Action = Callable[[], object]
Cell = tuple[int, int]
"""A column and a row."""
InkedText = tuple[str, Ink]
FINGER = 4, 2
"""The columns and rows of the smallest spot that a finger can hit."""
NARROW = 55
"""An LCD of fewer columns is upright."""
_CARD = re.compile("(?:10|[2-9JQKA])?([♣♦♠♥])")
_FIGURE = re.compile(r"(?<![\w.])[-+]?\d+([.,]\d+)*")
_SUITS = {suit.symbol: suit for suit in Suit}


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int = 1

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def middle(self) -> int:
        return self.x + self.width // 2

    def below(self, y: int) -> "Box":
        """The part of it from this row down."""
        return Box(self.x, y, self.width, max(self.bottom - y, 0))

    def above(self, y: int) -> "Box":
        """The part of it that ends before this row."""
        return Box(self.x, self.y, self.width, max(y - self.y, 0))

    def inset(self, columns: int) -> "Box":
        """Without this many columns at each side."""
        return Box(self.x + columns, self.y, self.width - 2 * columns, self.height)


@lru_cache(maxsize=1024)
def _cells(text: str) -> tuple[str, ...]:
    """One string for each cell. A wide character is followed by an empty one."""
    if text.isascii():
        return tuple(text)
    cells: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        cells += [text[start:end], *[""] * (width - 1)] if width else []
    return tuple(cells)


def shorten(text: str, width: int) -> str:
    """A figure is left out whole sooner than cut."""
    cells = _cells(text)
    if len(cells) <= width:
        return text
    if width < 1:
        return ""
    kept = "".join(cells[: width - 2 if cells[width - 1] == "" else width - 1])
    cut = (found for found in _FIGURE.finditer(text) if found.start() < len(kept) < found.end())
    return kept[: next((found.start() for found in cut), None)] + "…"


def wrap(text: str, width: int) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        if lines[-1] and cell_len(f"{lines[-1]} {word}") > width:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}" if lines[-1] else word
        while len(cells := _cells(lines[-1])) > width:
            cut = width - (cells[width] == "")
            lines[-1:] = "".join(cells[:cut]), "".join(cells[cut:])
    return lines


def lines_of(text: str, width: int) -> list[str]:
    """Wrap each line of the text. An empty text has none."""
    return [line for part in text.splitlines() for line in wrap(part, width)]


def wrapped(paragraphs: Iterable[InkedText], width: int) -> list[InkedText]:
    """The lines of several texts, each line with its text's ink."""
    return [(line, ink) for text, ink in paragraphs for line in lines_of(text, width)]


class Spot(NamedTuple):
    """A place that answers a click or a tap. Its `name` is what a screen reader calls it."""

    box: Box
    action: Action
    name: str = ""


class Canvas:
    """Anything drawn past an edge is cut off."""

    touch = False
    """It is for a finger, on a device with no keys."""
    has_pixels = True
    """The device can show the blocks that bitmaps are drawn with."""

    def __init__(self, width: int, height: int, ink: Ink = Ink.TEXT) -> None:
        self.width, self.height = width, height
        self.text = [[" "] * width for _ in range(height)]
        self.inks = [[ink] * width for _ in range(height)]
        self.spots: list[Spot] = []
        self.status_row = height
        """A dialog clears every row above this one."""
        self.dialog_rooms: tuple[Box, ...] = ()
        """Where a dialog can stand and leave some of the page in view, the best first."""

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def is_narrow(self) -> bool:
        return self.width < NARROW

    @property
    def pitch(self) -> int:
        """The rows that a button, or a line of a list, takes."""
        return FINGER[1] if self.touch else 1

    def is_blank(self, x: int, y: int) -> bool:
        is_inside = 0 <= x < self.width and 0 <= y < self.height
        return is_inside and self.text[y][x] == " " and self.inks[y][x].back is Tone.GLASS

    def write(self, x: int, y: int, text: str, ink: Ink = Ink.TEXT) -> int:
        """Gives the column after the text."""
        cells = _cells(text)
        start, end = max(x, 0), min(x + len(cells), self.width)
        if 0 <= y < self.height and start < end:
            row = self.text[y]
            if row[start] == "":  # half of a wide character cannot stay
                row[start - 1] = " "
            if end < self.width and row[end] == "":
                row[end] = " "
            row[start:end] = cells[start - x : end - x]
            row[start] = row[start] or " "
            if cells[end - x : end - x + 1] == ("",):
                row[end - 1] = " "
            self.inks[y][start:end] = [ink] * (end - start)
        return x + len(cells)

    def prose(self, x: int, y: int, text: str, ink: Ink = Ink.TEXT) -> int:
        """Text in which cards take the colour of their suit."""
        # Some terminals draw a suit two cells wide, over whatever follows it.
        text = re.sub("(?<=[♣♦♠♥])[.]$", "", text)
        end = self.write(x, y, text, ink)
        for card in _CARD.finditer(text) if ink.back is Tone.GLASS else ():
            self.write(x + cell_len(text[: card.start()]), y, card[0], on_glass(_SUITS[card[1]]))
        return end

    def centre(self, middle: int, y: int, text: str, ink: Ink = Ink.TEXT) -> None:
        self.prose(middle - cell_len(text) // 2, y, text, ink)

    def paragraph(self, box: Box, text: str, ink: Ink = Ink.TEXT, *, centred: bool = False) -> int:
        """As much of the text as fits, which may have several lines. Gives the row after it."""
        lines = lines_of(text, box.width)
        if len(lines) > box.height > 0:
            lines[box.height - 1] = shorten(" ".join(lines[box.height - 1 :]), box.width)
        for y, line in zip(range(box.y, box.bottom), lines, strict=False):
            self.prose(box.middle - cell_len(line) // 2 if centred else box.x, y, line, ink)
        return box.y + min(len(lines), box.height)

    def centre_lines(self, middle: int, y: int, lines: Iterable[InkedText]) -> None:
        for row, (line, ink) in enumerate(lines, y):
            self.centre(middle, row, line, ink)

    def right(self, end: int, y: int, text: str, ink: Ink = Ink.TEXT) -> None:
        self.write(end - cell_len(text), y, text, ink)

    def fill(self, box: Box, character: str = " ", ink: Ink = Ink.TEXT) -> None:
        for y in range(box.y, box.bottom):
            self.write(box.x, y, character * box.width, ink)

    def paste(self, other: "Canvas", x: int, y: int) -> None:
        start, end = max(x, 0), min(x + other.width, self.width)
        rows = range(max(y, 0), min(y + other.height, self.height)) if start < end else ()
        place, is_whole = slice(start, end), end - start == other.width
        for row in rows:
            text, new_text, new_inks = self.text[row], other.text[row - y], other.inks[row - y]
            if not text[start]:
                text[start - 1] = " "
            if end < self.width and not text[end]:
                text[end] = " "
            text[place] = new_text if is_whole else new_text[start - x : end - x]
            self.inks[row][place] = new_inks if is_whole else new_inks[start - x : end - x]
        for (left, top, width, height), action, name in other.spots:
            self.spots.append(Spot(Box(left + x, top + y, width, height), action, name))

    def on_click(self, box: Box, action: Action, name: str = "") -> None:
        """A later spot lies over an earlier one. Only a background goes without a name."""
        self.spots.append(Spot(box, action, name))

    def action_at(self, x: int, y: int) -> Action | None:
        for box, action, _ in reversed(self.spots):
            if box.x <= x < box.right and box.y <= y < box.bottom:
                return action
        return None

    def runs(self, y: int) -> Iterator[tuple[str, Ink]]:
        """A row as stretches of one ink."""
        x = 0
        for ink, same in groupby(self.inks[y]):
            start, x = x, x + len(list(same))
            yield "".join(self.text[y][start:x]), ink
