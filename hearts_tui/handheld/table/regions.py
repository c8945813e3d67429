"""Where everything goes on the card table, for each layout and number of seats."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from hearts_tui.handheld.cast import faces
from hearts_tui.handheld.core.canvas import Box, Cell
from hearts_tui.handheld.core.layout import LARGE_CARD, SMALL_CARD, CardSize, Layout

_CARD_WIDTHS = 11, 9, 7, 6, 5, 4, 3
"""A picture would not stand in the middle of 8 or 10."""
Edge = Literal["bottom", "left", "top", "right"]


class Chair(NamedTuple):
    """A seat's part of the table: its name's `plate`, its `card`, and the `marks` beside that."""

    edge: Edge
    plate: Box
    card: Cell
    marks: Box | None
    home: Cell
    """Where its cards come from, and its tricks go."""
    portrait: Box | None = None
    """The room for a face in pixels. Without it a face is a few letters beside the name."""
    taken: Box | None = None
    """The room for the cards that the seat has taken."""


class Rack(NamedTuple):
    """Where a hand stands. Without `headroom`, the arrow is on a card's top row, not above it."""

    box: Box
    card: CardSize
    rows: int = 1
    headroom: bool = True


class Felt(NamedTuple):
    """The table. `chairs` run clockwise from the player's own."""

    box: Box
    card: CardSize
    chairs: tuple[Chair, ...]
    trick: Box
    words: Box
    rack: Rack
    status: Box
    still_out: Box
    """For the aid of that name, where there is no panel."""

    @property
    def hand(self) -> Box:
        return self.rack.box


# Each seat's edge, and its card's place: card widths from the middle, and from top (0) to foot (1).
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
_CardPlace = tuple[Edge, Cell, Box | None]


def ring(trick: Box, card: CardSize, seats: int) -> list[_CardPlace]:
    """The edge, the card's corner and the room for its marks, for each seat round a trick."""
    places: list[_CardPlace] = []
    is_narrow = trick.width < 3 * card.width + 4 * _MARKS + 6 and card.width < LARGE_CARD.width
    step = card.width + (1 if is_narrow else 2 + card.width // 9)
    for edge, across, down in _RINGS[seats]:
        x = trick.middle - card.width // 2 + round(across * step)
        y = trick.y + round(down * (trick.height - card.height))
        marks_x = x - _MARKS - 1 if across < 0 else x + card.width + 1
        marks = Box(marks_x, y + card.height - 2, _MARKS, 2)
        if edge == "top":
            marks = marks._replace(y=y)
        has_marks = card == SMALL_CARD and not is_narrow and (edge, seats) != ("bottom", 5)
        places.append((edge, (x, y), marks if has_marks else None))
    return places


@lru_cache(maxsize=16)
def felt(layout: Layout, seats: int, *, shows_out: bool = False, has_faces: bool = False) -> Felt:
    """The flags keep room for the cards that are still out, and for the opponents' faces."""
    lcd, panel = layout.lcd, layout.panel
    box = Box(0, 0, panel.x - 2 if panel else lcd.width, lcd.height)
    if layout.is_upright:
        return _upright_felt(box, seats, shows_out, has_faces)
    if layout.touch:
        table = _sideways_felt(box, seats, shows_out and not panel)
    else:
        table = _wide_felt(layout, box)
    table = table._replace(status=table.status._replace(width=lcd.width - 2 * table.status.x))
    seat: Callable[[Felt, _CardPlace, int], Chair] = _slim_chair
    if panel:
        seat = _roomy_chair if layout.air else partial(_chair, has_faces=has_faces)
    chairs = (seat(table, place, seats) for place in ring(table.trick, table.card, seats))
    return table._replace(chairs=tuple(chairs))


def _wide_felt(layout: Layout, box: Box) -> Felt:
    """Rows to spare go first above the trick and beneath the hand, and then to the words."""
    card, margin = layout.card, 1 + 2 * layout.air
    spare = box.height - 3 * card.height - 6 if layout.air else 0
    status = Box(margin, box.height - (2 if spare > 3 else 1), box.width)
    foot = status.y if layout.air and spare < 2 else status.y - 1
    high = card.height + layout.air
    hand = Box(0, foot - high, box.width, high)
    trick = Box(0, 1 + spare // 3, box.width, 2 * card.height)
    words = box.inset(margin).below(trick.bottom).above(hand.y - 1)
    return Felt(box, card, (), trick, words, Rack(hand, card), status, Box(1, foot, box.width - 2))


class _Share(NamedTuple):
    """A way to share out a phone's rows: the trick's cards, a row of the hand, and the words."""

    card: CardSize
    hand: int
    words: int

    def height(self, hand_rows: int) -> int:
        return 2 * self.card.height + self.words + hand_rows * self.hand


_TINY_CARD = CardSize(5, 3)
_SHARES = (
    _Share(CardSize(7, 8), 8, 4),
    _Share(CardSize(7, 7), 8, 3),
    _Share(CardSize(7, 6), 8, 3),
    _Share(CardSize(7, 6), 7, 3),
    _Share(CardSize(7, 6), 6, 3),
    _Share(SMALL_CARD, 7, 3),
    _Share(SMALL_CARD, 6, 3),
    _Share(SMALL_CARD, 6, 2),
    _Share(SMALL_CARD, 4, 2),
    _Share(_TINY_CARD, 4, 2),
    _Share(_TINY_CARD, 3, 1),
)
"""From the tallest screen down."""


def _share_out(height: int, hand_rows: int, widest: int) -> _Share:
    share = next((s for s in _SHARES if s.height(hand_rows) <= height), _SHARES[-1])
    return share._replace(card=share.card._replace(width=min(share.card.width, widest)))


def _sideways_felt(box: Box, seats: int, shows_out: bool) -> Felt:
    status = Box(1, box.height - 1, box.width)
    out = Box(1, status.y - 1, box.width - 2) if shows_out else Box(1, status.y, box.width - 2, 0)
    rows = 1 if 4 * (52 // seats) <= box.width else 2
    share = _share_out(out.y - 1, rows, SMALL_CARD.width)
    hand = Box(0, out.y - rows * share.hand, box.width, rows * share.hand)
    trick = Box(0, 1, box.width, 2 * share.card.height)
    words = box.inset(1).below(trick.bottom).above(hand.y)
    rack = Rack(hand, CardSize(max(share.hand, 4), share.hand), rows, headroom=False)
    return Felt(box, share.card, (), trick, words, rack, status, out)


def _own_chair(table: Felt, place: _CardPlace) -> Chair:
    edge, (x, y), marks = place
    return Chair(edge, table.status, (x, y), marks, (x, table.hand.y))


def _top_chair(table: Felt, place: _CardPlace, seats: int, corner: int) -> Chair:
    """A name along the top edge, which leaves `corner` columns free at each end."""
    edge, (x, y), marks = place
    room = table.words.inset(corner)
    plate = Box(room.x, 0, room.width)
    if seats == 5:
        wide = room.width // 2 - 1
        plate = Box(room.x if x < room.middle else room.right - wide, 0, wide)
    return Chair(edge, plate, (x, y), marks, (x, -table.card.height))


def _side_chair(table: Felt, place: _CardPlace, top: int, wide: int) -> Chair:
    edge, (x, y), marks = place
    room = table.words
    plate = Box(
        room.x if edge == "left" else room.right - wide, top, wide, table.trick.bottom - top
    )
    home = room.x if edge == "left" else room.right - table.card.width
    return Chair(edge, plate, (x, y), marks, (home, y))


def _beside(table: Felt, x: int) -> int:
    """The columns between a card and the nearer side of the table."""
    room = table.words
    return (x - room.x if x < room.middle else room.right - x - table.card.width) - 1


def _slim_chair(table: Felt, place: _CardPlace, seats: int) -> Chair:
    """With no panel, the corners of the table hold the figures."""
    edge, (x, _), _ = place
    if edge == "bottom":
        return _own_chair(table, place)
    if edge == "top":
        return _top_chair(table, place, seats, 0 if seats == 5 else 9)
    return _side_chair(table, place, 3, _beside(table, x))


def _chair(table: Felt, place: _CardPlace, seats: int, has_faces: bool) -> Chair:
    """Beside a panel. A face stands beneath the name at a side, and by the card at the top."""
    edge, (x, y), _ = place
    has_portrait, (wide, high) = has_faces and seats < 5 and table.trick.height >= 8, faces.SMALL
    if has_portrait:  # no room for marks, and a side's card moves clear of the face at the top
        place = edge, (x, y + 1 if edge in ("left", "right") else y), None
    if edge == "bottom":
        return _own_chair(table, place)
    if edge == "top" and has_portrait:
        chair = _top_chair(table, place, seats, 0)
        plate = Box(x, 0, table.words.right - x)
        return chair._replace(plate=plate, portrait=Box(x - wide - 2, 0, wide, high))
    if edge == "top":
        return _top_chair(table, place, seats, 0)
    if has_portrait:
        chair = _side_chair(table, place, 1, wide + 5)
        left = chair.plate.x if edge == "left" else chair.plate.right - wide
        return chair._replace(portrait=Box(left, 3, wide, high))
    # A name that stands above its card may reach as far as the middle card.
    reach = (table.words.width - table.card.width) // 2
    return _side_chair(table, place, 2, reach if y > 2 and seats < 5 else _beside(table, x))


def _roomy_chair(table: Felt, place: _CardPlace, seats: int) -> Chair:
    """Each opponent has a block beside their card: a face, the plate, and the cards taken."""
    edge, (x, y), marks = place
    room, card, trick = table.words, table.card, table.trick
    if edge == "bottom":
        taken = Box(room.middle + 2, table.status.y, room.right - room.middle - 2)
        return _own_chair(table, place)._replace(taken=taken)
    wide, high = faces.LARGE if trick.y >= 3 and room.width >= 110 else faces.SMALL
    if edge == "top" and seats == 4:
        rows, left = trick.y + (card.height + 1) // 2, x + card.width + 2
        top = max(min(y + 1, rows - 4), 0)
        plate = Box(left, top, min(room.right - left, 36), 2)
        portrait = Box(x - 2 - wide, max(min(y + 1, rows - high), 0), wide, high)
        taken = Box(left, plate.bottom, plate.width).above(rows)
        home = x, -card.height
        return Chair(edge, plate, (x, y), marks, home, portrait, taken)
    is_left, width = x < room.middle, min(_beside(table, x) - 1, 44)
    top, bottom = y + 1, trick.bottom
    if edge == "top":
        top, bottom = max(y - 1, 0), y + card.height
    elif seats == 4:
        top += 1
    block = Box(room.x if is_left else room.right - width, top, width, bottom - top)
    side: Edge = "left" if is_left else "right"
    home = (room.x if is_left else room.right - card.width, y)
    portrait = Box(block.x if is_left else block.right - wide, top, wide, high)
    gap = 2 if width > 24 else 1
    plate = Box(portrait.right + gap if is_left else block.x, top, width - wide - gap, 4)
    taken = plate.below(plate.bottom).above(bottom) if high > 4 else block.below(portrait.bottom)
    return Chair(side, plate, (x, y), marks, home, portrait, taken)


def _upright_felt(box: Box, seats: int, shows_out: bool, has_faces: bool) -> Felt:
    """The player's own plate is the bottom row, and the status stands on the hand."""
    own = Box(1, box.height - 1, box.width - 2)
    out = own._replace(y=own.y - 2, height=2) if shows_out else own._replace(height=0)
    has_portraits = has_faces and seats < 5 and out.y >= 27
    heading = 1 if seats == 5 else 0  # otherwise it shares the row of the name at the top
    top = heading + (faces.SMALL.height if has_portraits and seats == 4 else 1)
    beside = 2 * faces.SMALL.width + 4 if has_portraits else 2
    widest = 5 if seats == 5 else max((box.width - beside) // 3, 5)
    share = _share_out(out.y - top, 2, widest)
    spare = max(out.y - top - share.height(2), 0)
    top += min(spare // 2, 2)
    hand = Box(0, out.y - 2 * share.hand, box.width, 2 * share.hand)
    trick = Box(0, top, box.width, 2 * share.card.height)
    words = box.inset(1).below(trick.bottom).above(hand.y)
    rack = Rack(hand, CardSize(7 if share.hand > 4 else 6, share.hand), 2, headroom=False)
    table = Felt(box, share.card, (), trick, words, rack, own, out)
    chairs = (
        _upright_chair(table, (edge, corner, None), seats, has_portraits)
        for edge, corner, _ in ring(trick, share.card, seats)
    )
    return table._replace(chairs=tuple(chairs), status=words.below(words.bottom - 1))


def _upright_chair(table: Felt, place: _CardPlace, seats: int, has_portrait: bool) -> Chair:
    """A name at the side stands above its card, and the face beside it."""
    edge, (x, y), _ = place
    room, card, trick, (wide, high) = table.words, table.card, table.trick, faces.SMALL
    if edge == "bottom":
        return _own_chair(table, place)
    if edge == "top":
        chair = _top_chair(table, place, seats, 0 if seats == 5 or trick.y > 1 else 9)
        if has_portrait:
            portrait = Box(room.middle - wide // 2, trick.y - high, wide, high)
            plate = Box(portrait.right + 1, portrait.y + 1, room.right - portrait.right - 1, 3)
            return chair._replace(edge="left", plate=plate, portrait=portrait)
        return chair._replace(plate=chair.plate._replace(y=trick.y - 1))
    middle = card.width + 1 if seats == 5 else card.width // 2 + 1
    top = max(y - 3, trick.y)
    chair = _side_chair(table, place, top, room.width // 2 - middle)
    if has_portrait:
        left = 0 if edge == "left" else table.box.right - wide
        inset = 1 if _beside(table, x) >= wide else 0
        left += inset if edge == "left" else -inset
        chair = chair._replace(
            plate=chair.plate.above(y + 1), portrait=Box(left, y + 1, wide, high)
        )
    return chair


def spread(box: Box, card: CardSize, cards: int) -> range:
    """The left edge of each card of a row. The more there are, the narrower they are."""
    widest = card.width - 1 if card == SMALL_CARD else card.width
    room = min(box.width // max(cards, 1), widest)
    step = next((width for width in _CARD_WIDTHS if width <= room), 1)
    left = box.x + (box.width - step * cards + 1) // 2
    return range(left, left + step * cards, step)
