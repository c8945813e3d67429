"""Where everything goes: worked out from the terminal, and from the number of seats and cards."""

from functools import lru_cache
from typing import Literal, NamedTuple

from hearts_tui.handheld.canvas import Box, Point

SMALLEST = 60, 20
HANDHELD = 80, 24
LARGE = 110, 32
LARGEST = 184, 48


class Face(NamedTuple):
    """The size of a card, with the half row at its top that a sunken card lacks."""

    width: int
    height: int


SMALL_CARD, LARGE_CARD, GRAND_CARD = Face(5, 4), Face(9, 7), Face(11, 9)
_CARD_WIDTHS = 11, 9, 7, 6, 5, 4, 3
"""A picture would not stand in the middle of 8 or 10."""


class Layout(NamedTuple):
    """The whole picture, and the LCD's place in it."""

    width: int
    height: int
    lcd: Box

    @property
    def has_case(self) -> bool:
        return self.lcd.x > 0

    @property
    def is_large(self) -> bool:
        return self.width >= LARGE[0]

    @property
    def face(self) -> Face:
        if self.lcd.width >= 130 and self.lcd.height >= 33:
            return GRAND_CARD
        return LARGE_CARD if self.is_large else SMALL_CARD

    @property
    def panel(self) -> Box | None:
        """The column of figures beside the table, where there is room for one."""
        width, height = self.lcd.width, self.lcd.height
        if self.is_large:
            wide, margin = (28, 2) if width >= 140 else (24, 1)
            top = int(height > 27)
            return Box(width - wide - margin, top, wide, height - 1 - 2 * top)
        return Box(width - 19, 0, 18, height - 1) if width >= 76 else None


def fit(width: int, height: int, *, keep_small: bool = False) -> Layout | None:
    """The layout for a terminal, unless it is too small for any."""
    if width >= LARGE[0] and height >= LARGE[1] and not keep_small:
        width = min(width, LARGEST[0])
        height = min(height, LARGEST[1], max(width * 3 // 10, LARGE[1]))
    elif width >= HANDHELD[0] and height >= HANDHELD[1]:
        width, height = HANDHELD
    elif width >= SMALLEST[0] and height >= SMALLEST[1]:
        width, height = min(width, HANDHELD[0]), SMALLEST[1]
        return Layout(width, height, Box(0, 0, width, height - 1))
    else:
        return None
    rim = 3 if width > LARGE[0] + 2 else 2
    return Layout(width, height, Box(rim, 2, width - 2 * rim, height - 5))


Edge = Literal["bottom", "left", "top", "right"]


class Chair(NamedTuple):
    """A seat's part of the table: its name's `plate`, its `card`, and the `marks` beside that."""

    edge: Edge
    plate: Box
    card: Point
    marks: Box | None
    home: Point
    """Where its cards come from, and its tricks go."""


class Felt(NamedTuple):
    """The table. `chairs` run clockwise from the player's own."""

    box: Box
    face: Face
    chairs: tuple[Chair, ...]
    trick: Box
    words: Box
    hand: Box
    status: Box


# Each seat's edge, and its card's place: card widths from the middle, and from top (0) to foot (1).
_RINGS: dict[int, tuple[tuple[Edge, float, float], ...]] = {
    3: (("bottom", 0, 1), ("left", -1, 0.3), ("right", 1, 0.3)),
    4: (("bottom", 0, 1), ("left", -1, 0.5), ("top", 0, 0), ("right", 1, 0.5)),
    5: (
        ("bottom", 0, 1),
        ("left", -1.15, 1),
        ("top", -0.6, 0),
        ("top", 0.6, 0),
        ("right", 1.15, 1),
    ),
}


def ring(trick: Box, face: Face, seats: int) -> list[tuple[Edge, Point, Box | None]]:
    """The edge, the card's corner and the room for its marks, for each seat round a trick."""
    places: list[tuple[Edge, Point, Box | None]] = []
    for edge, across, down in _RINGS[seats]:
        x = trick.middle - face.width // 2 + round(across * (face.width + 2 + face.width // 9))
        y = trick.y + round(down * (trick.height - face.height))
        marks = Box(x - 7 if across < 0 else x + face.width + 1, y + face.height - 2, 6, 2)
        if edge == "top":
            marks = marks._replace(y=y + (face != SMALL_CARD))
        places.append((edge, (x, y), None if (edge, seats) == ("bottom", 5) else marks))
    return places


@lru_cache(maxsize=16)
def felt(layout: Layout, seats: int) -> Felt:
    lcd, face, panel = layout.lcd, layout.face, layout.panel
    box = Box(0, 0, panel.x - 2 if panel else lcd.width, lcd.height)
    spare = lcd.height - 3 * face.height - 6 if layout.is_large else 0
    top, margin = int(spare > 0), 1 + 2 * layout.is_large
    status = Box(margin, lcd.height - 1 - (spare > 3), lcd.width - 2 * margin)
    foot = status.y - (spare > 1 or not layout.is_large)
    high = face.height + layout.is_large
    hand = Box(0, foot - high, box.width, high)
    trick = Box(0, top + 1 + max(spare - 5, 0) // 2, box.width, 2 * face.height)
    words = Box(margin, trick.bottom, box.width - 2 * margin, hand.y - 1 - trick.bottom)
    chairs, places = [], ring(trick, face, seats)
    side = places[1][1][0] - margin - 1
    for edge, (x, y), marks in places:
        if edge == "bottom":
            plate, home = status, (x, hand.y)
        elif edge == "top":
            corner = 0 if panel or seats == 5 else 8
            wide = (words.width - 2 * corner) // (seats - 3)
            plate = Box(margin + corner + wide * (x > trick.middle), top, wide - (seats == 5))
            home = (plate.middle - face.width // 2, -face.height)
        else:
            # A name that stands above its card may reach as far as the middle card.
            is_above = panel and y > 2 and seats < 5
            wide = box.middle - face.width // 2 - margin if is_above else side
            plate_x = margin if edge == "left" else box.width - margin - wide
            plate = Box(plate_x, max(y - 1, 2) if panel else max(y, 3), wide, 4)
            home = (margin if edge == "left" else plate.right - face.width, y)
        chairs.append(Chair(edge, plate, (x, y), marks, home))
    return Felt(box, face, tuple(chairs), trick, words, hand, status)


class OpenHand(NamedTuple):
    """A seat in the review. Its hand is cards of this `face`, or else a list of them."""

    edge: Edge
    plate: Box
    box: Box
    face: Face | None
    card: Point


class OpenTable(NamedTuple):
    face: Face
    trick: Box
    hands: tuple[OpenHand, ...]


@lru_cache(maxsize=16)
def open_table(box: Box, seats: int) -> OpenTable:
    """The table of the review, which has every hand to show as well as the trick."""
    is_large = box.height >= 20
    face = GRAND_CARD if box.height >= 32 else LARGE_CARD if box.height >= 24 else SMALL_CARD
    own = (LARGE_CARD if box.height >= 28 else SMALL_CARD) if is_large else None
    far = SMALL_CARD if is_large else None
    above, beneath = (1 + size.height if size else 2 for size in (far, own))
    spare = box.height - above - beneath - 2 * face.height
    trick = Box(box.x, box.y + above + spare // 2, box.width, 2 * face.height)
    hands, places = [], ring(trick, face, seats)
    side, high = places[1][1][0] - box.x - 2, 8 if is_large else 4
    for edge, (x, y), _ in places:
        if edge == "bottom":
            plate = Box(box.x, box.bottom - 1, box.width)
            hand, size = Box(box.x, box.bottom - beneath, box.width, beneath - 1), own
        elif edge == "top":
            wide = box.width // (seats - 3)
            plate = Box(box.x + wide * (x > trick.middle), box.y, wide)
            hand, size = Box(plate.x + 1, box.y + 1, wide - 2, above - 1), far
        else:
            left = box.x if edge == "left" else box.right - side
            plate = Box(left, trick.y + (trick.height - high) // 2 - 1, side)
            hand, size = Box(left, plate.y + 1, side, high), None
        hands.append(OpenHand(edge, plate, hand, size, (x, y)))
    return OpenTable(face, trick, tuple(hands))


def spread(box: Box, face: Face, cards: int) -> range:
    """The left edge of each card of a hand. The more there are, the narrower they are."""
    room = min(box.width // max(cards, 1), face.width - (face == SMALL_CARD))
    step = next((width for width in _CARD_WIDTHS if width <= room), 1)
    left = box.x + (box.width - step * cards + 1) // 2
    return range(left, left + step * cards, step)
