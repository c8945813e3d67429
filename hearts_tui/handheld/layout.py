"""Where everything goes: worked out from the terminal, and from the number of seats and cards."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from hearts_tui.handheld.canvas import NARROW, Box, Canvas, Cell

HANDHELD = 80, 24


class CardSize(NamedTuple):
    """The cells of a card, with the half row at its top that a sunken card lacks."""

    width: int
    height: int


SMALL_CARD, LARGE_CARD, GRAND_CARD = CardSize(5, 4), CardSize(9, 7), CardSize(11, 9)
_CARD_WIDTHS = 11, 9, 7, 6, 5, 4, 3
"""A picture would not stand in the middle of 8 or 10."""
_LEAST_BESIDE_PANEL = 53
"""The columns that the table needs, for thirteen cards that a finger can hit."""


@dataclass(frozen=True)
class Layout:
    """How the handheld is laid out. Each named one has its least size; `fit` stretches it."""

    name: str
    width: int
    height: int
    most: tuple[int, int]
    """The width and height beyond which it does not grow."""
    card: CardSize = SMALL_CARD
    rim: int = 0
    """The columns of case at each side of the LCD."""
    button_rows: int = 1
    button_columns: int = 0
    """Set where the buttons stand beside the LCD, for want of rows."""
    panel_width: int = 18
    air: int = 0
    """The blank rows that a page puts between its parts."""
    second_pane: int = 0
    """The columns that a page may give to a picture or a text beside its list."""
    touch: bool = False

    @property
    def lcd(self) -> Box:
        if self.rim:
            return Box(self.rim, 2, self.width - 2 * self.rim, self.height - 5)
        return Box(0, 0, self.width - self.button_columns, self.height - self.button_rows)

    @property
    def buttons(self) -> Box:
        lcd = self.lcd
        if self.button_columns:
            return Box(lcd.right, 0, self.button_columns, self.height)
        return Box(lcd.x, lcd.bottom + 1 if self.rim else lcd.bottom, lcd.width, self.button_rows)

    @property
    def is_upright(self) -> bool:
        return self.name == UPRIGHT.name

    @property
    def is_large(self) -> bool:
        return bool(self.second_pane)

    @property
    def panel(self) -> Box | None:
        """The column of figures beside the table, where there is room for one."""
        lcd = self.lcd
        x = lcd.width - self.panel_width - (2 if lcd.width >= 140 else 1)
        top = 1 if lcd.height > 27 else 0
        if x - 2 < _LEAST_BESIDE_PANEL:
            return None
        return Box(x, top, self.panel_width, lcd.height - 1 - 2 * top)

    def blank_lcd(self) -> Canvas:
        return Canvas(self.lcd.width, self.lcd.height, touch=self.touch)


UPRIGHT = Layout("upright", 36, 20, (NARROW - 1, 48), button_rows=2)
"""A phone, or a narrow terminal: the hand lies in two rows."""
SIDEWAYS = Layout("sideways", 64, 16, (100, 24), button_rows=0, button_columns=9)
"""A phone on its side."""
SLIM = Layout("slim", 60, 20, (80, 20))
CLASSIC = Layout("classic", *HANDHELD, HANDHELD, rim=2)
LARGE = Layout("large", 110, 32, (184, 48), LARGE_CARD, 2, panel_width=24, air=1, second_pane=46)
GRAND = replace(LARGE, name="grand", width=136, height=38, card=GRAND_CARD, panel_width=28)

SMALLEST = UPRIGHT.width, UPRIGHT.height
_TALL = 34
"""From this many rows, an upright phone has room for taller buttons."""


@lru_cache(maxsize=64)
def fit(width: int, height: int, *, keep_small: bool = False, touch: bool = False) -> Layout | None:
    """The layout for a screen, unless it is too small for any."""
    if touch:
        is_standing = 2 * height > width  # a cell is twice as tall as it is wide
        choices = [UPRIGHT] if is_standing else [SIDEWAYS, UPRIGHT]
    else:
        choices = [CLASSIC, SLIM, UPRIGHT] if keep_small else [GRAND, LARGE, CLASSIC, SLIM, UPRIGHT]
    named = next((one for one in choices if width >= one.width and height >= one.height), None)
    if named is None:
        return None
    width, height = min(width, named.most[0]), min(height, named.most[1])
    if named.second_pane:  # it stays wide and low
        height = min(height, max(width * 3 // 10, named.height))
        named = replace(named, rim=3 if width > LARGE.width + 2 else 2)
    elif named is UPRIGHT and touch and height >= _TALL:
        named = replace(named, button_rows=3)
    return replace(named, width=width, height=height, touch=touch)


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
    4: (("bottom", 0, 1), ("left", -1, 0.5), ("top", 0, 0), ("right", 1, 0.5)),
    5: (
        ("bottom", 0, 1),
        ("left", -1.15, 1),
        ("top", -0.55, 0),
        ("top", 0.55, 0),
        ("right", 1.15, 1),
    ),
}
_MARKS = 6
SMALL_FACE, LARGE_FACE = (8, 4), (14, 7)
Place = tuple[Edge, Cell, Box | None]


def ring(trick: Box, card: CardSize, seats: int) -> list[Place]:
    """The edge, the card's corner and the room for its marks, for each seat round a trick."""
    places: list[Place] = []
    is_narrow = trick.width < 3 * card.width + 4 * _MARKS + 6 and card.width < LARGE_CARD.width
    step = card.width + (1 if is_narrow else 2 + card.width // 9)
    for edge, across, down in _RINGS[seats]:
        x = trick.middle - card.width // 2 + round(across * step)
        y = trick.y + round(down * (trick.height - card.height))
        marks_x = x - _MARKS - 1 if across < 0 else x + card.width + 1
        marks = Box(marks_x, y + card.height - 2, _MARKS, 2)
        if edge == "top" and card.height < LARGE_CARD.height:
            marks = marks._replace(y=y)
        elif edge == "top":
            marks = marks._replace(y=y + 1)
        has_marks = not is_narrow and (edge, seats) != ("bottom", 5) and card.width < 9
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
    seat = _roomy_chair if layout.second_pane else _chair if panel else _slim_chair
    chairs = (
        seat(table, place, seats, has_faces) for place in ring(table.trick, table.card, seats)
    )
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
    _Share(CardSize(7, 7), 7, 4),
    _Share(CardSize(7, 6), 7, 3),
    _Share(CardSize(7, 6), 6, 3),
    _Share(SMALL_CARD, 7, 3),
    _Share(SMALL_CARD, 6, 3),
    _Share(SMALL_CARD, 4, 2),
    _Share(_TINY_CARD, 4, 2),
    _Share(_TINY_CARD, 3, 1),
)
"""From the tallest screen down."""


def _share_out(height: int, hand_rows: int, widest: int) -> _Share:
    fitting = (s for s in _SHARES if s.height(hand_rows) <= height and s.card.width <= widest)
    return next(fitting, _SHARES[-1])


def _sideways_felt(box: Box, seats: int, shows_out: bool) -> Felt:
    status = Box(1, box.height - 1, box.width)
    out = Box(1, status.y - 1, box.width - 2) if shows_out else Box(1, status.y, box.width - 2, 0)
    rows = 1 if 4 * (52 // seats) <= box.width else 2
    share = _share_out(out.y - 1, rows, SMALL_CARD.width)
    hand = Box(0, out.y - rows * share.hand, box.width, rows * share.hand)
    trick = Box(0, 1, box.width, 2 * share.card.height)
    words = box.inset(1).below(trick.bottom).above(hand.y)
    rack = Rack(hand, CardSize(share.hand, share.hand), rows, headroom=False)
    return Felt(box, share.card, (), trick, words, rack, status, out)


def _own_chair(table: Felt, place: Place) -> Chair:
    edge, (x, y), marks = place
    return Chair(edge, table.status, (x, y), marks, (x, table.hand.y))


def _top_chair(table: Felt, place: Place, seats: int, corner: int) -> Chair:
    """A name along the top edge, which leaves `corner` columns free at each end."""
    edge, (x, y), marks = place
    room = table.words.inset(corner)
    plate = Box(room.x, 0, room.width)
    if seats == 5:
        wide = room.width // 2 - 1
        plate = Box(room.x if x < room.middle else room.right - wide, 0, wide)
    return Chair(edge, plate, (x, y), marks, (x, -table.card.height))


def _side_chair(table: Felt, place: Place, top: int, wide: int) -> Chair:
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


def _slim_chair(table: Felt, place: Place, seats: int, has_faces: bool) -> Chair:
    """With no panel, the corners of the table hold the figures."""
    edge, (x, _), _ = place
    if edge == "bottom":
        return _own_chair(table, place)
    if edge == "top":
        return _top_chair(table, place, seats, 0 if seats == 5 else 9)
    return _side_chair(table, place, 3, _beside(table, x))


def _chair(table: Felt, place: Place, seats: int, has_faces: bool) -> Chair:
    """Beside a panel. A face stands beneath the name at a side, and by the card at the top."""
    edge, (x, y), _ = place
    has_portrait, (wide, high) = has_faces and seats < 5 and table.trick.height >= 8, SMALL_FACE
    if edge == "bottom":
        return _own_chair(table, place)
    if edge == "top" and has_portrait:
        chair = _top_chair(table, place, seats, 0)
        plate = Box(x, 0, table.words.right - x)
        return chair._replace(plate=plate, portrait=Box(x - wide - 2, 0, wide, high))
    if edge == "top":
        return _top_chair(table, place, seats, 0)
    if has_portrait:
        chair = _side_chair(table, place, 2, wide + 5)
        left = chair.plate.x if edge == "left" else chair.plate.right - wide
        return chair._replace(portrait=Box(left, 3, wide, high))
    # A name that stands above its card may reach as far as the middle card.
    reach = (table.words.width - table.card.width) // 2
    return _side_chair(table, place, 2, reach if y > 2 and seats < 5 else _beside(table, x))


def _roomy_chair(table: Felt, place: Place, seats: int, has_faces: bool) -> Chair:
    """Each opponent has a block beside their card: a face, the plate, and the cards taken."""
    edge, (x, y), marks = place
    room, card, trick = table.words, table.card, table.trick
    if edge == "bottom":
        taken = Box(room.middle + 2, table.status.y, room.right - room.middle - 2)
        return _own_chair(table, place)._replace(taken=taken)
    wide, high = LARGE_FACE if trick.y >= 3 and room.width >= 110 else SMALL_FACE
    if edge == "top" and seats == 4:
        rows, left = trick.y + card.height // 2, x + card.width + 2
        top = max(min(y + 1, rows - 4), 0)
        plate = Box(left, top, min(room.right - left, 36), 2)
        portrait = Box(x - 2 - wide, max(min(y + 1, rows - high), 0), wide, high)
        taken = Box(left, plate.bottom, plate.width).above(rows)
        home = x, -card.height
        return Chair(edge, plate, (x, y), marks, home, portrait if has_faces else None, taken)
    is_left, width = x < room.middle, min(_beside(table, x) - 1, 44)
    top, bottom = y + 1, trick.bottom
    if edge == "top":
        top, bottom = max(y - 1, 0), y + card.height
    elif seats == 4:
        top += 1
    block = Box(room.x if is_left else room.right - width, top, width, bottom - top)
    side: Edge = "left" if is_left else "right"
    home = (room.x if is_left else room.right - card.width, y)
    if not has_faces:
        plate = block.above(top + 4)
        return Chair(side, plate, (x, y), marks, home, None, block.below(plate.bottom + 1))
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
    top = heading + (SMALL_FACE[1] if has_portraits and seats == 4 else 1)
    share = _share_out(out.y - top, 2, 5 if seats == 5 or (has_portraits and box.width < 39) else 7)
    spare = max(out.y - top - share.height(2), 0)
    top += min(spare // 2, 2)
    hand = Box(0, out.y - 2 * share.hand, box.width, 2 * share.hand)
    trick = Box(0, top, box.width, 2 * share.card.height)
    words = box.inset(1).below(trick.bottom).above(hand.y)
    rack = Rack(hand, CardSize(7, share.hand), 2, headroom=False)
    table = Felt(box, share.card, (), trick, words, rack, own, out)
    chairs = (
        _upright_chair(table, place, seats, has_portraits)
        for place in ring(trick, share.card, seats)
    )
    return table._replace(chairs=tuple(chairs), status=words.below(words.bottom - 1))


def _upright_chair(table: Felt, place: Place, seats: int, has_portrait: bool) -> Chair:
    """A name at the side stands above its card, and the face beside it."""
    edge, (x, y), _ = place
    room, card, trick, (wide, high) = table.words, table.card, table.trick, SMALL_FACE
    if edge == "bottom":
        return _own_chair(table, place)
    if edge == "top":
        chair = _top_chair(table, place, seats, 0 if seats == 5 or trick.y > 1 else 8)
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


class OpenHand(NamedTuple):
    """A seat in the review. Its hand is cards of this `size`, or else a list of them."""

    edge: Edge
    plate: Box
    box: Box
    size: CardSize | None
    card: Cell


class OpenTable(NamedTuple):
    """With no `trick`, each seat has a band across the screen, with its card at the end."""

    card: CardSize
    trick: Box | None
    hands: tuple[OpenHand, ...]


@lru_cache(maxsize=16)
def open_table(box: Box, seats: int) -> OpenTable:
    """The table of the review, which has every hand to show as well as the trick."""
    if box.width < 52 or box.height < 12:
        return _in_bands(box, seats)
    card = GRAND_CARD if box.height >= 32 else LARGE_CARD if box.height >= 24 else SMALL_CARD
    far = SMALL_CARD if box.height >= 20 else None
    own = LARGE_CARD if box.height >= 28 else far
    above, beneath = (1 + size.height if size else 2 for size in (far, own))
    spare = box.height - above - beneath - 2 * card.height
    trick = Box(box.x, box.y + above + spare // 2, box.width, 2 * card.height)
    hands, places = [], ring(trick, card, seats)
    side, high = places[1][1][0] - box.x - 2, 8 if far else 4
    for edge, (x, y), _ in places:
        if edge == "bottom":
            plate = Box(box.x, box.bottom - 1, box.width)
            hand, size = Box(box.x, box.bottom - beneath, box.width, beneath - 1), own
        elif edge == "top":
            wide = box.width // (seats - 3)
            plate = Box(box.x + wide if x > trick.middle else box.x, box.y, wide)
            hand, size = Box(plate.x + 1, box.y + 1, wide - 2, above - 1), far
        else:
            left = box.x if edge == "left" else box.right - side
            plate = Box(left, trick.y + (trick.height - high) // 2 - 1, side)
            hand, size = Box(left, plate.y + 1, side, high), None
        hands.append(OpenHand(edge, plate, hand, size, (x, y)))
    return OpenTable(card, trick, tuple(hands))


def _in_bands(box: Box, seats: int) -> OpenTable:
    """The player's own band is the last."""
    high = min(box.height // seats, 6)
    card = CardSize(5, min(high, 4)) if high < 6 else CardSize(5, 6)
    hands = []
    for band in (seats - 1, *range(seats - 1)):
        y, wide = box.y + band * high, box.width - card.width - 1
        plate = Box(box.x, y + 1 if high > 2 else y, wide)
        hand = Box(box.x, plate.bottom, wide, y + high - plate.bottom)
        hands.append(OpenHand("left", plate, hand, None, (box.right - card.width, y)))
    return OpenTable(card, None, tuple(hands))


def spread(box: Box, card: CardSize, cards: int) -> range:
    """The left edge of each card of a row. The more there are, the narrower they are."""
    widest = card.width - 1 if card == SMALL_CARD else card.width
    room = min(box.width // max(cards, 1), widest)
    step = next((width for width in _CARD_WIDTHS if width <= room), 1)
    left = box.x + (box.width - step * cards + 1) // 2
    return range(left, left + step * cards, step)
