"""Where each seat's card, face and name go. Each takes only what the others have left free."""

from typing import Literal, NamedTuple

from hearts_tui.handheld.cast import faces
from hearts_tui.handheld.cast.faces import FaceSize
from hearts_tui.handheld.core.layout import LARGE_CARD, SMALL_CARD, CardSize
from hearts_tui.handheld.drawing.box import Box, Cell

Edge = Literal["bottom", "left", "top", "right"]
Align = Literal["left", "centre", "right"]

# Each seat's edge, and its card's place: steps from the middle, and card heights from the top.
_RINGS: dict[int, tuple[tuple[Edge, float, float], ...]] = {
    3: (("bottom", 0, 1), ("left", -1, 0.4), ("right", 1, 0.4)),
    4: (("bottom", 0, 1), ("left", -1, 0.55), ("top", 0, 0), ("right", 1, 0.55)),
    5: (
        ("bottom", 0, 1),
        ("left", -1.15, 1),
        ("top", -0.55, 0),
        ("top", 0.55, 0),
        ("right", 1.15, 1),
    ),
}
_MARKS = 6
_SHORTEST_LINE = 4
_WIDEST_BLOCK = 44


class Line(NamedTuple):
    """A row for some of a seat's words. Its box has a blank column at each end."""

    box: Box
    align: Align


class Chair(NamedTuple):
    """A seat's part of the table."""

    edge: Edge
    card: Box
    home: Cell
    """The cell that the seat's cards come from, and that its tricks go to."""
    marks: Box | None = None
    """The room beside the card for "led" and "high". Without it they go on the card's foot."""
    portrait: Box | None = None
    """The room for a face in pixels. Without it a face is a few letters beside the name."""
    lines: tuple[Line, ...] = ()
    """The rows for the seat's name, and then for its points and notes."""
    taken: Box | None = None
    """The room for the cards that the seat has taken."""


class Floor:
    """An area that hands out boxes, no two of which overlap."""

    def __init__(self, room: Box) -> None:
        self.room = room
        self._given: list[Box] = []

    def is_free(self, box: Box) -> bool:
        return box.within(self.room) == box and not any(map(box.meets, self._given))

    def take(self, box: Box) -> Box | None:
        """Take the whole box, or nothing if any of it is not free."""
        if not self.is_free(box):
            return None
        self._given.append(box)
        return box

    def take_part(self, box: Box, align: Align) -> Box | None:
        """Take as many columns of the box as are free, counted from the side that it aligns to."""
        box = box.within(self.room)
        left = right = 0
        for other in filter(box.meets, self._given):
            if align == "right" or (align == "centre" and other.middle < box.middle):
                left = max(left, other.right - box.x)
            else:
                right = max(right, box.right - other.x)
        box = Box(box.x + left, box.y, box.width - left - right, box.height)
        return self.take(box) if box.height and box.width >= _SHORTEST_LINE + 2 else None

    def take_lines(self, box: Box, align: Align) -> tuple[Line, ...]:
        rows = (Box(box.x, y, box.width) for y in range(box.y, box.bottom))
        return tuple(Line(got, align) for row in rows if (got := self.take_part(row, align)))


def side_drop(card: CardSize, seats: int) -> int:
    """Return how many rows the cards at the sides lie below the top of a trick."""
    return round(_RINGS[seats][1][2] * card.height)


def ring(trick: Box, card: CardSize, seats: int, reach: int = 0) -> list[Chair]:
    """Return a chair with only its card for each seat, clockwise from the bottom.

    The cards at the sides leave `reach` more columns free. In a trick that is less than two cards
    high they lie higher, and the card at the bottom has no room.
    """
    is_tight = trick.width < 3 * card.width + 4 * _MARKS + 6 and card.width < LARGE_CARD.width
    step = card.width + (1 if is_tight or reach else 2 + card.width // 9) + reach
    chairs = []
    for edge, across, down in _RINGS[seats]:
        x = trick.middle - card.width // 2 + round(across * step)
        y = trick.y + round(down * card.height)
        if edge != "bottom":
            y = max(min(y, trick.bottom - card.height), trick.y)
        home = {
            "bottom": (x, trick.bottom + card.height),
            "top": (x, -card.height),
            "left": (trick.x + 1, y),
            "right": (trick.right - 1 - card.width, y),
        }[edge]
        marks = None
        if card == SMALL_CARD and not (is_tight or reach) and (edge, seats) != ("bottom", 5):
            left = x - _MARKS - 1 if across < 0 else x + card.width + 1
            marks = Box(left, y if edge == "top" else y + card.height - 2, _MARKS, 2)
        chairs.append(Chair(edge, Box(x, y, *card), home, marks))
    return chairs


def seat_beside_panel(floor: Floor, chair: Chair, seats: int, face: FaceSize | None) -> Chair:
    """Place a seat of the 80x24 table. A face stands beneath a name at the side."""
    room, card = floor.room, chair.card
    if chair.edge == "top" and face:
        portrait = floor.take(Box(card.x - face.width - 1, 0, *face))
        lines = floor.take_lines(Box(card.x - 1, 0, room.right - card.x + 1), "left")
        lines += floor.take_lines(Box(card.right, card.y, 10), "left")
        return chair._replace(portrait=portrait, lines=lines)
    if chair.edge == "top":
        return chair._replace(lines=_top_row(floor, chair, seats, 0))
    if face:
        left = 1 if chair.edge == "left" else room.right - 1 - face.width
        chair = chair._replace(portrait=floor.take(Box(left, 3, *face)))
    return seat_at_side(floor, chair, 1 if face else 2)


def seat_at_top(floor: Floor, chair: Chair, seats: int, y: int, rows: int = 2) -> Chair:
    """Place a name in row `y`. What does not fit after it goes in these rows beside the card."""
    lines = _top_row(floor, chair, seats, y) + _beside_top_card(floor, chair, seats, rows)
    return chair._replace(lines=lines)


def _top_row(floor: Floor, chair: Chair, seats: int, y: int) -> tuple[Line, ...]:
    row = Box(0, y, floor.room.width)
    if seats == 5:
        halves = row.cut_left(row.width // 2)
        row = halves[chair.card.x > row.middle]
    return floor.take_lines(row, "centre")


def _beside_top_card(floor: Floor, chair: Chair, seats: int, rows: int) -> tuple[Line, ...]:
    card, room = chair.card, floor.room
    left, right = (
        Box(0, card.y, card.x, rows),
        Box(card.right, card.y, room.right - card.right, rows),
    )
    lines: tuple[Line, ...] = ()
    if seats == 4 or card.x > room.middle:
        lines += floor.take_lines(right, "left")
    if seats == 4 or card.x < room.middle:
        lines += floor.take_lines(left, "right")
    return lines


def seat_at_side(floor: Floor, chair: Chair, top: int) -> Chair:
    """Place a seat's lines down its edge of the table, from row `top`."""
    halves = floor.room.below(top).cut_left(floor.room.width // 2)
    side: Align = "left" if chair.edge == "left" else "right"
    return chair._replace(lines=floor.take_lines(halves[side == "right"], side))


def seat_upright(floor: Floor, chair: Chair, seats: int, top: int, face: FaceSize | None) -> Chair:
    """Place a seat of an upright table, whose trick begins in row `top`."""
    room, card = floor.room, chair.card
    if chair.edge == "top" and face:
        box = Box(room.middle - face.width // 2, top - face.height, *face)
        portrait, beside = floor.take(box), Box(box.right, box.y + 1, room.right - box.right, 3)
        lines = floor.take_lines(beside, "left")
        lines += floor.take_lines(beside._replace(x=0, width=box.x), "right")
        return chair._replace(portrait=portrait, lines=lines)
    if chair.edge == "top":
        return seat_at_top(floor, chair, seats, top - 1, seats - 3)
    if face:
        inset = 1 if min(card.x, room.right - card.right) > face.width + 1 else 0
        left = inset if chair.edge == "left" else room.right - inset - face.width
        chair = chair._replace(portrait=floor.take(Box(left, card.y + 1, *face)))
    return seat_at_side(floor, chair, max(card.y - 3, top if face else top + seats - 3))


def large_face(room: Box, trick: Box, card: CardSize) -> FaceSize:
    is_roomy = trick.y >= 3 and room.width >= 116 and card.height > faces.LARGE.height
    return faces.LARGE if is_roomy else faces.SMALL


def seat_at_large_table(floor: Floor, chair: Chair, seats: int, face: FaceSize) -> Chair:
    """Give a seat a block beside its card: a face, the name, and the cards that it has taken."""
    room, card = floor.room.inset(2), chair.card
    if chair.edge == "top" and seats == 4:
        rows = card.y + (card.height + 1) // 2
        y = max(min(card.y + 1, rows - face.height), 0)
        portrait = floor.take(Box(card.x - 1 - face.width, y, *face))
        block = Box(card.right + 1, max(min(card.y + 1, rows - 4), 0), face.width + 12).above(rows)
        words, taken = block.cut_top(3)
        lines = floor.take_lines(words, "left")
        return chair._replace(
            portrait=portrait, lines=lines, taken=floor.take_part(taken.inset(1), "left")
        )
    side: Align = "left" if card.x < room.middle else "right"
    width = min((card.x - room.x if side == "left" else room.right - card.right), _WIDEST_BLOCK)
    top, bottom = card.y + 1, room.bottom
    if chair.edge == "top":
        top, bottom = max(card.y - 1, 0), card.bottom
    block = Box(room.x if side == "left" else room.right - width, top, width).above(bottom)
    box = Box(block.x + 1 if side == "left" else block.right - 1 - face.width, top, *face)
    portrait, beneath = floor.take(box), block.below(box.bottom)
    if seats == 4:  # the cards lie far apart, so the name stands above the face
        wide = max(width, face.width + 14)
        above = Box(block.x if side == "left" else block.right - wide, top - 3, wide, 3)
        lines, taken = floor.take_lines(above, side), beneath
    else:
        x = box.right + 1 if side == "left" else block.x
        beside = Box(x, top, width - face.width - 2, 4)
        lines = floor.take_lines(beside, side)
        taken = beside.below(beside.bottom).above(bottom) if face.height > 4 else beneath
    return chair._replace(
        portrait=portrait, lines=lines, taken=floor.take_part(taken.inset(1), side)
    )
