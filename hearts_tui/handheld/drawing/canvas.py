"""A grid of cells to draw on, with places that answer a click. Text on it is never markup."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from hearts_tui.handheld.artwork.sheets import Bitmap
from hearts_tui.handheld.drawing.box import Box, Cell, Place
from hearts_tui.handheld.drawing.themes import Ink, Tone, on_glass
from hearts_tui.handheld.drawing.wrapping import cells_of
from hearts_tui.rules.cards import Card, Suit

Callback = Callable[[], object]
Journey = tuple[Cell | None, Cell | None]
"""Where a browser slides a sprite from when it appears, and where to when it leaves."""
AT_REST: Journey = None, None
_CARD = re.compile("(?:10|[2-9JQKA])?([♣♦♠♥])")
_SUITS = {suit.symbol: suit for suit in Suit}


class Spot(NamedTuple):
    """A place that answers a click or a tap. Its `name` is what a screen reader calls it."""

    box: Box
    do: Callback
    name: str = ""


class PlacedCard(NamedTuple):
    """A card on the canvas. Its `paper` tells whether it is playable, pale or chosen."""

    card: Card
    box: Box
    paper: Tone


class Sprite(NamedTuple):
    """A thing that a browser lays over the cells: a picture in fine dots, or else a plain tile.

    While its `name` stays in the picture, the browser slides it from each place to the next.
    """

    name: str
    box: Box
    """The cells that it belongs to. Whatever covers any of them takes it away."""
    place: Place
    """Where it is drawn. A picture fills the width, and loses its foot if the place is too low."""
    picture: Bitmap = ()
    ink: Ink = Ink.TEXT
    """The colours of its words and of its paper."""
    words: str = ""
    """A label for the middle of a tile, or a tag for the foot of a picture."""
    spoken: str = ""
    """What a screen reader calls it, unless a spot speaks for it."""
    comes_from: Cell | None = None
    goes_to: Cell | None = None

    def moved(self, across: int, down: int) -> "Sprite":
        name, box, place, picture, ink, words, spoken, *ends = self
        start, end = (cell and (cell[0] + across, cell[1] + down) for cell in ends)
        box, place = box.moved(across, down), place.moved(across, down)
        return Sprite(name, box, place, picture, ink, words, spoken, start, end)


class Region(NamedTuple):
    """A box that one part draws in. `path` names it, after the regions that it lies within."""

    path: tuple[str, ...]
    box: Box


class Canvas:
    """The cells of a picture, and the spots, cards and regions that they show.

    Nothing can be drawn outside the region that is open. Any text or picture that is cut off for
    that reason is noted in `lost`, which the tests require to stay empty.
    """

    has_pixels = True
    """Whether the device can show the block characters that bitmaps are drawn with."""
    is_fine = False
    """Whether the device shows sprites, so that cards and faces are not drawn in the cells."""

    def __init__(self, width: int, height: int, ink: Ink = Ink.TEXT) -> None:
        self.width, self.height = width, height
        self.text = [[" "] * width for _ in range(height)]
        self.inks = [[ink] * width for _ in range(height)]
        self.box = Box(0, 0, width, height)
        self.open_region = Region((), self.box)
        self.spots: list[Spot] = []
        self.cards: list[PlacedCard] = []
        self.sprites: list[Sprite] = []
        self.regions: list[Region] = []
        self.lost: list[str] = []

    @contextmanager
    def region(self, name: str, box: Box) -> Iterator[Box]:
        """Confine all drawing, and all spots, to this box for as long as the block lasts."""
        outer = self.open_region
        self.open_region = Region((*outer.path, name), box.within(outer.box))
        self.regions.append(self.open_region)
        try:
            yield box
        finally:
            self.open_region = outer

    def is_blank(self, x: int, y: int) -> bool:
        is_inside = self.open_region.box.holds(x, y)
        return is_inside and self.text[y][x] == " " and self.inks[y][x].back is Tone.GLASS

    def write(self, x: int, y: int, text: str, ink: Ink = Ink.TEXT) -> int:
        """Write the text from this cell on, and return the column after it."""
        cells, (left, top, width, height) = cells_of(text), self.open_region.box
        after = x + len(cells)
        start, end = max(x, left), min(after, left + width)
        if not (top <= y < top + height and start < end):
            start = end = x
        if end - start < len(cells) and "".join(cells[: start - x] + cells[end - x :]).strip():
            self.lost.append(text)
        if start < end:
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
        return after

    def prose(self, x: int, y: int, text: str, ink: Ink = Ink.TEXT) -> int:
        """Write text in which each card takes the colour of its suit."""
        # Some terminals draw a suit two cells wide, over whatever follows it.
        text = re.sub("(?<=[♣♦♠♥])[.]$", "", text)
        end = self.write(x, y, text, ink)
        for card in _CARD.finditer(text) if ink.back is Tone.GLASS else ():
            self.write(x + cell_len(text[: card.start()]), y, card[0], on_glass(_SUITS[card[1]]))
        return end

    def centre(self, middle: int, y: int, text: str, ink: Ink = Ink.TEXT) -> None:
        self.prose(middle - cell_len(text) // 2, y, text, ink)

    def right(self, end: int, y: int, text: str, ink: Ink = Ink.TEXT) -> None:
        self.write(end - cell_len(text), y, text, ink)

    def fill(self, box: Box, character: str = " ", ink: Ink = Ink.TEXT) -> None:
        for y in range(box.y, box.bottom):
            self.write(box.x, y, character * box.width, ink)

    def cover(self, box: Box, ink: Ink = Ink.TEXT) -> None:
        """Blank the box for something that lies on top, and forget the cards that were in it."""
        self.fill(box, " ", ink)
        self.cards = [placed for placed in self.cards if not placed.box.meets(box)]
        self.sprites = [sprite for sprite in self.sprites if not sprite.box.meets(box)]

    def paste(self, other: "Canvas", x: int, y: int) -> None:
        """Copy the cells of another canvas, with its top left corner here."""
        left, top, width, height = self.open_region.box
        start, end = max(x, left), min(x + other.width, left + width)
        rows = range(max(y, top), min(y + other.height, top + height)) if start < end else ()
        place, is_whole = slice(start, end), end - start == other.width
        if not (is_whole and len(rows) == other.height):
            self.lost.append(f"a picture at {x}, {y}")
        for row in rows:
            text, new_text, new_inks = self.text[row], other.text[row - y], other.inks[row - y]
            if not text[start]:
                text[start - 1] = " "
            if end < self.width and not text[end]:
                text[end] = " "
            text[place] = new_text if is_whole else new_text[start - x : end - x]
            self.inks[row][place] = new_inks if is_whole else new_inks[start - x : end - x]

    def adopt(self, other: "Canvas") -> None:
        """Paste a canvas of the same size, together with all that is noted on it."""
        self.paste(other, 0, 0)
        self.spots += other.spots
        self.cards += other.cards
        self.sprites += other.sprites
        self.regions += other.regions
        self.lost += other.lost

    def on_click(self, box: Box, do: Callback, name: str = "") -> None:
        """Add a spot, which lies over any earlier one. Only a background goes without a name."""
        self.spots.append(Spot(box.within(self.open_region.box), do, name))

    def spot_at(self, x: int, y: int) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.box.holds(x, y)), None)

    def runs(self, y: int) -> Iterator[tuple[str, Ink]]:
        """Yield the text of a row in stretches of one ink."""
        x = 0
        for ink, same in groupby(self.inks[y]):
            start, x = x, x + len(list(same))
            yield "".join(self.text[y][start:x]), ink
